"""The column to be predicted or explained, as classes or as numbers."""

from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from kernalign.arrays import Integers, sample_rows, seeded_sample
from kernalign.data.columns import Kind, Reason, Role, category_codes
from kernalign.data.table import Table
from kernalign.data.vocabulary import label_rank
from kernalign.errors import InputError
from kernalign.text import tr

MOST_CLASSES = 100
FEW_VALUES, _MOST_NUMERIC_CLASSES = 10, 20
_FEWEST_NUMBERS = 8
_FEW_ROWS = 5


@dataclass(frozen=True, eq=False)
class Outcome:
    """Row `rows[i]` of the table has the class `classes[y[i]]`, or the number `y[i]` if `numeric`.

    `unlabelled` counts the rows that have none. One row cannot be both learned from and tested, so an outcome
    for learning leaves out the `lone_classes`.
    """

    rows: Integers
    y: NDArray[Any]
    classes: tuple[str, ...] = ()
    lone_classes: tuple[str, ...] = ()
    unlabelled: int = 0

    @classmethod
    def of_classes(cls, table: Table, rows: Integers | None = None, column: str | None = None) -> "Outcome":
        """The label, or `column`, over `rows` or all rows. A missing cell is -1, and nothing is refused."""
        rows, cells = _cells(table, rows, column)
        codes, names = category_codes(cells)
        return cls(rows, codes, tuple(names), unlabelled=int((codes < 0).sum()))

    @classmethod
    def of_numbers(cls, table: Table, rows: Integers | None = None, column: str | None = None) -> "Outcome":
        """Likewise for a column of numbers. A missing cell is NaN."""
        rows, cells = _cells(table, rows, column)
        if cells.dtype.kind not in "iufb":
            raise InputError(tr("These columns do not hold numbers: {names}.", names=cells.name))
        values = cells.to_numpy(np.float64, na_value=np.nan)
        return cls(rows, values, unlabelled=int(np.isnan(values).sum()))

    @property
    def numeric(self) -> bool:
        return self.y.dtype.kind == "f"

    @property
    def counts(self) -> Integers:
        """The rows of each class."""
        return np.bincount(self.y + 1, minlength=len(self.classes) + 1)[1:]

    def sample(self, most: int, seed: int = 0, among: Integers | None = None) -> Integers:
        """At most `most` positions, of all or of those `among`, with small classes kept."""
        among = np.arange(len(self.y)) if among is None else among
        return among[
            seeded_sample(len(among), most, seed) if self.numeric else sample_rows(self.y[among], most, seed)
        ]

    def position(self, name: str) -> int:
        if name not in self.classes:
            names = ", ".join(self.classes)
            raise InputError(
                tr("There is no class “{name}”. The classes are {names}.", name=name, names=names)
            )
        return self.classes.index(name)


def named_outcome(table: Table) -> str | None:
    """A column that is named as the answer, but is no label since it has no classes."""
    reasons = Reason.LABEL_NAME, Reason.DECLARED
    described = (each for each in table.columns if each.role == Role.DESCRIBE and each.kind == Kind.NUMERIC)
    return next((each.name for each in described if each.reason in reasons and label_rank(each.name)), None)


def holds_numbers(table: Table) -> bool:
    """Whether the label is more likely a quantity than classes that are written as numbers."""
    if table.label is None or table.frame[table.label].dtype.kind not in "iuf":
        return False
    # Sorting lets other threads run, where `value_counts` would hold them up.
    values, counts = np.unique(table.frame[table.label].dropna().to_numpy(), return_counts=True)
    if len(counts) <= 2:
        return False
    if scattered(counts):
        return True
    uneven = bool((values % 1 != 0).any() or counts.min() < _FEW_ROWS)
    if table.column(table.label).kind != Kind.NUMERIC:
        return uneven and len(counts) > _MOST_NUMERIC_CLASSES
    return len(counts) > (FEW_VALUES if uneven else _MOST_NUMERIC_CLASSES)


def learnable_outcome(table: Table, rows: Integers, numeric: bool) -> Outcome:
    """The label over those of `rows` that a model can learn from, or the reason why there are none."""
    name = table.label
    if name is None:
        raise InputError(tr("A model needs a label. Choose the column that holds what is to be predicted."))
    if numeric:
        return _learnable_numbers(name, Outcome.of_numbers(table, rows))
    cells = table.frame[name].iloc[rows]
    counts = cells.value_counts().to_numpy()
    _require_classes(name, counts[counts > 0])
    every = Outcome.of_classes(table, rows)
    common = every.counts > 1
    kept = (every.y >= 0) & common[every.y]
    return Outcome(
        rows=rows[kept],
        y=(np.cumsum(common) - 1)[every.y[kept]],
        classes=tuple(every.classes[index] for index in np.flatnonzero(common)),
        lone_classes=tuple(every.classes[index] for index in np.flatnonzero(every.counts == 1)),
        unlabelled=every.unlabelled,
    )


def _cells(table: Table, rows: Integers | None, column: str | None) -> tuple[Integers, pd.Series]:
    cells = table.frame[table.label if column is None else column]
    return (np.arange(len(cells)), cells) if rows is None else (rows, cells.iloc[rows])


def _learnable_numbers(name: str, every: Outcome) -> Outcome:
    known = ~np.isnan(every.y)
    rows, y = every.rows[known], every.y[known]
    if np.isinf(y).any():
        raise InputError(
            tr(
                "“{name}” is infinite in row {row}. Correct the cell, exclude the row or ignore the column.",
                name=name,
                row=int(rows[np.isinf(y).argmax()]) + 1,
            )
        )
    if len(y) < _FEWEST_NUMBERS or y.min() == y.max():
        raise InputError(
            tr(
                "To be predicted, “{name}” needs numbers that differ, in at least {count} rows.",
                name=name,
                count=_FEWEST_NUMBERS,
            )
        )
    return Outcome(rows, y, unlabelled=every.unlabelled)


def scattered(counts: Integers) -> bool:
    """Whether values with these counts are too many, or too rare, to be classes."""
    return bool(len(counts) > MOST_CLASSES or (counts == 1).sum() > counts.sum() / 2)


def _require_classes(name: str, counts: Integers) -> None:
    if len(counts) < 2:
        raise InputError(
            tr(
                "The label “{name}” has only one class, or none, in the rows that are used, so there is "
                "nothing to tell apart. Choose a label with at least two classes.",
                name=name,
            )
        )
    if scattered(counts):
        raise InputError(
            tr(
                "The label “{name}” has {count:,} different values in {rows:,} rows. A classifier needs at "
                "most {most} classes, with several rows each. Choose another label.",
                name=name,
                count=len(counts),
                rows=int(counts.sum()),
                most=MOST_CLASSES,
            )
        )
    if (counts > 1).sum() < 2:
        raise InputError(
            tr(
                "Only one class of “{name}” has more than one row. A classifier needs two such classes, so "
                "that it can learn from one row and be tested on another.",
                name=name,
            )
        )
