"""Rows that are copies of each other, exactly or nearly. A model that saw one has seen them all."""

from functools import cached_property

import numpy as np
import pandas as pd
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components

from kernalign.arrays import Floats, Integers, seeded_sample
from kernalign.data.outcome import Outcome
from kernalign.geometry.distances import squared_distances
from kernalign.parallel import parallel_map, row_blocks
from kernalign.task import Task

# Values that chance alone would give to this many rows are common, and new rows will have them too.
_COMMON = 5
_MOST_MIXED_COPIES = 10
_FEWEST_MULTIPLES = 12
_MOST_SINGLY = 100

_NEIGHBOURS = 32
# Those among which a tight bunch is looked for.
_NEAR = 24
_PROBED_ROWS = 400
_FEWEST_BUNCHES = 15
_LEAST_BUNCHED = 0.2
_CHANCE_OF_A_GAP = 0.02
_LEAST_GAP = 2.0
_WIDER = 1.5


class Neighbourhoods:
    """The nearest other rows and their distances (rows × neighbours, nearest first), found when first needed."""

    def __init__(self, X: Floats, task: Task, probes: int = _PROBED_ROWS) -> None:
        self.X, self.probes, self._task = X, seeded_sample(len(X), probes), task

    @cached_property
    def of_probes(self) -> tuple[Integers, Floats]:
        return _neighbours(self.X, self.probes, self._task)

    @cached_property
    def of_all(self) -> tuple[Integers, Floats]:
        if len(self.probes) == len(self.X):
            return self.of_probes
        return _neighbours(self.X, np.arange(len(self.X)), self._task)


def identical_rows(features: pd.DataFrame, outcome: Outcome, task: Task) -> Integers | None:
    """A number for each row, shared by copies; None if there are none.

    Where the columns have few values, different cases coincide. Those are not copies: holding them out
    together would hide from a model what it will know of new rows.
    """
    rows = len(features)
    patterns, log_chance = np.zeros(rows, np.int64), np.zeros(rows)
    numeric = np.flatnonzero([dtype.kind in "iuf" for dtype in features.dtypes])
    at_once = numeric[_MOST_SINGLY:]
    for place in np.setdiff1d(np.arange(features.shape[1]), at_once):
        task.check()
        codes = pd.factorize(features.iloc[:, place])[0] + 1
        log_chance += np.log(np.bincount(codes)[codes] / rows)
        patterns = pd.factorize(patterns * (codes.max() + 1) + codes)[0]
        if patterns.max() == rows - 1:
            return None
    if len(at_once):  # Among so many columns nothing coincides.
        alike = np.flatnonzero(np.bincount(patterns)[patterns] > 1)
        rest = row_patterns(features.iloc[alike, at_once].to_numpy(np.float64, na_value=np.nan))
        patterns[alike] = rows + patterns[alike] * rows + rest
        patterns, log_chance = pd.factorize(patterns)[0], np.full(rows, -np.inf)
    cases = pd.factorize(patterns * rows + pd.factorize(outcome.y)[0])[0]
    sizes, expected = np.bincount(patterns)[patterns], (rows - 1) * np.exp(log_chance)
    mixed = np.bincount(cases)[cases] < sizes
    rare = (expected < _COMMON) & (sizes <= max(2, rows / 10)) & ~(mixed & (sizes > _MOST_MIXED_COPIES))
    pairs, by_chance = (sizes[rare] - 1).sum() / 2, expected[rare].sum() / 2
    copies = np.gcd.reduce(np.bincount(cases))
    if pairs > 1.2 * by_chance + 3 * np.sqrt(by_chance):
        groups = np.where(rare, patterns, rows + np.arange(rows))
    else:
        groups = np.arange(rows)
    if copies > 1 and len(np.unique(np.bincount(cases))) > 1 and cases.max() >= _FEWEST_MULTIPLES:
        # The whole table is there several times, which shows even among common values.
        turns = pd.Series(cases).groupby(cases).cumcount().to_numpy() // copies
        groups = joined(groups, cases * rows + turns)
    groups = pd.factorize(groups)[0]
    return groups if groups.max() < rows - 1 else None


