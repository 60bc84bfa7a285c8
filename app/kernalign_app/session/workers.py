"""What a job is, and the two ways to run one: on a thread, or in steps on the interface thread."""

import os
import sys
import time
from collections.abc import Callable
from contextvars import copy_context
from dataclasses import dataclass
from typing import Any

from PySide6.QtCore import QObject, QThread

from kernalign.errors import InputError
from kernalign.task import Task
from kernalign.text import tr
from kernalign_app.session.preload import ALL, preload

_WORKER_NICENESS = 5
# The shortest sleep is about ten times longer on Windows, and must take no greater share of the time.
_SECONDS_BETWEEN_PAUSES = 0.003 if sys.platform == "win32" else 0.0003
_SECONDS_A_TURN = 0.003


def ignore(*_: Any) -> None:
    pass


@dataclass(frozen=True)
class Job:
    """`work` runs on a worker and touches no widget; the callbacks run on the interface thread.

    Only the latest partial result is delivered, so each must hold all that came before it.
    """

    text: str
    work: Callable[[Task], Any]
    done: Callable[[Any], None]
    failed: Callable[[InputError], None]
    partial: Callable[[Any], None] = ignore
    stopped: Callable[[], None] = ignore
    stoppable: bool = True
    writes: bool = False  # It writes a file that the user asked for: closing and opening let it finish.
    in_steps: bool = False  # The work needs widgets. It gives `Steps`, which run on the interface thread.
    stages: int = ALL  # Of `preload`, that the work waits for.


class Worker:
    """A job under way. It ends with a `result` or an `error`."""

    def __init__(self, job: Job) -> None:
        self.job = job
        self.progress = (0.0, job.text)
        self.result: Any = None
        self.error: Exception | None = None
        self.task = Task()

    def release(self) -> None:
        """Garbage of the work may refer to its task, and so to this, until a full collection."""
        self.job, self.result, self.error = Job("", ignore, ignore, ignore), None, None

    def deliver_partial(self) -> None:
        pass

    def take_turn(self) -> bool:
        """Do the interface thread's part, or some of it, and say whether the job has ended."""
        raise NotImplementedError


class StepWorker(Worker):
    def __init__(self, job: Job) -> None:
        super().__init__(job)
        self._steps = job.work(self.task)
        self._context = copy_context()  # What the steps set, such as the type of print, is theirs alone.

    def take_turn(self) -> bool:
        end = time.perf_counter() + _SECONDS_A_TURN
        try:
            while not self.task.cancelled:
                self._context.run(next, self._steps)
                if time.perf_counter() > end and not self.task.cancelled:
                    return False
            self._context.run(self._steps.close)
        except StopIteration as last:
            self.result = last.value
        except Exception as error:
            self.error = error
        return True


class _Thread(QThread):
    def __init__(self, worker: "ThreadWorker", parent: QObject) -> None:
        super().__init__(parent)
        self.worker = worker

    def run(self) -> None:
        if sys.platform == "linux":  # Qt's priorities do nothing there. The pool's threads inherit this.
            os.nice(_WORKER_NICENESS)
        self.worker.work()


class ThreadWorker(Worker):
    def __init__(self, job: Job, parent: QObject) -> None:
        super().__init__(job)
        self.thread = _Thread(self, parent)
        self.task = Task(self._note_progress, self._note_partial, self._let_the_window_run)
        self._partials: list[Any] = []
        self._paused = 0.0

    def work(self) -> None:
        try:
            preload(self.job.stages)
            self.task.check()
            self.result = self.job.work(self.task)
        except MemoryError:
            self.error = InputError(
                tr("The computer ran out of memory. Close other programs, or use fewer rows or columns.")
            )
        except Exception as error:
            self.error = error

    def release(self) -> None:
        super().release()
        self._partials.clear()

    def deliver_partial(self) -> None:
        if self._partials:
            self.job.partial(self._partials.pop())

    def take_turn(self) -> bool:
        self.thread.wait()
        self.thread.deleteLater()
        del (
            self.thread.worker,
            self.task,
        )  # Cycles, which would keep the job's tables until a full collection.
        return True

    def _let_the_window_run(self) -> None:
        """A loop of short NumPy calls drops and retakes the GIL too fast for another thread ever to get it."""
        if time.perf_counter() - self._paused > _SECONDS_BETWEEN_PAUSES:
            time.sleep(1e-5)
            self._paused = time.perf_counter()

    def _note_progress(self, fraction: float, text: str) -> None:
        self.progress = (fraction, text or self.job.text)

    def _note_partial(self, partial: Any) -> None:
        self._partials[:] = [partial]
