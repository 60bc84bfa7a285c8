"""The rows of one fit, and the samples that are drawn from them."""

from dataclasses import dataclass

import numpy as np

from kernalign.arrays import Floats, Integers, Mask
from kernalign.supervised.folds import assign_folds
from kernalign.supervised.learned.ridge import Sample
from kernalign.supervised.learned.scales import Scales

_RARE_ROWS = 25


@dataclass(frozen=True, eq=False)
class Problem:
    """The targets of row i are `levels[codes[i]]`, so that many classes take no memory.

    `strata` are the classes, or ranges of a number. `groups` count from 0, and are left out as wholes.
    """

    X: Floats
    levels: Floats
    codes: Integers
    strata: Integers
    weights: Floats
    groups: Integers

    def __len__(self) -> int:
        return len(self.X)

    def targets(self, rows: Integers) -> Floats:
        return self.levels[self.codes[rows]]

    def folds(self, count: int, seed: int) -> Integers:
        first_rows = np.unique(self.groups, return_index=True)[1]
        return assign_folds(self.strata[first_rows], count, seed)[self.groups]

    def set_aside(self, seed: int) -> Mask:
        """Whole groups with about a fifth of the rows, but half of a class that is too rare for that."""
        rare = np.bincount(self.groups, np.bincount(self.strata)[self.strata] < _RARE_ROWS)[self.groups] > 0
        return self.folds(10, seed) % np.where(rare, 2, 5) == 0

    def draw(self, rows: Integers, most: int, seed: int) -> Integers:
        """At most `most` of the rows, with each stratum in proportion to the root of its size."""
        if len(rows) <= most:
            return rows
        strata = self.strata[rows]
        waits = np.random.default_rng(seed).exponential(np.sqrt(np.bincount(strata))[strata])
        return rows[np.sort(np.argpartition(waits, most)[:most])]

    def cells(self, rows: Integers, columns: Integers) -> Floats:
        """`columns` are sorted."""
        return self.X[rows] if len(columns) == self.X.shape[1] else self.X[np.ix_(rows, columns)]

    def sample(self, rows: Integers, columns: Integers, scales: Scales) -> Sample:
        scaled = scales.transform(self.cells(rows, columns), np.float32)
        targets, weights = self.targets(rows).astype(np.float32), self.weights[rows].astype(np.float32)
        return Sample(scaled, targets, weights, self.groups[rows])
