"""A comparison of models, and the one that was trained: of classes or of a number."""

from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar

import numpy as np
from numpy.typing import NDArray

from kernalign.alignment.options import SearchSettings
from kernalign.arrays import Floats, Integers
from kernalign.data.options import PreparationSettings
from kernalign.data.outcome import FEW_VALUES, scattered
from kernalign.data.preparation import Preparation
from kernalign.data.steps import Logarithm
from kernalign.data.table import Table
from kernalign.supervised.extent import Extent
from kernalign.supervised.margins import Margins
from kernalign.supervised.metrics import Evaluation, NumericEvaluation
from kernalign.supervised.models import DEFAULT_MODEL, GUESSES
from kernalign.supervised.options import ClassifierSettings
from kernalign.supervised.training import Classifier, Regressor
from kernalign.supervised.uncertainty import clearly_lower
from kernalign.workflows.prediction.folds import Problem
from kernalign.workflows.prediction.importance import Importance
from kernalign.workflows.prediction.insight import LearningCurve, SigmaSweep

Evaluated = TypeVar("Evaluated", Evaluation, NumericEvaluation)
Predicting = TypeVar("Predicting", Classifier, Regressor)


@dataclass(frozen=True, eq=False)
class Standings(Generic[Evaluated]):
    """The models tested so far, all on the same rows. `table` is the one that was given."""

    table: Table
    problem: Problem
    evaluations: dict[str, Evaluated]

    @property
    def settings(self) -> ClassifierSettings:
        return self.problem.plan.settings

    @property
    def guess(self) -> str:
        """The model that looks at no column."""
        return GUESSES[self.problem.kind]

    @property
    def tested_rows(self) -> Integers:
        """The table's row for each row of an evaluation."""
        return self.problem.outcome.rows[self.problem.tested]

    @property
    def actual(self) -> NDArray[Any]:
        """The class or the number of each tested row."""
        return self.problem.outcome.y[self.problem.tested]

    @property
    def shown_class(self) -> int | None:
        """The class whose rates are shown, or None for the mean over the classes."""
        problem = self.problem
        named = self.settings.positive is not None and not problem.outcome.numeric
        return problem.positive if named or len(problem.outcome.classes) == 2 else None

    @property
    def either_kind(self) -> bool:
        """Whether the label's numbers could be classes as well as a quantity."""
        if self.table.frame[self.table.label].dtype.kind not in "iuf":
            return False
        values, counts = np.unique(self.actual, return_counts=True)
        discrete = len(values) <= FEW_VALUES or not (values % 1).any()
        return len(values) > 2 and discrete and not scattered(counts)

    @property
    def best(self) -> list[str]:
        """The model with the highest score, and those tied with it."""
        highest = max(each.score for each in self.evaluations.values())
        return [name for name, each in self.evaluations.items() if each.score == highest]

    def beats(self, model: str, other: str, rivals: int = 1) -> bool:
        """Whether `model` is clearly better. `rivals` counts the models among which it was picked for that."""
        own, others = (self.evaluations[name].losses(self.actual) for name in (model, other))
        return clearly_lower(own, others, self.problem.groups_of(self.problem.tested), rivals)


@dataclass(frozen=True, eq=False)
class Trained(Standings[Evaluated], Generic[Evaluated, Predicting]):
    """`preparation`, `predictor` and `extent` were learned from all labelled rows."""

    preparation: Preparation
    predictor: Predicting
    extent: Extent | None
    importance: Importance | None = None
    learning_curve: LearningCurve | None = None

    @property
    def evaluation(self) -> Evaluated:
        """That of the chosen model."""
        return self.evaluations[self.settings.model]

    @property
    def informative(self) -> bool:
        """Whether the chosen model is clearly better than guessing."""
        return self.beats(self.settings.model, self.guess)

    @property
    def better_model(self) -> str | None:
        """The best of the models, if it is clearly better than the chosen one."""
        best, rivals = self.best[0], max(1, len(self.evaluations) - 2)
        return best if best != self.guess and self.beats(best, self.settings.model, rivals) else None

    @property
    def untested(self) -> list[str]:
        """The models on offer that were not compared."""
        return [name for name in self.settings.offered(self.problem.kind) if name not in self.evaluations]

    def answers(
        self,
        table: Table | None,
        preparation: PreparationSettings,
        search: SearchSettings,
        settings: ClassifierSettings,
    ) -> bool:
        """Whether comparing again with these inputs would give the same figures."""
        asked, own = (
            replace(each, model=DEFAULT_MODEL, positive=None, compare="short")
            for each in (settings, self.settings)
        )
        problem = self.problem
        return (
            self.table.same_as(table)
            and (preparation.for_method(search.method), search) == (problem.preparation, problem.plan.search)
            and asked == own
        )


