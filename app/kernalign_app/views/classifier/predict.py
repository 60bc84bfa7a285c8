"""Apply the trained model to another table."""

import pandas as pd

from kernalign.data.table import Table
from kernalign.data.writing.added_columns import results_first
from kernalign.presentation.prediction import account_of
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.prediction.predict import NumericPrediction, Prediction, predict
from kernalign_app.desktop import theme
from kernalign_app.session.controller import Controller
from kernalign_app.views.another_table import read_another_table
from kernalign_app.views.classifier.base import ResultPage
from kernalign_app.views.page import Need
from kernalign_app.widgets.basics import Card, button
from kernalign_app.widgets.notice import Notice
from kernalign_app.widgets.table import FrameTable


class PredictPage(ResultPage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.prediction: Prediction | NumericPrediction | None = None
        self._new_table: Table | None = None
        self._opening = self.state.opening
        self.table, self.findings = FrameTable(), Notice(closable=False)
        tip = tr("Save the table's own columns with the predictions beside them.")
        self.export_button = button(tr("Export…"), self.export, "primary", tip)
        another = button(tr("Another file…"), self.choose_file, tip=tr("Predict the rows of another table."))
        self.card = Card("", self.table, another, self.export_button)
        self.body.addWidget(self.findings)
        self.body.addWidget(self.card, 1)

    def need(self) -> Need | None:
        if self._new_table is None or self._opening != self.state.opening:
            text = tr("Choose a table with the same feature columns, and each of its rows gets a prediction.")
            return super().need() or (text, (tr("Predict a file…"), self.choose_file))
        return super().need()

    def inputs(self) -> tuple[object, ...]:
        return self.result.predictor, getattr(self.result, "threshold", None), self._new_table

    def forget(self) -> None:
        self._new_table = self.prediction = None
        self.table.display(pd.DataFrame())

    def choose_file(self) -> None:
        read_another_table(self, tr("Predict a file"), self._take)

    def _take(self, table: Table) -> None:
        self._new_table, self._opening = table, self.state.opening
        self.sync()

    def refresh(self) -> None:
        result, table = self.result, self._new_table
        assert table is not None
        self.prediction = None
        self.findings.clear()
        self.table.display(pd.DataFrame())
        self.card.title.setText(table.name)
        self.export_button.setEnabled(False)

        def work(task: Task) -> tuple[Prediction | NumericPrediction, pd.DataFrame]:
            prediction = predict(result, table, task)
            return prediction, results_first(table, prediction.frame())

        self.start(tr("Predicting"), work, self._show)

    def export(self) -> None:
        if self.prediction:
            self.controller.exports.save_table(
                self.prediction.frame, tr("predictions"), self.prediction.table
            )

    def _show(self, outcome: tuple[Prediction | NumericPrediction, pd.DataFrame]) -> None:
        prediction, frame = outcome
        self.prediction = prediction
        if isinstance(prediction, Prediction):
            formats = dict.fromkeys(frame.columns.difference(prediction.table.frame.columns), ".3f")
            codes = prediction.predicted
            self.table.display(
                frame,
                formats=formats,
                colour_of=lambda line: theme.class_colour(codes[line]) if codes[line] >= 0 else None,
            )
        else:
            self.table.display(frame)
        account = account_of(prediction)
        self.card.title.setText(account.headline)
        self.export_button.setEnabled(True)
        if account.warnings:
            self.findings.warn(" ".join([*account.warnings, *account.notes]))
        elif account.notes:
            self.findings.info(" ".join(account.notes))
