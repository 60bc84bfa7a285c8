import numpy as np

from kernalign.ordering.by_cluster import cluster_order


def test_similar_clusters_are_adjacent_and_typical_rows_lead():
    random = np.random.default_rng(0)
    memberships = random.dirichlet(np.ones(4), 100)
    labels = memberships.argmax(1)
    order = cluster_order(memberships, labels, np.array([[0.0], [10], [1], [8]]))
    assert list(dict.fromkeys(labels[order])) == [0, 2, 3, 1]
    within = np.diff(labels[order]) == 0
    assert np.count_nonzero(~within) == 3
    assert np.all(np.diff(memberships.max(1)[order])[within] <= 0)
