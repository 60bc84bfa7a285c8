"""A few columns side by side, each by cluster: box plots for numbers, stacked bars for categories."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFontMetrics

from kernalign.arrays import Floats, Integers
from kernalign.text import tr
from kernalign.workflows.profile import CategoryCounts
from kernalign.workflows.spreads import Boxes, Spreads
from kernalign_app import theme
from kernalign_app.views.clusters.dots import Dots
from kernalign_app.views.clusters.picking import PickingFigure, tinted
from kernalign_app.widgets.figure import small_font

MOST_PANELS = 4
_HALF_WIDTH, _MOST_NAMED = 0.3, 8


def number_clusters(axis: pg.AxisItem, count: int, most: int = 12) -> None:
    axis.setTicks([[(place, str(place + 1)) for place in range(0, count, 1 + (count - 1) // most)]])


class BoxFigure(PickingFigure[Spreads]):
    def build(self) -> None:
        for place in range(MOST_PANELS):
            self.add_plot(*divmod(place, 2))

    def draw(self, data: Spreads) -> None:
        count = len(data.grouping.names)
        self._arrange(len(data.columns))
        for plot, (name, column) in zip(self.plots, data.columns.items(), strict=False):
            room = 150 if len(data.columns) > 2 else 280
            self.name_plot(
                plot, QFontMetrics(small_font()).elidedText(name, Qt.TextElideMode.ElideMiddle, room)
            )
            number_clusters(plot.getAxis("bottom"), count, 10)
            plot.getAxis("left").logMode = isinstance(column, Boxes) and column.logarithmic
            plot.getAxis("left").setTicks(None)
            plot.setXRange(-0.6, count - 0.4, padding=0)
            if isinstance(column, Boxes):
                self._draw_boxes(plot, column, data.grouping.labels)
            else:
                self._draw_shares(plot, column)

    def draw_selection(self, data: Spreads, rows: Integers) -> None:
        places = data.places_of(rows)
        across = data.grouping.labels[places] + np.random.default_rng(0).uniform(-0.2, 0.2, len(places))
        look = {"size": 7 if len(places) < 20 else 3.5, "opacity": 0.75, "vector": self.for_paper}
        for plot, column in zip(self.plots, data.columns.values(), strict=False):
            if isinstance(column, Boxes):
                points = np.column_stack([across, _heights(column, column.values[places])])
                self.add_mark(plot, Dots(points, [QColor(self.ink.highlight)], **look))  # type: ignore[arg-type]

    def rows_at(self, data: Spreads, plot: pg.PlotItem, point: QPointF) -> Integers | None:
        cluster = round(point.x())
        return data.grouping.members(cluster) if 0 <= cluster < len(data.grouping.names) else None

    def tip_at(self, data: Spreads, plot: pg.PlotItem, point: QPointF) -> list[str]:
        cluster, names = round(point.x()), list(data.columns)
        if 0 <= cluster < len(data.grouping.names):
            return data.card(names[self.plots.index(plot)], cluster)
        return []

    def _arrange(self, count: int) -> None:
        for place, plot in enumerate(self.plots):
            if plot in self.ci.items:
                self.ci.removeItem(plot)
            plot.setVisible(place < count)
        for place, plot in enumerate(self.plots[:count]):
            self.ci.addItem(plot, *divmod(place, 2 if count > 2 else 1))

    def _draw_boxes(self, plot: pg.PlotItem, boxes: Boxes, labels: Integers) -> None:
        edges = _heights(boxes, boxes.edges)
        present = np.flatnonzero(~np.isnan(edges[:, 2]))
        if not len(present):
            return
        least, lower, median, upper, most = edges[present].T
        colours = [theme.cluster_colour(cluster) for cluster in range(len(edges))]
        whiskers = np.column_stack([least, lower, upper, most]).ravel()
        plot.plot(present.repeat(4), whiskers, connect="pairs", pen=pg.mkPen(self.ink.muted))
        bars = pg.BarGraphItem(
            x=present,
            width=2 * _HALF_WIDTH,
            y0=lower,
            y1=upper,
            brushes=[tinted(colours[cluster], 0.6) for cluster in present],
            pens=[pg.mkPen(colours[cluster]) for cluster in present],
        )
        plot.addItem(bars)
        ends = np.column_stack([present - _HALF_WIDTH, present + _HALF_WIDTH]).ravel()
        plot.plot(ends, median.repeat(2), connect="pairs", pen=pg.mkPen(self.ink.text))
        strays = np.column_stack([labels[boxes.strays], _heights(boxes, boxes.values[boxes.strays])])
        plot.addItem(Dots(strays, colours, labels[boxes.strays], size=4, opacity=0.6, vector=self.for_paper))
        drawn = np.concatenate([whiskers, strays[:, 1]])
        plot.setYRange(drawn.min(), drawn.max(), padding=0.05)

    def _draw_shares(self, plot: pg.PlotItem, column: CategoryCounts) -> None:
        shares = 100 * column.shares[:-1]
        bottoms, entries = shares.cumsum(axis=1) - shares, []
        for code, name in enumerate((*column.names, tr("Other"))):
            if shares[:, code].any():
                colour = theme.class_colour(code if code < len(column.names) else -1)
                bars = {"x": np.arange(len(shares)), "y0": bottoms[:, code], "height": shares[:, code]}
                plot.addItem(pg.BarGraphItem(**bars, width=0.7, brush=colour, pen=pg.mkPen(None)))
                entries.append((name[:12], colour))
        plot.setYRange(0, 100, padding=0.02)
        plot.getAxis("left").setTicks(
            [[(share, tr("{share:.0%}", share=share / 100)) for share in (0, 50, 100)]]
        )
        if len(entries) <= _MOST_NAMED:
            plot.setXRange(-0.6, len(shares) * 2 - 0.4, padding=0)
            self.add_legend(plot, entries[::-1], (-1, 1))


def _heights(boxes: Boxes, values: Floats) -> Floats:
    return np.log10(values) if boxes.logarithmic else values
