"""The rows that the voters see: each piece of evidence once, any far group, and no lone stray."""

import numpy as np

from kernalign.arrays import Floats, Integers, Mask, column_medians, seeded_sample
from kernalign.clustering.graph import nearest_rows
from kernalign.consensus.columns import Columns
from kernalign.structure.replicates import replicates
from kernalign.task import Task

_SCANNED_CELLS, _MOST_SCANNED = 4_000_000, 100_000
_ANCHORS = 32
_COMMON = 0.012  # An anchor with a smaller share of the sample may itself lie in a far group.
_FAR = 1.6  # in distances that hold 98 % of the sample
_MOST_FAR_COMPARED, _FAR_SHARE = 1000, 0.05
_COMPANY = 4
_STRAY = 2.5  # in distances from the middle that hold 97 % of the rows
_FEWEST_FOR_STRAYS = 30


def unrepeated(rows: Floats, columns: Columns) -> Integers:
    """Positions of the rows, less their copies and replicates.

    Among discrete answers equal rows are evidence, so only a factor that all counts share is taken out.
    """
    keys = np.vecdot(rows, np.random.default_rng(0).random(rows.shape[1]))
    order = np.argsort(keys, kind="stable")
    _, first, counts = np.unique(keys[order], return_index=True, return_counts=True)
    measured = np.count_nonzero(columns.continuous) >= 2
    step = len(rows) if measured else np.gcd.reduce(counts)
    kept = np.sort(order[(np.arange(len(rows)) - np.repeat(first, counts)) % step == 0])
    return kept[~replicates(rows[kept])] if measured else kept


def far_rows(X: Floats, sampled: Integers, seed: int, task: Task) -> Integers:
    """Some rows of X that lie together, far from nearly all of the sample, which holds too few of them."""
    if len(sampled) < 4 * _ANCHORS:
        return sampled[:0]
    sample = X[sampled]
    anchors = sample[seeded_sample(len(sample), _ANCHORS, seed)]
    owners = nearest_rows(sample, anchors, 1, task)[0][:, 0]
    anchors = anchors[np.bincount(owners, minlength=len(anchors)) >= _COMMON * len(sample)]
    usual = np.quantile(nearest_rows(sample, anchors, 1, task)[1], 0.98)
    scanned = seeded_sample(len(X), min(_MOST_SCANNED, max(len(sampled), _SCANNED_CELLS // X.shape[1])), seed)
    away = nearest_rows(X[scanned], anchors, 1, task)[1][:, 0]
    far = np.flatnonzero(away > _FAR**2 * usual)
    far = far[seeded_sample(len(far), _MOST_FAR_COMPARED, seed)]
    if len(far) <= _COMPANY:
        return sampled[:0]
    company = nearest_rows(X[scanned[far]], X[scanned[far]], _COMPANY + 1, task)[1][:, -1]
    # A group lies about as close together as the other rows do; a heavy tail does not.
    together = scanned[far[company < np.minimum(away[far] / 4, usual)]]
    return together[seeded_sample(len(together), int(_FAR_SHARE * len(sampled)), seed)]


def strays(rows: Floats, task: Task) -> Mask:
    """The few rows that lie far out and alone. They would take axes and clusters from all the others."""
    lone = np.zeros(len(rows), bool)
    if len(rows) >= _FEWEST_FOR_STRAYS:
        offsets = rows - column_medians(rows[:: 1 + len(rows) // 100])
        radii = np.vecdot(offsets, offsets)
        usual = np.sort(radii)[int(0.97 * len(rows)) - 1]
        outer = np.flatnonzero(radii > _STRAY**2 * usual)
        if usual and len(outer):
            lone[outer] = nearest_rows(rows[outer], rows, _COMPANY, task)[1][:, -1] > radii[outer] / 4
    return lone
