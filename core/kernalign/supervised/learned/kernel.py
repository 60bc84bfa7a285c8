"""The kernel that is learned: a linear, a smooth and a rough term, each with a weight for every column."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from kernalign.arrays import Floats
from kernalign.jit import jit
from kernalign.parallel import row_blocks
from kernalign.supervised.learned.manhattan import manhattan, ramps

LINEAR, SMOOTH, ROUGH = range(3)
Scaled = Floats | tuple[Floats, Floats, Floats]
# Blocks of about this many pairs stay in the cache.
_PAIRS, _FEWEST_BLOCK_ROWS = 65_536, 32


@dataclass(frozen=True, eq=False)
class SumKernel:
    """K(x, y) = 1 + h₀ ⟨x₀, y₀⟩ + h₁ exp(−‖x₁ − y₁‖²) + h₂ exp(−‖x₂ − y₂‖₁), where h are the `heights`.

    xₜ is the row on scale t of `Scales`, times `stretches[t]`. x₁ is then multiplied by the matrix `shear`, if
    there is one, so that the smooth term has a full metric. The heights are in units of the noise, so the
    ridge is 1. Rows are 3 × rows × columns, and results have their precision.
    """

    heights: Floats
    stretches: Floats
    shear: Floats | None

    @classmethod
    def mean(cls, kernels: list["SumKernel"]) -> "SumKernel":
        heights = np.exp(np.log([kernel.heights for kernel in kernels]).mean(axis=0))
        stretches = np.mean([kernel.stretches for kernel in kernels], axis=0)
        shears = [kernel.shear for kernel in kernels if kernel.shear is not None]
        return cls(heights, stretches, np.mean(shears, axis=0) if shears else None)

    def stretched(self, rows: Floats) -> Floats:
        """3 × columns × rows, the form in which the methods below take them."""
        stretched = np.multiply(rows.mT, self.stretches[:, :, None].astype(rows.dtype), order="C")
        if self.shear is not None:
            stretched[SMOOTH] = self.shear.T.astype(rows.dtype) @ stretched[SMOOTH]
        return stretched

    def matrix(self, left: Floats, right: Floats | None = None) -> Floats:
        """Without `right`, that of `left` with itself, of which only the upper triangle is sure to be filled."""
        first = self.used(left)
        second = first if right is None else self.used(right)
        matrix = np.zeros((first.shape[2], second.shape[2]), left.dtype)
        for block in _blocks(first, second):
            start = block.start if right is None else 0
            matrix[block, start:] = self.terms(first[:, :, block], second[:, :, start:])[0]
        return matrix

    def used(self, rows: Floats) -> Floats:
        """Stretched rows, without the columns that have no weight."""
        if (used := self.stretches.any(axis=0)).all():
            return self.stretched(rows)
        return replace(self, stretches=self.stretches[:, used]).stretched(rows.mT[:, used].mT)

    def outputs(self, rows: Floats, support: Floats, coefficients: Floats) -> Floats:
        """Σ_i coefficients[i] · K(x, support[i]) for each stretched row x."""
        # The linear term needs no matrix, so it gets no columns there.
        curved = (
            self.terms(_curved(rows[:, :, part]), _curved(support))[0] for part in _blocks(rows, support)
        )
        slopes = self.heights[LINEAR] * (support[LINEAR] @ coefficients)
        return np.concatenate([each @ coefficients for each in curved]) + rows[LINEAR].T @ slopes

    def terms(self, left: Scaled, right: Scaled) -> tuple[Floats, Floats, Floats]:
        """The kernel matrix of stretched rows, and its smooth and its rough term."""
        A, B = left[SMOOTH], right[SMOOTH]
        matrix, smooth = left[LINEAR].T @ right[LINEAR], A.T @ B
        rough = manhattan(np.ascontiguousarray(left[ROUGH]), np.ascontiguousarray(right[ROUGH]))
        lengths = np.einsum("ji,ji->i", A, A), np.einsum("ji,ji->i", B, B)
        finish_terms(matrix, smooth, rough, *lengths, self.heights.astype(A.dtype))
        return matrix, smooth, rough

    def gradients(self, rows: Floats, support: Floats, coefficients: Floats, reach: float) -> Floats:
        """Of Σ_i coefficients[i] · K(x, support[i]) at each row, not stretched: columns × rows × outputs.

        The three scales of a column rise together and have the same spread, so their gradients are added.
        The rough term has a kink at every row, so its slope is averaged over `reach` to either side.
        """
        ranks, known_ranks = (np.divide(each[ROUGH].T, reach, order="C") for each in (rows, support))
        rows, support = self.stretched(rows), self.stretched(support)
        _, smooth, rough = self.terms(rows, support)
        stretches = self.stretches[:, :, None].astype(rows.dtype)
        slopes = float(self.heights[LINEAR]) * stretches[LINEAR] * (support[LINEAR] @ coefficients)
        weights = (smooth.T[:, :, None] * coefficients[:, None]).reshape(len(coefficients), -1)
        totals, near, known = smooth @ coefficients, rows[SMOOTH], support[SMOOTH]
        if self.shear is not None:
            near, known = (self.shear.astype(rows.dtype) @ each for each in (near, known))
        gradients = np.empty((len(ranks), *totals.shape), rows.dtype)
        for part in row_blocks(len(ranks), 1 + 2 * _PAIRS // rough.size):
            own = gradients[part]
            np.matmul(known[part], weights, out=own.reshape(len(own), -1))
            own -= near[part, :, None] * totals
            own *= 2 * stretches[SMOOTH, part, None]
            pulls = ramps(ranks[part], known_ranks[part], rough).reshape(-1, len(coefficients)) @ coefficients
            own += stretches[ROUGH, part, None] * pulls.reshape(own.shape) + slopes[part, None]
        return gradients


def _curved(rows: Floats) -> Scaled:
    return rows[LINEAR, :0], rows[SMOOTH], rows[ROUGH]


def _blocks(left: Floats, right: Floats) -> list[slice]:
    """Of the left rows. With many columns, reading the right rows again would cost more than the cache saves."""
    return row_blocks(left.shape[2], max(_PAIRS // right.shape[2], _FEWEST_BLOCK_ROWS, left.shape[1]))


@jit(fastmath={"contract", "nnan", "nsz"})
def finish_terms(
    matrix: Floats, smooth: Floats, rough: Floats, left: Floats, right: Floats, heights: Floats
) -> None:
    """Turn the products in `matrix` and `smooth`, and the distances in `rough`, into the kernel and two terms.

    `left` and `right` are the squared lengths of the rows on the smooth scale.
    """
    one, linear, tall, steep = np.float32(1), heights[LINEAR], heights[SMOOTH], heights[ROUGH]
    for a in range(len(matrix)):
        total, curved, stepped, length = matrix[a], smooth[a], rough[a], left[a]
        for b in range(len(total)):
            first = tall * _decay(length + right[b] - curved[b] - curved[b])
            second = steep * _decay(stepped[b])
            curved[b], stepped[b], total[b] = first, second, one + linear * total[b] + first + second


@jit(fastmath={"contract", "nnan", "nsz"}, inline="always")
def _decay(x: float) -> float:
    """exp(−x) to within 10⁻⁸, in a form that the compiler can vectorize: exp(−x/32) − 1 by its series, doubled."""
    f: Any = np.float32
    t = min(max(x, f(0)), f(20)) * f(-1 / 32)
    u = t * (f(1) + t * (f(1 / 2) + t * (f(1 / 6) + t * (f(1 / 24) + t * (f(1 / 120) + t * f(1 / 720))))))
    for _ in range(5):
        u *= f(2) + u
    return f(1) + u
