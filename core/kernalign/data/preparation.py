"""From a table to a numeric matrix, by one fitted object that applies again to new rows."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers, Mask
from kernalign.data.columns import Column, Kind, Reason, Role, category_codes, columns_named
from kernalign.data.limits import MOST_CELLS
from kernalign.data.one_hot import MISSING, UNSEEN, OneHot, fit_one_hot
from kernalign.data.options import PreparationSettings
from kernalign.data.ordered import rank_of, with_ranks
from kernalign.data.scaling import Scaling, fit_scaling
from kernalign.data.stepping import concerns_new_files
from kernalign.data.table import Table
from kernalign.errors import InputError
from kernalign.parallel import row_blocks
from kernalign.task import Task
from kernalign.text import listing, tr

MOST_DROPPED = 0.05


@dataclass(frozen=True)
class Inspection:
    """What a frame holds that the preparation did not learn. Only columns with findings are listed."""

    unseen: dict[str, tuple[str, ...]]
    filled: dict[str, int]
    unseen_rows: int = 0
    filled_rows: int = 0


@dataclass(frozen=True, eq=False)
class Preparation:
    """The matrix has the numeric and ordered columns first, then the dummies of each categorical column.

    `columns` are those features whose cells mean anything but what they say, and those whose steps new files take.
    """

    settings: PreparationSettings
    numeric: tuple[str, ...]
    medians: Floats
    scaling: Scaling
    one_hots: tuple[OneHot, ...]
    columns: tuple[Column, ...] = ()

    @property
    def feature_names(self) -> list[str]:
        dummies = (f"{each.column} = {name}" for each in self.one_hots for name in each.categories)
        return [*self.numeric, *dummies]

    @property
    def source_columns(self) -> list[str]:
        return [*self.numeric, *(each.column for each in self.one_hots for _ in each.categories)]

    @property
    def long_tailed(self) -> list[str]:
        """The columns that went through Yeo-Johnson."""
        return [self.numeric[index] for index in self.scaling.bent]

    def ranked(self, frame: pd.DataFrame) -> pd.DataFrame:
        """The features of `frame`, with ranks from 1 in place of the words of the ordered ones."""
        self._require_columns(frame)
        return with_ranks(columns_named(frame, list(dict.fromkeys(self.source_columns))), self.columns)

    def transform(self, frame: pd.DataFrame) -> Floats:
        """One row for each row of `frame`, whose columns are matched by name."""
        self._require_columns(frame)
        values = _numbers(with_ranks(frame, self.columns), self.numeric, None)
        np.copyto(values, self.medians, where=np.isnan(values))
        self.scaling.apply(values)
        return _joined(values, [(each, each.codes(frame[each.column])) for each in self.one_hots], Task())

    def gaps(self, frame: pd.DataFrame, rows: Integers | None = None) -> Mask | None:
        """Which cells of the matrix of these rows were filled in; None if there is no such cell."""
        gaps = self.ranked(frame).isna().to_numpy(bool)
        gaps = gaps if rows is None or not gaps.any() else gaps[rows]
        return gaps[:, pd.factorize(np.array(self.source_columns, object))[0]] if gaps.any() else None

    def inspect(self, frame: pd.DataFrame) -> Inspection:
        gaps = columns_named(self.ranked(frame), list(self.numeric)).isna().to_numpy(bool)
        filled = dict(zip(self.numeric, gaps.sum(axis=0).tolist(), strict=True))
        filled_rows, unseen_rows, unseen = gaps.any(axis=1), np.zeros(len(frame), bool), {}
        for column in (each for each in self.columns if each.kind == Kind.ORDERED):
            codes, names = category_codes(frame[column.name])
            off = [name for name in names if np.isnan(rank_of(column, name))]
            if new := tuple(name for name in off if name not in column.missing_codes):
                unseen[column.name] = new
                unseen_rows |= np.isin(codes, [names.index(name) for name in new])
        for each in self.one_hots:
            codes = each.codes(frame[each.column])
            filled[each.column] = int((codes == MISSING).sum())
            filled_rows |= codes == MISSING
            unseen_rows |= codes == UNSEEN
            if (codes == UNSEEN).any():
                unseen[each.column] = tuple(category_codes(frame[each.column][codes == UNSEEN])[1])
        filled = {name: count for name, count in filled.items() if count}
        return Inspection(unseen, filled, int(unseen_rows.sum()), int(filled_rows.sum()))

    def _require_columns(self, frame: pd.DataFrame) -> None:
        present = set(frame.columns.tolist())
        if absent := [name for name in dict.fromkeys(self.source_columns) if name not in present]:
            in_files = {each.name: each.as_read.name for each in self.columns}
            names = listing(in_files.get(name, name) for name in absent)
            raise InputError(tr("The table lacks columns that are needed: {names}.", names=names))


@dataclass(frozen=True, eq=False)
class Prepared:
    """Row i of `X` is row `rows[i]` of the table. `filled_cells` were missing and have been imputed."""

    X: Floats
    rows: Integers
    preparation: Preparation
    filled_cells: int = 0


def usable_rows(table: Table, settings: PreparationSettings) -> Integers:
    """Positions of the rows that are neither excluded nor dropped for their missing values."""
    _require_features(table)
    gaps = _gaps(table).sum(axis=1)
    usable = gaps < len(table.features)
    usable[table.excluded] = False
    complete = usable & (gaps == 0)
    few_lost = complete.sum() >= (1 - MOST_DROPPED) * usable.sum()
    drop = settings.missing == "drop" or (settings.missing == "auto" and few_lost)
    if drop and complete.sum() < 2 <= usable.sum():
        raise InputError(
            tr("Fewer than two rows are complete. Fill in missing values, or ignore the emptiest columns.")
        )
    return np.flatnonzero(complete if drop else usable)


def prepare(
    table: Table,
    settings: PreparationSettings,
    rows: Integers | None = None,
    task: Task | None = None,
    automatic: str = "auto",
) -> Prepared:
    """Learn the preparation from `rows` alone (by default all usable ones), and apply it to them.

    `automatic` is the scaling that "Automatic" stands for.
    """
    task = task or Task()
    task.report(0, tr("Preparing the table"))
    _require_features(table)
    rows = usable_rows(table, settings) if rows is None else np.asarray(rows)
    if len(rows) < 2:
        raise InputError(
            tr("At least two rows are needed, and the table has {count} to use.", count=len(rows))
        )
    features = [column for column in table.columns if column.role == Role.FEATURE]
    numeric = tuple(column.name for column in features if column.kind != Kind.CATEGORICAL)
    values = _numbers(with_ranks(table.frame, features), numeric, rows)
    gaps = np.isnan(values)
    medians, filled = _fill(values, gaps, task), int(np.count_nonzero(gaps))
    task.report(0.3, tr("Preparing the table"))
    method = automatic if settings.normalize == "auto" else settings.normalize
    scaling = fit_scaling(values, method, task, gaps if filled else None)
    encoded = []
    for name in (column.name for column in features if column.kind == Kind.CATEGORICAL):
        task.check()
        encoded.append(fit_one_hot(name, table.frame[name].iloc[rows], settings.normalize))
        filled += int((encoded[-1][1] == MISSING).sum())
    task.report(0.7, tr("Preparing the table"))
    X = _joined(values, encoded, task)
    if all((X[block] == X[0]).all() for block in row_blocks(len(X), 1000)):
        raise _all_rows_equal()
    one_hots = tuple(one_hot for one_hot, _ in encoded)
    coded = tuple(each for each in features if each.is_coded or each.steps)
    others = (
        each
        for each in table.columns
        if each.steps and each.role != Role.FEATURE and concerns_new_files(each)
    )
    coded += tuple(replace(each, kind=Kind.CATEGORICAL, levels=()) for each in others)
    return Prepared(X, rows, Preparation(settings, numeric, medians, scaling, one_hots, coded), filled)


def preparation_notes(table: Table, prepared: Prepared) -> list[str]:
    """Sentences on the rows that were used and on what was done to the columns."""
    used, total, preparation = len(prepared.rows), len(table.frame), prepared.preparation
    if used == total:
        notes = [tr("All {count:,} rows were used.", count=total)]
    else:
        notes = [tr("{used:,} of {total:,} rows were used.", used=used, total=total)]
    if len(table.set_aside):
        notes.append(tr("Rows outside the part being analysed: {count:,}.", count=len(table.set_aside)))
    if excluded := len(table.excluded) - len(table.set_aside):
        notes.append(tr("Rows that you excluded: {count:,}.", count=excluded))
    if dropped := total - len(table.excluded) - len(usable_rows(table, preparation.settings)):
        notes.append(tr("Rows left out for missing values: {count:,}.", count=dropped))
    if prepared.filled_cells:
        notes.append(tr("Missing cells filled in: {count:,}.", count=prepared.filled_cells))
    if ordered := [each.name for each in preparation.columns if each.kind == Kind.ORDERED]:
        notes.append(tr("Ordered answers count as 1, 2, 3… in {names}.", names=listing(ordered, 8)))
    if preparation.settings.normalize == "auto" and preparation.long_tailed:
        names = listing(preparation.long_tailed, 8)
        notes.append(tr("Long tails were evened out (Yeo-Johnson) in {names}.", names=names))
    return notes


def _all_rows_equal() -> InputError:
    return InputError(tr("All rows are equal in the feature columns, so there is nothing to tell apart."))


def _require_features(table: Table) -> None:
    if table.features:
        return
    if len(table.frame) < 2:
        raise InputError(
            tr("At least two rows are needed, and the table has {count} to use.", count=len(table.frame))
        )
    if all(column.reason in (Reason.CONSTANT, Reason.EMPTY) for column in table.columns):
        raise _all_rows_equal()
    causes = (f"{column.name} ({column.why()})" for column in table.columns)
    raise InputError(
        tr(
            "No column is usable as a feature: {causes}. Give at least one column the role “Feature”.",
            causes=listing(causes),
        )
    )


def _gaps(table: Table) -> Mask:
    return table.ranked(table.features).isna().to_numpy(bool)


def _numbers(frame: pd.DataFrame, names: tuple[str, ...], rows: Integers | None) -> Floats:
    """A fresh row-major copy, with NaN where cells are missing."""
    part = columns_named(frame, list(names))
    for name, dtype in zip(names, part.dtypes.tolist(), strict=True):
        if dtype.kind not in "iufb" and part[name].notna().any():
            cells = part[name].dropna()
            odd = cells[pd.to_numeric(cells.astype("str"), errors="coerce").isna()]
            if len(odd):
                raise InputError(
                    tr("“{name}” must hold numbers, but holds “{text}”.", name=name, text=str(odd.iloc[0]))
                )
    rows = np.arange(len(frame)) if rows is None else rows
    values = np.empty((len(rows), len(names)))
    for block in row_blocks(len(rows), 50_000):
        values[block] = part.iloc[rows[block]].to_numpy(np.float64, na_value=np.nan)
    if (infinite := np.isinf(values)).any():
        row, column = np.unravel_index(infinite.argmax(), infinite.shape)
        raise InputError(
            tr(
                "“{name}” is infinite in row {row}. Correct the cell, exclude the row or ignore the column.",
                name=names[column],
                row=int(rows[row]) + 1,
            )
        )
    return values


def _fill(values: Floats, gaps: Mask, task: Task) -> Floats:
    """Put each column's median in its gaps, and give the medians."""
    medians = np.empty(values.shape[1])
    for block in row_blocks(len(medians), 1 + 1_000_000 // len(values)):
        task.check()
        ordered = np.array(values[:, block].T, order="C")
        ordered.sort()
        known, index = len(values) - gaps[:, block].sum(axis=0), np.arange(len(ordered))
        medians[block] = np.nan_to_num(ordered[index, (known - 1) // 2] / 2 + ordered[index, known // 2] / 2)
    np.copyto(values, medians, where=gaps)
    return medians


def _joined(values: Floats, encoded: list[tuple[OneHot, Integers]], task: Task) -> Floats:
    if not encoded:
        return values
    start = values.shape[1]
    width = start + sum(len(one_hot.categories) for one_hot, _ in encoded)
    if len(values) * width > MOST_CELLS:
        widest = max((one_hot for one_hot, _ in encoded), key=lambda each: len(each.categories))
        raise InputError(
            tr(
                "With one column for each category the table would pass {most:,} cells. “{name}” has the "
                "most categories ({count:,}): give it the role “Describe only”.",
                most=MOST_CELLS,
                name=widest.column,
                count=len(widest.categories),
            )
        )
    X = np.empty((len(values), width))
    X[:, :start] = values
    for one_hot, codes in encoded:
        task.check()
        one_hot.write(codes, X[:, start : start + len(one_hot.categories)])
        start += len(one_hot.categories)
    return X
