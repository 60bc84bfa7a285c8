"""How well each cluster comes back when the rows are drawn again (Hennig, 2007)."""

import numpy as np

from kernalign.alignment.options import SearchSettings
from kernalign.alignment.results import Partition
from kernalign.alignment.sample import Sample
from kernalign.arrays import Floats, Integers, sample_rows
from kernalign.clustering.fcm_solver import Stopping, fit
from kernalign.clustering.points import Points
from kernalign.parallel import parallel_map
from kernalign.task import Task
from kernalign.text import tr

RESAMPLES = 30
MOST_ROWS = 2000
_STARTS = 3
_STOPPING = Stopping(max_iter=100, relative=1e-4)


def stability(X: Floats, partition: Partition, settings: SearchSettings, task: Task | None = None) -> Floats:
    """Each cluster's mean Jaccard overlap with its best match in Fuzzy C-Means runs on bootstrap samples.

    X is in the space where distances are Euclidean. A cluster without rows scores 0.
    """
    task, clusters = task or Task(), partition.n_clusters
    rows = sample_rows(partition.labels, MOST_ROWS, settings.seed)
    coordinates, labels = Sample(X[rows], SearchSettings()).coordinates, partition.labels[rows]

    def overlaps(number: int) -> Floats:
        task.report(number / RESAMPLES, tr("Resampling the rows to see which clusters hold"))
        random = np.random.default_rng([settings.seed, number])
        drawn = random.integers(len(rows), size=len(rows))
        points = Points.of(coordinates[drawn].astype(np.float64))
        _, memberships = fit(points, clusters, partition.m, _STOPPING, _STARTS, int(random.integers(2**31)))
        return best_overlaps(labels[drawn], memberships.argmax(axis=1), clusters)

    found = np.array(parallel_map(overlaps, range(RESAMPLES)))
    # A small cluster is judged only by the samples that hold some of its rows.
    return found.sum(axis=0) / np.maximum(np.count_nonzero(found, axis=0), 1)


def best_overlaps(labels: Integers, others: Integers, clusters: int) -> Floats:
    """For each cluster of `labels`, its highest Jaccard index with a cluster of `others`."""
    shared = np.bincount(labels * clusters + others, minlength=clusters**2).reshape(clusters, clusters)
    either = shared.sum(axis=1, keepdims=True) + shared.sum(axis=0) - shared
    return (shared / np.maximum(either, 1)).max(axis=1)
