"""Fuzzy C-Means once for each number of clusters, and the score of each result at any σ."""

from dataclasses import dataclass
from typing import Any

import numpy as np

from kernalign.alignment.options import SearchSettings
from kernalign.alignment.pairs import BinnedPairs, Profile
from kernalign.alignment.results import COLLAPSE_CRISPNESS, Partition
from kernalign.alignment.sample import Sample
from kernalign.arrays import Floats, Integers
from kernalign.clustering.fcm_solver import Run, Solver, Stopping, random_centers, spread_seeds
from kernalign.clustering.fuzziness import crispness, safe_m
from kernalign.clustering.lanes import LANES
from kernalign.clustering.points import Points
from kernalign.task import Task

# Centred alignment keeps rising as clusters are split, so each further cluster has to earn its place.
_SPLIT_PENALTY = 0.15


def score_of(alignment: Any, crispness: float, clusters: int, robust: bool) -> Any:
    """What the search maximizes, for one alignment or an array of them."""
    if not robust:
        return alignment
    return 1 - (1 - alignment * np.sqrt(crispness)) * (clusters / 2) ** _SPLIT_PENALTY


@dataclass(frozen=True, eq=False)
class _Fit:
    centers: Floats
    profile: Profile


@dataclass(frozen=True, eq=False)
class _FullFit:
    centers: Floats
    memberships: Floats
    labels: Integers
    crispness: float
    profile: Profile


class Clusterings:
    """Each fit depends on the seed and c alone, so it is made once and the objective is deterministic."""

    def __init__(self, sample: Sample, pairs: BinnedPairs, settings: SearchSettings) -> None:
        self.sample, self.pairs = sample, pairs
        self._robust, self._seed = settings.robust, settings.seed
        if self._robust:
            self.m = float(settings.m or safe_m(sample.coordinates, sample.collapse_m))
            self._stopping = Stopping(settings.max_iter, relative=settings.tol)
        else:
            self.m = float(settings.m or 2)
            self._stopping = Stopping(settings.max_iter, absolute=settings.tol)
        self._starts = settings.n_init or (3 if self._robust else 1)
        self._seeds: list[Floats] = []
        self._fits: dict[int, _Fit] = {}
        self._latest: _FullFit | None = None

    def prepare(self, most: int, task: Task) -> None:
        """Draw the seeds for up to `most` clusters. Call it before `profile`, which may run on threads."""
        if self._robust and not (self._seeds and len(self._seeds[0]) >= most):
            self._seeds = [
                spread_seeds(self.sample.points, most, np.random.default_rng([self._seed, start]), task)
                for start in range(self._starts)
            ]

    def profile(self, clusters: int, task: Task) -> Profile:
        return self._fit(clusters, task).profile

    def _fit(self, clusters: int, task: Task) -> _Fit:
        if clusters not in self._fits:
            solver = Solver(self.sample.points, clusters, self.m, task)
            if self._robust:
                starts = [solver.from_seeds(seeds) for seeds in self._seeds]
            else:
                random, rows = np.random.default_rng([self._seed, clusters]), self.sample.coordinates
                starts = [Run(random_centers(rows, clusters, self.m, random)) for _ in range(self._starts)]
            centers = solver.best_of(starts, self._stopping).centers
            self._fits[clusters] = _Fit(centers, self.pairs.profile(solver.membership_tiles(centers)))
        return self._fits[clusters]

    def partition(self, sigma: float, clusters: int, kernel: str, task: Task) -> Partition:
        """The clusters of all rows. Their alignment and score are measured on the sample."""
        fit = self._latest
        if fit is None or len(fit.centers) != clusters:
            self.prepare(clusters, task)
            fit = self._latest = self._fit_all_rows(clusters, task)
        kernels = self.pairs.kernels(np.array([sigma]), kernel)
        alignment = float(np.clip(fit.profile.weights @ kernels[:, 0], -1, 1))
        return Partition(
            sigma=float(sigma),
            n_clusters=clusters,
            m=self.m,
            centers=fit.centers,
            memberships=fit.memberships,
            labels=fit.labels,
            alignment=alignment,
            score=float(score_of(alignment, fit.profile.crispness, clusters, self._robust)),
            crispness=fit.crispness,
            collapsed=fit.crispness < COLLAPSE_CRISPNESS,
        )

    def _fit_all_rows(self, clusters: int, task: Task) -> _FullFit:
        sample, fit = self.sample, self._fit(clusters, task)
        places, profile = sample.to_metric(fit.centers), fit.profile
        if sample.is_whole:
            memberships = Solver(sample.points, clusters, self.m, task).memberships(fit.centers)
        else:
            points = Points.of(sample.all_rows)
            solver = Solver(points, clusters, self.m, task)
            centers = solver.resume(Run(points.inward(places)), self._stopping).centers
            places, memberships = points.outward(centers), solver.memberships(centers)
            profile = self.pairs.profile(_tiled(memberships[sample.positions]))
        task.check()
        labels = memberships.argmax(axis=1)
        order = np.argsort(-np.bincount(labels, minlength=clusters), kind="stable")
        return _FullFit(
            centers=sample.to_table(places[order]),
            memberships=memberships.take(order, axis=1),
            labels=np.argsort(order)[labels],
            crispness=crispness(float(np.vdot(memberships, memberships)) / len(labels), clusters),
            profile=profile,
        )


def _tiled(memberships: Floats) -> Floats:
    padded = np.pad(memberships, ((0, -len(memberships) % LANES), (0, 0)))
    return np.ascontiguousarray(padded.reshape(-1, LANES, padded.shape[1]).transpose(0, 2, 1), np.float32)
