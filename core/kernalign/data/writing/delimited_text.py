"""A table as delimited text, many times faster than `DataFrame.to_csv`.

Each column becomes a block of bytes, one padded line for each cell; side by side and without the padding,
the blocks are the text.
"""

import codecs
import re
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from kernalign.arrays import Floats, Mask
from kernalign.data.files.spelling import FORMULA
from kernalign.data.table import Table
from kernalign.data.writing.copied_lines import copied_lines
from kernalign.data.writing.rows import Cells, Rows, TypedNumbers, rows_of, spread
from kernalign.jit import jit
from kernalign.task import Task

Bytes = NDArray[np.uint8]
_NEEDS_QUOTES = re.compile(r'["\r\n;,\t]')
_NUMBER_WIDTH = 25  # The first byte stays free for a separator.
_ZERO, _MINUS, _PLUS, _POWER = map(ord, "0-+e")
_MOST_BLOCK_BYTES = 20_000_000


class _TooWide(Exception):
    """One long text would pad every row of its block to its own length."""


def _text_cell(text: str) -> str:
    if FORMULA.match(text):
        text = f"'{text}"
    return '"' + text.replace('"', '""') + '"' if _NEEDS_QUOTES.search(text) else text


def _padded(cells: list[str], width: int | str = "") -> Bytes:
    encoded = np.array([cell.encode() for cell in cells], f"S{width}")
    return encoded.view(np.uint8).reshape(len(cells), encoded.itemsize)


@jit()
def _write_short_decimals(values: Floats, mark: int, cells: Bytes) -> Mask:
    """Write each value that 15 digits state exactly, as typed data are. Gives the values left to write."""
    left = np.zeros(len(values), np.bool_)
    for row in range(len(values)):
        size, places, scale = abs(values[row]), 1, 10.0
        while places < 12 and size * scale < 1e15 and np.rint(size * scale) / scale != size:
            places, scale = places + 1, scale * 10
        if places == 12 or not size * scale < 1e15:
            left[row] = not np.isnan(size)
            continue
        digits, end = np.uint64(np.rint(size * scale)), _NUMBER_WIDTH - 1
        while digits or places >= 0:
            cells[row, end] = _ZERO + digits % np.uint64(10)
            digits, end, places = digits // np.uint64(10), end - 1, places - 1
            if places == 0:
                cells[row, end], end = mark, end - 1
        if values[row] < 0:
            cells[row, end] = _MINUS
    return left


def _number_cells(numbers: Floats, decimal: str) -> Bytes:
    values, cells = np.array(numbers, np.float64), np.zeros((len(numbers), _NUMBER_WIDTH), np.uint8)
    left = _write_short_decimals(values, ord(decimal), cells)
    if left.any():
        rest = numbers[left].tolist() if numbers.itemsize == 8 else numbers[left]
        cells[left, 1:] = _padded([str(value).replace(".", decimal) for value in rest], _NUMBER_WIDTH - 1)
    return cells


def _not_bare_numbers(typed: Bytes, mark: int) -> Mask:
    """Which cells hold anything but digits, the decimal mark, an exponent, and signs where they belong."""
    letters = typed.ravel()
    digit, start = letters - _ZERO < 10, np.zeros(typed.shape, bool)
    start[:, 0] = True
    power = (letters | 32 == _POWER) & np.roll(digit, 1) & ~start.ravel()
    sign = ((letters == _MINUS) | (letters == _PLUS)) & (start.ravel() | np.roll(power, 1))
    other = np.zeros(len(typed), bool)
    other[np.flatnonzero(~(digit | power | sign | (letters == mark) | (letters == 0))) // typed.shape[1]] = (
        True
    )
    return other


def _typed_cells(column: TypedNumbers, decimal: str) -> Bytes:
    count = len(column.cells)
    cells, left = np.zeros((count, 0), np.uint8), np.ones(count, bool)
    if column.cells.dtype.kind == "S":
        cells = np.array(column.cells).view(np.uint8).reshape(count, column.cells.itemsize)
        own = "," if column.comma else "."
        left = _not_bare_numbers(cells, ord(own))
        if own != decimal:
            cells[cells == ord(own)] = ord(decimal)
    if not left.any():
        return cells
    codes, distinct = pd.factorize(column.cells[left].astype(object), use_na_sentinel=False)
    others = _padded([_text_cell(column.text(cell, decimal)) for cell in distinct])
    cells[left] = 0
    cells = np.pad(cells, ((0, 0), (0, max(0, others.shape[1] - cells.shape[1]))))
    cells[left, : others.shape[1]] = others[codes]
    return cells


