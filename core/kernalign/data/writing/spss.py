"""A table as an SPSS file, with its variable labels, value labels and missing codes."""

import re
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
import pyreadstat

from kernalign.data.columns import Column, Kind, cell_text
from kernalign.data.files.spelling import MISSING, as_number, tidy
from kernalign.data.table import Table
from kernalign.data.writing.rows import Cells, TypedNumbers, floats_of, rows_of
from kernalign.errors import InputError
from kernalign.task import Task
from kernalign.text import tr

_RESERVED = {"all", "and", "by", "eq", "ge", "gt", "le", "lt", "ne", "not", "or", "to", "with"}
_NAME_BYTES, _LABEL_BYTES, _TITLE_BYTES, _TEXT_BYTES, _MOST_CODES = 58, 120, 255, 32_767, 3


def write_spss(frame: pd.DataFrame, table: Table | None, path: Path, decimal: str, task: Task) -> None:
    rows = rows_of(frame, table, task, row_for_row=False)  # A heading is no case.
    columns: dict[str, Any] = {}
    titles, labels, missing, measures = {}, {}, {}, {}
    for place, (name, variable) in enumerate(zip(rows.names, _variables(rows.names), strict=True)):
        task.report(place / len(rows.names))
        column = rows.known.get(place, Column(name, Kind.NUMERIC))
        columns[variable], labels[variable], missing[variable] = _coded(rows.columns[place], column)
        if column.title or variable != name:
            titles[variable] = _cut(column.title or name, _TITLE_BYTES)
        if column.kind != Kind.NUMERIC:
            measures[variable] = "ordinal" if column.kind == Kind.ORDERED and labels[variable] else "nominal"
    try:
        pyreadstat.write_sav(
            pd.DataFrame(columns),
            path,
            column_labels=titles,
            variable_value_labels={name: each for name, each in labels.items() if each},
            missing_ranges={name: each for name, each in missing.items() if each},
            variable_measure=measures,
            row_compress=True,
        )
    except (pyreadstat.PyreadstatError, pyreadstat.ReadstatError) as error:
        raise InputError(tr("The SPSS file cannot be written: {cause}", cause=error)) from error


def _cut(text: str, size: int) -> str:
    return text.encode()[:size].decode(errors="ignore")


def _variables(names: list[str]) -> list[str]:
    """Names that SPSS allows: a letter first, no spaces or signs, and different in any letter case."""
    variables: dict[str, str] = {}
    for name in names:
        stem = _cut(re.sub(r"[^\w.]+", "_", name), _NAME_BYTES).strip("_.")
        stem = stem if stem[:1].isalpha() and stem.lower() not in _RESERVED else f"v{stem}"
        variable, attempt = stem, 1
        while variable.casefold() in variables:
            attempt += 1
            variable = f"{stem}_{attempt}"
        variables[variable.casefold()] = variable
    return list(variables.values())


def _coded(cells: Cells, column: Column) -> tuple[Any, dict[float, str], list[float]]:
    """A column's values, the labels of its codes, and the codes that count as missing."""
    labels = {as_number(code, units=False): label for code, label in column.value_labels if not column.blank}
    named = {
        code: _cut(label, _LABEL_BYTES) for code, label in labels.items() if code is not None and label != "-"
    }
    codes = [value for code in column.missing_codes if (value := as_number(code, units=False)) is not None]
    if isinstance(cells, TypedNumbers):
        values, gaps = floats_of(cells), np.flatnonzero(np.isnan(cells.values) & bool(codes))
        typed = np.array([as_number(cells.text(cell, ".")) for cell in cells.cells[gaps].tolist()], float)
        values[gaps] = np.where(np.isin(typed, codes), typed, np.nan)
    elif isinstance(cells, np.ndarray) or cells.dtype.kind in "iufb":
        values = floats_of(cells)
    elif cells.dtype.kind == "M":
        return cells.to_numpy(), {}, []
    else:
        return _coded_words(cells, column, labels, codes)
    used = [code for code in codes if (values == code).any()]
    values[np.isin(values, used[_MOST_CODES:])] = np.nan
    return values, named, used[:_MOST_CODES]


def _coded_words(
    cells: pd.Series, column: Column, labels: dict[Any, str], missing: list[float]
) -> tuple[Any, dict[float, str], list[float]]:
    places, distinct = pd.factorize(cells)
    texts = [cell_text(each) for each in distinct]
    if max((len(text.encode()) for text in texts), default=0) > _TEXT_BYTES:
        raise InputError(
            tr("“{name}” has a text too long for SPSS. Export this table as CSV.", name=column.name)
        )
    if column.levels and (
        None in labels or [each for each in labels.values() if each in column.levels] != list(column.levels)
    ):
        labels, missing = dict(enumerate(column.levels, 1)), []
        off = [text for text in column.missing_codes if text in texts]
        labels |= dict(enumerate(off, 997))
        missing = [997 + place for place in range(len(off))]
    codes = {label.casefold(): code for code, label in reversed(labels.items())}
    codes |= {cell_text(code): code for code in missing}
    values = [np.nan if tidy(text) in MISSING else codes.get(tidy(text).casefold()) for text in texts]
    if not labels or None in labels or None in values or len(missing) > _MOST_CODES:
        return pd.array([*texts, ""], dtype="str")[places], {}, []
    named = {
        float(code): _cut(label.removesuffix(f" ({code:.15g})"), _LABEL_BYTES)
        for code, label in labels.items()
    }
    return np.array([*values, np.nan], float)[places], named, missing
