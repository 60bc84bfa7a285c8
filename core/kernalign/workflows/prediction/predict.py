"""Apply a trained model to the rows of a table."""

from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers
from kernalign.data.conforming import conformed
from kernalign.data.options import ReadOptions
from kernalign.data.outcome import Outcome
from kernalign.data.reading import as_table, read_table
from kernalign.data.screening import Screening, screen
from kernalign.data.steps import Logarithm
from kernalign.data.table import Table
from kernalign.data.writing.added_columns import with_columns
from kernalign.parallel import row_blocks
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.prediction.results import Classification, Regression, Result

# The same in every language, for the scripts that read the file.
PREDICTION = "prediction"
_BLOCK_ROWS = 65_536


@dataclass(frozen=True, eq=False)
class _NewRows:
    """The arrays have one entry for each row of `table`. `labelled` of the predicted rows have the label too."""

    table: Table
    screening: Screening
    labelled: int

    def frame(self) -> pd.DataFrame:
        """The table's own columns, then the added ones."""
        return with_columns(self.table.frame, self.columns())

    def columns(self) -> pd.DataFrame:
        raise NotImplementedError

    def summary(self) -> dict[str, Any]:
        return {
            "rows": len(self.screening.far),
            "far_rows": int(self.screening.far.sum()),
            "empty_rows": int(self.screening.empty.sum()),
            "unseen_categories": self.screening.inspection.unseen,
            "filled_cells": self.screening.inspection.filled,
        }


@dataclass(frozen=True, eq=False)
class Prediction(_NewRows):
    """A row with no values has the prediction -1. `right` of the labelled rows match their label."""

    classes: tuple[str, ...]
    predicted: Integers
    probabilities: Floats
    right: int

    def columns(self) -> pd.DataFrame:
        return _class_columns(self.classes, self.predicted, self.probabilities, self.screening.far_column())

    @property
    def counts(self) -> dict[str, int]:
        counts = np.bincount(self.predicted + 1, minlength=len(self.classes) + 1)[1:]
        return dict(zip(self.classes, counts.tolist(), strict=True))

    def summary(self) -> dict[str, Any]:
        accuracy = self.right / self.labelled if self.labelled else None
        return super().summary() | {"predicted": self.counts, "accuracy": accuracy}


@dataclass(frozen=True, eq=False)
class NumericPrediction(_NewRows):
    """A row with no values has NaN. `errors` holds "rmse", "mae" and "coverage" of the labelled rows, if any.

    These are on the scale that was learned. Only `columns` undoes the `logarithms` that were taken of the label.
    """

    predicted: Floats
    low: Floats
    high: Floats
    errors: dict[str, float]
    logarithms: tuple[Logarithm, ...] = ()

    def columns(self) -> pd.DataFrame:
        return _number_columns(
            self.predicted, self.low, self.high, self.screening.far_column(), self.logarithms
        )

    def summary(self) -> dict[str, Any]:
        return super().summary() | {name: self.errors.get(name) for name in ("rmse", "mae", "coverage")}


def predict(
    result: Result, table: Table | pd.DataFrame, task: Task | None = None
) -> Prediction | NumericPrediction:
    """Columns are matched by name, whatever their order or role in `table`."""
    table, task = conformed(as_table(table), like=result.table), task or Task()
    task.report(0, tr("Predicting"))
    outputs, found = _applied(result, table.frame, task)
    if isinstance(result, Regression):
        return _numbers(result, table, outputs[:, 0], found)
    predicted, labelled, right = _decided(result, outputs), 0, 0
    if result.table.label in table.frame.columns:
        actual = Outcome.of_classes(table, column=result.table.label)
        known = np.append(pd.Index(result.classes).get_indexer(list(actual.classes)), -1)
        scored = (actual.y >= 0) & ~found.empty
        labelled, right = int(scored.sum()), int((known[actual.y] == predicted)[scored].sum())
    return Prediction(table, found, labelled, result.classes, predicted, outputs, right)


def predict_file(
    result: Result, path: str | Path, options: ReadOptions | None = None, task: Task | None = None
) -> Prediction | NumericPrediction:
    task = task or Task()
    return predict(result, read_table(path, options, task.part(0, 0.3)), task.part(0.3, 1))


