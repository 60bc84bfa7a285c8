"""The axis of every plot."""

import math
from collections.abc import Sequence

import pyqtgraph as pg

from kernalign.text import number
from kernalign_app.widgets.lettering import centre_lines, small_font

_TICK_ROOM, _LINE = 5, 14
_MOST_ON_PAPER = 7


def _round_values(low: float, high: float, most: float, whole: bool = False) -> list[float]:
    """About `most` multiples of 1, 2 or 5 times a power of ten, and two at least where there is room."""
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    for step in (power * digit for digit in (10, 5, 2, 1)):
        step = max(step, 1) if whole else step
        values = [place * step for place in range(math.ceil(low / step), math.floor(high / step) + 1)]
        if len(values) >= max(2, most * 0.6):
            break
    return values


class Axis(pg.AxisItem):
    """An axis with few ticks, written as the language writes numbers."""

    added_lines = 0  # Of its name on paper, beyond those that a fixed width or height allows for.
    for_paper = False

    def __init__(self, orientation: str) -> None:
        super().__init__(orientation, maxTickLength=3)
        self.whole_numbers = False
        self.enableAutoSIPrefix(False)
        self.setStyle(tickFont=small_font(), maxTickLevel=0, tickAlpha=255, tickTextOffset=3)

    @property
    def added_room(self) -> int:
        return _LINE * self.added_lines

    @property
    def names(self) -> list[str]:
        """The ticks' texts, where they were given."""
        return [text for _, text in (self._tickLevels or [[]])[0]]

    @property
    def lines_a_name(self) -> int:
        return 1 + max((name.count("\n") for name in self.names), default=0)

    def _updateHeight(self) -> None:
        super()._updateHeight()
        if not (self.isVisible() and self.style["showValues"]):
            return
        lines = self.lines_a_name + self.label.isVisible() * (1 + self.labelText.count("<br>"))
        if self.fixedHeight is not None:
            self.setFixedHeight(self.fixedHeight + self.added_room)
        elif lines > 1:
            # pyqtgraph leaves a blank line between the numbers and the name, which small plots cannot spare.
            self.setFixedHeight(_TICK_ROOM + _LINE * lines)

    def _updateWidth(self) -> None:
        super()._updateWidth()
        if self.fixedWidth is not None and self.isVisible():
            self.setFixedWidth(self.fixedWidth + self.added_room)
        elif self.isVisible() and self.label.isVisible():
            self.setFixedWidth(self.maximumWidth() + 4 * self.for_paper + 3 * self.labelText.count("<br>"))

    def setTicks(self, ticks: Sequence[Sequence[tuple[float, str]]] | None) -> None:
        super().setTicks(ticks)
        self._adjustSize()

    def _updateLabel(self) -> None:
        super()._updateLabel()
        centre_lines(self.label)
        self.resizeEvent()

    def tickValues(self, low: float, high: float, size: float) -> list[tuple[float, list[float]]]:
        low, high = sorted((low, high))
        if not (math.isfinite(high - low) and high > low):
            return []
        most = max(2.5, size / (64 if self.orientation in ("top", "bottom") else 30))
        most = min(most, _MOST_ON_PAPER) if self.for_paper else most
        if not self.logMode or max(-low, high) > 300:
            return [(1.0, _round_values(low, high, most, self.whole_numbers))]
        if high - low < 0.9:
            return [
                (1.0, [math.log10(value) for value in _round_values(10**low, 10**high, most) if value > 0])
            ]
        if high - low > most / 2:
            return [(1.0, _round_values(low, high, most, whole=True))]
        decades = range(math.floor(low), math.ceil(high))
        ticks = [decade + math.log10(digit) for decade in decades for digit in (1, 3)]
        return [(1.0, [tick for tick in ticks if low <= tick <= high])]

    def tickStrings(self, values: list[float], scale: float, spacing: float) -> list[str]:
        if self.logMode:
            return [number(10**value, ",.0f" if 3 <= value < 10 else ".3g") for value in values]
        return [number(round(value, 12) + 0.0, ",.8g") for value in values]
