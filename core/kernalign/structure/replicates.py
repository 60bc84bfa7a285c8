"""Rows that come in small sets, as assays and a subject's visits do. Each set would pass for a cluster."""

import numpy as np

from kernalign.arrays import Floats, Mask
from kernalign.geometry.distances import squared_distances

_PROBES, _NEIGHBOURS = 60, 32
_LARGEST_SET = 18
# A few large sets may as well be the groups that are looked for.
_SMALL_SET, _FEWEST_SMALL, _FEWEST_LARGE = 6, 8, 30
# A jump in the distances to a row's neighbours: its least ratio, and −ln of its chance among scattered rows.
_LEAST_JUMP, _SURPRISE = 1.15, 6.0
_LEAST_SHARE = 0.4
_EXAMINED_ROWS, _MOST_COLUMNS, _FEW_LEVELS = 100, 300, 12


def replicates(X: Floats) -> Mask:
    """All but the first row of each set, where most of these distinct rows are in one.

    Among rows scattered in d dimensions, the neighbour after the k-th is t times as far with a chance of t⁻ᵈᵏ.
    """
    count, alone = min(_NEIGHBOURS, len(X) // 2), np.zeros(len(X), bool)
    X = X[:, :: 1 + X.shape[1] // _MOST_COLUMNS]
    # Rows of a few levels lie on a lattice, where distances jump too.
    rises = np.diff(np.sort(X[:: 1 + len(X) // _EXAMINED_ROWS], axis=0), axis=0)
    X = X[:, np.count_nonzero(rises, axis=0) >= _FEW_LEVELS]
    if len(X) < 2 * _FEWEST_SMALL or X.shape[1] < 2:
        return alone
    squares = np.partition(squared_distances(X[:: 1 + len(X) // _PROBES], X), count, axis=1)[:, : count + 1]
    distances = np.sqrt(np.sort(squares)[:, 1:]) + 1e-100
    jumps = np.diff(np.log(distances))
    growth = jumps * np.arange(1, count)
    # The mean growth is 1/d. Rows of one set and of several both show it, between the jumps.
    surprises = growth * (jumps > np.log(_LEAST_JUMP)) * np.log(2) / max(np.median(growth), 1e-9)
    last = surprises[:, :_LARGEST_SET].argmax(axis=1)
    in_sets = np.flatnonzero(surprises[np.arange(len(last)), last] > _SURPRISE)
    if len(in_sets) < _LEAST_SHARE * len(last):
        return alone
    size = np.median(last[in_sets]) + 2
    if len(X) < size * (_FEWEST_SMALL if size <= _SMALL_SET else _FEWEST_LARGE):
        return alone
    within, beyond = (np.median(distances[in_sets, last[in_sets] + step]) for step in (0, 1))
    return np.tril(squared_distances(X) < within * beyond, -1).any(axis=1)
