"""A few columns side by side, each by cluster: box plots for numbers, stacked bars for categories."""

import math

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QResizeEvent

from kernalign.arrays import Floats, Integers
from kernalign.pictures.spreads import Boxes, Spreads
from kernalign.text import number, tr
from kernalign.workflows.profile import CategoryCounts
from kernalign_app.desktop import theme
from kernalign_app.views.clusters.cluster_axis import cluster_colours, cluster_ticks
from kernalign_app.views.clusters.dots import Dots
from kernalign_app.widgets.basics import rich
from kernalign_app.widgets.figure import small_font
from kernalign_app.widgets.lettering import text_width
from kernalign_app.widgets.picking import PickingFigure, tinted
from kernalign_app.widgets.plot import Plot

MOST_PANELS = 4
_HALF_WIDTH = 0.3
_TITLE_HEIGHT, _KEY_LINE_HEIGHT, _MOST_KEY_LINES = 24, 14, 3


class BoxFigure(PickingFigure[Spreads]):
    def build(self) -> None:
        for place in range(MOST_PANELS):
            plot = self.add_plot(*divmod(place, 2))
            plot.layout.removeItem(plot.titleLabel)
            plot.layout.addItem(plot.titleLabel, 0, 0, 1, 2)  # Over the axis too, to fit long names.

    def draw(self, data: Spreads) -> None:
        count = len(data.grouping.names)
        self._arrange(len(data.columns))
        self._name_panels()
        for plot in self.plots if self.for_paper else ():
            plot.setPreferredSize(1, 1)  # Panels are then of one size, whatever their titles.
        for plot, (name, column) in zip(self.plots, data.columns.items(), strict=False):
            plot.getAxis("left").logMode = isinstance(column, Boxes) and column.logarithmic
            plot.getAxis("left").setTicks(None)
            plot.getAxis("left").setWidth(None)
            plot.setXRange(-0.6, count - 0.4, padding=0)
            if isinstance(column, Boxes):
                self._draw_boxes(plot, column, data.grouping.labels, cluster_colours(data.grouping))
            else:
                self._draw_shares(plot, name, column)

    def draw_selection(self, data: Spreads, rows: Integers) -> None:
        places = data.places_of(rows)
        across = data.grouping.labels[places] + np.random.default_rng(0).uniform(-0.2, 0.2, len(places))
        few, colours = len(places) < 20, [QColor(self.ink.highlight)]
        size, ring = (8, QColor(self.ink.background)) if few else (3, None)
        for plot, column in zip(self.plots, data.columns.values(), strict=False):
            if isinstance(column, Boxes):
                points = np.column_stack([across, _heights(column, column.values[places])])
                self.add_mark(plot, Dots(points, colours, size=size, ring=ring, vector=self.for_paper))

    def rows_at(self, data: Spreads, plot: Plot, point: QPointF) -> Integers | None:
        cluster = round(point.x())
        return data.grouping.members(cluster) if 0 <= cluster < len(data.grouping.names) else None

    def tip_at(self, data: Spreads, plot: Plot, point: QPointF) -> list[str]:
        cluster, names = round(point.x()), list(data.columns)
        if 0 <= cluster < len(data.grouping.names):
            return data.card(names[self.plots.index(plot)], cluster)
        return []

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        if self._ready and not self.for_paper:
            self._name_panels()
        super().resizeEvent(event)

    def _name_panels(self) -> None:
        """A title that is too long would push its plot out of the figure."""
        if self.data is None:
            return
        columns, clusters, font = self.data.columns, self.data.grouping.names, small_font()
        font.setPixelSize(12)
        room = self.width() // (2 if len(columns) > 2 else 1) - 24
        # Clusters are named alike in all panels, so each leaves room for a bar of all rows if one has it.
        slots = 0.2 + any(not isinstance(column, Boxes) for column in columns.values())
        colours = cluster_colours(self.data.grouping)
        for plot, (name, column) in zip(self.plots, columns.items(), strict=False):
            title = QFontMetrics(font).elidedText(name, Qt.TextElideMode.ElideMiddle, room)
            self.name_plot(plot, name if self.for_paper else title)
            if not (isinstance(column, Boxes) or self.for_paper):
                key = _category_key(column, room)
                plot.titleLabel.setText(f"<center>{'<br>'.join([rich(title), *key])}</center>")
                plot.titleLabel.setMaximumHeight(height := _TITLE_HEIGHT + _KEY_LINE_HEIGHT * len(key))
                plot.layout.setRowFixedHeight(0, height)
            first = [] if isinstance(column, Boxes) else [(-1, tr("All"))]
            width = (room - 40 if self.for_paper else room - 60) * len(clusters) / (len(clusters) + slots)
            plot.getAxis("bottom").setTicks([[*first, *cluster_ticks(self, clusters, width, colours)]])

    def _arrange(self, count: int) -> None:
        for place, plot in enumerate(self.plots):
            if plot in self.ci.items:
                self.ci.removeItem(plot)
            plot.setVisible(place < count)
        for place, plot in enumerate(self.plots[:count]):
            self.ci.addItem(plot, *divmod(place, 2 if count > 2 else 1))

    def _draw_boxes(self, plot: Plot, boxes: Boxes, labels: Integers, colours: list[QColor]) -> None:
        edges = _heights(boxes, boxes.edges)
        present = np.flatnonzero(~np.isnan(edges[:, 2]))
        if not len(present):
            return
        least, lower, median, upper, most = edges[present].T
        whiskers = np.column_stack([least, lower, upper, most]).ravel()
        plot.addItem(pg.PlotCurveItem(present.repeat(4), whiskers, connect="pairs", pen=self.ink.muted))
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
        plot.addItem(pg.PlotCurveItem(ends, median.repeat(2), connect="pairs", pen=self.ink.text))
        strays = np.column_stack([labels[boxes.strays], _heights(boxes, boxes.values[boxes.strays])])
        plot.addItem(Dots(strays, colours, labels[boxes.strays], size=4, opacity=0.6, vector=self.for_paper))
        drawn = np.concatenate([whiskers, strays[:, 1]])
        plot.setYRange(drawn.min(), drawn.max(), padding=0.05)

    def _draw_shares(self, plot: Plot, title: str, column: CategoryCounts) -> None:
        """The first bar is of all rows."""
        shares = np.roll(column.shares, 1, axis=0)
        bottoms, places = shares.cumsum(axis=1) - shares, np.arange(len(shares)) - 1
        self.add_paper_legend([(title, None)])
        for code, name in enumerate((*column.names, tr("Other"))):
            colour = theme.class_colour(code if code < len(column.names) else -1)
            bars = {"x": places, "y0": bottoms[:, code], "height": shares[:, code], "width": 0.75}
            plot.addItem(pg.BarGraphItem(**bars, brush=colour, pen=pg.mkPen(None)))
            self.add_paper_legend([(name, colour)] if shares[:, code].any() else [])
        ticks = [(share, number(share, ".0%")) for share in (0, 0.25, 0.5, 0.75, 1)][:: 1 + self.for_paper]
        plot.getAxis("left").setTicks([ticks])
        plot.getAxis("left").setWidth(round(text_width(ticks[-1][1])) + 10)
        plot.setRange(QRectF(-1.55, -0.04, len(shares) + 0.1, 1.08), padding=0)