def _cells(column: Cells, decimal: str) -> Bytes:
    if isinstance(column, TypedNumbers):
        return _typed_cells(column, decimal)
    codes, values = pd.factorize(column)
    if values.dtype.kind == "M":
        values = values.astype(str)
    shorten = ".0" if column.dtype == object else ""  # A sheet's whole numbers come as floats.
    written = [
        str(value).removesuffix(shorten).replace(".", decimal)
        if isinstance(value, int | float)
        else _text_cell(str(value))
        for value in values.tolist()
    ]
    if len(codes) > 1 and len(codes) * max(map(len, written), default=0) > _MOST_BLOCK_BYTES:
        raise _TooWide
    return _padded([*written, ""])[codes]


def _float_type(column: Cells) -> str:
    return column.dtype.char if isinstance(column, np.ndarray) and column.dtype.kind == "f" else ""


def _blocks(rows: Rows, separator: str, decimal: str) -> Iterator[Bytes]:
    """Every cell has a separator before it. Neighbouring columns of floats are written as one."""
    between = np.full((rows.count, 1), ord(separator), np.uint8)
    for float_type, alike in groupby(rows.columns, _float_type):
        if not float_type:
            yield from (block for column in alike for block in (between, _cells(column, decimal)))
            continue
        numbers = np.array(list(alike)).T
        cells = _number_cells(numbers.ravel(), decimal)
        cells[:, 0] = ord(separator)
        yield cells.reshape(rows.count, numbers.shape[1] * _NUMBER_WIDTH)


def _lines(rows: Rows, separator: str, decimal: str, end: bytes = b"\r\n") -> bytes:
    try:
        blocks = list(_blocks(rows, separator, decimal))
    except _TooWide:
        return b"".join(
            _lines(rows[half], separator, decimal, end)
            for half in (slice(rows.count // 2), slice(rows.count // 2, None))
        )
    text = np.concatenate([*blocks, np.tile(np.frombuffer(end, np.uint8), (rows.count, 1))], axis=1)
    text[:, 0] *= not blocks
    return _without_padding(text.ravel()).tobytes()


@jit()
def _without_padding(text: Bytes) -> Bytes:
    """Moves the bytes that are not 0 to the front, and gives them."""
    end = 0
    for letter in text:
        text[end] = letter
        end += letter != 0
    return text[:end]


def _header(names: list[str], separator: str) -> bytes:
    return (separator.join(map(_text_cell, names)) + "\r\n").encode()


def delimited_text(rows: Rows, separator: str, decimal: str, task: Task) -> Iterator[bytes]:
    """UTF-8 lines. A cell that a spreadsheet would take for a formula gets a leading apostrophe."""
    yield _header(rows.names, separator)
    for _, part in rows.steps(task):
        yield _lines(part, separator, decimal)


def write_csv(frame: pd.DataFrame, table: Table | None, path: Path, decimal: str, task: Task) -> None:
    _write(frame, table, path, ";" if decimal == "," else ",", decimal, task)


def write_tsv(frame: pd.DataFrame, table: Table | None, path: Path, decimal: str, task: Task) -> None:
    _write(frame, table, path, "\t", decimal, task)


def _write(
    frame: pd.DataFrame, table: Table | None, path: Path, separator: str, decimal: str, task: Task
) -> None:
    with path.open("wb") as file:
        file.write(codecs.BOM_UTF8)  # This is how Excel knows that the text is UTF-8.
        copied = copied_lines(frame, table, separator, decimal, task)
        if copied is None or table is None or table.typed is None:
            file.writelines(delimited_text(rows_of(frame, table, task), separator, decimal, task))
            return
        added = rows_of(spread(frame.iloc[:, len(table.columns) :], table.typed.lines), None, task)
        file.write(_header([*table.typed.names, *added.names], separator))
        start = 0
        for lines in copied:
            task.report(start / added.count)
            file.write(_beside(lines, added[start : start + len(lines)], separator, decimal))
            start += len(lines)


def _beside(lines: list[bytes], added: Rows, separator: str, decimal: str) -> bytes:
    # A cell may hold a line break, but UTF-8 never has this byte.
    ends = (
        _lines(added, separator, decimal, end=b"\xff").split(b"\xff")[:-1]
        if added.columns
        else [b""] * len(lines)
    )
    between = separator.encode() if added.columns else b""
    return b"\r\n".join([*map(between.join, zip(lines, ends, strict=True)), b""])
