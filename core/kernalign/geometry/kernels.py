"""The kernels of the search, the pictures and the classifiers."""

from dataclasses import dataclass

import numpy as np

from kernalign.arrays import Floats
from kernalign.geometry.distances import squared_distances
from kernalign.geometry.options import KERNELS
from kernalign.parallel import matrix_blocks, parallel_map


@dataclass(frozen=True, eq=False)
class Kernel:
    """A kernel of the distance d, or of the product p = ⟨x − origin, y − origin⟩ / σ².

    Those of the distance are Gaussian, exp(−d² / 2σ²), and Laplacian, exp(−d / σ). Those of the product are
    linear, p; polynomial, (1 + p)^degree; and sigmoid, tanh(p − 1).
    """

    name: str
    sigma: float
    origin: Floats | float = 0.0
    degree: int = 3

    @property
    def radial(self) -> bool:
        return self.name in KERNELS

    def pairs(self, A: Floats, B: Floats | None = None) -> Floats:
        """The part that does not depend on σ: squared distances or products."""
        if self.radial:
            return squared_distances(A, B)
        return (A - self.origin) @ ((A if B is None else B) - self.origin).T

    def values(self, pairs: Floats) -> Floats:
        if self.radial:
            with np.errstate(over="ignore"):
                laplacian = self.name == "laplacian"
                exponent = (
                    np.sqrt(pairs) / -self.sigma if laplacian else pairs / self.sigma / (-2 * self.sigma)
                )
            # NumPy's exp is many times slower where it underflows.
            return np.exp(np.maximum(exponent, -700.0, out=exponent), out=exponent)
        products = pairs / self.sigma / self.sigma
        if self.name == "polynomial":
            return (1 + products) ** self.degree
        return np.tanh(products - 1) if self.name == "sigmoid" else products

    def matrix(self, A: Floats, B: Floats | None = None) -> Floats:
        """Between the rows of A and those of B (by default A), in float64."""
        pairs = self.pairs(A, B)
        return self._fill(pairs, pairs)

    def single_matrix(self, A: Floats) -> Floats:
        """`matrix(A)` rounded to float32."""
        return self._fill(np.empty((len(A), len(A)), np.float32), self.pairs(A))

    def _fill(self, matrix: Floats, pairs: Floats) -> Floats:
        def fill(rows: slice) -> None:
            matrix[rows] = self.values(pairs[rows])

        parallel_map(fill, matrix_blocks(*matrix.shape))
        return matrix
