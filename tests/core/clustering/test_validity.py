import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from sklearn.metrics import adjusted_rand_score

from kernalign.clustering.validity import agreement, numbered_by_size, scatter_matrices, scatter_traces


@given(seed=st.integers(0, 999), n_clusters=st.integers(1, 30))
def test_scatter_follows_its_definition_and_adds_up_to_the_total(seed, n_clusters):
    random = np.random.default_rng(seed)
    X, labels = random.normal(5, 2, size=(40, 4)), random.integers(n_clusters, size=40)
    clusters, mean = [X[labels == label] for label in np.unique(labels)], X.mean(axis=0)
    within, between = scatter_matrices(X, labels)
    assert np.allclose(within, sum(len(rows) * np.cov(rows.T, bias=True) for rows in clusters))
    offsets = [(len(rows), rows.mean(axis=0) - mean) for rows in clusters]
    assert np.allclose(between, sum(size * np.outer(offset, offset) for size, offset in offsets))
    assert np.allclose(within + between, (X - mean).T @ (X - mean))
    assert scatter_traces(X, labels) == pytest.approx((np.trace(within), np.trace(between)))


@given(st.lists(st.tuples(st.integers(0, 4), st.integers(0, 6)), min_size=1, max_size=60))
def test_agreement_is_the_adjusted_rand_index(pairs):
    first, second = np.array(pairs).T
    assert agreement(first, second) == pytest.approx(adjusted_rand_score(first, second))


def test_the_largest_cluster_comes_first_and_no_number_is_skipped():
    assert list(numbered_by_size(np.array([7, 2, 7, 0, 7, 2]))) == [0, 1, 0, 2, 0, 1]
