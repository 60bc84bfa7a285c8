"""Rows with known outcomes, as every model here is trained on them."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from kernalign.arrays import Floats, Integers, Mask, sample_rows, seeded_sample


@dataclass(frozen=True, eq=False)
class Examples:
    """`y` counts classes from 0, or holds floats if `numeric`. Rows that share `groups` are held out together."""

    X: Floats
    y: NDArray[Any]
    class_weights: Floats
    groups: Integers | None = None

    def __len__(self) -> int:
        return len(self.y)

    @property
    def numeric(self) -> bool:
        return self.y.dtype.kind == "f"

    @property
    def n_classes(self) -> int:
        return len(self.class_weights)

    @property
    def counts(self) -> Integers:
        return np.bincount(self.y, minlength=self.n_classes)

    @property
    def weights(self) -> Floats:
        """Each row's class weight, scaled to a mean of 1."""
        weights = self.class_weights[self.y]
        return weights / weights.mean()

    @property
    def testable(self) -> Mask:
        """The rows whose class is still known while they are held out."""
        if self.groups is None:
            return self.counts[self.y] > 1
        # With counts NumPy sorts, which lets other threads run; its hashing does not.
        classes = np.unique(self.groups * self.n_classes + self.y, return_counts=True)[0] % self.n_classes
        return np.bincount(classes)[self.y] > 1

    def targets(self, rows: slice | Integers = slice(None)) -> Floats:
        """One column of ±1 for each class, or the one column of numbers."""
        if self.numeric:
            return self.y[rows, None]
        return np.where(self.y[rows, None] == np.arange(self.n_classes), 1.0, -1.0)

    def take(self, rows: Integers) -> "Examples":
        groups = None if self.groups is None else self.groups[rows]
        return Examples(self.X[rows], self.y[rows], self.class_weights, groups)

    def sample(self, most: int, seed: int) -> "Examples":
        """At most `most` rows, with small classes kept."""
        if len(self) <= most:
            return self
        return self.take(
            seeded_sample(len(self), most, seed) if self.numeric else sample_rows(self.y, most, seed)
        )
