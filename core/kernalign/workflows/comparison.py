"""Other clusterers beside the aligned one, on the same prepared rows and measured alike."""

from dataclasses import dataclass

import numpy as np

from kernalign.alignment.proximity import proximity_matrix
from kernalign.arrays import Floats, Integers, sample_rows
from kernalign.clustering.art import FuzzyART, propose_vigilance
from kernalign.clustering.kmeans import kmeans_centers
from kernalign.clustering.prototypes import nearest
from kernalign.clustering.som import SMOOTH_RADIUS, MapPicture, SelfOrganizingMap, map_side
from kernalign.clustering.threshold import (
    distance_matrix,
    minkowski_distances,
    threshold_clusters,
    with_strays_joined,
)
from kernalign.clustering.validity import agreement, numbered_by_size, scatter_traces, silhouette
from kernalign.data.outcome import Outcome, holds_numbers
from kernalign.geometry.distances import squared_distances
from kernalign.geometry.options import NEIGHBOUR_DISTANCES, minkowski_setting
from kernalign.geometry.spaces import Space
from kernalign.linkage import cut_tree, merge_tree
from kernalign.parallel import parallel_map, row_blocks
from kernalign.settings import Settings, setting
from kernalign.task import Task
from kernalign.text import mark, tr
from kernalign.workflows.analysis import Analysis

SAMPLE_ROWS = 4000
# Other rows look for their nearest sampled row among as many as this many pairs allow.
SPREADING_PAIRS, FEWEST_LANDMARKS = 400_000_000, 500


CLUSTERERS = {
    "aligned": mark("This run's clusters"),
    "kmeans": mark("k-means"),
    "threshold": mark("Distance threshold"),
    "hierarchical": mark("Hierarchical, on the kernel"),
    "hierarchical-proximity": mark("Hierarchical, on the proximity"),
    "som": mark("Self-organizing map"),
    "art": mark("Fuzzy ART"),
}
_ADVANCED = mark("Advanced")


@dataclass(frozen=True)
class ComparisonSettings(Settings):
    """The number of clusters, the kernel and the seed come from the analysis."""

    threshold: float | None = setting(
        None,
        mark("Threshold d"),
        mark(
            "Rows closer than this, in the units of the scaled data, belong together. Automatic looks for "
            "as many sizeable clusters as the aligned result has, and joins stray rows to the nearest."
        ),
        kind=float,
        low=0,
        above_low=True,
    )
    distance: str = setting(
        "euclidean",
        mark("Threshold distance"),
        mark("How the threshold method measures nearness. Mahalanobis needs many more rows than columns."),
        choices=NEIGHBOUR_DISTANCES,
    )
    minkowski_p: float = minkowski_setting(_ADVANCED)
    restarts: int = setting(
        10,
        mark("k-means restarts"),
        mark("k-means starts this many times, and keeps the result with the least squared error."),
        low=1,
        high=200,
        section=_ADVANCED,
    )
    map_side: int | None = setting(
        None,
        mark("Map side"),
        mark("The self-organizing map has this many units along each side. Automatic grows with the table."),
        kind=int,
        low=2,
        high=40,
        section=_ADVANCED,
    )
    vigilance: float | None = setting(
        None,
        mark("ART vigilance"),
        mark(
            "From 0 to 1: higher values give more and tighter categories. Automatic picks the one whose "
            "categories lie best apart."
        ),
        kind=float,
        low=0,
        high=1,
        section=_ADVANCED,
    )
    art_rate: float = setting(
        0.1,
        mark("ART learning rate"),
        mark("At 1 a category stretches at once to hold each row. Lower values resist stray rows."),
        low=0,
        above_low=True,
        high=1,
        section=_ADVANCED,
    )


