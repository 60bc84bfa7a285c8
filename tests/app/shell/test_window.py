import shlex
import sys
import xml.etree.ElementTree as ET

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QMimeData, QPointF, Qt, QUrl
from PySide6.QtGui import QDropEvent, QImage
from PySide6.QtWidgets import QApplication

from kernalign.data.columns import Role
from kernalign.data.examples import load_example
from kernalign.storage.project_file import open_project
from kernalign_app.desktop import preferences, theme
from kernalign_app.shell import faults
from kernalign_app.shell.recovery import Recovery
from kernalign_app.widgets.figure_dialog import FigureDialog


@pytest.fixture
def iris_file(tmp_path):
    load_example("iris").frame.to_csv(tmp_path / "my íris.csv", index=False)
    return tmp_path / "my íris.csv"


@pytest.fixture
def worked(app, iris_file):
    app.open(iris_file)
    app.run()
    return app


def type_into(app, name, text):
    field = app.window.workbench.sidebar.search.fields[name]
    field.selectAll()
    app.qtbot.keyClicks(field, text)


def test_a_dropped_file_opens_and_becomes_recent(app, iris_file):
    data = QMimeData()
    data.setUrls([QUrl.fromLocalFile(iris_file)])
    plain = Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    app.window.dropEvent(QDropEvent(QPointF(), Qt.DropAction.CopyAction, data, *plain))
    app.settle()
    assert len(app.state.table.frame) == 150 and preferences.recent_files() == [iris_file]


def test_a_bad_file_is_named_and_the_work_stays(worked, tmp_path):
    before = worked.state.project
    (tmp_path / "empty.csv").touch()
    worked.open(tmp_path / "empty.csv")
    assert "empty" in worked.controller.session.notice.text
    assert worked.state.project is before and not worked.questions


def test_bad_settings_are_named_and_the_result_stays(worked):
    before, form = worked.state.run, worked.window.workbench.sidebar.search
    type_into(worked, "m", "1")
    worked.run()
    assert "Fuzziness m must be greater than 1" in form.notice.text
    worked.window.workbench.sidebar.restore.click()
    type_into(worked, "n_clusters", "180")
    worked.run()
    assert "180" in worked.controller.session.notice.text and worked.state.run is before
    type_into(worked, "n_clusters", "4")
    type_into(worked, "m", "1,5")
    worked.run()
    assert (worked.state.analysis.partition.n_clusters, worked.state.analysis.partition.m) == (4, 1.5)


def test_passing_over_labels_costs_no_features(worked):
    choice, features = worked.window.workbench.sidebar.label_column, worked.state.table.features
    worked.qtbot.keyClick(choice, Qt.Key.Key_Up)
    assert worked.state.table.label == "class"
    choice.hidePopup()
    for name in (*features, "class"):
        choice.choose(name)
        assert worked.state.table.label == name and "class" not in worked.state.table.features
    assert worked.state.table.features == features and not worked.state.project.out_of_date


def test_unsaved_work_is_asked_about_and_can_be_kept(worked, tmp_path):
    before = worked.state.project
    worked.answer = None
    worked.open("wine")
    assert not worked.window.close()
    worked.settle()
    worked.answer = 0  # Save, but the file dialog is cancelled.
    worked.open("wine")
    assert len(worked.questions) == 3 and worked.state.project is before and worked.window.isVisible()
    worked.target = tmp_path / "work.kal"
    worked.open("wine")
    assert worked.state.table.name == "Wine"
    assert open_project(worked.target).run.structure == before.run.structure


def test_a_project_reopens_without_its_file_and_without_computing(worked, iris_file, tmp_path, monkeypatch):
    sentence, worked.target = worked.tab("alignment").headline.text(), tmp_path / "work.kal"
    worked.controller.documents.save()
    worked.settle()
    worked.open("wine")
    iris_file.unlink()
    monkeypatch.delattr("kernalign.workflows.analysis.search")
    worked.open(worked.target)
    assert worked.tab("alignment").headline.text() == sentence
    assert not worked.state.unsaved and not worked.questions


def test_work_is_offered_again_after_a_crash_only(worked):
    crashed = worked.window.recovery
    crashed.write_copy()
    worked.settle()
    next_start = Recovery(worked.controller)
    next_start.offer()
    assert not worked.questions  # Its window is still open.
    content = crashed.copy.read_bytes()
    worked.open("wine")
    assert not crashed.copy.exists()
    crashed.copy.with_name("lost.kal").write_bytes(content)
    worked.answer = 0
    next_start.offer()
    worked.settle()
    assert "Restore" in worked.questions[-1] and worked.state.run and worked.state.unsaved
    next_start.close()
    assert not list(crashed.copy.parent.glob("*.kal"))


