import threading
from dataclasses import dataclass

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from kernalign.arrays import sample_rows
from kernalign.errors import InputError
from kernalign.jit import jit
from kernalign.parallel import parallel_map
from kernalign.settings import Settings, setting
from kernalign.task import Cancelled, Task
from kernalign.text import listing, number, tr, use_language


@dataclass(frozen=True)
class Sample(Settings):
    count: int | None = setting(None, "Count", "", kind=int, low=2, high=9)
    rate: float = setting(1.5, "Rate", "", low=1, above_low=True)
    mode: str = setting("a", "Mode", "", choices={"a": "A", "b": "B"})


@pytest.mark.parametrize(
    ("values", "message"),
    [
        ({"count": 1}, "Count must be at least 2, not 1"),
        ({"count": 10}, "at most 9"),
        ({"count": 2.5}, "a whole number"),
        ({"rate": 1.0}, "greater than 1"),
        ({"rate": float("nan")}, "finite"),
        ({"rate": None}, "finite"),
        ({"mode": "c"}, "one of 'a', 'b'"),
    ],
)
def test_a_bad_setting_is_named(values, message):
    with pytest.raises(InputError, match=message):
        Sample(**values)


def test_changed_lists_what_is_not_default():
    assert Sample(count=3).changed() == {"count": 3}


def test_numbers_follow_the_language_and_text_does_not():
    use_language(str, decimal_comma=True)
    try:
        assert tr("{a:,.1f} {b}", a=1234.5, b="1.5 {x}") == "1.234,5 1.5 {x}"
        assert number(0.25) == "0,25"
    finally:
        use_language()
    assert listing("abcd", 2) == "a, b and 2 more"


def test_a_part_of_a_task_scales_progress_and_shares_the_stop():
    seen = []
    task = Task(lambda fraction, _: seen.append(fraction))
    task.part(0.5, 1).report(0.5)
    task.quiet().report(0.1)
    task.cancel()
    assert seen == [0.75]
    with pytest.raises(Cancelled):
        task.quiet().check()


def test_parallel_map_keeps_order_nests_and_raises(monkeypatch):
    monkeypatch.setenv("KERNALIGN_THREADS", "3")
    assert parallel_map(lambda n: sum(parallel_map(abs, range(n))), range(20)) == [
        sum(range(n)) for n in range(20)
    ]
    with pytest.raises(ZeroDivisionError):
        parallel_map(lambda n: 1 / n, range(-5, 5))
    meeting = threading.Barrier(3, timeout=60)
    assert sorted(parallel_map(lambda _: meeting.wait(), range(3))) == [0, 1, 2]


@given(st.lists(st.integers(1, 3000), min_size=1, max_size=12))
def test_a_sample_has_its_size_and_shows_every_label(sizes):
    labels = np.repeat(np.arange(len(sizes)) - 1, sizes)
    rows = sample_rows(labels, 500)
    assert len(set(rows)) == len(rows) == min(500, len(labels))
    assert np.all(np.bincount(labels[rows] + 1) >= np.minimum(sizes, 10))


def test_a_routine_that_cannot_be_cached_still_compiles():
    # With no source file numba has nowhere to keep it, just as when no folder is writable.
    assert jit()(eval("lambda number: number + 1"))(1) == 2
