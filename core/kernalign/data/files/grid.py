"""Cells as a file holds them, before anything is decided about their meaning."""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import date
from itertools import islice, zip_longest
from operator import itemgetter
from typing import Any, Protocol

import numpy as np
import pandas as pd

from kernalign.arrays import Integers, Mask
from kernalign.data.columns import cell_text
from kernalign.data.files.spelling import MISSING, all_tidy, tidy
from kernalign.data.files.typed import TypedText
from kernalign.parallel import parallel_map, row_blocks
from kernalign.task import Task
from kernalign.text import tr

Cell = str | float
Row = list[Cell]
HEAD_ROWS = 200
_BLOCK_CELLS = 100_000


@dataclass(frozen=True, eq=False)
class RawColumn:
    """A cell is `numbers[i]` unless that is NaN, else `words[codes[i]]` unless the code is -1, else missing.

    Either side is None where no cell uses it. Words are tidy, and may repeat.
    """

    numbers: np.ndarray | None
    codes: Integers | None = None
    words: list[str] = field(default_factory=list)

    def present(self, rows: Integers | slice) -> Mask:
        sides = [] if self.numbers is None else [~np.isnan(self.numbers[rows])]
        sides += [] if self.codes is None else [self.codes[rows] >= 0]
        return sides[0] | sides[1] if len(sides) == 2 else sides[0]

    def cell(self, row: int) -> Cell:
        if self.codes is not None and self.codes[row] >= 0:
            return self.words[self.codes[row]]
        value = math.nan if self.numbers is None else float(self.numbers[row])
        return "" if math.isnan(value) else value

    def take(self, rows: Integers | slice) -> "RawColumn":
        numbers = None if self.numbers is None else self.numbers[rows]
        if self.codes is None:
            return RawColumn(numbers)
        codes = self.codes[rows]
        used = np.zeros(len(self.words) + 1, bool)
        used[codes] = True
        if used[:-1].all():
            return RawColumn(numbers, codes, self.words)
        renumbered = np.append(np.cumsum(used[:-1]) - 1, -1)
        return RawColumn(
            numbers, renumbered[codes], [self.words[index] for index in np.flatnonzero(used[:-1])]
        )


@dataclass(frozen=True, eq=False)
class Body:
    """The rows under the header. `rows` are their numbers in the file.

    `odd` holds, by row number, the cells of each row that is empty or has too few or too many.
    `decimal` is the mark by which text has already been turned into `numbers`, if any.
    `pieces` are the text that it was parsed from, each with its number of rows.
    """

    columns: list[RawColumn]
    rows: Integers
    odd: dict[int, Row] = field(default_factory=dict)
    decimal: str | None = None
    pieces: tuple[tuple[bytes, int], ...] = ()

    def cells(self, position: int) -> Row:
        return self.odd.get(int(self.rows[position])) or [column.cell(position) for column in self.columns]

    def without(self, positions: Iterable[int]) -> "Body":
        keep = rows_kept(len(self.rows), positions)
        if isinstance(keep, slice) and keep.stop == len(self.rows):
            return self
        return replace(self, columns=[column.take(keep) for column in self.columns], rows=self.rows[keep])


class Source(Protocol):
    """A sheet or a text. Its rows are numbered from 1; `separator` is None for a sheet."""

    head: list[Row]
    separator: str | None
    hidden_rows: Sequence[int]
    percent_columns: Collection[int]

    def all_rows(self) -> Iterable[Sequence[Any]]: ...

    def body(self, first: int, width: int, decimal: str | None, task: Task) -> Body: ...

    def typed(self, body: Body, count: int, positions: list[int]) -> TypedText | dict[int, Any]:
        """The first `count` rows of a whole `body`, in the columns at `positions`, as the file has them."""


