import subprocess
import sys

import numpy as np
import pytest
from sklearn.datasets import load_iris, load_wine, make_moons
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import scale

from kernalign.alignment.options import SearchSettings
from kernalign.alignment.proximity import alignment, proximity_matrix
from kernalign.alignment.results import SearchProgress
from kernalign.alignment.search import partition_at
from kernalign.consensus.search import find_consensus
from kernalign.consensus.stability import reading_stability
from kernalign.errors import InputError
from kernalign.geometry.kernels import Kernel
from kernalign.task import Cancelled, Task

THREE = np.array([[0, 0, 0, 0], [6, 6, 0, 0], [0, 6, 6, 6]])


def blobs(sizes, centres, seed=0):
    known = np.repeat(range(len(sizes)), sizes)
    noise = np.random.default_rng(seed).normal(size=(len(known), len(centres[0])))
    return scale(noise + np.array(centres)[known]), known


def rings(rows=250):
    random, known = np.random.default_rng(0), np.repeat([0, 1], rows)
    angle, radius = random.uniform(0, 2 * np.pi, 2 * rows), 1 + 2 * known + random.normal(0, 0.1, 2 * rows)
    return scale(np.c_[radius * np.cos(angle), radius * np.sin(angle)]), known


def votes(rows=400):
    random = np.random.default_rng(1)
    known = random.integers(0, 3, rows)
    return scale(random.random((rows, 20)) < random.choice([0.08, 0.92], (3, 20))[known]), known


def sizes_and_shapes():
    random, known = np.random.default_rng(0), np.repeat([0, 1], 200)
    values = (
        8 * random.normal(size=(400, 1)) + random.normal(size=(400, 5)) + np.outer(known, [4, -4, 4, -4, 0])
    )
    return scale(values), known


def answer(X, gaps=None, sources=None, **settings):
    return find_consensus(X, SearchSettings(**settings), gaps=gaps, sources=sources).readings[0]


def rings_in_many_columns():
    (X, known), random = rings(), np.random.default_rng(0)
    return X @ np.linalg.qr(random.normal(size=(12, 2)))[0].T + random.normal(0, 0.02, (len(X), 12)), known


def beside_a_heap_of_zeros():
    (X, known), random = blobs([200, 200], [[0, 0, 0], [6, 6, 6]]), np.random.default_rng(1)
    return np.c_[X, scale(random.exponential(size=400) * (random.random(400) < 0.5))], known


def ratings():
    random, known = np.random.default_rng(0), np.arange(450) % 3
    means = 3 + 1.2 * np.kron(2 * np.eye(3) - 1, np.ones(4))
    return scale(np.clip(np.round(means[known] + random.normal(0, 0.9, (450, 12))), 1, 5)), known


def genotypes():
    random, known = np.random.default_rng(0), np.arange(90) % 3
    return scale(random.binomial(2, random.uniform(0.2, 0.8, (3, 5000))[known])), known


TABLES = {
    "round groups": lambda: blobs([120, 90, 60], THREE),
    "a tenth apart in one column": lambda: blobs([450, 50], [[0] * 4, [12, 0, 0, 0]]),
    "one column of fifteen": lambda: blobs([200, 150], [[0] * 15, [10] + [0] * 14]),
    "three columns of twenty": lambda: blobs([100] * 3, np.pad(7 * np.eye(3), ((0, 0), (0, 17)))),
    "eleven groups": lambda: blobs([40] * 11, 12 * np.eye(11)),
    "two shapes at every size": sizes_and_shapes,
    "rings": rings,
    "moons": lambda: make_moons(400, noise=0.06, random_state=0),
    "rings in many columns": rings_in_many_columns,
    "beside a heap of zeros": beside_a_heap_of_zeros,
    "ratings": ratings,
    "genotypes": genotypes,
    "votes": votes,
    "one column": lambda: blobs([100, 150, 80], [[0], [9], [18]]),
    "thirteen rows": lambda: blobs([7, 6], [[0, 0, 0], [12, 12, 12]]),
    "wide": lambda: blobs(
        [20] * 3, np.pad(np.random.default_rng(1).normal(0, 2, (3, 200)), ((0, 0), (0, 1800)))
    ),
    "long and wide": lambda: blobs([150] * 3, np.random.default_rng(1).normal(0, 0.7, (3, 450))),
}


