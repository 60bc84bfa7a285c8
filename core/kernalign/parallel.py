"""The one thread pool, for routines that release the GIL."""

import os
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from functools import cache
from threading import Lock
from typing import Any, TypeVar

import scipy.linalg  # noqa: F401  (threadpoolctl sees only the BLAS libraries that are already loaded)
from threadpoolctl import ThreadpoolController

from kernalign.task import Task

Item = TypeVar("Item")
Result = TypeVar("Result")

_pool = ThreadPoolExecutor(max_workers=64, thread_name_prefix="kernalign")
_lock = Lock()
_blas_limit = ExitStack()
_blas_users = 0
_busy_helpers = 0


def thread_count() -> int:
    """The usable cores, or `KERNALIGN_THREADS` where that is set."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    return max(1, int(os.environ.get("KERNALIGN_THREADS", cores)))


@cache
def _blas() -> Any:
    return ThreadpoolController().select(user_api="blas")


@contextmanager
def single_threaded_blas() -> Iterator[None]:
    """Keep BLAS on one thread, so that it neither fights the pool nor rounds by the number of cores."""
    global _blas_users
    with _lock:
        if _blas_users == 0:
            _blas_limit.enter_context(_blas().limit(limits=1))
        _blas_users += 1
    try:
        yield
    finally:
        with _lock:
            _blas_users -= 1
            if _blas_users == 0:
                _blas_limit.close()


def _reserve_helpers(wanted: int) -> int:
    global _busy_helpers
    with _lock:
        granted = max(0, min(wanted, thread_count() - 1 - _busy_helpers))
        _busy_helpers += granted
    return granted


def _release_helper() -> None:
    global _busy_helpers
    with _lock:
        _busy_helpers -= 1


def parallel_map(work: Callable[[Item], Result], items: Iterable[Item]) -> list[Result]:
    """`[work(item) for item in items]` on the idle cores. The caller works too, so calls may nest."""
    pending = list(enumerate(items))[::-1]
    results: list[Any] = [None] * len(pending)
    failures: list[BaseException] = []

    def drain() -> None:
        while not failures:
            try:
                index, item = pending.pop()
            except IndexError:
                return
            try:
                results[index] = work(item)
            except BaseException as failure:
                failures.append(failure)

    def help_out() -> None:
        drain()
        _release_helper()

    with single_threaded_blas():
        helpers = [_pool.submit(help_out) for _ in range(_reserve_helpers(len(pending) - 1))]
        drain()
        for helper in helpers:
            helper.result()
    if failures:
        raise failures[0]
    return results


def row_blocks(rows: int, size: int) -> list[slice]:
    """Slices that depend on the data alone, so that sums over them do not vary with the thread count."""
    return [slice(start, min(start + size, rows)) for start in range(0, rows, size)]


def matrix_blocks(rows: int, columns: int) -> list[slice]:
    """Of a matrix's rows. A small matrix is one block, since waking a helper would take longer than it."""
    return row_blocks(rows, 128 if rows * columns > 2**16 else max(1, rows))


def map_reporting(work: Callable[[Item], Result], items: list[Item], task: Task, text: str) -> list[Result]:
    """`parallel_map`, with progress as the items finish."""
    lock, done = Lock(), 0

    def counted(item: Item) -> Result:
        nonlocal done
        result = work(item)
        with lock:
            done += 1
            task.report(done / len(items), text)
        return result

    task.report(0, text)
    return parallel_map(counted, items)