def _category_key(column: CategoryCounts, room: int) -> list[str]:
    """Markup for a few lines of the categories' colours and names, as many as fit."""
    metrics, left = QFontMetrics(small_font()), room
    lines: list[list[str]] = [[]]
    names = (*column.names, tr("Other"))[: len(column.names) + bool(column.shares[:, -1].any())]
    longest = max(48, room // math.ceil(max(1, len(names)) / _MOST_KEY_LINES) - 24)
    for code, name in enumerate(names):
        shown = metrics.elidedText(" ".join(name.split()), Qt.TextElideMode.ElideRight, longest)
        if (width := metrics.horizontalAdvance(f"■ {shown}  ")) > left and lines[-1]:
            if len(lines) == _MOST_KEY_LINES:
                lines[-1].append("…")
                break
            lines.append([])
            left = room
        left -= width
        colour = theme.class_colour(code if code < len(column.names) else -1)
        lines[-1].append(f"<span style='color:{colour.name()}'>■</span> {rich(shown)}")
    return [
        f"<span style='font-size:{small_font().pixelSize()}px'>{'&nbsp; '.join(line)}</span>"
        for line in lines
    ]


def _heights(boxes: Boxes, values: Floats) -> Floats:
    return np.log10(values) if boxes.logarithmic else values