@pytest.mark.parametrize("name", TABLES)
def test_planted_groups_are_found_and_every_reading_keeps_its_promises(name):
    X, known = TABLES[name]()
    readings = find_consensus(X, SearchSettings()).readings
    assert adjusted_rand_score(known, readings[0].labels) > 0.95
    assert len(readings) <= 4
    for place, reading in enumerate(readings):
        sizes = np.bincount(reading.labels)
        assert len(sizes) == reading.n_clusters == reading.memberships.shape[1]
        assert sizes.min() > 0 and (np.diff(sizes) <= 0).all()
        assert (reading.labels == reading.memberships.argmax(axis=1)).all()
        assert np.allclose(reading.memberships.sum(axis=1), 1, atol=1e-5)
        assert np.allclose(reading.model.memberships(X[::3]), reading.memberships[::3], atol=1e-4)
        assert 0 <= reading.support <= readings[0].support <= 1
        K = Kernel("gaussian", reading.sigma).matrix(reading.model.coordinates(X))
        assert reading.alignment == pytest.approx(
            alignment(K, proximity_matrix(reading.memberships), True), abs=5e-3
        )
        assert all(adjusted_rand_score(reading.labels, each.labels) < 0.9 for each in readings[:place])


@pytest.mark.parametrize("name", ["round groups", "two shapes at every size", "rings", "votes"])
def test_new_rows_join_their_groups_and_clusters_are_stable_in_their_own_geometry(name):
    X, known = TABLES[name]()
    new = np.arange(len(X)) % 5 == 0
    reading = answer(X[~new])
    assert adjusted_rand_score(known[new], reading.model.memberships(X[new]).argmax(axis=1)) > 0.95
    assert reading_stability(X[~new], reading, SearchSettings()).min() > 0.85
    assert np.isfinite(reading.model.memberships(X[:2] * 1e30)).all()


@pytest.mark.parametrize("seed", range(3))
def test_overlapping_groups_in_a_plane_are_not_joined(seed):
    X, known = blobs([110] * 9, [[3.6 * i + 1.8 * j, 3.1 * j] for i in range(3) for j in range(3)], seed)
    reading = answer(X)
    assert reading.n_clusters >= 8 and adjusted_rand_score(known, reading.labels) > 0.65


def test_cuts_of_one_cloud_are_not_stable():
    X = np.random.default_rng(0).normal(size=(300, 6))
    assert reading_stability(X, answer(X, n_clusters=5), SearchSettings()).mean() < 0.6


def test_a_far_group_that_the_sample_nearly_misses_is_found():
    X, known = blobs([15_000, 15_000, 90], [[0, 0, 0, 0], [8, 8, 0, 0], [0, 0, 20, 0]])
    reading = answer(X, search_rows=500)
    assert reading.n_clusters == 3 and ((reading.labels == 2) == (known == 2)).all()


@pytest.mark.parametrize("columns", [2, 6])
@pytest.mark.parametrize("draw", ["normal", "uniform"])
def test_one_cloud_beside_a_far_group_stays_whole(columns, draw):
    X = scale(getattr(np.random.default_rng(0), draw)(size=(1500, columns)))
    X[:40, 0] += 18
    assert list(np.bincount(answer(X).labels)) == [1460, 40]


def test_lone_outliers_get_no_clusters():
    X, known = blobs([100] * 3, THREE)
    X[:2] = [[900, 0, 0, 0], [0, -400, 70, 0]]
    reading = answer(X)
    assert reading.n_clusters == 3 and adjusted_rand_score(known, reading.labels) > 0.95


def test_categories_count_only_as_far_as_measurements_bear_them_out():
    X, known = blobs([100] * 3, THREE)
    random = np.random.default_rng(5)
    site, flag = random.integers(0, 4, 300), random.random(300) < 0.5
    related = (known == 1) ^ (random.random(300) < 0.1)
    X = np.c_[X, scale(np.c_[flag, site > 1, related]), 1.15 * np.eye(4)[site]]
    found = find_consensus(X, SearchSettings(), sources=[*"abcd", "flag", "region", "related", *["site"] * 4])
    assert adjusted_rand_score(known, found.readings[0].labels) > 0.98
    assert (found.feature_weights[[4, 5, 7, 8, 9, 10]] == 0).all()
    assert 0.5 < found.feature_weights[6] < 1


