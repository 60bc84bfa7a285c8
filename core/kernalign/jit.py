"""The one way that array routines are compiled."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.core.caching import FunctionCache
from numba.core.runtime import rtsys

Routine = TypeVar("Routine", bound=Callable[..., Any])


class _Cache(FunctionCache):
    """numba sets up its whole compiler before it loads a cached routine, which needs only the runtime."""

    def load_overload(self, sig: Any, target_context: Any) -> Any:
        rtsys.initialize(target_context)
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)


def jit(**options: Any) -> Callable[[Routine], Routine]:
    """Compile a serial routine that releases the GIL; `parallel_map` spreads such routines over threads.

    The disk cache misses edits to callees in other files, so keep a routine and its callees together.
    """

    def compile_lazily(routine: Routine) -> Routine:
        compiled = numba.njit(nogil=True, error_model="numpy", **options)(routine)
        with suppress(RuntimeError):  # No writable folder: compile on every start instead.
            compiled._cache = _Cache(routine)
        return cast(Routine, compiled)

    return compile_lazily
