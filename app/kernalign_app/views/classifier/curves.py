"""How accuracy depends on the number of rows, and on σ beside the alignment."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Signal
from PySide6.QtGui import QColor

from kernalign.arrays import Floats
from kernalign.geometry.options import KERNEL_FORMULAS
from kernalign.presentation.proposals import front_points
from kernalign.text import number, tr
from kernalign.workflows.prediction.insight import SWEEP_ROWS, SigmaSweep
from kernalign.workflows.prediction.results import Classification, Result
from kernalign_app.desktop import theme
from kernalign_app.session.controller import Controller
from kernalign_app.views.classifier.base import ResultPage, dashed
from kernalign_app.widgets.basics import Card, Choice, label, split
from kernalign_app.widgets.figure import Figure
from kernalign_app.widgets.plot import Plot


def _line(plot: Plot, x: Floats, y: Floats, colour: QColor) -> pg.PlotDataItem:
    style = {"symbol": "o", "symbolSize": 6, "symbolPen": None, "symbolBrush": colour}
    return plot.plot(x, y, pen=pg.mkPen(colour, width=2), connect="finite", **style)


class LearningFigure(Figure[Result]):
    def build(self) -> None:
        self.plot = self.add_plot()

    def draw(self, result: Result) -> None:
        data, numeric = result.learning_curve, result.problem.outcome.numeric
        if data is None:
            return
        sizes, entries = data.sizes.astype(float), []
        for name, scores, colour in (
            (tr("Training rows"), data.training, QColor(self.ink.faint)),
            (tr("Unseen rows"), data.held_out, QColor(self.ink.link)),
        ):
            means, deviations = scores.mean(axis=1), scores.std(axis=1)
            edges = (
                pg.PlotCurveItem(sizes, np.clip(means + way * deviations, None if numeric else 0, 1))
                for way in (-1, 1)
            )
            band = QColor(colour)
            band.setAlpha(45)
            self.plot.addItem(pg.FillBetweenItem(*edges, brush=band))
            entries.append((name, _line(self.plot, sizes, means, colour)))
        self.add_legend(self.plot, entries, (-4, -4))
        self.plot.setRange(
            xRange=(0, sizes[-1]), yRange=(np.clip(data.held_out.min(), -0.5, 0.9), 1), padding=0.04
        )
        self.name_axes(self.plot, tr("Rows learned from"), tr("R²") if numeric else tr("Accuracy"))


class SweepFigure(Figure[SigmaSweep]):
    def build(self) -> None:
        self.plot = self.add_plot()

    def draw(self, data: SigmaSweep) -> None:
        x = np.log10(data.sigmas)
        accuracy = _line(self.plot, x, data.accuracies, QColor(self.ink.link))
        alignment = _line(self.plot, x, data.alignments, theme.cluster_colour(1))
        both = (
            np.tile(x[data.best], 2),
            np.concatenate([data.accuracies[data.best], data.alignments[data.best]]),
        )
        rings = pg.ScatterPlotItem(*both, size=14, pen=pg.mkPen(self.ink.highlight, width=1.5), brush=None)
        self.plot.addItem(rings)
        aligned = self.plot.plot([np.log10(data.aligned_sigma)] * 2, [0, 1], pen=dashed(self.ink.muted))
        entries = {
            tr("Accuracy"): accuracy,
            tr("Alignment"): alignment,
            tr("Best trade-offs"): rings,
            tr("Aligned σ = {sigma}", sigma=number(data.aligned_sigma, ".3g")): aligned,
        }
        self.add_legend(self.plot, entries.items(), (-4, -4))
        self.plot.getAxis("bottom").setTicks([[(at, number(10**at, ".3g")) for at in x[::2]]])
        self.plot.setRange(xRange=(x[0], x[-1]), yRange=(0, 1), padding=0.04)
        self.name_axes(self.plot, tr("Kernel width σ"), tr("Accuracy and alignment"))


class CurvesPage(ResultPage):
    sigma_picked = Signal(float)

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.learning, self.sweep = LearningFigure(), SweepFigure()
        self.explanation = label(look="muted", wrap=True)
        tip = tr("A σ picked by its accuracy on these folds will look a little better on them than it is.")
        self.front = Choice(tip=tip, letters=16)
        self.front.chosen.connect(self._pick)
        self._sweep_card = Card(tr("Alignment and accuracy"), self.sweep, self.front)
        self.body.addWidget(
            split("classifier-curves", {Card(tr("Learning curve"), self.learning): 1, self._sweep_card: 1})
        )
        self.body.addWidget(self.explanation)

    @property
    def _sweep(self) -> SigmaSweep | None:
        return self.result.sweep if isinstance(self.result, Classification) else None

    def _pick(self, sigma: float | None) -> None:
        self.front.set_value(None)
        if sigma is not None:
            self.sigma_picked.emit(sigma)

    def inputs(self) -> tuple[object, ...]:
        return self.result.learning_curve, self._sweep

    def refresh(self) -> None:
        result = self.result
        self.learning.display(result if result.learning_curve else None)
        self.sweep.display(self._sweep)
        points = front_points(self._sweep) if self._sweep else {}
        self.front.offer({None: tr("Train a trade-off…"), **points})
        self._sweep_card.setVisible(self._sweep is not None)
        if result.learning_curve is None:
            text = tr("The curves appear when a comparison has run to its end.")
        elif self._sweep is None:
            text = tr("If the curve of the unseen rows still rises, more rows would help.")
        else:
            text = tr(
                "If accuracy on unseen rows still rises, more rows would help. On the right are LS-SVMs "
                "of at most {rows} rows, with {formula}; rings mark each σ and c that no other beats in both.",
                rows=SWEEP_ROWS,
                formula=KERNEL_FORMULAS[result.problem.plan.search.kernel],
            )
        self.explanation.setText(text)
