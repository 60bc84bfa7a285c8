"""Coordinates in which a chosen distance is the Euclidean one."""

from dataclasses import dataclass

import numpy as np

from kernalign.arrays import Floats
from kernalign.errors import InputError
from kernalign.text import tr


@dataclass(frozen=True, eq=False)
class Space:
    """Rows as `(X - origin) @ axes`; without those, as they are."""

    origin: Floats | None = None
    axes: Floats | None = None  # features × coordinates

    @classmethod
    def fit(cls, X: Floats, distance: str) -> "Space":
        """The space for a distance among the rows of X. Only the Mahalanobis distance learns from them."""
        return cls(*_whitening(X)) if distance == "mahalanobis" else cls()

    def transform(self, X: Floats) -> Floats:
        return X if self.origin is None or self.axes is None else (X - self.origin) @ self.axes


def principal_axes(X: Floats, count: int | None = None) -> tuple[Floats, Floats]:
    """All singular values of centred X, largest first, and its axes or the first `count` of them, one a row.

    They come from the smaller of its two Gram matrices. An axis along which a wide X does not vary is zero.
    """
    centred = X - X.mean(axis=0)
    tall = X.shape[1] <= len(X)
    squares, vectors = np.linalg.eigh(centred.T @ centred if tall else centred @ centred.T)
    spreads, axes = np.sqrt(squares.clip(0))[::-1], vectors.T[::-1][:count]
    if not tall:
        axes = axes @ centred / np.where(spreads > 1e-7 * spreads[0], spreads, np.inf)[:count, None]
    return spreads, axes


def _whitening(X: Floats) -> tuple[Floats, Floats]:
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
