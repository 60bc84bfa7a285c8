"""A table with its columns' types and roles. Every change gives a new table."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

import numpy as np
import pandas as pd

from kernalign.arrays import Integers
from kernalign.data.columns import (
    ROLE_TITLES,
    SINGLE_ROLES,
    Column,
    Kind,
    Reason,
    Role,
    category_codes,
    cell_text,
    columns_named,
)
from kernalign.data.files.typed import Typed
from kernalign.data.notes import Note, Topic
from kernalign.data.options import ReadOptions
from kernalign.data.ordered import in_order, with_ranks
from kernalign.data.scales import likely_order
from kernalign.data.stepping import take_steps, without_broken_conditions
from kernalign.data.steps import Step
from kernalign.data.vocabulary import label_rank
from kernalign.errors import InputError
from kernalign.text import listing, tr

MOST_ORDERED = 100
_ORDERED_AS = "ordered:"
_GUESSED_LABEL = (Reason.LABEL_NAME, Reason.FIRST_COLUMN, Reason.LAST_COLUMN, Reason.ONLY_CATEGORIES)
# Guesses after which the column could still serve as a feature.
_SET_ASIDE = (
    Reason.CODE,
    Reason.BOOKKEEPING,
    Reason.MOSTLY_MISSING,
    Reason.EARLIER_RESULT,
    Reason.LABEL_COPY,
)


@dataclass(frozen=True, eq=False)
class Table:
    """`frame` has a RangeIndex; `excluded` holds sorted row positions; `notes` say what reading left out."""

    name: str
    frame: pd.DataFrame
    columns: tuple[Column, ...]
    source: str | None = None
    options: ReadOptions = field(default_factory=ReadOptions)
    excluded: Integers = field(default_factory=lambda: np.empty(0, np.int64))
    notes: tuple[Note, ...] = ()
    set_aside: Integers = field(default_factory=lambda: np.empty(0, np.int64))  # among the excluded
    typed: Typed | None = None
    as_read: pd.DataFrame | None = None  # the frame before the columns' steps, if they changed it

    @property
    def frame_as_read(self) -> pd.DataFrame:
        """The same object in all tables that one reading led to."""
        return self.frame if self.as_read is None else self.as_read

    def unedited(self) -> "Table":
        """With the names and cells that were read, and the present roles and excluded rows."""
        columns = tuple(column.as_read for column in self.columns)
        return replace(self, frame=self.frame_as_read, columns=columns, as_read=None)

    @property
    def features(self) -> list[str]:
        return self.named(Role.FEATURE)

    @property
    def label(self) -> str | None:
        return next(iter(self.named(Role.LABEL)), None)

    def same_as(self, other: "Table | None") -> bool:
        """Whether both have the same cells, types, roles and excluded rows, however they came by them."""
        return self is other or (
            other is not None
            and self.frame is other.frame
            and np.array_equal(self.excluded, other.excluded)
            and all(
                (a.kind, a.role, a.levels) == (b.kind, b.role, b.levels)
                for a, b in zip(self.columns, other.columns, strict=True)
            )
        )

    def named(self, role: Role) -> list[str]:
        return list(self._names_by_role.get(role, ()))

    @cached_property
    def _names_by_role(self) -> dict[Role, list[str]]:
        names: dict[Role, list[str]] = {}
        for column in self.columns:
            names.setdefault(column.role, []).append(column.name)
        return names

    def column(self, name: str) -> Column:
        self._known([name])
        return self.columns[self.frame.columns.get_loc(name)]

    def set_aside_notes(self) -> list[Note]:
        """One for each reason for which columns were taken not to be features."""
        aside = [each for each in self.columns if each.role == Role.DESCRIBE and each.reason in _SET_ASIDE]
        return [
            Note(
                Topic.NOT_FEATURES,
                tuple(each.name for each in aside if each.reason == reason),
                name=why[0].lower() + why[1:],
            )
            for reason, why in {each.reason: each.why() for each in aside}.items()
        ]

    def ranked(self, names: Iterable[str]) -> pd.DataFrame:
        """These columns, with ranks from 1 in place of the words of the ordered ones."""
        return with_ranks(columns_named(self.frame, list(names)), self.columns)

    def categories(self, name: str) -> list[str]:
        """The different values of a column that is to be put in order, merged or chosen from."""
        self._known([name])
        if (count := self.frame[name].nunique()) > MOST_ORDERED:
            raise InputError(
                tr(
                    "“{name}” has {count:,} different values: too many to list.",
                    name=name,
                    count=count,
                )
            )
        return category_codes(self.frame[name])[1]

    def row_names(self, rows: Iterable[int]) -> list[str]:
        """The rows' names, or their numbers from 1 where they have none."""
        positions = np.fromiter(rows, np.int64)
        naming = self.named(Role.ROW_NAME)
        names = self.frame[naming[0]].iloc[positions].tolist() if naming else [None] * len(positions)
        return [cell_text(name) or str(row + 1) for name, row in zip(names, positions, strict=True)]

    def with_label(self, name: str | None) -> "Table":
        """A former label only describes from then on, unless another replaces one that was a mere guess."""
        if name is None:
            return self.with_roles(self.named(Role.LABEL), Role.DESCRIBE)

        def freed(column: Column) -> Column:
            guessed = column.role == Role.LABEL and column.reason in _GUESSED_LABEL and column.name != name
            if guessed and label_rank(column.as_read.name) < 2:
                return replace(column, role=Role.FEATURE, reason=Reason.NONE)
            return column

        return replace(self, columns=tuple(map(freed, self.columns))).with_roles([name], Role.LABEL)

    def with_roles(self, names: Iterable[str], role: Role) -> "Table":
        if not (chosen := self._known(names)):
            return self
        if role in SINGLE_ROLES and len(chosen) > 1:
            raise InputError(tr("Only one column can have the role “{role}”.", role=tr(ROLE_TITLES[role])))
        if role in (Role.LATITUDE, Role.LONGITUDE):
            self._require_numbers(chosen)

        def changed(column: Column) -> Column:
            if column.name in chosen:
                return column if column.role == role else replace(column, role=role, reason=Reason.CHOSEN)
            if column.role == role and role in SINGLE_ROLES:
                return replace(column, role=Role.DESCRIBE, reason=Reason.CHOSEN)
            return column

        return replace(self, columns=tuple(map(changed, self.columns)))

    def with_kinds(self, names: Iterable[str], kind: Kind) -> "Table":
        chosen = self._known(names)
        if kind == Kind.NUMERIC:
            self._require_numbers(chosen)

        def changed(column: Column) -> Column:
            if column.name not in chosen or column.kind == kind:
                return column
            held = self.categories(column.name) if Kind.ORDERED in (kind, column.kind) else []
            if kind == Kind.ORDERED:
                return in_order(column, held, likely_order(held))
            return replace(column.unordered(held), kind=kind)

        return replace(self, columns=tuple(map(changed, self.columns)))

    def proposed_order(self, names: Sequence[str]) -> tuple[list[str], list[str]]:
        """For columns that are to share an order: their levels from the lowest, and their other values."""
        held = list(dict.fromkeys(text for name in names for text in self.categories(name)))
        orders = [self.column(name).levels for name in names]
        levels = orders[0] if orders[0] and len(set(orders)) == 1 else likely_order(held)
        column = Column("", Kind.ORDERED)
        return list(levels), list(in_order(column, held, levels).missing_codes)

    def with_order(self, name: str, levels: Sequence[str]) -> "Table":
        """The column as ordered, from its lowest level. Its values that are not listed count as missing."""
        ordered = in_order(self.column(name), self.categories(name), tuple(map(cell_text, levels)))
        return replace(self, columns=tuple(ordered if each.name == name else each for each in self.columns))

    def with_steps(self, steps: Mapping[int, Sequence[Step]]) -> "Table":
        """After these steps on the columns at these positions."""
        if not steps:
            return self
        frame, columns, left_out, notes = take_steps(self.frame, self.columns, self.whole().excluded, steps)
        set_aside = self.set_aside[~left_out[self.set_aside]]
        left_out[set_aside] = True
        as_read = self.as_read if frame is self.frame else self.frame_as_read
        table = replace(self, frame=frame, columns=columns, as_read=as_read, notes=(*self.notes, *notes))
        return replace(table, excluded=np.flatnonzero(left_out), set_aside=set_aside)

    def with_choices_of(self, earlier: "Table") -> "Table":
        """The same file read another way, with the steps, roles, types and exclusions that the user had chosen."""
        if self.options.transpose != earlier.options.transpose:
            return self
        steps = {each.as_read.name: each.steps for each in earlier.columns if each.steps}
        places = {at: steps[each.name] for at, each in enumerate(self.columns) if each.name in steps}
        table = again = self._without_rows_of(earlier).with_steps(places)
        types = earlier.frame.dtypes
        for old in (each for each in earlier.columns if each.name in again.frame.columns):
            new = again.column(old.name)
            with suppress(InputError):  # What the user chose may not suit the new cells.
                if old.reason == Reason.CHOSEN and old.role == Role.LABEL:
                    table = table.with_label(old.name)
                elif old.reason == Reason.CHOSEN:
                    table = table.with_roles([old.name], old.role)
                alike = (types[old.name] == "str") == (again.frame[old.name].dtype == "str")
                if alike and old.levels and old.levels != new.levels:
                    table = table.with_order(old.name, old.levels)
                elif alike and old.kind != new.kind:
                    table = table.with_kinds([old.name], old.kind)
        return table

    def _without_rows_of(self, earlier: "Table") -> "Table":
        if self.typed is None or earlier.typed is None:
            return self
        moved = self.options.first_row != earlier.options.first_row
        lines = earlier.typed.lines[earlier.excluded] + moved * (self.typed.count - earlier.typed.count)
        return self.with_excluded(np.flatnonzero(np.isin(self.typed.lines, lines)))

    def with_excluded(self, rows: Iterable[int]) -> "Table":
        """The table with exactly these row positions left out of every analysis."""
        left_out = np.zeros(len(self.frame), bool)
        left_out[rows if isinstance(rows, np.ndarray) and len(rows) else list(rows)] = True
        excluded, columns = np.flatnonzero(left_out), self.columns
        if not left_out[self.excluded].all():
            columns = tuple(without_broken_conditions(each, self.frame_as_read, excluded) for each in columns)
        return replace(
            self, columns=columns, excluded=excluded, set_aside=self.set_aside[left_out[self.set_aside]]
        )

    def restricted_to(self, rows: Integers) -> "Table":
        """A part to analyse alone. The other rows are set aside, so that every row keeps its number."""
        own = np.zeros(len(self.frame), bool)
        own[self.whole().excluded] = True
        outside = ~own
        outside[rows] = False
        return replace(self, excluded=np.flatnonzero(own | outside), set_aside=np.flatnonzero(outside))

    def whole(self) -> "Table":
        """The table with the rows that were set aside, but without those that the user excluded."""
        return self.with_excluded(self.excluded[np.isin(self.excluded, self.set_aside, invert=True)])

    def subset(self, rows: Iterable[int], name: str) -> "Table":
        positions = rows if isinstance(rows, np.ndarray) else np.fromiter(rows, np.int64)
        frame = self.frame.iloc[positions].reset_index(drop=True)
        columns = tuple(replace(each, steps=(), original=None) for each in self.columns)
        return Table(name, frame, columns, excluded=np.flatnonzero(np.isin(positions, self.excluded)))

    def _known(self, names: Iterable[str]) -> set[str]:
        chosen = set(names)
        if unknown := sorted(name for name in chosen if name not in self.frame.columns):
            raise InputError(
                tr(
                    "There is no column “{name}”. The columns are {names}.",
                    name=unknown[0],
                    names=listing(self.frame.columns, 30),
                )
            )
        return chosen

    def _require_numbers(self, names: set[str]) -> None:
        if text := [
            name for name, dtype in self.frame.dtypes.items() if name in names and dtype.kind not in "iufb"
        ]:
            raise InputError(tr("These columns do not hold numbers: {names}.", names=listing(text)))


