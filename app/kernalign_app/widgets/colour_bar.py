"""Colour maps, and the bar that says what their colours mean."""

from functools import cache

import numpy as np
import pyqtgraph as pg
from numpy.typing import NDArray
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from kernalign.text import number
from kernalign_app.desktop.theme import Ink
from kernalign_app.widgets.lettering import small_font, wrapped
from kernalign_app.widgets.plot import Plot

BAR_WIDTH, BAR_ROOM = 9, 48
_NAME_ROOM = 16


@cache
def colour_table(name: str) -> NDArray[np.uint8]:
    """256 × RGB, from low to high."""
    colours = pg.ColorMap([0, 1], ["k", "w"]) if name == "grey" else pg.colormap.get(name)
    return np.asarray(colours.getLookupTable(nPts=256, alpha=False))


@cache
def _packed_colours(name: str) -> list[int]:
    return [QColor(*colour).rgb() for colour in colour_table(name).tolist()]


def shaded_image(shades: NDArray[np.uint8], colour_map: str) -> QImage:
    pixels = np.ascontiguousarray(shades)
    image = QImage(
        pixels.data, pixels.shape[1], pixels.shape[0], pixels.shape[1], QImage.Format.Format_Indexed8
    )
    image.setColorTable(_packed_colours(colour_map))
    return image.convertToFormat(QImage.Format.Format_RGB32)


def paint_colour_bar(
    painter: QPainter, area: QRectF, colour_map: str, limits: tuple[float, float], ink: Ink
) -> None:
    bar = QRectF(area.left(), area.top(), BAR_WIDTH, area.height())
    painter.drawImage(bar, shaded_image(np.arange(256, dtype=np.uint8)[::-1, None], colour_map))
    painter.setFont(small_font())
    painter.setPen(QColor(ink.muted))
    low, high = limits
    digits = 2 if high - low > 0.05 else 3 if high - low > 0.005 else 4
    text, flag = area.adjusted(BAR_WIDTH + 4, -2, 12, 2), Qt.AlignmentFlag
    for value, place in (
        (high, flag.AlignTop),
        ((low + high) / 2, flag.AlignVCenter),
        (low, flag.AlignBottom),
    ):
        painter.drawText(text, place | flag.AlignLeft, number(value, f".{digits}f"))


class ColourBar(pg.GraphicsWidget):
    """Stands to the right of a plot, as tall as its view."""

    def __init__(self, plot: Plot) -> None:
        super().__init__()
        self._plot = plot
        self._scale: tuple[str, tuple[float, float], Ink] | None = None
        self._name = ""
        self.setFixedWidth(BAR_ROOM)

    def set_scale(self, colour_map: str, limits: tuple[float, float], ink: Ink, name: str = "") -> None:
        """The `name` of what the colours show is for paper, which has no tooltips."""
        self._scale = colour_map, limits, ink
        self._name = (
            wrapped(name, max(100, self._plot.vb.height())) if self._plot.getViewWidget().for_paper else ""
        )
        self.setFixedWidth(BAR_ROOM + _NAME_ROOM * bool(self._name))
        self.update()

    def paint(self, painter: QPainter, *_: object) -> None:
        if self._scale:
            view = self.mapRectFromScene(self._plot.vb.sceneBoundingRect())
            paint_colour_bar(painter, QRectF(0, view.top(), BAR_ROOM, view.height()), *self._scale)
            painter.translate(BAR_ROOM - 1, view.bottom())
            painter.rotate(-90)
            flags = Qt.AlignmentFlag.AlignHCenter | Qt.TextFlag.TextDontClip
            painter.drawText(QRectF(0, 0, view.height(), _NAME_ROOM), flags, self._name)
