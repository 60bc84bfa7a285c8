"""Delimited text, parsed by pandas in pieces: in parallel, with progress, and able to stop."""

import io
import re
from collections.abc import Collection, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import count, islice, pairwise
from mmap import mmap
from typing import Any

import numpy as np
import pandas as pd

from kernalign.arrays import Integers
from kernalign.data.columns import arrays_of
from kernalign.data.files.dialect import (
    SEPARATORS,
    encoding_question,
    find_dialect,
    lines_of,
)
from kernalign.data.files.gaps import hidden_dashes, with_dashes
from kernalign.data.files.grid import (
    Body,
    RawColumn,
    Row,
    body_of_rows,
    column_of_cells,
    head_of,
    joined,
    plain_cell,
    sparse_rows,
    worded,
)
from kernalign.data.files.spelling import (
    DASHES,
    MISSING,
    all_tidy,
    as_number,
    is_digit_code,
    is_gap,
    looks_grouped,
    spell,
)
from kernalign.data.files.typed import TypedText, parse_options
from kernalign.data.files.wide import WIDE, wide_body
from kernalign.data.limits import MOST_CELLS, MOST_ROWS, check_shape
from kernalign.data.options import ReadOptions
from kernalign.errors import InputError
from kernalign.parallel import parallel_map
from kernalign.task import Task
from kernalign.text import tr

Bytes = bytes | mmap
PIECE_BYTES = 4_000_000
PIECE_LINES = 500
_LEAST_SHARED_BYTES = 700_000  # Parsing less on a second core gains nothing.
_HEAD_BYTES = 100_000
_CACHED_BYTES = 2**17
_MARKS = {"point": ".", "comma": ",", None: "\x01"}


def line_end(data: Bytes, position: int) -> int:
    return data.find(b"\n", position) + 1 or len(data)


def _count(data: Bytes, letter: str, start: int = 0, stop: int | None = None) -> int:
    view = np.frombuffer(data, np.uint8)[start:stop]
    return sum(
        int(np.count_nonzero(view[at : at + _CACHED_BYTES] == ord(letter)))
        for at in range(0, len(view), _CACHED_BYTES)
    )


