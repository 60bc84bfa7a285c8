import numpy as np
import pytest

from kernalign.ordering.quality import order_quality


@pytest.mark.parametrize("size", [200, 1200])
def test_quality_runs_from_chance_to_a_steady_fall(size):
    x = np.random.default_rng(0).permutation(size)
    similarity = np.exp(-np.abs(x[:, None] - x) / 30)
    best = np.argsort(x)
    folded = np.r_[best[::2], best[1::2]]
    assert order_quality(similarity, best) == pytest.approx(1)
    assert order_quality(similarity, best[::-1]) == pytest.approx(1)
    assert 0.2 < order_quality(similarity, folded) < 0.8
    assert order_quality(similarity, np.arange(size)) < 0.05


@pytest.mark.parametrize("matrix", [np.eye(1), np.eye(2), np.eye(9), np.full((7, 7), 0.1)])
def test_without_contrast_any_order_is_as_good_as_can_be(matrix):
    assert order_quality(matrix, np.arange(len(matrix))) == 1
