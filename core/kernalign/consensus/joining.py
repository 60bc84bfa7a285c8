"""The last word on the vote: clusters are joined where no valley parts them, and split along a gap."""

from itertools import combinations

import numpy as np
from scipy.sparse import csr_array
from scipy.sparse.csgraph import connected_components

from kernalign.alignment.options import MOST_CLUSTERS
from kernalign.arrays import Integers
from kernalign.clustering.groups import Shapes, Terrain
from kernalign.consensus.evidence import THIN_AXES, Evidence
from kernalign.consensus.results import JOINED, OWN_SHAPES, SHARED_SHAPE
from kernalign.consensus.vote import Ballot, rand_indices
from kernalign.consensus.voters import Candidate, Voters
from kernalign.parallel import parallel_map
from kernalign.statistics import cross_counts
from kernalign.structure.bridges import is_break, is_thin
from kernalign.task import Task

_FEWEST_ROWS = 30
_MOST_COLUMNS = 60
_SAME = 0.9
_LINKS = 3
_NO_AGREEMENT = 0.35  # Below this support the voters are cutting clouds, and the gaps are all that is sure.
# Only a chain of several tiles is joined, unless the rows have this share of their variance in a plane.
_CHAIN_TILES, _FLAT = 4, 0.8
# The mean depth of the valleys between clusters. Tiles of one shape stay under the first. Clusters that pass
# the second are real, and the few that seem to run into each other are the valley test's own errors.
_SHALLOW, _DEEP = 0.15, 0.33
_SLOWEST = 1e-3
_CLEAR_BOTTLENECK = 3.0
# Weights in the second vote, where the first winner has 1.
_TRUSTED, _USUAL = 2.5, 0.7
_SURE = 2.5  # The factor for a mixture that is no tiling.
_MODEL_BONUS = 0.02
_MOST_ARCS = 12
_WIDE_GAP = 1.5  # in distances within which nine rows in ten have five neighbours


def terrain_of(evidence: Evidence, task: Task) -> Terrain | None:
    """None where the rows are too few or too coarse to show a density."""
    if len(evidence.rows) < _FEWEST_ROWS or evidence.mostly_discrete:
        return None
    # Rounding can be told from gaps only in the table's own columns.
    most = _MOST_COLUMNS if len(evidence.spreads) > THIN_AXES or len(evidence.step_axes()) else THIN_AXES
    narrow = np.count_nonzero(evidence.measured) <= most
    return Terrain(
        np.ascontiguousarray(evidence.rows[:, evidence.measured] if narrow else evidence.Z), 0, task
    )


def may_overrule(voters: Voters, winner: Candidate, support: float) -> bool:
    """A quick look at the pieces of the graph, which spares most tables the search for gaps."""
    if voters.thin:
        return True
    near = voters.graph.neighbours[:, :_LINKS]
    links = csr_array(
        (np.ones(near.size), near.ravel(), np.arange(len(near) + 1) * near.shape[1]), (len(near),) * 2
    )
    count, pieces = connected_components(links, directed=False)
    variances = voters.evidence.spreads**2
    flat = variances[:2].sum() > _FLAT * variances.sum()
    tiled = 1 < count <= winner.count - (1 if flat or support < _NO_AGREEMENT else _CHAIN_TILES)
    return tiled or bool(_swallowed(pieces, winner.labels)[0].size)


def bottleneck(voters: Voters, counts: range) -> tuple[int, float]:
    """The number of pieces that the walk is slowest to leave, and by what factor."""
    values = np.maximum(voters.values[: counts[-1] + 1], 0) + _SLOWEST
    ratios = values[2:] / values[1:-1]
    return (2 + int(ratios.argmax()), float(ratios.max())) if len(ratios) else (2, 1.0)


def join(
    voters: Voters, ballot: Ballot, terrain: Terrain, counts: range, task: Task
) -> tuple[Candidate, float, Shapes]:
    """The answer, its support, and the shapes of the vote's winner."""
    winner, support = ballot.winner, float(ballot.support.max())
    if voters.thin:
        answer, support, shapes = _second_vote(voters, ballot, terrain, counts, task)
        return _mended(voters, answer, terrain, task), support, shapes
    shapes, _ = terrain.shapes(winner.labels, task)
    # In many dimensions real classes touch, so only a gap overrules the vote.
    if 1 < shapes.n_groups < winner.count and _alike(shapes.labels, terrain.islands):
        return voters.of_labels(JOINED, shapes.labels), support, shapes
    if support < _NO_AGREEMENT and terrain.islands.any():
        return voters.of_labels(JOINED, terrain.islands), support, shapes
    return _with_islands(voters, winner, terrain), support, shapes


