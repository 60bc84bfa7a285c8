"""The legend beside a scatter or a map. A click on an entry selects its rows."""

import math
from collections.abc import Callable
from typing import Any

import pyqtgraph as pg
from PySide6.QtCore import QRectF, Qt, Signal
from PySide6.QtGui import QColor, QFontMetrics, QPainter

from kernalign.text import number, tr
from kernalign.workflows.grouping import Grouping
from kernalign_app.desktop import theme
from kernalign_app.widgets.figure import LegendEntry, small_font

_LINE, _SWATCH, _WIDEST = 18, 26, 170
_LINES_A_COLUMN, _MOST_ENTRIES = 26, 52


class Key(pg.GraphicsWidget):
    picked = Signal(object, bool)

    def __init__(self) -> None:
        super().__init__()
        self._grouping: Grouping | None = None
        self._entries: list[tuple[str, QColor | None, int | None]] = []
        self._ink, self._columns = theme.ink(), 1

    def forget(self) -> None:
        self._grouping, self._entries = None, []

    def describe(
        self,
        grouping: Grouping,
        colour_of: Callable[[int], QColor],
        ink: theme.Ink,
        extra: tuple[str, QColor] | None = None,
    ) -> None:
        """List the grouping's names with their sizes, and then `extra`."""
        self._grouping, self._ink, sizes = grouping, ink, grouping.sizes
        counted = [*zip(range(_MOST_ENTRIES), grouping.names, sizes.tolist(), strict=False)]
        if loose := len(grouping.labels) - int(sizes.sum()):
            counted.append((-1, tr("None"), loose))
        self._entries = [(f"{name} ({number(size, ',')})", colour_of(at), at) for at, name, size in counted]
        if extra:
            self._entries.append((*extra, None))
        self._columns = 1 if len(self._entries) <= _LINES_A_COLUMN else 2
        widest = max(
            (QFontMetrics(small_font()).horizontalAdvance(each[0]) for each in self._entries), default=0
        )
        self.setFixedWidth(self._columns * (min(_WIDEST, widest + 4) + _SWATCH))
        self.update()

    def legend(self) -> list[LegendEntry]:
        """The entries for paper."""
        return [(text, colour) for text, colour, _ in self._shown(len(self._entries))]

    def cells(self) -> list[QRectF]:
        """Where the entries lie, as far as there is room for them."""
        lines = max(1, min(math.ceil(len(self._entries) / self._columns), int(self.height() // _LINE)))
        width = self.width() / self._columns
        places = range(min(len(self._entries), lines * self._columns))
        return [QRectF(place // lines * width, place % lines * _LINE, width, _LINE) for place in places]

    def paint(self, painter: QPainter, *_: object) -> None:
        painter.setFont(small_font())
        for cell, (text, colour, _label) in zip(self.cells(), self._shown(len(self.cells())), strict=False):
            if colour is not None:
                painter.setPen(Qt.PenStyle.NoPen)
                painter.setBrush(colour)
                painter.drawRoundedRect(QRectF(cell.left() + 10, cell.top() + 4, 10, 10), 3, 3)
            room = cell.adjusted(_SWATCH, 0, 0, 0)
            painter.setPen(QColor(self._ink.text))
            shown = QFontMetrics(small_font()).elidedText(
                text, Qt.TextElideMode.ElideMiddle, int(room.width())
            )
            painter.drawText(room, Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine, shown)

    def mouseClickEvent(self, event: Any) -> None:
        for cell, (_text, _colour, label) in zip(self.cells(), self._shown(len(self.cells())), strict=False):
            hit = cell.contains(event.pos()) and event.button() == Qt.MouseButton.LeftButton
            if hit and self._grouping and label is not None:
                event.accept()
                adding = bool(event.modifiers() & Qt.KeyboardModifier.ControlModifier)
                self.picked.emit(self._grouping.members(label), adding)

    def _shown(self, room: int) -> list[tuple[str, QColor | None, int | None]]:
        unlisted = max(0, len(self._grouping.names) - _MOST_ENTRIES) if self._grouping else 0
        if room == len(self._entries) and not unlisted:
            return self._entries
        more = tr("and {count:,} more", count=len(self._entries) + unlisted - room + 1)
        return [*self._entries[: room - 1], (more, None, None)]
