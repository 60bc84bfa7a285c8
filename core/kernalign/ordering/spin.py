"""Sorting points into neighborhoods (Tsafrir et al., 2005), on the distances `1 - similarity`."""

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.ordering.eigenvector import leading_eigenvector
from kernalign.ordering.similarity import BLOCK_ROWS, NEGLIGIBLE, product, working_copy
from kernalign.parallel import row_blocks
from kernalign.task import Task
from kernalign.text import tr

SIDE_TO_SIDE_STEPS = 60
STEPS_PER_WIDTH = 5
# Widths of the neighbourhood, as fractions of the number of rows.
WIDTHS = np.geomspace(1 / 4, 1 / 100, 8)


def side_to_side_order(similarity: Floats, task: Task) -> Integers:
    """Sort by how strongly each row is drawn to one end rather than the other, until nothing moves."""
    matrix = working_copy(similarity, task)
    order = _side_to_side(matrix, _first_order(matrix, task), task.part(0, 0.5))
    # Faint similarities to many far rows jostle neighbouring blocks into each other. Settle without them.
    for rows in row_blocks(len(matrix), BLOCK_ROWS):
        matrix[rows] = np.square(np.square(matrix[rows].clip(NEGLIGIBLE**0.25)))
    return _side_to_side(matrix, order, task.part(0.5, 1))


def _first_order(matrix: Floats, task: Task) -> Integers:
    return np.argsort(leading_eigenvector(matrix, task, centred=True), kind="stable")


def _side_to_side(matrix: Floats, order: Integers, task: Task) -> Integers:
    ramp = np.linspace(-1, 1, len(matrix))
    # Undivided, a block's sparse rows feel a weak pull and drift into the blocks nearer the middle.
    totals = matrix.sum(1).clip(np.finfo(np.float32).tiny)
    for step in range(SIDE_TO_SIDE_STEPS):
        task.report(step / SIDE_TO_SIDE_STEPS, tr("Ordering the rows"))
        pull = product(matrix, ramp[np.argsort(order)], task) / totals
        previous, order = order, _sorted_by(pull, order)
        if np.array_equal(order, previous):
            break
    return order


def neighborhood_order(similarity: Floats, task: Task) -> Integers:
    """Sort by the place where each row best fits its surroundings, which narrow in stages."""
    matrix = working_copy(similarity, task)
    order = _side_to_side(matrix, _first_order(matrix, task), task.part(0, 0.2))
    for stage, width in enumerate(np.maximum(WIDTHS * len(matrix), 1)):
        task.report(0.2 + 0.8 * stage / len(WIDTHS), tr("Ordering the rows"))
        windows = _windows(len(matrix), width)
        for _ in range(STEPS_PER_WIDTH):
            fit = product(matrix, windows[np.argsort(order)], task)
            previous, order = order, _sorted_by(_peaks(fit), order)
            if np.array_equal(order, previous):
                break
    return order


def _sorted_by(keys: Floats, order: Integers) -> Integers:
    return order[np.argsort(keys[order], kind="stable")]


def _windows(size: int, width: float) -> Floats:
    """Gaussian weights of shape (places, windows). The fit is smooth, so two windows a width suffice."""
    centres = np.linspace(0, size - 1, int(2 * size / width) + 3)
    offsets = (np.arange(size)[:, None] - centres) / width
    return (np.exp(-(offsets**2) / 2) * (np.abs(offsets) < 6)).astype(np.float32)


def _peaks(fit: Floats) -> Floats:
    """Where each row of `fit` is highest, refined by the parabola through the three nearest windows."""
    best = fit.argmax(1).clip(1, fit.shape[1] - 2)
    before, at, after = (fit[np.arange(len(fit)), best + shift].astype(float) for shift in (-1, 0, 1))
    curvature = np.maximum(2 * at - before - after, 1e-30)
    return best + ((after - before) / (2 * curvature)).clip(-1, 1)
