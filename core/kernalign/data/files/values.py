"""Decide which columns are numbers, by which decimal mark, and what becomes of their stray cells."""

import re
from dataclasses import dataclass, replace
from itertools import filterfalse, islice
from math import floor
from typing import Any

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers
from kernalign.data.columns import cell_text
from kernalign.data.files.flags import without_flags
from kernalign.data.files.grid import Body, RawColumn
from kernalign.data.files.spelling import (
    Spelled,
    as_number,
    inner_number,
    is_digit_code,
    is_gap,
    looks_grouped,
    spell,
    spelling_variants,
)
from kernalign.data.notes import MOST_NAMED, Ambiguity, Answer, Note, Topic
from kernalign.data.options import ReadOptions
from kernalign.data.vocabulary import names_a_category
from kernalign.task import Task
from kernalign.text import tr

_FEW_STRAYS = 0.1
_MOST_RESPELLED = 200
TELLS_A_VALUE = re.compile(r"[\d<>≤≥]")
_CENSORED = re.compile(r"[<>≤≥]")


@dataclass(frozen=True, eq=False)
class Numbers:
    """A column read as numbers: NaN where a cell is missing or, as at `strays`, is something else."""

    values: Floats
    strays: Integers
    decimal: str | None = None
    percent: bool = False
    flagged: bool = False

    def take(self, keep: Integers | slice) -> "Numbers":
        if not len(self.strays):
            return replace(self, values=self.values[keep])
        stray = np.zeros(len(self.values), bool)
        stray[self.strays] = True
        return replace(self, values=self.values[keep], strays=np.flatnonzero(stray[keep]))


def read_numbers(
    body: Body, names: list[str], separator: str | None, options: ReadOptions, task: Task
) -> tuple[dict[int, Numbers], str | None]:
    """The columns that may be numeric, by index, and the file's decimal mark where it shows one."""
    spelled, flagged, chosen = {}, set(), options.decimal
    for index, column in enumerate(body.columns):
        if column.words and _may_be_numeric(column):
            spelled[index] = _spell_in_blocks(column.words, task)
            if not options.keep_flags and (bare := _unflagged(column.words, spelled[index])):
                spelled[index] = _spell_in_blocks(bare, task)
                flagged.add(index)
    shown = {body.decimal, *(each.decimal for index, each in spelled.items() if _shows_mark(each))} - {None}
    decimal = chosen or (shown.pop() if len(shown) == 1 else None)
    none = np.empty(0, np.int64)
    numbers = {
        i: Numbers(each.numbers, none) for i, each in enumerate(body.columns) if each.numbers is not None
    }
    for index, each in spelled.items():
        column = body.columns[index]
        assert column.codes is not None
        mark = _own_mark(each, column, body.decimal) or decimal
        if mark and not chosen and separator != "comma" and looks_grouped(column.words, each):
            mark = mark if abs(each.under(mark)[each.doubtful[0]]) >= 1000 else None
        if mark is None and each.doubtful and not _point_is_safe(each, column.words, separator):
            raise _decimal_question(names[index], column, each, body.rows)
        by_word = np.append(each.under(mark), np.nan)
        values = by_word[column.codes]
        if column.numbers is not None:
            np.copyto(values, column.numbers, where=column.codes < 0)
        odd = [code for code in np.flatnonzero(np.isnan(by_word[:-1])) if not is_gap(column.words[code])]
        strays = np.flatnonzero(np.isin(column.codes, odd)) if odd else none
        first = list(islice(filterfalse(is_gap, column.words), 50))
        percent = 2 * sum("%" in word for word in first) > len(first)
        numbers[index] = Numbers(values, strays, mark, percent, index in flagged)
    numbers = {i: numbers[i] for i in sorted(numbers) if i in spelled or not body.columns[i].words}
    return numbers, decimal


def _unflagged(words: list[str], spelled: Spelled) -> list[str] | None:
    unread = np.flatnonzero(np.isnan(spelled.point) & np.isnan(spelled.comma)).tolist()
    return None if all(is_gap(words[at]) for at in unread) else without_flags(words)


