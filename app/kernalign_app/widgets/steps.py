"""Work that only the interface thread may do, cut into steps between which the window can answer."""

from collections.abc import Generator
from typing import TypeVar

Result = TypeVar("Result")
Steps = Generator[None, None, Result]


def at_once(steps: Steps[Result]) -> Result:
    """For a command, which has no window to keep alive."""
    while True:
        try:
            next(steps)
        except StopIteration as end:
            result: Result = end.value
            return result


def no_steps() -> Steps[None]:
    yield from ()
