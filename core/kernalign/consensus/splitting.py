"""Groups that lie plainly apart are never one cluster, whatever the vote or the joining made of them."""

import numpy as np

from kernalign.alignment.options import MOST_CLUSTERS
from kernalign.arrays import Floats, Integers
from kernalign.clustering.prototypes import best_cut, group_means
from kernalign.consensus.vote import Ballot
from kernalign.consensus.voters import Candidate, Voters
from kernalign.statistics import ratio
from kernalign.structure.bridges import is_thin

# In standard deviations; halves of a uniform cloud are 3.5 apart. The vote's own winner needs less.
_APART, _WINNER_APART = 5.3, 4.4
_HEARD = 0.04
_FEWEST_ROWS = 7
# A line that was fitted to few rows parts them better than it would others. Each axis costs so many rows.
_VOTED_COST, _CUT_COST = 2.0, 4.0
_FEWEST_CUT, _LEAST_CUT = 10, 0.025
_CUT_STEPS = 3


def split_apart(voters: Voters, ballot: Ballot, answer: Candidate) -> Candidate:
    """The answer, or a finer proposal whose clusters all lie apart. Then any cluster with a gap is cut at it."""
    Z, floor = voters.gaussian_rows()
    believed = (ballot.candidates[index] for index in np.flatnonzero(ballot.beliefs > _HEARD))
    for each in (ballot.winner, *believed):
        needed = _WINNER_APART if each is ballot.winner else _APART
        if each.count > answer.count and _separation(Z, floor, each.labels, _VOTED_COST) > needed:
            answer = each
    labels = _cut_at_gaps(Z, floor, np.unique(answer.labels, return_inverse=True)[1])
    return voters.explaining(labels) if labels.max() >= answer.count else answer


def _cut_at_gaps(Z: Floats, floor: Floats, labels: Integers) -> Integers:
    waiting, fewest = list(range(labels.max() + 1)), max(_FEWEST_CUT, _LEAST_CUT * len(Z))
    within = Z - group_means(Z, labels)[labels]
    whitening = np.linalg.inv(np.linalg.cholesky(within.T @ within / len(Z) + floor)).T
    while waiting and labels.max() + 1 < MOST_CLUSTERS:
        rows = np.flatnonzero(labels == (cluster := waiting.pop()))
        if len(rows) < 2 * fewest:
            continue
        part = Z[rows]
        halves = _halves(part, whitening, floor)
        if (
            np.bincount(halves, minlength=2).min() >= fewest
            and _separation(part, floor, halves, _CUT_COST) > _APART
            # A curve can run straight across the gap, with few of its rows.
            and not any(is_thin(part[halves == half]) for half in (0, 1))
        ):
            labels[rows[halves == 1]] = labels.max() + 1
            waiting += [cluster, labels.max()]
    return labels


def _halves(Z: Floats, whitening: Floats, floor: Floats) -> Integers:
    """A cut across the way in which these rows spread most, compared with those of the usual cluster."""
    Z = Z - Z.mean(axis=0)
    total = Z.T @ Z / len(Z) + floor
    way = whitening @ np.linalg.eigh(whitening.T @ total @ whitening)[1][:, -1]
    for _ in range(_CUT_STEPS):
        halves = (scores := Z @ way) > best_cut(scores)
        way = np.linalg.solve(total, halves @ Z)
    return halves.astype(np.int64)


def _separation(Z: Floats, floor: Floats, labels: Integers, cost: float) -> float:
    """That of the closest two clusters, along Fisher's discriminant and in their own deviations."""
    _, labels, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    if len(sizes) < 2 or sizes.min() < _FEWEST_ROWS:
        return 0.0
    means, axes = group_means(Z, labels), Z.shape[1]
    within = Z - means[labels]
    scatters = np.array([(part := within[labels == cluster]).T @ part for cluster in range(len(sizes))])
    pooled = scatters.sum(axis=0) / len(Z)
    covariances = (scatters + axes * pooled) / (sizes - 1 + axes)[:, None, None] + floor
    first, second = np.triu_indices(len(sizes), 1)
    ways = means[second] - means[first]
    lines = np.linalg.solve(covariances[first] + covariances[second], ways[..., None])[..., 0]
    spreads = np.sqrt(np.einsum("pi,spij,pj->sp", lines, covariances[np.array([first, second])], lines)).sum(
        axis=0
    )
    rows = sizes[first] + sizes[second]
    return float((ratio(2 * np.vecdot(lines, ways), spreads) * np.sqrt(rows / (rows + cost * axes))).min())
