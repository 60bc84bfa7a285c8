"""Tests of the columns that a run's clusters were not built from."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from itertools import combinations

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.data.columns import Role
from kernalign.data.editing import name_in
from kernalign.data.follow_up import event_rank, event_values, follow_up_columns
from kernalign.data.table import Table
from kernalign.parallel import parallel_map
from kernalign.statistics import cross_counts
from kernalign.statistics.significance import Difference, benjamini_hochberg, chi_square, holm, kruskal_wallis
from kernalign.statistics.survival import log_rank
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.grouping import Grouping, clusters_of
from kernalign.workflows.outcomes.copies import copied_features
from kernalign.workflows.outcomes.independence import Cases, cases_of
from kernalign.workflows.outcomes.survival import Survival, follow_up_of, survival_of
from kernalign.workflows.outcomes.variables import Variable, outcome_columns, variable_of
from kernalign.workflows.project import Project, Run, SurvivalColumns

LEVEL = 0.05
MOST_PAIRED = 12
_Tester = Callable[[Integers], Difference | None]  # Tests the rows at these positions.


@dataclass(frozen=True)
class Pair:
    first: int
    second: int
    difference: Difference
    p_adjusted: float


@dataclass(frozen=True)
class OutcomeTest:
    """`pairs` are only tested where the clusters differ at all, and are no more than MOST_PAIRED."""

    column: str
    rows: int
    difference: Difference
    p_adjusted: float
    pairs: tuple[Pair, ...] = ()

    @property
    def differs(self) -> bool:
        return self.p_adjusted < LEVEL


@dataclass(frozen=True, eq=False)
class Outcomes:
    """The test of survival comes first, under the name of its time.

    `copies` maps each column that was left untested because it repeats features to those features. `untested`
    columns have one value, or too many categories. `obstacles` are the features that bar the test of survival.
    It is `outdated` if this run's table lacks the time or the event as they were chosen; neither is then tested.
    """

    table: Table
    grouping: Grouping
    tests: tuple[OutcomeTest, ...] = ()
    survival: Survival | None = None
    copies: dict[str, tuple[str, ...]] = field(default_factory=dict)
    untested: tuple[str, ...] = ()
    obstacles: tuple[str, ...] = ()
    cases: Cases | None = None
    outdated: bool = False

    def test_of(self, column: str) -> OutcomeTest | None:
        return next((test for test in self.tests if test.column == column), None)


def outcomes_of(run: Run, survival: SurvivalColumns | None = None, task: Task | None = None) -> Outcomes:
    """Test the label and the describe-only columns of the run's own table, and survival if it is given.

    Missing cells and rows in no cluster are left out, and a case that fills several rows counts once. P-values
    are adjusted over the columns by Benjamini and Hochberg's method, and over a column's pairs by Holm's.
    """
    task, table, grouping = task or Task(), run.analysis.table, clusters_of(run)
    timed = [survival.time, survival.event] if survival else []
    names = [name for name in outcome_columns(table) if name not in timed]
    # Chosen in a table that was edited since. Other tests of a time or an event would ignore the censoring.
    outdated = survival is not None and not (
        set(timed) <= set(table.frame.columns) and survival.value in event_values(table, survival.event)
    )
    if outdated:
        survival, timed = None, []
    if run.collapsed or not (names or timed):
        return Outcomes(table, grouping, outdated=outdated)
    labels = grouping.labels
    cases = cases_of(run.analysis, labels, task)
    names = [name for name in names if name != cases.subject]
    variables = [variable_of(table, name, grouping.rows) for name in (*timed, *names)]
    variables = [each for each in variables if each.name in timed or not each.too_many_levels]
    copies = copied_features(table, grouping.rows, variables, task)
    time, event = (any(map(event_rank, names)) and follow_up_columns(table)) or (None, None)
    if time and event in names and table.column(time).role == Role.FEATURE:
        # An event ends its follow-up, so clusters built from that time differ in it by construction.
        copies[event] = (*copies.get(event, ()), time)
    obstacles = [name for name in timed if table.column(name).role == Role.FEATURE]
    obstacles += [feature for name in timed for feature in copies.pop(name, ())]
    testers: dict[str, tuple[_Tester, Integers]] = {}
    curves = None
    if survival and not obstacles:
        times, happened = follow_up_of(table, survival, grouping.rows)
        kept = cases.one_row_each(~np.isnan(times) & (labels >= 0))
        curves = survival_of(survival, times[kept], happened[kept], labels[kept], len(grouping.names))
        testers[survival.time] = lambda at: log_rank(times[at], happened[at], labels[at]), kept
    for each in (each for each in variables[len(timed) :] if each.name not in copies):
        kept = cases.one_row_each(~np.isnan(each.values) & (labels >= 0))
        testers[each.name] = partial(_difference, each, labels), kept
    tests = _tests(testers, labels, task)
    handled = {test.column for test in tests} | copies.keys()
    untested = tuple(name for name in dict.fromkeys([*testers, *names]) if name not in handled)
    barring = tuple(dict.fromkeys(obstacles))
    return Outcomes(table, grouping, tests, curves, copies, untested, barring, cases, outdated)


def awaiting_a_run(project: Project) -> list[str]:
    """The columns that are outcomes in the project's table, but were features of the run on show."""
    if project.run is None or project.table is None:
        return []
    table, used = project.table, project.run.analysis.table
    features = set(used.features)
    return [name for name in outcome_columns(table) if (name_in(used, table, name) or name) in features]


def _difference(variable: Variable, labels: Integers, at: Integers) -> Difference | None:
    if not len(at):
        return None
    if variable.ranked:
        return kruskal_wallis(variable.values[at], labels[at])
    return chi_square(cross_counts(labels[at], variable.values[at].astype(np.int64)))


def _tests(
    testers: dict[str, tuple[_Tester, Integers]], labels: Integers, task: Task
) -> tuple[OutcomeTest, ...]:
    tests: list[OutcomeTest] = []
    found, text = {}, tr("Testing the outcomes")
    for place, (name, (tester, kept)) in enumerate(testers.items()):
        task.report(place / len(testers) / 2, text)
        if difference := tester(kept):
            found[name] = difference
    for (name, difference), p in zip(
        found.items(), benjamini_hochberg(_p(found.values())).tolist(), strict=True
    ):
        task.report((1 + len(tests) / len(found)) / 2, text)
        tester, kept = testers[name]
        pairs = _pairs(tester, kept, labels[kept], task) if p < LEVEL else ()
        tests.append(OutcomeTest(name, len(kept), difference, p, pairs))
    return tuple(tests)


def _pairs(tester: _Tester, kept: Integers, labels: Integers, task: Task) -> tuple[Pair, ...]:
    def test(pair: tuple[int, int]) -> Difference | None:
        task.check()
        return tester(kept[(labels == pair[0]) | (labels == pair[1])])

    present = np.flatnonzero(np.bincount(labels)).tolist()
    pairs = list(combinations(present if len(present) <= MOST_PAIRED else (), 2))
    found = {pair: each for pair, each in zip(pairs, parallel_map(test, pairs), strict=True) if each}
    adjusted = holm(_p(found.values())).tolist()
    return tuple(
        Pair(*pair, difference, p) for (pair, difference), p in zip(found.items(), adjusted, strict=True)
    )


def _p(differences: Iterable[Difference]) -> Floats:
    return np.array([each.p for each in differences])
