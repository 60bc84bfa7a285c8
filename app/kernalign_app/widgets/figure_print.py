"""A figure laid out for a page, under its title and over its legend. This needs the interface thread."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import QEvent, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPicture, QTransform
from PySide6.QtWidgets import QApplication, QGraphicsTextItem

from kernalign.task import Task
from kernalign_app.widgets.drawing import Drawing, Recorder, paint_later
from kernalign_app.widgets.drawing_images import INCH
from kernalign_app.widgets.figure import Figure, LabelKey
from kernalign_app.widgets.lettering import TEXT_PIXELS, print_lettering, small_font, wrapped
from kernalign_app.widgets.plot import Plot
from kernalign_app.widgets.print_legend import PrintLegend
from kernalign_app.widgets.steps import Steps, at_once

ONE_COLUMN, TWO_COLUMNS = 85, 180
_POINT, _PAGE_HEIGHT = INCH / 72, 230
_TITLE_PIXELS, _MARGIN, _LEAST_HEIGHT = 13, 4, 110


@dataclass(frozen=True)
class Layout:
    """Sizes are in millimetres, and that of the smallest text in points. Without a `height` the figure chooses."""

    width: float = TWO_COLUMNS
    height: float | None = None
    text_size: float = 8
    title: str = ""
    labels: Mapping[LabelKey, str] = field(default_factory=dict)
    legend: bool = True


@dataclass(frozen=True)
class Subject:
    """What to print. `aspect`, height over width, serves a figure that has no height of its own."""

    kind: type[Figure[Any]]
    data: Any
    aspect: float | None = None
    zoom: Any = None

    @staticmethod
    def of(figure: Figure[Any]) -> "Subject":
        return Subject(type(figure), figure.data, zoom=figure.zoom())


@dataclass(frozen=True)
class Proof:
    """`labels` are those that a `Layout` can change."""

    drawing: Drawing
    labels: list[LabelKey]
    has_legend: bool


def _stamp_symbols(symbols: list[Any], painter: QPainter, task: Task) -> None:
    for x, y, *look in symbols:
        task.check()
        painter.setTransform(QTransform.fromTranslate(x, y))
        if look[0] == "o":
            painter.setPen(look[2])
            painter.setBrush(look[3])
            painter.drawEllipse(QRectF(-look[1] / 2, -look[1] / 2, look[1], look[1]))
        else:
            pg.graphicsItems.ScatterPlotItem.drawSymbol(painter, *look)


def _paint_symbols(item: pg.ScatterPlotItem, painter: QPainter, *_: object) -> None:
    """In place of the item's own painting, which stamps small images or holds up the window."""
    seen = item._maskAt(item.viewRect())
    places = pg.transformCoordinates(painter.transform(), np.array(item.getData())[:, seen])
    looks = item._style(["symbol", "size", "pen", "brush"], idx=seen)
    paint_later(painter, partial(_stamp_symbols, list(zip(*places, *looks, strict=True))))


def _for_print(font: QFont) -> QFont:
    """One that is sized in points is the system's, and would make the page depend on the screen."""
    printed = small_font(max(font.pixelSize(), TEXT_PIXELS))
    printed.setBold(font.bold())
    return printed


def _settle(figure: Figure[Any]) -> Steps[None]:
    """Axes learn their widths by being painted, and the layout follows a step later."""
    for _ in range(3):
        yield
        items = figure.scene().items()
        for item in items:
            if isinstance(item, QGraphicsTextItem) and item.font().families() != small_font().families():
                item.setFont(_for_print(item.font()))
                if isinstance(label := item.parentItem(), pg.LabelItem):
                    label.updateMin()
                    label.resizeEvent(None)
        for widget in (item for item in items if isinstance(item, pg.GraphicsWidget)):
            QApplication.sendPostedEvents(widget, QEvent.Type.LayoutRequest)
        figure.scene().prepareForPaint()
        with QPainter(scratch := QPicture()) as painter:
            for axis in (item for item in items if isinstance(item, pg.AxisItem) and item.isVisible()):
                axis.picture = None
                axis.paint(painter, None, None)
        del scratch
    yield


