"""Kernel ridge regression in single precision, with the residuals of rows that are left out.

With C the kernel matrix plus the ridge and α = C⁻¹ y, the residuals of a group g that is left out are
((C⁻¹)_gg)⁻¹ α_g.
"""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.supervised.cholesky import factorize, inverse_from, invert_triangle, solve

# Shares of the diagonal that are added against rounding. The first nearly always serves.
_JITTERS = {"float32": (1e-5, 1e-4, 1e-3, 1e-2), "float64": (1e-12, 1e-10, 1e-8, 1e-6)}


@dataclass(frozen=True, eq=False)
class Sample:
    """`rows` are 3 × rows × columns, `targets` rows × outputs. Rows of one group are left out together."""

    rows: Floats
    targets: Floats
    weights: Floats
    groups: Integers

    def __len__(self) -> int:
        return len(self.targets)

    def take(self, rows: Integers) -> "Sample":
        return Sample(
            self.rows.mT.take(rows, axis=2).mT, self.targets[rows], self.weights[rows], self.groups[rows]
        )

    @cached_property
    def blocks(self) -> list[Integers]:
        return _blocks(self.groups)


def _blocks(groups: Integers) -> list[Integers]:
    """The groups of several rows, as one array (groups × rows) for each size."""
    sizes, order = np.bincount(groups)[groups], np.argsort(groups, kind="stable")
    return [order[sizes[order] == size].reshape(-1, size) for size in np.unique(sizes) if size > 1]


class Ridge:
    """The solution for a sample and the upper triangle of its kernel matrix.

    Only the rows from `first_tested` on, which must be whole groups, get `residuals`. Their block of C⁻¹ needs
    only their corner of the Cholesky factor.
    """

    def __init__(self, matrix: Floats, sample: Sample, first_tested: int = 0) -> None:
        factor, tested = ridged_factor(matrix, 1 / sample.weights), slice(first_tested, None)
        self.coefficients = solve(factor, sample.targets)
        self._triangle = invert_triangle(np.ascontiguousarray(factor[tested, tested]))
        self._diagonal = np.einsum("ij,ij->i", self._triangle, self._triangle)[:, None]
        blocks = _blocks(sample.groups[tested]) if first_tested else sample.blocks
        self._blocks = [block for block in blocks if block.shape[1] < len(sample)]
        self._inverses = [_inverse_gram(self._triangle[block]) for block in self._blocks]
        self.residuals = self._by_groups(self.coefficients[tested])

    def _by_groups(self, values: Floats) -> Floats:
        """((C⁻¹)_gg)⁻¹ values_g for each group g."""
        solved = values / self._diagonal
        for block, inverse in zip(self._blocks, self._inverses, strict=True):
            solved[block] = inverse @ values[block]
        return solved

    def gradient(self, by_residuals: Floats) -> Floats:
        """A loss's gradient by the kernel matrix, from its gradient by the left-out residuals. Call it once.

        The loss must rise with each residual's size.
        """
        inverse, pulls = inverse_from(self._triangle), self._by_groups(by_residuals)
        # Single rows give a matrix times its own transpose, which is half the work.
        roots = np.sqrt((pulls * self.residuals).sum(axis=1).clip(0))
        for block in self._blocks:
            roots[block] = 0
        scaled = inverse[roots > 0] * roots[roots > 0, None] if self._blocks else inverse * roots[:, None]
        gradient = scaled.T @ scaled
        if self._blocks:
            products = (pulls[block] @ self.residuals[block].mT for block in self._blocks)
            weighted = [
                ((each + each.mT) / 2 @ inverse[block]).reshape(block.size, -1)
                for block, each in zip(self._blocks, products, strict=True)
            ]
            gradient += inverse[np.concatenate(self._blocks, axis=None)].T @ np.concatenate(weighted)
        halves = inverse @ pulls / 2
        sides = np.hstack([halves, self.coefficients]), np.hstack([self.coefficients, halves]).T
        gradient -= np.matmul(*sides, out=inverse)
        return gradient


def ridged_factor(matrix: Floats, ridge: Floats | float = 0.0) -> Floats:
    """The Cholesky factor of the matrix with `ridge` added to its diagonal."""

    def factor(jitter: float) -> Floats:
        ridged = matrix.copy()
        ridged.flat[:: len(matrix) + 1] += ridge + jitter * matrix.diagonal()
        return factorize(ridged)

    *smaller, largest = _JITTERS[matrix.dtype.name]
    for jitter in smaller:
        try:
            return factor(jitter)
        except np.linalg.LinAlgError:
            continue
    return factor(largest)


def _inverse_gram(blocks: Floats) -> Floats:
    blocks = blocks.astype(np.float64)
    return np.linalg.inv(blocks @ blocks.mT)
