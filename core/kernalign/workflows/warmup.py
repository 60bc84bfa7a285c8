"""Compiling the array routines, or loading them from the cache, before the user needs them."""

from collections.abc import Callable, Iterator
from functools import partial

from kernalign.alignment.options import SearchSettings
from kernalign.data.examples import load_example
from kernalign.ordering.options import ORDERINGS
from kernalign.task import Task
from kernalign.workflows.analysis import analyze
from kernalign.workflows.follow_up import follow_up
from kernalign.workflows.matrices import matrices_of
from kernalign.workflows.project import Run

_STEP_COUNT = 5 + len(ORDERINGS)


def _steps(task: Task) -> Iterator[Callable[[], object]]:
    """In the order in which users need them."""
    table = load_example("iris")
    analysis = analyze(table, task=task)
    yield partial(follow_up, Run(1, analysis), task)
    matrices = matrices_of(analysis, task)
    for method in ORDERINGS:
        yield partial(matrices.order, matrices.kernel, method, task)
    yield partial(analyze, table, settings=SearchSettings(method="dissertation", max_clusters=4), task=task)


def warm_up(task: Task | None = None) -> None:
    task = task or Task()
    for done, step in enumerate(_steps(task.quiet()), 1):
        task.report(min(1, done / _STEP_COUNT))
        step()
