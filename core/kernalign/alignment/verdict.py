"""Whether a table has clusters at all: its score against those of similar tables that have none."""

import numpy as np

from kernalign.alignment.kernels import seeded_sample
from kernalign.alignment.options import SearchSettings
from kernalign.alignment.references import Reference, gaussian_like, skewed_like, uniform_like
from kernalign.alignment.search import search
from kernalign.arrays import Floats
from kernalign.task import Task


def verdict(X: Floats, seed: int = 0, task: Task | None = None) -> str:
    task = task or Task()
    X = X[seeded_sample(len(X), 300, seed)][:, seeded_sample(X.shape[1], 1000, seed)]
    if len(X) < 10 or not np.ptp(X, axis=0).any():
        return "none"
    best = search(X, SearchSettings(optimizer="exhaustive", seed=seed), task.quiet()).best
    settings = SearchSettings(optimizer="exhaustive", n_clusters=best.n_clusters, m=best.m, seed=seed)
    random = np.random.default_rng(seed)

    def beats(reference: Reference) -> bool:
        return all(
            search(reference(random), settings, task.quiet()).best.score < best.score for _ in range(19)
        )

    if not beats(gaussian_like(X)):
        return "none"
    return "clear" if beats(uniform_like(X)) and beats(skewed_like(X)) else "weak"
