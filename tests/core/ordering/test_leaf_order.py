import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, leaves_list, linkage, to_tree
from scipy.spatial.distance import pdist, squareform

from kernalign import seriate


def length(distances, order):
    return squareform(distances)[order[:-1], order[1:]].sum()


def allowed_orders(node):
    if node.is_leaf():
        return [[node.id]]
    pairs = [(a, b) for a in allowed_orders(node.left) for b in allowed_orders(node.right)]
    return [a + b for a, b in pairs] + [b + a for a, b in pairs]


@pytest.mark.parametrize("seed", range(12))
def test_the_order_is_the_best_that_the_tree_allows(seed):
    distances = pdist(np.random.default_rng(seed).normal(size=(3 + seed % 9, 3)))
    allowed = allowed_orders(to_tree(linkage(distances, "average")))
    order = list(seriate(-squareform(distances), "olo"))
    assert order in allowed
    assert length(distances, order) == pytest.approx(min(length(distances, other) for other in allowed))


@pytest.mark.parametrize("rows", [60, 700])
def test_the_path_keeps_scipys_tree_and_is_no_longer_than_scipys(rows):
    distances = pdist(np.random.default_rng(0).random((rows, 3)))
    tree = linkage(distances, "average", optimal_ordering=True)
    order = seriate(-squareform(distances), "olo")
    assert length(distances, order) <= length(distances, leaves_list(tree)) * (1 + 1e-6)
    assert np.count_nonzero(np.diff(fcluster(tree, 20, "maxclust")[order])) == 19
