"""Array types for annotations, and the seeded row samples that keep the work on large tables small."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]
Integers = NDArray[np.integer[Any]]
Mask = NDArray[np.bool_]


def sample_rows(labels: Integers, most: int, seed: int = 0) -> Integers:
    """Sorted positions of at most `most` rows, in proportion to each label but keeping small ones visible."""
    if len(labels) <= most:
        return np.arange(len(labels))
    codes = labels - labels.min()
    sizes = np.bincount(codes)
    guaranteed = np.minimum(sizes, most // max(50, 2 * int(np.count_nonzero(sizes))))
    spare = sizes - guaranteed
    shares = np.cumsum(spare) * (most - guaranteed.sum()) // spare.sum()
    quotas = guaranteed + np.diff(shares, prepend=0)
    members = np.split(np.argsort(codes, kind="stable"), np.cumsum(sizes)[:-1])
    random = np.random.default_rng(seed)
    chosen = [random.choice(rows, quota, replace=False) for rows, quota in zip(members, quotas, strict=True)]
    return np.sort(np.concatenate(chosen))


def seeded_sample(rows: int, most: int, seed: int | np.random.Generator = 0) -> Integers:
    """Sorted positions of at most `most` rows, drawn evenly at random."""
    if rows <= most:
        return np.arange(rows)
    return np.sort(np.random.default_rng(seed).choice(rows, most, replace=False))


def column_medians(X: Floats) -> Floats:
    """Of finite columns. On many short ones, sorting is several times quicker than `np.median`."""
    return np.sort(X, axis=0)[(len(X) - 1) // 2 : len(X) // 2 + 1].mean(axis=0)


def one_row_each(groups: Integers) -> Integers:
    """Positions of one row of each group: at random, because a table may be sorted by its outcome."""
    order = np.random.default_rng(0).permutation(len(groups))
    return np.sort(order[np.unique(groups[order], return_index=True)[1]])
