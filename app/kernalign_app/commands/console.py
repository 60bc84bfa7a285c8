"""Results go to stdout; progress and messages to stderr."""

import json
import math
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from kernalign.task import Task

_BAR_WIDTH = 24
_bar = ""


def _draw_bar(text: str) -> None:
    global _bar
    if text != _bar:
        print(f"\r{text:{len(_bar)}}\r", end="", file=sys.stderr, flush=True)
        _bar = text


def say(message: str) -> None:
    _draw_bar("")
    print(message, file=sys.stderr)


@contextmanager
def console_task() -> Iterator[Task]:
    """A task with a progress bar, where stderr is a terminal."""

    def show(fraction: float, text: str) -> None:
        filled = round(fraction * _BAR_WIDTH)
        _draw_bar(f"[{'#' * filled:{_BAR_WIDTH}}] {fraction:4.0%} {text[:45]}")

    task = Task(show) if sys.stderr.isatty() else Task()
    try:
        yield task
    finally:
        task.cancel()  # After Ctrl+C, this is what ends the other threads.
        _draw_bar("")


def _plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        return _plain(value.tolist())
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(item) for item in value]
    return None if isinstance(value, float) and not math.isfinite(value) else value


def print_json(facts: dict[str, Any]) -> None:
    """Arrays become lists, and NaN and infinity null."""
    print(json.dumps(_plain(facts), indent=2, ensure_ascii=False))
