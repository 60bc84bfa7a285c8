import numpy as np
import pytest
from sklearn.datasets import make_blobs, make_circles, make_moons
from sklearn.metrics import adjusted_rand_score

from kernalign import FuzzyCMeans, KernelAligner
from kernalign.clustering.groups import AUTOMATIC_CUT, MOST_ROWS, find_groups, recut
from kernalign.task import Cancelled, Task


def clusters_of(X, count):
    return FuzzyCMeans(count, m=1.5, n_init=5, random_state=0).fit(X).memberships_.argmax(axis=1)


def spirals():
    t, arm = np.tile(np.linspace(0.15, 1, 120), 3), np.repeat(np.arange(3), 120)
    places = t * np.exp(2j * np.pi * (1.3 * t + arm / 3))
    return np.column_stack([places.real, places.imag]), arm


def embedded_rings():
    X, y = make_circles(800, noise=0.03, factor=0.4, random_state=0)
    random = np.random.default_rng(0)
    return random.normal(X @ np.linalg.qr(random.normal(size=(300, 2)))[0].T, 0.002), y


SHAPES = {
    "moons": lambda: make_moons(500, noise=0.06, random_state=0),
    "rings": lambda: make_circles(600, noise=0.04, factor=0.4, random_state=0),
    "spirals": spirals,
    "rings in 300 columns": embedded_rings,
}


@pytest.mark.parametrize("clusters", [2, 12])
@pytest.mark.parametrize("shape", SHAPES)
def test_shapes_come_out_whole_however_the_clusters_cut_them(shape, clusters):
    X, y = SHAPES[shape]()
    assert adjusted_rand_score(y, find_groups(X, clusters_of(X, clusters)).labels) > 0.98


def test_one_ring_is_one_shape():
    X, y = make_circles(800, noise=0.04, random_state=0)
    assert find_groups(X[y == 0], clusters_of(X[y == 0], 10)).n_groups == 1


def test_touching_gaussians_stay_apart():
    grid = [(4.5 * x, 4.5 * y) for x in range(3) for y in range(3)]
    X, _ = make_blobs(1350, centers=grid, random_state=0)
    labels = clusters_of(X, 9)
    assert adjusted_rand_score(labels, find_groups(X, labels).labels) > 0.95


@pytest.mark.parametrize("columns", [2, 8, 40])
def test_clusters_of_a_shapeless_cloud_stand(columns):
    X = np.random.default_rng(0).normal(size=(1000, columns))
    labels = clusters_of(X, 3)
    assert adjusted_rand_score(labels, find_groups(X, labels).labels) == 1


@pytest.mark.parametrize("distance", ["euclidean", "mahalanobis"])
def test_rounding_makes_no_gaps(distance):
    X = np.round(np.random.default_rng(0).normal(size=(2000, 2)) @ [[3, 1], [0, 2]])
    fit = KernelAligner(n_clusters=3, distance=distance).fit(X)
    assert adjusted_rand_score(fit.labels_, fit.groups_) == 1


def test_clusters_that_differ_by_a_category_are_not_joined():
    random, labels = np.random.default_rng(0), np.repeat(np.arange(3), 200)
    X = np.column_stack([random.normal(20.0 * (labels == 2)), 5.0 * (labels == 1)])
    assert find_groups(X, labels).n_groups == 3


def test_rows_beyond_the_sample_follow_their_shape():
    X, y = make_circles(4 * MOST_ROWS, noise=0.04, factor=0.4, random_state=0)
    assert adjusted_rand_score(y, find_groups(X, (X[:, 0] > 0).astype(int)).labels) > 0.99


def test_cuts_are_nested_and_numbered_by_size():
    X, _ = SHAPES["moons"]()
    groups = find_groups(X, clusters_of(X, 8))
    assert (groups.n_groups, groups.suggested, groups.cut) == (2, 2, AUTOMATIC_CUT)
    assert (np.diff(groups.heights) >= 0).all()
    assert np.array_equal(np.bincount(groups.pieces), groups.piece_sizes)
    coarser = np.zeros(len(X), int)
    for count in range(1, len(groups.piece_sizes) + 1):
        cut = recut(groups, count)
        sizes = np.bincount(cut.labels)
        assert len(sizes) == cut.n_groups == count
        assert (np.diff(sizes) <= 0).all()
        assert len(set(zip(cut.labels, coarser, strict=True))) == count
        assert cut.suggested == 2
        coarser = cut.labels
    assert groups.count_at(recut(groups, 1).cut) == 1
    assert (recut(groups, 0).n_groups, recut(groups, 999).n_groups) == (1, len(groups.piece_sizes))


@pytest.mark.parametrize(
    ("X", "labels"),
    [
        ([[1.0]], [0]),
        ([[0.0], [1.0]], [0, 1]),
        ([[0.0], [0.1], [5.0], [5.1], [9.0]], [0, 0, 1, 1, 3]),
        ([[2.0, 2.0]] * 50, [0] * 50),
        ([[0.0, 0.0]] * 200 + [[1.0, 1.0]], [0] * 200 + [1]),
    ],
)
def test_awkward_tables_keep_their_clusters(X, labels):
    assert adjusted_rand_score(labels, find_groups(np.array(X), np.array(labels)).labels) == 1


def test_units_and_threads_do_not_matter(monkeypatch):
    X, _ = SHAPES["moons"]()
    labels = clusters_of(X, 8)
    first = find_groups(X, labels)
    monkeypatch.setenv("KERNALIGN_THREADS", "1")
    second = find_groups(X * 2.0**-400, labels)
    assert np.array_equal(first.labels, second.labels)
    assert np.array_equal(first.heights, second.heights)


def test_cancelling_on_the_way():
    X, y = SHAPES["moons"]()
    task = Task(on_progress=lambda fraction, _: fraction > 0 and task.cancel())
    with pytest.raises(Cancelled):
        find_groups(X, y, task=task)
