"""The tree in which clusters join into connected shapes, with a cut that can be dragged."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt, Signal

from kernalign.arrays import Integers
from kernalign.pictures.shapes import ShapeTree
from kernalign.text import tr
from kernalign_app.desktop import theme
from kernalign_app.views.clusters.cluster_axis import cluster_ticks
from kernalign_app.views.clusters.dots import Dots
from kernalign_app.widgets.picking import PickingFigure
from kernalign_app.widgets.plot import Plot

_LEAF_BAND = 0.06


class TreeFigure(PickingFigure[ShapeTree]):
    """A click on a leaf selects its rows; one higher up, like dragging the line, asks for a cut there."""

    cut_wanted = Signal(int)

    def build(self) -> None:
        self.plot = self.add_plot()
        self.plot.vb.sigResized.connect(self._resized)

    def draw(self, data: ShapeTree) -> None:
        tree, count = data.tree, len(data.leaves)
        left, right = tree.merges.reshape(-1, 2).T
        nodes = np.arange(count, len(data.places))
        x, y = data.places[np.c_[left, left, right, right]], data.heights[np.c_[left, nodes, nodes, right]]
        for shape in np.unique(data.shapes[nodes]):
            own = data.shapes[nodes] == shape
            pen = pg.mkPen(theme.cluster_colour(shape), width=2 if shape >= 0 else 1)
            self.plot.plot(x[own].ravel(), y[own].ravel(), connect=np.tile([1, 1, 1, 0], own.sum()), pen=pen)
        colours = [theme.cluster_colour(shape) for shape in range(tree.n_groups)]
        leaves, size = np.c_[data.places[:count], np.zeros(count)], min(11, max(4, 400 / count))
        self.plot.addItem(Dots(leaves, colours, tree.piece_groups, size=size, vector=self.for_paper))
        pen = pg.mkPen(self.ink.accent, width=2, style=Qt.PenStyle.DashLine)
        self.line = pg.InfiniteLine(tree.cut, 0, pen, True, (0, 1), pg.mkPen(self.ink.accent, width=3))
        self.line.setCursor(Qt.CursorShape.SizeVerCursor)
        self.line.sigPositionChangeFinished.connect(self._dropped)
        self.plot.addItem(self.line)
        self._name_leaves()
        shapes = [(tr("Shape {number}", number=place), colour) for place, colour in enumerate(colours, 1)]
        self.add_paper_legend([(tr("Connected shapes"), None), *shapes, (tr("cut"), self.line)])
        self.name_axes(self.plot, tr("Cluster"), tr("Separation"))
        self.plot.setRange(QRectF(-0.6, -0.04, count + 0.2, 1.08), padding=0)

    def click(self, data: ShapeTree, plot: Plot, point: QPointF, adding: bool) -> None:
        piece = self._piece_at(data, point)
        if piece is None:
            self.cut_wanted.emit(data.tree.count_at(point.y()))
        else:
            self.pick(data.rows_of(piece), adding)

    def draw_selection(self, data: ShapeTree, rows: Integers) -> None:
        places = data.places[data.pieces_of(rows)]
        clear, ring = pg.mkColor(0, 0, 0, 0), pg.mkColor(self.ink.highlight)
        rings = Dots(np.c_[places, np.zeros(len(places))], [clear], size=14, ring=ring, vector=self.for_paper)
        self.add_mark(self.plot, rings)

    def tip_at(self, data: ShapeTree, plot: Plot, point: QPointF) -> list[str]:
        piece = self._piece_at(data, point)
        if piece is None:
            return []
        return [data.titles[piece], tr("Rows: {count:,}", count=int(data.tree.piece_sizes[piece]))]

    def _resized(self) -> None:
        if not self.for_paper:
            self._name_leaves()

    def _name_leaves(self) -> None:
        if data := self.data:
            clusters = data.tree.piece_clusters[data.leaves].tolist()
            width = self.width() - 70 if self.for_paper else self.plot.vb.width()
            ticks = cluster_ticks(self, data.cluster_names, width, clusters=clusters)
            # The leaves are in no order, so numbering only some would say nothing of the others.
            self.plot.getAxis("bottom").setTicks([ticks if len(ticks) == len(clusters) else []])

    def _piece_at(self, data: ShapeTree, point: QPointF) -> int | None:
        place = round(point.x())
        return int(data.leaves[place]) if 0 <= place < len(data.leaves) and point.y() < _LEAF_BAND else None

    def _dropped(self) -> None:
        if self.data:
            self.cut_wanted.emit(self.data.tree.count_at(self.line.value()))
