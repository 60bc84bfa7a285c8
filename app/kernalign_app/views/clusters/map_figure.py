"""Regions filled with the colour of their cluster."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF
from PySide6.QtGui import QColor, QPainterPath
from PySide6.QtWidgets import QGraphicsPathItem

from kernalign.arrays import Integers
from kernalign.pictures.maps import NO_ROWS, RegionMap
from kernalign.text import tr
from kernalign_app.desktop import theme
from kernalign_app.views.clusters.picking import LassoFigure
from kernalign_app.views.clusters.region_layer import RegionLayer, RegionPaths
from kernalign_app.widgets.picking import tinted
from kernalign_app.widgets.plot import Plot

_MOST_OUTLINED = 60


class RegionFigure(LassoFigure[RegionMap]):
    lasso_first = False

    def build(self) -> None:
        super().build()
        self.plot.hideAxis("left")
        self.plot.hideAxis("bottom")
        self._hovered = QGraphicsPathItem()
        self._hovered.setZValue(10)

    def draw(self, data: RegionMap) -> None:
        self._paths = RegionPaths(data)
        self.layer = self._layer(data, np.arange(len(data.labels)), QColor(self.ink.background))
        self.plot.setAspectLocked(True, data.aspect)
        self.plot.addItem(self.layer)
        self._hovered.setPen(pg.mkPen(self.ink.text))
        self._hovered.setPath(QPainterPath())
        if not self.for_paper:
            self.plot.addItem(self._hovered, ignoreBounds=True)
        empty = (tr("No rows"), self._colour(NO_ROWS)) if NO_ROWS in data.labels else None
        self.key.describe(data.grouping, self._colour, self.ink, empty)
        self.frame(data.regions)

    def draw_selection(self, data: RegionMap, rows: Integers) -> None:
        regions = data.regions_of(rows)
        border = QColor(self.ink.highlight if len(regions) <= _MOST_OUTLINED else self.ink.background)
        self.add_mark(self.plot, self._layer(data, regions, border, tinted(self.ink.background, 0.7)))

    def rows_at(self, data: RegionMap, plot: Plot, point: QPointF) -> Integers | None:
        region = data.region_at(point.x(), point.y())
        return None if region is None else data.rows_of([region])

    def tip_at(self, data: RegionMap, plot: Plot, point: QPointF) -> list[str]:
        region = data.region_at(point.x(), point.y())
        pixel = plot.vb.viewPixelSize()[0]
        self._hovered.setPath(QPainterPath() if region is None else self._paths.path(region, pixel))
        return [] if region is None else data.card(region)

    def leaveEvent(self, event: QEvent) -> None:
        super().leaveEvent(event)
        self._hovered.setPath(QPainterPath())

    def _colour(self, label: int) -> QColor:
        colours = self.data.grouping.colours if self.data else ()
        return QColor(self.ink.border) if label == NO_ROWS else theme.cluster_colour(label, colours)

    def _layer(
        self, data: RegionMap, regions: Integers, border: QColor, veil: QColor | None = None
    ) -> RegionLayer:
        return RegionLayer(data, self._paths, regions, self._colour, border, veil=veil, vector=self.for_paper)
