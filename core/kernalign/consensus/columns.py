"""What kind of column each feature is, and how much it counts.

A category or a 0/1 column splits any table perfectly, so it counts only as far as others bear it out.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.special import betainc

from kernalign.arrays import Floats, Integers, Mask
from kernalign.clustering.prototypes import group_means
from kernalign.structure.columns import shared_values

# A numeric column with at most this many values is a rating or a code; one with more than the next is continuous.
_FEW_LEVELS, _MANY_LEVELS = 7, 20
_SIGNIFICANCE = 0.002
_FOLLOWS = 1e-6  # The most variance left in a column that another decides.
_FEWEST_RELATED = 3  # A mere pair, such as sex and pregnancy, is no pattern of answers.
_MOST_PREDICTORS = 20
_MOST_COMPARED, _MOST_NESTED = 400, 30
_BINS = 48
_DEEP = 0.1  # The most rows in a valley, as a share of those on the lower of its sides.
_HEAP = 0.25  # The share of equal values that is one.
_WIDEST_STEP = 1.5  # in standard deviations
_MOST_EMPHASIS = 5.0


@dataclass(frozen=True, eq=False)
class Columns:
    """One entry for each feature."""

    sources: Integers  # the dummies of one category share a number
    levels: Integers  # how many values it takes
    steps: Floats  # the typical distance from a row's value to the next one; 0 where values do not repeat
    nominal: Mask  # a dummy, a column of two values, or a category in numbers

    @classmethod
    def of(cls, rows: Floats, gaps: Mask, sources: Sequence[str] | None) -> "Columns":
        numbers = np.arange(rows.shape[1]) if sources is None else np.unique(sources, return_inverse=True)[1]
        rises = np.diff(np.sort(np.where(gaps, np.nan, rows), axis=0), axis=0)
        levels, known = 1 + (rises > 0).sum(axis=0), len(rows) - gaps.sum(axis=0)
        steps, tied = np.zeros(len(levels)), np.flatnonzero((levels > 1) & (3 * levels <= known))
        ordered = np.sort(np.where(rises[:, tied] > 0, rises[:, tied], np.inf), axis=0)
        steps[tied] = ordered[(levels[tied] - 2) // 2, np.arange(len(tied))]
        # A heap of equal values, such as zeros, would be a cluster. It counts as rounded to a wide step.
        places = np.arange(1, len(rows))[:, None]
        heaps = (places - np.maximum.accumulate(places * (rises != 0))).max(axis=0) / np.maximum(known, 1)
        for column in np.flatnonzero((heaps > _HEAP) & (levels > _FEW_LEVELS)):
            width = (
                min(np.sqrt(2 * np.pi) * heaps[column], _WIDEST_STEP) * rows[~gaps[:, column], column].std()
            )
            steps[column] = max(steps[column], width)
        nominal = (np.bincount(numbers)[numbers] > 1) | (levels == 2)
        nominal[tied] |= shared_values(np.where(gaps[:, tied], np.nan, rows[:, tied]))
        return cls(numbers, levels, steps, nominal)

    @property
    def continuous(self) -> Mask:
        return (self.levels > _MANY_LEVELS) | ((self.steps == 0) & (self.levels > 2))

    @property
    def discrete(self) -> Mask:
        return (self.nominal | ((self.levels <= _FEW_LEVELS) & (self.steps > 0))) & (self.levels > 1)

    @property
    def classed(self) -> Mask:
        """Too coarse for a Gaussian: nominal, or of three steps, as a genotype is."""
        return self.discrete & (self.nominal | (self.levels <= 3))

    def count(self, features: Mask) -> int:
        """How many of the table's columns these features come from."""
        return len(np.unique(self.sources[features]))


def weigh(rows: Floats, columns: Columns) -> Floats:
    """The weight of each feature, from rows without gaps."""
    discrete = columns.discrete
    measured = ~discrete & (columns.levels > 1)
    weights = measured.astype(np.float64)
    centred = rows - rows.mean(axis=0)
    if discrete.any():
        borne = _explained(centred[:, discrete], columns.sources[discrete], centred[:, measured])
        weights[discrete] = np.where(columns.classed[discrete], np.sqrt(borne), borne > 0)
        related = discrete.copy()
        related[discrete] = _related(centred[:, discrete], columns.sources[discrete])
        ordinal = related & ~columns.classed
        if columns.count(ordinal) > 2:
            weights[ordinal] = 1
        # Where ratings are the table, few rows may fail to show how they go together.
        if columns.count(discrete & ~columns.classed) > max(3, columns.count(measured)):
            weights[discrete & ~columns.classed] = 1
        if columns.count(related) > max(3, columns.count(measured)) or not measured.any():
            most = 2 * columns.count(related) > columns.count(discrete)
            weights[related if most or measured.any() else discrete] = 1
    weights[measured] *= _emphasis(rows[:, measured], columns.steps[measured])
    return weights


