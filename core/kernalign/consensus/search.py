"""Clusters by the consensus of several geometries, from the prepared matrix to the readings."""

import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from kernalign.alignment.objective import USUAL_MOST_CLUSTERS
from kernalign.alignment.options import MOST_CLUSTERS, SearchSettings
from kernalign.alignment.search import SearchCache, search
from kernalign.arrays import Floats, Integers, Mask
from kernalign.clustering.groups import recut
from kernalign.clustering.points import checked_rows, distinct_rows
from kernalign.consensus.evidence import fit_cleaning, gather, sampled_positions
from kernalign.consensus.joining import bottleneck, join, may_overrule, terrain_of
from kernalign.consensus.models import Centres, Model
from kernalign.consensus.readings import reading_of
from kernalign.consensus.results import JOINED, PLAIN, Consensus
from kernalign.consensus.splitting import split_apart
from kernalign.consensus.vote import hold_vote
from kernalign.consensus.voters import Candidate, Voters
from kernalign.geometry.spaces import Space
from kernalign.parallel import single_threaded_blas
from kernalign.task import Task
from kernalign.text import tr

MOST_OTHERS = 3

_FEWEST_TO_VOTE = 8
_CLUSTERS_PER_ROOT = 1.15


def find_consensus(
    X: Floats,
    settings: SearchSettings,
    task: Task | None = None,
    *,
    gaps: Mask | None = None,
    sources: Sequence[str] | None = None,
    counted: Integers | slice = slice(None),
) -> Consensus:
    """The readings of X (rows × features, scaled), publishing the plain voter's `SearchProgress` first.

    `gaps` marks the cells that hold only a fill. `sources` names each feature's column, so that the dummies of
    one category are known by their shared name. Only the `counted` rows vote, but all get a cluster.
    """
    task, X = task or Task(), checked_rows(X)
    # The live search is one voter of four, and its cost grows with the square of its rows.
    plain = replace(settings, method="robust", search_rows=max(MOST_CLUSTERS, settings.search_rows // 3))
    task.report(0, tr("Weighing the columns"))
    fewest = settings.n_clusters or settings.min_clusters
    allowed = range(fewest, (settings.n_clusters or settings.max_clusters or MOST_CLUSTERS) + 1)
    with single_threaded_blas():
        voting, their_gaps = X[counted], None if gaps is None else gaps[counted]
        positions = sampled_positions(voting, settings, fewest)
        missing = (
            np.zeros((len(positions), X.shape[1]), bool) if their_gaps is None else their_gaps[positions]
        )
        cleaning, columns = fit_cleaning(voting[positions], missing, sources, fewest, task)
        rows, cache = cleaning.apply(X, gaps, task), SearchCache()
        searched = search(rows, plain, task.part(0.05, 0.6), cache)
        task.report(0.6, tr("Comparing the geometries"))
        evidence = gather(rows[counted], their_gaps, positions, cleaning, columns, settings.seed, task)
        chosen: list[tuple[Candidate, float]] = []
        distinct = len(distinct_rows(evidence.rows, MOST_CLUSTERS + 1, 1))
        if len(evidence.rows) >= _FEWEST_TO_VOTE and distinct > fewest:
            usual = min(USUAL_MOST_CLUSTERS, max(4, int(_CLUSTERS_PER_ROOT * math.sqrt(len(evidence.rows)))))
            free = range(2, min(max(usual, settings.max_clusters or 0), distinct - 1) + 1)
            clusterings = cache.clusterings(rows, plain, task)
            voters = Voters(evidence, cleaning.weights, clusterings, plain, max(free[-1], fewest), task)
            chosen = _choose(voters, free, allowed, task)
            voters.dismiss()
        readings = []
        for place, (candidate, support) in enumerate(chosen):
            task.report(0.85 + 0.15 * place / len(chosen), tr("Assigning every row to a cluster"))
            model = Model(cleaning, *candidate.fitted())
            reading = reading_of(model, candidate.basis, support, rows, gaps, settings, task)
            if reading and reading.n_clusters in allowed:
                readings.append(reading)
        if not readings:
            # Too few rows for a vote: the search's own clusters stand, with nobody to support them. Should those
            # have collapsed, centres on distinct rows cannot.
            space = Space.fit(rows, settings.distance)
            for centers in (searched.best.centers, rows[distinct_rows(rows, fewest, fewest)]):
                model = Model(cleaning, space, Centres(space.transform(centers), searched.best.m))
                reading = reading_of(model, PLAIN, 0.0, rows, gaps, settings, task)
                if reading and reading.n_clusters in allowed:
                    readings.append(reading)
                    break
    task.report(1, tr("Assigning every row to a cluster"))
    return Consensus(searched, tuple(readings))


def _choose(voters: Voters, free: range, allowed: range, task: Task) -> list[tuple[Candidate, float]]:
    """The answer and the other readings, with their support.

    The vote is free first, so that asking for the number that it finds changes nothing.
    """
    ballot = hold_vote(voters, free, (voters.searched_count(free), bottleneck(voters, free)[0]))
    answer, support, shapes = ballot.winner, float(ballot.support.max()), None
    task.report(0.78, tr("Looking for connected shapes"))
    if may_overrule(voters, answer, support) and (terrain := terrain_of(voters.evidence, task)):
        answer, support, shapes = join(voters, ballot, terrain, free, task)
    answer = split_apart(voters, ballot, answer)
    if answer.count not in allowed:
        counts = range(allowed[0], max(allowed[0], min(allowed[-1], free[-1])) + 1)
        if (bound := hold_vote(voters, counts).among(allowed)) is None:
            return []
        ballot = bound
        whole = answer.basis == JOINED and shapes is not None and shapes.n_groups > allowed[-1]
        answer, support = ballot.winner, float(ballot.support.max())
        if whole and shapes is not None:
            answer = voters.of_labels(JOINED, recut(shapes, allowed[-1]).labels)
    others = ballot.others(answer, allowed, MOST_OTHERS)
    return [(answer, support), *((each, min(share, support)) for each, share in others)]
