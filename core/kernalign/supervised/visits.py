"""Loosely similar visits of a subject whom no column names.

Three things give them away: rows that come in runs, a quantity that repeats among like rows, and distances to
the neighbours that jump after the first few. Where subjects overlap so far that none of these shows, their rows
look like those of a finely patterned signal, and nothing in the table tells the two apart.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
import pandas as pd
from numpy.typing import NDArray
from scipy.special import ndtri

from kernalign.arrays import Floats, Integers, seeded_sample
from kernalign.geometry.spaces import principal_axes
from kernalign.supervised.repeats import Neighbourhoods
from kernalign.supervised.visit_model import drawn_subjects
from kernalign.task import Task

_FEWEST_ROWS, _FEWEST_SUBJECTS = 45, 10
# Rows this far apart in the file belong to different subjects, but to the same stretch of a sorted table.
_LAG = 15
# Squared distances within a subject are at most this share of those between subjects.
_CLOSER = 0.35
_FEW, _MANY = slice(1, 10), slice(13, None)
# Scattered rows have a bunching of up to 1.1. Less will do if the outcome too is alike only among the nearest.
_BUNCHED, _SHARPLY_BUNCHED = 1.15, 1.06
_PLAINLY_BUNCHED, _FEWEST_FAINT = 1.6, 18
_SHARPENINGS, _MOST_WEIGHT = 4, 7
_LEAST_LIKENESS, _FADED, _GONE = 0.15, 0.4, 0.15
_DOUBTFUL_ROWS_A_CLASS, _DOUBTFUL_COLUMNS, _DOUBTFUL_PROBES = 45, range(4, 25), 2000
# Margins over a normal table's bunching, times the root of the rows, where that likeness has faded or is gone.
_WIDE_MARGIN, _NARROW_MARGIN = 1.8, 0.7
# Bounded columns bunch more than normal ones do.
_MARGIN_A_COLUMN = 0.007


def loose_visits(rows: Neighbourhoods, y: NDArray[Any], fewest: int, task: Task) -> Integers | None:
    """A number for each of these distinct rows, shared by a subject's; None unless `fewest` subjects show."""
    X, fewest = rows.X, max(fewest, _FEWEST_SUBJECTS)
    if len(X) < max(_FEWEST_ROWS, 2 * fewest):
        return None
    for groups in _groupings(rows, y, task):
        sizes = np.zeros(1) if groups is None else np.bincount(groups)
        if np.count_nonzero(sizes > 1) >= fewest and sizes.max() <= len(X) / 3:
            return groups
    return None


def _groupings(rows: Neighbourhoods, y: NDArray[Any], task: Task) -> Iterator[Integers | None]:
    yield _sharing_a_quantity(rows.X, y)
    yield _runs(rows.X)
    if bunched := _bunched_view(rows, y, task):
        # In a long tail, visits lie further apart than the model's one noise allows. Normal scores have none.
        scores = ndtri(pd.DataFrame(bunched.X).rank().to_numpy() / (len(y) + 1)) * bunched.X.std(axis=0)
        groups = drawn_subjects(scores, y, Neighbourhoods(scores, task).of_all[0], task)
        # A few faint bunches may as well be the bends of one population.
        if groups.max() >= _FEWEST_FAINT or _bunching(bunched.of_probes[1]) > _PLAINLY_BUNCHED:
            yield groups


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
    return np.append(0, np.cumsum(steps > min(8 * short[0], 0.8 * apart[1])))


def _bunched_view(rows: Neighbourhoods, y: NDArray[Any], task: Task) -> Neighbourhoods | None:
    """The rows if they are bunched, perhaps only once the columns that change between visits count for less."""
    nearest, distances = rows.of_probes
    if _bunching(distances) > _BUNCHED:
        return rows
    # In small classes, likeness fades with the end of the class.
    classes = 2 if y.dtype.kind == "f" else len(np.unique(y))
    if len(y) < _DOUBTFUL_ROWS_A_CLASS * classes or rows.X.shape[1] < _DOUBTFUL_COLUMNS.start:
        return None
    probed, others = y[rows.probes, None], y[nearest]
    if y.dtype.kind == "f":
        likeness = 1 - ((probed - others) ** 2).mean(axis=0) / (2 * y.var() or 1)
    else:
        likeness = 1 - (probed != others).mean(axis=0) / (1 - ((np.bincount(y) / len(y)) ** 2).sum() or 1)
    near, far = likeness[:2].mean(), likeness[_MANY].mean()
    if near < _LEAST_LIKENESS or far > _FADED * near:
        return None
    view = _sharpened(rows, y, task)
    if _bunching(view.of_probes[1]) > _SHARPLY_BUNCHED:
        return view
    margin = _NARROW_MARGIN if far < _GONE * near else _WIDE_MARGIN
    return rows if rows.X.shape[1] in _DOUBTFUL_COLUMNS and _beyond_normal(rows.X, margin, task) else None


def _sharpened(rows: Neighbourhoods, y: NDArray[Any], task: Task) -> Neighbourhoods:
    """With more weight, round by round, on the columns in which neighbours of like outcome differ least."""
    view, weights = rows, np.ones(rows.X.shape[1])
    for _ in range(_SHARPENINGS):
        nearest = view.of_probes[0][:, 0]
        apart = (
            np.abs(y[view.probes] - y[nearest])
            if y.dtype.kind == "f"
            else 1.0 * (y[view.probes] != y[nearest])
        )
        alike = apart <= np.quantile(apart, 0.4)
        weights /= ((view.X[view.probes] - view.X[nearest])[alike] ** 2).mean(axis=0) + 1e-12
        weights = np.minimum(weights / weights.min(), _MOST_WEIGHT)
        view = Neighbourhoods(rows.X * weights, task)
    return view


def _beyond_normal(X: Floats, margin: float, task: Task) -> bool:
    """Whether the rows bunch more than normal ones with their covariance."""
    spreads = principal_axes(X[seeded_sample(len(X), _DOUBTFUL_PROBES)])[0]
    normal = np.random.default_rng(0).normal(size=(-(-_DOUBTFUL_PROBES // len(X)), len(X), len(spreads)))
    own, *references = (
        _bunching(Neighbourhoods(each, task, _DOUBTFUL_PROBES).of_probes[1])
        for each in (X, *normal * spreads)
    )
    margin = max(margin / min(len(X), _DOUBTFUL_PROBES) ** 0.5, _MARGIN_A_COLUMN * len(spreads))
    return bool(own > np.mean(references) * (1 + margin))


def _bunching(distances: Floats) -> float:
    """How much faster distances grow over the first neighbours than over later ones.

    Among rows scattered in d dimensions, k · log(r_k+1 / r_k) has the mean 1/d for every k, whatever the density.
    """
    growth = np.diff(np.log(distances), axis=1) * np.arange(1, distances.shape[1])
    few, many = (np.median(growth[:, ranks].mean(axis=1)) for ranks in (_FEW, _MANY))
    return float(few / many) if many else 0.0
