"""The LS-SVM with learned kernels, for classes and for numbers."""

from copy import copy
from dataclasses import fields, replace
from typing import Any, Self

import numpy as np
import pandas as pd
from sklearn.base import BaseEstimator, ClassifierMixin, RegressorMixin
from sklearn.utils.class_weight import compute_class_weight
from sklearn.utils.multiclass import check_classification_targets
from sklearn.utils.validation import check_consistent_length, check_is_fitted, validate_data

from kernalign.arrays import Floats, Integers
from kernalign.clustering.fcm import estimator_rows, seed_from
from kernalign.data.outcome import Outcome
from kernalign.errors import InputError
from kernalign.parallel import single_threaded_blas
from kernalign.supervised.calibration import Calibration, calibrate
from kernalign.supervised.examples import Examples
from kernalign.supervised.learned.fitting import Fit, fit_machine
from kernalign.supervised.learned.link import log_shares
from kernalign.supervised.learned.machine import Machine, RoughMachine
from kernalign.supervised.learned.problem import Problem
from kernalign.supervised.repeats import identical_rows, joined
from kernalign.task import Task
from kernalign.text import tr

_RANGES = 8
_MOST_REPEATS = 5


class _LearnedKernel(BaseEstimator):
    machine_: Machine

    @property
    def feature_importances_(self) -> Floats:
        squares, machine = self._sensitivity(1).sum(axis=1), self.machine_
        # A rare category moves few rows.
        squares[machine.columns] *= machine.variances
        return squares / squares.sum() if squares.any() else np.full(len(squares), 1 / len(squares))

    @property
    def feature_effects_(self) -> Floats:
        return self._sensitivity(0)

    def for_scoring(self) -> Self:
        """A copy that predicts in single precision."""
        rough = copy(self)
        rough.machine_ = RoughMachine(*(getattr(self.machine_, each.name) for each in fields(Machine)))
        return rough

    def _sensitivity(self, which: int) -> Floats:
        check_is_fitted(self, "machine_")
        values = np.zeros((self.n_features_in_, len(self.machine_.intercepts)))
        values[self.machine_.columns] = self.machine_.sensitivities[which]
        return values

    def _outputs(self, X: Any) -> Floats:
        check_is_fitted(self, "machine_")
        return self.machine_.outputs(estimator_rows(self, X, reset=False))

    def _fit(self, problem: Problem, task: Task) -> Fit:
        with single_threaded_blas():
            return fit_machine(problem, seed_from(self.random_state), task)


class LearnedKernelClassifier(ClassifierMixin, _LearnedKernel):
    """LS-SVM whose kernel is learned: a linear, a smooth and a rough term, with a weight for each feature.

    Three kernels are learned by leave-one-out, each without a third of the rows, and their machines are
    averaged. Probabilities are calibrated on rows that a kernel never saw. Beyond 3,000 rows, all are fitted
    in the fixed-size (Nyström) form, in time and memory linear in the rows, and from 100,000 only until the
    outputs settle. Features need no scaling.

    Parameters
    ----------
    random_state : int, RandomState or None
    class_weight : None, "balanced" or dict
        What an error on each class costs. It weighs the fit and the decision, not `predict_proba`.

    Attributes
    ----------
    classes_ : (n_classes,)
    feature_importances_ : (n_features,)
        Each feature's share of the mean squared gradient of the outputs times its variance. They sum to 1.
    feature_effects_ : (n_features, n_classes)
        The mean gradient of each class's output, which runs from −1 to 1: per standard deviation of a feature,
        or per step of one with two values.

    References
    ----------
    Suykens and Vandewalle (1999). Least squares support vector machine classifiers. Neural Processing
    Letters 9, 293–300.
    """

    def __init__(
        self, random_state: Any = None, *, class_weight: str | dict[Any, float] | None = None
    ) -> None:
        self.random_state = random_state
        self.class_weight = class_weight

    def fit(self, X: Any, y: Any, groups: Any = None, task: Task | None = None) -> "LearnedKernelClassifier":
        """Rows that share a value of `groups` are left out together, and so are copies of a row."""
        task = task or Task()
        X, y = validate_data(self, X, y, dtype=np.float64, order="C")
        check_classification_targets(y)
        self.classes_, codes = np.unique(y, return_inverse=True)
        if len(self.classes_) < 2:
            raise InputError(tr("The rows have only one class, and a classifier needs at least two."))
        self.class_weight_ = compute_class_weight(self.class_weight, classes=self.classes_, y=y)
        if not (np.isfinite(self.class_weight_) & (self.class_weight_ > 0)).all():
            raise InputError(tr("Every class weight must be greater than 0."))
        together = _left_out_together(X, codes, groups, task)
        examples = Examples(X, codes, self.class_weight_, together)
        signs, weights = 2 * np.eye(len(self.classes_)) - 1, examples.weights
        shares = np.bincount(codes, weights) / len(X)
        means = shares @ signs
        unit = np.sqrt((shares @ (signs - means) ** 2).mean())
        fit = self._fit(Problem(X, (signs - means) / unit, codes, codes, weights, together), task)
        self.calibration_ = _calibrated(fit.held_out * unit + means, fit.tested, examples)
        self.machine_ = replace(fit.machine, coefficients=fit.machine.coefficients * unit, intercepts=means)
        return self

    def decision_function(self, X: Any) -> Floats:
        """Log-probabilities plus log class weights; for two classes, the second's lead over the first."""
        scores = self._scores(X)
        return scores[:, 1] - scores[:, 0] if len(self.classes_) == 2 else scores

    def predict_proba(self, X: Any) -> Floats:
        outputs = log_shares(self._outputs(X))
        return self.calibration_.probabilities(outputs)

    def predict(self, X: Any) -> Any:
        best = self._scores(X).argmax(axis=1)
        return self.classes_[best]

    def _scores(self, X: Any) -> Floats:
        outputs = log_shares(self._outputs(X))
        return self.calibration_.logits(outputs) + np.log(self.class_weight_)


