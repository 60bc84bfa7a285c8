"""Signs and codes that stand in for a number: a lone dash, -9999, or the user's own."""

import re
from collections.abc import Iterable

import numpy as np

from kernalign.arrays import Floats, Mask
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