def tight_bunches(neighbourhoods: Neighbourhoods, fewest: int) -> Integers | None:
    """A number for each of these distinct rows, shared within a bunch; None unless bunches are the rule.

    A row is in a bunch if its distances to its neighbours jump. Among rows scattered in d dimensions, the next
    neighbour is t times as far with a chance of at most t⁻ᵈ. There must be at least `fewest` bunches.
    """
    X, fewest = neighbourhoods.X, max(fewest, _FEWEST_BUNCHES)
    if len(X) < 2 * fewest:
        return None
    probed = neighbourhoods.of_probes[1][:, :_NEAR]
    dimension = np.log(2) / max(np.median(np.log(probed[:, -1] / probed[:, _NEAR // 2 - 1])), 1e-3)
    # Distant neighbours understate the dimension, so this errs towards finding nothing.
    gap = max(_LEAST_GAP, _CHANCE_OF_A_GAP ** (-1 / max(dimension, 1)))
    if np.mean(_bunch_sizes(probed, gap) > 0) < _LEAST_BUNCHED:
        return None
    nearest, distances = neighbourhoods.of_all[0], neighbourhoods.of_all[1][:, :_NEAR]
    rows, ranks = np.nonzero(np.arange(_NEAR) < _bunch_sizes(distances, gap)[:, None])
    groups = _components(rows, nearest[rows, ranks], len(X))
    if np.count_nonzero(np.bincount(groups) > 1) < fewest:
        return None
    # Where two bunches lie close there is no jump, but the others have shown how wide a bunch is.
    rows, ranks = np.nonzero(distances <= _WIDER * np.median(distances[rows, ranks]))
    wider = joined(groups, _components(rows, nearest[rows, ranks], len(X)))
    return wider if np.bincount(wider).max() <= max(len(X) / fewest, np.bincount(groups).max()) else groups


def row_patterns(X: Floats) -> Integers:
    """A number for each row, shared by equal ones."""
    return pd.factorize(np.array([row.tobytes() for row in X], object))[0]


def joined(first: Integers, second: Integers) -> Integers:
    """The finest grouping that splits no group of either."""
    first, second = pd.factorize(first)[0], pd.factorize(second)[0]
    return _components(first, second + first.max() + 1, first.max() + second.max() + 2)[first]


def _components(starts: Integers, ends: Integers, size: int) -> Integers:
    links = coo_array((np.ones(len(starts), bool), (starts, ends)), shape=(size, size))
    return connected_components(links, directed=False)[1].astype(np.int64)


def _bunch_sizes(distances: Floats, gap: float) -> Integers:
    """How many neighbours of each row come before the last jump in distance."""
    jumps = distances[:, 1:] > gap * distances[:, :-1]
    return (jumps * np.arange(1, distances.shape[1])).max(axis=1)


def _neighbours(X: Floats, rows: Integers, task: Task) -> tuple[Integers, Floats]:
    count = min(_NEIGHBOURS, len(X) - 1)

    def block(part: slice) -> tuple[Integers, Floats]:
        task.check()
        squared = squared_distances(X[rows[part]], X)
        squared[np.arange(len(squared)), rows[part]] = np.inf
        nearest = np.argpartition(squared, count, axis=1)[:, :count]
        squared = np.take_along_axis(squared, nearest, axis=1)
        order = np.argsort(squared, axis=1)
        return np.take_along_axis(nearest, order, axis=1), np.sqrt(np.sort(squared, axis=1)) + 1e-100

    nearest, distances = zip(*parallel_map(block, row_blocks(len(rows), 100)), strict=True)
    return np.concatenate(nearest), np.concatenate(distances)