def _second_vote(
    voters: Voters, first: Ballot, terrain: Terrain, counts: range, task: Task
) -> tuple[Candidate, float, Shapes]:
    """In few dimensions every voter tiles a shape in its own way, so they vote again on the joined tiles.

    The graph's bottlenecks vote too. Whoever is left with one shape abstains, but for the mixture of own shapes:
    it alone can tell groups that overlap without a valley.
    """
    count, ratio = bottleneck(voters, counts)
    favourites = {each.basis: each for each in first.favourites()}
    weights = {each: _TRUSTED if each.basis == OWN_SHAPES else _USUAL for each in favourites.values()}
    weights[voters.of_labels(JOINED, voters.spectral(count)[0])] = (
        _TRUSTED if ratio > _CLEAR_BOTTLENECK else _USUAL
    )
    weights[first.winner] = weights.get(first.winner, 0) + 1
    surveys = dict(
        zip(weights, parallel_map(lambda each: terrain.shapes(each.labels, task), weights), strict=True)
    )
    own, shared = favourites[OWN_SHAPES], favourites[SHARED_SHAPE]
    gaussian = surveys[own][1] > _SHALLOW and own.score > shared.score and voters.needs_every_cluster(own)
    votes = {}
    for tiles, (shapes, depth) in surveys.items():
        unchanged = shapes.n_groups == tiles.count and _alike(tiles.labels, shapes.labels)
        if depth < _SHALLOW and shapes.n_groups > terrain.islands.max() + 1 > 1 and unchanged:
            whole = voters.of_labels(JOINED, terrain.islands)
        elif unchanged or depth > _DEEP or (tiles is own and (gaussian or shapes.n_groups == 1)):
            whole = _with_islands(voters, tiles, terrain)
        else:
            whole = voters.of_labels(JOINED, shapes.labels)
        if whole.count > 1:
            votes[whole] = weights[tiles] * (_SURE if tiles is own and gaussian else 1)
    if not votes:
        return first.winner, float(first.support.max()), surveys[first.winner][0]
    second = Ballot.of(list(votes), np.array(list(votes.values())))
    # Of two near-equal partitions, one that a voter's own model explains places new rows better.
    best = int((second.support + _MODEL_BONUS * np.array([each.basis != JOINED for each in votes])).argmax())
    return second.candidates[best], float(second.support[best]), surveys[first.winner][0]


def _mended(voters: Voters, answer: Candidate, terrain: Terrain, task: Task) -> Candidate:
    """Arcs of one curve that meet end to end, across a break no longer than chance leaves, become one again."""
    if answer.basis != JOINED or not 2 < answer.count <= _MOST_ARCS:
        return answer
    points, labels = terrain.cloud.points, answer.labels
    thin = [is_thin(points[labels == cluster]) for cluster in range(answer.count)]
    meeting = np.zeros((answer.count, answer.count), bool)
    for first, second in combinations(range(answer.count), 2):
        task.check()
        if thin[first] or thin[second]:
            rows = (labels == first) | (labels == second)
            meeting[first, second] = is_break(points[rows], labels[rows] == second) and is_thin(points[rows])
    count, curves = connected_components(meeting, directed=False)
    return voters.of_labels(JOINED, curves[labels]) if 1 < count < answer.count else answer


def _with_islands(voters: Voters, winner: Candidate, terrain: Terrain) -> Candidate:
    """Each island that a cluster has swallowed whole becomes a cluster, however small."""
    islands, cloud = terrain.islands, terrain.cloud
    labels = winner.labels.copy()
    for island, cluster in zip(*_swallowed(islands, labels), strict=True):
        inside = islands == island
        host = ~inside & (winner.labels == cluster)
        reach = np.quantile(cloud.reaches[host | inside, 4], 0.9)
        if (
            cloud.distances[np.ix_(inside, host)].min() > _WIDE_GAP * reach
            and labels.max() + 1 < MOST_CLUSTERS
        ):
            labels[inside] = labels.max() + 1
    return voters.of_labels(JOINED, labels) if labels.max() > winner.labels.max() else winner


def _swallowed(islands: Integers, labels: Integers) -> tuple[Integers, Integers]:
    """The islands that lie within a cluster of which they are not the main part, and those clusters."""
    shared = cross_counts(islands, labels)
    hosts, largest = shared.argmax(axis=1), shared.argmax(axis=0)
    within = shared.max(axis=1) >= _SAME * shared.sum(axis=1)
    found = np.flatnonzero(within & (largest[hosts] != np.arange(len(shared))))
    return found, hosts[found]


def _alike(first: Integers, second: Integers) -> bool:
    return bool(rand_indices(np.array([first], np.uint8), np.array([second], np.uint8))[0, 0] > _SAME)
