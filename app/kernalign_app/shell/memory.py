"""Collecting garbage without a stall, and handing freed memory back to the system."""

import ctypes
import gc
import platform
from threading import Thread

from PySide6.QtCore import QObject, QTimer

from kernalign_app.session.jobs import Jobs
from kernalign_app.session.preload import is_loading

_TICK_MILLISECONDS = 250
_FEW_OBJECTS, _MANY_OBJECTS = 700, 40_000  # The latter take about 10 ms to examine.
_TICKS_OF_REST, _LONGEST_WAIT, _TICKS_BETWEEN_TRIMS = 8, 2400, 20
_M_ARENA_MAX, _ARENAS = -8, 2
_glibc = ctypes.CDLL(None) if platform.libc_ver()[0] == "glibc" else None


def release_freed_memory() -> None:
    """glibc keeps what is freed between blocks in use, so the process would stay at its greatest size."""
    if _glibc:
        _glibc.malloc_trim(0)


class Collector(QObject):
    """Collecting a Qt object on a worker aborts the program, so only the interface thread collects.

    It examines new objects as they come. Examining all takes 0.1 s with a wide table, and waits until
    the window is at rest, or for ten minutes at most.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        gc.disable()
        if _glibc:  # Each job's thread would get a heap of its own, and each heap keeps up to 64 MB.
            _glibc.mallopt(_M_ARENA_MAX, _ARENAS)
        self._resting = self._owed = self._untrimmed = self._objects = 0
        timer = QTimer(self, interval=_TICK_MILLISECONDS)
        timer.timeout.connect(self.tick)
        timer.start()

    def tick(self) -> None:
        if is_loading():
            return
        new, working = gc.get_count()[0], Jobs.any_at_work()
        self._resting = 0 if working or abs(new - self._objects) > _FEW_OBJECTS else self._resting + 1
        self._owed += bool(self._owed or not self._resting)
        self._untrimmed += bool(self._owed)
        if self._owed and (self._resting >= _TICKS_OF_REST or self._owed > _LONGEST_WAIT):
            gc.collect()
            self._owed, self._untrimmed = 0, _TICKS_BETWEEN_TRIMS
        elif _FEW_OBJECTS < new < _MANY_OBJECTS:
            gc.collect(1)
        self._objects = gc.get_count()[0]
        if self._untrimmed >= _TICKS_BETWEEN_TRIMS and not working:
            self._untrimmed = 0
            Thread(target=release_freed_memory).start()