class Delimited:
    def __init__(self, data: Bytes, encoding: str, options: ReadOptions) -> None:
        self._encoding = "utf-8" if encoding == "utf-16" else encoding
        if b"\r" in data[:_HEAD_BYTES] and data.find(b"\n", 0) < 0:
            data = data[:].replace(b"\r", b"\n")
        elif b"\r\r\n" in data[:_HEAD_BYTES]:
            data = data[:].replace(b"\r\r\n", b"\n")
        self._data, self._start = data, 3 if data[:3] == b"\xef\xbb\xbf" else 0
        end = 0
        for _ in range(12):
            end = line_end(data, end)
        sample = data[self._start : max(end, line_end(data, _HEAD_BYTES))]
        if sample.count(b"\0") > len(sample) / 4:
            raise encoding_question(encoding)
        if lines := sample.count(b"\n"):
            check_shape(1, max(sample.count(mark.encode()) for mark in ",;\t") // lines)
        text = sample.decode(self._encoding)
        self._dialect = find_dialect(text, options.separator)
        self.separator: str | None = self._dialect.separator
        self._mark = SEPARATORS[self._dialect.separator]
        self._padded = self._mark + " " in text
        self._line_bytes = len(sample) / max(lines, 1)
        self.head = head_of(self.all_rows())
        self.hidden_rows: Sequence[int] = ()
        self.percent_columns: Collection[int] = ()

    def text(self) -> str:
        return self._data[self._start :].decode(self._encoding)

    def all_rows(self) -> Iterator[list[str]]:
        return self._dialect.split(line.decode(self._encoding) for line in self._lines())

    def _lines(self) -> Iterator[bytes]:
        position = self._start
        while position < len(self._data):
            end = line_end(self._data, position + 10_000)
            yield from self._data[position:end].splitlines(keepends=True)
            position = end

    def body(self, first: int, width: int, decimal: str | None, task: Task) -> Body:
        rows = len(self._data) / self._line_bytes
        if 2 * rows > MOST_ROWS or 2 * rows * width > MOST_CELLS:
            check_shape(_count(self._data, "\n") - first + 1, width)
        hints, decimal = self._hints(self.head[first - 1 :], width, decimal)
        start, done = self._start + self._size_of(self._lines(), first - 1), count(1)
        bounds = list(pairwise(self._cuts(start)))

        def parse(bound: tuple[int, int]) -> Body | None:
            task.check()
            # A first row of zeros fixes the width, so that pandas pads shorter rows and refuses longer ones.
            zeros = (self._mark.join("0" * width) + "\n").encode()
            with memoryview(self._data) as view:
                piece = b"".join((zeros, view[slice(*bound)]))
            part = self._wide_piece(*bound, width, hints, task) or self._piece(piece, width, hints, task)
            task.report(min(1, next(done) / len(bounds)), tr("Reading the rows"))
            return part and replace(part, pieces=((piece, len(part.rows)),))

        parts = parallel_map(parse, bounds)
        if None in parts and len(parts) > 1:  # A cut fell inside a quoted cell.
            parts = [parse((start, len(self._data)))]
        if None in parts:
            raise self._open_quote(first, width)
        return replace(joined([part for part in parts if part], first, width), decimal=decimal)

    def typed(self, body: Body, count: int, positions: list[int]) -> TypedText:
        pieces, counts, end = [], [], body.rows[count - 1]
        widths = {len(body.columns), *(len(cells) for row, cells in body.odd.items() if row <= end and cells)}
        for piece, rows in body.pieces:
            if count > 0:
                pieces.append(
                    np.frombuffer(piece if rows <= count else self._first_rows(piece, count), np.uint8)
                )
                counts.append(min(rows, count))
            count -= rows
        dialect = self._dialect.separator, self._dialect.quoted, self._padded, self._encoding
        return TypedText(
            tuple(pieces), tuple(counts), np.array(positions), *dialect, widths == {len(positions)}
        )

    def _first_rows(self, piece: bytes, count: int) -> bytes:
        """What lies under the data is not kept: it would go into projects that are shared."""
        lines = piece.splitlines(keepends=True)
        return piece[
            : self._size_of(lines, count + 1) if b'"' in piece else sum(map(len, lines[: count + 1]))
        ]

    def _size_of(self, lines: Iterable[bytes], rows: int) -> int:
        """The bytes that the first rows take. A quoted cell may span lines, so they are split."""
        sizes = []

        def counted() -> Iterator[str]:
            for line in lines:
                sizes.append(len(line))
                yield line.decode(self._encoding)

        for _ in islice(self._dialect.split(counted()), rows):
            pass
        return sum(sizes)

    def _cuts(self, start: int) -> list[int]:
        """Line ends that split the text into pieces, outside quotes as far as counting can tell."""
        data, cuts = self._data, [start]
        usual = min(PIECE_BYTES, max(_LEAST_SHARED_BYTES, len(data) // 2))
        size = int(min(max(usual, PIECE_LINES * self._line_bytes), 8 * PIECE_BYTES))
        quoted = data.find(b'"', start, start + size) >= 0
        while cuts[-1] < len(data):
            end = plain_end = line_end(data, cuts[-1] + size)
            quotes = _count(data, '"', cuts[-1], end) if quoted else 0
            while quotes % 2 and end < min(len(data), plain_end + _HEAD_BYTES):
                line_start, end = end, line_end(data, end)
                quotes += data[line_start:end].count(b'"')
            cuts.append(plain_end if quotes % 2 else end)
        return cuts

    def _hints(self, sample: list[Row], width: int, decimal: str | None) -> tuple[dict[str, Any], str | None]:
        """Options for pandas, from the first rows.

        Unless the decimal mark is certain, pandas is given none, and numbers with a mark stay text for now.
        """
        rows = [row for row in sample if len(row) >= width]
        dtypes: dict[int, Any] = {}
        gaps: dict[int, set[str]] = {}
        shown, marks = set[str | None](), set[str]()
        for index, cells in enumerate(islice(zip(*rows, strict=False), min(width, WIDE))):
            blanks = set(filter(is_gap, set(cells)))
            texts = [cell for cell in cells if cell not in blanks]
            spelled = spell(texts[:60])
            numbers = np.count_nonzero(~(np.isnan(spelled.point) & np.isnan(spelled.comma)))
            if is_digit_code(texts):
                dtypes[index] = object
            elif numbers < len(spelled.point) / 2:
                dtypes[index] = "category" if len(set(cells)) <= len(cells) / 2 else object
            elif texts:
                shown.add(spelled.decimal)
                if not decimal and self.separator != "comma" and looks_grouped(texts[:60], spelled):
                    shown |= {"point", "comma"}
                marks.update(mark for mark in ".," if mark in "".join(texts))
                gaps[index] = blanks - MISSING - DASHES
        shown = (shown | {decimal}) - {None}
        decimal = shown.pop() if len(shown) == 1 else None
        missing: Any = MISSING
        if any(gaps.values()):
            missing = {index: MISSING | gaps.get(index, set()) for index in range(width)}
        hints = {"dtype": dtypes, "na_values": missing, "decimal": _MARKS[decimal]}
        if decimal and (grouping := marks - {_MARKS[decimal], self._mark}):
            hints["thousands"] = grouping.pop()
        return hints, decimal

    def _wide_piece(
        self, start: int, stop: int, width: int, hints: dict[str, Any], task: Task
    ) -> Body | None:
        if width < WIDE or self.separator == "spaces" or not self._dialect.quoted or "thousands" in hints:
            return None
        piece = self._data[start:stop]
        marks = {".", ","} - {self._mark}
        if hints["decimal"] == _MARKS[None] and any(mark.encode() in piece for mark in marks):
            return None
        piece = piece.rstrip(b"\r\n") if stop == len(self._data) else piece
        lines = [line.decode(self._encoding) for line in piece.splitlines()]
        last = enumerate(self.head[-1][WIDE:width][-20:], max(WIDE, width - 20))  # A class may end the row.
        texts = {*hints["dtype"], *(at for at, cell in last if cell != "" and as_number(cell, False) is None)}
        comma = hints["decimal"] == ","
        if not lines or not all(lines) or (comma and self._mark == ","):
            return None
        return wide_body(lines, width, self._mark, texts, comma, task)

    def _piece(self, piece: bytes, width: int, hints: dict[str, Any], task: Task) -> Body | None:
        """The rows after the first, or None if a quote is left open there."""
        if "thousands" in hints and not _groups_are_regular(piece, hints["thousands"]):
            hints = {**hints, "thousands": None}
        dashed = self.separator != "spaces" and any("-" in row for row in self.head)
        plain, dashes = hidden_dashes(piece, self._mark, width) if dashed else (piece, np.arange(0))
        try:
            options = parse_options(self._dialect, self._padded, self._encoding)
            frame = pd.read_csv(io.BytesIO(plain), keep_default_na=False, **options, **hints)
        except pd.errors.ParserError as error:
            if "EOF inside string" in str(error):
                return None
            rows = self._split(piece)[1:]
            return None if self._swallowing(rows, width) is not None else body_of_rows(rows, width, task)
        columns = [_raw_column(values) for values in arrays_of(frame)]
        if len(dashes):
            columns = with_dashes(columns, dashes - width, len(frame) - 1)
        body = Body(columns, np.arange(len(frame) - 1))
        line_ends = len(frame) - (not piece.endswith(b"\n"))
        multiline = (b'"' in piece or b"\r" in piece) and _count(piece, "\n") != line_ends
        if multiline and self._swallowing(self._split(piece), width) is not None:
            return None
        return replace(body, odd=self._odd_rows(piece, body, multiline))

    def _split(self, piece: bytes) -> list[list[str]]:
        return list(self._dialect.split(lines_of(piece.decode(self._encoding))))

    def _odd_rows(self, piece: bytes, body: Body, multiline: bool) -> dict[int, Row]:
        """pandas pads short rows without a word, so rows that end in a gap are split again."""
        width = len(body.columns)
        suspects: Integers = np.flatnonzero(~body.columns[-1].present(slice(None)))
        if not len(suspects):
            return {}
        empty = sparse_rows(body.columns, 0)
        countable = self.separator != "spaces" and b'"' not in piece
        if countable and _count(piece, self._mark) == (len(body.rows) + 1) * (width - 1):
            suspects = empty
        if not len(suspects):
            return {}
        rows: Iterable[list[str]]
        if multiline:
            every = self._split(piece)
            rows = (every[index + 1] for index in suspects)
        else:
            ends = np.append(np.flatnonzero(np.frombuffer(piece, np.uint8) == ord("\n")) + 1, len(piece))
            bounds = zip(ends[suspects].tolist(), ends[suspects + 1].tolist(), strict=True)
            rows = self._dialect.split(piece[start:stop].decode(self._encoding) for start, stop in bounds)
        blank = set(empty.tolist())
        found = zip(suspects.tolist(), rows, strict=True)
        return {
            index: list(map(plain_cell, row)) for index, row in found if len(row) != width or index in blank
        }

    def _swallowing(self, rows: Iterable[list[str]], width: int) -> int | None:
        """The first row with a cell that has swallowed whole rows, after a stray quotation mark."""
        for index, row in enumerate(rows):
            for cell in row:
                if "\n" in cell and self.separator != "spaces" and not self._is_prose(cell):
                    lines = cell.split("\n")
                    inner = all(line.count(self._mark) == width - 1 for line in lines[1:-1] if line.strip())
                    if inner and cell.count(self._mark) >= max(2, (len(lines) - 1) * (width - 1)):
                        return index
        return None

    def _is_prose(self, cell: str) -> bool:
        """In sentences a space follows each comma, and words come between the commas."""
        marks = len(re.findall(rf"(?<!\d){re.escape(self._mark)}|{re.escape(self._mark)}(?!\d)", cell))
        return 0 < marks == cell.count(self._mark + " ") and cell.count(" ") > 2 * cell.count(self._mark)

    def _open_quote(self, first: int, width: int) -> InputError:
        index = self._swallowing(islice(self.all_rows(), first - 1, None), width)
        row = sum(1 for _ in self.all_rows()) if index is None else first + index
        return InputError(
            tr(
                "A quotation mark in row {row} is not closed, so the rows after it cannot be told apart.",
                row=row,
            )
        )


def _raw_column(values: Any) -> RawColumn:
    """A parsed column without its first row."""
    if values.dtype.kind in "if":
        return RawColumn(values[1:])
    if isinstance(values, pd.Categorical) and values.categories.dtype == "str":
        return worded(values.codes, values.categories.tolist()).take(slice(1, None))
    cells = np.asarray(values, object)[1:]
    if not isinstance(values[0], str):  # Numbers as categories, or too long for 64 bits.
        return column_of_cells(cells.tolist())
    words = cells.tolist()
    with suppress(TypeError):  # Raised by the NaN of a missing cell.
        if all_tidy(words):
            return RawColumn(None, np.arange(len(words), dtype=np.int32), words)
    present = pd.notna(cells)
    return worded(np.where(present, np.cumsum(present) - 1, -1), cells[present].tolist())


def _groups_are_regular(piece: bytes, mark: str) -> bool:
    """pandas skips a thousands mark wherever it stands, and would read 1.5 as 15."""
    for start in range(0, len(piece), _CACHED_BYTES):
        # Each block overlaps the next by the 2 letters before a mark and the 4 after it.
        letters = np.frombuffer(piece[start : start + _CACHED_BYTES + 6].ljust(_CACHED_BYTES + 6), np.uint8)
        digit = letters - ord("0") < 10
        led = digit[1:-5] & (digit[:-6] | (letters[1:-5] != ord("0")))
        regular = led & digit[4:-2] & (digit[5:-1] > digit[6:])
        if (((letters[2:-4] == ord(mark)) & digit[3:-3]) > regular).any():
            return False
    return True
