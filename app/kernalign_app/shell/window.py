"""The main window. It opens with Qt alone; the workbench and the library load behind it."""

from __future__ import annotations

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt, QTimer
from PySide6.QtGui import QCloseEvent, QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QMainWindow, QSplitter, QStackedWidget

from kernalign.data.options import ReadOptions
from kernalign.text import tr
from kernalign_app.desktop import preferences
from kernalign_app.desktop.theme import dress, icon
from kernalign_app.session.controller import Controller
from kernalign_app.session.preload import FIRST, is_loaded
from kernalign_app.session.workers import ignore
from kernalign_app.shell.manual import TOPICS
from kernalign_app.shell.menus import Menus
from kernalign_app.shell.recovery import Recovery
from kernalign_app.shell.status_bar import StatusBar
from kernalign_app.shell.warm_up import FIRST_PAGE, WarmUp
from kernalign_app.shell.welcome import Welcome
from kernalign_app.widgets.basics import column, holder
from kernalign_app.widgets.steps import Steps

if TYPE_CHECKING:
    from kernalign_app.shell.workbench import Workbench

PREFERRED_SIZE = QSize(1480, 900)
_FRAME = QSize(16, 48)


class MainWindow(QMainWindow):
    def __init__(self) -> None:
        super().__init__()
        dress(self)
        self.controller = Controller(self)
        self.state = self.controller.state
        self.welcome = Welcome(self.controller)
        self._workbench: Workbench | None = None
        self._may_close = False
        self._tab_wanted: str | None = None
        self._stack = QStackedWidget()
        self._stack.addWidget(self.welcome)
        self.setCentralWidget(holder(column(self.controller.session.notice, self._stack, spacing=0)))
        self.status = StatusBar(self.controller)
        self.setStatusBar(self.status)
        self.recovery = Recovery(self.controller)
        self.menus = Menus(
            self.controller,
            self.menuBar(),
            open_tab=self.open_tab,
            show_help=self.show_help,
            close=self.close,
        )
        self.setAcceptDrops(True)
        self.setWindowIcon(icon("kernalign"))
        room = self.screen().availableSize()
        self.resize(PREFERRED_SIZE.boundedTo(room - _FRAME))
        if geometry := preferences.recall("geometry"):
            self.restoreGeometry(geometry)
        elif self.size() != PREFERRED_SIZE:
            self.setWindowState(Qt.WindowState.WindowMaximized)
        self.controller.session.tab_wanted.connect(self.open_tab)
        self.controller.documents.preview_wanted.connect(self._show_import_dialog)
        self.state.changed.connect(self._sync_title)
        self._sync_title()

    @property
    def workbench(self) -> Workbench:
        if self._workbench is None:
            from kernalign_app.shell.workbench import Workbench

            self._workbench = Workbench(self.controller, self.show_help)
            self._stack.addWidget(self._workbench)
        return self._workbench

    def open_tab(self, key: str) -> None:
        if self.controller.jobs.running(FIRST_PAGE):
            self._tab_wanted = key
        elif is_loaded(FIRST):
            self.workbench.open_tab(key)
            self._stack.setCurrentWidget(self.workbench)
        else:
            self.controller.session.start(
                "tab", tr("Starting"), ignore, lambda _: self.open_tab(key), stages=FIRST
            )

    def show_help(self) -> None:
        """Open the manual at the part about the page on show."""
        keys = () if self._stack.currentWidget() is self.welcome else self.workbench.tabs.current_keys
        self.menus.show_manual(TOPICS[keys])

    def begin(self, file: str | None = None) -> None:
        """What follows the first paint: the library loads, lost work is offered, and `file` opens."""
        WarmUp(self.controller.session, self._build_ahead, self._open_wanted_tab)
        self.recovery.offer()
        if file and not self.controller.jobs.running("restore"):
            self.controller.documents.open_file(Path(file))

    def dragEnterEvent(self, event: QDragEnterEvent) -> None:
        if any(url.isLocalFile() for url in event.mimeData().urls()):
            event.acceptProposedAction()

    def dropEvent(self, event: QDropEvent) -> None:
        files = [url.toLocalFile() for url in event.mimeData().urls() if url.isLocalFile()]
        if files:
            self.controller.documents.open_file(Path(files[0]))

    def closeEvent(self, event: QCloseEvent) -> None:
        if not self._may_close and (self.state.unsaved or self.controller.jobs.writing):
            event.ignore()
            QTimer.singleShot(0, self, self._close_when_safe)
            return
        preferences.remember("geometry", self.saveGeometry())
        for splitter in self.findChildren(QSplitter):
            preferences.remember_sizes(splitter)
        self.hide()
        self.controller.jobs.close()
        self.recovery.close()
        event.accept()

    def close_without_saving(self) -> None:
        self._may_close = True
        self.close()

    def _build_ahead(self, key: str) -> Steps[None]:
        tabs = self.workbench.tabs
        yield
        yield from tabs.build_ahead(key)
        if key == tabs.current_key and not self.workbench.isVisible():
            self.workbench.resize(self._stack.size())
            self.workbench.grab()  # The first painting loads letters and icons.

    def _open_wanted_tab(self) -> None:
        if self._tab_wanted:
            self.open_tab(self._tab_wanted)

    def _show_import_dialog(self, source: Path | str, options: ReadOptions | None) -> None:
        from kernalign_app.shell.import_dialog import ImportDialog

        ImportDialog(self.controller, source, options or ReadOptions()).open()

    def _close_when_safe(self) -> None:
        if self.controller.jobs.writing:
            QTimer.singleShot(100, self, self._close_when_safe)
        else:
            self.controller.documents.when_safe_to_leave(self.close_without_saving)

    def _sync_title(self) -> None:
        state = self.state
        name = state.path.name if state.path else state.table.name if state.table else ""
        self.setWindowTitle(f"{name}{' •' if state.unsaved else ''} – Kernalign" if name else "Kernalign")
