"""Agglomerative clustering by nearest-neighbour chains (Müllner, 2011).

It gives scipy's trees, but lets go of the GIL and can be cancelled.
"""

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.jit import jit
from kernalign.parallel import row_blocks
from kernalign.task import Task

MERGES_PER_CALL = 256


def merge_tree(distances: Floats, task: Task, ward: bool = False) -> Integers:
    """The merges from lowest to highest, of shape (rows - 1, 2); merge `i` makes node `rows + i`.

    `distances` is square, symmetric and float32, and is overwritten. Linkage is by average, or by Ward's rule
    on squared distances.
    """
    size = len(distances)
    sizes, chain = np.ones(size, np.float32), np.zeros(size, np.int64)
    pairs, heights = np.empty((size - 1, 2), np.int64), np.empty(size - 1)
    length = 0
    for merges in row_blocks(size - 1, MERGES_PER_CALL):
        task.check()
        length = _merge(distances, sizes, chain, length, pairs[merges], heights[merges], ward)
    nodes = np.arange(size)
    levels = np.full(size, -np.inf)
    for index, (gone, kept) in enumerate(pairs):
        # Rounding must not put a merge below the ones that it builds on.
        heights[index] = levels[kept] = max(heights[index], levels[gone], levels[kept])
    tree = pairs[np.argsort(heights, kind="stable")]
    for index, (gone, kept) in enumerate(tree.tolist()):
        tree[index] = nodes[gone], nodes[kept]
        nodes[kept] = size + index
    return tree


def cut_tree(tree: Integers, n_clusters: int) -> Integers:
    """The cluster of each row when the highest `n_clusters - 1` merges are undone."""
    size = len(tree) + 1
    roots = np.arange(2 * size - 1)
    for index in range(size - n_clusters - 1, -1, -1):
        roots[tree[index]] = roots[size + index]
    return np.unique(roots[:size], return_inverse=True)[1]


@jit()
def _merge(
    distances: Floats,
    sizes: Floats,
    chain: Integers,
    length: int,
    pairs: Integers,
    heights: Floats,
    ward: bool,
) -> int:
    """Fill `pairs` with the next merges, each as (row retired, row kept); return the chain's new length."""
    for index in range(len(pairs)):
        if length == 0:
            chain[0], length = np.argmax(sizes), 1
        while True:
            tip = chain[length - 1]
            # On a tie the chain's previous link wins, so that it cannot run in circles.
            nearest = chain[length - 2] if length > 1 else -1
            least = distances[tip, nearest] if length > 1 else np.float32(np.inf)
            for other in range(len(sizes)):
                if distances[tip, other] < least and sizes[other] > 0 and other != tip:
                    nearest, least = other, distances[tip, other]
            if length > 1 and nearest == chain[length - 2]:
                break
            chain[length] = nearest
            length += 1
        length -= 2
        pairs[index, 0], pairs[index, 1], heights[index] = tip, nearest, least
        a, b = sizes[tip], sizes[nearest]
        sizes[tip], sizes[nearest] = 0, a + b
        for other in range(len(sizes)):
            if sizes[other] > 0:
                c = sizes[other] if ward else np.float32(0)
                to_a, to_b = distances[tip, other], distances[nearest, other]
                merged = ((a + c) * to_a + (b + c) * to_b - c * least) / (a + b + c)
                # Exact arithmetic never comes below either part; a chain relies on that.
                distances[nearest, other] = distances[other, nearest] = max(merged, min(to_a, to_b))
    return length
