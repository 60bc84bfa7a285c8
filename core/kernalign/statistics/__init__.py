"""Counts and effect sizes. Numbers count by rank, so that long tails and units do not matter."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csc_array

from kernalign.arrays import Floats, Integers
from kernalign.statistics.ranks import centred_ranks


@dataclass(frozen=True, eq=False)
class Effects:
    """`sizes` run from 0 to 1, one for each column. The other arrays are clusters × columns."""

    sizes: Floats
    contrasts: Floats  # Cliff's delta against all other rows: -1 is below all of them, 1 above all
    centralities: Floats  # 1 if all its rows sit at the overall median; 0 if they spread as all rows do


def ratio(above: Floats | Integers, below: Floats | Integers) -> Floats:
    """The quotient, and 0 where there is nothing to divide by."""
    return np.divide(above, below, out=np.zeros(np.broadcast(above, below).shape), where=below > 0)


def rank_effects(values: Floats, labels: Integers, n_clusters: int) -> Effects:
    """η² of the ranks (Kruskal and Wallis's ε²) for rows × columns `values`, which may hold NaN."""
    known = ~np.isnan(values)
    totals = known.sum(axis=0)
    ranks = centred_ranks(values)
    # The last line is for rows in no cluster.
    lines, rows = labels.astype(np.int64) % (n_clusters + 1), len(labels)
    members = csc_array((np.ones(rows), lines, np.arange(rows + 1)), shape=(n_clusters + 1, rows))
    counts, sums, squares = members @ known, members @ ranks, members @ ranks**2
    spread = squares.sum(axis=0)
    return Effects(
        ratio(ratio(sums**2, counts).sum(axis=0), spread),
        ratio(2 * sums, counts * (totals - counts))[:-1],
        np.where(counts * spread > 0, 1 - ratio(squares * totals, counts * spread), 0)[:-1],
    )


def cross_counts(
    first: Integers, second: Integers, shape: tuple[int, int] | None = None, *, unlabelled: bool = False
) -> Integers:
    """How many rows have each pair of labels. With `unlabelled`, a last row and column count those with -1."""
    rows, columns = shape or (int(first.max()) + 1, int(second.max()) + 1)
    first, second = first.astype(np.int64, copy=False), second.astype(np.int64, copy=False)
    if unlabelled:
        rows, columns = rows + 1, columns + 1
        first, second = first % rows, second % columns
    return np.bincount(first * columns + second, minlength=rows * columns).reshape(rows, columns)


def expected_counts(counts: Integers) -> Floats:
    """What a table with these margins holds on average, if its lines and columns are unrelated."""
    return np.outer(counts.sum(axis=1), counts.sum(axis=0) / counts.sum())


def pearson(tables: Integers, expected: Floats) -> Floats:
    """Pearson's χ² of a table, or of each of a stack of them."""
    return ((tables - expected) ** 2 / expected).sum(axis=(-2, -1))


def category_effect(counts: Integers) -> float:
    """Cramér's V² of a clusters × categories table, which like η² runs from 0 to 1."""
    counts = counts[counts.any(axis=1)][:, counts.any(axis=0)]
    if min(counts.shape) < 2:
        return 0.0
    return float(pearson(counts, expected_counts(counts))) / int(counts.sum() * (min(counts.shape) - 1))
