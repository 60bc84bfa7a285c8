"""When Fuzzy C-Means collapses, with every membership 1/c, and which m keeps clear of that."""

import math

import numpy as np

from kernalign.arrays import Floats

_EXACT_EIGENVALUE_SIZE = 200
_POWER_STEPS = 30
# Rows this many times further out than the median row get a cluster of their own.
_FAR_OUT = 30


def crispness(mean_square_sum: float, clusters: int) -> float:
    """From 0 (every membership is 1/c) to 1, given the mean over rows of Σ u²."""
    return min(1.0, max(0.0, (mean_square_sum * clusters - 1) / (clusters - 1)))


def collapse_m(X: Floats) -> float:
    """m*, above which the collapsed state attracts (Yu, Cheng and Huang, 2004). It may be infinite."""
    directions = X - X.mean(axis=0, dtype=np.float64)
    lengths = np.sqrt(np.einsum("ij,ij->i", directions, directions))
    directions /= np.where(lengths > 0, lengths, 1)[:, None]
    top = _top_squared_singular_value(directions) / len(X)
    return 1 / (1 - 2 * top) if top < 0.5 else math.inf


def _top_squared_singular_value(Z: Floats) -> float:
    Z = Z if Z.shape[1] <= len(Z) else Z.T
    if Z.shape[1] > _EXACT_EIGENVALUE_SIZE:
        # Subspace iteration: the full decomposition would take longer than the search.
        basis = np.random.default_rng(0).normal(size=(Z.shape[1], 8))
        for _ in range(_POWER_STEPS):
            basis = np.linalg.qr(Z.T @ (Z @ basis))[0]
        Z = Z @ basis
    return float(np.linalg.eigvalsh(Z.T @ Z)[-1])


def safe_m(X: Floats, limit: float) -> float:
    """m = 1 + 1/q for a whole q ≥ 2, at most a third of the way from 1 to m* (`limit`).

    X is centred on a typical row. A far outlier drags the mean away and hides the collapse of the other
    rows, so m* is also found without such rows.
    """
    lengths = np.einsum("ij,ij->i", X, X, dtype=np.float64)
    away = np.sort(lengths[lengths > 0])
    near = lengths <= _FAR_OUT**2 * away[len(away) // 2]
    if not near.all():
        limit = min(limit, collapse_m(X[near]))
    return 1 + 1 / max(2, math.ceil(3 / (limit - 1)))
