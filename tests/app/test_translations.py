"""When the first tests here fail, run `python packaging/translations.py` and translate what it lists."""

import ast
import json
import re
import runpy
from collections import Counter
from dataclasses import replace
from itertools import repeat
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QCoreApplication, Qt
from PySide6.QtGui import QAction, QTextDocumentFragment
from PySide6.QtWidgets import (
    QAbstractButton,
    QComboBox,
    QGraphicsTextItem,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QListWidget,
    QTabBar,
    QTableView,
    QTextBrowser,
    QWidget,
)

from kernalign.alignment.options import SearchSettings
from kernalign.data.examples import load_example
from kernalign.data.reading import read_table
from kernalign.errors import InputError
from kernalign.presentation.methods_text import references
from kernalign.task import Task
from kernalign.text import tr, use_language
from kernalign.workflows.editing import merge_clusters, split_cluster
from kernalign.workflows.outcomes.survival import with_survival
from kernalign.workflows.prediction.results import Regression
from kernalign.workflows.project import SurvivalColumns
from kernalign_app.desktop import language, preferences
from kernalign_app.desktop.language import CONTEXT, apply_language
from kernalign_app.report.blocks import html_page
from kernalign_app.report.content import report_blocks
from kernalign_app.shell.import_dialog import ImportDialog
from kernalign_app.views.data.order_dialog import OrderDialog
from kernalign_app.views.data.step_dialogs import CategoriesDialog, ConditionDialog, RenameDialog
from kernalign_app.views.tabs import TABS
from kernalign_app.widgets.figure_dialog import FigureDialog
from kernalign_app.widgets.form import SettingsForm
from kernalign_resources import LANGUAGES

tool = SimpleNamespace(**runpy.run_path(str(Path(__file__).parents[2] / "packaging" / "translations.py")))
# What reads the same in every language: names, formulas, and the columns that exports add for scripts to read.
FIXED_WORDS = {
    *("Kernalign", "exp", "csv", "cluster", "membership", "far", "prediction", "probability"),
    *re.findall("[A-Za-z]+", " ".join(LANGUAGES.values())),
}


@pytest.fixture(scope="module")
def sources():
    return tool.collect()


@pytest.fixture(params=tool.CATALOGUES)
def code(request):
    return request.param


@pytest.fixture
def catalogue(code):
    return {
        source: each.text
        for source, each in tool.read_catalogue(tool.CATALOGUES[code]).items()
        if each.finished
    }


@pytest.fixture
def portuguese(fresh_profile):
    apply_language("pt_BR")


def placeholders(template):
    return Counter(part[1:] for part in Formatter().parse(template) if part[1] is not None)


def test_every_text_is_translated_and_none_is_left_over(sources, catalogue):
    assert "Run" in sources and "Kernel width σ" in sources
    assert [text for text in sources if text not in catalogue] == []
    assert [text for text in catalogue if text not in sources] == []


def test_the_compiled_file_gives_every_translation(code, catalogue, fresh_profile):
    apply_language(code)
    assert {source: QCoreApplication.translate(CONTEXT, source) for source in catalogue} == catalogue


def test_translations_keep_the_placeholders(catalogue):
    assert [source for source, text in catalogue.items() if placeholders(source) != placeholders(text)] == []


def test_translations_keep_the_citations_that_the_references_follow(catalogue):
    assert any(map(references, catalogue))
    assert [source for source, text in catalogue.items() if references(source) != references(text)] == []


def test_a_control_has_the_same_name_where_a_message_quotes_it(catalogue):
    quoted = [
        (source, name) for source in catalogue for name in re.findall("“(.*?)”", source) if name in catalogue
    ]
    assert quoted
    assert [source for source, name in quoted if f"“{catalogue[name]}”" not in catalogue[source]] == []


def test_each_menu_has_a_key_of_its_own(catalogue):
    menus = [source for source in catalogue if re.search(r"&\w", source)]
    keys = {key.lower() for source in menus for key in re.findall(r"&(\w)", catalogue[source])}
    assert len(keys) == len(menus) > 0


def test_no_text_is_put_together_before_it_is_translated():
    def is_whole(node):
        if isinstance(node, ast.IfExp):
            return is_whole(node.body) and is_whole(node.orelse)
        return isinstance(node, ast.Constant | ast.Name | ast.Attribute | ast.Subscript)

    assert [f"{path}:{node.lineno}" for path, node in tool.templates() if not is_whole(node)] == []


def test_the_catalogue_keeps_drafts_and_comments_and_drops_what_vanished(tmp_path):
    path, draft = tmp_path / "draft.ts", tool.Translation("<σ> & “c”\n", finished=False, comment="Check")
    known = {"kept": tool.Translation("mantido", finished=True), "σ": draft, "gone": draft}
    tool.write_catalogue(path, "pt_BR", {text: [Path("a.py")] for text in ("kept", "σ", "new")}, known)
    assert tool.read_catalogue(path) == {"kept": known["kept"], "σ": draft, "new": tool.Translation()}


