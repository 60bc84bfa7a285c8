"""The quick way through thousands of columns of plain numbers, where pandas spends its time on each column."""

from collections.abc import Callable, Iterable, Iterator

import numpy as np

from kernalign.data.files.grid import Body, RawColumn, sparse_rows, worded
from kernalign.task import Task

WIDE = 500
_GAPS = ("", "NA", "?")
_OTHER_MARK = str.maketrans(".,", ",.")


def wide_body(
    lines: list[str], width: int, mark: str, texts: Iterable[int], decimal_comma: bool, task: Task
) -> Body | None:
    """None unless every line is a full row, with only numbers and gaps outside the columns `texts`."""
    words: dict[int, dict[str, int]] = {index: {} for index in texts}

    def spelled_for_numpy() -> Iterator[str]:
        for line in lines:
            task.check()
            yield _with_nan(line.translate(_OTHER_MARK) if decimal_comma else line, mark)

    def coder(known: dict[str, int]) -> Callable[[str], int]:
        return lambda word: known.setdefault(
            word.translate(_OTHER_MARK) if decimal_comma else word, len(known)
        )

    try:
        cells = np.loadtxt(
            spelled_for_numpy(),
            delimiter=mark,
            quotechar='"',
            comments=None,
            converters={index: coder(known) for index, known in words.items()},
            ndmin=2,
        )
    except ValueError:
        return None
    if cells.shape != (len(lines), width):
        return None
    columns = list(map(RawColumn, np.ascontiguousarray(cells.T)))
    for index, known in words.items():
        columns[index] = worded(cells[:, index].astype(np.int32), list(known))
    # A gap within a quoted text was respelled too.
    if any(f"{mark}nan{mark}" in word for known in words.values() for word in known):
        return None
    empty = sparse_rows(columns, 0).tolist()
    return Body(columns, np.arange(len(lines)), {row: [""] * width for row in empty})


def _with_nan(line: str, mark: str) -> str:
    line = mark + line + mark
    for gap in _GAPS:
        while gap[:1] in line and (cell := mark + gap + mark) in line:
            line = line.replace(cell, f"{mark}nan{mark}")
    return line[1:-1]
