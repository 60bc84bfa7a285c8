"""The kernel matrix, the fuzzy proximity matrix and their alignment, stated in full.

The search never builds these matrices (see `objective`); pictures and classifiers do, on a sample.
"""

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.errors import InputError
from kernalign.jit import jit
from kernalign.parallel import parallel_map, row_blocks
from kernalign.text import tr

_BLOCK_ROWS = 128
MEDIAN_ROWS = 1000
# Below this share of two rows' squared lengths, a distance from the matrix product is mostly rounding.
_CANCELLATION = 1e-6


def kernel_values(squared: Floats, sigma: float | Floats, kernel: str = "gaussian") -> Floats:
    """The kernel at the given squared distances: exp(−d² / 2σ²), or exp(−d / σ) for "laplacian"."""
    with np.errstate(over="ignore"):
        exponent = np.sqrt(squared) / -sigma if kernel == "laplacian" else squared / sigma / (-2 * sigma)
    # NumPy's exp is many times slower where it underflows.
    return np.exp(np.maximum(exponent, -700.0, out=exponent), out=exponent)


def kernel_matrix(A: Floats, sigma: float, kernel: str = "gaussian", B: Floats | None = None) -> Floats:
    """The kernel between the rows of A and those of B (by default A), in float64."""
    matrix = squared_distances(A, B)

    def fill(rows: slice) -> None:
        matrix[rows] = kernel_values(matrix[rows], sigma, kernel)

    parallel_map(fill, row_blocks(len(matrix), _BLOCK_ROWS))
    return matrix


def squared_distances(A: Floats, B: Floats | None = None) -> Floats:
    """Squared Euclidean distances by a matrix product, accurate also for close rows far from the origin."""
    other = A if B is None else B
    origin = np.median(other[:: max(1, len(other) // 15)], axis=0).astype(np.float64)
    left = np.subtract(A, origin, order="C")
    right = left if B is None else np.subtract(B, origin, order="C")
    left_norms, right_norms = np.einsum("ij,ij->i", left, left), np.einsum("ij,ij->i", right, right)
    squared = np.empty((len(left), len(right)))

    def fill(rows: slice) -> None:
        np.matmul(left[rows], right.T, out=squared[rows])
        _products_to_distances(squared[rows], left[rows], right, left_norms[rows], right_norms)

    parallel_map(fill, row_blocks(len(left), _BLOCK_ROWS))
    return squared


@jit()
def _products_to_distances(
    products: Floats, left: Floats, right: Floats, left_norms: Floats, right_norms: Floats
) -> None:
    for i in range(len(left)):
        for j in range(len(right)):
            lengths = left_norms[i] + right_norms[j]
            squared = lengths - 2 * products[i, j]
            if squared < _CANCELLATION * lengths:
                squared = 0.0
                for k in range(left.shape[1]):
                    squared += (left[i, k] - right[j, k]) * (left[i, k] - right[j, k])
            products[i, j] = squared


def metric_space(X: Floats, distance: str, like: Floats | None = None) -> Floats:
    """Coordinates in which the Euclidean distance is the named one: X itself, or X whitened.

    The Mahalanobis distance takes its covariance from `like`, by default X.
    """
    if distance == "euclidean":
        return X
    origin, axes = whitening(X if like is None else like)
    return (X - origin) @ axes


def whitening(X: Floats) -> tuple[Floats, Floats]:
    """The origin and the axes (features × rank) that give X unit covariance."""
    origin = X[0] + np.mean(X - X[0], axis=0)  # Exact for a constant column.
    centred = X - origin
    spread = np.maximum(centred.max(axis=0), -centred.min(axis=0))
    spread[spread == 0] = np.inf
    centred /= spread
    if X.shape[1] < len(X):
        variances, axes = np.linalg.eigh(centred.T @ centred / (len(X) - 1))
        kept = variances > 1e-12 * variances[-1]
        if kept.sum() < max(2, len(X) - 1):
            return origin, axes[:, kept] / np.sqrt(variances[kept]) / spread[:, None]
    raise InputError(
        tr(
            "The Mahalanobis distance needs more rows than columns: with {rows:,} rows and {columns:,} "
            "columns, all rows would be equally far apart. Use the Euclidean distance.",
            rows=len(X),
            columns=X.shape[1],
        )
    )


def seeded_sample(rows: int, most: int, seed: int = 0) -> Integers:
    """Sorted positions of at most `most` rows, drawn evenly at random."""
    if rows <= most:
        return np.arange(rows)
    return np.sort(np.random.default_rng(seed).choice(rows, most, replace=False))


def median_distance(X: Floats) -> float:
    """The median distance between rows that differ, on a sample of 1,000; 1 if all of those are equal."""
    return median_apart(squared_distances(X[seeded_sample(len(X), MEDIAN_ROWS)])) or 1.0


def median_apart(squared: Floats) -> float:
    """The median of the distances above 0 in a symmetric matrix of their squares; 0 if there is none."""
    values = squared.flatten()
    apart = np.count_nonzero(values > 0)
    if not apart:
        return 0.0
    middle = len(values) - apart // 2
    values.partition(middle)
    return float(np.sqrt(values[:middle].max()) + np.sqrt(values[middle])) / 2


def proximity_matrix(memberships: Floats) -> Floats:
    """The fuzzy proximity matrix, P[k, l] = Σ_i min(u[k, i], u[l, i]), from rows × clusters memberships."""
    by_cluster = np.array(memberships.T, dtype=np.float64, order="C")
    matrix = np.zeros((len(memberships), len(memberships)))
    parallel_map(
        lambda rows: _add_proximities(by_cluster, rows.start, matrix[rows]),
        row_blocks(len(matrix), _BLOCK_ROWS),
    )
    return matrix


@jit(fastmath=True)
def _add_proximities(by_cluster: Floats, first_row: int, block: Floats) -> None:
    for row in range(len(block)):
        for cluster in range(len(by_cluster)):
            own = by_cluster[cluster, first_row + row]
            for other in range(block.shape[1]):
                block[row, other] += min(own, by_cluster[cluster, other])


def alignment(K: Floats, P: Floats, centred: bool) -> float:
    """⟨K, P⟩ / √(⟨K, K⟩⟨P, P⟩), after centring both if asked. A matrix with nothing left scores 0."""
    K, P = np.asarray(K, dtype=np.float64), np.asarray(P, dtype=np.float64)
    if centred:
        K, P = (M - M.mean(axis=0) - M.mean(axis=1)[:, None] + M.mean() for M in (K, P))
    norms = np.sqrt(np.vdot(K, K) * np.vdot(P, P))
    return float(np.vdot(K, P) / norms) if norms > 0 else 0.0