def _explained(targets: Floats, sources: Integers, predictors: Floats) -> Floats:
    """The share of each column's variance that the predictors explain, where that is more than chance."""
    rows = len(targets)
    if not predictors.shape[1]:
        return np.zeros(len(sources))
    basis, sizes, _ = np.linalg.svd(predictors[:, :_MOST_COMPARED], full_matrices=False)
    basis = basis[:, sizes > 1e-6 * sizes[0]][:, : max(1, min(_MOST_PREDICTORS, rows // 5))]
    used, totals = basis.shape[1], np.vecdot(targets.T, targets.T)
    shares = np.clip(((basis.T @ targets) ** 2).sum(axis=0) / totals, 0, 1)
    left = max(rows - used - 1, 1)
    chances = betainc(left / 2, used / 2, 1 - shares) * np.bincount(sources)[sources]
    adjusted = np.maximum(0, 1 - (1 - shares) * (rows - 1) / left)
    pooled = np.bincount(sources, adjusted * totals)[sources] / np.bincount(sources, totals)[sources]
    return pooled * (np.bincount(sources, chances < _SIGNIFICANCE)[sources] > 0)


def _related(centred: Floats, sources: Integers) -> Mask:
    """The features of columns that are associated by more than chance, in blocks of three or more."""
    rows, count = centred.shape
    if count > _MOST_COMPARED:
        return np.ones(count, bool)
    units = centred / np.linalg.norm(centred, axis=0)
    # Against each product's own spread, so that two rare answers that meet once prove nothing.
    evidence = (units.T @ units) ** 2 / np.maximum((units**2).T @ units**2, 1 / rows)
    evidence[_nested(units, sources)] = 0
    tries = count * np.bincount(sources)[sources]
    first, second = np.nonzero(evidence > 2 * np.log(tries / _SIGNIFICANCE)[:, None] - 4)
    links = coo_array((np.ones(len(first)), (sources[first], sources[second])), (sources.max() + 1,) * 2)
    blocks = connected_components(links, directed=False)[1]
    return (np.bincount(blocks)[blocks] >= _FEWEST_RELATED)[sources]


def _nested(units: Floats, sources: Integers) -> Mask:
    """Features × features: whether one's column follows from the other's, as a region does from a town.

    Those say one thing twice, and do not bear each other out.
    """
    owners = np.unique(sources, return_inverse=True)[1]
    if owners.max() >= _MOST_NESTED:
        return owners[:, None] == owners
    unexplained = np.empty((owners.max() + 1, len(sources)))
    for owner in range(len(unexplained)):
        own = units[:, owners == owner]
        codes = np.unique(own @ np.sqrt(2 + np.arange(own.shape[1])), return_inverse=True)[1]
        unexplained[owner] = 1 - np.bincount(codes) @ group_means(units, codes) ** 2
    follows = (
        np.array([unexplained[:, owners == owner].max(axis=1) for owner in range(len(unexplained))])
        < _FOLLOWS
    )
    return (follows | follows.T)[np.ix_(owners, owners)]


def _emphasis(values: Floats, steps: Floats) -> Floats:
    """Each column's spread over that within its humps, where deep valleys part them; else 1.

    A z-score shrinks a column by the very gap that it holds, and hides it among the others.
    """
    rows, count = values.shape
    emphasis = np.ones(count)
    if not count:
        return emphasis
    ordered = np.sort(values, axis=0)[rows // 200 : rows - rows // 200]
    low, high = ordered[0], ordered[-1]
    width = np.maximum(np.maximum((high - low) / _BINS, steps), 1e-300)
    bins = np.clip((ordered - low) / width + 0.5, 0, _BINS).astype(np.intp)
    counts = np.bincount((bins + (_BINS + 1) * np.arange(count)).ravel(), minlength=count * (_BINS + 1))
    counts = counts.reshape(count, -1)
    windows = counts[:, :-3] + counts[:, 1:-2] + counts[:, 2:-1] + counts[:, 3:]
    sides = np.minimum(
        np.maximum.accumulate(windows, axis=1), np.maximum.accumulate(windows[:, ::-1], axis=1)[:, ::-1]
    )
    needed = 2 + np.sqrt(np.log(count)) / 2
    deep = (windows < _DEEP * sides) & (np.sqrt(sides) - np.sqrt(windows) > needed)
    for column in np.flatnonzero(deep.any(axis=1)):
        cuts = (
            np.flatnonzero(np.diff(deep[column], prepend=False, append=False)).reshape(-1, 2).mean(axis=1) + 1
        )
        humps = np.searchsorted(cuts, bins[:, column])
        line = ordered[:, column]
        sizes = np.maximum(np.bincount(humps), 1)
        within = line - (np.bincount(humps, line) / sizes)[humps]
        # A heap at a bound, such as zeros or a saturated reading, is no hump.
        ends = (line == line[0]).sum() / sizes[0], (line == line[-1]).sum() / sizes[-1]
        if max(ends) < _HEAP:
            emphasis[column] = min(line.std() / within.std(), _MOST_EMPHASIS)
    return emphasis
