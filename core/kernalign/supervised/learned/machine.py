"""What a fit leaves: kernels, their coefficients and the rows that they rest on."""

from dataclasses import dataclass
from functools import cached_property, reduce
from operator import iadd
from typing import ClassVar

import numpy as np

from kernalign.arrays import Floats, Integers, seeded_sample
from kernalign.parallel import parallel_map, row_blocks
from kernalign.supervised.learned.kernel import LINEAR, SumKernel
from kernalign.supervised.learned.scales import Scales

_BLOCK_ROWS = 512
_GRADIENT_BLOCK_ROWS = 100
_GRADIENT_ROWS, _FEWEST_GRADIENT_ROWS, _GRADIENT_CELLS = 300, 30, 40_000_000
_REACH = 0.5


@dataclass(frozen=True, eq=False)
class Machine:
    """f(x) = intercepts + Σ_m Σ_i coefficients[m, i] · kernels[m](x, support[i]), with a column for each output.

    `scales` and `support` hold only the `columns` in use.
    """

    columns: Integers
    scales: Scales
    support: Floats
    kernels: tuple[SumKernel, ...]
    coefficients: Floats
    intercepts: Floats

    # Double, so that a row's output does not depend on the rows that come with it.
    precision: ClassVar[type] = np.float64

    def outputs(self, X: Floats) -> Floats:
        support = self.scales.transform(self.support, self.precision)
        members = [
            (kernel, kernel.used(support), alphas)
            for kernel, alphas in zip(
                self.kernels, (self.coefficients / self._unit).astype(self.precision), strict=True
            )
        ]

        def block(part: slice) -> Floats:
            rows = self.scales.transform(X[part, self.columns], self.precision)
            each = (kernel.outputs(kernel.used(rows), known, alphas) for kernel, known, alphas in members)
            return self.intercepts + self._unit * reduce(iadd, each)

        return np.concatenate(parallel_map(block, row_blocks(len(X), _BLOCK_ROWS)))

    @property
    def _unit(self) -> float:
        """Coefficients over this fit single precision, whatever the outcome's units."""
        return float(np.abs(self.coefficients).max()) or 1.0

    @cached_property
    def variances(self) -> Floats:
        """Of the columns in use, on the linear scale."""
        return self.scales.transform(self.support, np.float32)[LINEAR].var(axis=0, dtype=np.float64)

    @cached_property
    def sensitivities(self) -> Floats:
        """The mean of the gradient and of its square at the training rows: 2 × columns in use × outputs."""
        support = self.scales.transform(self.support, np.float32)
        count = np.clip(_GRADIENT_CELLS // (self.support.size + 1), _FEWEST_GRADIENT_ROWS, _GRADIENT_ROWS)
        rows = support.mT.take(seeded_sample(len(self.support), count), axis=2).mT
        unit = self._unit
        members = list(zip(self.kernels, (self.coefficients / unit).astype(np.float32), strict=True))

        def sums(part: slice) -> Floats:
            each = (kernel.gradients(rows[:, part], support, alphas, _REACH) for kernel, alphas in members)
            gradients = reduce(iadd, each)
            totals, squares = np.einsum("jro->jo", gradients), np.einsum("jro,jro->jo", gradients, gradients)
            return np.array([totals, squares], np.float64) * [[[unit]], [[unit**2]]]

        return (
            np.sum(parallel_map(sums, row_blocks(rows.shape[1], _GRADIENT_BLOCK_ROWS)), axis=0)
            / rows.shape[1]
        )


class RoughMachine(Machine):
    """In the precision that it was trained in: twice as fast, and enough for a score."""

    precision = np.float32
