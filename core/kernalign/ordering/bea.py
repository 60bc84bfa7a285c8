"""The bond energy algorithm (McCormick, Schweitzer and White, 1972) and its cut into blocks.

The bond of two rows is their dot product; an order's energy is the sum of the bonds of adjacent rows.
"""

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.errors import InputError
from kernalign.jit import jit
from kernalign.ordering.similarity import BLOCK_ROWS, NEGLIGIBLE, working_copy
from kernalign.parallel import parallel_map, row_blocks
from kernalign.task import Task
from kernalign.text import tr


def bond_energy_order(similarity: Floats, task: Task) -> Integers:
    """Take the row most strongly bonded to a placed one, and insert it where the energy gains most."""
    bonds = _bonds(working_copy(similarity, task), task)
    # Open ends attract the weakly bonded rows and tear small blocks in two, so the order grows as a ring.
    ring = _insert_greedily(bonds)
    before, lengths = np.roll(ring, 1), np.sqrt(bonds.diagonal()).clip(NEGLIGIBLE)
    return np.roll(ring, -np.argmin(bonds[before, ring] / lengths[before] / lengths[ring]))


def block_cuts(similarity: Floats, order: Integers, n_blocks: int) -> Integers:
    """The `n_blocks - 1` ascending places in `order` where a new block starts: at the weakest bonds.

    Bonds are taken relative to the two rows' lengths, or every sparse row would be cut off first.
    """
    if not 1 <= n_blocks <= len(order):
        raise InputError(tr("The number of blocks must be from 1 to {rows:,}.", rows=len(order)))
    matrix = working_copy(similarity, Task())
    lengths = np.sqrt(np.vecdot(matrix, matrix)).clip(NEGLIGIBLE)[order]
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
    ring = np.zeros(size + 1, np.int64)  # row 0 stands at both ends
    links = np.full(size, bonds[0, 0])  # the bond from each place to the next
    pull = bonds[0].copy()  # the strongest bond to a placed row; -1 once placed
    pull[0] = -1
    for placed in range(1, size):
        row = np.argmax(pull)
        best_gap, best_gain = 0, -np.inf
        for gap in range(placed):
            gain = np.float64(bonds[row, ring[gap]]) + bonds[row, ring[gap + 1]] - links[gap]
            if gain >= best_gain:
                best_gap, best_gain = gap, gain
        for place in range(placed, best_gap, -1):
            ring[place + 1], links[place] = ring[place], links[place - 1]
        ring[best_gap + 1] = row
        links[best_gap], links[best_gap + 1] = bonds[row, ring[best_gap]], bonds[row, ring[best_gap + 2]]
        pull[row] = -1
        for other in range(size):
            pull[other] = max(pull[other], bonds[row, other]) if pull[other] >= 0 else pull[other]
    return ring[:size]
