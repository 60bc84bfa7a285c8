"""Which rows belong to one subject, by Gibbs sampling from a model of many small groups.

A row is its subject's mean plus noise, and tends to have its subject's outcome. Where subjects overlap, the
likeliest grouping would join rows of one outcome too readily, and accuracy would fall below chance. A draw from
the posterior does not: it is distributed as the true grouping is.
"""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from kernalign.arrays import Floats, Integers, seeded_sample
from kernalign.geometry.spaces import principal_axes
from kernalign.jit import jit
from kernalign.task import Task

_SWEEPS, _SETTLING = 30, 3
_MOST_AXES, _AXES_ROWS = 50, 1000
# Student's t, so that an odd visit stays with its subject.
_FREEDOM = 10.0
# The prior odds that a row starts a subject, against joining a given one, for each subject there is.
_ALONE = 0.05


def drawn_subjects(X: Floats, y: NDArray[Any], nearest: Integers, task: Task) -> Integers:
    """A number for each row. It joins only the subjects of its `nearest` rows (rows × neighbours)."""
    Z, codes = _coordinates(X, y), pd.factorize(y)[0]
    chances = np.bincount(codes)[codes] / len(y)
    groups, random = np.arange(len(y)), np.random.default_rng(0)
    first, second, subjects = groups.copy(), nearest[:, 0], len(y) / 4
    for sweep in range(_SWEEPS):
        task.check()
        if sweep >= _SETTLING:
            order = np.lexsort((random.random(len(y)), groups))
            if not (together := np.diff(groups[order]) == 0).any():
                break
            first, second, subjects = (
                order[:-1][together],
                order[1:][together],
                float(np.sum(~together) + 1),
            )
        noise = (((Z[first] - Z[second]) ** 2).mean(axis=0) / 2).clip(1e-4, 0.95)
        kept = (np.mean(codes[first] == codes[second]) - chances.mean()) / max(1 - chances.mean(), 1e-9)
        kept = np.clip(kept, 0, 0.995)
        affinities = 1 - kept + kept * (codes[nearest] == codes[:, None]) / chances[:, None]
        reassign(groups, Z, noise, nearest, affinities, _ALONE * subjects, random.random(len(y)))
    return pd.factorize(groups)[0]


def _coordinates(X: Floats, y: NDArray[Any]) -> Floats:
    """Uncorrelated columns of variance 1, and the outcome if it is a quantity."""
    X = X - X.mean(axis=0)
    singular, axes = principal_axes(X[seeded_sample(len(X), _AXES_ROWS)])
    Z = X @ axes[singular > 1e-4 * singular[0]][: min(_MOST_AXES, len(X) // 4)].T
    if y.dtype.kind == "f" and y.std():
        Z = np.column_stack([Z, y - y.mean()])
    return np.ascontiguousarray(Z / Z.std(axis=0))


@jit()
def reassign(
    groups: Integers,
    Z: Floats,
    noise: Floats,
    nearest: Integers,
    affinities: Floats,
    alone: float,
    draws: Floats,
) -> None:
    """One sweep. The odds of a group are its predictive density, its size and its members' mean affinity.

    In a column with noise w, n rows of sum s predict the mean s·p and the variance w·(1 + p), where
    p = (1 − w) / (w + n·(1 − w)). An empty group has the odds `alone` in place of the last two.
    """
    rows, columns = Z.shape
    sums, sizes = np.zeros((rows, columns)), np.zeros(rows, np.int64)
    for i in range(rows):
        sizes[groups[i]] += 1
        for j in range(columns):
            sums[groups[i], j] += Z[i, j]
    choices, odds, empty = np.empty(nearest.shape[1] + 1, np.int64), np.empty(nearest.shape[1] + 1), 0
    for i in range(rows):
        sizes[groups[i]] -= 1
        for j in range(columns):
            sums[groups[i], j] -= Z[i, j]
        while sizes[empty]:
            empty = (empty + 1) % rows
        best = -np.inf
        for k in range(len(choices)):
            group = choices[k] = groups[nearest[i, k - 1]] if k else empty
            affinity, members, odds[k] = 0.0, 0, -np.inf
            for other in range(nearest.shape[1]):
                if groups[nearest[i, other]] == group:
                    if other < k - 1:  # It has been weighed.
                        break
                    affinity += affinities[i, other]
                    members += 1
            if k and not members:
                continue
            squares, volume = 0.0, 1.0
            for j in range(columns):
                pull = (1 - noise[j]) / (noise[j] + sizes[group] * (1 - noise[j]))
                squares += (Z[i, j] - pull * sums[group, j]) ** 2 / (noise[j] * (1 + pull))
                volume *= noise[j] * (1 + pull)
            odds[k] = np.log((affinity / members * sizes[group] if k else alone) / np.sqrt(volume))
            odds[k] -= (_FREEDOM + columns) / 2 * np.log1p(squares / _FREEDOM)
            best = max(best, odds[k])
        total = 0.0
        for k in range(len(odds)):
            total += np.exp(odds[k] - best)
            odds[k] = total
        k = 0
        while odds[k] < draws[i] * total:
            k += 1
        groups[i] = choices[k]
        sizes[groups[i]] += 1
        for j in range(columns):
            sums[groups[i], j] += Z[i, j]
