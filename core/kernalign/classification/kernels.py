"""The kernels of the LS-SVM and the SVM, and the weighted sum of kernels that both of them learn."""

from dataclasses import dataclass

import numpy as np

from kernalign.alignment.kernels import kernel_values, squared_distances
from kernalign.alignment.options import KERNELS
from kernalign.arrays import Floats
from kernalign.parallel import parallel_map, row_blocks

_BLOCK_ROWS = 256


@dataclass(frozen=True, eq=False)
class Kernel:
    """A kernel of the distance d, as in the alignment, or of the product p = ⟨x − origin, y − origin⟩ / σ².

    Those of the product are linear, p; polynomial, (1 + p)^degree; and sigmoid, tanh(p − 1).
    """

    name: str
    sigma: float
    origin: Floats
    degree: int = 3

    @property
    def radial(self) -> bool:
        return self.name in KERNELS

    def pairs(self, A: Floats, B: Floats) -> Floats:
        """The part that does not depend on σ: squared distances or products."""
        return squared_distances(A, B) if self.radial else (A - self.origin) @ (B - self.origin).T

    def values(self, pairs: Floats) -> Floats:
        if self.radial:
            return kernel_values(pairs, self.sigma, self.name)
        products = pairs / self.sigma / self.sigma
        if self.name == "polynomial":
            return (1 + products) ** self.degree
        return np.tanh(products - 1) if self.name == "sigmoid" else products

    def matrix(self, A: Floats, B: Floats) -> Floats:
        matrix = self.pairs(A, B)
        for rows in row_blocks(len(A), _BLOCK_ROWS):
            matrix[rows] = self.values(matrix[rows])
        return matrix


@dataclass(frozen=True, eq=False)
class Expansion:
    """f(x) = Σ_i coefficients[i] · K(x, support[i]) + intercepts, with one column for each output."""

    kernel: Kernel
    support: Floats
    coefficients: Floats
    intercepts: Floats

    def outputs(self, X: Floats) -> Floats:
        def block(rows: slice) -> Floats:
            return self.kernel.matrix(X[rows], self.support) @ self.coefficients + self.intercepts

        return np.concatenate(parallel_map(block, row_blocks(len(X), _BLOCK_ROWS)))
