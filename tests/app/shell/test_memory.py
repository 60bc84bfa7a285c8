import gc
import platform
import re
import threading
import weakref
from pathlib import Path

import pytest
from PySide6.QtCore import QObject

from kernalign_app.shell import memory


class Knot:
    def __init__(self):
        self.itself = self


def resident_megabytes():
    return int(re.search(r"RssAnon:\s*(\d+)", Path("/proc/self/status").read_text())[1]) / 1024


@pytest.fixture
def tick(app):
    owner = QObject()
    collector = memory.Collector(owner)

    def tick(times):
        before = set(threading.enumerate())
        for _ in range(times):
            collector.tick()
        for thread in set(threading.enumerate()) - before:
            thread.join()

    yield tick
    del owner


def test_new_garbage_goes_at_once_and_old_garbage_when_the_window_rests(app, tick):
    knot, release = Knot(), threading.Event()
    gc.collect()
    old, new = weakref.ref(knot), [weakref.ref(Knot()) for _ in range(1000)]
    del knot
    app.controller.session.start("job", "", lambda _: release.wait(60), stages=0)
    tick(30)
    release.set()
    assert old() and not any(each() for each in new)
    app.settle()
    tick(30)
    assert old() is None


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators return memory themselves")
def test_memory_that_a_job_freed_between_its_results_goes_back_to_the_system(app, tick):
    def work(task):
        blocks = [b"x" * (50_000 + place) for place in range(2000)]
        return resident_megabytes(), blocks[19::20]

    kept = []
    app.controller.session.start("job", "", work, kept.append)
    app.settle()
    for _ in range(1000):
        Knot()
    tick(30)
    peak = kept[0][0]
    assert resident_megabytes() < peak - 70
