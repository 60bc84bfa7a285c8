"""What every action works with: the state, the jobs, and the ways to tell the user."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QWidget

from kernalign.task import Task
from kernalign.text import tr
from kernalign_app.session.jobs import Jobs
from kernalign_app.session.state import State
from kernalign_app.session.workers import Job, ignore
from kernalign_app.widgets.notice import Notice


class Session(QObject):
    announced = Signal(str)
    tab_wanted = Signal(str)

    def __init__(self, window: QWidget) -> None:
        super().__init__(window)
        self.window = window
        self.state = State()
        self.jobs = Jobs(self)
        self.notice = Notice()
        self.settings_are_valid: Callable[[], bool] = lambda: True

    def start(
        self, channel: str, text: str, work: Callable[[Task], Any], done: Any = ignore, **more: Any
    ) -> None:
        """Run a job whose refusal concerns the whole window, and shows in the bar at its top."""
        self.jobs.start(channel, Job(text, work, done, **{"failed": self.notice.error, **more}))

    def announce_written(self, path: Path) -> None:
        self.announced.emit(tr("Saved {name}", name=path.name))
