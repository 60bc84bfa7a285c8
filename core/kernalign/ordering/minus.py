"""The Minus ordering (Queiroz, 2009, Algorithm 1).

Entries are rounded to nine levels. A column weighs as much as it agrees, row by row, with the columns that
remain; the lightest is removed until none is left. Levels are packed into four bit planes, so that one
popcount compares 64 rows.
"""

from typing import Any

import numpy as np
from numba.extending import intrinsic
from numpy.typing import NDArray

from kernalign.arrays import Floats, Integers
from kernalign.jit import jit
from kernalign.parallel import parallel_map, row_blocks
from kernalign.task import Task
from kernalign.text import tr

LEVELS = 9
PLANES = 4
WORD = 64
TILE = 64  # columns whose bits lie together, and stay in the cache while all others are compared with them


def minus_order(similarity: Floats, task: Task) -> Integers:
    """The columns in their order of removal."""
    size = len(similarity)
    task.report(0, tr("Ordering the rows"))
    planes = _bit_planes(_level_codes(similarity, _deciles(similarity)))
    differences = np.empty((len(planes) * TILE,) * 2, np.uint16)

    def compare(tile: int) -> None:
        task.report(0.3 + 0.7 * (tile / len(planes)) ** 2, tr("Ordering the rows"))
        _count_differences(planes, tile, differences)

    parallel_map(compare, range(len(planes)))
    return _removal_order(differences, size)


def levelled(matrix: Floats) -> Floats:
    """The matrix as Minus sees it: each entry replaced by the nearest of the nine deciles."""
    levels = _deciles(matrix)
    return levels.astype(matrix.dtype)[_level_codes(matrix, levels)]


def _deciles(matrix: Floats) -> Floats:
    """The distinct ones: where many entries tie, deciles coincide and make one level."""
    # One vectorized sort is several times faster than the selection in `np.quantile`.
    ranked = np.sort(matrix, axis=None)
    below, fractions = np.divmod(np.arange(1, LEVELS + 1) / 10 * (ranked.size - 1), 1)
    pairs = [ranked[start : start + 2].astype(float) for start in below.astype(int)]
    return np.unique([np.quantile(pair, fraction) for pair, fraction in zip(pairs, fractions, strict=True)])


def _level_codes(matrix: Floats, levels: Floats) -> NDArray[np.uint8]:
    exact = (levels[1:] + levels[:-1]) / 2
    # Rounding down keeps `entry > boundary` exact in the matrix's own precision.
    boundaries = exact.astype(matrix.dtype)
    boundaries = np.where(boundaries > exact, np.nextafter(boundaries, -np.inf), boundaries)
    codes = np.zeros(matrix.shape, np.uint8)

    def encode(rows: slice) -> None:
        for boundary in boundaries:
            codes[rows] += (matrix[rows] > boundary).view(np.uint8)

    parallel_map(encode, row_blocks(len(matrix), WORD))
    return codes


@jit()
def _bit_planes(codes: NDArray[np.uint8]) -> NDArray[np.uint64]:
    """Shape (tiles of columns, words of rows, planes, columns of the tile)."""
    size = len(codes)
    planes = np.zeros((-(-size // TILE), -(-size // WORD), PLANES, TILE), np.uint64)
    for row in range(size):
        for tile in range(len(planes)):
            chunk = codes[row, tile * TILE : (tile + 1) * TILE]
            for plane in range(PLANES):
                bits = planes[tile, row // WORD, plane]
                for column in range(len(chunk)):
                    bits[column] |= np.uint64((chunk[column] >> plane) & 1) << np.uint64(row % WORD)
    return planes


@intrinsic
def _popcount(_typing_context: Any, word: Any) -> Any:
    return word(word), lambda _context, builder, _signature, arguments: builder.ctpop(arguments[0])


@jit()
def _count_differences(planes: NDArray[np.uint64], tile: int, differences: NDArray[np.uint16]) -> None:
    """In how many rows each column of `tile` differs from each column up to that tile."""
    width = planes.shape[3]
    counts = np.empty(width, np.uint64)
    ours = planes[tile]
    for other in range((tile + 1) * width):
        theirs, place = planes[other // width], other % width
        counts[:] = 0
        for word in range(len(ours)):
            a, b = theirs[word, 0, place], theirs[word, 1, place]
            c, d = theirs[word, 2, place], theirs[word, 3, place]
            for j in range(width):
                low = (ours[word, 0, j] ^ a) | (ours[word, 1, j] ^ b)
                high = (ours[word, 2, j] ^ c) | (ours[word, 3, j] ^ d)
                counts[j] += _popcount(low | high)
        for j in range(width):
            differences[other, tile * width + j] = differences[tile * width + j, other] = counts[j]


@jit()
def _removal_order(differences: NDArray[np.uint16], size: int) -> Integers:
    """The lightest column is the one that differs most from those that remain."""
    totals = np.zeros(size, np.int64)
    for row in range(size):
        for column in range(size):
            totals[column] += differences[row, column]
    order = np.empty(size, np.int64)
    for step in range(size):
        most = 0
        for column in range(size):
            most = max(most, totals[column])
        lightest = 0
        while totals[lightest] != most:
            lightest += 1
        order[step] = lightest
        for column in range(size):
            totals[column] -= differences[lightest, column]
        totals[lightest] = -1
    return order
