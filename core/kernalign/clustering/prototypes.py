"""The two steps that prototype methods share: find each row's nearest prototype, and sum rows by group."""

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.jit import jit
from kernalign.parallel import parallel_map, row_blocks
from kernalign.task import Task

# Blocks of this many values stay in the cache.
BLOCK_CELLS = 100_000


def nearest(X: Floats, prototypes: Floats, task: Task | None = None) -> Integers:
    """The position of the prototype that is closest to each row, by Euclidean distance."""
    task = task or Task()
    origin = prototypes.mean(axis=0)
    centred = prototypes - origin
    axes, halves = np.ascontiguousarray(centred.T), np.vecdot(centred, centred) / 2
    found = np.empty(len(X), np.int64)

    def search(rows: slice) -> None:
        task.check()
        closeness = (X[rows] - origin) @ axes
        closeness -= halves
        found[rows] = closeness.argmax(axis=1)

    parallel_map(search, row_blocks(len(X), max(64, BLOCK_CELLS // max(prototypes.shape))))
    return found


@jit(fastmath=True)
def squared_errors(X: Floats, prototypes: Floats, labels: Integers) -> Floats:
    """The squared distance from each row to the prototype that `labels` gives it."""
    errors = np.empty(len(X))
    for row in range(len(X)):
        total, prototype = 0.0, prototypes[labels[row]]
        for feature in range(X.shape[1]):
            total += (X[row, feature] - prototype[feature]) ** 2
        errors[row] = total
    return errors


@jit()
def group_sums(X: Floats, labels: Integers, n_groups: int) -> Floats:
    """The sum of the rows of each label, of shape (n_groups, features)."""
    sums = np.zeros((n_groups, X.shape[1]))
    for row in range(len(X)):
        total = sums[labels[row]]
        for feature in range(X.shape[1]):
            total[feature] += X[row, feature]
    return sums


def group_means(X: Floats, labels: Integers) -> Floats:
    """The mean row of each label from 0 to the highest; zeros for a label without rows."""
    sizes = np.bincount(labels)
    return group_sums(X, labels, len(sizes)) / sizes.clip(1)[:, None]


def best_cut(centred: Floats) -> float:
    """The highest value of the lower of two groups, where they leave the least variance within them."""
    ordered, below = np.sort(centred), np.arange(1, len(centred))
    return float(ordered[(np.cumsum(ordered)[:-1] ** 2 / (below * below[::-1])).argmax()])
