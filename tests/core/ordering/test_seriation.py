import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics.pairwise import rbf_kernel

from kernalign import InputError, seriate
from kernalign.ordering.options import ORDERING_HELP, ORDERINGS
from kernalign.ordering.seriation import METHODS, MOST_ROWS
from kernalign.task import Cancelled, Task

BLOCK_METHODS = ["spin-sts", "spin-neighborhood", "bea", "olo"]


def shuffled_blocks(sizes, seed, gamma=0.1):
    random = np.random.default_rng(seed)
    labels = random.permutation(np.repeat(np.arange(len(sizes)), sizes))
    X = 12 * np.eye(len(sizes))[labels] + random.normal(size=(len(labels), len(sizes)))
    return rbf_kernel(X, gamma=gamma), labels


@pytest.mark.parametrize("method", BLOCK_METHODS)
@given(sizes=st.lists(st.integers(5, 80), min_size=2, max_size=8), seed=st.integers(0, 99))
def test_shuffled_blocks_become_contiguous(method, sizes, seed):
    K, labels = shuffled_blocks(sizes, seed)
    assert np.count_nonzero(np.diff(labels[seriate(K, method)])) == len(sizes) - 1


@pytest.mark.parametrize("method", ["centred-eigenvector", "spin-sts", "spin-neighborhood", "olo"])
def test_points_on_a_line_come_out_in_sequence(method):
    x = np.random.default_rng(0).permutation(120)
    steps = np.diff(x[seriate(rbf_kernel(x[:, None], gamma=1e-4), method)])
    assert set(steps) in ({1}, {-1})


def test_neighborhoods_unroll_a_ring():
    angles = np.random.default_rng(0).uniform(0, 2 * np.pi, 300)
    ring = np.c_[np.cos(angles), np.sin(angles)]
    path = ring[seriate(rbf_kernel(ring, gamma=5), "spin-neighborhood")]
    assert np.linalg.norm(np.diff(path, axis=0), axis=1).sum() < 1.5 * 2 * np.pi


@pytest.mark.parametrize("method", METHODS)
@pytest.mark.parametrize("dtype", [np.float32, np.float64, int])
def test_awkward_matrices_give_a_permutation_and_stay_untouched(method, dtype):
    random = np.random.default_rng(0)
    duplicates = 9 * rbf_kernel(random.integers(2, size=(150, 2)))
    additive = np.add.outer(np.arange(6), np.arange(6))
    asymmetric = random.normal(size=(9, 9)) * 5
    for values in (
        [[1]],
        np.eye(2),
        np.eye(70),
        np.ones((5, 5)),
        duplicates,
        additive,
        asymmetric,
        -np.eye(3),
    ):
        matrix = np.array(values, dtype)
        assert sorted(seriate(matrix, method)) == list(range(len(matrix)))
        assert np.array_equal(matrix, np.array(values, dtype))


@pytest.mark.parametrize("method", METHODS)
def test_the_thread_count_changes_nothing(method, monkeypatch):
    K = shuffled_blocks([300, 200, 200], 0)[0].astype(np.float32)
    orders = []
    for threads in ("1", "3"):
        monkeypatch.setenv("KERNALIGN_THREADS", threads)
        orders.append(seriate(K, method))
    assert np.array_equal(*orders)


@pytest.mark.parametrize("method", METHODS)
def test_an_ordering_can_be_cancelled_once_begun(method):
    task = Task(on_progress=lambda *_: task.cancel())
    with pytest.raises(Cancelled):
        seriate(shuffled_blocks([300, 300], 0)[0], method, task)


@pytest.mark.parametrize(
    ("matrix", "method", "cause"),
    [
        (np.eye(3), "alphabetical", "no ordering called"),
        (np.ones((2, 3)), "minus", "square"),
        (np.ones((0, 0)), "minus", "square"),
        ([[1, np.nan], [0, 1]], "olo", "missing"),
        (np.broadcast_to(1.0, (MOST_ROWS + 1,) * 2), "bea", "At most"),
    ],
)
def test_bad_input_names_its_cause(matrix, method, cause):
    with pytest.raises(InputError, match=cause):
        seriate(matrix, method)


def test_every_method_is_on_offer_and_explained():
    assert set(ORDERINGS) == set(ORDERING_HELP) == {*METHODS, "cluster", "original"}
