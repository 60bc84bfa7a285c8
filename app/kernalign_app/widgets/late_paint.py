"""Painting a scene in a turn of its own."""

import time
from typing import Any

from PySide6.QtCore import QObject, Qt, QTimer
from PySide6.QtWidgets import QGraphicsView

_Mode = QGraphicsView.ViewportUpdateMode
_DELAY_MILLISECONDS, _LONGEST_DELAY_SECONDS = 4, 0.05


class LatePaint(QObject):
    """Qt paints a scene in the turn that changed it, and again each time that its layout moves."""

    def __init__(self, view: QGraphicsView) -> None:
        super().__init__(view)
        self._since = 0.0
        self._timer = QTimer(self, singleShot=True, interval=_DELAY_MILLISECONDS)
        self._timer.setTimerType(Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self._paint)

    def put_off(self) -> None:
        """Paint all changes once, a moment from now. A stream of them, as from a slider, still shows."""
        view: Any = self.parent()
        if not (view.isVisible() and view.updatesEnabled()):
            return
        if not self._timer.isActive():
            self._since = time.perf_counter()
            view.setViewportUpdateMode(_Mode.NoViewportUpdate)
        if time.perf_counter() - self._since < _LONGEST_DELAY_SECONDS or not self._timer.isActive():
            self._timer.start()

    def _paint(self) -> None:
        view: Any = self.parent()
        view.setViewportUpdateMode(_Mode.MinimalViewportUpdate)
        view.viewport().update()