@dataclass(frozen=True, eq=False)
class ComparedClustering:
    """One method's partition of the prepared rows, largest cluster first. Agreement is by adjusted Rand."""

    method: str
    labels: Integers
    n_clusters: int
    within: float  # the trace of the within-cluster scatter, which is the sum of squared errors
    between: float
    silhouette: float | None
    with_label: float | None
    with_aligned: float | None  # None where the aligned result collapsed

    @property
    def memberships(self) -> None:
        """These methods give each row one cluster."""

    @property
    def scatter_ratio(self) -> float | None:
        return self.within / self.between if self.n_clusters > 1 and self.between > 0 else None


@dataclass(frozen=True, eq=False)
class Comparison:
    """`threshold` and `vigilance` are the values that were used, also where the settings left them open."""

    settings: ComparisonSettings
    clusterings: tuple[ComparedClustering, ...]
    picture: MapPicture
    units: Integers  # each prepared row's unit on the map
    threshold: float
    vigilance: float
    rows_sampled: int
    art_skipped: int
    strays_joined: int = 0  # rows that the automatic threshold left outside its largest clusters

    @property
    def methods(self) -> list[str]:
        return [each.method for each in self.clusterings]

    def of(self, method: str) -> ComparedClustering:
        return next(each for each in self.clusterings if each.method == method)


def compare(
    analysis: Analysis, settings: ComparisonSettings | None = None, task: Task | None = None
) -> Comparison:
    """Run every clusterer. The task receives a `MapPicture` after each epoch of the map."""
    settings, task = settings or ComparisonSettings(), task or Task()
    clusterers = _Clusterers(analysis, settings, task)
    labels = {} if analysis.collapsed else {"aligned": analysis.clusters.labels}
    som = clusterers.trained_map(task.part(0.05, 0.25))
    units = nearest(clusterers.X, som.units, task)
    labels["som"] = clusterers.unit_clusters(som)[units]
    clusterers.begin("threshold", 0.3)
    labels["threshold"], threshold, strays = clusterers.by_threshold()
    clusterers.begin("kmeans", 0.45)
    labels["kmeans"] = clusterers.by_kmeans()
    clusterers.begin("hierarchical", 0.55)
    labels["hierarchical"] = clusterers.by_hierarchy()
    if not analysis.collapsed:
        labels["hierarchical-proximity"] = clusterers.by_proximity_hierarchy()
    art, labels["art"] = clusterers.by_art(task.part(0.7, 0.8))
    task.report(0.8, tr("Measuring the clusterings"))
    methods = [method for method in CLUSTERERS if method in labels]
    measured = parallel_map(lambda method: clusterers.measured(method, labels[method]), methods)
    return Comparison(
        settings,
        tuple(measured),
        som.picture(),
        units.astype(np.int32),
        threshold,
        art.vigilance,
        len(clusterers.sample),
        art.n_skipped_,
        strays,
    )


