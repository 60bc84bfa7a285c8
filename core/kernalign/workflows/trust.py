"""How far an analysis can be trusted, and the shapes that its clusters form."""

from kernalign.alignment.kernels import metric_space, whitening
from kernalign.alignment.stability import stability
from kernalign.alignment.verdict import verdict
from kernalign.arrays import Floats
from kernalign.clustering.groups import Groups, find_groups
from kernalign.task import Task
from kernalign.workflows.analysis import Analysis


def judge_structure(analysis: Analysis, task: Task | None = None) -> str:
    """One of "clear", "weak" and "none". It speaks of the prepared table, whatever the search's settings."""
    prepared = analysis.prepared
    return verdict(prepared.X, prepared.preparation.source_columns, analysis.settings.seed, task)


def connected_shapes(analysis: Analysis, task: Task | None = None) -> Groups:
    """The groups that the clusters on show form, with one label for each row of `analysis.prepared`."""
    X, settings = analysis.prepared.X, analysis.settings
    axes = whitening(X)[1] if settings.distance == "mahalanobis" else None
    return find_groups(X, analysis.partition.labels, settings.seed, task, axes)


def cluster_stability(analysis: Analysis, task: Task | None = None) -> Floats:
    """From 0 to 1 for each cluster on show: how well it comes back when the rows are resampled."""
    X = metric_space(analysis.prepared.X, analysis.settings.distance)
    return stability(X, analysis.partition, analysis.settings.seed, task)
