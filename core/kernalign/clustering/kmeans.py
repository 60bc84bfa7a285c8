"""k-means with restarts, by scikit-learn."""

from functools import cache

import numpy as np
from sklearn.cluster import KMeans
from threadpoolctl import ThreadpoolController

from kernalign.arrays import Floats
from kernalign.parallel import parallel_map
from kernalign.task import Task


@cache
def _openmp() -> ThreadpoolController:
    return ThreadpoolController().select(user_api="openmp")


def kmeans_centers(
    X: Floats, n_clusters: int, restarts: int, seed: int, task: Task, weights: Floats | None = None
) -> Floats:
    """The centres with the least squared error; fewer than asked for where X has fewer distinct rows."""
    n_clusters = min(n_clusters, len({row.tobytes() for row in X + 0.0}))

    def fit(start_seed: int) -> KMeans:
        task.check()
        # Its own threads would add up their sums in a different order on each machine.
        with _openmp().limit(limits=1):
            return KMeans(n_clusters, n_init=1, max_iter=100, random_state=start_seed).fit(X, None, weights)

    fits = parallel_map(fit, np.random.default_rng(seed).integers(2**31, size=restarts).tolist())
    return min(fits, key=lambda each: each.inertia_).cluster_centers_
