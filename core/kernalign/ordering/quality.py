"""One measure by which all orderings of a matrix can be compared."""

import numpy as np

from kernalign.arrays import Floats, Integers, sample_rows
from kernalign.parallel import parallel_map, row_blocks

ROWS_MEASURED = 1000


def order_quality(similarity: Floats, order: Integers) -> float:
    """How well the order draws large similarities to the diagonal: 0 is no better than chance.

    It is 1 when every row falls steadily with the distance from the diagonal. Entries are weighted by minus
    the logarithm of that distance, so that near neighbours and the overall layout both count. Large matrices
    are measured on a fixed sample of whole rows.
    """
    size = len(order)
    if size < 3:
        return 1.0
    places = np.argsort(order)
    closeness = -np.log(np.arange(size).clip(1))
    measured = sample_rows(np.zeros(size, int), ROWS_MEASURED)

    def reached_and_ideal(block: slice) -> tuple[float, float]:
        rows = measured[block]
        off_diagonal = np.arange(size) != rows[:, None]
        values = similarity[rows][off_diagonal].reshape(len(rows), -1).astype(float)
        values -= values.mean(1, keepdims=True)
        weights = closeness[np.abs(places - places[rows, None])][off_diagonal].reshape(values.shape)
        weights -= weights.mean(1, keepdims=True)
        return np.vdot(values, weights), np.vdot(np.sort(values), np.sort(weights))

    reached, ideal = np.sum(parallel_map(reached_and_ideal, row_blocks(len(measured), 64)), axis=0)
    no_contrast = ideal <= 1e-12 * np.abs(similarity[measured]).max()
    return 1.0 if no_contrast else float(np.clip(reached / ideal, 0, 1))
