"""The working copy of a similarity matrix, and products with it, that several orderings share."""

import numpy as np

from kernalign.arrays import Floats
from kernalign.parallel import parallel_map, row_blocks
from kernalign.task import Task

BLOCK_ROWS = 256
# Products of smaller values are subnormal in float32, which some processors handle very slowly.
NEGLIGIBLE = 1e-15


def working_copy(similarity: Floats, task: Task, from_zero: bool = True) -> Floats:
    """The symmetric part in float32, scaled to fill 0 to 1, or only scaled if not `from_zero`."""
    low, high = float(similarity.min()), float(similarity.max())
    origin = low if from_zero else 0.0
    span = max(high - origin, origin - low) or 1.0
    copy = np.empty(similarity.shape, np.float32)
    blocks = row_blocks(len(copy), BLOCK_ROWS)

    def fill(rows: slice) -> None:
        task.check()
        for columns in blocks[rows.start // BLOCK_ROWS :]:
            tile = ((similarity[rows, columns] + similarity[columns, rows].T) / 2 - origin) / span
            tile *= np.abs(tile) > NEGLIGIBLE
            copy[rows, columns], copy[columns, rows] = tile, tile.T

    parallel_map(fill, blocks)
    return copy


def product(matrix: Floats, other: Floats, task: Task) -> Floats:
    """`matrix @ other` in blocks: it can be cancelled, and rounds alike on any number of threads."""
    result = np.empty((len(matrix), *other.shape[1:]), matrix.dtype)
    other = other.astype(matrix.dtype, copy=False)

    def multiply(rows: slice) -> None:
        task.check()
        np.matmul(matrix[rows], other, out=result[rows])

    parallel_map(multiply, row_blocks(len(matrix), BLOCK_ROWS))
    return result
