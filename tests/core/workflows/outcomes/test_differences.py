from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from scipy import stats
from statsmodels.duration.survfunc import survdiff
from statsmodels.stats.multitest import multipletests

from kernalign import analyze, table_from_frame
from kernalign.data.examples import load_example
from kernalign.workflows.outcomes.differences import awaiting_a_run, outcomes_of
from kernalign.workflows.outcomes.variables import with_outcomes
from kernalign.workflows.project import Project, Run, SurvivalColumns

SURVIVAL = SurvivalColumns("os_days", "os_event", "dead")


def test_outcomes_agree_with_scipy_and_statsmodels(cohort, run_of):
    outcomes = outcomes_of(run_of(cohort), SURVIVAL)
    rows = cohort.iloc[outcomes.grouping.rows].assign(cluster=outcomes.grouping.labels)
    markers, noises = (
        [part.dropna() for _, part in rows.groupby("cluster")[name]] for name in ("marker", "noise")
    )
    expected = {
        "os_days": survdiff(rows.os_days, rows.os_event == "dead", rows.cluster),
        "marker": stats.kruskal(*markers),
        "noise": stats.kruskal(*noises),
        "smoker": stats.chi2_contingency(pd.crosstab(rows.cluster, rows.smoker))[:2],
    }
    assert [test.column for test in outcomes.tests] == list(expected)
    adjusted = stats.false_discovery_control([p for _, p in expected.values()])
    for test, peer, p in zip(outcomes.tests, expected.values(), adjusted, strict=True):
        assert (test.difference.statistic, test.difference.p, test.p_adjusted) == pytest.approx((*peer, p))
    pairs = outcomes.test_of("marker").pairs
    raw = [
        stats.mannwhitneyu(markers[pair.first], markers[pair.second], use_continuity=False).pvalue
        for pair in pairs
    ]
    assert [pair.p_adjusted for pair in pairs] == pytest.approx(multipletests(raw, method="holm")[1])
    assert len(pairs) == 3 and not outcomes.test_of("noise").pairs
    assert outcomes.test_of("marker").rows == cohort.marker.count()


def test_a_feature_of_the_run_is_not_tested_whatever_the_table_says_now(cohort, run_of):
    run = run_of(cohort, ["a", "b", "c", "os_days"])
    project = Project(with_outcomes(run.analysis.table, ["a"]), runs=(run,), current=1)
    outcomes = outcomes_of(run, SURVIVAL)
    assert {test.column for test in outcomes.tests} == {"d", "marker", "noise", "smoker"}
    assert (outcomes.survival, outcomes.obstacles, awaiting_a_run(project)) == (None, ("os_days",), ["a"])
    assert outcomes_of(run, replace(SURVIVAL, time="renamed since")).survival is None


def test_a_feature_that_repeats_the_time_bars_survival(cohort, run_of):
    outcomes = outcomes_of(run_of(cohort.assign(y=(cohort.os_days / 365).round(2)), "abcy"), SURVIVAL)
    assert (outcomes.survival, outcomes.obstacles) == (None, ("y",))


def test_the_label_is_tested_and_a_table_without_outcomes_has_no_tests(cohort):
    (test,) = outcomes_of(Run(1, analyze(load_example("iris")))).tests
    assert test.differs and test.rows == 150
    assert not outcomes_of(Run(1, analyze(table_from_frame(cohort[list("abcd")])))).tests


def test_columns_that_cannot_be_tested_are_named(cohort, run_of):
    frame = cohort[list("abcd")].assign(
        same=1, empty=np.nan, town=[f"t{row % 90}" for row in range(240)], twice=cohort.a * 2
    )
    outcomes = outcomes_of(run_of(frame))
    assert (outcomes.tests, set(outcomes.untested)) == ((), {"same", "empty", "town"})
    assert outcomes.copies == {"twice": ("a",)}


@pytest.mark.parametrize(
    "repeats", ["none", "copies", "some copies", "replicates", "visits", "patient_id", "code"]
)
def test_the_level_holds_with_gaps_and_repeated_rows(cohort, run_of, repeats):
    random = np.random.default_rng(1)
    nulls = pd.DataFrame(random.normal(size=(240, 200)).round(1)).add_prefix("null ")
    nulls.iloc[:, 100:] = np.sign(nulls.iloc[:, 100:] + 0.55)
    frame = pd.concat([cohort[list("abcd")], nulls.mask(random.random(nulls.shape) < 0.15)], axis=1)
    times = {"none": 1, "some copies": np.where(np.arange(240) < 50, 5, 1)}.get(repeats, 3)
    frame = (
        frame.loc[frame.index.repeat(times)]
        .rename_axis(repeats)
        .reset_index(drop=repeats not in ("patient_id", "code"))
    )
    frame[list("abcd")] += random.normal(size=(len(frame), 4)) * {
        "replicates": 0.01,
        "visits": 0.4,
        "patient_id": 0.7,
        "code": 0.7,
    }.get(repeats, 0)
    outcomes = outcomes_of(run_of(frame))
    # Visits that overlap can only be told apart roughly.
    assert len(outcomes.tests) == 200
    assert outcomes.cases.count == pytest.approx(240, abs=80 if repeats == "visits" else 5)
    assert sum(test.difference.p < 0.05 for test in outcomes.tests) <= stats.binom.ppf(0.995, 200, 0.05)
    assert sum(test.differs for test in outcomes.tests) <= 1


def test_rows_of_a_few_answers_that_coincide_all_count(run_of):
    frame = pd.DataFrame(np.random.default_rng(0).integers(0, 3, (400, 5)), columns=list("abcde"))
    assert outcomes_of(run_of(frame)).tests[0].rows == 400


def test_an_event_is_not_tested_against_clusters_built_from_its_time():
    random = np.random.default_rng(0)
    died = random.random(200) < 0.4
    frame = pd.DataFrame(
        {"weight": random.normal(70, 9, 200), "survival time": random.exponential(900 - 600 * died)}
    )
    table = table_from_frame(frame.round(1).assign(death=np.where(died, "yes", "no"))).with_label("death")
    outcomes = outcomes_of(Run(1, analyze(table)))
    assert outcomes.copies == {"death": ("survival time",)} and not outcomes.tests
