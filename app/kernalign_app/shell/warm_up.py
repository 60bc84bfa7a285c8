"""Getting the library and the pages ready behind the window, whenever the user's own jobs leave it idle."""

import gc
import time
from collections import deque
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from PySide6.QtCore import QObject

from kernalign.task import Task
from kernalign.text import tr
from kernalign_app.session.preload import ALL, FIRST
from kernalign_app.session.session import Session
from kernalign_app.session.workers import ignore
from kernalign_app.views.tabs import FIRST_TABS, TABS
from kernalign_app.widgets.steps import Steps

FIRST_PAGE = "first page"
# Loading compiled routines takes less than this; a longer wait is the first compile, and is explained.
_QUIET_SECONDS = 2.5


def _load_routines(task: Task) -> None:
    from kernalign.workflows.warmup import warm_up

    started = time.monotonic()

    def report(fraction: float, _: str) -> None:
        slow = time.monotonic() - started > _QUIET_SECONDS
        task.report(fraction, tr("Optimizing for this computer, which happens only once") if slow else "")

    warm_up(replace(task, on_progress=report))
    gc.freeze()  # As after the imports: the compiler's objects stay for good.


class WarmUp(QObject):
    """`build` makes the page of a tab. `ready` follows when the first one can be shown."""

    def __init__(
        self, session: Session, build: Callable[[str], Steps[None]], ready: Callable[[], None]
    ) -> None:
        super().__init__(session)
        self._jobs = session.jobs

        def chore(work: Any, done: Any = ignore, channel: str = "warm-up", **how: Any) -> Callable[[], None]:
            return partial(session.start, channel, "", work, done, stoppable=False, **how)

        def page(key: str, **how: Any) -> Callable[[], None]:
            return chore(lambda _: build(key), in_steps=True, **how)

        first, *next_ones = FIRST_TABS
        self._chores = deque(
            [
                *map(page, next_ones),
                *(chore(ignore, stages=stages) for stages in range(FIRST + 1, ALL + 1)),
                chore(_load_routines),
                *(page(key) for key in TABS if key not in FIRST_TABS),
            ]
        )
        first_page = page(first, done=lambda _: ready(), channel=FIRST_PAGE)
        chore(ignore, lambda _: first_page(), stages=FIRST)()
        self._jobs.changed.connect(self._go_on)

    def _go_on(self) -> None:
        if self._chores and self._jobs.idle:
            self._chores.popleft()()
