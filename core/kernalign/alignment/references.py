"""Tables without clusters that resemble a given one, for the test of whether it has any."""

from collections.abc import Callable

import numpy as np
from scipy.optimize import isotonic_regression
from scipy.special import ndtri
from scipy.stats import rankdata

from kernalign.arrays import Floats

Reference = Callable[[np.random.Generator], Floats]

_MOST_LEVELS = 12


def gaussian_like(X: Floats) -> Reference:
    spreads = np.linalg.svd(X - X.mean(axis=0), compute_uv=False)[: len(X) - 1]
    return lambda random: _uncorrelated(random.normal(size=(len(X), len(spreads)))) * spreads


def uniform_like(X: Floats) -> Reference:
    spreads = np.linalg.svd(X - X.mean(axis=0), compute_uv=False)[: len(X) - 1]
    return lambda random: _uncorrelated(random.random((len(X), len(spreads)))) * spreads


def skewed_like(X: Floats) -> Reference:
    ranks = ndtri(rankdata(X, axis=0) / (len(X) + 1))
    _, spreads, axes = np.linalg.svd(ranks - ranks.mean(axis=0), full_matrices=False)
    mixing = (spreads[:, None] * axes)[: len(X) - 1]
    values = np.column_stack([single_peaked(column) for column in np.sort(X, axis=0).T])

    def draw(random: np.random.Generator) -> Floats:
        latent = _uncorrelated(random.normal(size=(len(X), len(mixing)))) @ mixing
        table = np.empty_like(values)
        np.put_along_axis(table, latent.argsort(axis=0), values, axis=0)
        return table

    return draw


def single_peaked(ordered: Floats) -> Floats:
    steps = np.diff(ordered)
    if np.count_nonzero(steps) < _MOST_LEVELS:
        return ordered
    width = len(ordered) // 4
    peak = int((ordered[width:] - ordered[:-width]).argmin()) + width // 2
    steps = np.concatenate(
        [[0], isotonic_regression(steps[:peak], increasing=False).x, isotonic_regression(steps[peak:]).x]
    )
    return ordered[0] + np.cumsum(steps)


def _uncorrelated(draws: Floats) -> Floats:
    """Centred orthonormal columns, each as near to its own draws as the earlier ones allow."""
    basis, triangle = np.linalg.qr(draws - draws.mean(axis=0))
    return basis * np.sign(np.diag(triangle))