def test_a_block_of_missing_cells_is_no_cluster():
    X, known = blobs([120] * 3, np.hstack([THREE, THREE]))
    gaps = np.zeros(X.shape, bool)
    gaps[::3, 3:] = True
    X[gaps] = 0
    reading = answer(X, gaps)
    assert adjusted_rand_score(known, reading.labels) > 0.95
    assert np.allclose(reading.model.memberships(np.where(gaps, 7, X), gaps), reading.memberships, atol=1e-5)


@pytest.mark.parametrize("copied", [np.tile(np.arange(90), 3), np.zeros(150, int)])
def test_repeated_rows_make_no_clusters(copied):
    X, known = blobs([30] * 3, THREE)
    assert adjusted_rand_score(np.r_[known, known[copied]], answer(np.r_[X, X[copied]]).labels) == 1


def test_iris_and_wine():
    iris, wine = load_iris(), load_wine()
    assert adjusted_rand_score(wine.target, answer(scale(wine.data)).labels) > 0.85
    readings = find_consensus(scale(iris.data), SearchSettings()).readings
    assert len(set(readings[0].labels[:50])) == 1 and readings[0].labels[0] not in readings[0].labels[50:]
    assert max(adjusted_rand_score(iris.target, each.labels) for each in readings) > 0.85


@pytest.mark.parametrize("name", ["round groups", "rings", "votes", "thirteen rows"])
@pytest.mark.parametrize("count", [2, 3, 7, 13])
def test_a_fixed_number_of_clusters_is_kept(name, count):
    readings = find_consensus(TABLES[name]()[0], SearchSettings(n_clusters=count)).readings
    assert {each.n_clusters for each in readings} == {count}


def test_asking_for_the_number_that_is_found_changes_nothing():
    X, _ = rings()
    assert (answer(X, n_clusters=2).labels == answer(X).labels).all()


def test_the_range_of_clusters_is_kept():
    X, _ = TABLES["eleven groups"]()
    assert 2 <= answer(X, max_clusters=4).n_clusters <= 4
    assert answer(X, min_clusters=14).n_clusters >= 14


@pytest.mark.parametrize(
    "settings",
    [{"distance": "mahalanobis"}, {"kernel": "laplacian", "sigma": 1.5}, {"m": 1.3, "optimizer": "ga"}],
)
def test_the_settings_of_the_search_apply(settings):
    X, known = TABLES["round groups"]()
    found = find_consensus(X, SearchSettings(**settings))
    assert adjusted_rand_score(known, found.readings[0].labels) > 0.95
    assert all(getattr(found.search.best, name) == settings[name] for name in {"m", "sigma"} & set(settings))


def test_a_visit_to_the_landscape_scores_the_rows_that_were_searched():
    X, settings = blobs([400, 300, 200], THREE / 2)[0], SearchSettings(search_rows=900)
    found = find_consensus(X, settings)
    landscape = found.search.landscape
    visited = partition_at(found.searched_rows(X), settings, found.search, landscape.sigmas[30], 5)
    assert found.search.rows_searched == 300
    assert visited.score == pytest.approx(landscape.scores[5 - 2, 30], abs=1e-6)


def test_small_odd_tables_all_get_an_answer():
    random = np.random.default_rng(0)
    for trial in range(150):
        shape = int(random.choice([2, 3, 5, 8, 9, 14, 31, 60])), int(random.choice([1, 2, 3, 6, 70]))
        X = random.normal(size=shape) * random.choice([0, 0.4, 1, 3, 1e6], shape[1])
        X = np.round(X) if trial % 2 else X
        gaps = random.random(shape) < random.choice([0, 0.1, 0.6])
        X[gaps] = 0
        distinct = len(np.unique(X + 0.0, axis=0))
        if distinct < 2:
            with pytest.raises(InputError, match="All rows are equal"):
                answer(X, gaps)
            continue
        count = None if trial % 3 else int(random.integers(2, min(distinct, 9) + 1))
        reading = answer(X, gaps, n_clusters=count)
        assert reading.n_clusters == (count or reading.n_clusters) >= 2
        assert (
            np.isfinite(reading.memberships).all() and np.isfinite([reading.sigma, reading.alignment]).all()
        )
        if trial % 5 == 0:
            assert 0 <= reading_stability(X, reading, SearchSettings(), gaps=gaps).min() <= 1