def row_ranges(rows: Integers) -> str:
    """Sorted positions as users count rows: "1-5,9"."""
    runs = np.split(rows + 1, np.flatnonzero(np.diff(rows) > 1) + 1) if len(rows) else []
    return ",".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def parse_row_ranges(text: str, row_count: int) -> Integers:
    chosen = np.zeros(row_count, bool)
    for part in text.split(","):
        ends = [end.strip() for end in part.split("-")]
        if (
            len(ends) > 2
            or not all(end.isdecimal() for end in ends)
            or not 1 <= int(ends[0]) <= int(ends[-1]) <= row_count
        ):
            raise InputError(
                tr(
                    "“{rows}” is not a row or a range of rows between 1 and {last:,}.",
                    rows=part,
                    last=row_count,
                )
            )
        chosen[int(ends[0]) - 1 : int(ends[-1])] = True
    return np.flatnonzero(chosen)


def type_text(column: Column) -> str:
    """A column's type as `adjusted` and the command line take it, such as "ordered:low,medium,high"."""
    if column.kind != Kind.ORDERED:
        return str(column.kind)
    line = io.StringIO()
    csv.writer(line, lineterminator="").writerow(column.levels)
    return _ORDERED_AS + line.getvalue()


def adjusted(table: Table, kinds: dict[str, Any], roles: dict[str, Any], excluded: str = "") -> Table:
    """The table with these columns' types and roles, and without these rows."""
    for kind in dict.fromkeys(kinds.values()):
        names = [name for name in kinds if kinds[name] == kind]
        if not kind.startswith(_ORDERED_AS):
            table = table.with_kinds(names, Kind(kind))
            continue
        levels = next(csv.reader([kind.removeprefix(_ORDERED_AS)], skipinitialspace=True), [])
        for name in names:
            table = table.with_order(name, levels)
    for role in dict.fromkeys(roles.values()):
        table = table.with_roles([name for name in roles if roles[name] == role], Role(role))
    return table.with_excluded(parse_row_ranges(excluded, len(table.frame))) if excluded else table
