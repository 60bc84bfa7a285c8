"""Tests of whether groups differ, and their adjustment for many tests.

They are tested against scipy.stats, which is not used here: importing it takes longer than most analyses, and
it has no permutation test whose cost is independent of the number of rows. Groups count from 0, and may be empty.
"""

from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from functools import partial

import numpy as np
import pandas as pd
from scipy.special import chdtrc, gammaln

from kernalign.arrays import Floats, Integers
from kernalign.statistics import category_effect, cross_counts, expected_counts, pearson

FEWEST_EXPECTED = 5
_BATCH, _MOST_DRAWS, _ENOUGH_HITS, _MOST_CELLS_DRAWN = 1000, 20_000, 500, 1_500_000
_RANK_BINS = 24
_ROUNDING = 1e-9


class Method(StrEnum):
    KRUSKAL = "Kruskal-Wallis"
    KRUSKAL_PERMUTED = "Kruskal-Wallis, by permutation"
    CHI_SQUARE = "chi-square"
    CHI_SQUARE_PERMUTED = "chi-square, by permutation"
    FISHER = "Fisher exact"
    LOG_RANK = "log-rank"
    LOG_RANK_SIMULATED = "log-rank, by simulation"


@dataclass(frozen=True)
class Difference:
    """`statistic` is H, Pearson's uncorrected χ² or the log-rank χ², however `p` was found."""

    method: Method
    statistic: float
    degrees: int
    p: float
    effect: float


def kruskal_wallis(values: Floats, groups: Integers) -> Difference | None:
    """H with ties, and ε² = H / (n − 1). None if there is one group or one value."""
    distinct, codes, ties = np.unique(values, return_inverse=True, return_counts=True)
    groups, rows = pd.factorize(groups, sort=True)[0], len(values)
    sizes = np.bincount(groups)
    if len(distinct) < 2 or len(sizes) < 2:
        return None
    ranks = (np.cumsum(ties) - (ties + rows) / 2)[codes]  # Less their mean.
    effect = float((np.bincount(groups, ranks) ** 2 / sizes).sum() / (ranks @ ranks))
    H, degrees = effect * (rows - 1), len(sizes) - 1
    # Rows at the commonest value, such as the zeros of a rare dose, add little.
    if sizes.min() * (1 - ties.max() / rows) >= FEWEST_EXPECTED:
        return Difference(Method.KRUSKAL, H, degrees, float(chdtrc(degrees, H)), effect)
    if len(distinct) > _RANK_BINS:
        codes = pd.factorize(np.floor(ranks * _RANK_BINS / rows), sort=True)[0]
    scores = np.bincount(codes, ranks) / np.bincount(codes)
    p = _permuted_p(cross_counts(groups, codes), lambda tables: ((tables @ scores) ** 2 / sizes).sum(axis=-1))
    return Difference(Method.KRUSKAL_PERMUTED, H, degrees, p, effect)


def chi_square(counts: Integers) -> Difference | None:
    """Pearson's χ² of a groups × categories table, and Cramér's V². None if one line or column holds all."""
    counts = counts[counts.any(axis=1)][:, counts.any(axis=0)]
    if min(counts.shape) < 2:
        return None
    expected = expected_counts(counts)
    statistic, degrees = float(pearson(counts, expected)), (counts.shape[0] - 1) * (counts.shape[1] - 1)
    if expected.min() >= FEWEST_EXPECTED:
        method, p = Method.CHI_SQUARE, float(chdtrc(degrees, statistic))
    elif degrees == 1:
        method, p = Method.FISHER, _fisher_p(counts)
    else:
        method, p = Method.CHI_SQUARE_PERMUTED, _permuted_p(counts, partial(pearson, expected=expected))
    return Difference(method, statistic, degrees, p, category_effect(counts))


def simulated_p(observed: float, draw: Callable[[np.random.Generator, int], Floats], cells: int) -> float:
    """The share of drawn statistics, with the observed one, that reach it. The same input gives the same p.

    Drawing stops once p is plainly large (Besag and Clifford, 1991), and sooner for a table of many `cells`.
    """
    random, hits, draws = np.random.default_rng(0), 0, 0
    while hits < _ENOUGH_HITS and draws < np.clip(_MOST_CELLS_DRAWN // cells, 2 * _BATCH, _MOST_DRAWS):
        hits += int((draw(random, _BATCH) >= observed * (1 - _ROUNDING)).sum())
        draws += _BATCH
    return (hits + 1) / (draws + 1)


def benjamini_hochberg(p: Floats) -> Floats:
    """Adjusted so that those under α hold at most a share α of false discoveries, on average."""
    order, adjusted = np.argsort(-p), np.empty(len(p))
    adjusted[order] = np.minimum.accumulate(p[order] * len(p) / np.arange(len(p), 0, -1))
    return np.minimum(adjusted, 1)


def holm(p: Floats) -> Floats:
    """Adjusted so that those under α hold any false discovery with a chance of at most α."""
    order, adjusted = np.argsort(p), np.empty(len(p))
    adjusted[order] = np.maximum.accumulate(p[order] * np.arange(len(p), 0, -1))
    return np.minimum(adjusted, 1)


def _fisher_p(counts: Integers) -> float:
    """The chance of the 2 × 2 tables with these margins that are no likelier than this one."""
    (a, b), (c, d) = counts.tolist()
    shifts = np.arange(-min(a, d), min(b, c) + 1)
    logs = -gammaln(1 + np.array([a + shifts, b - shifts, c - shifts, d + shifts])).sum(axis=0)
    chances = np.exp(logs - logs.max())
    return float(chances[logs <= logs[min(a, d)] + 1e-7].sum() / chances.sum())


def _permuted_p(counts: Integers, statistic: Callable[[Integers], Floats]) -> float:
    def draw(random: np.random.Generator, count: int) -> Floats:
        return statistic(_shuffled_tables(counts, random, count))

    return simulated_p(float(statistic(counts)), draw, counts.size)


def _shuffled_tables(counts: Integers, random: np.random.Generator, count: int) -> Integers:
    """count × lines × columns: the tables that shuffling the rows gives, drawn cell by cell."""
    tables = np.empty((*counts.shape, count), np.int64)
    left = np.repeat(counts.sum(axis=0)[:, None], count, axis=1)
    for line, size in zip(tables[:-1], counts.sum(axis=1), strict=False):
        wanted, others = np.full(count, size), left.sum(axis=0)
        for cell, available in zip(line[:-1], left, strict=False):
            others -= available
            cell[:] = random.hypergeometric(available, others, wanted)
            wanted -= cell
        line[-1] = wanted
        left -= line
    tables[-1] = left
    return np.moveaxis(tables, -1, 0)
