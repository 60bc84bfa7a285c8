import numpy as np
import pytest
from scipy.sparse.csgraph import connected_components
from sklearn.datasets import make_moons
from sklearn.metrics import adjusted_rand_score

from kernalign.clustering.threshold import minkowski_distances, threshold_clusters
from kernalign.task import Task


@pytest.mark.parametrize("power", [1, 1.5, 2, 7])
def test_distances_follow_their_definition(power):
    X = np.random.default_rng(0).normal(size=(500, 12))
    expected = (np.abs(X[:, None] - X) ** power).sum(axis=2) ** (1 / power)
    assert np.allclose(minkowski_distances(X, power, Task()), expected)


def test_a_high_power_does_not_overflow():
    assert minkowski_distances(np.array([[0.0], [1e30]]), 20, Task())[0, 1] == pytest.approx(1e30)


@pytest.mark.parametrize("threshold", [0.5, 1, 1.1, 2, 3, 50])
def test_rows_closer_than_the_threshold_are_chained_together(threshold):
    X = np.random.default_rng(0).integers(20, size=(150, 2))
    distances = np.abs(X[:, None] - X).sum(axis=2).astype(float)
    labels, used = threshold_clusters(distances, threshold, 2, Task())
    assert adjusted_rand_score(connected_components(distances < threshold)[1], labels) == 1
    assert used == threshold


def test_the_proposed_threshold_looks_past_outliers():
    X, moons = make_moons(300, noise=0.04, random_state=0)
    distances = minkowski_distances(np.r_[X, [[9, 9], [-9, 5]]], 2, Task())
    labels, threshold = threshold_clusters(distances, None, 2, Task())
    assert adjusted_rand_score(moons, labels[:300]) == 1
    assert np.array_equal(labels, threshold_clusters(distances, threshold, 2, Task())[0])
