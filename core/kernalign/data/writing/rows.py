"""What a writer is given: the columns of an export, with the user's own cells as they were typed."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from typing import TypeAlias

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers
from kernalign.data.columns import Column, arrays_of
from kernalign.data.table import Table
from kernalign.task import Task

_CELLS_PER_STEP = 50_000
_NUMBER = {
    False: re.compile(r"(?<![\d.,])(?:\d{1,3}(?:,\d{3})+|\d*)(?:\.\d+)?(?![\d.,])"),
    True: re.compile(r"(?<![\d.,])(?:\d{1,3}(?:\.\d{3})+|\d*)(?:,\d+)?(?![\d.,])"),
}


@dataclass(frozen=True, eq=False)
class TypedNumbers:
    """A column of numbers as typed: UTF-8 bytes, or texts and floats. `values` are what they were read as."""

    cells: np.ndarray
    comma: bool
    values: np.ndarray

    def __getitem__(self, rows: slice) -> "TypedNumbers":
        return TypedNumbers(self.cells[rows], self.comma, self.values[rows])

    def text(self, cell: bytes | str | float, decimal: str) -> str:
        """A cell with this decimal mark, so that one file does not mix the two."""
        if isinstance(cell, float):
            return "" if np.isnan(cell) else repr(cell).removesuffix(".0").replace(".", decimal)
        text = cell.decode() if isinstance(cell, bytes) else cell
        own, grouping = ",." if self.comma else ".,"
        if own == decimal:
            return text
        return _NUMBER[self.comma].sub(
            lambda found: found[0].replace(grouping, "").replace(own, decimal), text
        )


# Plain numbers stay arrays: a Series for each of thousands of columns would cost more than writing them.
Cells: TypeAlias = np.ndarray | pd.Series | TypedNumbers


@dataclass(frozen=True, eq=False)
class Rows:
    """`known` has, by position, what is known of the columns that are the user's own."""

    names: list[str]
    columns: list[Cells]
    count: int
    known: dict[int, Column] = field(default_factory=dict)

    def __getitem__(self, rows: slice) -> "Rows":
        columns = [each.iloc[rows] if isinstance(each, pd.Series) else each[rows] for each in self.columns]
        return replace(self, columns=columns, count=len(range(self.count)[rows]))

    def steps(self, task: Task) -> Iterator[tuple[int, "Rows"]]:
        """In parts, each with the position of its first row, to write with progress."""
        size = max(100, _CELLS_PER_STEP // max(1, len(self.columns)))
        for start in range(0, max(1, self.count), size):
            task.report(start / max(1, self.count))
            yield start, self[start : start + size]


def rows_of(frame: pd.DataFrame, table: Table | None, task: Task, row_for_row: bool = True) -> Rows:
    """`frame` is some rows of `table`, under their positions there, with any further columns.

    If it has all the rows, those that reading left out between them come back in their places, so that the
    results can be pasted beside the source.
    """
    names = [str(name) for name in frame.columns]
    own = {} if table is None else {column.name: at for at, column in enumerate(table.columns)}
    places = {place: own[name] for place, name in enumerate(names) if name in own}
    known = {place: table.columns[at] for place, at in places.items() if table}
    if table is None or table.typed is None:
        return Rows(names, _columns_of(frame), len(frame), known)
    typed, whole = table.typed, row_for_row and frame.index.equals(table.frame.index)
    lines: Integers | slice = slice(None) if whole else typed.lines[frame.index.to_numpy()]
    if whole:
        frame = spread(frame, typed.lines)
    types = table.frame.dtypes.tolist()
    numbers = {at for at in places.values() if types[at].kind in "iuf"}
    found = typed.columns(list(places.values()), numbers, task)
    columns = _columns_of(frame)
    for place, at in places.items():
        names[place] = typed.names[at]
        if at in found and at in numbers and found[at].dtype.kind in "SO":
            columns[place] = TypedNumbers(found[at][lines], at in typed.commas, floats_of(columns[place]))
        elif at in found:
            cells = found[at][lines]
            columns[place] = (
                _whole_if_so(cells) if cells.dtype.kind == "f" else pd.Series(cells, dtype=cells.dtype)
            )
        else:
            columns[place] = _whole_if_so(columns[place])
    return Rows(names, columns, len(frame), known)


def _columns_of(frame: pd.DataFrame) -> list[Cells]:
    plain = [isinstance(dtype, np.dtype) and dtype.kind in "iuf" for dtype in frame.dtypes]
    return [
        values if is_plain else frame.iloc[:, at]
        for at, (values, is_plain) in enumerate(zip(arrays_of(frame), plain, strict=True))
    ]


def floats_of(cells: Cells) -> Floats:
    """A copy of a column of numbers, with NaN in its gaps."""
    if isinstance(cells, pd.Series):
        return np.array(cells.to_numpy(np.float64, na_value=np.nan))
    return np.array(cells.values if isinstance(cells, TypedNumbers) else cells, np.float64)


def spread(frame: pd.DataFrame, lines: Integers) -> pd.DataFrame:
    """With empty rows in the gaps between `lines`, beside which whole numbers and truths stay what they are."""
    if lines[-1] < len(frame):
        return frame
    nullable = {"i": "Int64", "b": "boolean"}
    kinds = {name: nullable[dtype.kind] for name, dtype in frame.dtypes.items() if dtype.kind in nullable}
    return frame.astype(kinds).set_axis(lines).reindex(range(lines[-1] + 1))


def _whole_if_so(cells: Cells) -> Cells:
    if not isinstance(cells, np.ndarray) or cells.dtype.kind != "f":
        return cells
    gaps = np.isnan(cells)
    if not ((np.abs(cells) < 2**53) & (cells == np.rint(cells)) | gaps).all():
        return cells
    return pd.Series(cells).astype("Int64") if gaps.any() else cells.astype(np.int64)
