"""A predicted number against the observed one, and the rows that it misses most."""

from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from kernalign.arrays import Floats, Integers, seeded_sample
from kernalign.pictures.polygons import points_inside
from kernalign.presentation import regression as tables
from kernalign.text import number, tr
from kernalign.workflows.prediction.results import Regression
from kernalign_app.session.controller import Controller
from kernalign_app.views.classifier.base import ResultPage, dashed
from kernalign_app.views.page import Need
from kernalign_app.widgets.basics import Card, label, split
from kernalign_app.widgets.picking import LassoView, PickingFigure, tinted
from kernalign_app.widgets.plot import Plot
from kernalign_app.widgets.table import FrameTable

_MOST_DOTS = 3000
_REACH = 8  # Pixels from the mouse within which a dot counts as pointed at.


class ObservedFigure(PickingFigure[Regression]):
    """Held-out rows, with the band of the prediction intervals. A click or a lasso selects."""

    def build(self) -> None:
        view = LassoView(lasso_first=True)
        view.outlined.connect(self._outlined)
        self.plot = self.add_plot(zoom=True, view=view)

    def heights(self, observed: Floats, predicted: Floats) -> Floats:
        return observed

    def height_title(self, data: Regression) -> str:
        return tr("Observed {label}", label=data.table.label)

    def draw(self, data: Regression) -> None:
        predicted = data.evaluation.predicted
        self._points = np.column_stack([predicted, self.heights(data.actual, predicted)])
        self._drawn = seeded_sample(len(predicted), _MOST_DOTS)
        along = np.linspace(predicted.min(), predicted.max(), 50)
        edges = (pg.PlotCurveItem(along, self.heights(end, along)) for end in data.margins().around(along))
        self.plot.addItem(pg.FillBetweenItem(*edges, brush=tinted(self.ink.accent, 0.1)))
        self.plot.plot(along, self.heights(along, along), pen=dashed(self.ink.muted))
        self.plot.addItem(
            self._dots(self._drawn, tinted(self.ink.link, 0.7 if len(predicted) < 500 else 0.35))
        )
        self.name_axes(self.plot, tr("Predicted {label}", label=data.table.label), self.height_title(data))
        self.plot.autoRange(padding=0.04)

    def draw_selection(self, data: Regression, rows: Integers) -> None:
        places = np.flatnonzero(np.isin(data.tested_rows, rows, kind="table"))
        places = places[seeded_sample(len(places), _MOST_DOTS)]
        self.add_mark(self.plot, self._dots(places, QColor(self.ink.highlight)))

    def rows_at(self, data: Regression, plot: Plot, point: QPointF) -> Integers | None:
        place = self._place_at(point)
        return None if place is None else data.tested_rows[[place]]

    def tip_at(self, data: Regression, plot: Plot, point: QPointF) -> list[str]:
        if (place := self._place_at(point)) is None:
            return []
        observed, predicted = number(data.actual[place]), number(data.evaluation.predicted[place])
        values = tr("Observed {observed}, predicted {predicted}", observed=observed, predicted=predicted)
        return [*data.table.row_names([data.tested_rows[place]]), values]

    def _dots(self, places: Integers, colour: QColor) -> Any:
        return pg.ScatterPlotItem(
            *self._points[places].T, size=7 if len(self._points) < 500 else 5, pen=None, brush=colour
        )

    def _place_at(self, point: QPointF) -> int | None:
        distances = np.hypot(
            *((self._points[self._drawn] - point.toTuple()) / self.plot.vb.viewPixelSize()).T
        )
        return int(self._drawn[distances.argmin()]) if distances.min() <= _REACH else None

    def _outlined(self, outline: Floats, adding: bool) -> None:
        if self.data:
            rows = self.data.tested_rows[points_inside(self._points, outline)]
            self.pick(rows if len(rows) else None, adding)


class ResidualFigure(ObservedFigure):
    def heights(self, observed: Floats, predicted: Floats) -> Floats:
        return observed - predicted

    def height_title(self, data: Regression) -> str:
        return tr("Observed − predicted")


class ResidualsPage(ResultPage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.observed, self.residuals = self.link(ObservedFigure()), self.link(ResidualFigure())
        self.rows, self.explanation = self.link(FrameTable()), label(look="muted", wrap=True)
        cards = {
            Card(tr("Observed against predicted"), self.observed): 1,
            Card(tr("Residuals"), self.residuals): 1,
        }
        parts = {split("regression-plots", cards): 2, Card(tr("Largest misses"), self.rows): 1}
        self.body.addWidget(split("regression-errors", parts, vertical=True), 1)
        self.body.addWidget(self.explanation)

    def need(self) -> Need | None:
        if isinstance(self.state.project.classification, Regression):
            return None
        return super().need() or (tr("This page is about a predicted number."), None)

    def inputs(self) -> tuple[object, ...]:
        return self.result.evaluation, self.rows_are_shared

    def refresh(self) -> None:
        result = self.result
        assert isinstance(result, Regression)
        for figure in (self.observed, self.residuals):
            figure.blockSignals(not self.rows_are_shared)
            figure.display(result)
        rows, frame = tables.largest_misses(result)
        self.rows.display(frame, rows=rows if self.rows_are_shared else None)
        self.explanation.setText(tables.interval_note(result))
