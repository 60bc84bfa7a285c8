"""The bond energy algorithm (McCormick, Schweitzer and White, 1972) and its cut into blocks.

The bond of two rows is their dot product; an order's energy is the sum of the bonds of adjacent rows.
"""

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.errors import InputError
from kernalign.jit import jit
from kernalign.ordering.similarity import BLOCK_ROWS, working_copy
from kernalign.parallel import parallel_map, row_blocks
from kernalign.task import Task
from kernalign.text import tr


def bond_energy_order(similarity: Floats, task: Task) -> Integers:
    """Take the row most strongly bonded to a placed one, and insert it where the energy gains most."""
    return _insert_greedily(_bonds(working_copy(similarity, task), task))


def block_cuts(similarity: Floats, order: Integers, n_blocks: int) -> Integers:
    """The `n_blocks - 1` ascending places in `order` where a new block starts: at the weakest bonds.

    Bonds are taken relative to the two rows' lengths, or every sparse row would be cut off first.
    """
    if not 1 <= n_blocks <= len(order):
        raise InputError(tr("The number of blocks must be from 1 to {rows:,}.", rows=len(order)))
    matrix = working_copy(similarity, Task())
    lengths = np.sqrt(np.vecdot(matrix, matrix)).clip(1e-15)[order]
    bonds = np.empty(len(order) - 1)
    for pairs in row_blocks(len(bonds), BLOCK_ROWS):
        bonds[pairs] = np.vecdot(matrix[order[:-1][pairs]], matrix[order[1:][pairs]])
    return np.sort(np.argsort(bonds / lengths[:-1] / lengths[1:], kind="stable")[: n_blocks - 1]) + 1


def _bonds(matrix: Floats, task: Task) -> Floats:
    bonds = np.empty_like(matrix)
    blocks = row_blocks(len(matrix), 2 * BLOCK_ROWS)
    tiles = [(rows, columns) for index, rows in enumerate(blocks) for columns in blocks[index:]]

    def fill(index: int) -> None:
        task.report(index / len(tiles), tr("Ordering the rows"))
        rows, columns = tiles[index]
        tile = matrix[rows] @ matrix[columns].T
        bonds[rows, columns], bonds[columns, rows] = tile, tile.T

    parallel_map(fill, range(len(tiles)))
    return bonds


@jit()
def _insert_greedily(bonds: Floats) -> Integers:
    size = len(bonds)
    order = np.zeros(size, np.int64)
    links = np.zeros(size + 1, np.float32)  # links[gap] is the bond that an insertion there breaks
    pull = np.zeros(size, np.float32)  # the strongest bond to a placed row; -1 once placed
    row = 0
    for placed in range(size):
        best_gap, best_gain, before = 0, -np.inf, 0.0
        for gap in range(placed + 1):
            after = float(bonds[row, order[gap]]) if gap < placed else 0.0
            if before + after - links[gap] >= best_gain:
                best_gap, best_gain = gap, before + after - links[gap]
            before = after
        for place in range(placed, best_gap, -1):
            order[place], links[place + 1] = order[place - 1], links[place]
        order[best_gap] = row
        links[best_gap] = bonds[row, order[best_gap - 1]] if best_gap > 0 else 0
        links[best_gap + 1] = bonds[row, order[best_gap + 1]] if best_gap < placed else 0
        pull[row] = -1
        for other in range(size):
            pull[other] = max(pull[other], bonds[row, other]) if pull[other] >= 0 else pull[other]
        row = int(np.argmax(pull))
    return order
