"""Distance-threshold clustering: rows closer than d, and chains of such rows, belong together."""

from collections.abc import Callable

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.spatial.distance import cdist

from kernalign.arrays import Floats, Integers, Mask
from kernalign.parallel import parallel_map, row_blocks
from kernalign.task import Task

STEPS_PER_CALL = 2_000_000
_MOST_TRIED = 200


def minkowski_distances(X: Floats, power: float, task: Task) -> Floats:
    """(Σ |x - y|^power)^(1 / power) between all rows. Power 1 is the Manhattan distance."""
    # High powers overflow on large values.
    unit = float(np.ptp(X, axis=0).max()) or 1.0
    scaled = (X - X[0]) / unit
    block = max(1, STEPS_PER_CALL // X.size)
    return distance_matrix(scaled, lambda A, B: unit * cdist(A, B, "minkowski", p=power), block, task)


def distance_matrix(X: Floats, measure: Callable[[Floats, Floats], Floats], block: int, task: Task) -> Floats:
    """Exactly symmetric, and filled `block` rows at a time so that it can be cancelled."""
    distances = np.empty((len(X), len(X)))

    def fill(rows: slice) -> None:
        task.check()
        strip = measure(X[rows], X[rows.start :])
        corner = strip[:, : len(strip)]
        corner[:] = np.minimum(corner, corner.T)
        distances[rows, rows.start :], distances[rows.start :, rows] = strip, strip.T

    parallel_map(fill, row_blocks(len(X), block))
    return distances


def threshold_clusters(
    distances: Floats, threshold: float | None, n_wanted: int, task: Task
) -> tuple[Integers, float]:
    """Each row's cluster, and the threshold. With None, one that best gives `n_wanted` sizeable clusters."""
    links, lengths = _spanning_tree(distances, task)
    if threshold is None:
        threshold = _proposed_threshold(links, lengths, n_wanted)
    return _components(links, lengths < threshold), threshold


def with_strays_joined(
    distances: Floats, labels: Integers, n_wanted: int, task: Task
) -> tuple[Integers, int]:
    """Only the `n_wanted` largest clusters, with each other row in that of its nearest member; and how many."""
    kept = np.isin(labels, np.argsort(-np.bincount(labels), kind="stable")[:n_wanted])
    members, strays, joined = np.flatnonzero(kept), np.flatnonzero(~kept), labels.copy()
    for block in row_blocks(len(strays), 256):
        task.check()
        joined[strays[block]] = labels[members[distances[np.ix_(strays[block], members)].argmin(axis=1)]]
    return np.unique(joined, return_inverse=True)[1], len(strays)


def _spanning_tree(distances: Floats, task: Task) -> tuple[Integers, Floats]:
    """Prim's minimum spanning tree: the row that each row is linked to, and how far that is."""
    size = len(distances)
    links, lengths = np.zeros(size, np.int64), np.zeros(size)
    reach, outside, row = np.full(size, np.inf), np.ones(size, bool), 0
    for _ in range(size - 1):
        task.check()
        outside[row], reach[row] = False, np.inf
        closer = np.flatnonzero((distances[row] < reach) & outside)
        links[closer], reach[closer] = row, distances[row, closer]
        row = int(reach.argmin())
        lengths[row] = reach[row]
    return links, lengths


def _components(links: Integers, kept: Mask) -> Integers:
    rows = np.flatnonzero(kept)
    graph = coo_array((np.ones(len(rows)), (rows, links[rows])), shape=(len(links),) * 2)
    return connected_components(graph, directed=False)[1]


def _proposed_threshold(links: Integers, lengths: Floats, n_wanted: int) -> float:
    """Asking for exactly that many clusters would only split off outliers, so stray rows are allowed for."""
    steps = np.unique(lengths)[::-1]
    best, proposed = (0, 0), float(steps[0]) or 1.0
    between = (steps[:-1] + steps[1:]) / 2
    if len(between) > _MOST_TRIED:  # All of the longest links are tried, and ever fewer of the shorter.
        between = between[np.unique(np.geomspace(1, len(between), _MOST_TRIED).round().astype(int)) - 1]
    for threshold in between:
        sizes = np.sort(np.bincount(_components(links, lengths < threshold)))[::-1]
        if len(sizes) > max(n_wanted, len(links) // 2):
            break
        reached = min(n_wanted, len(sizes))
        if (reached, sizes[reached - 1]) > best:
            best, proposed = (reached, sizes[reached - 1]), float(threshold)
    return proposed
