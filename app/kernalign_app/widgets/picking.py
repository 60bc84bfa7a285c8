"""Figures that answer the mouse: hover, click and lasso."""

from typing import Any, TypeVar

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, Qt, Signal
from PySide6.QtGui import QColor, QPolygonF
from PySide6.QtWidgets import QGraphicsPolygonItem, QToolTip

from kernalign.arrays import Integers
from kernalign_app.desktop import theme
from kernalign_app.widgets.basics import rich
from kernalign_app.widgets.figure import Figure
from kernalign_app.widgets.plot import Plot

Data = TypeVar("Data")
_LEFT = Qt.MouseButton.LeftButton


def is_adding(event: Any) -> bool:
    return bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)


def tinted(colour: QColor | str, opacity: float) -> QColor:
    lighter = QColor(colour)
    lighter.setAlphaF(opacity)
    return lighter


class PickingFigure(Figure[Data]):
    """Subclasses say what lies at a point of a plot, in `rows_at` and `tip_at`."""

    def __init__(self) -> None:
        super().__init__()
        self.scene().sigMouseClicked.connect(self._clicked)
        self.scene().sigMouseMoved.connect(self._moved)

    def rows_at(self, data: Data, plot: Plot, point: QPointF) -> Integers | None:
        return None

    def tip_at(self, data: Data, plot: Plot, point: QPointF) -> list[str]:
        return []

    def click(self, data: Data, plot: Plot, point: QPointF, adding: bool) -> None:
        self.pick(self.rows_at(data, plot, point), adding)

    def pick(self, rows: Integers | None, adding: bool = False) -> None:
        if adding and self.selection is not None:
            both = self.selection if rows is None else np.concatenate([self.selection, rows])
            rows = np.flatnonzero(np.bincount(both))
        self.rows_picked.emit(rows)

    def viewportEvent(self, event: QEvent) -> bool:
        # The scene has no tooltips of its own, and would take ours down when the mouse rests.
        return event.type() == QEvent.Type.ToolTip or bool(super().viewportEvent(event))

    def _clicked(self, event: Any) -> None:
        found = self.locate(event.scenePos())
        if found and self.data is not None and event.button() == _LEFT:
            if event.double():
                self.reset_zoom()
            else:
                self.click(self.data, *found, is_adding(event))

    def _moved(self, position: QPointF) -> None:
        found = None if self.scene().dragButtons else self.locate(position)
        lines = self.tip_at(self.data, *found) if found and self.data is not None else []
        text = f"<div style='white-space:pre'>{rich(chr(10).join(lines))}</div>" if lines else ""
        QToolTip.showText(self.mapToGlobal(self.mapFromScene(position)), text, self)


class LassoView(pg.ViewBox):
    """Dragging draws a lasso or moves the picture, and with Shift does the other."""

    outlined = Signal(object, bool)

    def __init__(self, lasso_first: bool) -> None:
        super().__init__(enableMenu=False)
        self._lasso_first, self._drawing = lasso_first, False
        self._corners: list[QPointF] = []
        self._rope = QGraphicsPolygonItem(self)
        self._rope.setZValue(1e6)

    def mouseDragEvent(self, event: Any, axis: int | None = None) -> None:
        if event.isStart():
            shifted = bool(event.modifiers() & Qt.KeyboardModifier.ShiftModifier)
            self._drawing = axis is None and event.button() == _LEFT and shifted != self._lasso_first
            self._corners = [QPointF(event.buttonDownPos())]
        if not self._drawing:
            super().mouseDragEvent(event, axis)
            return
        event.accept()
        self._corners.append(QPointF(event.pos()))
        self._rope.setPen(pg.mkPen(theme.ink().highlight))
        self._rope.setBrush(tinted(theme.ink().highlight, 0.08))
        self._rope.setPolygon(QPolygonF([] if event.isFinish() else self._corners))
        if event.isFinish():
            outline = np.array([self.mapToView(corner).toTuple() for corner in self._corners])
            self.outlined.emit(outline, is_adding(event))
