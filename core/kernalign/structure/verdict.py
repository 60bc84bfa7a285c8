"""The verdict on an answer: whether valleys part its clusters, beyond what one population would show."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from scipy.cluster.hierarchy import DisjointSet
from scipy.spatial.distance import cdist
from scipy.special import entr

from kernalign.arrays import Floats, Integers, Mask
from kernalign.clustering.prototypes import best_cut, group_means
from kernalign.parallel import single_threaded_blas
from kernalign.structure.borders import Border, borders_among, weakest_links
from kernalign.structure.columns import as_numbers
from kernalign.structure.mixture import fit_as_mixture
from kernalign.structure.rows import independent_rows, rows_around
from kernalign.structure.separation import DIP, separations
from kernalign.structure.views import Views
from kernalign.task import Task
from kernalign.text import tr

FEWEST_ROWS = 10
# Log-likelihood ratios: for two clusters to count as apart, and for the answer as a whole.
APART, WEAK, CLEAR = 5.0, 6.0, 10.0
# Several valleys above the first figure make an answer weak, if together they reach the second.
_SLIGHT, _SLIGHT_IN_ALL = 3.0, 8.0

_MOST_ROWS, _MOST_CELLS, _ROWS_OF_WIDE = 3000, 400_000, 200
# A cluster of so few rows is no group, unless they are over a tenth of the table.
_HANDFUL, _HANDFUL_OF_FEW = 7, 4
_RARE, _MOST_RARE = 25, 3
_CUT_AXES, _CUT_STEPS = 5, 5
# Shares of the clusters that a clear answer may have to join: for want of a valley, and of even a dip.
_MOST_JOINED, _MOST_ARBITRARY = 0.39, 0.2
_LEAST_INFORMATION = 0.5


def verdict(
    X: Floats,
    labels: Integers,
    *,
    gaps: Mask | None = None,
    sources: Sequence[str] | None = None,
    seed: int = 0,
    task: Task | None = None,
) -> str:
    """One of "clear", "weak" and "none", for the clusters `labels` of X (rows × features, prepared).

    `gaps`, of the shape of X, marks the cells that were filled in. `sources` names the column that each
    feature comes from, so that the dummies of a category stay together. `seed` draws the sample and the
    reference: leave it alone, and a verdict on the borderline is the same in every run.
    """
    task = task or Task()
    task.report(0, tr("Comparing the table with random ones"))
    if len(X) < FEWEST_ROWS:
        return "none"
    codes = np.arange(X.shape[1]) if sources is None else np.unique(sources, return_inverse=True)[1]
    table, labels = _Table(X, gaps, codes, seed, task), labels.astype(np.int64) - labels.min()
    with single_threaded_blas():
        rows = independent_rows(X, table.most_rows, np.random.default_rng(seed))
        if len(rows) < FEWEST_ROWS:
            return "none"
        views = table.views(rows)
        rare = _rare_clusters(labels, rows)
        sizes = np.bincount(labels[rows], minlength=labels.max() + 1)
        clusters = np.setdiff1d(np.flatnonzero(sizes > _handful(len(rows))), rare)
        borders = borders_among(views, labels[rows], clusters)
        borders += [
            border for cluster in rare for border in _border_of_rare(table, labels, cluster, clusters)
        ]
        word = _judged(borders, [*clusters.tolist(), *rare.tolist()], sizes, task)
        # "None" tells the user that the table has no groups, and not only that these clusters miss them.
        if word == "none" and (fit_as_mixture(views, labels[rows], clusters) or _has_groups(views)):
            return "weak"
        return word


@dataclass(frozen=True, eq=False)
class _Table:
    X: Floats
    gaps: Mask | None
    sources: Integers
    seed: int
    task: Task

    @property
    def most_rows(self) -> int:
        return int(np.clip(_MOST_CELLS // self.X.shape[1], _ROWS_OF_WIDE, _MOST_ROWS))

    def views(self, rows: Integers) -> Views:
        self.task.check()
        gaps = np.zeros((len(rows), self.X.shape[1]), bool) if self.gaps is None else self.gaps[rows]
        return Views(
            *as_numbers(np.asarray(self.X[rows], np.float64), gaps, self.sources), self.seed, self.task
        )


def _judged(borders: list[Border], clusters: list[int], sizes: Integers, task: Task) -> str:
    """Evidence only grows, so an answer that is clear on part of it is clear."""
    while links := weakest_links(borders, clusters):
        if _is_clear(links, clusters, sizes):
            return "clear"
        if all(link.settled for link in links):
            valleys, hints = np.array([link.best for link in links]).T
            return "weak" if hints.max() >= WEAK or _pooled(valleys, _SLIGHT) >= _SLIGHT_IN_ALL else "none"
        for link in (link for link in links if not link.settled):
            task.report(sum(border.settled for border in borders) / len(borders))
            link.weigh_further(CLEAR)
    return "none"


def _is_clear(links: list[Border], clusters: list[int], sizes: Integers) -> bool:
    """Whether the groups that remain, once clusters without a valley are joined, are nearly the answer."""
    valleys, hints = np.array([link.best for link in links]).T
    if _pooled(valleys, APART) < CLEAR:
        return False
    groups, count = DisjointSet(clusters), len(links) + 1
    for link in (link for link in links if link.best.valley < APART):
        groups.merge(link.first, link.second)
    group_sizes = np.array([sizes[list(group)].sum() for group in groups.subsets()])
    return bool(
        np.sum(valleys < APART) <= _MOST_JOINED * count
        and np.sum(hints < DIP) <= _MOST_ARBITRARY * count
        and _entropy(group_sizes) >= _LEAST_INFORMATION * _entropy(sizes)
    )


def _pooled(valleys: Floats, chance: float) -> float:
    """The evidence of several valleys together. Each after the first counts only beyond `chance`."""
    return float(chance + np.maximum(valleys - chance, 0).sum())


def _handful(rows: int) -> int:
    return int(np.clip(rows // 10, _HANDFUL_OF_FEW, _HANDFUL))


def _entropy(sizes: Integers) -> float:
    return float(entr(sizes / sizes.sum()).sum())


def _rare_clusters(labels: Integers, rows: Integers) -> Integers:
    """The largest of the clusters that the sample holds too little of."""
    sizes = np.bincount(labels)
    sampled = np.bincount(labels[rows], minlength=len(sizes))
    rare = np.flatnonzero(
        (sampled < _RARE) & (sizes > _HANDFUL) & (sizes > 2 * sampled) & (20 * sizes < len(labels))
    )
    return rare[np.argsort(-sizes[rare], kind="stable")][:_MOST_RARE]


def _border_of_rare(table: _Table, labels: Integers, cluster: int, common: Integers) -> list[Border]:
    """From all its rows and their surroundings. To oversample it alone would raise a step at its border."""
    rows = rows_around(table.X, labels == cluster, table.task)
    if not len(rows):
        return []
    rows = rows[independent_rows(table.X[rows], table.most_rows, np.random.default_rng(table.seed))]
    inside = labels[rows] == cluster
    around = labels[rows][np.isin(labels[rows], common)]
    if min(inside.sum(), len(around)) <= _HANDFUL:
        return []
    findings = separations(table.views(rows), inside.astype(np.int64), 0, 1)
    return [Border(int(cluster), int(np.bincount(around).argmax()), findings)]


def _has_groups(views: Views) -> bool:
    """Whether 2-means meets a valley, from the best cut across the first principal axis."""
    view = views.measured if views.measured.axes.size else views.chief
    if not view.axes.size:
        return False
    scores = view.scores[:, :_CUT_AXES]
    labels = (scores[:, 0] > best_cut(scores[:, 0])).astype(np.int64)
    for _ in range(_CUT_STEPS):
        labels = cdist(scores, group_means(scores, labels)).argmin(axis=1)
    if np.bincount(labels, minlength=2).min() <= _handful(len(labels)):
        return False
    return any(found.valley >= WEAK or found.hint >= CLEAR for found in separations(views, labels, 0, 1))
