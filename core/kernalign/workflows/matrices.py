"""K and P of an analysis's clusters, in the space that found them, with their orders computed once."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kernalign.alignment.proximity import proximity_matrix
from kernalign.alignment.results import Partition
from kernalign.arrays import Floats, Integers, sample_rows, seeded_sample
from kernalign.clustering.prototypes import group_means
from kernalign.geometry.kernels import Kernel
from kernalign.ordering.by_cluster import cluster_order
from kernalign.ordering.minus import levelled
from kernalign.ordering.seriation import seriate
from kernalign.task import Task
from kernalign.workflows.analysis import Analysis, Clustering

MATRIX_ROWS = 4000
_LIMIT_ROWS = 400


class Matrix:
    """A square float32 matrix. `source` holds the values that it was made from."""

    def __init__(self, symbol: str, source: tuple[object, ...], values: Floats) -> None:
        self.symbol, self.source = symbol, source
        self.values = values.astype(np.float32, copy=False)
        self._orders: dict[str, Integers] = {}
        self._levelled: Floats | None = None

    def order(self, method: str, task: Task) -> Integers:
        if method not in self._orders:
            self._orders[method] = seriate(self.values, method, task)
        return self._orders[method]

    def levelled(self) -> Floats:
        if self._levelled is None:
            self._levelled = levelled(self.values)
        return self._levelled

    def colour_limits(self) -> tuple[float, float]:
        """The 2nd and 98th percentiles off the diagonal; with 0 to 1, a wide kernel is one flat colour."""
        rows = seeded_sample(len(self.values), _LIMIT_ROWS)
        low, high = np.percentile(self.values[rows][np.arange(len(self.values)) != rows[:, None]], [2, 98])
        return (float(low), float(high)) if high - low > 1e-5 else (0.0, 1.0)


@dataclass(frozen=True, eq=False)
class Matrices:
    """K and P over `positions` of the prepared rows: all of them, or a sample that shows small clusters."""

    analysis: Analysis
    clusters: Clustering
    positions: Integers
    kernel: Matrix
    proximity: Matrix
    centers: Floats

    def order(self, matrix: Matrix, method: str, task: Task) -> Integers:
        if method == "original":
            return np.arange(len(self.positions))
        if method == "cluster":
            memberships, shown = self.clusters.memberships, self.positions
            assert memberships is not None
            return cluster_order(memberships[shown], self.clusters.labels[shown], self.centers)
        return matrix.order(method, task)


def _reused(
    old: Matrix | None, symbol: str, source: tuple[object, ...], make: Callable[[], Floats]
) -> Matrix:
    if old and all(np.array_equal(a, b) for a, b in zip(old.source, source, strict=True)):  # type: ignore[arg-type]
        return old
    return Matrix(symbol, source, make())


def matrices_of(
    analysis: Analysis, task: Task, earlier: Matrices | None = None, answer: Clustering | None = None
) -> Matrices:
    """P is that of a run's `answer` if it has memberships, and else of the analysis's clusters.

    Whichever matrix is the same as in `earlier` is taken from there, with its orders.
    """
    settings, found = analysis.settings, analysis.clusters
    clusters = answer if answer and answer.memberships is not None else found
    assert clusters.memberships is not None
    if earlier and earlier.analysis is analysis and earlier.clusters is clusters:
        return earlier
    positions = sample_rows(clusters.labels, MATRIX_ROWS, settings.seed)
    shown = slice(None) if len(positions) == len(clusters.labels) else positions
    if isinstance(found, Partition):
        points = analysis.points(shown, task)
    else:
        points = found.model.coordinates(analysis.prepared.X[shown], analysis.gaps(shown), task)
    centers = (
        clusters.centers if isinstance(clusters, Partition) else group_means(points, clusters.labels[shown])
    )
    memberships = clusters.memberships[positions]
    task.check()
    kernel = _reused(
        earlier.kernel if earlier else None,
        "K",
        (found.sigma, settings.kernel, points),
        lambda: Kernel(settings.kernel, found.sigma).single_matrix(points),
    )
    task.check()
    proximity = _reused(
        earlier.proximity if earlier else None,
        "P",
        (memberships,),
        lambda: proximity_matrix(memberships, single=True),
    )
    return Matrices(analysis, clusters, positions, kernel, proximity, centers)
