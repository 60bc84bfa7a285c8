"""Starting Qt: the theme, the collection of garbage, and what happens on an unexpected error."""

import signal
import sys

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from kernalign import __version__
from kernalign_app.desktop import preferences
from kernalign_app.desktop.language import apply_language
from kernalign_app.desktop.theme import apply_theme
from kernalign_app.shell.faults import FaultReporter
from kernalign_app.shell.memory import Collector
from kernalign_app.shell.window import MainWindow

_FIRST_PAINT_MILLISECONDS = 30
# Windows counts this wait in whole milliseconds, and spins through a shorter one.
_SWITCH_SECONDS = 0.001 if sys.platform == "win32" else 0.00002


def prepare_application(application: QApplication) -> None:
    application.setApplicationName("Kernalign")
    application.setApplicationVersion(__version__)
    application.setDesktopFileName("kernalign")
    apply_language(preferences.recall("language", "system"))
    apply_theme(preferences.recall("theme", "system"))
    application.styleHints().colorSchemeChanged.connect(
        lambda: apply_theme(preferences.recall("theme", "system"))
    )
    Collector(application)
    # Painting takes the GIL hundreds of times a frame, and waits this long for it each time.
    sys.setswitchinterval(_SWITCH_SECONDS)


def start_application() -> QApplication:
    application = QApplication.instance()
    if not isinstance(application, QApplication):
        application = QApplication(["kernalign"])
        prepare_application(application)
    return application


def open_window(file: str | None) -> int:
    application = start_application()
    window = MainWindow()
    FaultReporter(window)
    window.show()
    QTimer.singleShot(_FIRST_PAINT_MILLISECONDS, window, lambda: window.begin(file))
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    return application.exec()
