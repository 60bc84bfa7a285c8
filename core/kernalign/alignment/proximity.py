"""The fuzzy proximity matrix and its alignment with a kernel matrix, stated in full.

The search never builds these matrices (see `objective`); pictures do, on a sample.
"""

import numpy as np

from kernalign.arrays import Floats
from kernalign.jit import jit
from kernalign.parallel import matrix_blocks, parallel_map


def proximity_matrix(memberships: Floats, *, single: bool = False) -> Floats:
    """The fuzzy proximity matrix, P[k, l] = Σ_i min(u[k, i], u[l, i]), from rows × clusters memberships."""
    by_cluster = np.array(memberships.T, dtype=np.float64, order="C")
    matrix = np.empty((len(memberships), len(memberships)), np.float32 if single else np.float64)

    def fill(rows: slice) -> None:
        block = np.zeros(matrix[rows].shape)
        _add_proximities(by_cluster, rows.start, block)
        matrix[rows] = block

    parallel_map(fill, matrix_blocks(*matrix.shape))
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
