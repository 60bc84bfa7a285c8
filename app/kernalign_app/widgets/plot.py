"""A view with its two axes, title and legend."""

from typing import Any

import pyqtgraph as pg
from PySide6.QtWidgets import QGraphicsGridLayout, QSizePolicy

from kernalign_app.widgets.axis import Axis

_CELLS = {"bottom": (3, 1), "left": (2, 0)}
_OF_THE_VIEW = {"autoRange", "invertY", "setAspectLocked", "setRange", "setXRange", "setYRange"}
_TITLE_HEIGHT = 30


class Plot(pg.GraphicsWidget):
    """The part of pyqtgraph's `PlotItem` that figures use, under the same names.

    That class builds a hidden menu of fifty widgets and two more axes for each plot, which took most of the
    time to open a page.
    """

    def __init__(self, view: pg.ViewBox | None = None) -> None:
        super().__init__()
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.vb = view or pg.ViewBox(self, enableMenu=False)
        self.items: list[Any] = []
        self.legend: pg.LegendItem | None = None
        self.titleLabel = pg.LabelItem("", size="11pt", parent=self)
        self.titleLabel.hide()
        self.titleLabel.setMaximumHeight(0)
        self._axes = {side: Axis(side) for side in _CELLS}
        self._logarithmic = False
        self.layout = grid = QGraphicsGridLayout()
        grid.setContentsMargins(1, 1, 1, 1)
        grid.setSpacing(0)
        self.setLayout(grid)
        grid.addItem(self.vb, 2, 1)
        for side, axis in self._axes.items():
            axis.linkToView(self.vb)
            axis.setZValue(0.5)
            grid.addItem(axis, *_CELLS[side])
        grid.addItem(self.titleLabel, 0, 1)
        grid.setRowFixedHeight(0, 0)
        for row in range(4):
            grid.setRowStretchFactor(row, 100 if row == 2 else 1)
        for column in range(2):
            grid.setColumnStretchFactor(column, 100 if column == 1 else 1)

    def __getattr__(self, name: str) -> Any:
        if name in _OF_THE_VIEW:
            return getattr(self.vb, name)
        raise AttributeError(name)

    def getAxis(self, side: str) -> Axis:
        return self._axes[side]

    def hideAxis(self, side: str) -> None:
        self._axes[side].hide()

    def setTitle(self, title: str, **style: str) -> None:
        self.titleLabel.setMaximumHeight(_TITLE_HEIGHT)
        self.layout.setRowFixedHeight(0, _TITLE_HEIGHT)
        self.titleLabel.show()
        self.titleLabel.setText(title, **style)

    def use_log_heights(self) -> None:
        """For the left axis, and the curves that are added from now on."""
        self._logarithmic = True
        self._axes["left"].setLogMode(True)

    def addItem(self, item: Any, ignoreBounds: bool = False) -> None:
        self.items.append(item)
        if self._logarithmic and isinstance(item, pg.PlotDataItem):
            item.setLogMode(False, True)
        self.vb.addItem(item, ignoreBounds)

    def removeItem(self, item: Any) -> None:
        if item in self.items:
            self.items.remove(item)
            self.vb.removeItem(item)

    def clear(self) -> None:
        while self.items:
            self.vb.removeItem(self.items.pop())

    def plot(self, *values: Any, **look: Any) -> pg.PlotDataItem:
        self.addItem(curve := pg.PlotDataItem(*values, **look))
        return curve

    def addLegend(self, **look: Any) -> pg.LegendItem:
        if self.legend is None:
            self.legend = pg.LegendItem(offset=(30, 30), **look)
            self.legend.setParentItem(self.vb)
        return self.legend