def _make_room_for_notes(plot: Plot) -> None:
    """Widen the range, up to twice, where text that starts inside the plot would be cut at its right edge."""
    view, (low, high) = plot.vb.sceneBoundingRect(), plot.vb.viewRange()[0]
    notes = [
        (note, note.scenePos().x() - view.left())
        for note in plot.items
        if isinstance(note, pg.TextItem) and note.anchor.x() == 0 and view.contains(note.scenePos())
    ]
    shares = ((view.width() - note.textItem.boundingRect().width()) / max(1, start) for note, start in notes)
    share = max(0.5, min(shares, default=1))
    if share < 1:
        plot.setXRange(low, low + (high - low) / share, padding=0)
        for note, start in notes:
            note.setTextWidth(view.width() - start * share + 1)


@contextmanager
def _on_paper(subject: Subject, layout: Layout, width: int) -> Iterator[Figure[Any]]:
    with print_lettering():
        figure = subject.kind.on_paper(QSize(width, round(width * 0.6)), layout.labels)
        try:
            yield figure
        finally:
            figure.hide()
            figure.deleteLater()


def _paint_scene(figure: Figure[Any], painter: QPainter, area: QRectF) -> None:
    for item in figure.scene().items():
        if isinstance(item, pg.ScatterPlotItem) and item.opts["pxMode"]:
            item.paint = partial(_paint_symbols, item)
        elif hasattr(item, "setExportMode"):
            item.setExportMode(True, {"antialias": True})
    figure.scene().render(painter, area, QRectF(figure.rect()), Qt.AspectRatioMode.IgnoreAspectRatio)


def proof_of(subject: Subject, layout: Layout) -> Proof:
    return at_once(proving(subject, layout))


def proving(subject: Subject, layout: Layout) -> Steps[Proof]:
    """Records the figure. Thousands of dots or regions are left for the thread that writes the file."""
    width = round(layout.width * TEXT_PIXELS / (layout.text_size * _POINT))
    unit, recorder = layout.width / width, Recorder()
    with _on_paper(subject, layout, width) as figure:
        yield
        figure.display(subject.data)
        font = small_font(_TITLE_PIXELS)
        font.setBold(True)
        title = wrapped(layout.title, width - 2 * _MARGIN, font)
        top = _MARGIN + (round(QFontMetricsF(font).size(0, title).height()) + _MARGIN if title else 0)
        yield from _settle(figure)
        figure.set_zoom(subject.zoom)
        entries = figure.legend_entries()
        legend = PrintLegend(entries if layout.legend else [], width)
        around = top + legend.height + _MARGIN
        wanted = (layout.height or _PAGE_HEIGHT) / unit - around
        if layout.height is None:
            wanted = min(wanted, figure.paper_height(subject.aspect))
        height = max(_LEAST_HEIGHT, wanted)
        figure.resize(width, int(height))
        yield from _settle(figure)
        for _ in range(3):  # A name that takes more lines on one axis leaves less room along the other.
            figure.fit_labels()
            figure.redraw()
            yield from _settle(figure)
            if not any(
                "<br>" in plot.getAxis(side).labelText for plot in figure.plots for side in ("left", "bottom")
            ):
                break
        figure.set_zoom(subject.zoom)
        for plot in figure.plots:
            _make_room_for_notes(plot)
        yield from _settle(figure)
        with QPainter(recorder) as painter:
            painter.setFont(font)
            painter.setPen(QColor(figure.ink.text))
            painter.drawText(QRectF(0, _MARGIN, width, top), Qt.AlignmentFlag.AlignHCenter, title)
            _paint_scene(figure, painter, QRectF(0, top, width, figure.height()))
            painter.translate(0, top + height)
            legend.paint(painter)
        drawing = Drawing(QSizeF(width, height + around), unit, recorder.recorded)
        return Proof(drawing, figure.label_keys(), bool(entries))
