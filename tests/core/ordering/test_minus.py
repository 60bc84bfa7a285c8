import numpy as np
import pytest

from kernalign import seriate
from kernalign.ordering.minus import levelled


def plain_levelled(matrix):
    levels = np.quantile(matrix.astype(float), np.arange(1, 10) / 10)
    return levels[np.abs(matrix[..., None] - levels).argmin(-1)]


def plain_minus(matrix):
    values, remaining, order = plain_levelled(matrix), list(range(len(matrix))), []
    while remaining:
        left = values[:, remaining]
        weights = (left[:, :, None] == left[:, None, :]).sum((0, 2))
        order.append(remaining.pop(weights.argmin()))
    return order


def matrices():
    random = np.random.default_rng(0)
    yield from (random.random((size, size)) for size in (2, 7, 64, 131))
    yield random.random((70, 70)).astype(np.float32)
    yield random.integers(4, size=(70, 70)).astype(float)
    repeated = random.integers(12, size=80)
    yield random.random((12, 12))[repeated][:, repeated]
    yield np.where(random.random((60, 60)) < 0.6, 0, random.random((60, 60)))


@pytest.mark.parametrize("matrix", list(matrices()))
def test_minus_follows_its_definition(matrix):
    assert np.allclose(levelled(matrix), plain_levelled(matrix))
    assert list(seriate(matrix, "minus")) == plain_minus(matrix)
