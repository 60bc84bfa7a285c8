"""What each cluster is like, in the table's own units."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers, sample_rows
from kernalign.data.columns import Column, Kind, Reason, Role, category_codes
from kernalign.data.outcome import holds_numbers
from kernalign.data.table import Table
from kernalign.parallel import parallel_map, row_blocks
from kernalign.statistics import Effects, category_effect, cross_counts, rank_effects, ratio
from kernalign.statistics.summaries import column_summaries
from kernalign.task import Task
from kernalign.text import mark, tr
from kernalign.workflows.grouping import Grouping

EFFECT_ROWS = 50_000
MOST_CATEGORIES = 30
STATISTICS = {
    "mean": mark("Mean"),
    "deviation": mark("Standard deviation"),
    "minimum": mark("Minimum"),
    "lower": mark("Lower quartile"),
    "median": mark("Median"),
    "upper": mark("Upper quartile"),
    "maximum": mark("Maximum"),
    "missing": mark("Missing cells"),
}
_ORDERS_NAMED = 3
_BLOCK_CELLS = 80_000
_NOT_MEASUREMENTS = (Reason.IDENTIFIER, Reason.COUNTER, Reason.FREE_TEXT, Reason.EMPTY, Reason.CONSTANT)


@dataclass(frozen=True, eq=False)
class CategoryCounts:
    """`counts` has a row for each cluster and one for all rows; its last two columns are for the
    categories too rare to be named, and for missing cells."""

    names: tuple[str, ...]
    counts: Integers

    @property
    def shares(self) -> Floats:
        """Of the cells that are not missing."""
        return ratio(self.counts[:, :-1], self.counts[:, :-1].sum(axis=1, keepdims=True))

    @property
    def contrasts(self) -> Floats:
        """A category's share in each cluster, less its share among all other rows."""
        others = self.counts[-1, :-1] - self.counts[:-1, :-1]
        difference = self.shares[:-1] - ratio(others, others.sum(axis=1, keepdims=True))
        return (
            difference * self.counts[:-1, :-1].any(axis=1, keepdims=True) * others.any(axis=1, keepdims=True)
        )


@dataclass(frozen=True, eq=False)
class Profile:
    """Each of `statistics` is (clusters + all rows) × numeric columns; `numeric` gives a column's place.

    `effect_sizes` lists the features, strongest first, and then the columns that only describe.
    """

    table: Table
    sizes: Integers
    rows: int
    numeric: dict[str, int]
    statistics: dict[str, Floats]
    effects: Effects
    categories: dict[str, CategoryCounts]
    effect_sizes: dict[str, float]
    features: frozenset[str]

    def notes(self) -> list[str]:
        notes = [tr("* Describes only.")] if len(self.effect_sizes) > len(self.features) else []
        orders = {
            each.levels: None for each in self.table.columns if each.levels and each.name in self.numeric
        }
        for levels in list(orders)[:_ORDERS_NAMED]:
            steps = ", ".join(f"{rank} = {level}" for rank, level in enumerate(levels, 1))
            notes.append(tr("Ordered answers count as {steps}.", steps=steps))
        if self.rows > EFFECT_ROWS:
            notes.append(tr("Effect sizes come from a random sample of {count:,} rows.", count=EFFECT_ROWS))
        return notes


def profile_of(table: Table, grouping: Grouping, task: Task | None = None) -> Profile:
    """Statistics are exact and leave missing cells out, also where the analysis filled those in."""
    task = task or Task()
    columns = [column for column in table.columns if _is_profiled(column)]
    numeric = [column.name for column in columns if _is_measured(table, column)]
    places = {name: place for place, name in enumerate(numeric)}
    share = len(numeric) / len(columns)
    statistics, effects = _numeric_profile(table.ranked(numeric), grouping, task.part(0, share))
    sizes, categories = dict(zip(numeric, effects.sizes.tolist(), strict=True)), {}
    for column in (column for column in columns if column.name not in places):
        task.report(len(sizes) / len(columns), tr("Describing the clusters"))
        codes, names = category_codes(table.frame[column.name].iloc[grouping.rows])
        if column.role == Role.DESCRIBE and len(names) > max(MOST_CATEGORIES, len(codes) // 2):
            continue
        counts = cross_counts(grouping.labels, codes, (len(grouping.names), len(names)), unlabelled=True)
        sizes[column.name] = category_effect(counts[:, :-1])
        categories[column.name] = _commonest(counts, names)
    features = frozenset(table.features)
    strongest = sorted(sizes, key=sizes.__getitem__, reverse=True)
    ranked = {name: sizes[name] for name in sorted(strongest, key=features.__contains__, reverse=True)}
    rows = len(grouping.rows)
    return Profile(table, grouping.sizes, rows, places, statistics, effects, categories, ranked, features)


def numbers_of(cells: pd.DataFrame | pd.Series, rows: Integers) -> Floats:
    """The given rows as floats, with NaN for what is missing or infinite."""
    whole = len(rows) == len(cells) and (rows[1:] > rows[:-1]).all()
    values = (cells if whole else cells.iloc[rows]).to_numpy(np.float64, na_value=np.nan)
    return np.where(np.isfinite(values), values, np.nan)


def _is_profiled(column: Column) -> bool:
    if column.role == Role.DESCRIBE:
        return column.reason not in _NOT_MEASUREMENTS
    return column.role in (Role.FEATURE, Role.LABEL)


def _is_measured(table: Table, column: Column) -> bool:
    if column.role == Role.LABEL:
        return holds_numbers(table)
    is_code = column.role == Role.DESCRIBE and column.reason in (Reason.CODE, Reason.DATE)
    return column.kind != Kind.CATEGORICAL and not is_code


def _commonest(counts: Integers, names: list[str]) -> CategoryCounts:
    counts = np.vstack([counts[:-1], counts.sum(axis=0)])
    kept = np.sort(np.argsort(-counts[-1, :-1], kind="stable")[:MOST_CATEGORIES])
    rare = counts[:, :-1].sum(axis=1) - counts[:, kept].sum(axis=1)
    return CategoryCounts(
        tuple(names[code] for code in kept), np.column_stack([counts[:, kept], rare, counts[:, -1]])
    )


def _numeric_profile(
    frame: pd.DataFrame, grouping: Grouping, task: Task
) -> tuple[dict[str, Floats], Effects]:
    count = len(grouping.names)
    members = [np.flatnonzero(grouping.labels == cluster) for cluster in range(count)]
    sample = sample_rows(grouping.labels, EFFECT_ROWS)
    blocks = row_blocks(frame.shape[1], 1 + _BLOCK_CELLS // len(grouping.rows)) or [slice(0, 0)]

    def describe(block: slice) -> tuple[Floats, Effects]:
        task.report(block.start / max(1, frame.shape[1]), tr("Describing the clusters"))
        values = numbers_of(frame.iloc[:, block], grouping.rows)
        summaries = [*(column_summaries(values[rows]) for rows in members), column_summaries(values)]
        return np.stack(summaries, axis=1), rank_effects(values[sample], grouping.labels[sample], count)

    summaries, effects = zip(*parallel_map(describe, blocks), strict=True)
    joined = Effects(
        np.concatenate([each.sizes for each in effects]),
        np.hstack([each.contrasts for each in effects]),
        np.hstack([each.centralities for each in effects]),
    )
    return dict(zip(STATISTICS, np.concatenate(summaries, axis=2), strict=True)), joined
