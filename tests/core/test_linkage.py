import numpy as np
import pytest
from scipy.cluster.hierarchy import fcluster, linkage
from scipy.spatial.distance import pdist, squareform
from sklearn.metrics import adjusted_rand_score

from kernalign.linkage import cut_tree, merge_tree
from kernalign.task import Task


@pytest.mark.parametrize("method", ["average", "ward"])
@pytest.mark.parametrize("n_clusters", [1, 2, 7, 40, 400])
def test_cuts_equal_scipys(method, n_clusters):
    distances = pdist(np.random.default_rng(0).normal(size=(400, 4)))
    ward = method == "ward"
    tree = merge_tree(squareform(distances**2 if ward else distances).astype(np.float32), Task(), ward)
    expected = fcluster(linkage(distances, method), n_clusters, "maxclust")
    assert adjusted_rand_score(expected, cut_tree(tree, n_clusters)) == 1
