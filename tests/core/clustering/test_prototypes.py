import numpy as np
import pytest
from scipy.spatial.distance import cdist

from kernalign.clustering.prototypes import group_means, nearest, squared_errors


@pytest.mark.parametrize("shift", [0, 1e9])
def test_rows_find_their_nearest_prototype_however_far_from_the_origin(shift):
    random = np.random.default_rng(0)
    X, prototypes = random.normal(size=(3000, 5)) + shift, random.normal(size=(90, 5)) + shift
    squared = cdist(X, prototypes, "sqeuclidean")
    winners = nearest(X, prototypes)
    assert np.array_equal(winners, squared.argmin(axis=1))
    assert np.allclose(squared_errors(X, prototypes, winners), squared.min(axis=1))


def test_group_means_leave_zeros_for_a_label_without_rows():
    X, labels = np.random.default_rng(0).normal(size=(30, 3)), np.tile([0, 2], 15)
    assert np.allclose(group_means(X, labels), [X[::2].mean(axis=0), [0, 0, 0], X[1::2].mean(axis=0)])