@pytest.mark.parametrize(
    ("spoken", "choice", "expected"),
    [
        (["pt-BR", "en-US"], "system", "Executar 1.234,5"),
        (["de-DE", "pt-PT"], "system", "Executar 1.234,5"),
        (["en-GB", "pt-BR"], "system", "Run 1,234.5"),
        (["de-DE"], "system", "Run 1,234.5"),
        (["pt-BR"], "en", "Run 1,234.5"),
        (["en-US"], "pt_BR", "Executar 1.234,5"),
    ],
)
def test_the_language_is_the_systems_unless_chosen(fresh_profile, monkeypatch, spoken, choice, expected):
    monkeypatch.setattr(language.QLocale, "system", lambda: SimpleNamespace(uiLanguages=lambda: spoken))
    apply_language(choice)
    assert tr("Run") + tr(" {value:,.1f}", value=1234.5) == expected


def test_the_language_chosen_in_the_menu_is_spoken_at_the_next_start(app):
    next(each for each in app.window.findChildren(QAction) if each.text() == LANGUAGES["pt_BR"]).trigger()
    assert "next starts" in app.controller.session.notice.text
    apply_language(preferences.recall("language", "system"))
    assert tr("Run") == "Executar"
    assert QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancelar"


def test_the_librarys_errors_are_in_portuguese(portuguese, tmp_path):
    with pytest.raises(InputError, match=r"^Não é possível abrir .*: o arquivo ou a pasta não existe\.$"):
        read_table(tmp_path / "absent.csv")
    with pytest.raises(InputError, match=r"^Raio σ do kernel deve ser maior que 0, e não -0,5\.$"):
        SearchSettings(sigma=-0.5)


@pytest.mark.parametrize("typed", ["1,25", "1.25"])
def test_number_fields_take_either_mark_and_show_the_comma(portuguese, app, qtbot, typed):
    app.open("iris")
    form = next(each for each in app.window.findChildren(SettingsForm) if "sigma" in each.fields)
    qtbot.keyClicks(form.fields["sigma"], typed)
    qtbot.keyClick(form.fields["sigma"], Qt.Key.Key_Return)
    assert (app.state.project.settings.sigma, form.fields["sigma"].text()) == (1.25, "1,25")


@pytest.mark.parametrize(
    ("method", "wording"),
    [("consensus", "índice esperado de {support:.2f}"), ("robust", "com alinhamento de {alignment:.3f}")],
)
def test_the_report_is_in_portuguese_with_decimal_commas(command, tmp_path, method, wording):
    report = tmp_path / "R.html"
    options = "--method", method, "--report", report, "--language", "pt_BR", "--json"
    code, out, _ = command("analyze", "example:wine", *options)
    facts, text = json.loads(out), plain(report.read_text("utf-8"))
    assert code == 0
    assert wording.format(**facts).replace(".", ",") in text
    results = text[text.index("As matrizes por grupo") : text.index("Configurações e versões")]
    assert "Médias nas unidades originais" in results
    assert re.search(r"\d,\d%", results) and not re.search(r"\d\.\d{1,2}\b", results)


def plain(text):
    return QTextDocumentFragment.fromHtml(text).toPlainText() if text.startswith("<") else text


def texts_of(widget):
    yield from (widget.toolTip(), widget.windowTitle())
    yield from (text for action in widget.actions() for text in (action.text(), action.toolTip()))
    match widget:
        case QLabel() | QAbstractButton():
            yield widget.text()
        case QLineEdit():
            yield widget.placeholderText()
        case QTextBrowser():
            yield from widget.toPlainText().splitlines()
        case QComboBox():
            yield from map(widget.itemText, range(widget.count()))
        case QTabBar():
            yield from map(widget.tabText, range(widget.count()))
        case QListWidget():
            yield from (widget.item(line).text() for line in range(widget.count()))
        case QTableView():
            model = widget.model()
            for column in range(model.columnCount()):
                yield model.headerData(column, Qt.Orientation.Horizontal)
                yield from (model.index(line, column).data() for line in range(min(model.rowCount(), 20)))
        case QGraphicsView():
            yield from (item.toPlainText() for item in widget.items() if isinstance(item, QGraphicsTextItem))


def without_letters(template):
    """A language in which whatever can still be read has not been translated."""
    return re.sub(r"(\{.*?\})|[A-Za-z]", lambda found: found[1] or "·", template)


@pytest.fixture
def letterless(fresh_profile):
    use_language(without_letters)


