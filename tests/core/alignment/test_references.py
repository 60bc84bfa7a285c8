import numpy as np
import pytest
from scipy.stats import kurtosis, skew, spearmanr

from kernalign.alignment.references import gaussian_like, single_peaked, skewed_like, uniform_like


def variances(X):
    return np.linalg.svd(X - X.mean(axis=0), compute_uv=False)[: len(X) - 1] ** 2


@pytest.mark.parametrize("shape", [(300, 4), (20, 100)])
@pytest.mark.parametrize("like", [gaussian_like, uniform_like])
def test_references_have_the_variances_of_the_table(like, shape):
    random = np.random.default_rng(0)
    X = random.lognormal(size=shape)
    assert variances(like(X)(random)) == pytest.approx(variances(X))


def test_the_box_is_flat_and_the_gaussian_is_not():
    random = np.random.default_rng(0)
    X = random.normal(size=(2000, 3))
    assert kurtosis(uniform_like(X)(random)) == pytest.approx([-1.2] * 3, abs=0.15)
    assert kurtosis(gaussian_like(X)(random)) == pytest.approx([0] * 3, abs=0.3)


def test_the_skewed_reference_keeps_tails_and_correlation():
    random = np.random.default_rng(0)
    X = np.exp(random.normal(size=(500, 1)) + random.normal(size=(500, 2)))
    drawn = skewed_like(X)(random)
    assert skew(drawn) == pytest.approx(skew(X), rel=0.15)
    assert spearmanr(drawn).statistic == pytest.approx(spearmanr(X).statistic, abs=0.05)


def test_dummies_stay_one_category():
    random = np.random.default_rng(0)
    X = np.column_stack([random.normal(size=200), np.eye(3)[random.integers(3, size=200)]])
    dummies = skewed_like(X, [np.arange(1, 4)])(random)[:, 1:]
    assert (dummies.sum(axis=1) == 1).all()
    assert np.array_equal(dummies.sum(axis=0), X[:, 1:].sum(axis=0))
    assert not np.array_equal(dummies, X[:, 1:])


def test_a_single_peak_fills_the_gap_within_the_same_range():
    values = np.sort(np.random.default_rng(0).normal(np.repeat([0, 20], 200)))
    moved = single_peaked(values)
    assert moved[[0, -1]] == pytest.approx(values[[0, -1]])
    assert np.diff(moved).max() < np.diff(values).max() / 10


def test_counts_keep_their_levels():
    counts = np.sort(np.floor(np.random.default_rng(0).lognormal(0.5, 1, 500)))
    assert np.array_equal(single_peaked(counts), counts)
