"""Which of the user's columns a model relies on, and which way each one pushes its prediction."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers, seeded_sample
from kernalign.data.preparation import Preparation
from kernalign.parallel import map_reporting, parallel_map
from kernalign.statistics import ratio
from kernalign.supervised.examples import Examples
from kernalign.supervised.learned_model import Learned, steadiness
from kernalign.supervised.training import Predictor
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.prediction.axis import axis_of
from kernalign.workflows.prediction.folds import Fold, Problem

MOST_SHUFFLED_COLUMNS = 40
_SHUFFLED_ROWS = 400
_SHUFFLED_CELLS = 200_000


@dataclass(frozen=True, eq=False)
class Importance:
    """The columns, most important first, with their `values` and those values' `deviations` between folds.

    A value is a share of the model's own weights if `learned`, else the fall in the held-out score when the column
    is shuffled. `effects` is columns × outputs: 1 if the output always rises with the column, or with its category
    in `categories`, and -1 if it always falls. `places` are along a spectrum's axis, and NaN off it.
    """

    columns: tuple[str, ...]
    values: Floats
    deviations: Floats
    learned: bool
    effects: Floats | None
    categories: tuple[str, ...]
    places: Floats | None


def learned_importance(
    problem: Problem, preparation: Preparation, predictor: Predictor, folds: Sequence[Fold] = ()
) -> Importance | None:
    """From the final model's own weights, or None if it has none. Without `folds` the deviations are NaN."""
    if not isinstance(predictor.model, Learned):
        return None

    def by_column(preparation: Preparation, model: Any) -> pd.Series:
        # A fold may have had one class.
        weights = model.feature_importances_ if isinstance(model, Learned) else 0.0
        return pd.Series(weights, preparation.source_columns).groupby(level=0, sort=False).sum()

    name = problem.plan.settings.model
    by_fold = parallel_map(
        lambda fold: by_column(fold.preparation, fold.trainer.predictor(name).model), folds
    )
    values = by_column(preparation, predictor.model).sort_values(ascending=False, kind="stable")
    effects = pd.DataFrame(steadiness(predictor.model), _parts_of(preparation))
    effects = effects.iloc[np.argsort(-predictor.model.feature_importances_, kind="stable")]
    by_column_and_fold = pd.concat(by_fold, axis=1) if by_fold else pd.DataFrame()
    axis = axis_of(problem.table)
    places = np.array([axis.get(name, np.nan) for name in values.index]) if axis else None
    return _importance(values, by_column_and_fold.T, effects, True, places)


def shuffled_importance(folds: list[Fold], task: Task) -> Importance:
    found = map_reporting(lambda fold: _shuffled(fold, task), folds, task, tr("Weighing the columns"))
    falls = pd.DataFrame([each for each, _ in found]).fillna(0)
    effects = pd.concat([each for _, each in found]).groupby(level=[0, 1], sort=False).mean()
    effects = effects.iloc[np.argsort(-effects.abs().max(axis=1).to_numpy(), kind="stable")]
    means = falls.mean().sort_values(ascending=False, kind="stable")[:MOST_SHUFFLED_COLUMNS]
    return _importance(means, falls, effects, False, None)


def _parts_of(preparation: Preparation) -> pd.MultiIndex:
    """The column and the category, if any, behind each column of the prepared matrix."""
    categories = [""] * len(preparation.numeric) + [
        name for each in preparation.one_hots for name in each.categories
    ]
    return pd.MultiIndex.from_arrays([preparation.source_columns, categories])


def _importance(
    values: pd.Series, by_fold: pd.DataFrame, effects: pd.DataFrame, learned: bool, places: Floats | None
) -> Importance:
    """A column of categories is told by the one that comes first in `effects`."""
    telling = effects.reset_index(level=1, names=["column", "category"])
    telling = telling[~telling.index.duplicated()].loc[values.index]
    return Importance(
        tuple(values.index),
        values.to_numpy(),
        by_fold.std().reindex(values.index).to_numpy(),
        learned,
        telling.drop(columns="category").to_numpy(np.float64),
        tuple(telling["category"]),
        places,
    )


def _shuffled(fold: Fold, task: Task) -> tuple[dict[str, float], pd.DataFrame]:
    """Each column's fall in score, and how steadily the outputs move with it."""
    problem, random = fold.problem, np.random.default_rng(fold.seed)
    predictor = fold.trainer.predictor(problem.plan.settings.model)
    budget = int(np.clip(_SHUFFLED_CELLS // fold.X.shape[1], 20, _SHUFFLED_ROWS))
    rows = np.tile(seeded_sample(len(fold.y), budget, fold.seed), max(1, min(10, budget // len(fold.y))))
    X, y = fold.X[rows], fold.y[rows]
    intact = predictor.outputs(X, task)
    score = problem.score(predictor, intact, y)
    # The values come from training rows, so that a fold of one row, or of one subject, is shuffled too.
    donors = fold.trainer.examples.X[random.integers(len(fold.training), size=len(rows))]
    sources, names = pd.factorize(np.array(fold.preparation.source_columns, dtype=object))
    falls, effects = {}, np.full((len(sources), intact.shape[1]), np.nan)
    for column in _promising(fold.trainer.examples, sources):
        own = sources == column
        outputs = predictor.outputs(np.where(own, donors, X), task)
        falls[names[column]] = score - problem.score(predictor, outputs, y)
        moves, changes = np.sign(donors[:, own] - X[:, own]), outputs - intact
        effects[own] = ratio(moves.T @ changes, np.abs(moves.T) @ np.abs(changes))
    return falls, pd.DataFrame(effects, _parts_of(fold.preparation)).dropna()


def _promising(examples: Examples, sources: Integers) -> Integers:
    """The columns that go most with the outcome in the training rows; all of them if they are few."""
    centred = examples.X - examples.X.mean(axis=0)
    if examples.numeric:
        explained = (examples.y @ centred) ** 2
    else:
        explained = (((examples.targets() > 0).T @ centred) ** 2 / examples.counts[:, None]).sum(axis=0)
    by_column = np.bincount(sources, explained / ((centred**2).sum(axis=0) + 1e-300))
    return np.sort(np.argsort(-by_column, kind="stable")[:MOST_SHUFFLED_COLUMNS])
