"""The voters. Each proposes a partition for any number of clusters, and scores its own proposals."""

import math
from collections.abc import Callable
from dataclasses import dataclass, replace

import numpy as np

from kernalign.alignment.clusterings import Clusterings
from kernalign.alignment.objective import sigma_range
from kernalign.alignment.options import SearchSettings
from kernalign.alignment.search import SearchCache
from kernalign.arrays import Floats, Integers
from kernalign.clustering.fcm_solver import memberships_of
from kernalign.clustering.graph import Graph, spectral_labels, unit_rows
from kernalign.clustering.mixtures import Family, MixtureFit, gaussians, latent_classes
from kernalign.clustering.points import distinct_rows
from kernalign.clustering.prototypes import nearest
from kernalign.consensus.evidence import THIN_AXES, Evidence, principal_space
from kernalign.consensus.models import Centres, Landmarks, Mixture, Rule
from kernalign.consensus.results import CLASSES, JOINED, NEIGHBOURS, OWN_SHAPES, PLAIN, SHARED_SHAPE
from kernalign.geometry.spaces import Space
from kernalign.parallel import parallel_map
from kernalign.task import Task

_SIGMAS = 24
_SPLIT_PENALTY = 0.1
_WIDE = 60
_WALK_STEPS = 40
_WHITE_AXES = 10
_GRAPH_SEARCH = SearchSettings(method="robust", n_init=3, search_rows=1000, tol=1e-3)
_MIXTURE_AXES, _ROWS_PER_AXIS = 16, 8
# The least variance in any direction, as a share of the mean: of a mixture in many dimensions, and of any.
_FLOOR, _LEAST_FLOOR = 0.02, 1e-4
_TRIAL_STEPS, _MOST_STEPS = 6, 30
# The share of BIC's penalty that is charged. Covariances are shrunk, so their parameters are not all free.
_CHARGE = {SHARED_SHAPE: 1.0, OWN_SHAPES: 0.6, CLASSES: 1.0}
_KEPT = 0.95
_FAR_WORSE = 4  # in charges for one cluster


@dataclass(frozen=True, eq=False)
class Candidate:
    basis: str
    labels: Integers  # of the evidence's rows
    score: float  # comparable with the same voter's others
    fitted: Callable[[], tuple[Space, Rule]]

    @property
    def count(self) -> int:
        return int(np.count_nonzero(np.bincount(self.labels)))


class _Aligner:
    """Fuzzy C-Means, scored by its centred alignment at the best σ."""

    def __init__(self, clusterings: Clusterings, settings: SearchSettings, most: int, task: Task) -> None:
        self.clusterings, self._task = clusterings, task
        self._most = len(distinct_rows(clusterings.sample.coordinates.astype(np.float64), most, 1))
        sigmas = np.geomspace(*sigma_range(settings, clusterings.pairs), _SIGMAS)
        self._kernels = clusterings.pairs.kernels(sigmas, settings.kernel)
        clusterings.prepare(self._most, task)

    def fit(self, count: int) -> tuple[Floats, float]:
        count = max(2, min(count, self._most))
        return self.clusterings.centers(count, self._task), self.score(count)

    def score(self, count: int) -> float:
        profile = self.clusterings.profile(max(2, min(count, self._most)), self._task)
        aligned = (profile.weights @ self._kernels).max() * math.sqrt(profile.crispness)
        return float(1 - (1 - aligned) * (count / 2) ** _SPLIT_PENALTY)


