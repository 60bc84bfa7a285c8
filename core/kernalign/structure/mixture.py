"""A short table can have groups and too few rows to show a valley. Their shape may still betray them."""

import numpy as np
from scipy.special import entr

from kernalign.arrays import Integers
from kernalign.clustering.mixtures import gaussians
from kernalign.structure.views import Views

# In a longer table, Gaussians would also gain by tiling a skewed or bounded cloud, and a valley would show.
_MOST_ROWS = 250
_MOST_AXES, _ROWS_PER_AXIS = 8, 8
_FLOOR, _STEPS = 1e-3, 30
_LEAST_GAIN = 3.0


def fit_as_mixture(views: Views, labels: Integers, clusters: Integers) -> bool:
    """Whether Gaussians of one shape, started at these clusters, fit their rows better than a single one.

    The log-likelihood pays 1 for each parameter, and half the entropy of the memberships for their overlap.
    """
    if len(labels) > _MOST_ROWS or len(clusters) < 2 or not views.mostly_graded:
        return False
    rows = np.isin(labels, clusters)
    count = np.count_nonzero(rows)
    Z = views.measured.scores[rows, : np.clip(count // _ROWS_PER_AXIS, 2, _MOST_AXES)]
    if not Z.size or not (variance := Z.var(axis=0).mean()):
        return False
    family = gaussians(Z, _FLOOR * variance * np.eye(Z.shape[1]), False, 0.0)
    single, mixture = family.fit(np.ones((1, count)), 1), family.fit(family.start(labels[rows]), _STEPS)
    gain = count * (mixture.likelihood - single.likelihood) * views.measured.observed.mean()
    return bool(gain - mixture.parameters - entr(mixture.posteriors).sum() / 2 > _LEAST_GAIN)
