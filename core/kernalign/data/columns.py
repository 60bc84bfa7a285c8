"""A column's type and role, and why it was given them."""

from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Any

import numpy as np
import pandas as pd

from kernalign.arrays import Integers
from kernalign.data.steps import Step
from kernalign.text import mark, tr

_BLOCK = 200_000


class Kind(StrEnum):
    NUMERIC = auto()
    CATEGORICAL = auto()
    ORDERED = auto()


class Role(StrEnum):
    FEATURE = auto()
    LABEL = auto()
    DESCRIBE = auto()
    ROW_NAME = auto()
    LATITUDE = auto()
    LONGITUDE = auto()
    IGNORED = auto()


class Reason(StrEnum):
    NONE = auto()
    CHOSEN = auto()
    DECLARED = auto()
    LABEL_NAME = auto()
    FIRST_COLUMN = auto()
    LAST_COLUMN = auto()
    ONLY_CATEGORIES = auto()
    IDENTIFIER = auto()
    COUNTER = auto()
    CODE = auto()
    DATE = auto()
    COORDINATE = auto()
    FREE_TEXT = auto()
    MANY_CATEGORIES = auto()
    CONSTANT = auto()
    EMPTY = auto()
    MOSTLY_MISSING = auto()
    MIXED = auto()
    EARLIER_RESULT = auto()
    BOOKKEEPING = auto()
    LABEL_COPY = auto()


KIND_TITLES = {
    Kind.NUMERIC: mark("Numeric"),
    Kind.CATEGORICAL: mark("Categorical"),
    Kind.ORDERED: mark("Ordered"),
}
ROLE_TITLES = {
    Role.FEATURE: mark("Feature"),
    Role.LABEL: mark("Label"),
    Role.DESCRIBE: mark("Describe only"),
    Role.ROW_NAME: mark("Row name"),
    Role.LATITUDE: mark("Latitude"),
    Role.LONGITUDE: mark("Longitude"),
    Role.IGNORED: mark("Ignored"),
}
SINGLE_ROLES = (Role.LABEL, Role.ROW_NAME, Role.LATITUDE, Role.LONGITUDE)
_EXPLANATIONS = {
    Reason.CHOSEN: mark("Your choice"),
    Reason.DECLARED: mark("The file says so"),
    Reason.LABEL_NAME: mark("Named like a class"),
    Reason.FIRST_COLUMN: mark("The first column, unlike the others"),
    Reason.LAST_COLUMN: mark("The last column, with few values"),
    Reason.ONLY_CATEGORIES: mark("The only column of categories"),
    Reason.IDENTIFIER: mark("Identifies the rows"),
    Reason.COUNTER: mark("Counts the rows"),
    Reason.CODE: mark("A code, not a measurement"),
    Reason.DATE: mark("A date or a time"),
    Reason.COORDINATE: mark("A map coordinate"),
    Reason.FREE_TEXT: mark("Free text"),
    Reason.MANY_CATEGORIES: mark("Too many categories"),
    Reason.CONSTANT: mark("The same in every row"),
    Reason.EMPTY: mark("Has no values"),
    Reason.MOSTLY_MISSING: mark("Mostly missing"),
    Reason.MIXED: mark("Mixes numbers and text"),
    Reason.EARLIER_RESULT: mark("Looks like an earlier result"),
    Reason.BOOKKEEPING: mark("Added by the program that saved the file"),
    Reason.LABEL_COPY: mark("Repeats the label"),
}


@dataclass(frozen=True)
class Column:
    """Beside the type and the role, how the cells were read, so that new files are read in the same way.

    `levels` are an ordered column's categories from the lowest. `missing_codes` count as missing, and an empty
    cell as `blank` if there is one. `title` and `value_labels` (code, label) come from a statistics package.
    `steps` are what the user did to it, and `original` is the column before them.
    """

    name: str
    kind: Kind
    role: Role = Role.FEATURE
    reason: Reason = Reason.NONE
    levels: tuple[str, ...] = ()
    missing_codes: tuple[str, ...] = ()
    percent: bool | None = False  # None in projects from before it was kept
    blank: str = ""
    title: str = ""
    value_labels: tuple[tuple[str, str], ...] = ()
    steps: tuple[Step, ...] = ()
    original: "Column | None" = None

    @property
    def as_read(self) -> "Column":
        return replace(self.original, role=self.role, reason=self.reason) if self.original else self

    @property
    def is_coded(self) -> bool:
        """Whether its cells mean anything but what they say."""
        return bool(self.levels or self.missing_codes or self.percent or self.blank or self.value_labels)

    def unordered(self, held: list[str]) -> "Column":
        """Without its order, for which alone some of the values that it holds counted as missing."""
        return replace(
            self, levels=(), missing_codes=tuple(each for each in self.missing_codes if each not in held)
        )

    def why(self) -> str:
        return tr(_EXPLANATIONS[self.reason]) if self.reason in _EXPLANATIONS else ""


def cell_text(value: object) -> str:
    """A cell as a name: 2 and 2.0 are the same category, and a missing cell is empty."""
    if isinstance(value, str):
        return value
    if pd.isna(value):
        return ""
    if isinstance(value, float | np.floating):
        return f"{float(value) + 0.0:.15g}"
    return str(value).removesuffix(" 00:00:00")


def arrays_of(frame: pd.DataFrame) -> list[Any]:
    """Each column's array, without the cost of a Series for each of thousands of columns."""
    arrays: dict[int, Any] = {}
    wide = frame.shape[1] > 100
    for dtype in (np.dtype(float), np.dtype(np.int64)) if wide else ():
        alike = np.flatnonzero(frame.dtypes.to_numpy() == dtype)
        arrays.update(zip(alike.tolist(), frame.iloc[:, alike].to_numpy().T, strict=True))
    others = sorted(set(range(frame.shape[1])) - arrays.keys())
    for index, (_, values) in zip(others, (frame.iloc[:, others] if wide else frame).items(), strict=True):
        arrays[index] = values.to_numpy() if values.dtype.kind in "iuf" else values.array
    return [arrays[index] for index in range(frame.shape[1])]


def columns_named(frame: pd.DataFrame, names: list[str]) -> pd.DataFrame:
    """`frame[names]`. Columns that stand side by side, as most features do, need no look-up and no copy."""
    every = np.asarray(frame.columns).tolist()
    start = every.index(names[0]) if names and names[0] in every else 0
    run = slice(start, start + len(names))
    return frame.iloc[:, run] if every[run] == names else frame[names]


def category_codes(values: pd.Series) -> tuple[Integers, list[str]]:
    """Each cell's position among the sorted category names, or -1 where it is missing."""
    cells = np.asarray(values.array) if values.dtype == "str" else values.array
    if len(cells) <= _BLOCK:
        found, distinct = pd.factorize(cells if isinstance(cells, np.ndarray) else values, sort=True)
        return found, [cell_text(value) for value in distinct]
    # In blocks, because hashing a million words in one call would hold up the window.
    parts = [pd.factorize(cells[start : start + _BLOCK]) for start in range(0, len(cells), _BLOCK)]
    merged, distinct = pd.factorize(pd.concat([pd.Series(found) for _, found in parts]), sort=True)
    lookups = np.split(merged, np.cumsum([len(found) for _, found in parts])[:-1])
    codes = [np.append(lookup, -1)[part] for lookup, (part, _) in zip(lookups, parts, strict=True)]
    return np.concatenate(codes), [cell_text(value) for value in distinct]