class Voters:
    """Proposals of up to `most` clusters. `clusterings` holds the live search's fits of the cleaned table."""

    def __init__(
        self,
        evidence: Evidence,
        weights: Floats,
        clusterings: Clusterings,
        settings: SearchSettings,
        most: int,
        task: Task,
    ) -> None:
        self.evidence, self._weights, self._settings, self._task = evidence, weights, settings, task
        self._known: dict[tuple[str, int], Candidate] = {}
        self._spectral: dict[int, list[Integers]] = {}
        self._plain = _Aligner(clusterings, settings, most, task)
        self._plain_space = self._space_of_all_features()
        self._plain_rows = self._plain_space.transform(evidence.rows)
        self._graph_scales = evidence.spreads[: evidence.signal] ** -0.5
        (self.graph, self.values, self.modes), (_, _, self._white_modes) = parallel_map(
            lambda whitened: self._walk(whitened, most), (False, True)
        )
        fading = np.exp(-_WALK_STEPS * (self.values[1:] - self.values[1]))
        self._diffusion = unit_rows(
            (self.modes[:, 1:] * fading)[:, : max(2, np.count_nonzero(fading > 0.01))]
        )
        search = replace(_GRAPH_SEARCH, seed=settings.seed)
        self._neighbours = _Aligner(
            SearchCache().clusterings(self._diffusion, search, task), search, most, task
        )
        self._families: dict[str, tuple[Family, float, Callable[[MixtureFit], Rule]]] = {}
        self.bases = [PLAIN, NEIGHBOURS, SHARED_SHAPE, CLASSES if evidence.mostly_discrete else OWN_SHAPES]

    @property
    def thin(self) -> bool:
        """Whether the rows lie in so few dimensions that their density can be seen."""
        return len(self.evidence.spreads) <= THIN_AXES and not self.evidence.mostly_discrete

    def propose(self, basis: str, count: int) -> Candidate:
        if (basis, count) not in self._known:
            self._task.check()
            if basis == PLAIN:
                found = self._by_centres(count)
            elif basis == NEIGHBOURS:
                found = self._by_neighbours(count)
            else:
                found = self._by_mixture(basis, [self.propose(PLAIN, count).labels, *self.spectral(count)])
            self._known[basis, count] = found
        return self._known[basis, count]

    def dismiss(self) -> None:
        """The proposals refer back to their voters, a cycle that would keep a copy of the table in memory."""
        self._known.clear()

    def searched_count(self, counts: range) -> int:
        """The plain voter's best number of clusters, among those that the live search tries."""
        most = max(counts[0], math.isqrt(self._plain.clusterings.sample.points.count))
        return max((count for count in counts if count <= most), key=self._plain.score)

    def needs_every_cluster(self, mixture: Candidate) -> bool:
        """Whether one cluster fewer fits far worse. Where Gaussians only tile a shape, it hardly does."""
        fewer = self.propose(mixture.basis, mixture.count - 1).score if mixture.count > 2 else 0.0
        parameters = self._families[mixture.basis][0].per_component + 1
        return mixture.score - fewer > _FAR_WORSE * self._charge(mixture.basis, parameters)

    def spectral(self, count: int) -> list[Integers]:
        """The cuts of the graph, and of the graph of the whitened rows."""
        if count not in self._spectral:
            self._spectral[count] = [
                spectral_labels(each[:, :count]) for each in (self.modes, self._white_modes)
            ]
        return self._spectral[count]

    def of_labels(self, basis: str, labels: Integers) -> Candidate:
        """Any partition as a candidate. A row's memberships are its own label's, shared with its neighbours'."""

        def fitted() -> tuple[Space, Rule]:
            own = np.eye(labels.max() + 1)[labels]
            shares = 0.51 * own + 0.49 * own[self.graph.neighbours].mean(axis=1)
            # In the slowest modes of the walk, one for each shape, a shape shrinks to a point.
            walked, scales = unit_rows(self.modes[:, : own.shape[1]]), np.ones(len(self.evidence.spreads))
            return self.evidence.space, _landmarks(scales, self.evidence.places, shares, walked)

        return Candidate(basis, labels, 0.0, fitted)

    def explaining(self, labels: Integers) -> Candidate:
        """A partition as a mixture, which places new rows best, unless none would keep to it."""
        for basis in (SHARED_SHAPE, OWN_SHAPES):
            mixture = self._by_mixture(basis, [labels])
            if (np.bincount(labels, mixture.labels == labels) >= _KEPT * np.bincount(labels)).all():
                return mixture
        return self.of_labels(JOINED, labels)

    def gaussian_rows(self) -> tuple[Floats, Floats]:
        """The rows on as many axes as they can bear a covariance for, and the least that it may be."""
        Z = self.evidence.Z[:, : max(2, min(_MIXTURE_AXES, len(self.evidence.Z) // _ROWS_PER_AXIS))]
        steps = self.evidence.step_axes()[:, : Z.shape[1]]
        # A component on one step of a rounded column must be no denser than that step's width allows.
        return Z, steps.T @ steps / (2 * np.pi) + np.eye(Z.shape[1]) * Z.var(axis=0).mean() * _LEAST_FLOOR

    def _charge(self, basis: str, parameters: float) -> float:
        rows = len(self.evidence.Z)
        return _CHARGE[basis] * parameters * math.log(rows) / (2 * rows)

    def _space_of_all_features(self) -> Space:
        evidence, counted = self.evidence, self._weights > 0
        if self._settings.distance != "euclidean" or len(counted) <= _WIDE:
            return Space.fit(evidence.rows, self._settings.distance)
        if (evidence.measured == counted).all():
            return evidence.space
        return principal_space(evidence.rows, counted, self._task)[0]

    def _walk(self, whitened: bool, most: int) -> tuple[Graph, Floats, Floats]:
        evidence, random = self.evidence, np.random.default_rng(int(whitened))
        steps = evidence.step_axes()
        # Rounded values are spread over their steps, or each step would be a piece of the graph.
        Z = evidence.Z + (random.random((len(evidence.Z), len(steps))) - 0.5) @ steps
        spreads = np.sqrt(evidence.spreads**2 + (steps**2).sum(axis=0) / 12)
        Z = (Z / spreads)[:, :_WHITE_AXES] if whitened else (Z / np.sqrt(spreads))[:, : evidence.signal]
        graph = Graph.of(Z, int(np.clip(math.log2(len(Z)) + 2, 5, 12)), self._task)
        return graph, *graph.modes(most + 4, random, self._task)

    def _by_centres(self, count: int) -> Candidate:
        centers, score = self._plain.fit(count)
        rule = Centres(self._plain_space.transform(centers), self._plain.clusterings.m)
        labels = nearest(self._plain_rows, rule.centers)
        # A centre without rows sits on a stray.
        return Candidate(PLAIN, labels, score, lambda: (self._plain_space, rule.keeping(np.unique(labels))))

    def _by_neighbours(self, count: int) -> Candidate:
        centers, score = self._neighbours.fit(count)

        def fitted() -> tuple[Space, Rule]:
            shares = memberships_of(self._diffusion, centers, self._neighbours.clusterings.m)
            return self.evidence.space, _landmarks(
                self._graph_scales, self.evidence.places, shares, self._diffusion
            )

        return Candidate(NEIGHBOURS, nearest(self._diffusion, centers), score, fitted)

    def _by_mixture(self, basis: str, starts: list[Integers]) -> Candidate:
        if basis not in self._families:
            family, rule_of = self._classes() if basis == CLASSES else self._gaussians(basis == OWN_SHAPES)
            single = family.fit(np.ones((1, len(self.evidence.Z))), 1).likelihood
            self._families[basis] = family, single, rule_of
        family, single, rule_of = self._families[basis]

        def gain(fit: MixtureFit) -> float:
            return fit.likelihood - single - self._charge(basis, fit.parameters)

        best = max((family.fit(family.start(labels), _TRIAL_STEPS) for labels in starts), key=gain)
        best = family.fit(best.posteriors, _MOST_STEPS)
        space = self._plain_space if basis == CLASSES else self.evidence.space
        return Candidate(basis, best.posteriors.argmax(axis=0), gain(best), lambda: (space, rule_of(best)))

    def _gaussians(self, own_shapes: bool) -> tuple[Family, Callable[[MixtureFit], Rule]]:
        Z, rounding = self.gaussian_rows()
        size = Z.shape[1]
        few = size <= THIN_AXES
        floor = rounding + np.eye(size) * Z.var(axis=0).mean() * (0 if few else _FLOOR - _LEAST_FLOOR)

        def rule_of(fit: MixtureFit) -> Rule:
            sums = fit.posteriors @ Z
            within = Z.T @ Z - sums.T @ (sums / (fit.posteriors.sum(axis=1, keepdims=True) + 1e-9))
            variances, axes = np.linalg.eigh(within / len(Z) + floor)
            return Mixture(fit.weights, axes / np.sqrt(variances))

        return gaussians(Z, floor, own_shapes, (size + 2) * (0.1 if few else 1.0)), rule_of

    def _classes(self) -> tuple[Family, Callable[[MixtureFit], Rule]]:
        answers, questions = self.evidence.answers(self._weights)
        indicators = answers.indicators(self.evidence.rows, self.evidence.gaps).astype(np.float64)
        return latent_classes(indicators, questions), lambda fit: replace(answers, weights=fit.weights)


def _landmarks(scales: Floats, places: Floats, shares: Floats, embedding: Floats) -> Landmarks:
    parts = places[:, : len(scales)] * scales, shares, embedding
    return Landmarks(scales, *(part.astype(np.float32) for part in parts))
