"""Points numba at the routines that the installer carries, compiled for this level of processor.

Python runs this at every start. Asking LLVM about the processor is slow, so it waits until numba is imported.
"""

import os
import sys

_V2 = ("cx16", "popcnt", "sse4.2", "ssse3")
_V3 = (*_V2, "avx", "avx2", "bmi", "bmi2", "f16c", "fma", "lzcnt", "movbe")
_V4 = (*_V3, "avx512f", "avx512bw", "avx512cd", "avx512dq", "avx512vl", "avx512vpopcntdq")
# Best first. NumPy itself needs the last.
LEVELS = {"x86-64-v4": _V4, "x86-64-v3": _V3, "x86-64-v2": _V2}


def best_level(host: dict[str, bool]) -> str:
    return next((level for level, features in LEVELS.items() if all(map(host.get, features))), "x86-64-v2")


class _BeforeNumba:
    """An import hook that finds nothing."""

    def find_spec(self, name: str, *_: object) -> None:
        if name == "numba":
            from llvmlite.binding import get_host_cpu_features

            level = os.environ.get("KERNALIGN_CPU_LEVEL") or best_level(get_host_cpu_features())
            os.environ["NUMBA_CPU_NAME"] = level
            os.environ["NUMBA_CPU_FEATURES"] = ",".join(f"+{feature}" for feature in LEVELS[level])
            os.environ["NUMBA_CACHE_LOCATOR_CLASSES"] = "kernalign_precompiled.Locator"


if __name__ == "sitecustomize":
    sys.meta_path.insert(0, _BeforeNumba())  # type: ignore[arg-type]