@dataclass(frozen=True, eq=False)
class Regression(Trained[NumericEvaluation, Regressor]):
    """The prediction of a number."""

    @property
    def logarithms(self) -> tuple[Logarithm, ...]:
        """Those that the user took of the label."""
        steps = self.table.column(self.table.label or "").steps
        return tuple(step for step in steps if isinstance(step, Logarithm))

    @property
    def residuals(self) -> Floats:
        return self.actual - self.evaluation.predicted

    def margins(self) -> Margins:
        """The prediction intervals of new rows."""
        return Margins.fit(self.actual, self.evaluation.predicted)

    def held_out_intervals(self) -> tuple[Floats, Floats]:
        """Each tested row's prediction interval, from the errors of the other folds alone."""
        folds, predicted, actual = self.problem.folds, self.evaluation.predicted, self.actual
        ends = np.empty((2, len(folds)))
        for fold in range(folds.max() + 1):
            own = folds == fold
            ends[:, own] = Margins.fit(actual[~own], predicted[~own]).around(predicted[own])
        return ends[0], ends[1]

    @property
    def coverage(self) -> float:
        """The share of the tested rows that lie in their interval."""
        low, high = self.held_out_intervals()
        return float(np.mean((low <= self.actual) & (self.actual <= high)))


@dataclass(frozen=True)
class Threshold:
    """Predict the `positive` class when its probability is at least `value`, else the best of the others."""

    positive: int
    value: float

    def decide(self, probabilities: Floats, class_weights: Floats) -> Integers:
        scores = probabilities * class_weights
        scores[:, self.positive] = np.where(probabilities[:, self.positive] >= self.value, np.inf, -1)
        return scores.argmax(axis=1)


@dataclass(frozen=True, eq=False)
class Classification(Trained[Evaluation, Classifier]):
    """`unaligned_folds` counts the folds in which the search found no valid σ.

    `positive` is the class whose rates are shown, or None for the mean over the classes.
    """

    unaligned_folds: int = 0
    sweep: SigmaSweep | None = None
    threshold: Threshold | None = None
    positive: int | None = None

    @property
    def classes(self) -> tuple[str, ...]:
        return self.problem.outcome.classes

    @property
    def shown_class(self) -> int | None:
        return self.positive

    @property
    def held_out(self) -> Integers:
        """The chosen classifier's prediction for each tested row, at the user's threshold if there is one."""
        return self.decide(self.evaluation.probabilities) if self.threshold else self.evaluation.predicted

    @property
    def detected(self) -> int:
        """The class that the ROC curve and the calibration plot are about: the positive or the largest."""
        return int(self.problem.outcome.counts.argmax()) if self.positive is None else self.positive

    def answers(
        self,
        table: Table | None,
        preparation: PreparationSettings,
        search: SearchSettings,
        settings: ClassifierSettings,
    ) -> bool:
        same_costs = self.settings.miss_cost == 1 or self.positive in (None, self.problem.positive)
        return same_costs and super().answers(table, preparation, search, settings)

    def decide(self, probabilities: Floats) -> Integers:
        if self.threshold:
            return self.threshold.decide(probabilities, self.predictor.class_weights)
        return self.predictor.decide(probabilities)

    @property
    def informative(self) -> bool:
        """Also if it finds the rare classes, which may cost more accuracy than it gains."""
        actual, groups = self.actual, self.problem.groups_of(self.problem.tested)
        weights = 1 / np.bincount(actual)[actual]
        own = self.evaluation.losses(actual) * weights
        chance = (
            1 - np.bincount(self.evaluation.predicted, weights, len(self.classes))[actual] / weights.sum()
        ) * weights
        return super().informative or clearly_lower(own, chance, groups)

    def threshold_for(self, positive: int) -> float:
        """The user's threshold for this class, or the one that the class weights imply against the rest."""
        if self.threshold and self.threshold.positive == positive:
            return self.threshold.value
        weights = self.predictor.class_weights
        rest = np.average(
            np.delete(weights, positive), weights=np.delete(self.problem.outcome.counts, positive)
        )
        return float(rest / (rest + weights[positive]))

    def rows_in_cell(self, actual: int, predicted: int) -> Integers:
        """The table's rows behind one cell of the confusion matrix."""
        return self.tested_rows[(self.actual == actual) & (self.held_out == predicted)]


Result = Classification | Regression
