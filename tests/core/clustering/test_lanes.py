import numba
import numpy as np
import pytest

from kernalign.clustering import lanes
from kernalign.clustering.lanes import LANES, aligned_zeros


@numba.njit
def apply_all(pair, exponent, out):
    a, b = lanes.load(pair, 0), lanes.load(pair, 1)
    lanes.store(out, 0, (a + b) * a - b / 2.0 + lanes.filled(3))
    lanes.store(out, 1, lanes.minimum(a, b))
    lanes.store(out, 2, lanes.zero_below(a, 1.0))
    lanes.store(out, 3, lanes.square_root(a))
    lanes.store(out, 4, lanes.power(a, exponent))
    return lanes.total(a)


@pytest.mark.parametrize("exponent", [0.01, 0.7, 2.5, 10_000.0])
def test_operations_match_numpy(exponent):
    pair = np.exp(np.random.default_rng(0).uniform(-8, 4, (2, LANES))).astype(np.float32)
    pair[0, 0] = 1
    out = aligned_zeros(5, LANES)
    total = apply_all(pair, exponent, out)
    a, b = pair.astype(float)
    power = np.exp2(np.clip(exponent * np.log2(a), -60, 60))
    expected = [(a + b) * a - b / 2 + 3, np.minimum(a, b), np.where(a < 1, 0, a), np.sqrt(a), power]
    np.testing.assert_allclose(out, expected, rtol=1e-5)
    assert total == pytest.approx(a.sum(), rel=1e-6)


def test_aligned_zeros_start_on_a_cache_line():
    arrays = [aligned_zeros(size, 3) for size in range(1, 9)]
    assert all(array.ctypes.data % 64 == 0 and not array.any() for array in arrays)
