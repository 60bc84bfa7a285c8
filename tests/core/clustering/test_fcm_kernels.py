"""Each jitted routine of Fuzzy C-Means against a plain NumPy statement of it."""

import numpy as np
import pytest
from scipy.spatial.distance import cdist

from kernalign.clustering.fcm_kernels import BLOCK_TILES, add_seed, iterate, move_centers, sweep
from kernalign.clustering.lanes import LANES, aligned_zeros
from kernalign.clustering.points import Points

SHAPES = [(5, 1, 2), (33, 2, 3), (700, 7, 5), (1100, 20, 12)]
EXPONENTS = [1.0, 2.0, 3.0, 6.0, 13.0, 0.25, 1.7, 100.0]


def case(rows, features, clusters):
    random = np.random.default_rng(rows)
    points = Points.of(random.normal(size=(rows, features)))
    return points, points.inward(random.normal(size=(clusters, features)))


def plain_step(X, centers, q):
    squared = cdist(X, centers, "sqeuclidean")
    memberships = (squared.min(axis=1, keepdims=True) / squared) ** q
    memberships /= memberships.sum(axis=1, keepdims=True)
    weights = memberships ** (1 + 1 / q)
    return memberships, weights.T @ X / weights.sum(axis=0)[:, None], np.vdot(weights, squared)


def scratch(centers):
    return aligned_zeros(BLOCK_TILES, len(centers), LANES), np.zeros((len(centers), centers.shape[1] + 1))


@pytest.mark.parametrize("shape", SHAPES)
def test_distances(shape):
    points, centers = case(*shape)
    expected = cdist(centers, points.rows(), "sqeuclidean")
    np.testing.assert_allclose(points.squared_distances(centers)[:, : points.count], expected, rtol=1e-5)


@pytest.mark.parametrize("q", EXPONENTS)
@pytest.mark.parametrize("shape", SHAPES[1:])
def test_one_step(shape, q):
    points, centers = case(*shape)
    memberships, moved, objective = plain_step(points.rows(), centers, q)

    kept = aligned_zeros(len(points.tiles), len(centers), LANES)
    sweep(points.tiles, centers, q, kept, np.zeros((0, 0)))
    by_row = kept.transpose(0, 2, 1).reshape(-1, len(centers))
    np.testing.assert_allclose(by_row[: points.count], memberships, atol=2e-5)
    assert not by_row[points.count :].any()

    weights, sums = scratch(centers)
    assert sweep(points.tiles, centers, q, weights, sums) == pytest.approx(objective, rel=1e-5)
    move_centers(sums, centers)
    np.testing.assert_allclose(centers, moved, atol=2e-5)
    assert not sums.any()


def test_a_centre_without_weight_stays():
    centers = np.array([[1.0], [2.0]], dtype=np.float32)
    move_centers(np.array([[6.0, 2.0], [0.0, 0.0]]), centers)
    assert centers.tolist() == [[3.0], [2.0]]


@pytest.mark.parametrize(("relative", "absolute"), [(1e-2, 0.0), (0.0, 0.1), (0.0, 0.0)])
def test_iterations_stop_at_the_least_improvement(relative, absolute):
    points, centers = case(300, 3, 4)
    expected, objectives = centers, [np.inf]
    for _ in range(40):
        _, expected, objective = plain_step(points.rows(), expected, 2.0)
        objectives.append(objective)
        if relative + absolute and objectives[-2] - objective <= relative * objective + absolute:
            break
    done, _, settled = iterate(points.tiles, centers, 2.0, *scratch(centers), 40, np.inf, relative, absolute)
    assert (done, settled) == (len(objectives) - 1, relative + absolute > 0)
    np.testing.assert_allclose(centers, expected, atol=1e-4)


def test_a_seed_is_the_best_of_rows_drawn_by_squared_distance():
    points, centers = case(150, 3, 1)
    X, draws = points.rows(), np.array([0, 0.2, 0.21, 0.7, 0.999])
    nearest = points.squared_distances(centers)[0]
    nearest[len(X) :] = 0
    drawn = X[np.searchsorted(nearest.cumsum(), draws * nearest.sum(), side="right")]
    after = np.minimum(cdist(drawn, X, "sqeuclidean"), nearest[: len(X)])

    trials = aligned_zeros(len(draws), 3)
    best = add_seed(points.tiles, draws, nearest, trials, aligned_zeros(len(draws), len(nearest)))
    np.testing.assert_array_equal(trials, drawn)
    assert best == after.sum(axis=1).argmin()
    np.testing.assert_allclose(nearest[: len(X)], after[best], rtol=1e-5)