class Grid:
    """A source whose rows are at hand as Python objects."""

    def __init__(self, rows: Sequence[Sequence[Any]], separator: str | None = None) -> None:
        self._rows, self.separator = rows, separator
        self.head = head_of(rows)
        self.hidden_rows: Sequence[int] = ()
        self.percent_columns: Collection[int] = ()

    def all_rows(self) -> Iterable[Sequence[Any]]:
        return self._rows

    def body(self, first: int, width: int, decimal: str | None, task: Task) -> Body:
        rows, parts = self._rows[first - 1 :], []
        for block in row_blocks(len(rows), max(200, _BLOCK_CELLS // width)):
            task.report(block.start / len(rows), tr("Reading the rows"))
            parts.append(body_of_rows(rows[block], width, task))
        return joined(parts, first, width)

    def typed(self, body: Body, count: int, positions: list[int]) -> dict[int, Any]:
        start, columns = int(body.rows[0]) - 1, {}
        rows, width = self._rows[start : start + count], len(body.columns)
        if min(map(len, rows)) < width:
            rows = [[*row, *[""] * (width - len(row))] for row in rows]
        for index, position in enumerate(positions):
            column = body.columns[position]
            numbers = None if column.numbers is None else column.numbers[:count]
            gaps = (
                rows if numbers is None else [rows[at] for at in np.flatnonzero(np.isnan(numbers)).tolist()]
            )
            others = list(map(itemgetter(position), gaps))
            columns[index] = _typed_cells(numbers, others, position in self.percent_columns)
        return columns


def _typed_cells(numbers: np.ndarray | None, others: list[Any], percent: bool) -> np.ndarray:
    """A column from its numbers, and from the cells that stand in their gaps."""
    if numbers is None and set(map(type, others)) == {str}:
        return np.array(others, object)
    given = [cell for cell in others if cell != ""]
    if numbers is not None and not given and not percent:
        return numbers
    if (
        given
        and all(isinstance(cell, date) for cell in given)
        and (numbers is None or np.isnan(numbers).all())
    ):
        return np.array([cell or None for cell in others], "datetime64[us]")
    texts = np.array([cell if isinstance(cell, str) else cell_text(cell) for cell in others], object)
    if numbers is None:
        return texts
    cells = np.array([f"{100 * value:.15g}%" for value in numbers.tolist()] if percent else numbers, object)
    cells[np.isnan(numbers)] = texts
    return cells


def head_of(rows: Iterable[Sequence[Any]]) -> list[Row]:
    """The first rows, tidied; fewer of them where they are very long."""
    head: list[Row] = []
    cells = 0
    for row in islice(rows, HEAD_ROWS):
        head.append(list(row) if _is_tidy_text(row) else [plain_cell(cell) for cell in row])
        cells += len(row)
        if cells > _BLOCK_CELLS and len(head) >= 12:
            break
    return head


def _is_tidy_text(row: Sequence[Any]) -> bool:
    try:
        return all_tidy(row)
    except TypeError:  # A sheet's cells may be numbers.
        return False


def plain_cell(cell: Any) -> Cell:
    if type(cell) is float and cell == cell:
        return cell
    if isinstance(cell, str):
        return tidy(cell)
    if isinstance(cell, float | int) and not isinstance(cell, bool) and not 2**53 < abs(cell) < np.inf:
        return float(cell) if cell == cell else ""
    return cell if isinstance(cell, float) else cell_text(cell)


def row_text(row: Sequence[Cell]) -> str:
    return " ".join([cell_text(cell) for cell in row[:12] if cell != ""])


def rows_kept(count: int, dropped: Iterable[int]) -> Integers | slice:
    """A slice where only the last rows go, which spares a copy of the table."""
    positions = sorted(set(dropped))
    if not positions or positions[0] == count - len(positions):
        return slice(0, count - len(positions))
    return np.delete(np.arange(count), positions)


def worded(codes: Integers, words: list[str], numbers: np.ndarray | None = None) -> RawColumn:
    """A column from untidy words, some of which may spell a missing value."""
    words = words if all_tidy(words) else [tidy(word) for word in words]
    if MISSING.isdisjoint(words):
        return RawColumn(numbers, codes, words)
    kept = np.array([*(-1 if word in MISSING else index for index, word in enumerate(words)), -1])
    return RawColumn(numbers, kept[codes], words).take(slice(None))


def column_of_cells(cells: Sequence[Any]) -> RawColumn:
    types = set(map(type, cells))
    if types == {float}:
        return RawColumn(np.array(cells, float))
    numbers = None
    if types != {str}:
        cells = [plain_cell(cell) for cell in cells]
        numbers = np.array([np.nan if isinstance(cell, str) else cell for cell in cells], float)
        cells = [cell if isinstance(cell, str) else "" for cell in cells]
    codes, words = pd.factorize(np.array(cells, object))
    return worded(codes, words.tolist(), numbers)


def body_of_rows(rows: Sequence[Sequence[Any]], width: int, task: Task) -> Body:
    """Rows numbered from 0, cut or padded to `width`."""
    columns = []
    for cells in islice(zip_longest(*rows, [""] * width, fillvalue=""), width):
        task.check()
        columns.append(column_of_cells(cells[:-1]))
    odd = {*sparse_rows(columns, 0).tolist(), *(index for index, row in enumerate(rows) if len(row) != width)}
    return Body(columns, np.arange(len(rows)), {index: list(map(plain_cell, rows[index])) for index in odd})


def sparse_rows(columns: list[RawColumn], most: int) -> Integers:
    """Positions of the rows with at most `most` cells. On a full table it looks at few columns."""
    filled = sum(column.present(slice(None)).view(np.int8) for column in columns[: most + 1])
    rows = np.flatnonzero(filled <= most)
    counts = np.asarray(filled)[rows]
    for column in columns[most + 1 :]:
        if not len(rows):
            break
        counts = counts + column.present(rows)
        rows, counts = rows[counts <= most], counts[counts <= most]
    return rows


def joined(parts: list[Body], first: int, width: int) -> Body:
    """One body from consecutive parts, each numbered from 0, the first of which starts at row `first`."""
    sizes = [len(part.rows) for part in parts]
    starts = np.cumsum([first, *sizes]).tolist()
    odd = {
        start + row: cells
        for start, part in zip(starts, parts, strict=False)
        for row, cells in part.odd.items()
    }

    def column(index: int) -> RawColumn:
        return _stacked([part.columns[index] for part in parts], sizes)

    columns = parts[0].columns if len(parts) == 1 else parallel_map(column, range(width))
    return Body(columns, np.arange(first, starts[-1]), odd, pieces=sum((part.pieces for part in parts), ()))


def _stacked(pieces: list[RawColumn], sizes: list[int]) -> RawColumn:
    if not pieces:
        return RawColumn(np.empty(0))
    numbers, codes, words = None, None, list[str]()
    if any(piece.numbers is not None for piece in pieces):
        sized = zip(pieces, sizes, strict=True)
        numbers = np.concatenate(
            [np.full(size, np.nan) if each.numbers is None else each.numbers for each, size in sized]
        )
    if any(piece.codes is not None for piece in pieces):
        codes, start = np.full(sum(sizes), -1, np.int32), 0
        for piece, size in zip(pieces, sizes, strict=True):
            if piece.codes is not None:
                np.add(
                    piece.codes, np.int32(len(words)), out=codes[start : start + size], where=piece.codes >= 0
                )
                words += piece.words
            start += size
    return RawColumn(numbers, codes, words)
