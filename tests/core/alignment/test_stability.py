import numpy as np
import pytest

from kernalign import KernelAligner
from kernalign.alignment.stability import best_overlaps, stability


def stability_of(X, clusters):
    return stability(X, KernelAligner(n_clusters=clusters).fit(X).result_.best)


def test_overlaps_are_jaccard_indices():
    found = best_overlaps(np.array([0, 0, 0, 1, 1]), np.array([2, 2, 0, 0, 0]), 3)
    assert found == pytest.approx([2 / 3, 2 / 3, 0])


def test_a_real_cluster_holds_while_the_halves_of_a_round_one_dissolve():
    random = np.random.default_rng(0)
    found = stability_of(np.vstack([random.normal(size=(600, 8)), random.normal(9, 0.3, (100, 8))]), 3)
    assert found[2] > 0.99
    assert found[:2].max() < 0.7


def test_real_clusters_of_a_wide_table_hold():
    X = np.random.default_rng(0).normal(size=(60, 3000))
    X[::2, :300] += 1.5
    assert stability_of(X, 2).min() > 0.9


def test_a_lone_outlier_is_judged_where_it_was_drawn():
    X = np.vstack([np.random.default_rng(0).normal(size=(100, 2)), [[1e3, 1e3]]])
    assert stability_of(X, 2)[1] == 1


def test_threads_do_not_matter(monkeypatch):
    X = np.random.default_rng(0).normal(size=(200, 3))
    first = stability_of(X, 4)
    monkeypatch.setenv("KERNALIGN_THREADS", "1")
    assert np.array_equal(first, stability_of(X, 4))
