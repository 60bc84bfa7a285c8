"""What explains a model: the learning curve, the effect of σ, and decision regions."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import product

import numpy as np
import pandas as pd

from kernalign.alignment.results import Landscape
from kernalign.arrays import Floats, Integers, Mask, sample_rows, seeded_sample
from kernalign.data.columns import Kind, Role
from kernalign.errors import InputError
from kernalign.parallel import map_reporting
from kernalign.supervised.lssvm_models import train_at
from kernalign.supervised.metrics import best_trade_offs
from kernalign.supervised.training import scoring_outputs
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.prediction.folds import Fold, Problem
from kernalign.workflows.prediction.importance import Importance

SWEEP_ROWS = 600
_SCORED_ROWS, _CURVE_ROWS = 1000, 4000
_SWEEP = 2.0 ** np.arange(-4, 2.5, 0.5)
_REGION_ROWS = 1500
_REGION_STEPS = 200


@dataclass(frozen=True, eq=False)
class LearningCurve:
    """Accuracy, or R², against the number of training rows; both tables are sizes × folds."""

    sizes: Integers
    training: Floats
    held_out: Floats


@dataclass(frozen=True, eq=False)
class SigmaSweep:
    """Means over the folds: the alignment and the LS-SVM's held-out accuracy at each σ.

    The accuracy does not depend on c, so the front over (σ, c) takes at each σ the c that scores best there.
    That is in `counts`, with 0 outside the searched range; None in a sweep that kept to one c.
    """

    sigmas: Floats
    alignments: Floats
    accuracies: Floats
    best: Mask  # No other σ is as good in both.
    aligned_sigma: float
    counts: Integers | None = None


@dataclass(frozen=True, eq=False)
class DecisionRegions:
    """The class predicted on a grid (y × x) over two columns, in their own units, and the rows it learned."""

    columns: tuple[str, str]
    xs: Floats
    ys: Floats
    predicted: Integers
    confidence: Floats
    rows: Integers
    points: Floats
    classes: Integers


def learning_curve(folds: list[Fold], task: Task) -> LearningCurve:
    problem = folds[0].problem
    largest = max(len(fold.training) for fold in folds)
    least = max(8, 2 * len(problem.outcome.classes))
    sizes = [size for size in (largest // 16, largest // 8, largest // 4, largest // 2) if size >= least]

    # Where a few folds hold enough rows to score, the others would only repeat them.
    folds = folds[: max(2, -(-_CURVE_ROWS // len(folds[0].y)))]

    def scores(job: tuple[int, Fold]) -> list[float]:
        size, fold = job
        trainer, y = fold.smaller(size, task)
        predictor = trainer.predictor(problem.plan.settings.model)
        own, others = seeded_sample(len(y), _SCORED_ROWS, fold.seed), seeded_sample(len(fold.y), _CURVE_ROWS)
        outputs = scoring_outputs(predictor, np.vstack([trainer.examples.X[own], fold.X[others]]), task)
        parts = zip(np.split(outputs, [len(own)]), (y[own], fold.y[others]), strict=True)
        return [problem.score(predictor, *part) for part in parts]

    jobs = list(product([largest, *sizes[::-1]], folds))
    found = np.reshape(
        map_reporting(scores, jobs, task, tr("Drawing the learning curve")), (-1, len(folds), 2)
    )
    return LearningCurve(np.array([*sizes, largest]), found[::-1, :, 0].copy(), found[::-1, :, 1].copy())


def sigma_sweep(folds: list[Fold], task: Task) -> SigmaSweep | None:
    """None where no model needed the alignment, no fold has a valid one, or σ was fixed in the search."""
    searches = [fold.trainer.alignment for fold in folds if fold.trainer.searched and fold.trainer.aligned]
    landscapes = [each.landscape for each in searches if each and len(each.landscape.sigmas) > 1]
    if not landscapes:
        return None
    sigmas = _SWEEP * np.median([fold.trainer.median_distance for fold in folds])
    counts, alignment = _best_counts(landscapes, sigmas)

    def accuracies(fold: Fold) -> list[float]:
        trainer, rows = fold.smaller(SWEEP_ROWS, task)[0], seeded_sample(len(fold.y), _SCORED_ROWS, fold.seed)
        trained = (trainer.trained_by(partial(train_at, sigma=sigma)) for sigma in sigmas)
        return [fold.problem.score(each, each.outputs(fold.X[rows], task), fold.y[rows]) for each in trained]

    by_fold = map_reporting(accuracies, folds, task, tr("Trying other values of σ"))
    accuracy = np.average(by_fold, axis=0, weights=[len(fold.y) for fold in folds])
    aligned = float(np.median([each.best.sigma for each in searches if each]))
    best = best_trade_offs(alignment, accuracy.round(9))
    return SigmaSweep(sigmas, alignment, accuracy, best, aligned, counts)


def _best_counts(landscapes: list[Landscape], sigmas: Floats) -> tuple[Integers, Floats]:
    """At each σ, the c with the highest mean score over the searches, and its mean alignment."""

    def means(surfaces: list[Floats]) -> pd.DataFrame:
        lines = [
            pd.Series(np.interp(np.log(sigmas), np.log(landscape.sigmas), line, np.nan, np.nan), name=count)
            for landscape, surface in zip(landscapes, surfaces, strict=True)
            for count, line in zip(landscape.counts, surface, strict=True)
        ]
        return pd.DataFrame(lines).groupby(level=0).mean()

    scores = means([each.scores for each in landscapes])
    best = scores.fillna(-np.inf).to_numpy().argmax(axis=0)
    alignments = means([each.alignments for each in landscapes]).to_numpy()[best, np.arange(len(sigmas))]
    return np.where(np.isnan(alignments), 0, scores.index.to_numpy()[best]), alignments


def region_columns(problem: Problem, ranked: Importance | None = None) -> list[str]:
    """The features that can be an axis of the decision regions, the most important first."""
    columns = problem.table.columns
    names = [each.name for each in columns if each.role == Role.FEATURE and each.kind == Kind.NUMERIC]
    ranks = {name: rank for rank, name in enumerate(ranked.columns if ranked else ())}
    return sorted(names, key=lambda name: ranks.get(name, len(ranks)))


def decision_regions(problem: Problem, x: str, y: str, task: Task | None = None) -> DecisionRegions:
    """The chosen kind of classifier, trained on these two columns alone."""
    task = task or Task()
    task.report(0, tr("Drawing the decision regions"))
    if x == y or not {x, y} <= set(region_columns(problem)):
        raise InputError(tr("Choose two different numeric features."))
    others = [name for name in problem.table.features if name not in (x, y)]
    flat = replace(problem, table=problem.table.with_roles(others, Role.DESCRIBE))
    positions = sample_rows(problem.outcome.y, _REGION_ROWS, problem.plan.search.seed)
    preparation, trainer = flat.trainer(positions, task)
    classifier = trainer.predictor(problem.plan.settings.model)
    rows = problem.outcome.rows[positions]
    points = problem.table.frame[[x, y]].iloc[rows].to_numpy(np.float64, na_value=np.nan)
    low, high = np.nanmin(points, axis=0), np.nanmax(points, axis=0)
    margin = np.where(high > low, 0.05 * (high - low), 0.5)
    xs, ys = np.linspace(low - margin, high + margin, _REGION_STEPS).T
    grid = pd.DataFrame({x: np.tile(xs, len(ys)), y: np.repeat(ys, len(xs))})
    task.report(0.6, tr("Drawing the decision regions"))
    probabilities = classifier.outputs(preparation.transform(grid), task)
    predicted = classifier.decide(probabilities).astype(np.int64).reshape(len(ys), len(xs))
    confidence = probabilities.max(axis=1).reshape(predicted.shape)
    return DecisionRegions((x, y), xs, ys, predicted, confidence, rows, points, problem.outcome.y[positions])