@pytest.fixture
def wordless_file(tmp_path):
    frame = load_example("iris").frame.set_axis(["x1", "x2", "x3", "x4", "y"], axis=1)
    frame["y"] = np.repeat(["a", "b", "c"], 50)
    frame.iloc[4, 1] = None
    frame.assign(k=1).to_csv(tmp_path / "t.csv", index=False)
    return tmp_path / "t.csv"


def tour(app, file):
    """Show every tab and sub-page, empty and then with results, and name each."""
    yield "welcome"
    for key in TABS:
        app.tab(key)
        yield f"empty {key}"
    app.controller.documents.preview(file)
    yield "import"
    app.window.findChild(ImportDialog).open_button.click()
    yield "data"
    app.files = [file]
    app.run()
    yield "alignment"
    app.state.select(np.arange(3))
    app.tab("classifier").invitation.button.click()
    app.settle()
    for name in ("clusters", "classifier"):
        tab = app.tab(name)
        for key in tab.pages.keys:
            page = tab.open(key) if name == "clusters" else tab.pages.open(key)
            yield f"{name} {key}"
            if page.empty_button.isVisible() and key != "map":
                page.empty_button.click()
                yield f"{name} {key} filled"
    study = app.tab("study")
    study.form.display(replace(study.form.settings, splits=2))
    study.run_button.click()
    yield "study"
    app.state.update(settings=SearchSettings(method="dissertation", optimizer="ga", m=30.0))
    app.tab("alignment")
    yield "out of date"
    app.run()
    yield "second run"
    next(each for each in app.window.findChildren(QAction) if each.text() == tr("Compare all runs")).trigger()
    yield "runs"


def tour_of_outcomes_and_regression(app, file):
    """Show what needs a time to an event, a quantity to predict or a click of its own, and name each."""
    frame = pd.read_csv(file)
    days = np.random.default_rng(0).exponential(np.repeat([900, 300, 100], 50)).round()
    frame.assign(t=days, e=np.arange(150) % 4 > 0).astype({"e": int}).to_csv(file, index=False)
    app.open(file)
    app.tab("data")._ask_for_order(["y"])
    yield "order"
    app.window.findChild(OrderDialog).reject()
    for step, name in ((RenameDialog, "y"), (CategoriesDialog, "y"), (ConditionDialog, "x1")):
        dialog = step(app.window, app.state.table, name, take=None)
        yield step.__name__
        dialog.reject()
    project = with_survival(app.state.project, SurvivalColumns("t", "e", "1"), Task())
    app.state.update(table=project.table.with_label("x4"), survival=project.survival)
    app.run()
    app.state.select(None)
    clusters = app.tab("clusters")
    outcomes = clusters.open("outcomes")
    yield "survival"
    outcomes.curves.export_wanted.emit(outcomes.curves)
    yield "figure export"
    app.window.findChild(FigureDialog).reject()
    outcomes.table_button.click()
    yield "table 1"
    assert outcomes.table_one.table
    clusters.open("profile")
    app.controller.runs.edit(lambda run, task: split_cluster(run, 0, task))
    yield "split"
    app.controller.runs.edit(lambda run, _: merge_clusters(run, [0, 1]))
    yield "merged"
    prediction = app.tab("classifier")
    prediction.compare()
    yield "regression"
    for key in prediction.pages.keys:
        prediction.pages.open(key)
        yield f"regression {key}"


def untranslated(app, places, file, project_to_report, units=()):
    """The texts with words left in them, each with the place where it was first seen."""
    seen = {}
    for place in places:
        app.settle()
        for widget in app.window.findChildren(QWidget):
            seen |= {plain(text): place for text in texts_of(widget) if text and plain(text) not in seen}
    report = plain(html_page(report_blocks(project_to_report(), Task()), repeat("")))
    # The references keep their language, and the last line names the libraries.
    for line in set(report.splitlines()[:-1]) - set(references(report)):
        seen.setdefault(line, "report")
    words = {text: re.findall(r"[A-Za-z]{2,}", text.replace(str(file), "")) for text in seen}
    return [(seen[text], text) for text in seen if set(words[text]) - {*FIXED_WORDS, *units}]


def test_nothing_in_the_window_or_the_report_bypasses_translation(letterless, app, wordless_file):
    def first_run():
        project = app.state.project.restored_to(app.state.project.numbered(1))
        assert project.study and project.classification and project.batches and project.run.comparison
        return project

    assert untranslated(app, tour(app, wordless_file), wordless_file, first_run) == []


def test_nothing_about_outcomes_or_a_regression_bypasses_translation(letterless, app, wordless_file):
    def last_run():
        project = app.state.project
        assert project.survival and project.run.edited and isinstance(project.classification, Regression)
        return project

    places = tour_of_outcomes_and_regression(app, wordless_file)
    assert untranslated(app, places, wordless_file, last_run, units=("mm", "dpi")) == []