def test_the_search_is_published_and_stop_works_at_every_stage():
    X, _ = rings(60)
    published, fractions, checks = [], [], []
    task = Task(lambda fraction, _: fractions.append(fraction), published.append, lambda: checks.append(1))
    find_consensus(X, SearchSettings(), task)
    assert isinstance(published[0], SearchProgress) and fractions == sorted(fractions) and fractions[-1] == 1
    for allowed in np.linspace(0, len(checks) // 1.1, 6):
        left = [allowed]

        def count_down(left=left):
            left[0] -= 1
            if left[0] < 0:
                raise Cancelled

        with pytest.raises(Cancelled):
            find_consensus(X, SearchSettings(), Task(on_check=count_down))


def test_results_do_not_depend_on_the_thread_count(monkeypatch):
    X, _ = blobs([200, 150, 100], THREE / 3)
    found = []
    for threads in "13":
        monkeypatch.setenv("KERNALIGN_THREADS", threads)
        found.append(find_consensus(X, SearchSettings()).readings)
    assert all(np.array_equal(a.memberships, b.memberships) for a, b in zip(*found, strict=True))


def test_the_job_imports_no_slow_library():
    code = "import sys, kernalign.consensus.search, kernalign.consensus.stability;"
    code += "sys.exit(bool({'sklearn', 'scipy.stats'} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0


@pytest.mark.parametrize(("seed", "gap", "count"), [(5063, 0, 2), (5141, 0, 2), (5214, 0, 2), (0, 1.0, 3)])
def test_a_ring_is_whole_across_chance_breaks_but_not_across_real_gaps(seed, gap, count):
    random = np.random.default_rng(seed)
    known = np.repeat([0, 1], random.integers(180, 300))
    angle = random.uniform(0, 2 * np.pi, len(known))
    angle -= known * gap * (angle % np.pi) / np.pi
    radius = 1 + 2 * known + 0.12 * random.normal(size=len(known))
    X = np.column_stack([radius * np.cos(angle), radius * np.sin(angle)])
    assert find_consensus(scale(X), SearchSettings()).readings[0].n_clusters == count


@pytest.mark.parametrize("seed", range(6))
def test_shapes_at_every_size_are_not_joined_along_the_size(seed):
    random, known = np.random.default_rng(seed), np.arange(300) % 5
    shapes = 7 * np.linalg.qr(np.c_[np.ones(6), random.normal(size=(6, 5))])[0].T[1:]
    X = scale(10 * random.normal(size=(300, 1)) + random.normal(size=(300, 6)) + shapes[known])
    assert adjusted_rand_score(known, answer(X).labels) > 0.97


@pytest.mark.parametrize("seed", range(4))
def test_two_groups_beside_far_ones_are_not_one_cluster(seed):
    centres = np.pad([[0, 0, 0], [0, 0, 8], [40, 0, 0], [0, 40, 4], [40, 40, 8]], ((0, 0), (0, 4)))
    X, known = blobs([130, 40, 160, 120, 150], centres, seed)
    assert adjusted_rand_score(known, answer(X).labels) > 0.99


@pytest.mark.parametrize("seed", range(3))
def test_replicates_make_no_clusters(seed):
    X, known = blobs([50, 50, 50], THREE[:, :3], seed)
    X = np.random.default_rng(seed).normal(np.repeat(X, 3, axis=0), 0.005)
    assert adjusted_rand_score(np.repeat(known, 3), answer(X).labels) > 0.97


def test_categories_that_only_repeat_each_other_count_for_nothing():
    X, known = blobs([150, 150, 150], THREE[:, :3])
    towns, sex, chance = (np.random.default_rng(count).integers(count, size=450) for count in (8, 2, 3))
    flags = np.c_[np.eye(8)[towns], towns // 4, towns < 2, sex, sex * (chance > 0)]
    found = answer(np.c_[X, scale(flags)], sources=[*"abc", *["town"] * 8, *"defg"])
    assert not found.model.cleaning.weights[3:].any()
    assert adjusted_rand_score(known, found.labels) > 0.97
