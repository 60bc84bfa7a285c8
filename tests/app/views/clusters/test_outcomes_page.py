import docx
import pytest
from PySide6.QtWidgets import QApplication

from kernalign.data.editing import renamed
from kernalign.data.writing.paper_table import Line, Look, PaperTable
from kernalign.task import Task
from kernalign.workflows.outcomes.edited_columns import with_edited_table
from kernalign.workflows.outcomes.variables import with_outcomes
from kernalign.workflows.project import SurvivalColumns
from kernalign_app.report.content import report_blocks
from kernalign_app.views.clusters.outcome_link import OutcomeLink


@pytest.fixture
def outcomes(app, page, cohort, tmp_path):
    """The page after a run in which the time is still a feature."""
    cohort.to_csv(tmp_path / "cohort.csv", index=False)
    app.open(tmp_path / "cohort.csv")
    app.state.update(table=with_outcomes(app.state.table, ["noise", "smoker"]))
    app.run()
    return page("outcomes")


def press(app, button):
    assert button.isVisible()
    button.click()
    app.settle()


def listed(outcomes):
    return outcomes.tests.frames.frame["Outcome"].tolist()


def compare_survival(app, outcomes):
    press(app, outcomes.survival_choice.use_button)
    press(app, outcomes.offer.remedy)


def test_a_marked_feature_is_tested_only_after_a_run_without_it(app, outcomes):
    outcomes.add_choice.choose("marker")
    app.settle()
    assert "marker" not in listed(outcomes) and "built with marker" in outcomes.offer.text
    assert "by construction" in outcomes.notes.text()
    press(app, outcomes.offer.remedy)
    assert "marker" in listed(outcomes) and not outcomes.offer.isVisible()
    assert list(outcomes.boxes.data.columns) == ["marker"]


def test_a_renamed_feature_that_becomes_an_outcome_is_offered_a_new_run(app, outcomes):
    app.state.update(table=renamed(app.state.table, "marker", "CRP"))
    outcomes.add_choice.choose("CRP")
    app.settle()
    assert "built with CRP" in outcomes.offer.text
    press(app, outcomes.offer.remedy)
    assert "CRP" in listed(outcomes) and not outcomes.offer.isVisible()


def test_survival_is_proposed_drawn_and_linked(app, outcomes, mouse):
    assert outcomes.survival_choice.picked == SurvivalColumns("os_days", "os_event", "dead")
    assert app.state.project.survival is None
    compare_survival(app, outcomes)
    picture = outcomes.curves.data
    assert outcomes.curves.isVisible() and listed(outcomes)[0] == "survival (os_days)"
    assert picture.caption == "Log-rank p < 0.001" and len(outcomes.medians.frames.frame) == 4
    mouse.click(outcomes.curves, (500, picture.height(1, 500)))
    assert app.state.selection.tolist() == app.state.grouping.members(1).tolist()
    outcomes.bands.trigger()
    app.settle()
    assert not outcomes.curves.data.bands
    app.controller.runs.restore_run(1)
    app.settle()
    assert "built with os_days" in outcomes.offer.text and not outcomes.curves.isVisible()
    press(app, outcomes.survival_choice.close_button)
    assert app.state.project.survival is None and outcomes.survival_button.isVisible()


def test_an_unfit_time_is_refused_and_changes_nothing(app, outcomes):
    before = app.state.project
    outcomes.survival_choice.time.choose("noise")
    press(app, outcomes.survival_choice.use_button)
    assert "below zero" in outcomes.notice.text and app.state.project is before


def test_table_one_follows_the_names_and_leaves_formatted(app, outcomes, tmp_path):
    compare_survival(app, outcomes)
    press(app, outcomes.table_button)
    app.state.set_project(app.state.project.with_run(app.state.run.with_cluster_name(0, "<i>=Mild")))
    app.settle()
    view = outcomes.table_one
    assert "<i>=Mild" in view.sheet.toPlainText()
    view.summary.choose("means")
    app.settle()
    press(app, view.copy_button)
    copied = QApplication.clipboard().mimeData()
    assert (
        "<table" in copied.html()
        and "&lt;i&gt;=Mild" in copied.html()
        and "Characteristic\t" in copied.text()
    )
    QApplication.clipboard().clear()
    app.target = tmp_path / "t.docx"
    press(app, view.export_button)
    document = docx.Document(app.target)
    assert (
        "<i>=Mild" in document.tables[0].cell(0, 2).text and "mean (standard" in document.paragraphs[-1].text
    )


def test_a_long_table_one_shows_whole_and_in_line(app, outcomes):
    press(app, outcomes.table_button)
    lines = [Line((f"name {at}", "1 (2%)" * (1 + at // 70), "" if at < 100 else "0.5")) for at in range(200)]
    lines[51] = Line(("Heading", "", ""), Look.HEADING)
    outcomes.table_one.display(PaperTable("Title", ("A", "B", "p"), tuple(lines), ("A note.",)))
    app.settle()
    document = outcomes.table_one.sheet.document()
    cells = [cell for line in lines for cell in line.cells if cell]
    shown = [text for text in document.toPlainText().splitlines() if text]
    assert shown == ["Title", "A", "B", "p", *cells, "A note."]
    tables, layout = document.rootFrame().childFrames(), document.documentLayout()
    last_cells = (table.cellAt(table.rows() - 1, 2).firstCursorPosition().block() for table in tables)
    lefts = [layout.blockBoundingRect(cell).left() for cell in last_cells]
    assert len(lefts) > 1 and max(lefts) - min(lefts) <= 1


def test_the_link_marks_picked_features(app, outcomes):
    link = OutcomeLink(app.state)
    assert not link.isEnabled()
    link.offer(["marker"])
    link.click()
    link.deleteLater()
    app.settle()
    assert "built with marker" in outcomes.offer.text


def test_a_table_without_survival_shows_its_label(page):
    outcomes = page("outcomes", "wine")
    assert len(listed(outcomes)) == 1 and len(outcomes.pairs.frames.frame) == 3
    assert not outcomes.survival_choice.isVisible()
    outcomes.survival_button.click()
    assert outcomes.survival_choice.isVisible() and not outcomes.survival_choice.use_button.isEnabled()


def test_survival_stays_survival_in_runs_from_before_and_after_a_renaming(app, page, outcomes):
    compare_survival(app, outcomes)
    app.state.set_project(with_edited_table(app.state.project, renamed(app.state.table, "os_days", "Days")))
    assert listed(page("outcomes"))[0] == "survival (os_days)"
    assert "Kaplan–Meier" in str(report_blocks(app.state.project, Task()))
    app.run()
    assert listed(page("outcomes"))[0] == "survival (Days)"
    app.controller.runs.restore_run(2)
    assert listed(page("outcomes"))[0] == "survival (os_days)"
    assert app.state.project.survival.time == "os_days"