def _may_be_numeric(column: RawColumn) -> bool:
    assert column.codes is not None
    only_words = column.numbers is None and len(column.words) <= 20
    if only_words and all(word.isalpha() and as_number(word) is None for word in column.words):
        return False
    rows = (
        np.flatnonzero(column.present(slice(None)))
        if len(column.codes) < 50_000
        else np.arange(0, len(column.codes), 97)
    )
    cells = [cell for row in rows[:: 1 + len(rows) // 40] if not is_gap(str(cell := column.cell(row)))]
    if is_digit_code(column.words[:200]):
        return False
    if not cells:
        words = islice(filterfalse(is_gap, column.words), 50)
        withheld = any(word.startswith(":") for word in column.words[:50])
        return column.numbers is not None or withheld or any(as_number(word) is not None for word in words)
    needed = len(cells) / 5
    for cell in cells:
        needed -= as_number(cell.rstrip("*†‡") if isinstance(cell, str) else cell) is not None
        if needed <= 0:
            return True
    return False


def _spell_in_blocks(words: list[str], task: Task) -> Spelled:
    task.check()
    if len(words) <= 50_000:
        return spell(words)
    parts = []
    for block in np.array_split(np.array(words, object), len(words) // 20_000):
        task.check()
        parts.append(spell(block.tolist()))
    return Spelled(
        np.concatenate([each.point for each in parts]), np.concatenate([each.comma for each in parts])
    )


def _shows_mark(spelled: Spelled) -> bool:
    return bool(spelled.decimal) and np.isnan(spelled.under(spelled.decimal)).mean() < 0.5


def _own_mark(spelled: Spelled, column: RawColumn, parsed_by: str | None) -> str | None:
    """Cells that were already parsed outvote the few that are left as text."""
    if parsed_by and column.numbers is not None and (column.numbers > np.floor(column.numbers)).any():
        return parsed_by
    return spelled.decimal


def _point_is_safe(spelled: Spelled, words: list[str], separator: str | None) -> bool:
    """Whether 1.234 can be taken at face value, with nothing else in the file to go by."""
    doubtful = spelled.doubtful
    if any("," in words[index] for index in doubtful):
        return False
    uniform = len(doubtful) == np.count_nonzero(np.nan_to_num(spelled.point))
    return separator in ("comma", "spaces") or (separator in ("tab", "bar") and uniform)


def _decimal_question(name: str, column: RawColumn, spelled: Spelled, rows: Integers) -> Ambiguity:
    code = spelled.doubtful[0]
    text, row = column.words[code], int(rows[np.argmax(column.codes == code)])
    question = tr(
        "“{text}” in column “{name}”, row {row}, can be read in two ways, and the rest of the file does not "
        "say which. What is the decimal mark?",
        text=text,
        name=name,
        row=row,
    )
    answers = []
    for mark, value in (("point", spelled.point[code]), ("comma", spelled.comma[code])):
        if abs(value) >= 1000:
            meaning = tr("{text} is the whole number {value:.0f}", text=text, value=value)
        else:
            meaning = tr(
                "{text} lies between {low} and {high}", text=text, low=floor(value), high=floor(value) + 1
            )
        answers.append(Answer(meaning, {"decimal": mark}))
    return Ambiguity(question, answers)


def settle(
    name: str,
    column: RawColumn,
    numbers: Numbers | None,
    rows: Integers,
    policy: str | None,
    keep_spellings: bool,
) -> tuple[Any, Note | None]:
    """The column's final array, and a note if it had cells that are not numbers."""
    if numbers is None:
        return (as_text(column), None) if keep_spellings else _categories(name, column)
    if not len(numbers.strays):
        return whole_if_possible(numbers.values), None
    assert column.codes is not None
    texts = [column.words[code] for code in column.codes[numbers.strays]]
    known = numbers.values[~np.isnan(numbers.values)]
    variety = len(np.unique(known[:5000]))

    def note(topic: Topic) -> Note:
        return Note(
            topic,
            tuple(texts[:MOST_NAMED]),
            tuple(rows[numbers.strays[:MOST_NAMED]].tolist()),
            len(texts),
            name,
        )

    if names_a_category(name) and not (known % 1).any():
        return as_text(column), None
    few = len(texts) <= max(_FEW_STRAYS * (len(known) + len(texts)), min(2, len(known) / 3))
    recurring = len({text for text in texts if not _CENSORED.match(text)}) <= 3 and variety > 6
    if policy == "text" or not (few or recurring or (policy and variety > 10)):
        return as_text(column), note(Topic.MIXED_COLUMN) if few or variety > 6 else None
    if policy is None and any(map(TELLS_A_VALUE.search, set(texts))):
        raise stray_question(note(Topic.STRAYS_MISSING))
    if policy != "number":
        return numbers.values, note(Topic.STRAYS_MISSING)
    values = numbers.values.copy()
    values[numbers.strays] = [inner_number(text, numbers.decimal or "point") for text in texts]
    return whole_if_possible(values), note(Topic.STRAYS_NUMBER)


def stray_question(note: Note) -> Ambiguity:
    question = tr(
        "“{name}” is a column of numbers, but for {cells}. What should become of such cells?",
        name=note.name,
        cells=note.items(),
    )
    choices = ReadOptions.specs()["stray_cells"].choices or {}
    return Ambiguity(question, [Answer(tr(title), {"stray_cells": key}) for key, title in choices.items()])


def _categories(name: str, column: RawColumn) -> tuple[Any, Note | None]:
    distinct = set(column.words) if len(column.words) <= 20_000 else set()
    if (
        column.codes is None
        or len(distinct) > _MOST_RESPELLED
        or not spelling_variants(dict.fromkeys(distinct, 0))
    ):
        return as_text(column), None
    counts = dict.fromkeys(column.words, 0)
    for word, count in zip(column.words, np.bincount(column.codes + 1)[1:].tolist(), strict=False):
        counts[word] += count
    variants = spelling_variants(counts)
    respelled = replace(column, words=[variants.get(word, word) for word in column.words])
    return as_text(respelled), Note(Topic.RESPELLED, tuple(variants), name=name) if variants else None


def as_text(column: RawColumn) -> Any:
    words, codes = column.words, column.codes
    if column.numbers is not None:
        more_codes, values = pd.factorize(column.numbers)
        codes = np.where(more_codes >= 0, more_codes + len(words), -1 if codes is None else codes)
        words = [*words, *map(cell_text, values.tolist())]
    return pd.array(words, dtype="str").take(codes, allow_fill=True)


def whole_if_possible(values: np.ndarray) -> np.ndarray:
    """The same numbers get the same type, whether they were written 12 or 12.0."""
    if values.dtype.kind != "f" or not len(values) or not float(values[0]).is_integer():
        return values
    for part in (values[:200], values) if len(values) > 200 else (values,):
        if np.count_nonzero(part != np.rint(part)) or np.count_nonzero(np.abs(part) >= 2**53):
            return values
    return values.astype(np.int64)
