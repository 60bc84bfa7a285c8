"""A table as an xlsx workbook, where users' text stays text."""

import re
from datetime import datetime, time
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
import pandas as pd
import xlsxwriter

from kernalign.data.files.spelling import unguarded
from kernalign.data.table import Table
from kernalign.data.writing.rows import Cells, TypedNumbers, rows_of
from kernalign.errors import InputError
from kernalign.task import Task
from kernalign.text import tr

SHEET_ROWS, SHEET_COLUMNS, CELL_LETTERS = 1_048_575, 16_384, 32_767
# A sheet would drop the zeros of 007, and turn the well 1E1 into 10: those stay text.
_NUMBER = re.compile(
    r"(?P<digits>[+-]?(?:0|[1-9]\d{0,14}|(?=\.\d))(?:\.(?P<decimals>\d*))?)"
    r"(?:(?P<power>[eE][+-]\d{1,3}|(?<=\d)e\d\d?)|(?P<percent> ?%))?",
    re.ASCII,
)


class _Shown(NamedTuple):
    value: float
    number_format: str


def write_workbook(frame: pd.DataFrame, table: Table | None, path: Path, decimal: str, task: Task) -> None:
    rows = rows_of(frame, table, task)
    if rows.count > SHEET_ROWS or len(rows.names) > SHEET_COLUMNS:
        raise InputError(
            tr(
                "A workbook holds at most {rows:,} rows and {columns:,} columns. Export this table as CSV.",
                rows=SHEET_ROWS,
                columns=SHEET_COLUMNS,
            )
        )
    options = {"constant_memory": True, "nan_inf_to_errors": True, "remove_timezone": True, "use_zip64": True}
    with path.open("wb") as file, xlsxwriter.Workbook(file, options) as book:
        sheet, shown_as = book.add_worksheet(), cache(lambda form: book.add_format({"num_format": form}))

        def write_text(page: Any, row: int, column: int, text: str, style: Any = None) -> Any:
            if len(text) > CELL_LETTERS:
                raise _too_long(rows.names[column][:80], row + 1)
            return page.write_string(row, column, text, style) if text else 0

        def write_shown(page: Any, row: int, column: int, cell: _Shown, _style: Any = None) -> Any:
            return page.write_number(row, column, cell.value, shown_as(cell.number_format))

        def write_date(page: Any, row: int, column: int, cell: datetime, _style: Any = None) -> Any:
            form = "yyyy-mm-dd" if cell.time() == time() else "yyyy-mm-dd hh:mm:ss"
            return page.write_datetime(row, column, cell, shown_as(form))

        for kind, handler in ((str, write_text), (_Shown, write_shown), (pd.Timestamp, write_date)):
            sheet.add_write_handler(kind, handler)
        sheet.freeze_panes(1, 0)
        sheet.write_row(0, 0, rows.names, book.add_format({"bold": True}))
        for start, part in rows.steps(task):
            columns = [_cells(each, place in rows.known) for place, each in enumerate(part.columns)]
            for number, row in enumerate(zip(*columns, strict=True), start + 1):
                sheet.write_row(number, 0, row)


def _too_long(name: str, row: int) -> InputError:
    return InputError(
        tr(
            "A workbook's cell holds at most {count:,} letters, and “{name}” has more in row {row}. Export this "
            "table as CSV.",
            count=CELL_LETTERS,
            name=name,
            row=row,
        )
    )


def _cells(column: Cells, typed: bool) -> list[Any]:
    if isinstance(column, TypedNumbers):
        cells = column.cells.tolist()
        written = {cell: _number(column.text(cell, ".")) for cell in set(cells)}
        return [written[cell] for cell in cells]
    if isinstance(column, np.ndarray):
        return [None if cell != cell else cell for cell in column.tolist()]
    cells = column.astype(object).where(column.notna(), None).tolist()
    return [unguarded(cell) if isinstance(cell, str) else cell for cell in cells] if typed else cells


def _number(text: str) -> float | _Shown | str:
    """A number that the sheet shows as it was typed, or else the text."""
    parts = _NUMBER.fullmatch(text.strip())
    if parts is None:
        return unguarded(text)
    decimals = parts["decimals"] or ""
    form = "0." + "0" * len(decimals) if decimals else "0"
    if parts["percent"]:
        return _Shown(float(parts["digits"] + "e-2"), form + "%")
    return _Shown(float(text), form) if decimals.endswith("0") and not parts["power"] else float(text)
