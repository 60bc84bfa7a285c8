"""Where numba finds the compiled routines: inside the installation, wherever that was put."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

from numba.core import caching, config

if "KERNALIGN_PRECOMPILING" not in os.environ:
    # An installation is never written to. A routine that it lacks is compiled in memory.
    caching.Cache.save_overload = caching.NullCache.save_overload  # type: ignore[method-assign]


class Locator(caching.InTreeCacheLocator):
    def __init__(self, routine: Callable[..., object], source: str) -> None:
        super().__init__(routine, source)
        self._cache_path = str(Path(sys.prefix, "compiled", config.CPU_NAME, Path(source).parent.name))

    @classmethod
    def from_function(cls, routine: Callable[..., object], source: str) -> "Locator":
        """Unlike numba's own locators, accept a folder that is not writable."""
        return cls(routine, source)
