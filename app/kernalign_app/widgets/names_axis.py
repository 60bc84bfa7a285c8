"""An axis whose ticks are names."""

from collections.abc import Sequence

import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QFontMetrics

from kernalign_app.widgets.figure import small_font


def name_ticks(plot: pg.PlotItem, side: str, names: Sequence[str], widest: int = 170) -> None:
    """Put `names` at 0, 1, 2 and so on, cut to `widest` pixels. On the left they read downwards."""
    metrics, axis = QFontMetrics(small_font()), plot.getAxis(side)
    shown = [metrics.elidedText(name, Qt.TextElideMode.ElideMiddle, widest) for name in names]
    axis.setTicks([list(enumerate(shown))])
    if side == "left":
        title_room = 20 if axis.label.isVisible() else 0
        axis.setWidth(max(map(metrics.horizontalAdvance, shown), default=0) + 12 + title_room)
        plot.invertY(True)
        plot.setYRange(-0.5, len(names) - 0.5, padding=0)
    else:
        plot.setXRange(-0.5, len(names) - 0.5, padding=0)
