"""Kaplan–Meier curves over the numbers at risk, whose lines are the legend if the names fit."""

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QFontMetrics, QResizeEvent
from PySide6.QtWidgets import QGraphicsPathItem

from kernalign.arrays import Integers
from kernalign.pictures.survival import Steps, SurvivalPicture
from kernalign.presentation.outcomes import median_text
from kernalign.text import number, tr
from kernalign_app.desktop import theme
from kernalign_app.widgets.lettering import small_font
from kernalign_app.widgets.picking import PickingFigure, tinted
from kernalign_app.widgets.plot import Plot

_LINE, _MARK, _SWATCH, _GAP = 14, 3, 14, 6  # Pixels.
_NAMES_SHARE, _LEAST_MARGIN = 0.3, 46


class SurvivalFigure(PickingFigure[SurvivalPicture]):
    def build(self) -> None:
        self.curves, self.counts = self.add_plot(0), self.add_plot(1)
        self.counts.hideAxis("bottom")
        self.counts.invertY()
        self.ci.setSpacing(0)

    def draw(self, data: SurvivalPicture) -> None:
        """Where the numbers stand depends on the figure's size, so a resize draws again."""
        metrics = QFontMetrics(small_font())
        longest = round(self.width() * _NAMES_SHARE)
        names = {
            cluster: metrics.elidedText(
                " ".join(data.grouping.names[cluster].split()), Qt.TextElideMode.ElideMiddle, longest
            )
            for cluster in data.steps
        }
        margin = max(_LEAST_MARGIN, *(metrics.horizontalAdvance(name) + 2 * _GAP for name in names.values()))
        width, half = (
            max(100, self.width() - margin - 10),
            metrics.horizontalAdvance(number(data.survival.overall.rows, ",")) / 2,
        )
        pixel = data.end / max(20, width - 2 * half - _SWATCH - 2 * _GAP)
        start, room = -(half + _SWATCH + _GAP) * pixel, data.end / pixel * min(1, 24 / half)
        ticks = np.array(self.curves.getAxis("bottom").tickValues(0, data.end, room)[0][1])
        for plot in self.plots:
            plot.getAxis("left").setWidth(margin)
            plot.setXRange(start, start + width * pixel, padding=0)
        self.curves.getAxis("bottom").setTicks([[(tick, number(tick, ",.8g")) for tick in ticks]])
        self.curves.setYRange(-0.02, 1.03, padding=0)
        self.name_axes(self.curves, data.time_title, tr("Survival probability"))
        self.counts.setFixedHeight(_LINE * (len(names) + 1) + 6)
        self.counts.setYRange(-1.6, len(names) - 0.4, padding=0)
        self.counts.getAxis("left").setPen(self.ink.background)
        self.counts.getAxis("left").setStyle(tickLength=0, hideOverlappingLabels=False)
        self.counts.getAxis("left").setTicks([list(enumerate(names.values()))])
        self._write(self.counts, tr("Number at risk"), start, -1, (0, 0.5))
        rise = 1.05 * _MARK / max(40, self.height() - self.counts.maximumHeight() - 40)
        for line, (cluster, steps) in enumerate(data.steps.items()):
            colour = theme.cluster_colour(cluster, data.grouping.colours)
            if data.bands:
                self._draw_band(steps, tinted(colour, 0.16 if len(names) <= 4 else 0.08))
            self.curves.addItem(pg.PlotCurveItem(steps.x, steps.y, pen=pg.mkPen(colour, width=1.6)))
            x, y = steps.marks.T
            marks = x.repeat(2), np.column_stack([y - rise, y + rise]).ravel()
            self.curves.addItem(pg.PlotCurveItem(*marks, connect="pairs", pen=pg.mkPen(colour)))
            swatch = [start + pixel, start + _SWATCH * pixel], [line, line]
            self.counts.addItem(pg.PlotCurveItem(*swatch, pen=pg.mkPen(colour, width=3)))
            for tick, count in zip(ticks, data.at_risk(cluster, ticks).tolist(), strict=True):
                self._write(self.counts, number(count, ","), tick, line, (0.5, 0.5))
        self.name_plot(self.curves, data.caption)
        if any(" ".join(data.grouping.names[cluster].split()) != name for cluster, name in names.items()):
            self.add_paper_legend(
                (data.grouping.names[cluster], theme.cluster_colour(cluster, data.grouping.colours))
                for cluster in names
            )

    def paper_height(self, aspect: float | None) -> float:
        return max(230, 0.5 * self.width()) + self.counts.maximumHeight()

    def rows_at(self, data: SurvivalPicture, plot: Plot, point: QPointF) -> Integers | None:
        cluster = self._cluster_at(data, plot, point)
        return None if cluster is None else data.grouping.members(cluster)

    def tip_at(self, data: SurvivalPicture, plot: Plot, point: QPointF) -> list[str]:
        if (cluster := self._cluster_at(data, plot, point)) is None:
            return []
        curve, height = data.survival.curves[cluster], data.height(cluster, point.x())
        lines = [
            data.grouping.names[cluster],
            tr("Events: {events:,} in {rows:,} rows", events=int(curve.events.sum()), rows=curve.rows),
            tr("Median (95% CI): {median}", median=median_text(curve)),
        ]
        if not np.isnan(height):
            lines.append(tr("Survival at {time}: {share:.0%}", time=number(point.x()), share=height))
        return lines

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        if self._ready and event is not None:
            self.redraw()
        super().resizeEvent(event)

    def _cluster_at(self, data: SurvivalPicture, plot: Plot, point: QPointF) -> int | None:
        if plot is self.curves:
            return data.nearest(point.x(), point.y())
        return dict(enumerate(data.steps)).get(round(point.y()))

    def _draw_band(self, steps: Steps, colour: QColor) -> None:
        outline = np.concatenate([steps.x, steps.x[::-1]]), np.concatenate([steps.high, steps.low[::-1]])
        band = QGraphicsPathItem(pg.arrayToQPath(*outline))
        band.setPen(pg.mkPen(None))
        band.setBrush(colour)
        band.setZValue(-1)
        self.curves.addItem(band)

    def _write(self, plot: Plot, text: str, x: float, y: float, anchor: tuple[float, float]) -> None:
        item = pg.TextItem(text, color=self.ink.text, anchor=anchor)
        item.setFont(small_font())
        item.setPos(x, y)
        plot.addItem(item)