class _Clusterers:
    """What the methods share: the rows in the alignment's metric, a sample of them, and its distances."""

    def __init__(self, analysis: Analysis, settings: ComparisonSettings, task: Task) -> None:
        task.report(0, tr("Measuring distances"))
        self.analysis, self.settings, self.task = analysis, settings, task
        self.seed, self.n_clusters = analysis.settings.seed, analysis.clusters.n_clusters
        self.X = np.ascontiguousarray(analysis.points())
        self.sample = sample_rows(analysis.clusters.labels, SAMPLE_ROWS, self.seed)
        self.distances = _euclidean_distances(self.X[self.sample], task)
        table = analysis.table
        self.classes = None
        if table.label is not None and not holds_numbers(table):
            self.classes = Outcome.of_classes(table, analysis.prepared.rows).y

    def begin(self, method: str, fraction: float) -> None:
        self.task.report(fraction, tr(CLUSTERERS[method]))

    def trained_map(self, task: Task) -> SelfOrganizingMap:
        side = self.settings.map_side or map_side(len(self.X))
        som = SelfOrganizingMap(side, side, final_radius=SMOOTH_RADIUS, random_state=self.seed)
        return som.fit(self.X, task=task)

    def unit_clusters(self, som: SelfOrganizingMap) -> Integers:
        """k-means on the map's units, each weighted by its rows (Vesanto and Alhoniemi, 2000)."""
        hits, units = som.hits_.ravel(), som.units
        busy, restarts = hits > 0, self.settings.restarts
        centers = kmeans_centers(
            units[busy], self.n_clusters, restarts, self.seed, self.task, hits[busy] * 1.0
        )
        return nearest(units, centers)

    def by_kmeans(self) -> Integers:
        rows = self.X[self.sample]
        centers = kmeans_centers(rows, self.n_clusters, self.settings.restarts, self.seed, self.task)
        return nearest(self.X, centers, self.task)

    def by_threshold(self) -> tuple[Integers, float, int]:
        X, distance = self.analysis.searched_rows(), self.settings.distance
        if distance == self.analysis.settings.distance:
            X, distances = self.X, self.distances
        elif distance in ("euclidean", "mahalanobis"):
            X = Space.fit(X, distance).transform(X)
            distances = _euclidean_distances(X[self.sample], self.task)
        else:
            power = 1 if distance == "manhattan" else self.settings.minkowski_p
            distances = minkowski_distances(X[self.sample], power, self.task)
        labels, threshold = threshold_clusters(distances, self.settings.threshold, self.n_clusters, self.task)
        strays = 0
        if self.settings.threshold is None:
            labels, strays = with_strays_joined(distances, labels, self.n_clusters, self.task)
        return self._spread(X, labels), threshold, strays

    def by_hierarchy(self) -> Integers:
        """Ward's rule in the kernel's feature space, where half a squared distance is 1 - K."""
        apart = np.empty(self.distances.shape, np.float32)
        for rows in row_blocks(len(apart), 128):
            self.task.check()
            apart[rows] = 1 - self.analysis.kernel.values(self.distances[rows] ** 2)
        return self._ward(apart)

    def by_proximity_hierarchy(self) -> Integers:
        """The same with 1 - P, for P is a kernel too."""
        proximity = proximity_matrix(self.analysis.clusters.memberships[self.sample])
        return self._ward(np.subtract(1, proximity, dtype=np.float32).clip(0))

    def _ward(self, apart: Floats) -> Integers:
        tree = merge_tree(apart, self.task, ward=True)
        return self._spread(self.X, cut_tree(tree, min(self.n_clusters, len(apart))))

    def by_art(self, task: Task) -> tuple[FuzzyART, Integers]:
        # Tables are often sorted by class, and ART's categories depend on the order of the rows.
        rows = self.X[np.random.default_rng(self.seed).permutation(self.sample)]
        vigilance, rate = self.settings.vigilance, self.settings.art_rate
        if vigilance is None:
            vigilance = propose_vigilance(rows, self.n_clusters, rate, task)
        art = FuzzyART(vigilance, learning_rate=rate).fit(rows, task=task.quiet())
        return art, art.predict(self.X, task)

    def measured(self, method: str, labels: Integers) -> ComparedClustering:
        self.task.check()
        aligned, with_label = self.analysis.clusters, None
        labels = labels if method == "aligned" else numbered_by_size(labels)
        if self.classes is not None and (known := self.classes >= 0).sum() > 1:
            with_label = agreement(labels[known], self.classes[known])
        return ComparedClustering(
            method,
            labels,
            int(labels.max()) + 1,
            *scatter_traces(self.X, labels),
            silhouette(self.distances, labels[self.sample]),
            with_label,
            None if self.analysis.collapsed else agreement(labels, aligned.labels),
        )

    def _spread(self, X: Floats, sampled: Integers) -> Integers:
        """Give each row outside the sample the cluster of a nearby row inside it."""
        if len(sampled) == len(X):
            return sampled
        landmarks = sample_rows(sampled, max(FEWEST_LANDMARKS, SPREADING_PAIRS // len(X)), self.seed)
        labels = sampled[landmarks][nearest(X, X[self.sample[landmarks]], self.task)]
        labels[self.sample] = sampled
        return labels


def _euclidean_distances(X: Floats, task: Task) -> Floats:
    return distance_matrix(X, lambda A, B: np.sqrt(squared_distances(A, B)), 256, task)
