"""Whether the density falls between two pieces that touch, or runs on from one into the other."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import dijkstra
from scipy.special import logsumexp, softmax

from kernalign.arrays import Floats, Integers
from kernalign.clustering.neighbours import Cloud
from kernalign.task import Task

# In lengths of the way between two centres: half a window along it, and the radius around it.
_WINDOW = 1 / 6
_RADIUS = 1 / 2
# A centre is a row, and lies where rows happen to crowd. That alone adds about this many to its window.
_CROWDING = 2
# The density halfway as a share of that at the sparser centre, under each hypothesis.
_FLAT_RATIOS = np.linspace(0.5, 1.3, 9)
_VALLEY_RATIOS = np.linspace(0.02, 0.5, 9)
# The prior on the share of an island's contacts that are flat: most often nearly none, or nearly all.
_FLAT_SHARES = np.array([0.01, 0.1, 0.3, 0.5, 0.7, 0.9, 0.99])
_SHARE_WEIGHTS = np.array([6, 2, 1, 1, 1, 2, 6])


@dataclass(frozen=True, eq=False)
class Contacts:
    pairs: Integers  # contacts × 2 pieces
    depths: Floats  # from 0 (as dense halfway as at the centres) to 1 (empty)
    flat: Floats  # the probability that there is no valley


def find_contacts(
    cloud: Cloud, links: csr_array, pieces: Integers, centres: Integers, islands: Integers, task: Task
) -> Contacts:
    """Compare the rows halfway between touching pieces with those at their centres, which are rows."""
    linked = np.zeros((len(centres), len(centres)), bool)
    linked[*(pieces[rows] for rows in links.tocoo().coords)] = True
    ways = np.empty((len(centres), len(pieces)))
    for piece, centre in enumerate(centres):
        task.check()
        ways[piece] = dijkstra(links, directed=False, indices=centre)
    found = []
    for a, b in np.argwhere(np.triu(linked & linked.T, 1)):
        length = ways[a, centres[b]]
        if 0 < length < np.inf and _is_resolved(cloud, centres[a], centres[b]):
            rows = ((pieces == a) | (pieces == b)) & np.isfinite(ways[a])
            found.append((a, b, *_counts(ways[a, rows] / length, ways[b, rows] / length)))
    table = np.array(found, np.int64).reshape(-1, 4)
    pairs, halfway, central = table[:, :2], table[:, 2], table[:, 3]
    flat, island_of = np.empty(len(pairs)), islands[centres[pairs[:, 0]]]
    for island in np.unique(island_of):
        own = island_of == island
        flat[own] = flat_probabilities(halfway[own], central[own])
    return Contacts(pairs, np.maximum(0, 1 - (halfway + 1) / (central + 1)), flat)


def _is_resolved(cloud: Cloud, first: int, second: int) -> bool:
    """Between two categories, or a few rounding steps, dithering has filled whatever valley there was."""
    way = cloud.points[second] - cloud.points[first]
    return bool(np.linalg.norm(way * cloud.steps) < 2 * _WINDOW * (way @ way))


def _counts(from_first: Floats, from_second: Floats) -> tuple[int, int]:
    """The rows halfway and at the sparser centre, given their distances from two centres 1 apart.

    This projects them on the line between the centres. As distances follow the links, so does the line.
    """
    along = (from_first**2 - from_second**2 + 1) / 2
    along = along[from_first**2 - along**2 < _RADIUS**2]
    first, halfway, second = (int(np.sum(np.abs(along - place) < _WINDOW)) for place in (0, 0.5, 1))
    return halfway, max(0, min(first, second) - _CROWDING)


def flat_probabilities(halfway: Integers, central: Integers) -> Floats:
    """The posterior probability of no valley at each contact of one island.

    A ring cut into small clusters gives little evidence at any one contact, so the contacts share a prior.
    """

    def log_likelihoods(ratios: Floats) -> Floats:
        binomial = np.outer(halfway, np.log(ratios)) - np.outer(halfway + central, np.log1p(ratios))
        return logsumexp(binomial, axis=1, keepdims=True)

    flat = log_likelihoods(_FLAT_RATIOS) + np.log(_FLAT_SHARES)
    either = np.logaddexp(flat, log_likelihoods(_VALLEY_RATIOS) + np.log1p(-_FLAT_SHARES))
    return np.exp(flat - either) @ softmax(either.sum(axis=0) + np.log(_SHARE_WEIGHTS))
