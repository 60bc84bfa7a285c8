"""Loosely similar visits of a subject whom no column names.

Three things give them away: rows that come in runs, a quantity that repeats among like rows, and distances to
the neighbours that jump after the first few. Where subjects overlap so far that none of these shows, their rows
look like those of a finely patterned signal, and nothing in the table tells the two apart.
"""

from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray

from kernalign.arrays import Floats, Integers, seeded_sample
from kernalign.geometry.spaces import principal_axes
from kernalign.supervised.repeats import Neighbourhoods
from kernalign.supervised.visit_model import drawn_subjects
from kernalign.task import Task

_FEWEST_ROWS, _FEWEST_SUBJECTS = 45, 15
# Rows this far apart in the file belong to different subjects, but to the same stretch of a sorted table.
_LAG = 15
# Squared distances within a subject are at most this share of those between subjects.
_CLOSER = 0.35
_FEW, _MANY = slice(1, 10), slice(13, None)
# Scattered rows have a bunching of up to 1.1. Less will do if the outcome too is alike only among the nearest.
_BUNCHED = 1.15
_LEAST_LIKENESS, _FADED, _GONE = 0.25, 0.4, 0.15
_FEWEST_DOUBTFUL_ROWS, _DOUBTFUL_COLUMNS, _DOUBTFUL_PROBES = 80, range(4, 25), 2000
# Margins over a normal table's bunching, times the root of the rows, where that likeness has faded or is gone.
_WIDE_MARGIN, _NARROW_MARGIN = 1.8, 0.7
# Bounded columns bunch more than normal ones do.
_MARGIN_A_COLUMN = 0.007


def loose_visits(rows: Neighbourhoods, y: NDArray[Any], fewest: int, task: Task) -> Integers | None:
    """A number for each of these distinct rows, shared by a subject's; None unless `fewest` subjects show."""
    X, fewest = rows.X, max(fewest, _FEWEST_SUBJECTS)
    if len(X) < max(_FEWEST_ROWS, 2 * fewest):
        return None
    for groups in (_sharing_a_quantity(X, y), _runs(X)):
        if groups is not None and np.bincount(groups).max() <= len(X) / 5:
            return groups
    if not _bunched(rows, y, task):
        return None
    groups = drawn_subjects(X, y, rows.of_all[0], task)
    return groups if np.count_nonzero(np.bincount(groups) > 1) >= fewest else None


def _steps(X: Floats, lag: int = 1) -> Floats:
    return ((X[lag:] - X[:-lag]) ** 2).sum(axis=1)


def _sharing_a_quantity(X: Floats, y: NDArray[Any]) -> Integers | None:
    """Rows with one value, if they are much closer than rows with the next. A rounded measurement's are not."""
    if y.dtype.kind != "f":
        return None
    order = np.lexsort((np.random.default_rng(0).random(len(y)), y))
    steps, equal = _steps(X[order]), np.diff(y[order]) == 0
    if equal.mean() < 0.2 or np.count_nonzero(~equal) < _FEWEST_SUBJECTS:
        return None
    return pd.factorize(y)[0] if np.median(steps[equal]) < _CLOSER * np.median(steps[~equal]) else None


def _runs(X: Floats) -> Integers | None:
    """The stretches between long steps. Two subjects in one stretch do no harm, so few cuts are made."""
    steps = _steps(X)
    # With two visits each, only half the steps stay within a subject.
    short, apart = np.quantile(steps, [0.3, 0.5]), np.quantile(_steps(X, _LAG), [0.3, 0.5])
    if np.mean(short / apart) > _CLOSER:
        return None
    return np.append(0, np.cumsum(steps > min(5 * short[0], 0.8 * apart[1])))


def _bunched(rows: Neighbourhoods, y: NDArray[Any], task: Task) -> bool:
    nearest, distances = rows.of_probes
    if _bunching(distances) > _BUNCHED:
        return True
    if len(y) < _FEWEST_DOUBTFUL_ROWS or rows.X.shape[1] not in _DOUBTFUL_COLUMNS:
        return False
    probed, others = y[rows.probes, None], y[nearest]
    if y.dtype.kind == "f":
        likeness = 1 - ((probed - others) ** 2).mean(axis=0) / (2 * y.var() or 1)
    else:
        likeness = 1 - (probed != others).mean(axis=0) / (1 - ((np.bincount(y) / len(y)) ** 2).sum() or 1)
    near, far = likeness[:2].mean(), likeness[_MANY].mean()
    if near < _LEAST_LIKENESS or far > _FADED * near:
        return False
    spreads = principal_axes(rows.X[seeded_sample(len(y), _DOUBTFUL_PROBES)])[0]
    normal = np.random.default_rng(0).normal(size=(-(-_DOUBTFUL_PROBES // len(y)), len(y), len(spreads)))
    own, *references = (
        _bunching(Neighbourhoods(X, task, _DOUBTFUL_PROBES).of_probes[1]) for X in (rows.X, *normal * spreads)
    )
    margin = (_NARROW_MARGIN if far < _GONE * near else _WIDE_MARGIN) / min(len(y), _DOUBTFUL_PROBES) ** 0.5
    return bool(own > np.mean(references) * (1 + max(margin, _MARGIN_A_COLUMN * len(spreads))))


def _bunching(distances: Floats) -> float:
    """How much faster distances grow over the first neighbours than over later ones.

    Among rows scattered in d dimensions, k · log(r_k+1 / r_k) has the mean 1/d for every k, whatever the density.
    """
    growth = np.diff(np.log(distances), axis=1) * np.arange(1, distances.shape[1])
    few, many = (np.median(growth[:, ranks].mean(axis=1)) for ranks in (_FEW, _MANY))
    return float(few / many) if many else 0.0