def test_running_out_of_memory_is_a_message(worked):
    worked.controller.session.start("job", "", lambda _: np.empty(2**55))
    worked.settle()
    assert "out of memory" in worked.controller.session.notice.text and worked.state.run


@pytest.mark.qt_no_exception_capture
def test_an_unexpected_error_gives_a_dialog_and_a_log_entry(worked, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    reporter = faults.FaultReporter(worked.window)
    worked.controller.session.start("job", "", lambda _: 1 / 0)
    worked.qtbot.waitUntil(reporter.dialog.isVisible)
    assert "ZeroDivisionError" in faults.log_path().read_text() and worked.state.run
    reporter.dialog.close()


def test_an_unwritable_profile_loses_no_work(app, iris_file, tmp_path):
    (tmp_path / "file").touch()
    with preferences.kept_in(tmp_path / "file" / "profile"):
        recovery, messages = Recovery(app.controller), []
        app.controller.session.announced.connect(messages.append)
        app.open(iris_file)
        app.run()
        recovery.write_copy()
        app.settle()
    assert app.state.run and any("No safety copy" in message for message in messages)


def test_selected_rows_are_copied_exported_and_analysed_alone(worked, iris_file, tmp_path):
    worked.state.select(np.arange(50, 150))
    worked.controller.exports.copy_rows(worked.state.selection)
    worked.target = iris_file
    worked.controller.exports.save_rows(worked.state.selection)
    worked.settle()
    assert len(QApplication.clipboard().text().splitlines()) == 101
    assert "input file" in worked.controller.session.notice.text and len(pd.read_csv(iris_file)) == 150
    worked.target = tmp_path / "part.csv"
    worked.controller.exports.save_rows(worked.state.selection)
    worked.controller.runs.analyse_selection()
    worked.settle()
    assert len(pd.read_csv(worked.target)) == len(worked.state.analysis.prepared.rows) == 100


def test_a_part_that_cannot_be_analysed_changes_nothing(worked):
    before = worked.state.project
    worked.controller.runs.analyse_rows(np.array([5]))
    worked.settle()
    assert worked.controller.session.notice.text and worked.state.project is before


def test_figures_export_on_white_in_every_format(worked, tmp_path):
    theme.apply_theme("dark")
    try:
        tab = worked.tab("alignment")
        assert tab.search.landscape.ink is theme.DARK
        for figure in (tab.matrices.figure, tab.search.landscape, tab.search.convergence):
            for suffix in (".png", ".svg", ".pdf"):
                worked.target = tmp_path / f"figure{suffix}"
                next(each for each in figure.actions() if each.text() == "Export picture…").trigger()
                worked.settle()
                next(
                    each for each in tab.findChildren(FigureDialog) if each.isVisible()
                ).export_button.click()
                worked.settle()
            image = QImage(str(tmp_path / "figure.png"))
            assert image.pixelColor(0, 0).name() == "#ffffff" and image.width() == round(180 / 25.4 * 600)
            assert (tmp_path / "figure.pdf").read_bytes().startswith(b"%PDF")
        assert "generation" in "".join(ET.parse(tmp_path / "figure.svg").getroot().itertext())
    finally:
        theme.apply_theme("light")


@pytest.mark.parametrize("origin", ["file", "example", "project"])
def test_the_copied_command_and_script_reproduce_the_run(app, iris_file, command, tmp_path, origin):
    app.open("iris" if origin == "example" else iris_file)
    table = app.state.table
    app.state.update(table=table.with_roles(table.features[:1], Role.DESCRIBE).with_excluded([0, 1, 2, 77]))
    sidebar = app.window.workbench.sidebar
    sidebar.preparation.fields["normalize"].choose("minmax")
    sidebar.search.fields["optimizer"].choose("ga")
    sidebar.search.fields["final_sweep"].click()
    type_into(app, "seed", "7")
    app.run()
    if origin != "file":
        app.controller.runs.visit(0.4, 4)
        app.settle()
    if origin == "project":
        iris_file.unlink()
        app.controller.exports.copy_command()
        app.settle()
        assert "Save the project" in app.controller.session.notice.text
        app.target = tmp_path / "work.kal"
        app.controller.documents.save()
        app.settle()
    expected = app.state.analysis.clusters
    app.controller.exports.copy_python()
    app.settle()
    exec(QApplication.clipboard().text(), script := {})
    assert np.array_equal(script["analysis"].clusters.memberships, expected.memberships)
    app.controller.exports.copy_command()
    app.settle()
    words = [
        word.strip('"')
        for word in shlex.split(QApplication.clipboard().text(), posix=sys.platform != "win32")
    ]
    code, out, _ = command(*words[1:], "--json")
    assert (
        code == 0
        and f'"sigma": {expected.sigma:.6g}' in out
        and f'"alignment": {expected.alignment:.6g}' in out
    )
