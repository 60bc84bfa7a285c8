"""Time and memory, as one JSON line for each measurement. Memory is read from Linux's /proc."""

import json
import os
import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterable
from functools import cache
from pathlib import Path

Work = Callable[[], object]
Case = tuple[str, Work, Work | None]  # A feature, our way and the peer's.
_MOST_RUNS, _REPEAT_UNDER_SECONDS = 15, 0.6


def best_time(work: Work, fewest: int = 1) -> float:
    """The best of up to 15 runs; work that takes long is run `fewest` times."""
    times: list[float] = []
    while len(times) < fewest or (len(times) < _MOST_RUNS and sum(times) < _REPEAT_UNDER_SECONDS):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return min(times)


def python(*words: object) -> tuple[float, float]:
    """The seconds and the peak megabytes of one process."""
    start, command = time.perf_counter(), [sys.executable, *map(str, words)]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE) as process:
        messages = process.stderr.read().decode() if process.stderr else ""
        _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"{command} ended with {os.waitstatus_to_exitcode(status)}:\n{messages}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def forget_peak() -> None:
    Path("/proc/self/clear_refs").write_text("5")


def peak_megabytes() -> float:
    found = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    return int(found[1]) / 1024 if found else float("nan")


def record(feature: str, **figures: float | None) -> None:
    print(json.dumps({"feature": feature, **figures}), flush=True)


def record_cases(cases: Iterable[Case], chosen: list[str]) -> None:
    """All of them, or those whose names start with one of `chosen`."""
    peer_time = cache(best_time)  # Features may share a peer.
    for feature, ours, peer in cases:
        if feature.startswith(tuple(chosen) or ""):
            forget_peak()
            seconds, megabytes = best_time(ours), peak_megabytes()
            ratio = peer_time(peer) / seconds if peer else None
            record(feature, seconds=seconds, megabytes=megabytes, ratio=ratio)
