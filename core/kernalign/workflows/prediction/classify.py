"""Compare models on identical splits of a labelled table, then train the chosen one on all its rows."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from threading import Lock
from typing import Any

import numpy as np
import pandas as pd

from kernalign.alignment.options import SearchSettings
from kernalign.arrays import Floats
from kernalign.data.options import PreparationSettings
from kernalign.data.outcome import named_outcome
from kernalign.data.reading import as_table
from kernalign.data.table import Table
from kernalign.parallel import map_reporting, single_threaded_blas
from kernalign.supervised.extent import Extent
from kernalign.supervised.metrics import evaluate, evaluate_numbers
from kernalign.supervised.models import MODELS
from kernalign.supervised.options import ClassifierSettings
from kernalign.supervised.training import scoring_outputs
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.prediction.folds import Fold, Problem, define_problem, make_folds, require_suited
from kernalign.workflows.prediction.importance import learned_importance, shuffled_importance
from kernalign.workflows.prediction.insight import learning_curve, sigma_sweep
from kernalign.workflows.prediction.results import Classification, Regression, Result, Standings

_FAR_MORE_ROWS = 10


def classify(
    table: Table | pd.DataFrame,
    preparation: PreparationSettings | None = None,
    search: SearchSettings | None = None,
    settings: ClassifierSettings | None = None,
    task: Task | None = None,
    explain: bool = True,
) -> Result:
    """A `Classification`, or a `Regression` if the label holds a quantity.

    The `Standings` are published as each model finishes. With `explain`, the result is published once it can
    predict, and then gains its explanatory curves.
    """
    task, settings = task or Task(), settings or ClassifierSettings()
    task.report(0, tr("Preparing the table"))
    table, search = as_table(table), search or SearchSettings()
    if table.label is None and (name := named_outcome(table)):
        table = table.with_label(name)
    with single_threaded_blas():
        problem = define_problem(table, preparation or PreparationSettings(), search, settings, task)
        untested = Standings[Any](table, problem, {})
        comparison = _Comparison(untested, task.part(0, 0.7 if explain else 1))
        result = comparison.trained()
        if isinstance(result, Classification):
            result = replace(result, positive=untested.shown_class)
        if not explain:
            return result
        task.publish(result)
        return _explained(result, comparison.folds, task.part(0.7, 1))


def with_model(result: Result, model: str, task: Task | None = None) -> Result:
    """The same comparison, with another model tested if it was not yet, trained and explained."""
    task = task or Task()
    problem = _with_settings(result.problem, model=model)
    require_suited(problem, model)
    with single_threaded_blas():
        comparison = _Comparison(Standings[Any](result.table, problem, result.evaluations), task.part(0, 0.5))
        trained = comparison.trained([model])
        if isinstance(result, Classification) and isinstance(trained, Classification):
            unaligned = max(result.unaligned_folds, trained.unaligned_folds)
            trained = replace(
                trained, positive=result.positive, sweep=result.sweep, unaligned_folds=unaligned
            )
        return _explained(trained, comparison.folds, task.part(0.5, 1))


def with_all_models(result: Result, task: Task | None = None) -> Result:
    """The same comparison and chosen model, with all the others tested too."""
    task, problem = task or Task(), _with_settings(result.problem, compare="all")
    with single_threaded_blas():
        comparison = _Comparison(
            Standings[Any](result.table, problem, result.evaluations), task.part(0, 0.85)
        )
        evaluations = comparison.tested(problem.compared)
        if isinstance(result, Regression):
            return replace(result, problem=problem, evaluations=evaluations)
        result = replace(result, problem=problem, evaluations=evaluations)
        sweep = result.sweep or sigma_sweep(comparison.folds, task.part(0.85, 1))
        return replace(result, sweep=sweep, unaligned_folds=max(result.unaligned_folds, comparison.unaligned))


def _with_settings(problem: Problem, **changes: Any) -> Problem:
    return replace(problem, plan=replace(problem.plan, settings=replace(problem.plan.settings, **changes)))


class _Comparison:
    """Spreads the folds of all models over the cores, and publishes each model when its last fold ends."""

    def __init__(self, standings: Standings[Any], task: Task) -> None:
        self._standings, self._problem, self._task, self._lock = standings, standings.problem, task, Lock()
        self._outputs: dict[str, dict[Fold, Floats]] = {}
        self.folds = make_folds(self._problem, task.part(0, 0.05))

    @property
    def unaligned(self) -> int:
        return sum(fold.trainer.searched and not fold.trainer.aligned for fold in self.folds)

    def tested(self, models: list[str], *beside: Callable[[], None], until: float = 1) -> dict[str, Any]:
        """The jobs `beside` start after the quick models."""
        chosen, known = self._problem.plan.settings.model, self._standings.evaluations
        models = sorted((name for name in models if name not in known), key=lambda name: name != chosen)
        quick, slow = (
            [
                partial(self._test, name, fold)
                for name in models
                if MODELS[name].quick == kind
                for fold in self.folds
            ]
            for kind in (True, False)
        )
        jobs: list[Callable[[], None]] = [*quick, *beside, *slow]
        map_reporting(lambda job: job(), jobs, self._task.part(0.05, until), tr("Comparing the models"))
        return self._standings.evaluations

    def trained(self, models: list[str] | None = None) -> Result:
        problem, model = self._problem, self._problem.plan.settings.model
        parts: dict[str, Any] = {"table": self._standings.table, "problem": problem}

        def train(task: Task | None = None) -> None:
            preparation, trainer = problem.trainer(np.arange(len(problem.outcome.y)), self._task)
            extent = Extent.fit(trainer.examples.X[:, : len(preparation.numeric)], problem.plan.search.seed)
            predictor = trainer.predictor(model, task)
            importance = learned_importance(problem, preparation, predictor)
            parts.update(preparation=preparation, predictor=predictor, extent=extent, importance=importance)

        # A fit longer than all the folds' has the cores to itself.
        if len(problem.outcome.y) > _FAR_MORE_ROWS * len(self.folds[0].training):
            parts["evaluations"] = self.tested(models or problem.compared, until=0.5)
            train(self._task.part(0.5, 1))
            self._task.report(1, tr("Training the model"))
        else:
            parts["evaluations"] = self.tested(models or problem.compared, train)
        if problem.outcome.numeric:
            return Regression(**parts)
        return Classification(**parts, unaligned_folds=self.unaligned)

    def _test(self, model: str, fold: Fold) -> None:
        outputs = scoring_outputs(fold.trainer.predictor(model), fold.X, self._task)
        with self._lock:
            self._outputs.setdefault(model, {})[fold] = outputs
            if len(self._outputs[model]) == len(self.folds):
                done = self._standings.evaluations | {model: self._evaluation(model)}
                ordered = {name: done[name] for name in MODELS if name in done}
                self._standings = replace(self._standings, evaluations=ordered)
                self._task.publish(self._standings)

    def _evaluation(self, model: str) -> Any:
        order = np.argsort(np.concatenate([fold.held_out for fold in self.folds]))
        predictors = [fold.trainer.predictor(model) for fold in self.folds]
        outputs = [self._outputs[model][fold] for fold in self.folds]
        decided: list[Any] = [each.decide(part) for each, part in zip(predictors, outputs, strict=True)]
        predicted, parameters = np.concatenate(decided)[order], tuple(each.parameters for each in predictors)
        y, groups = self._standings.actual, self._problem.groups_of(self._problem.tested)
        if self._problem.outcome.numeric:
            return evaluate_numbers(y, predicted, parameters, groups)
        return evaluate(y, predicted, np.concatenate(outputs)[order], parameters, groups)


def _explained(result: Result, folds: list[Fold], task: Task) -> Result:
    learned = learned_importance(result.problem, result.preparation, result.predictor, folds)
    result = replace(
        result,
        importance=learned or shuffled_importance(folds, task.part(0, 0.2)),
        learning_curve=learning_curve(folds, task.part(0.2, 0.6)),
    )
    if isinstance(result, Classification) and not result.sweep:
        return replace(result, sweep=sigma_sweep(folds, task.part(0.6, 1)))
    return result
