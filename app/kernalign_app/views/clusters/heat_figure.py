"""Every row's features as colours, cluster by cluster."""

from contextlib import nullcontext
from typing import Any

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QPointF, QRectF, Signal
from PySide6.QtGui import QFontMetrics

from kernalign.arrays import Integers
from kernalign.pictures.spreads import HeatMap
from kernalign.text import tr
from kernalign_app.desktop import theme
from kernalign_app.views.clusters.cluster_axis import cluster_colours
from kernalign_app.widgets.colour_bar import ColourBar, colour_table
from kernalign_app.widgets.lettering import print_lettering, small_font, text_width
from kernalign_app.widgets.names_axis import names_on_the_left, numbered
from kernalign_app.widgets.picking import PickingFigure, is_adding, tinted
from kernalign_app.widgets.plot import Plot

_LIMIT, _COLOUR_MAP = 2.5, "CET-D1"
_NAME_HEIGHT, _NAME_WIDTH = 13, 150


class _BandView(pg.ViewBox):
    """Dragging marks a stretch from left to right."""

    dragged = Signal(float, float, bool, bool)

    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        event.accept()
        ends = sorted(self.mapToView(place).x() for place in (event.buttonDownPos(), event.pos()))
        self.dragged.emit(*ends, event.isFinish(), is_adding(event))


class HeatFigure(PickingFigure[HeatMap]):
    def build(self) -> None:
        view = _BandView(enableMenu=False, invertY=True)
        view.dragged.connect(self._drag)
        view.sigResized.connect(self._resized)
        self.plot = self.add_plot(view=view)
        self._bar = ColourBar(self.plot)
        self.ci.addItem(self._bar, 0, 1)

    def draw(self, data: HeatMap) -> None:
        height, width = data.values.shape
        shades = np.interp(data.values, (-_LIMIT, _LIMIT), (0, 255)).astype(np.uint8)
        self.plot.addItem(self._picture(colour_table(_COLOUR_MAP)[shades], 0, height))
        labels, self._strip = data.grouping.labels[data.places], height * 0.035
        colours = np.array(
            [
                theme.cluster_colour(at, data.grouping.colours).getRgb()
                for at in (*range(labels.max() + 1), -1)
            ],
            np.uint8,
        )
        self.plot.addItem(self._picture(colours[labels][None], height + self._strip * 0.3, self._strip))
        cuts = np.flatnonzero(np.diff(labels)) + 1
        lines = cuts.repeat(2), np.tile([0, height], len(cuts))
        self.plot.plot(*lines, connect="pairs", pen=pg.mkPen(self.ink.background, width=2), antialias=False)
        self._band = pg.LinearRegionItem(
            movable=False, brush=tinted(self.ink.highlight, 0.25), pen=pg.mkPen(None)
        )
        self._band.hide()
        self.plot.addItem(self._band, ignoreBounds=True)
        self.plot.setRange(QRectF(0, 0, width, height + self._strip * 1.3), padding=0)
        self._bar.set_scale(_COLOUR_MAP, (-_LIMIT, _LIMIT), self.ink, tr("standard deviations from the mean"))
        self.add_paper_legend(zip(numbered(data.grouping.names), cluster_colours(data.grouping), strict=True))
        for side in ("left", "bottom"):
            self.plot.getAxis(side).setPen(self.ink.background)
        self._name_lines()

    def paper_height(self, aspect: float | None) -> float:
        names = names_on_the_left(self, self.data.features if self.data else [""], _NAME_WIDTH)
        return max(240, 50 + len(names) * (3 + _NAME_HEIGHT * (1 + max(name.count("\n") for name in names))))

    def draw_selection(self, data: HeatMap, rows: Integers) -> None:
        lit, height = np.isin(data.grouping.rows[data.places], rows, kind="table"), len(data.values)
        veil = ~lit[:, None] * np.array(tinted(self.ink.background, 0.7).getRgb(), np.uint8)
        self.add_mark(self.plot, self._picture(veil[None], 0, height))
        # Bars with an outline stay visible where a row is narrower than a pixel.
        starts, ends = np.flatnonzero(np.diff(lit, prepend=False, append=False)).reshape(-1, 2).T
        if len(starts):
            marks = {"x0": starts, "x1": ends, "y0": height, "height": self._strip * 0.3}
            self.add_mark(
                self.plot, pg.BarGraphItem(**marks, brush=self.ink.highlight, pen=self.ink.highlight)
            )

    def rows_at(self, data: HeatMap, plot: Plot, point: QPointF) -> Integers:
        place = data.places[self._column(data, point.x())]
        if point.y() > len(data.values):
            return data.grouping.members(data.grouping.labels[place])
        return data.grouping.rows[[place]]

    def tip_at(self, data: HeatMap, plot: Plot, point: QPointF) -> list[str]:
        return data.card(self._column(data, point.x()), min(int(point.y()), len(data.values) - 1))

    def _column(self, data: HeatMap, x: float) -> int:
        return int(np.clip(x, 0, len(data.places) - 1))

    def _drag(self, left: float, right: float, finished: bool, adding: bool) -> None:
        if data := self.data:
            self._band.setRegion((left, right))
            self._band.setVisible(not finished)
            if finished:
                self.pick(data.rows_between(self._column(data, left), self._column(data, right)), adding)

    def _picture(self, pixels: NDArray[Any], top: float, height: float) -> pg.ImageItem:
        width = pixels.shape[1]
        return pg.ImageItem(pixels, levels=None, autoLevels=False, rect=QRectF(0, top, width, height))

    def _resized(self) -> None:
        """Qt may lay the figure out between the steps of its printing, where the type is the screen's."""
        with print_lettering() if self.for_paper else nullcontext():
            self._name_lines()

    def _name_lines(self) -> None:
        """As many features and clusters as there is room to name."""
        if (data := self.data) is None:
            return
        metrics, view = QFontMetrics(small_font()), self.plot.vb
        names = names_on_the_left(self, data.features, _NAME_WIDTH)
        lines = 1 + max(name.count("\n") for name in names)
        step = 1 + int(len(names) * lines * _NAME_HEIGHT / max(1, view.height()))
        self.plot.getAxis("left").setTicks(
            [[(place + 0.5, name) for place, name in enumerate(names)][::step]]
        )
        self.plot.getAxis("left").setWidth(round(max(map(text_width, names))) + 12)
        ticks = []
        for label, start, size in zip(
            *np.unique(data.grouping.labels[data.places], return_index=True, return_counts=True), strict=True
        ):
            room = size / len(data.places) * view.width() - 4
            options = (data.grouping.names[label], str(label + 1)) if label >= 0 else ()
            ticks += [(start + size / 2, text) for text in options if metrics.horizontalAdvance(text) < room][
                :1
            ]
        self.plot.getAxis("bottom").setTicks([ticks])
