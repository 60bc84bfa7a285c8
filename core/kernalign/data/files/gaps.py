"""Signs and codes that stand in for a number: a lone dash, -9999, or the user's own."""

import re
from collections.abc import Iterable

import numpy as np

from kernalign.arrays import Floats, Integers, Mask
from kernalign.data.columns import cell_text
from kernalign.data.files.grid import RawColumn, worded
from kernalign.data.files.spelling import DASHES, as_number
from kernalign.data.notes import Note, Topic

_MISSING_CODES = {-999, -999.9, -9999, -99999, 999, 9999, 99999}
_OFFICIAL_SOURCE = re.compile(r"Fonte\b.*\b(IBGE|DATASUS|MS/|Ministério da Saúde|Sinan)", re.IGNORECASE)


def dashes_mean_zero(notes: Iterable[Note]) -> bool:
    """Brazil's official tables write zero as a dash, and name their source beside the data."""
    return any(_OFFICIAL_SOURCE.match(text) for note in notes for text in note.texts)


def dashes_in(column: RawColumn) -> Mask | None:
    if column.codes is None or DASHES.isdisjoint(column.words):
        return None
    return np.array([*(word in DASHES for word in column.words), False])[column.codes]


def hidden_dashes(piece: bytes, mark: str, width: int) -> tuple[bytes, Integers]:
    """Whole lines with "?" for each lone dash, and the numbers of those cells; none if the lines are irregular.

    A dash would make pandas parse its whole column as text, ten times more slowly.
    """
    letters = np.frombuffer(piece, np.uint8).copy()
    breaks = letters == ord("\n")
    ends = np.flatnonzero((letters == ord(mark)) | breaks)
    if ((letters[:-1] == ord("\r")) > breaks[1:]).any():  # pandas ends a row at a bare CR too.
        return piece, ends[:0]
    if np.count_nonzero(breaks) * width != len(ends) or not breaks[ends[width - 1 :: width]].all():
        return piece, ends[:0]
    quotes = np.flatnonzero(letters == ord('"'))
    if (np.diff(np.searchsorted(ends, quotes))[::2] != 0).any():  # A quoted cell holds a separator.
        return piece, ends[:0]
    before = np.flatnonzero(letters[ends[:-1] + 1] == ord("-"))
    starts = ends[before] + 1
    lone = ends[before + 1] - starts == 1 + (letters[starts + 1] == ord("\r"))
    letters[starts[lone]] = ord("?")
    return letters.tobytes(), before[lone] + 1


def with_dashes(columns: list[RawColumn], cells: Integers, count: int) -> list[RawColumn]:
    """The columns of `count` rows with a dash put back in these cells, numbered row by row."""
    dashed = np.zeros((count, len(columns)), bool)
    dashed.flat[cells] = True
    restored = list(columns)
    for index in np.flatnonzero(dashed.any(axis=0)).tolist():
        column = columns[index]
        codes = np.where(dashed[:, index], len(column.words), -1 if column.codes is None else column.codes)
        restored[index] = RawColumn(column.numbers, codes, [*column.words, "-"])
    return restored


def without_code(column: RawColumn, code: str) -> RawColumn:
    """The column with every cell that holds the user's own code for a missing value emptied."""
    value, numbers = as_number(code, units=False), column.numbers
    if numbers is not None and (numbers == value).any():
        numbers = np.where(numbers == value, np.nan, numbers)
    if column.codes is None:
        return RawColumn(numbers)
    same = [
        word == code or (value is not None and as_number(word, units=False) == value) for word in column.words
    ]
    return worded(
        column.codes, ["" if hit else word for word, hit in zip(column.words, same, strict=True)], numbers
    )


def far_code(name: str, values: Floats, may_empty: bool) -> tuple[Floats, Note | None]:
    """A far value such as -9999 is pointed out. Negative and repeated, it is no measurement, and is emptied."""
    sample = values[:: 1 + len(values) // 20_000]
    if not np.count_nonzero(np.abs(sample) >= 999):
        return values, None
    for code in (np.fmin.reduce(sample), np.fmax.reduce(sample)):
        if code in _MISSING_CODES and not (sample[sample != code] / code > 0.25).any():
            coded, texts = values == code, (cell_text(code),)
            if may_empty and code < 0 and np.count_nonzero(coded) > 1:
                return np.where(coded, np.nan, values), Note(Topic.CODE_MISSING, texts, name=name)
            return values, Note(Topic.SUSPECT_CODE, texts, name=name)
    return values, None
