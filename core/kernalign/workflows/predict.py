"""Apply a trained classifier to the rows of a table."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers
from kernalign.data.columns import category_codes
from kernalign.data.options import ReadOptions
from kernalign.data.preparation import Inspection
from kernalign.data.reading import read_table
from kernalign.data.table import Table
from kernalign.parallel import row_blocks
from kernalign.task import Task
from kernalign.text import listing, tr
from kernalign.workflows.classify import Classification
from kernalign.workflows.inspection_notes import inspection_notes

# The same in every language, for the scripts that read the file.
PREDICTION = "prediction"
_BLOCK_ROWS = 65_536


@dataclass(frozen=True, eq=False)
class Prediction:
    """One entry for each row of `table`. Where it has the label, `right` of `labelled` rows match it."""

    table: Table
    classes: tuple[str, ...]
    predicted: Integers
    probabilities: Floats
    inspection: Inspection
    labelled: int
    right: int

    def frame(self, results_first: bool = False) -> pd.DataFrame:
        """The table's own columns, then the prediction and each class's probability."""
        added = _columns(self.classes, self.predicted, self.probabilities)
        taken, names = {*self.table.frame.columns, *added.columns}, {}
        for name in self.table.frame.columns.intersection(added.columns):
            names[name] = name
            while names[name] in taken:
                names[name] += "_earlier"
        own = self.table.frame.rename(columns=names)
        return pd.concat([added, own] if results_first else [own, added], axis=1)

    @property
    def counts(self) -> dict[str, int]:
        counts = np.bincount(self.predicted, minlength=len(self.classes))
        return dict(zip(self.classes, counts.tolist(), strict=True))

    def summary(self) -> dict[str, Any]:
        return {
            "rows": len(self.predicted),
            "predicted": self.counts,
            "accuracy": self.right / self.labelled if self.labelled else None,
            "unseen_categories": self.inspection.unseen,
            "filled_cells": self.inspection.filled,
        }

    def headline(self) -> str:
        each = (
            tr("{name}: {count:,}", name=name, count=count) for name, count in self.counts.items() if count
        )
        return tr("Rows predicted: {rows:,} ({counts}).", rows=len(self.predicted), counts=listing(each, 6))

    def notes(self) -> list[str]:
        if not self.labelled:
            return []
        share = self.right / self.labelled
        return [
            tr(
                "The prediction matches the label in {share:.1%} of {rows:,} rows.",
                share=share,
                rows=self.labelled,
            )
        ]

    def warnings(self) -> list[str]:
        """What reading left out, and how what the classifier did not learn was handled."""
        return [*(note.sentence() for note in self.table.notes), *inspection_notes(self.inspection)]


def predict(result: Classification, table: Table, task: Task | None = None) -> Prediction:
    """Columns are matched by name, whatever their order or role in `table`."""
    task = task or Task()
    task.report(0, tr("Predicting"))
    X = result.preparation.transform(table.frame)
    probabilities = _probabilities(result, X, task)
    predicted, labelled, right = result.decide(probabilities), 0, 0
    if result.table.label in table.frame.columns:
        codes, names = category_codes(table.frame[result.table.label])
        known = np.append(pd.Index(result.classes).get_indexer(names), -1)
        labelled, right = int((codes >= 0).sum()), int((known[codes] == predicted).sum())
    inspection = result.preparation.inspect(table.frame)
    return Prediction(table, result.classes, predicted, probabilities, inspection, labelled, right)


def predict_file(
    result: Classification, path: str | Path, options: ReadOptions | None = None, task: Task | None = None
) -> Prediction:
    task = task or Task()
    return predict(result, read_table(path, options, task.part(0, 0.3)), task.part(0.3, 1))


def row_predictions(result: Classification, task: Task | None = None) -> pd.DataFrame:
    """A prediction for each row of the classification's own table, lined up with it.

    Where `held_out` is true it comes from the fold that never saw the row, else from the final classifier.
    Excluded rows stay empty.
    """
    frame, tested = result.table.frame, result.tested_rows
    predicted, probabilities = np.full(len(frame), -1), np.full((len(frame), len(result.classes)), np.nan)
    predicted[tested], probabilities[tested] = result.held_out, result.evaluation.probabilities
    held_out = predicted >= 0
    others = np.setdiff1d(np.flatnonzero(~held_out), result.table.excluded, assume_unique=True)
    if len(others):
        X = result.preparation.transform(frame.iloc[others])
        probabilities[others] = _probabilities(result, X, task or Task())
        predicted[others] = result.decide(probabilities[others])
    return _columns(result.classes, predicted, probabilities).assign(held_out=held_out)


def _probabilities(result: Classification, X: Floats, task: Task) -> Floats:
    probabilities = np.empty((len(X), len(result.classes)))
    for rows in row_blocks(len(X), _BLOCK_ROWS):
        task.report(rows.start / len(X), tr("Predicting"))
        probabilities[rows] = result.classifier.probabilities(X[rows], task)
    return probabilities


def _columns(classes: tuple[str, ...], predicted: Integers, probabilities: Floats) -> pd.DataFrame:
    frame = pd.DataFrame(probabilities.round(6), columns=[f"probability_{name}" for name in classes])
    frame.insert(0, PREDICTION, pd.Categorical.from_codes(predicted, list(classes)))
    return frame
