"""What keeps a test of a model honest: no class is lost, no column leaks, and no subject is on both sides."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers, seeded_sample
from kernalign.data.columns import Reason, Role
from kernalign.data.options import PreparationSettings
from kernalign.data.outcome import Outcome, holds_numbers, learnable_outcome
from kernalign.data.preparation import prepare, usable_rows
from kernalign.data.table import Table
from kernalign.errors import InputError
from kernalign.supervised.leaks import find_leaks
from kernalign.supervised.repeats import Neighbourhoods, identical_rows, joined, row_patterns, tight_bunches
from kernalign.supervised.subjects import groups_by, subject_column
from kernalign.supervised.visits import loose_visits
from kernalign.task import Task
from kernalign.text import tr

MOST_TESTED_ROWS = 20_000
_MOST_BUNCHED_CELLS = 4_000_000
_FEWEST_GRADED, _ENOUGH_GRADED, _GRADES = 3, 5, 15
# Many answers on a short scale tell rows apart as well as a few measurements do.
_FEWEST_ANSWERS, _ANSWER_GRADES = 12, 2
# Dropping incomplete rows may cost a class this share of its rows.
_MOST_LOST = 0.25


@dataclass(frozen=True)
class Safeguards:
    """What was found and done, for the reader of the results.

    Rows stay together by the column `group`, as copies (`repeats` rows) or as near copies (`near_repeats`).
    The `leaks` were left out, and the `kept_leaks` were not. Gaps were filled in to keep the `rescued_classes`.
    """

    group: str | None = None
    repeats: int = 0
    near_repeats: int = 0
    leaks: tuple[str, ...] = ()
    kept_leaks: tuple[str, ...] = ()
    rescued_classes: tuple[str, ...] = ()
    lost_classes: tuple[str, ...] = ()

    def applied(self, table: Table) -> Table:
        """The table without the features that these safeguards took away."""
        return _without(table, [*self.leaks, *([self.group] if self.group else [])])


@dataclass(frozen=True, eq=False)
class Guarded:
    """`table` has only honest features. `groups` runs along `outcome.rows`, and `tested` holds positions in it."""

    table: Table
    outcome: Outcome
    groups: Integers | None
    tested: Integers
    safeguards: Safeguards


def guarded(
    table: Table,
    preparation: PreparationSettings,
    task: Task,
    *,
    numeric: bool | None = None,
    group: str | None = None,
    together: bool = True,
    rescue: bool = True,
    seed: int = 0,
) -> Guarded:
    """The rows to learn the label from.

    With `together`, rows that belong together are looked for. With `rescue`, incomplete rows are not dropped at a
    class's expense.
    """
    if group is not None and table.column(group).role == Role.LABEL:
        raise InputError(
            tr("Rows cannot be kept together by the label: no fold could learn the class it tests.")
        )
    table = _without(table, [group] if group else [])
    numeric = holds_numbers(table) if numeric is None else numeric
    # Screened with their gaps, since a column that is left out costs no rows.
    every = learnable_outcome(table, usable_rows(table, replace(preparation, missing="impute")), numeric)
    if group is None and together and (found_column := subject_column(table, every, task)):
        group = None if table.features == [found_column] else found_column
        table = _without(table, [group] if group else [])
    leaks = find_leaks(table, every, task)
    chosen = {each.name for each in table.columns if each.reason == Reason.CHOSEN}
    kept = [name for name in leaks if name in chosen]
    if set(table.features) <= set(leaks):
        kept = table.features
    table = _without(table, [name for name in leaks if name not in kept])
    outcome, rescued = _with_every_class(table, preparation, every, rescue)
    # An even sample, so that accuracy is not tilted towards the small classes.
    tested = seeded_sample(len(outcome.y), MOST_TESTED_ROWS, seed)
    groups = None if group is None else groups_by(table.frame[group].iloc[outcome.rows])
    found = Safeguards(
        group,
        leaks=tuple(name for name in leaks if name not in kept),
        kept_leaks=tuple(kept),
        rescued_classes=rescued,
        lost_classes=_lost(table, outcome),
    )
    if together:
        groups, found = _with_repeats(table, outcome, tested, groups, found, task)
    return Guarded(table, outcome, groups, tested, found)


def _without(table: Table, names: list[str]) -> Table:
    features = [name for name in names if table.column(name).role == Role.FEATURE]
    return table.with_roles(features, Role.DESCRIBE) if features else table


def _with_every_class(
    table: Table, preparation: PreparationSettings, every: Outcome, rescue: bool
) -> tuple[Outcome, tuple[str, ...]]:
    rows = usable_rows(table, preparation)
    if rescue and not every.numeric:
        left = np.bincount(every.y[np.isin(every.rows, rows, kind="table")], minlength=len(every.classes))
        if len(harmed := np.flatnonzero(left < (1 - _MOST_LOST) * every.counts)):
            rows = usable_rows(table, replace(preparation, missing="impute"))
            return learnable_outcome(table, rows, False), tuple(every.classes[code] for code in harmed)
    return learnable_outcome(table, rows, every.numeric), ()


def _lost(table: Table, outcome: Outcome) -> tuple[str, ...]:
    """The classes whose rows were all excluded or dropped."""
    if outcome.numeric or len(outcome.rows) == len(table.frame):
        return ()
    others = np.setdiff1d(np.arange(len(table.frame)), outcome.rows, assume_unique=True)
    known = {*outcome.classes, *outcome.lone_classes}
    return tuple(name for name in Outcome.of_classes(table, others).classes if name not in known)


def _with_repeats(
    table: Table, outcome: Outcome, tested: Integers, groups: Integers | None, found: Safeguards, task: Task
) -> tuple[Integers | None, Safeguards]:
    features = table.frame[table.features]
    if len(outcome.rows) < len(features):
        features = features.iloc[outcome.rows]
    if (copies := identical_rows(features, outcome, task)) is not None:
        both = copies if groups is None else joined(groups, copies)
        # Coincidences can chain most subjects into one.
        if np.bincount(both).max() <= max(len(both) / 3, 0 if groups is None else np.bincount(groups).max()):
            groups, found = both, replace(found, repeats=_rows_in_groups(copies))
    if found.group is None and (near := _near_copies(table, outcome, tested, task)) is not None:
        both = near if groups is None else joined(groups, near)
        if np.bincount(both).max() <= len(both) / 3:
            groups, found = both, replace(found, near_repeats=_rows_in_groups(near))
    return groups, found


def _near_copies(table: Table, outcome: Outcome, tested: Integers, task: Task) -> Integers | None:
    """Several visits or readings of a subject whom no column names. Only the tested rows are examined."""
    if len(tested) * len(table.features) > _MOST_BUNCHED_CELLS:
        spread = seeded_sample(len(table.features), _MOST_BUNCHED_CELLS // len(tested))
        table = _without(table, np.delete(np.array(table.features, object), spread).tolist())
    prepared = prepare(table, PreparationSettings("zscore"), outcome.rows[tested], task.quiet())
    X, numbers = prepared.X, prepared.X[:, : len(prepared.preparation.numeric)]
    grades = np.count_nonzero(np.diff(np.sort(numbers[:1000], axis=0), axis=0), axis=0)
    many_answers = np.count_nonzero(grades >= _ANSWER_GRADES) >= _FEWEST_ANSWERS
    graded = numbers[:, grades >= (_ANSWER_GRADES if many_answers else _GRADES)]
    if graded.shape[1] < _FEWEST_GRADED:
        return None
    bunches = _bunches(graded, outcome, tested, task)
    # Rows with the same categories, or with the same few measurements, only seem bunched: both views must agree.
    if bunches is not None and graded.shape[1] < min(X.shape[1], _ENOUGH_GRADED):
        bunches = _bunches(X, outcome, tested, task)
    if bunches is None:
        return None
    groups = len(tested) + np.arange(len(outcome.y))
    groups[tested] = bunches
    return pd.factorize(groups)[0]


def _bunches(X: Floats, outcome: Outcome, tested: Integers, task: Task) -> Integers | None:
    patterns, fewest = row_patterns(X), 3 * len(outcome.classes)
    first = np.unique(patterns, return_index=True)[1]
    rows = Neighbourhoods(X[first], task)
    bunches = loose_visits(rows, outcome.y[tested[first]], fewest, task)
    bunches = tight_bunches(rows, fewest) if bunches is None else bunches
    return None if bunches is None else bunches[patterns]


def _rows_in_groups(groups: Integers) -> int:
    return int(np.count_nonzero(np.bincount(groups)[groups] > 1))
