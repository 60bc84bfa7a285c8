"""The score against c, each cluster's stability, and clusters against classes."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPen

from kernalign.arrays import Integers
from kernalign.pictures.memberships import Agreement
from kernalign.presentation.reliability import STABLE, UNSTABLE
from kernalign.statistics import ratio
from kernalign.text import number, tr
from kernalign.workflows.analysis import Analysis
from kernalign.workflows.project import Run
from kernalign_app.desktop import theme
from kernalign_app.views.clusters.cluster_axis import cluster_ticks
from kernalign_app.views.clusters.dots import Dots
from kernalign_app.widgets.lettering import small_font, text_width
from kernalign_app.widgets.names_axis import name_ticks
from kernalign_app.widgets.picking import PickingFigure, tinted
from kernalign_app.widgets.plot import Plot

_NAME_WIDTH = 110


class ScoreFigure(PickingFigure[Analysis]):
    """The best score for each number of clusters. A click asks for that point."""

    visited = Signal(float, int)

    def build(self) -> None:
        self.plot = self.add_plot()
        self.plot.getAxis("bottom").whole_numbers = True
        self.plot.vb.setCursor(Qt.CursorShape.PointingHandCursor)

    def draw(self, data: Analysis) -> None:
        landscape, accent = data.search.landscape, QColor(self.ink.accent)
        tried = np.isfinite(landscape.best_scores)
        points = np.column_stack([landscape.counts, landscape.best_scores])[tried]
        self.plot.plot(points, pen=pg.mkPen(tinted(accent, 0.5), width=1.5))
        self.plot.addItem(Dots(points, [accent], size=7, vector=self.for_paper))
        shown = points[points[:, 0] == data.partition.n_clusters]
        ring = QColor(self.ink.text)
        self.plot.addItem(Dots(shown, [tinted(accent, 0.25)], size=15, ring=ring, vector=self.for_paper))
        self.add_paper_legend(
            [(tr("chosen"), pg.ScatterPlotItem(pen=ring, brush=tinted(accent, 0.25), size=10))]
        )
        self.name_axes(self.plot, tr("Number of clusters"), tr("Score"))
        self.plot.autoRange(padding=0.07)

    def click(self, data: Analysis, plot: Plot, point: QPointF, adding: bool) -> None:
        place, landscape, best = self._nearest(data, point), data.search.landscape, data.search.best
        count = int(landscape.counts[place])
        self.visited.emit(best.sigma if count == best.n_clusters else landscape.best_sigmas[place], count)

    def tip_at(self, data: Analysis, plot: Plot, point: QPointF) -> list[str]:
        place, landscape = self._nearest(data, point), data.search.landscape
        count, score = int(landscape.counts[place]), float(landscape.best_scores[place])
        return [
            tr("{count} clusters: score {score:.3f}", count=count, score=score),
            tr("Click to show them."),
        ]

    def _nearest(self, data: Analysis, point: QPointF) -> int:
        landscape = data.search.landscape
        return int(
            np.where(np.isfinite(landscape.best_scores), abs(landscape.counts - point.x()), np.inf).argmin()
        )


class StabilityFigure(PickingFigure[Run]):
    def build(self) -> None:
        self.plot = self.add_plot()

    def draw(self, data: Run) -> None:
        if data.stability is None:
            return
        count = len(data.stability)
        colours = [theme.cluster_colour(cluster, data.cluster_colours) for cluster in range(count)]
        tested = np.flatnonzero(np.isfinite(data.stability))  # A cluster made by hand was not.
        if len(tested):
            bars = {"x": tested, "height": data.stability[tested], "width": 0.6}
            self.plot.addItem(
                pg.BarGraphItem(**bars, brushes=[colours[at] for at in tested], pen=pg.mkPen(None))
            )
        lines = {
            level: pg.InfiniteLine(level, 0, pg.mkPen(self.ink.faint, style=style))
            for level, style in ((UNSTABLE, Qt.PenStyle.DotLine), (STABLE, Qt.PenStyle.DashLine))
        }
        for line in lines.values():
            self.plot.addItem(line)
            line.setZValue(-1)
        levels = {
            0: number(0),
            UNSTABLE: tr("dissolves under {value}", value=UNSTABLE),
            STABLE: tr("stable from {value}", value=STABLE),
            1: number(1),
        }
        if self.for_paper:
            self.add_paper_legend((levels[level], line) for level, line in lines.items())
            levels = {level: number(level, "g") for level in levels}
            self.name_axes(self.plot, y=tr("Stability"))
        margin = round(max(map(text_width, levels.values()))) + (32 if self.for_paper else 12)
        self.plot.getAxis("left").setTicks([list(levels.items())])
        self.plot.getAxis("left").setWidth(margin)
        self.plot.getAxis("bottom").setTicks(
            [cluster_ticks(self, data.cluster_names, self.width() - margin - 20, colours)]
        )
        self.plot.setRange(QRectF(-0.6, 0, count + 0.2, 1.06), padding=0)

    def rows_at(self, data: Run, plot: Plot, point: QPointF) -> Integers:
        return data.analysis.prepared.rows[data.clustering.labels == round(point.x())]

    def tip_at(self, data: Run, plot: Plot, point: QPointF) -> list[str]:
        cluster = round(point.x())
        if data.stability is None or not 0 <= cluster < len(data.stability):
            return []
        value = float(data.stability[cluster])
        return [
            data.cluster_names[cluster],
            *([] if np.isnan(value) else [tr("Stability {value:.2f}", value=value)]),
        ]


class _Cells(pg.GraphicsObject):
    """Counts in squares of side 1, each shaded by its share of its line. `outline` marks them instead."""

    def __init__(self, counts: Integers, ink: theme.Ink, outline: bool = False) -> None:
        super().__init__()
        self._counts, self._ink, self._outline = counts, ink, outline

    def boundingRect(self) -> QRectF:
        return QRectF(0, 0, self._counts.shape[1], len(self._counts))

    def paint(self, painter: QPainter, *_: object) -> None:
        to_scene, ink = self.sceneTransform(), self._ink
        painter.setWorldTransform(to_scene.inverted()[0] * painter.worldTransform())
        painter.setFont(small_font())
        shares = ratio(self._counts, self._counts.sum(axis=1, keepdims=True))
        if not self._outline:
            painter.fillRect(to_scene.mapRect(self.boundingRect()), QColor(ink.stripe))
        for line, place in np.argwhere(self._counts).tolist():
            cell = to_scene.mapRect(QRectF(place, line, 1, 1)).adjusted(1, 1, -1, -1)
            share, text = shares[line, place], number(int(self._counts[line, place]), ",")
            if self._outline:
                painter.setPen(QPen(QColor(ink.highlight), 2))
                painter.drawRect(cell)
                continue
            painter.fillRect(cell, tinted(ink.accent, 0.1 + 0.9 * share))
            if cell.height() > 9 and cell.width() > painter.fontMetrics().horizontalAdvance(text):
                painter.setPen(QColor("white" if share > 0.6 else ink.text))
                painter.drawText(cell.adjusted(0, -4, 0, 4), Qt.AlignmentFlag.AlignCenter, text)


class AgreementFigure(PickingFigure[Agreement]):
    def build(self) -> None:
        self.plot = self.add_plot()
        self.plot.invertY()
        self.plot.vb.sigResized.connect(self._name_lines)

    def draw(self, data: Agreement) -> None:
        cells = _Cells(data.counts, self.ink)
        self.plot.addItem(cells)
        self.plot.setRange(cells.boundingRect(), padding=0.005)
        self.name_axes(self.plot, data.classes.title)
        if self.for_paper:
            cells.setPos(-0.5, -0.5)
            name_ticks(self.plot, "left", data.line_names)
            name_ticks(self.plot, "bottom", data.classes.names)
        self._name_lines()

    def draw_selection(self, data: Agreement, rows: Integers) -> None:
        self.add_mark(self.plot, _Cells(data.counts_among(rows), self.ink, outline=True))

    def rows_at(self, data: Agreement, plot: Plot, point: QPointF) -> Integers:
        return data.rows_of(*self._cell(data, point))

    def tip_at(self, data: Agreement, plot: Plot, point: QPointF) -> list[str]:
        line, place = self._cell(data, point)
        count = tr("Rows: {count:,}", count=int(data.counts[line, place]))
        return [data.line_names[line], data.classes.names[place], count]

    def _cell(self, data: Agreement, point: QPointF) -> tuple[int, int]:
        line, place = np.clip((point.y(), point.x()), 0, np.array(data.counts.shape) - 1)
        return int(line), int(place)

    def _name_lines(self) -> None:
        if (data := self.data) is None or self.for_paper:
            return
        metrics, view = QFontMetrics(small_font()), self.plot.vb
        steps = (
            1 + int(14 * len(data.counts) / max(1, view.height())),
            1 + int(30 * len(data.classes.names) / max(1, view.width())),
        )
        widths = _NAME_WIDTH, int(view.width() / len(data.classes.names) * steps[1]) - 4
        for side, names, step, width in zip(
            ("left", "bottom"), (data.line_names, data.classes.names), steps, widths, strict=True
        ):
            shown = [metrics.elidedText(name, Qt.TextElideMode.ElideRight, width) for name in names]
            self.plot.getAxis(side).setTicks(
                [[(place + 0.5, name) for place, name in enumerate(shown)][::step]]
            )
        widest = max(map(metrics.horizontalAdvance, data.line_names))
        self.plot.getAxis("left").setWidth(min(widest, _NAME_WIDTH) + 12)
