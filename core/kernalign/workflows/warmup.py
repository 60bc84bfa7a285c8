"""Compiling the array routines, or loading them from the cache, before the user needs them."""

import pkgutil
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from importlib import import_module
from typing import Any

from numba.extending import is_jitted

import kernalign
from kernalign.alignment.options import SearchSettings
from kernalign.data.examples import load_example
from kernalign.data.writing.export import clipboard_text
from kernalign.statistics.ranks import centred_ranks
from kernalign.statistics.summaries import column_summaries
from kernalign.supervised.learned.estimators import LearnedKernelRegressor
from kernalign.supervised.options import ClassifierSettings
from kernalign.supervised.repeats import Neighbourhoods
from kernalign.supervised.visit_model import drawn_subjects
from kernalign.task import Task
from kernalign.workflows.analysis import Analysis, analyze
from kernalign.workflows.comparison import ComparisonSettings, compare
from kernalign.workflows.matrices import matrices_of
from kernalign.workflows.prediction.classify import classify
from kernalign.workflows.trust import connected_shapes, judge_structure

Step = Callable[[Analysis, Task], object]


def _order(method: str, analysis: Analysis, task: Task) -> None:
    matrices_of(analysis, task).kernel.order(method, task)


def _rank(analysis: Analysis, task: Task) -> None:
    centred_ranks(analysis.prepared.X)
    column_summaries(analysis.prepared.X)


def _compare(analysis: Analysis, task: Task) -> None:
    compare(analysis, ComparisonSettings(restarts=1, map_side=3, vigilance=0.5), task)


def _classify(analysis: Analysis, task: Task) -> None:
    classify(analysis.table, settings=ClassifierSettings("boosting", folds=2), task=task, explain=False)


def _weigh_columns(analysis: Analysis, task: Task) -> object:
    X = analysis.prepared.X
    return LearnedKernelRegressor(0).fit(X, X[:, 0], task=task).feature_importances_


def _draw_subjects(analysis: Analysis, task: Task) -> None:
    X = analysis.prepared.X
    drawn_subjects(X, X[:, 0], Neighbourhoods(X, task).of_all[0], task)


def _export(analysis: Analysis, task: Task) -> None:
    clipboard_text(analysis.table.frame, ".", task)


# In the order in which users need them. Each has its share of the compiling time, as measured.
_SEARCH_SHARE = 0.40
_STEPS: tuple[tuple[Step, float], ...] = (
    (matrices_of, 0.03),
    (_rank, 0.01),
    (judge_structure, 0.07),
    (connected_shapes, 0.04),
    (partial(_order, "minus"), 0.12),
    (_export, 0.03),
    (_classify, 0.01),
    (_weigh_columns, 0.005),
    (_draw_subjects, 0.005),
    (_compare, 0.17),
    (partial(_order, "bea"), 0.05),
    (partial(_order, "olo"), 0.06),
)


def warm_up(task: Task | None = None) -> None:
    """Run each routine once, with every combination of types that the window and the commands pass to it."""
    task = task or Task()
    task.report(0)
    searching = replace(task.quiet(), on_progress=lambda fraction, _: task.report(fraction * _SEARCH_SHARE))
    analysis = analyze(load_example("iris"), settings=SearchSettings(max_clusters=4), task=searching)
    done = _SEARCH_SHARE
    for step, share in _STEPS:
        task.report(done)
        step(analysis, task.quiet())
        done += share
    task.report(1)


def compiled_routines() -> dict[str, Any]:
    """Every jitted routine of the library, by its full name."""
    names = [module.name for module in pkgutil.walk_packages(kernalign.__path__, "kernalign.")]
    values = [value for name in names for value in vars(import_module(name)).values()]
    return {f"{value.__module__}.{value.__name__}": value for value in values if is_jitted(value)}
