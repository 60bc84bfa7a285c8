"""Open a file as a table."""

from dataclasses import replace
from pathlib import Path

import pandas as pd

from kernalign.data.columns import Column, Kind, Role
from kernalign.data.options import ReadOptions
from kernalign.data.table import Table
from kernalign.errors import InputError
from kernalign.task import Task


def read_table(path: str | Path, options: ReadOptions | None = None, task: Task | None = None) -> Table:
    try:
        frame = pd.read_csv(path)
    except (OSError, ValueError) as error:
        raise InputError(str(error)) from error
    return replace(table_from_frame(frame, Path(path).name), source=str(path))


def table_from_frame(frame: pd.DataFrame, name: str) -> Table:
    frame = frame.rename(columns=str).reset_index(drop=True)
    columns = (
        Column(each, Kind.CATEGORICAL, Role.LABEL)
        if each == "class"
        else Column(each, Kind.NUMERIC if dtype.kind in "iuf" else Kind.CATEGORICAL)
        for each, dtype in frame.dtypes.items()
    )
    return Table(name, frame, tuple(columns))
