"""Most of a command's time is the start of its process. These settings shorten it, and change no result."""

import ctypes
import os
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from importlib.machinery import ModuleSpec, PathFinder
from importlib.util import LazyLoader
from types import ModuleType

# SciPy imports these in passing. Each still loads when one of its names is first used, but not safely
# on two threads at once, so none may be a module that a job uses.
_DEFERRED = ("numpy.f2py", "numpy.testing", "scipy.spatial.transform")
_M_TRIM_THRESHOLD, _M_MMAP_THRESHOLD = -1, -3


@dataclass
class _Deferring:
    names: tuple[str, ...]

    def find_spec(
        self, name: str, path: Sequence[str] | None, target: ModuleType | None = None
    ) -> ModuleSpec | None:
        spec = PathFinder.find_spec(name, path, target) if name in self.names else None
        if spec and spec.loader:
            spec.loader = LazyLoader(spec.loader)
        return spec


def prepare_process(trains: bool = False) -> None:
    """For a process that runs one command, before it imports NumPy."""
    # scikit-learn imports scipy.stats, which predicting seldom needs. Training may need it on two threads at once.
    sys.meta_path.insert(0, _Deferring(_DEFERRED if trains else (*_DEFERRED, "scipy.stats")))
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")  # Idle BLAS threads would spin on our cores.
    if sys.platform == "linux" and (mallopt := getattr(ctypes.CDLL(None), "mallopt", None)):
        # glibc gives freed arrays back to the system, and pays for every page again. It would
        # come to these limits by itself, but only late in a job.
        mallopt(_M_MMAP_THRESHOLD, 32 << 20)
        mallopt(_M_TRIM_THRESHOLD, 64 << 20)
