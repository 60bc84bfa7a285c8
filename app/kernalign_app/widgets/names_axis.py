"""An axis whose ticks are names. On paper no name is cut short."""

from collections.abc import Sequence
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFontMetrics

from kernalign_app.widgets.figure import NO_SAMPLE, Figure
from kernalign_app.widgets.lettering import small_font, text_width, wrapped
from kernalign_app.widgets.plot import Plot

_MOST_LINES, _SHARE_OF_PAPER = 3, 0.38


def numbered(names: Sequence[str]) -> list[str]:
    """For the legend of ticks that are numbers. "Cluster 2" has its number already."""
    return [name if name.endswith(f" {place}") else f"{place}: {name}" for place, name in enumerate(names, 1)]


def names_side_by_side(
    figure: Figure[Any], names: Sequence[str], room: float, colours: Sequence[QColor] = ()
) -> list[str]:
    """For paper: each name within `room`, or else numbers, which the legend then explains."""
    room -= figure.plots[0].getAxis("left").added_room / max(1, len(names))
    shown = [wrapped(name, room - 6) for name in names]
    if all(
        text.split() == name.split()
        and text.count("\n") < _MOST_LINES
        and not _ends_in_its_number(text, place)
        for place, (text, name) in enumerate(zip(shown, names, strict=True), 1)
    ):
        return shown
    samples = colours or [NO_SAMPLE] * len(names)
    figure.add_paper_legend(zip(numbered(names), samples, strict=True))
    return [str(place + 1) for place in range(len(names))]


def _ends_in_its_number(text: str, place: int) -> bool:
    return text.count("\n") == 1 and text.endswith(f"\n{place}")


def names_on_the_left(figure: Figure[Any], names: Sequence[str], widest: int) -> list[str]:
    """Cut to `widest` pixels on screen, and broken into lines on paper."""
    if figure.for_paper:
        return [wrapped(name, figure.width() * _SHARE_OF_PAPER) for name in names]
    metrics = QFontMetrics(small_font())
    return [metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, widest) for name in names]


def name_ticks(plot: Plot, side: str, names: Sequence[str], widest: int = 170) -> None:
    """Put `names` at 0, 1, 2 and so on, within `widest` pixels on screen. On the left they read downwards."""
    figure, axis = plot.getViewWidget(), plot.getAxis(side)
    shown, step = names_on_the_left(figure, names, widest), 1
    if side == "left":
        title_room = 20 if axis.label.isVisible() else 0
        axis.setWidth(round(max(map(text_width, shown), default=0)) + 12 + title_room)
        plot.invertY(True)
        plot.setYRange(-0.5, len(names) - 0.5, padding=0)
    else:
        if figure.for_paper:
            room = max(1, figure.width() - (plot.getAxis("left").fixedWidth or 50) - 20) / max(1, len(names))
            shown, step = names_side_by_side(figure, names, room), 1 + int(14 / room)
        plot.setXRange(-0.5, len(names) - 0.5, padding=0)
    axis.setTicks([list(enumerate(shown))[::step]])
