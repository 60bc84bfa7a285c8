"""One object through which a long job reports progress, hands over partial results and is interrupted."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from threading import Event
from typing import Any


class Cancelled(Exception):
    """Raised inside a job whose task was cancelled."""


def _ignore(*_: Any) -> None:
    pass


@dataclass(frozen=True)
class Task:
    """`Task()` is silent and never cancelled. Its methods may be called from any thread."""

    on_progress: Callable[[float, str], None] = _ignore
    on_partial: Callable[[Any], None] = _ignore
    on_check: Callable[[], None] = _ignore
    _stop: Event = field(default_factory=Event)

    def cancel(self) -> None:
        self._stop.set()

    @property
    def cancelled(self) -> bool:
        return self._stop.is_set()

    def check(self) -> None:
        self.on_check()
        if self.cancelled:
            raise Cancelled

    def report(self, fraction: float, text: str = "") -> None:
        """Say how far the job is, from 0 to 1, and stop here if it was cancelled."""
        self.check()
        self.on_progress(fraction, text)

    def publish(self, partial: Any) -> None:
        """Hand over a partial result, which must not change afterwards."""
        self.check()
        self.on_partial(partial)

    def part(self, start: float, end: float) -> "Task":
        """The task for one stage, whose progress fills the given stretch of this one's."""

        def scaled(fraction: float, text: str) -> None:
            self.on_progress(start + fraction * (end - start), text)

        return replace(self, on_progress=scaled)

    def quiet(self) -> "Task":
        """The task for an inner job that reports nothing but stops with this one."""
        return Task(on_check=self.on_check, _stop=self._stop)
