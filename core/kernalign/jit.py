"""The one way that array routines are compiled."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba

Routine = TypeVar("Routine", bound=Callable[..., Any])


def jit(**options: Any) -> Callable[[Routine], Routine]:
    """Compile a serial routine that releases the GIL; `parallel_map` spreads such routines over threads.

    The disk cache misses edits to callees in other files, so keep a routine and its callees together.
    """

    def compile_lazily(routine: Routine) -> Routine:
        compiled = numba.njit(nogil=True, error_model="numpy", **options)(routine)
        with suppress(RuntimeError):  # No writable folder: compile on every start instead.
            compiled.enable_caching()
        return cast(Routine, compiled)

    return compile_lazily