def row_predictions(result: Result, task: Task | None = None) -> pd.DataFrame:
    """A prediction for each row of the result's own table, lined up with it.

    Where `held_out` is true it comes from the fold that never saw the row, else from the final model.
    Excluded rows, and those with no values, stay empty.
    """
    frame, tested = result.table.frame, result.tested_rows
    held_out = np.zeros(len(frame), bool)
    held_out[tested] = True
    others = np.setdiff1d(np.flatnonzero(~held_out), result.table.excluded, assume_unique=True)
    far = pd.arrays.IntegerArray(np.zeros(len(frame), np.int64), ~held_out)
    outputs = np.full((len(frame), max(len(result.problem.outcome.classes), 1)), np.nan)
    if len(others):
        outputs[others], found = _applied(result, frame.iloc[others], task or Task())
        far[others] = found.far_column()
    if isinstance(result, Regression):
        outputs[tested, 0] = result.evaluation.predicted
        low, high = result.margins().around(outputs[:, 0])
        low[tested], high[tested] = result.held_out_intervals()
        return _number_columns(outputs[:, 0], low, high, far, result.logarithms).assign(held_out=held_out)
    predicted = _decided(result, outputs)
    predicted[tested], outputs[tested] = result.held_out, result.evaluation.probabilities
    return _class_columns(result.classes, predicted, outputs, far).assign(held_out=held_out)


def _applied(result: Result, frame: pd.DataFrame, task: Task) -> tuple[Floats, Screening]:
    """The model's outputs, which are NaN for a row with no values."""
    X, preparation = result.preparation.transform(frame), result.preparation
    outputs, outside = np.empty((len(X), max(len(result.problem.outcome.classes), 1))), np.zeros(len(X), bool)
    for rows in row_blocks(len(X), _BLOCK_ROWS):
        task.report(rows.start / len(X), tr("Predicting"))
        outputs[rows] = result.predictor.outputs(X[rows], task)
        if result.extent:
            outside[rows] = result.extent.outside(X[rows, : len(preparation.numeric)])
    found = screen(frame, preparation, result.table.frame, result.problem.outcome.rows, task)
    # A typical value in a gap need not fit the row's other values.
    if outside.any() and (gaps := preparation.gaps(frame)) is not None:
        outside &= ~gaps[:, : len(preparation.numeric)].any(axis=1)
    outputs[found.empty] = np.nan
    return outputs, replace(found, far=found.far | outside)


def _decided(result: Classification, probabilities: Floats) -> Integers:
    return np.where(np.isnan(probabilities[:, 0]), -1, result.decide(probabilities))


def _numbers(result: Regression, table: Table, predicted: Floats, found: Screening) -> NumericPrediction:
    low, high = result.margins().around(predicted)
    actual = np.full(len(predicted), np.nan)
    if (label := result.table.label) in table.frame.columns and table.frame[label].dtype.kind in "iuf":
        actual = Outcome.of_numbers(table, column=label).y
    scored, errors = np.isfinite(actual - predicted), {}
    if scored.any():
        misses, inside = (actual - predicted)[scored], ((low <= actual) & (actual <= high))[scored]
        errors = {
            "rmse": float(np.sqrt(np.mean(misses**2))),
            "mae": float(np.abs(misses).mean()),
            "coverage": float(inside.mean()),
        }
    return NumericPrediction(table, found, int(scored.sum()), predicted, low, high, errors, result.logarithms)


def _class_columns(
    classes: tuple[str, ...], predicted: Integers, probabilities: Floats, far: pd.arrays.IntegerArray
) -> pd.DataFrame:
    frame = pd.DataFrame(probabilities.round(6), columns=[f"probability_{name}" for name in classes])
    frame.insert(0, PREDICTION, pd.Categorical.from_codes(predicted, list(classes)))
    frame.insert(1, "far", far)
    return frame


def _number_columns(
    predicted: Floats,
    low: Floats,
    high: Floats,
    far: pd.arrays.IntegerArray,
    logarithms: tuple[Logarithm, ...],
) -> pd.DataFrame:
    with np.errstate(over="ignore"):
        for step in reversed(logarithms):
            predicted, low, high = map(np.expm1 if step.plus_one else np.exp, (predicted, low, high))
    frame = pd.DataFrame({PREDICTION: predicted, f"{PREDICTION}_low": low, f"{PREDICTION}_high": high})
    # Digits far below the interval's width mean nothing.
    if 0 < (width := np.fmin.reduce(high - low)) < np.inf:
        frame = frame.round(max(0, 4 - int(np.floor(np.log10(width)))))
    return frame.assign(far=far)
