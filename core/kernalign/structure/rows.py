"""The rows that count as evidence: a sample in which copies count once, whatever the table's order."""

import numpy as np

from kernalign.arrays import Floats, Integers, Mask
from kernalign.jit import jit
from kernalign.parallel import row_blocks
from kernalign.structure.replicates import replicates
from kernalign.task import Task

_MOST_SORTED_CELLS = 2_000_000
_MOST_SORTED_ROWS = 100_000
_AROUND, _FEWEST_AROUND = 4, 150
_BLOCK_CELLS = 100_000
_PER_NEAR_MISS = 5


def independent_rows(X: Floats, most: int, random: np.random.Generator) -> Integers:
    """Positions of at most `most` rows, evenly spread along a random direction.

    Rows of a few answers or counts coincide by chance, and those repeats stay: they are the density.
    """
    direction = random.normal(size=X.shape[1])
    rows = np.arange(len(X))
    if len(X) > (sortable := max(most, min(_MOST_SORTED_ROWS, _MOST_SORTED_CELLS // X.shape[1]))):
        rows = random.choice(len(X), sortable, replace=False)
        X = X[rows]
    keys = np.einsum("ij,j->i", X, direction)
    order = keys.argsort()
    starts = np.flatnonzero(np.diff(keys[order], prepend=-np.inf) > 0)
    copies = np.diff(starts, append=len(keys))
    # If even the rarer rows come several times, the whole table was copied.
    copies = np.maximum(1, np.rint(copies / np.quantile(copies, 0.25, method="lower"))).astype(np.int64)
    kept = np.repeat(order[starts], copies)
    kept = kept[np.linspace(0, len(kept) - 1, min(most, len(kept))).astype(np.int64)]
    starts = np.flatnonzero(np.diff(kept, prepend=-1))
    distinct = np.ascontiguousarray(X[kept[starts]], np.float64)
    copies = plausible_copies(distinct, np.diff(starts, append=len(kept))) * ~replicates(distinct)
    return rows[np.repeat(kept[starts], copies)]


def rows_around(X: Floats, members: Mask, task: Task) -> Integers:
    """The members and the other rows nearest to their centre; none if the members are strewn around those."""
    centre, squares = X[members].mean(axis=0), np.empty(len(X))
    for block in row_blocks(len(X), 1 + _BLOCK_CELLS // X.shape[1]):
        task.check()
        offsets = X[block] - centre
        squares[block] = np.einsum("ij,ij->i", offsets, offsets)
    others = squares[~members]
    count = min(max(_AROUND * int(members.sum()), _FEWEST_AROUND), len(others) - 1)
    reach = np.partition(others, count)[count]
    return np.flatnonzero((members | (squares <= reach)) & (np.median(squares[members]) < reach))


@jit()
def plausible_copies(distinct: Floats, copies: Integers) -> Integers:
    """min(copies, 1 + 5 × the rows that differ in one or two features): chance leaves near misses too."""
    plausible = np.ones_like(copies)
    rows, features = distinct.shape
    # One other category changes two dummies. With so few features, two changes are another row altogether.
    allowed = 2 if features > 4 else 1
    for row in range(rows):
        for other in range(rows):
            if plausible[row] >= copies[row]:
                break
            changes = 0
            for feature in range(features):
                changes += distinct[row, feature] != distinct[other, feature]
                if changes > allowed:
                    break
            if 0 < changes <= allowed:
                plausible[row] += _PER_NEAR_MISS * copies[other]
    return np.minimum(plausible, copies)
