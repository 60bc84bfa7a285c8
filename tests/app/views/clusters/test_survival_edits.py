from kernalign.data.editing import recoded
from kernalign.workflows.outcomes.edited_columns import with_edited_table
from kernalign.workflows.outcomes.survival import with_survival
from kernalign.workflows.project import SurvivalColumns


def test_a_run_keeps_its_curves_when_the_event_is_renamed(app, page, cohort, tmp_path):
    cohort.to_csv(tmp_path / "cohort.csv", index=False)
    app.open(tmp_path / "cohort.csv")
    app.state.set_project(with_survival(app.state.project, SurvivalColumns("os_days", "os_event", "dead")))
    app.run()
    table = recoded(app.state.table, "os_event", {"dead": "deceased"})
    app.state.set_project(with_edited_table(app.state.project, table))
    assert page("outcomes").tests.frames.frame["Outcome"][0] == "survival (os_days)"
    app.run()
    assert page("outcomes").outcomes.survival.columns.value == "deceased"
    app.controller.runs.restore_run(1)
    assert page("outcomes").outcomes.survival.columns.value == "dead"
