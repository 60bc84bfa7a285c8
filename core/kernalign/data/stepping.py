"""Steps taken on a frame's columns. Its rows and columns stay in their places."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from kernalign.arrays import Integers, Mask
from kernalign.data.columns import Column, Kind, Role, category_codes, cell_text
from kernalign.data.notes import MOST_NAMED, Note, Topic, first_few
from kernalign.data.steps import (
    COMPARISONS,
    Keep,
    Logarithm,
    Recode,
    Rename,
    Step,
    changes_cells,
    name_after,
    selects_rows,
)
from kernalign.errors import InputError
from kernalign.text import tr


@dataclass(frozen=True, eq=False)
class _Stepped:
    """A column's cells after its steps, the rows that fail each condition, and those with no logarithm."""

    cells: pd.Series
    unmet: dict[Keep, Mask]
    undefined: Mask


def concerns_new_files(column: Column) -> bool:
    """Whether it is learned from, or decides which rows are kept."""
    return column.role in (Role.FEATURE, Role.LABEL) or selects_rows(column.steps)


def numbers_in(cells: pd.Series) -> np.ndarray:
    if cells.dtype.kind not in "iufb" and cells.notna().any():
        raise InputError(tr("These columns do not hold numbers: {names}.", names=cells.name))
    return np.asarray(cells.to_numpy(np.float64, na_value=np.nan))


def take_steps(
    frame: pd.DataFrame, before: Sequence[Column], excluded: Integers, steps: Mapping[int, Sequence[Step]]
) -> tuple[pd.DataFrame, tuple[Column, ...], Mask, list[Note]]:
    """The frame, its columns, the rows left out and notes, after the steps of the columns at these positions.

    Another column that holds one of the new names gives it up.
    """
    columns, changed, undefined = list(before), {}, {}
    left_out = np.zeros(len(frame), bool)
    left_out[excluded] = True
    for at, own in steps.items():
        result = _stepped(frame.iloc[:, at], own)
        for step in own:
            columns[at] = _after(columns[at], step)
        if changes_cells(own):
            changed[at] = result.cells
        if result.undefined.any():
            undefined[at] = result.undefined
        for unmet in result.unmet.values():
            left_out |= unmet
    notes = [
        _no_logarithm(frame.iloc[:, at], columns[at].name, rows, left_out) for at, rows in undefined.items()
    ]
    claimed = {columns[at].name for at in steps}
    for at, column in enumerate(columns):
        while at not in steps and columns[at].name in claimed:
            columns[at] = _after(column, Rename(f"{columns[at].name} ({at + 1})"))
    names = [column.name for column in columns]
    if changed:
        kept = frame.set_axis(range(len(names)), axis=1).drop(columns=list(changed))
        joined = pd.concat([kept, pd.DataFrame(changed, index=frame.index)], axis=1)
        frame = joined.sort_index(axis=1).set_axis(names, axis=1)
    elif names != frame.columns.tolist():
        frame = frame.set_axis(names, axis=1)
    return frame, tuple(columns), left_out, first_few(notes)


def without_broken_conditions(column: Column, as_read: pd.DataFrame, excluded: Integers) -> Column:
    """Once a row that fails a condition is included again, the condition no longer describes the table."""
    if not selects_rows(column.steps):
        return column
    unmet = _stepped(as_read[column.as_read.name], column.steps).unmet
    broken = [step for step, rows in unmet.items() if np.delete(rows, excluded).any()]
    steps = tuple(step for step in column.steps if step not in broken)
    return replace(column, steps=steps, original=column.original if steps else None)


def _meeting(condition: Keep, cells: pd.Series) -> Mask:
    if condition.values:
        codes, texts = category_codes(cells)
        return np.array([*(text in condition.values for text in texts), False])[codes]
    numbers = numbers_in(cells)
    return np.asarray(COMPARISONS[condition.comparison](numbers, condition.bound) & ~np.isnan(numbers))


def _stepped(cells: pd.Series, steps: Iterable[Step]) -> _Stepped:
    unmet: dict[Keep, Mask] = {}
    undefined = np.zeros(len(cells), bool)
    for step in steps:
        if isinstance(step, Keep):
            unmet[step] = unmet.get(step, False) | ~_meeting(step, cells)
        elif isinstance(step, Recode):
            codes, texts = category_codes(cells)
            renamed = pd.array([step.of(text) for text in texts], dtype="str")
            cells = pd.Series(renamed.take(codes, allow_fill=True), name=cells.name)
        elif isinstance(step, Logarithm):
            numbers = numbers_in(cells)
            outside = numbers < 0 if step.plus_one else numbers <= 0
            logarithm = np.log1p if step.plus_one else np.log
            cells = pd.Series(logarithm(np.where(outside, np.nan, numbers)), name=cells.name)
            undefined |= outside
    return _Stepped(cells, unmet, undefined)


def _no_logarithm(cells: pd.Series, new_name: str, undefined: Mask, left_out: Mask) -> Note:
    if len(used := np.flatnonzero(undefined & ~left_out)):
        raise InputError(
            tr(
                "{new} cannot be taken: “{name}” is {value} in row {row}. Rows like it: {count:,}. "
                "Correct them or leave them out.",
                new=new_name,
                name=cells.name,
                value=cell_text(cells.iloc[used[0]]),
                row=int(used[0]) + 1,
                count=len(used),
            )
        )
    first = np.flatnonzero(undefined)[:MOST_NAMED]
    texts = tuple(map(cell_text, cells.iloc[first]))
    return Note(Topic.NO_LOGARITHM, texts, tuple((first + 1).tolist()), int(undefined.sum()), new_name)


def _after(column: Column, step: Step) -> Column:
    name = name_after(column.name, [step])
    new = replace(
        column,
        name=name,
        title=column.title if name == column.name else "",
        steps=(*column.steps, step),
        original=column.original or column,
    )
    if changes_cells([step]):
        new = replace(new, missing_codes=(), percent=False, blank="", value_labels=())
    if not isinstance(step, Recode):
        return new
    levels = tuple(dict.fromkeys(map(step.of, column.levels)))
    if len(levels) < 2:
        return replace(new, kind=Kind.CATEGORICAL, levels=())
    off_scale = (text for text in map(step.of, column.missing_codes) if text not in levels)
    return replace(new, levels=levels, missing_codes=tuple(dict.fromkeys(off_scale)))
