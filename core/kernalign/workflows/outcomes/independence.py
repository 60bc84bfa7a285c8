"""Which rows are one case several times over. Counting each of them would make every p-value too small."""

from dataclasses import dataclass, replace

import numpy as np

from kernalign.arrays import Floats, Integers, Mask, one_row_each
from kernalign.data.columns import Role, columns_named
from kernalign.data.outcome import Outcome
from kernalign.data.table import Table
from kernalign.structure.rows import independent_rows
from kernalign.supervised.repeats import Neighbourhoods, identical_rows, joined, row_patterns, tight_bunches
from kernalign.supervised.subjects import groups_by, subject_column
from kernalign.supervised.visits import loose_visits
from kernalign.task import Task
from kernalign.workflows.analysis import Analysis

# Repeats that inflate a variance by less than this move a 5% test by under 0.6%, and all rows are kept.
_HARMLESS = 1.05
_PROBED_ROWS, _PLAUSIBLE = 2000, 0.95
_MOST_VISITS = 12
_FIRST_COLUMNS, _FIRST_ROWS = 20, 10
_MOST_CELLS_COMPARED = 2e9


@dataclass(frozen=True, eq=False)
class Cases:
    """Rows with the same number are one case. `subject` names the column that says so, if one does."""

    numbers: Integers
    subject: str | None = None

    @property
    def count(self) -> int:
        return int(self.numbers.max()) + 1

    def one_row_each(self, usable: Mask) -> Integers:
        """Positions of one usable row of each case."""
        rows = np.flatnonzero(usable)
        return rows if self.count == len(self.numbers) else rows[one_row_each(self.numbers[rows])]


def cases_of(analysis: Analysis, labels: Integers, task: Task) -> Cases:
    """Rows of one subject, copies of a row, and replicates or visits that are much alike."""
    table, rows, X = analysis.table, analysis.prepared.rows, analysis.prepared.X
    copies = identical_rows(
        columns_named(table.frame, table.features).iloc[rows], Outcome(rows, labels), task
    )
    numbers = np.arange(len(rows)) if copies is None else copies
    if _inflation(numbers) <= _HARMLESS or _may_be_coincidence(X, numbers):
        numbers = np.arange(len(rows))
    subject = _subject(table, rows, labels, task)
    subjects = None if subject is None else groups_by(table.frame[subject].iloc[rows])
    if subjects is not None and _inflation(subjects) > _HARMLESS:
        return Cases(joined(numbers, subjects), subject)
    visits = _visits(X, labels, task)
    return Cases(numbers if visits is None or _inflation(visits) <= _HARMLESS else joined(numbers, visits))


def _visits(X: Floats, labels: Integers, task: Task) -> Integers | None:
    """Tight bunches come first: the search for loose ones would sooner join two subjects than part one."""
    if len(X) * X.size > _MOST_CELLS_COMPARED:
        return None
    _, first, patterns = np.unique(row_patterns(X), return_index=True, return_inverse=True)
    rows = Neighbourhoods(X[first], task)
    bunches = tight_bunches(rows, 0)
    bunches = loose_visits(rows, labels[first], 0, task) if bunches is None else bunches
    return None if bunches is None else bunches[patterns]


def _may_be_coincidence(X: Floats, numbers: Integers) -> bool:
    """Different people who give the same few answers have near misses around them, which copies have not."""
    random = np.random.default_rng(0)
    probed = X[random.random(numbers.max() + 1)[numbers] < _PROBED_ROWS / len(X)]
    return (
        len(independent_rows(probed, len(probed), random)) >= _PLAUSIBLE * len(probed)
        if len(probed)
        else True
    )


def _inflation(numbers: Integers) -> float:
    return float((np.bincount(numbers) ** 2).sum() / len(numbers))


def _without_later_measurements(table: Table) -> Table:
    """A feature with fractions names no subject, and the first few are enough to weigh a code against."""
    top = table.frame.iloc[:_FIRST_ROWS]
    floats = np.flatnonzero(top.dtypes.to_numpy() == np.dtype(float))
    cells = top.iloc[:, floats].to_numpy()
    fractional = floats[(cells > np.floor(cells)).any(axis=0)].tolist()
    later = [at for at in fractional if table.columns[at].role == Role.FEATURE][_FIRST_COLUMNS:]
    kept = np.delete(np.arange(len(table.columns)), later).tolist()
    return replace(table, frame=table.frame.iloc[:, kept], columns=tuple(table.columns[at] for at in kept))


def _subject(table: Table, rows: Integers, labels: Integers, task: Task) -> str | None:
    """A column named like a subject, or else any code whose small sets of rows each keep to one cluster."""
    table = _without_later_measurements(table)
    if named := subject_column(table, Outcome(rows, np.zeros_like(labels)), task):
        return named
    coded = subject_column(table, Outcome(rows, labels - labels.min()), task)
    if coded is None or coded in table.features:
        return None
    return coded if _inflation(groups_by(table.frame[coded].iloc[rows])) <= _MOST_VISITS else None
