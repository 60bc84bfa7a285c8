"""What is added to a run after its main result, and must not delay it."""

from collections.abc import Callable
from typing import Any

from kernalign.task import Task
from kernalign.workflows.analysis import Analysis
from kernalign.workflows.project import Run
from kernalign.workflows.trust import cluster_stability, connected_shapes, judge_structure

_STEPS: dict[str, Callable[[Analysis, Task], Any]] = {
    "structure": judge_structure,
    "groups": connected_shapes,
    "stability": cluster_stability,
}


def lacking(run: Run) -> list[str]:
    """The fields of the run that are still to be computed. A collapsed run has nothing to test."""
    return [] if run.analysis.partition.collapsed else [name for name in _STEPS if getattr(run, name) is None]


def follow_up(run: Run, task: Task) -> dict[str, Any]:
    """The fields that the run lacks, by name. Those found so far are published as they come."""
    names = lacking(run)
    parts: dict[str, Any] = {}
    for place, name in enumerate(names):
        stage = task.part(place / len(names), (place + 1) / len(names))
        parts = {**parts, name: _STEPS[name](run.analysis, stage)}
        task.publish(parts)
    return parts
