"""How good held-out predictions are."""

from dataclasses import astuple, dataclass

import numpy as np

from kernalign.arrays import Floats, Integers, Mask
from kernalign.statistics import cross_counts, rank_effects
from kernalign.supervised.uncertainty import accuracy_interval, r2_interval

_CALIBRATION_BINS = 10
_ROWS_A_BIN = 15


@dataclass(frozen=True)
class Rates:
    """One class against the rest. A rate whose denominator is 0 is NaN."""

    precision: float
    recall: float
    specificity: float
    false_positive_rate: float
    false_negative_rate: float
    f_score: float


@dataclass(frozen=True, eq=False)
class Evaluation:
    """One classifier's predictions for rows that it never saw.

    `confusion[i, j]` counts the rows of class i predicted as j. `parameters` holds each fold's choices.
    """

    probabilities: Floats
    predicted: Integers
    confusion: Integers
    interval: tuple[float, float]
    aucs: Floats
    parameters: tuple[dict[str, float], ...]

    @property
    def accuracy(self) -> float:
        return float(np.trace(self.confusion) / self.confusion.sum())

    @property
    def balanced_accuracy(self) -> float:
        return self.rates(None).recall

    @property
    def score(self) -> float:
        return self.accuracy

    def losses(self, y: Integers) -> Floats:
        return (self.predicted != y).astype(np.float64)

    def rates(self, positive: int | None) -> Rates:
        """For one class, or with None the mean over the classes, where an undefined precision counts as 0."""
        if positive is not None:
            return rates(self.confusion, positive)
        tested = np.flatnonzero(self.confusion.sum(axis=1)).tolist()
        each = np.nan_to_num([astuple(rates(self.confusion, code)) for code in tested])
        return Rates(*each.mean(axis=0).tolist())

    def auc(self, positive: int | None) -> float:
        defined = self.aucs[~np.isnan(self.aucs)]
        return float(_ratio(defined.sum(), len(defined)) if positive is None else self.aucs[positive])


@dataclass(frozen=True, eq=False)
class NumericEvaluation:
    """One model's predictions of a number, for rows that it never saw. `interval` is that of `r2`."""

    predicted: Floats
    r2: float
    rmse: float
    mae: float
    interval: tuple[float, float]
    parameters: tuple[dict[str, float], ...]

    @property
    def score(self) -> float:
        return self.r2

    def losses(self, y: Floats) -> Floats:
        return (self.predicted - y) ** 2


def evaluate_numbers(
    y: Floats,
    predicted: Floats,
    parameters: tuple[dict[str, float], ...] = (),
    groups: Integers | None = None,
) -> NumericEvaluation:
    square, mae = float(np.mean((predicted - y) ** 2)), float(np.abs(predicted - y).mean())
    interval = r2_interval(y, predicted, groups)
    return NumericEvaluation(predicted, 1 - square / float(y.var()), square**0.5, mae, interval, parameters)


def evaluate(
    y: Integers,
    predicted: Integers,
    probabilities: Floats,
    parameters: tuple[dict[str, float], ...] = (),
    groups: Integers | None = None,
) -> Evaluation:
    k = probabilities.shape[1]
    counts = np.bincount(y, minlength=k)
    # The area under the ROC curve is Cliff's delta, on the scale from 0 to 1.
    aucs = (1 + rank_effects(probabilities, y, k).contrasts.diagonal()) / 2
    aucs[(counts == 0) | (counts == len(y))] = np.nan
    interval = accuracy_interval(y == predicted, groups)
    stored = probabilities.astype(np.float32)
    return Evaluation(stored, predicted, confusion(y, predicted, k), interval, aucs, parameters)


def confusion(y: Integers, predicted: Integers, n_classes: int) -> Integers:
    return cross_counts(y, predicted, (n_classes, n_classes))


def rates(counts: Integers, positive: int) -> Rates:
    hits, actual, called = counts[positive, positive], counts[positive].sum(), counts[:, positive].sum()
    recall, false_alarms = _ratio(hits, actual), _ratio(called - hits, counts.sum() - actual)
    f_score = _ratio(2 * hits, actual + called)
    return Rates(_ratio(hits, called), recall, 1 - false_alarms, false_alarms, 1 - recall, f_score)


def roc(actual: Mask, probability: Floats) -> tuple[Floats, Floats, Floats]:
    """False-positive rates, recalls and the thresholds that give them; empty without both kinds of row."""
    from sklearn.metrics import roc_curve  # Only the curves need it.

    if actual.all() or not actual.any():
        return np.empty(0), np.empty(0), np.empty(0)
    false_alarms, recalls, thresholds = roc_curve(actual, probability)
    return false_alarms, recalls, np.minimum(thresholds, 1)


def reliability(actual: Mask, probability: Floats) -> tuple[Floats, Floats, Integers]:
    """For each band of probability that has rows: the mean probability, the observed share and the rows."""
    bins = int(np.clip(len(actual) // _ROWS_A_BIN, 3, _CALIBRATION_BINS))
    band = np.minimum((probability * bins).astype(np.int64), bins - 1)
    sizes = np.bincount(band)
    used = sizes > 0
    return (
        np.bincount(band, probability)[used] / sizes[used],
        np.bincount(band, actual)[used] / sizes[used],
        sizes[used],
    )


def best_trade_offs(first: Floats, second: Floats) -> Mask:
    """The Pareto front: points that no other matches in both values and beats in one."""
    at_least = (first >= first[:, None]) & (second >= second[:, None])
    better = (first > first[:, None]) | (second > second[:, None])
    return ~(at_least & better).any(axis=1) & np.isfinite(first + second)


def _ratio(part: float, whole: float) -> float:
    return float(part / whole) if whole else np.nan
