from dataclasses import replace

import numpy as np
import pytest

from kernalign.data.editing import recoded, renamed, with_logarithms
from kernalign.presentation.outcomes import warnings_of
from kernalign.presentation.renamed_columns import survival_for
from kernalign.workflows.outcomes.differences import outcomes_of
from kernalign.workflows.outcomes.edited_columns import survival_in, with_edited_table
from kernalign.workflows.project import Project, SurvivalColumns

SURVIVAL = SurvivalColumns("os_days", "os_event", "dead")


@pytest.fixture
def project(cohort, run_of):
    states = np.where(np.arange(len(cohort)) % 7 == 0, "relapse", cohort.os_event)
    run = run_of(cohort.assign(os_event=states))
    return Project(run.analysis.table, runs=(run,), current=1, survival=SURVIVAL)


def outcomes_in(project):
    return outcomes_of(project.run, survival_for(project, project.run.analysis.table))


def test_survival_stays_the_same_test_after_its_event_is_renamed(project):
    table = renamed(recoded(project.table, "os_event", {"dead": "deceased"}), "os_event", "status")
    edited = with_edited_table(project, table)
    assert edited.survival == SurvivalColumns("os_days", "status", "deceased")
    assert outcomes_in(edited).tests == outcomes_in(project).tests
    assert outcomes_in(edited).tests[0].difference.method == "log-rank"


def test_an_event_chosen_after_a_swap_of_names_means_the_same_rows(project):
    table = recoded(project.table, "os_event", {"dead": "relapse", "relapse": "dead"})
    chosen = replace(project, table=table, survival=replace(SURVIVAL, value="relapse"))
    assert survival_in(project.table, chosen) == SURVIVAL


@pytest.mark.parametrize("merged", ["dead", "failed", None])
def test_a_choice_that_the_run_cannot_express_gets_no_other_test(project, merged):
    if merged:
        table = recoded(project.table, "os_event", {"dead": merged, "relapse": merged})
        edited = with_edited_table(project, table)
        assert edited.survival.value == merged
    else:
        table = with_logarithms(project.table, ["os_days"])
        time = table.frame.columns[project.table.frame.columns.get_loc("os_days")]
        edited = replace(project, table=table, survival=replace(SURVIVAL, time=time))
    outcomes = outcomes_in(edited)
    assert outcomes.outdated and outcomes.survival is None
    assert "neither is tested" in warnings_of(outcomes)[0]
    assert [test.column for test in outcomes.tests] == ["marker", "noise", "smoker"]
