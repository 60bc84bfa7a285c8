"""The ROC curve with its adjustable threshold, and the calibration plot."""

from dataclasses import dataclass, replace
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QCheckBox, QSlider

from kernalign.arrays import Floats
from kernalign.presentation import rates as tables
from kernalign.supervised.metrics import Rates
from kernalign.text import number, tr
from kernalign.workflows.prediction.results import Classification, Threshold
from kernalign_app.session.controller import Controller
from kernalign_app.views.classifier.base import ClassesPage, dashed
from kernalign_app.widgets.basics import Card, ElidedLabel, label, rich, row, split
from kernalign_app.widgets.figure import Figure
from kernalign_app.widgets.plot import Plot

_STEPS = 1000
_MOST_POINTS = 500


@dataclass(frozen=True, eq=False)
class Roc:
    """`rates` are those at the threshold in use."""

    false_alarms: Floats
    recalls: Floats
    thresholds: Floats
    rates: Rates

    @classmethod
    def of(cls, result: Classification) -> "Roc":
        positive = result.detected
        rates = tables.rates_at(result, Threshold(positive, result.threshold_for(positive)))
        return cls(*tables.roc_curve(result, positive), rates)


def _unit_square(plot: Plot, colour: str) -> None:
    plot.plot([0, 1], [0, 1], pen=dashed(colour))
    plot.setRange(xRange=(0, 1), yRange=(0, 1), padding=0.03)


class RocFigure(Figure[Roc]):
    threshold_picked = Signal(float)

    def build(self) -> None:
        self.plot = self.add_plot()
        self.scene().sigMouseClicked.connect(self._click)

    def draw(self, data: Roc) -> None:
        _unit_square(self.plot, self.ink.faint)
        count = len(data.recalls)
        shown = np.linspace(0, count - 1, min(count, _MOST_POINTS)).round().astype(int)
        self.plot.plot(data.false_alarms[shown], data.recalls[shown], pen=pg.mkPen(self.ink.link, width=2))
        point = np.nan_to_num([[data.rates.false_positive_rate], [data.rates.recall]])
        self.plot.addItem(
            pg.ScatterPlotItem(*point, size=12, brush=self.ink.highlight, pen=self.ink.background)
        )
        self.name_axes(self.plot, tr("False-positive rate"), tr("Recall"))

    def _click(self, event: Any) -> None:
        found, data = self.locate(event.scenePos()), self.data
        if found and data and len(data.recalls) and event.button() == Qt.MouseButton.LeftButton:
            nearest = np.hypot(data.false_alarms - found[1].x(), data.recalls - found[1].y()).argmin()
            self.threshold_picked.emit(float(data.thresholds[nearest]))


class CalibrationFigure(Figure[Classification]):
    def build(self) -> None:
        self.plot = self.add_plot()

    def draw(self, data: Classification) -> None:
        _unit_square(self.plot, self.ink.faint)
        said, seen, rows = tables.calibration_curve(data, data.detected)
        self.plot.plot(said, seen, pen=pg.mkPen(self.ink.link, width=1.5))
        sizes = 5 + 14 * np.sqrt(rows / rows.max())
        self.plot.addItem(
            pg.ScatterPlotItem(said, seen, size=sizes, brush=self.ink.link, pen=self.ink.background)
        )
        self.name_axes(self.plot, tr("Predicted probability"), tr("Share of rows that are of the class"))


class ProbabilitiesPage(ClassesPage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.roc, self.calibration = RocFigure(), CalibrationFigure()
        self.roc.threshold_picked.connect(self._move_to)
        self.calibration.setToolTip(
            rich(tr("Probabilities that can be trusted lie on the diagonal. Larger dots hold more rows."))
        )
        self.slider = QSlider(Qt.Orientation.Horizontal)
        self.slider.setRange(0, _STEPS)
        self.slider.setSingleStep(_STEPS // 100)
        self.slider.setPageStep(_STEPS // 10)
        self.slider.setToolTip(
            rich(tr("Lower it to miss fewer positive rows, at the price of more false alarms."))
        )
        self.slider.setAccessibleName(tr("Threshold"))
        self.slider.valueChanged.connect(self._adjust)
        self.value, self.readout = label(look="strong"), ElidedLabel()
        self.keep = QCheckBox(tr("Use for predictions"))
        self.keep.setToolTip(rich(tr("Apply this threshold in the confusion matrix and to new tables.")))
        self.keep.clicked.connect(self._adjust)
        self._roc_card = Card("", self.roc)
        self._shown: tuple[object, int] | None = None
        self.body.addWidget(
            split("classifier-roc", {self._roc_card: 1, Card(tr("Calibration"), self.calibration): 1})
        )
        self.body.addLayout(row(label(tr("Threshold"), "muted"), self.slider, self.value, self.keep))
        self.body.addWidget(self.readout)

    def forget(self) -> None:
        super().forget()
        self._shown = None

    def refresh(self) -> None:
        result, positive = self.result, self.result.detected
        self.keep.setChecked(result.threshold is not None)
        if self._shown == (result.evaluation, positive):
            return
        self._shown = result.evaluation, positive
        name, auc = result.classes[positive], result.evaluation.auc(positive)
        self._roc_card.title.setText(tr("ROC curve for “{name}” · AUC {auc:.3f}", name=name, auc=auc))
        self.roc.display(Roc.of(result))
        self.calibration.display(result)
        self.slider.blockSignals(True)
        self.slider.setValue(round(result.threshold_for(positive) * _STEPS))
        self.slider.blockSignals(False)
        self._read_out()

    @property
    def _threshold(self) -> Threshold:
        return Threshold(self.result.detected, self.slider.value() / _STEPS)

    def _move_to(self, threshold: float) -> None:
        self.slider.setValue(int(threshold * _STEPS))

    def _adjust(self) -> None:
        self._read_out()
        kept = self._threshold if self.keep.isChecked() else None
        if kept != self.result.threshold:
            self.state.update(classification=replace(self.result, threshold=kept))

    def _read_out(self) -> None:
        rates = tables.rates_at(self.result, self._threshold)
        if self.roc.data:
            self.roc.display(replace(self.roc.data, rates=rates))
        self.value.setText(number(self._threshold.value, ".3f"))
        self.readout.setText(
            tr(
                "At this threshold: recall {recall} · specificity {specificity} · precision {precision} · "
                "F-score {f_score}",
                **{
                    name: "–" if np.isnan(rate) else number(rate, ".1%") for name, rate in vars(rates).items()
                },
            )
        )
