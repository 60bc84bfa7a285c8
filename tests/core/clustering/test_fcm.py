import numpy as np
import pytest
import skfuzzy
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays
from sklearn.datasets import load_iris, make_blobs
from sklearn.metrics import adjusted_rand_score
from sklearn.utils.estimator_checks import check_estimator

from kernalign import FuzzyCMeans, InputError


def test_follows_the_conventions_of_scikit_learn():
    check_estimator(FuzzyCMeans(), on_skip=None)


@pytest.mark.parametrize("m", [1.2, 1.5, 2.0, 2.7])
def test_agrees_with_scikit_fuzzy(m):
    X = load_iris().data
    ours = FuzzyCMeans(3, m, max_iter=300, tol=0, n_init=3, random_state=0).fit(X)
    centers, memberships, _, _, objectives, _, _ = skfuzzy.cmeans(X.T, 3, m, 1e-9, 1000, seed=0)
    mine, theirs = np.argsort(ours.cluster_centers_[:, 0]), np.argsort(centers[:, 0])
    np.testing.assert_allclose(ours.cluster_centers_[mine], centers[theirs], atol=1e-4)
    np.testing.assert_allclose(ours.memberships_[:, mine], memberships.T[:, theirs], atol=1e-4)
    assert ours.objective_ == pytest.approx(objectives[-1], rel=1e-5)


def test_zero_tolerance_runs_every_iteration():
    X = load_iris().data
    assert FuzzyCMeans(3, max_iter=250, tol=0, random_state=0).fit(X).n_iter_ == 250
    assert FuzzyCMeans(3, max_iter=250, random_state=0).fit(X).n_iter_ < 50


def test_more_starts_find_a_lower_objective():
    X = np.random.default_rng(0).random((400, 2))
    one, many = (
        np.mean(
            [FuzzyCMeans(13, 1.1, n_init=starts, random_state=seed).fit(X).objective_ for seed in range(5)]
        )
        for starts in (1, 10)
    )
    assert many < one


def test_many_rows_give_the_same_result_on_any_number_of_threads(monkeypatch):
    X, y = make_blobs(40_000, 40, centers=9, random_state=0)
    fits = []
    for threads in "13":
        monkeypatch.setenv("KERNALIGN_THREADS", threads)
        fits.append(FuzzyCMeans(9, random_state=0).fit(X))
    np.testing.assert_array_equal(fits[0].memberships_, fits[1].memberships_)
    assert adjusted_rand_score(y, fits[0].labels_) == 1


def test_new_rows_get_the_memberships_of_the_fit():
    X = load_iris().data + 1e9
    fit = FuzzyCMeans(3, random_state=0).fit(X)
    np.testing.assert_allclose(fit.predict_memberships(X), fit.memberships_, atol=1e-5)
    np.testing.assert_allclose(fit.predict_memberships(fit.cluster_centers_), np.eye(3), atol=1e-9)
    np.testing.assert_allclose(fit.predict_memberships(np.full((1, 4), 1e100)), 1 / 3)


@given(
    X=arrays(float, st.tuples(st.integers(3, 40), st.integers(1, 4)), elements=st.floats(-1e30, 1e30)),
    m=st.sampled_from([1.0001, 1.3, 2.0, 7.0, 100.0]),
)
def test_memberships_are_finite_and_sum_to_one(X, m):
    fit = FuzzyCMeans(min(3, len(np.unique(X, axis=0))), m, random_state=0).fit(X)
    assert np.isfinite(fit.cluster_centers_).all()
    assert fit.memberships_.min() >= 0
    np.testing.assert_allclose(fit.memberships_.sum(axis=1), 1, atol=1e-12)


@pytest.mark.parametrize(
    ("parameters", "cause"),
    [({"m": 1}, "greater than 1"), ({"n_clusters": 4}, "only 3 distinct rows"), ({"tol": -1}, "at least 0")],
)
def test_bad_parameters_are_named(parameters, cause):
    with pytest.raises(InputError, match=cause):
        FuzzyCMeans(**parameters).fit(np.tile(np.eye(3), (4, 1)))


def test_far_centres_do_not_blur_the_near_ones():
    X = np.concatenate([np.repeat([0.0, 1.0], 20), [1e9, 2e9]])[:, None]
    fit = FuzzyCMeans(4, random_state=0).fit(X)
    assert len(set(fit.labels_)) == 4
    np.testing.assert_array_equal(fit.predict(X), fit.labels_)
