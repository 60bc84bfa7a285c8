import numpy as np
import pytest
from minisom import MiniSom
from scipy.spatial.distance import cdist
from sklearn.datasets import load_iris, load_wine, make_blobs
from sklearn.preprocessing import scale
from sklearn.utils.estimator_checks import parametrize_with_checks

from kernalign import InputError, SelfOrganizingMap
from kernalign.clustering.som import SMOOTH_RADIUS, u_matrix
from kernalign.task import Cancelled, Task

SQUARE = np.random.default_rng(0).random((2000, 2))


@parametrize_with_checks([SelfOrganizingMap()])
def test_scikit_learn_conventions(estimator, check):
    check(estimator)


@pytest.mark.parametrize("X", [load_iris().data, load_wine().data, make_blobs(800, 6, random_state=0)[0]])
def test_quantization_error_is_no_worse_than_minisoms(X):
    X = scale(X)
    peer = MiniSom(10, 10, X.shape[1], random_seed=0)
    peer.random_weights_init(X)
    peer.train(X, 5000, random_order=True)
    som = SelfOrganizingMap(random_state=0).fit(X)
    assert som.quantization_error(X) == pytest.approx(cdist(X, som.units).min(axis=1).mean())
    assert som.quantization_error(X) <= peer.quantization_error(X)


@pytest.mark.parametrize(("height", "width"), [(10, 10), (5, 9)])
def test_a_rows_two_nearest_units_touch_on_the_grid(height, width):
    som = SelfOrganizingMap(height, width, random_state=0).fit(SQUARE)
    down, across = np.divmod(np.argsort(som.transform(SQUARE), axis=1)[:, :2], width)
    assert np.mean((np.abs(np.diff(down)) <= 1) & (np.abs(np.diff(across)) <= 1)) > 0.95
    assert np.array_equal(som.hits_.ravel(), np.bincount(som.predict(SQUARE), minlength=height * width))


def test_the_u_matrix_is_the_mean_distance_to_the_units_beside():
    weights = np.array([[0.0, 1, 4], [2, 1, 1]])[..., None]
    assert np.allclose(u_matrix(weights), [[3 / 2, 4 / 3, 3], [3 / 2, 1 / 3, 3 / 2]])


def test_an_empty_ridge_parts_two_clusters():
    X = np.r_[SQUARE[:500], SQUARE[500:1000] + 6]
    picture = SelfOrganizingMap(final_radius=SMOOTH_RADIUS, random_state=0).fit(X).picture()
    assert picture.u_matrix[picture.hits == 0].mean() > 3 * np.average(picture.u_matrix, weights=picture.hits)


def test_a_batch_far_outside_the_first_is_learned_and_the_first_is_kept():
    first, second = SQUARE[:1000], SQUARE[1000:] + 10
    som = SelfOrganizingMap(random_state=0).partial_fit(first).partial_fit(second)
    together = SelfOrganizingMap(random_state=0).fit(np.r_[first, second])
    assert som.hits_.sum() == 2000
    for batch in (first, second):
        assert som.quantization_error(batch) < 1.3 * together.quantization_error(batch)


def test_each_epoch_is_published_and_a_cancelled_batch_changes_nothing():
    pictures = []
    som = SelfOrganizingMap(n_epochs=6, random_state=0).fit(SQUARE, task=Task(on_partial=pictures.append))
    assert [picture.epoch for picture in pictures] == [1, 2, 3, 4, 5, 6]
    assert np.array_equal(pictures[-1].u_matrix, som.picture().u_matrix)
    before, task = som.weights_.copy(), Task(on_partial=lambda _: task.cancel())
    with pytest.raises(Cancelled):
        som.partial_fit(SQUARE + 1, task=task)
    assert np.array_equal(som.weights_, before)


@pytest.mark.parametrize("X", [np.ones((5, 3)), SQUARE[:1], SQUARE[:, :1], SQUARE.T, SQUARE * 1e-9])
def test_awkward_tables_give_a_finite_map(X):
    assert np.isfinite(SelfOrganizingMap(random_state=0).fit(X).partial_fit(X).weights_).all()


def test_a_bad_grid_is_refused():
    with pytest.raises(InputError, match="Map height"):
        SelfOrganizingMap(height=0).fit(SQUARE)
