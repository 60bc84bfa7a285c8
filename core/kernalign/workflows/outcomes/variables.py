"""A table's columns as the tests and Table 1 take them: numbers, ordered levels or categories."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers
from kernalign.data.columns import Column, Kind, Reason, Role, category_codes
from kernalign.data.outcome import holds_numbers
from kernalign.data.table import Table
from kernalign.workflows.profile import MOST_CATEGORIES, numbers_of

_MOST_STEPS = 5  # A scale of so few whole or half steps, such as a stage, is counted by level.
_FIRST_ROWS = 100
_NO_OUTCOMES = (
    *(Reason.IDENTIFIER, Reason.COUNTER, Reason.FREE_TEXT, Reason.EMPTY, Reason.CONSTANT, Reason.COORDINATE),
    *(Reason.BOOKKEEPING, Reason.EARLIER_RESULT, Reason.LABEL_COPY),
)


@dataclass(frozen=True, eq=False)
class Variable:
    """`values` are numbers, or positions among the `levels` if there are any; NaN is missing.

    A variable is `ranked` if its values have an order and are more than two.
    """

    column: Column
    values: Floats
    levels: tuple[str, ...]
    ranked: bool

    @property
    def name(self) -> str:
        return self.column.name

    @property
    def too_many_levels(self) -> bool:
        return not self.ranked and len(self.levels) > MOST_CATEGORIES


def outcome_columns(table: Table) -> list[str]:
    """The label and the columns that only describe, without identifiers and the like."""
    return [
        column.name
        for column in table.columns
        if column.role == Role.LABEL or (column.role == Role.DESCRIBE and column.reason not in _NO_OUTCOMES)
    ]


def with_outcomes(table: Table, names: Iterable[str]) -> Table:
    """The table in which these columns are tested and take no part in the clustering. The label stays the label."""
    chosen = [name for name in names if name != table.label]
    # By way of another role, so that a column which was set aside on a guess counts as chosen.
    return table.with_roles(chosen, Role.IGNORED).with_roles(chosen, Role.DESCRIBE)


def variable_of(table: Table, name: str, rows: Integers) -> Variable:
    column, cells = table.column(name), table.frame[name]
    if column.kind == Kind.ORDERED:
        return Variable(
            column, numbers_of(table.ranked([name])[name], rows) - 1, column.levels, len(column.levels) > 2
        )
    is_date = column.role == Role.DESCRIBE and column.reason == Reason.DATE
    measured = column.kind == Kind.NUMERIC and cells.dtype.kind in "iufb" and not is_date
    if column.role == Role.LABEL:
        measured = holds_numbers(table)
    if measured:
        values = numbers_of(cells, rows)
        distinct = pd.unique(values[:_FIRST_ROWS])
        if len(distinct) <= _MOST_STEPS + 1:
            distinct = pd.unique(values[~np.isnan(values)])
        if len(distinct) > _MOST_STEPS or (len(distinct) > 2 and (2 * distinct % 1).any()):
            return Variable(column, values, (), True)
    codes, levels = category_codes(cells.iloc[rows])
    return Variable(column, np.where(codes < 0, np.nan, codes), tuple(levels), measured and len(levels) > 2)
