"""How far a run's answer can be trusted, and the shapes that its clusters form."""

from collections.abc import Callable, Collection
from dataclasses import replace
from typing import Any

import numpy as np

from kernalign.alignment.results import Partition
from kernalign.alignment.stability import stability
from kernalign.arrays import Floats, sample_rows
from kernalign.clustering.groups import Shapes, find_groups
from kernalign.clustering.prototypes import group_means
from kernalign.consensus.stability import reading_stability
from kernalign.statistics import rank_effects, ratio
from kernalign.structure.verdict import verdict
from kernalign.task import Task
from kernalign.workflows.analysis import Analysis
from kernalign.workflows.edits import Split
from kernalign.workflows.project import OWN, Run

_DISTINGUISHING_ROWS, _SHORT_LIST = 2000, 30
_MOST_DISTINCTIONS, _STRONG_SHARE = 3, 0.4


def judge_structure(result: Run | Analysis, task: Task | None = None) -> str:
    """One of "clear", "weak" and "none", for a run's answer or an analysis's clusters."""
    run = Run.of(result)
    analysis, sources = run.analysis, run.analysis.prepared.preparation.source_columns
    if run.collapsed:
        return "none"
    counted = analysis.counted_rows()
    X, labels = analysis.prepared.X[counted], run.clustering.labels[counted]
    # Not the seed of the run: the same clusters must always get the same verdict.
    word = verdict(X, labels, gaps=analysis.gaps(counted), sources=sources, task=task)
    # A clear answer may have a few borders without a valley, but one drawn by hand must not pass among them.
    splits = (step.analysis for step in (run.edited.steps if run.edited else ()) if isinstance(step, Split))
    if word == "clear" and any(judge_structure(each, task and task.quiet()) != "clear" for each in splits):
        return "weak"
    return word


def connected_shapes(analysis: Analysis, task: Task | None = None) -> Shapes:
    """The shapes that the analysis's clusters form, with one label for each row of `analysis.prepared`."""
    X, seed = analysis.searched_rows(task=task), analysis.settings.seed
    return find_groups(X, analysis.clusters.labels, seed, task, analysis.space.axes)


def cluster_stability(analysis: Analysis, task: Task | None = None) -> Floats:
    """From 0 to 1 for each of the analysis's clusters: how well it comes back when the rows are resampled."""
    clusters, prepared, settings = analysis.clusters, analysis.prepared, analysis.settings
    if isinstance(clusters, Partition):
        return stability(analysis.fcm_points(task), clusters, settings.seed, task)
    sources, counted = prepared.preparation.source_columns, analysis.counted_rows()
    X, clusters = prepared.X[counted], replace(clusters, labels=clusters.labels[counted])
    return reading_stability(X, clusters, settings, task, gaps=analysis.gaps(counted), sources=sources)


def distinctions(run: Run) -> tuple[str, ...]:
    """The few features that most set the answer's clusters apart, by rank, the strongest first."""
    analysis, count = run.analysis, run.clustering.n_clusters
    drawn = sample_rows(run.clustering.labels, _DISTINGUISHING_ROWS)
    X, labels = analysis.searched_rows(drawn), run.clustering.labels[drawn]
    # Ranking thousands of columns would take longer than the search, so their means make a short list.
    X = (X - X.mean(axis=0)) / np.where(np.ptp(X, axis=0) > 0, np.ptp(X, axis=0), np.inf)
    between = np.bincount(labels) @ group_means(X, labels) ** 2
    listed = np.argsort(-ratio(between, np.einsum("ij,ij->j", X, X)), kind="stable")[:_SHORT_LIST]
    sizes, sources = (
        rank_effects(X[:, listed], labels, count).sizes,
        analysis.prepared.preparation.source_columns,
    )
    strong = [
        listed[at] for at in np.argsort(-sizes, kind="stable") if sizes[at] > _STRONG_SHARE * sizes.max()
    ]
    return tuple(dict.fromkeys(sources[feature] for feature in strong))[:_MOST_DISTINCTIONS]


def _stability(run: Run, task: Task) -> Floats:
    found = cluster_stability(run.analysis, task)
    return run.edited.carried(found) if run.edited else found


_STEPS: dict[str, Callable[[Run, Task], Any]] = {
    "distinctions": lambda run, _: distinctions(run),
    "structure": judge_structure,
    "shapes": lambda run, task: connected_shapes(run.analysis, task),
    "stability": _stability,
}


def lacking(run: Run) -> list[str]:
    """The fields of the run that are still to be computed, after its main result so as not to delay it.

    A collapsed run has nothing to test, and only the analysis's own clusters can be found again in resamples.
    """
    wanted = [] if run.collapsed else _STEPS if run.answer == OWN else ["distinctions", "structure"]
    return [name for name in wanted if getattr(run, name) is None]


def follow_up(run: Run, task: Task, without: Collection[str] = ()) -> dict[str, Any]:
    """The fields that the run lacks, by name. Those found so far are published as they come."""
    names = [name for name in lacking(run) if name not in without]
    parts: dict[str, Any] = {}
    for place, name in enumerate(names):
        stage = task.part(place / len(names), (place + 1) / len(names))
        parts = {**parts, name: _STEPS[name](run, stage)}
        task.publish(parts)
    return parts
