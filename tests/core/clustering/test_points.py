import numpy as np
import pytest

from kernalign.clustering.points import Points, distinct_rows


@pytest.mark.parametrize("order", ["C", "F"])
@pytest.mark.parametrize(("scale", "shift"), [(1, 0), (1e-200, 0), (1e200, 0), (1, 1.7e9)])
def test_coordinates_keep_their_precision(scale, shift, order):
    X = np.asarray(np.random.default_rng(0).normal(size=(101, 4)) * scale + shift, order=order)
    points = Points.of(X)
    np.testing.assert_allclose(points.outward(points.rows()), X, rtol=0, atol=1e-6 * scale)
    assert points.tiles[:, 4].sum() == 101


def test_an_enormous_value_stays_in_range():
    X = np.random.default_rng(0).normal(size=(50, 2))
    X[7, 1] = 1e16
    points = Points.of(X)
    assert np.isfinite(points.squared_distances(points.rows())).all()
    np.testing.assert_allclose(points.outward(points.rows()), X, rtol=1e-6, atol=1e-6)


@pytest.mark.parametrize("most", [1, 4, 200])
def test_distinct_rows_are_the_first_of_their_kind(most):
    random = np.random.default_rng(0)
    X = (random.random((70_000, 3)) < 0.0001) * random.integers(1, 4, (70_000, 3)).astype(float)
    firsts = np.sort(np.unique(X, axis=0, return_index=True)[1])
    np.testing.assert_array_equal(distinct_rows(X, most, needed=1), firsts[:most])