class LearnedKernelRegressor(RegressorMixin, _LearnedKernel):
    """The method of `LearnedKernelClassifier` for a numeric outcome.

    Parameters
    ----------
    random_state : int, RandomState or None

    Attributes
    ----------
    held_out_residuals_ : (n_tested,)
        Observed minus predicted, from a model that saw neither the row nor its group, and whose kernel was
        learned without them. Up to 3,000 rows all are tested, in their order; beyond, at most 5,000.
    held_out_rows_ : (n_tested,)
        The positions of those rows.
    feature_importances_ : (n_features,)
        Each feature's share of the mean squared gradient of the prediction times its variance. They sum to 1.
    feature_effects_ : (n_features, 1)
        The mean gradient, in the outcome's units: per standard deviation of a feature, or per step of one
        with two values.

    References
    ----------
    Suykens, Van Gestel, De Brabanter, De Moor and Vandewalle (2002). Least Squares Support Vector Machines.
    World Scientific.
    """

    def __init__(self, random_state: Any = None) -> None:
        self.random_state = random_state

    def fit(self, X: Any, y: Any, groups: Any = None, task: Task | None = None) -> "LearnedKernelRegressor":
        """Rows that share a value of `groups` are left out together, and so are copies of a row."""
        task = task or Task()
        X, y = validate_data(self, X, y, dtype=np.float64, order="C", y_numeric=True, ensure_min_samples=2)
        y, rows = y.astype(np.float64), np.arange(len(X))
        mean, unit = y.mean(), y.std() or 1.0
        ranges = np.argsort(np.argsort(y, kind="stable")) * _RANGES // len(y)
        together = _left_out_together(X, y, groups, task)
        fit = self._fit(
            Problem(X, ((y - mean) / unit)[:, None], rows, ranges, np.ones(len(y)), together), task
        )
        self.held_out_rows_ = fit.tested
        self.held_out_residuals_ = y[fit.tested] - (fit.held_out[:, 0] * unit + mean)
        coefficients = fit.machine.coefficients * unit
        self.machine_ = replace(fit.machine, coefficients=coefficients, intercepts=np.array([mean]))
        return self

    def predict(self, X: Any) -> Floats:
        return self._outputs(X)[:, 0]


def _calibrated(held_out: Floats, tested: Integers, examples: Examples) -> Calibration:
    # Platt's doubt adds one false case for each class. In a sample, that would swamp a rare class.
    repeats = min(len(examples) // len(tested), _MOST_REPEATS)
    kept = np.flatnonzero(examples.testable[tested]).repeat(repeats)
    rows = tested[kept]
    sample = Examples(examples.X[rows, :0], examples.y[rows], examples.class_weights)
    return calibrate(log_shares(held_out[kept]), sample, examples.counts)


def _left_out_together(X: Floats, y: Any, groups: Any, task: Task) -> Integers:
    """A number from 0 for each row, shared by those of one group and by copies."""
    check_consistent_length(y, groups)
    rows = np.arange(len(X))
    copies = identical_rows(pd.DataFrame(X, copy=False), Outcome(rows, y), task)
    named = None if groups is None else pd.factorize(np.asarray(groups), use_na_sentinel=False)[0]
    both = None if named is None or copies is None else joined(named, copies)
    # A single group would leave nothing to learn from.
    return next(each for each in (both, named, copies, rows) if each is not None and each.any())
