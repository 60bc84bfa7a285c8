"""What a search returns. Plain data, so that it can be saved and drawn without the code that found it."""

from dataclasses import dataclass
from enum import StrEnum

from kernalign.arrays import Floats, Integers

COLLAPSE_CRISPNESS = 0.01


class StopReason(StrEnum):
    GENERATIONS = "generations"  # The generation limit was reached.
    PERFECT = "perfect"  # The score came very close to 1.
    STABLE = "stable"  # The best σ and c equalled their mean over the previous five generations.
    EXHAUSTED = "exhausted"  # The exhaustive sweep tried every c.


@dataclass(frozen=True, eq=False)
class History:
    """One entry per generation. The `best_` arrays hold the best candidate so far.

    The exhaustive sweep records one generation per c, whose population is a grid of σ.
    """

    best_score: Floats
    mean_score: Floats
    best_sigma: Floats
    best_c: Integers
    sigmas: Floats  # generations × population
    counts: Integers  # generations × population


@dataclass(frozen=True, eq=False)
class Landscape:
    """The objective over (σ, c). Values of c that were not tried hold NaN."""

    sigmas: Floats  # log-spaced; a single value where σ was fixed
    counts: Integers  # consecutive
    scores: Floats  # counts × sigmas
    alignments: Floats  # counts × sigmas
    first_seen: Integers  # the generation, from 0, that first tried each c; else the number of generations
    best_sigmas: Floats  # for each c
    best_scores: Floats  # for each c


@dataclass(frozen=True, eq=False)
class SearchProgress:
    """Published through the task while the search runs."""

    history: History
    landscape: Landscape


@dataclass(frozen=True, eq=False)
class Partition:
    """The clusters of every row at one (σ, c). Clusters are numbered from 0, the largest first."""

    sigma: float
    n_clusters: int
    m: float
    centers: Floats  # clusters × features, in the units of X whatever the distance
    memberships: Floats  # rows × clusters
    labels: Integers
    alignment: float
    score: float
    crispness: float  # from 0 (every membership is 1/c) to 1
    collapsed: bool  # crispness is below COLLAPSE_CRISPNESS: this is no valid clustering


@dataclass(frozen=True, eq=False)
class SearchResult:
    best: Partition
    history: History
    landscape: Landscape
    stop_reason: StopReason
    sigma_on_bound: bool  # the best σ lies on an end of its range
    rows_searched: int
    median_distance: float
    collapse_m: float  # m*: Fuzzy C-Means tends to collapse at any larger m; may be infinite
