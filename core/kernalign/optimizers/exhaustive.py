"""The exhaustive sweep over two variables, the first continuous and the second whole."""

from collections.abc import Iterator

import numpy as np

from kernalign.arrays import Floats
from kernalign.optimizers.space import Bounds, Generation, Objective

_GRID = np.linspace(0, 1, 49)
_ZOOM = np.linspace(-1, 1, 17)
_ZOOMS = 3


def sweep_lines(objective: Objective, bounds: Bounds, wholes: Floats) -> tuple[Floats, Floats]:
    """For each whole value, a grid of the first variable followed by its best value, and their scores."""

    def score(values: Floats) -> Floats:
        candidates = np.column_stack([values.ravel(), np.repeat(wholes, values.shape[1])])
        return objective(candidates).reshape(values.shape)

    low, high, lines = bounds.low[0], bounds.high[0], np.arange(len(wholes))
    values = grid = np.tile(low + (high - low) * _GRID, (len(wholes), 1))
    scores = grid_scores = score(grid)
    step = (high - low) * _GRID[1]
    for _ in range(_ZOOMS):
        values = np.clip(values[lines, scores.argmax(axis=1), None] + step * _ZOOM, low, high)
        scores = score(values)
        step *= _ZOOM[1] - _ZOOM[0]
    best = lines, scores.argmax(axis=1)
    return np.column_stack([grid, values[best]]), np.column_stack([grid_scores, scores[best]])


def exhaustive(objective: Objective, bounds: Bounds, at_once: int) -> Iterator[Generation]:
    """One generation for each whole value, in rising order. The objective gets `at_once` of them a time."""
    wholes = np.arange(bounds.low[1], bounds.high[1] + 1)
    generation = None
    for start in range(0, len(wholes), at_once):
        batch = wholes[start : start + at_once]
        for whole, values, scores in zip(batch, *sweep_lines(objective, bounds, batch), strict=True):
            positions = np.column_stack([values, np.full(len(values), whole)])
            generation = Generation.after(generation, positions, scores)
            yield generation
