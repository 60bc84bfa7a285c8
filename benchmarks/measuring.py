"""Time and memory, as one JSON line for each measurement. Memory is read from Linux's /proc."""

import json
import re
import time
from collections.abc import Callable
from pathlib import Path

_REPEAT_UNDER_SECONDS = 1.5


def best_time(work: Callable[[], object]) -> float:
    """The best of up to five runs; work that takes long is run once."""
    times: list[float] = []
    while len(times) < 5 and sum(times) < _REPEAT_UNDER_SECONDS:
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def forget_peak() -> None:
    Path("/proc/self/clear_refs").write_text("5")


def peak_megabytes() -> float:
    found = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(found[1]) / 1024 if found else float("nan")


def record(feature: str, **figures: float | None) -> None:
    print(json.dumps({"feature": feature, **figures}), flush=True)
