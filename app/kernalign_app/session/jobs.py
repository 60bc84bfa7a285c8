"""The one way that long work is kept from stalling the interface thread."""

from collections import deque
from typing import Any, ClassVar
from weakref import WeakSet

from PySide6.QtCore import QObject, Qt, QThread, QTimer, Signal

from kernalign.errors import InputError
from kernalign.task import Cancelled
from kernalign_app.session.workers import Job, StepWorker, ThreadWorker, Worker

_POLL_MILLISECONDS, _PAUSE_MILLISECONDS = 33, 1


class Jobs(QObject):
    """Runs one job for each channel: a new one cancels the old, whose result then never arrives."""

    changed = Signal()
    _all: ClassVar[WeakSet["Jobs"]] = WeakSet()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self._active: dict[object, Worker] = {}
        self._alive: set[Worker] = set()
        self._closed = False
        self._poll = QTimer(self, interval=_POLL_MILLISECONDS)
        self._poll.timeout.connect(self._deliver_partials)
        self._waiting: deque[Worker] = deque()
        self._turn = QTimer(self, singleShot=True, interval=_PAUSE_MILLISECONDS)
        self._turn.setTimerType(Qt.TimerType.PreciseTimer)
        self._turn.timeout.connect(self._give_a_turn)
        self._all.add(self)

    @classmethod
    def any_at_work(cls) -> bool:
        return not all(jobs.idle for jobs in cls._all)

    @property
    def idle(self) -> bool:
        return not self._active

    @property
    def channels(self) -> set[object]:
        return set(self._active)

    @property
    def can_stop(self) -> bool:
        return any(worker.job.stoppable for worker in self._active.values())

    @property
    def writing(self) -> bool:
        return any(worker.job.writes for worker in self._active.values())

    @property
    def progress(self) -> tuple[float, str] | None:
        """How far the newest job that has something to say is, and what it is doing."""
        return next(
            (worker.progress for worker in reversed(self._active.values()) if worker.progress[1]), None
        )

    def running(self, channel: object) -> bool:
        return channel in self._active

    def start(self, channel: object, job: Job) -> None:
        if self._closed:
            return
        if replaced := self._active.pop(channel, None):
            replaced.task.cancel()
        worker = StepWorker(job) if job.in_steps else ThreadWorker(job, self)
        self._active[channel] = worker
        self._alive.add(worker)
        if isinstance(worker, ThreadWorker):
            worker.thread.finished.connect(self._thread_ended)
            worker.thread.start(QThread.Priority.LowPriority)
        else:
            self._queue(worker)
        self._poll.start()
        self.changed.emit()

    def cancel(self, channel: object) -> None:
        """Drop a job without telling its owner."""
        if worker := self._active.pop(channel, None):
            worker.task.cancel()
            self.changed.emit()

    def stop(self, channel: object) -> None:
        """End a job for the user: its owner gets the last partial result and is told."""
        if worker := self._active.get(channel):
            self.cancel(channel)
            worker.deliver_partial()
            worker.job.stopped()

    def stop_all(self) -> None:
        for channel in [channel for channel, worker in self._active.items() if worker.job.stoppable]:
            self.stop(channel)

    def cancel_all(self) -> None:
        """Drop every job that belongs to the work on screen."""
        for channel, worker in list(self._active.items()):
            if worker.job.stoppable and not worker.job.writes:
                self.cancel(channel)

    def close(self) -> None:
        """Cancel everything and wait: destroying a running QThread aborts the program."""
        self._closed = True
        self._active.clear()
        self._poll.stop()
        for worker in self._alive:
            worker.task.cancel()
        self._waiting.clear()
        while self._alive:
            self._alive.pop().take_turn()

    def _deliver_partials(self) -> None:
        for channel, worker in list(self._active.items()):
            if self._active.get(channel) is worker:
                worker.deliver_partial()
        if self.idle:
            self._poll.stop()
        self.changed.emit()

    def _thread_ended(self) -> None:
        thread: Any = self.sender()
        if not self._closed:
            self._queue(thread.worker)

    def _queue(self, worker: Worker) -> None:
        self._waiting.append(worker)
        self._turn.start()

    def _give_a_turn(self) -> None:
        """To one job at a time, with a pause in which the window paints and takes input."""
        if not self._waiting:
            return
        worker = self._waiting.popleft()
        self._turn.start()  # The others go on if this one opens a dialog and waits there.
        try:
            if worker.take_turn():
                self._finish(worker)
            else:
                self._waiting.append(worker)
        finally:
            self._turn.start()

    def _finish(self, worker: Worker) -> None:
        self._alive.discard(worker)
        job, result, error = worker.job, worker.result, worker.error
        worker.release()
        channel = next((channel for channel, active in self._active.items() if active is worker), None)
        if channel is None:
            return
        del self._active[channel]
        try:
            if error is None:
                job.done(result)
            elif isinstance(error, InputError):
                job.failed(error)
            else:
                job.stopped()
                if not isinstance(error, Cancelled):
                    raise error
        finally:
            self.changed.emit()
