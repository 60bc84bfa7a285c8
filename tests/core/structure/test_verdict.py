import numpy as np
import pandas as pd
import pytest
from sklearn.cluster import KMeans
from sklearn.datasets import make_moons

from kernalign import PreparationSettings, table_from_frame
from kernalign.data.examples import load_example
from kernalign.data.preparation import prepare
from kernalign.structure.verdict import verdict
from kernalign.task import Cancelled, Task

N = 450


def kmeans(X, clusters):
    return KMeans(clusters, n_init=3, random_state=0).fit_predict(X)


def judge(values, labels, **options):
    """Through the preparation. A number for `labels` asks for so many k-means clusters."""
    table = table_from_frame(pd.DataFrame(values).add_prefix("x"), "test")
    prepared = prepare(table, PreparationSettings(missing="impute"))
    preparation = prepared.preparation
    labels = kmeans(prepared.X, labels) if isinstance(labels, int) else np.asarray(labels)[prepared.rows]
    gaps = preparation.gaps(table.frame, prepared.rows)
    return verdict(prepared.X, labels, gaps=gaps, sources=preparation.source_columns, **options)


def factor(rng, columns, rows=N):
    return 0.8 * rng.normal(size=(rows, 1)) + 0.6 * rng.normal(size=(rows, columns))


def blobs(rng, sizes, columns=4, apart=7):
    known = np.repeat(np.arange(len(sizes)), sizes)
    return rng.normal(size=(len(known), columns)) + apart * np.eye(len(sizes), columns, -1)[known], known


def ring(rng, radii, turns=1):
    angles = rng.uniform(0, 2 * np.pi * turns, N)
    return np.c_[radii * np.cos(angles), radii * np.sin(angles)] + 0.1 * rng.normal(size=(N, 2))


def holed(rng, values, share, value=np.nan):
    return np.where(rng.random(values.shape) < share, value, values)


ONE_POPULATION = {
    "Gaussian": lambda rng: rng.normal(size=(N, 4)),
    "one column": lambda rng: rng.normal(size=(N, 1)),
    "wide": lambda rng: rng.normal(size=(60, 1500)),
    "uniform": lambda rng: rng.random((N, 3)),
    "skewed": lambda rng: np.exp(factor(rng, 5)),
    "heavy tails": lambda rng: rng.normal(size=(N, 5)) / np.sqrt(rng.chisquare(3, (N, 1))),
    "simplex": lambda rng: rng.dirichlet(np.ones(3), N),
    "percentages": lambda rng: 1 / (1 + np.exp(-3 * factor(rng, 6))),
    "ring": lambda rng: ring(rng, 1),
    "arc": lambda rng: ring(rng, 1, 0.7),
    "counts": lambda rng: rng.poisson(np.exp(factor(rng, 3))),
    "zero-inflated": lambda rng: holed(rng, 6 + rng.normal(size=(N, 2)), 0.25, 0),
    "detection limit": lambda rng: np.where((z := factor(rng, 4)) < -0.3, -3, z),
    "hurdle": lambda rng: np.where(factor(rng, 8) > 0, rng.lognormal(3, 0.4, (N, 8)), 0),
    "ratings": lambda rng: np.clip(np.round(2 + 1.5 * factor(rng, 8)), 0, 4),
    "ratings as categories": lambda rng: np.array(list("dbeac"))[
        np.digitize(factor(rng, 8), [-1, -0.3, 0.3, 1])
    ],
    "yes or no": lambda rng: np.where(factor(rng, 12) > 0, "yes", "no"),
    "noise and sex": lambda rng: pd.DataFrame(rng.normal(size=(N, 3))).assign(sex=rng.choice(["F", "M"], N)),
    "gaps": lambda rng: holed(rng, factor(rng, 4), 0.3),
    "repeats": lambda rng: np.tile(rng.normal(size=(40, 4)), (10, 1)),
    "replicates": lambda rng: rng.normal(np.tile(rng.normal(size=(50, 10)), (4, 1)), 0.02),
    "one row many times": lambda rng: np.r_[rng.normal(size=(N, 3)), np.full((150, 3), 4.0)],
    "a handful of far rows": lambda rng: blobs(rng, [N, 5], apart=30)[0],
}


@pytest.mark.parametrize("kind", ONE_POPULATION)
def test_no_cut_of_one_population_is_clear(kind):
    values = ONE_POPULATION[kind](np.random.default_rng(0))
    assert "clear" not in {judge(values, clusters) for clusters in (2, 3, 6)}


def test_plain_noise_has_no_groups():
    words = [judge(np.random.default_rng(seed).normal(size=(300, 5)), 2 + seed % 3) for seed in range(12)]
    assert words.count("none") >= 11


def test_a_cut_along_a_flag_or_the_gaps_is_no_evidence():
    rng = np.random.default_rng(0)
    values, flag = 5 + factor(rng, 6), rng.integers(2, size=N)
    assert judge(np.c_[values, flag], flag) == "none"
    values[flag == 1, 2:] = np.nan
    assert judge(values, flag) == "none"


@pytest.mark.parametrize(
    ("sizes", "columns", "apart"),
    [([6, 6], 2, 30), ([100, 100], 1, 7), ([400, 20], 4, 12), ([150] * 4, 20, 7), ([100_000, 30], 3, 20)],
)
def test_far_groups_are_clear(sizes, columns, apart):
    assert verdict(*blobs(np.random.default_rng(0), sizes, columns, apart)) == "clear"


def test_the_tail_of_a_long_table_is_no_group():
    X = np.random.default_rng(0).normal(size=(100_000, 3))
    assert verdict(X, (X[:, 0] > 3).astype(int)) == "none"
    assert verdict(X, (np.linalg.norm(X, axis=1) > 4).astype(int)) == "none"


def test_groups_in_a_row_are_clear():
    known = np.repeat(np.arange(5), 100)
    X = np.random.default_rng(0).normal(size=(500, 20))
    X[:, 0] += 7 * known
    assert verdict(X, known) == "clear"


def test_rings_and_spirals_are_clear():
    known = np.arange(N) % 2
    assert verdict(ring(np.random.default_rng(0), 1 + 2 * known), known) == "clear"
    t, arm = np.tile(np.linspace(0.15, 1, 100), 3), np.repeat(np.arange(3), 100)
    places = t * np.exp(2j * np.pi * (1.3 * t + arm / 3))
    assert verdict(np.c_[places.real, places.imag], arm) == "clear"


def test_groups_among_thousands_of_noisy_columns_are_clear():
    X = np.random.default_rng(0).normal(size=(60, 4000))
    X[::2, :150] += 1.5
    assert verdict(X, np.arange(60) % 2) == "clear"


def test_groups_of_answers_are_clear():
    rng, known = np.random.default_rng(0), np.arange(N) % 3
    leanings = np.kron(2 * np.eye(3) - 1, np.ones(4))[known]
    ratings = np.clip(np.round(2 + 1.3 * leanings + 0.9 * rng.normal(size=leanings.shape)), 0, 4).astype(int)
    assert judge(ratings, known) == "clear"
    assert judge(np.array(list("dbeac"))[ratings], known) == "clear"
    assert judge(np.where(ratings > 2, "yes", "no"), known) == "clear"


def test_groups_stay_clear_beside_gaps_repeats_and_categories():
    rng = np.random.default_rng(0)
    values, known = blobs(rng, [80, 80, 80])
    frame = pd.DataFrame(holed(rng, np.c_[values, rng.normal(values)], 0.2)).assign(
        site=rng.choice(list("ABC"), 240)
    )
    assert judge(pd.concat([frame] * 3, ignore_index=True), np.tile(known, 3)) == "clear"


def test_an_answer_that_misses_or_shreds_the_groups_is_weak():
    rng = np.random.default_rng(0)
    X, known = blobs(rng, [200, 200, 200])
    assert verdict(X, kmeans(X, 10)) == "weak"
    assert verdict(X, 2 * known + rng.integers(2, size=600)) == "weak"
    assert verdict(X, rng.permutation(known)) == "weak"
    assert verdict(X, np.zeros(600, int)) == "weak"


def test_a_few_stray_rows_do_not_count_against_an_answer():
    X, known = blobs(np.random.default_rng(0), [200, 200, 2], apart=10)
    assert verdict(X, known) == "clear"


def test_groups_that_overlap_are_weak():
    known = np.arange(2000) % 2
    assert judge(np.random.default_rng(0).normal(size=(2000, 9)) + 0.9 * known[:, None], 2) == "weak"


@pytest.mark.parametrize(
    ("name", "clusters"),
    [
        ("iris", 2),
        ("iris", 3),
        ("wine", 3),
        ("breast-cancer", 2),
        *((f"gaussians-{n}", 2 * n) for n in (1, 2, 3)),
    ],
)
def test_the_examples_are_clear_under_any_seed(name, clusters):
    X = prepare(load_example(name), PreparationSettings()).X
    labels = kmeans(X, clusters)
    assert {verdict(X, labels, seed=seed) for seed in range(5)} == {"clear"}


def test_real_ratings_are_clear(shared_data):
    assert judge(pd.read_csv(shared_data / "dissertation/wbc.csv").iloc[:, :-1], 2) == "clear"


def test_votes_that_one_trait_explains_as_well_as_two_parties_are_weak(shared_data):
    assert judge(pd.read_csv(shared_data / "natural/house_votes.csv").iloc[:, :-1], 2) == "weak"


@pytest.mark.parametrize("items", [6, 12, 30])
def test_blocs_of_yes_and_no_are_told_from_a_trait_that_is_as_strong(items):
    rng, known = np.random.default_rng(items), np.arange(N) % 2
    assert judge(known[:, None] ^ (rng.random((N, items)) < 0.06), 2) == "clear"
    assert judge(1 * (0.95 * rng.normal(size=(N, 1)) + 0.31 * rng.normal(size=(N, items)) > 0), 2) == "weak"


@pytest.mark.parametrize("seed", range(3))
def test_a_long_tail_that_piles_up_at_the_top_rating_is_not_clear(seed):
    rng = np.random.default_rng(seed)
    trait = rng.lognormal(size=(1500, 1)) + 0.4 * rng.normal(size=(1500, 12))
    assert judge(np.clip(np.round(1.6 * trait), 0, 4), 2) != "clear"


def test_the_order_of_the_rows_does_not_matter():
    rng = np.random.default_rng(0)
    for apart in np.linspace(3, 5.5, 12):
        X, known = blobs(rng, [60, 60], apart=apart)
        order = rng.permutation(120)
        assert verdict(X[order].round(1), known[order]) == verdict(X.round(1), known)


def test_too_few_or_equal_rows_show_nothing():
    assert verdict(np.array([[0.0], [0.1], [9.0], [9.1]]), np.array([0, 0, 1, 1])) == "none"
    assert verdict(np.ones((100, 3)), np.arange(100) % 2) == "none"
    assert verdict(np.tile(np.eye(2), (50, 1)), np.arange(100) % 2) == "none"


def test_odd_small_tables_get_a_verdict():
    rng = np.random.default_rng(0)
    for _ in range(150):
        shape = rng.integers(10, 70), rng.integers(1, 7)
        X = np.round(rng.standard_cauchy(shape) * rng.choice([0, 0.2, 1, 1e6], shape[1])).astype(np.float32)
        labels = rng.choice([-1, 0, 3, 7], shape[0]) if rng.random() < 0.5 else (X[:, 0] > 0).astype(np.int8)
        gaps = rng.random(shape) < rng.choice([0, 0.3, 1], shape[1])
        assert verdict(X, labels, gaps=gaps, sources=rng.choice(list("abcdef"), shape[1])) in {
            "clear",
            "weak",
            "none",
        }


def test_it_can_be_cancelled():
    checks = []
    task = Task(on_check=lambda: checks.append(0) or (len(checks) > 5 and task.cancel()))
    with pytest.raises(Cancelled):
        verdict(*blobs(np.random.default_rng(0), [100] * 4), task=task)


@pytest.mark.parametrize("classes", [2, 3, 4])
def test_a_few_categories_that_nearly_always_agree_are_clear(classes):
    rng, known = np.random.default_rng(0), np.arange(300) % classes
    codes = np.where(rng.random((300, 6)) < 0.1, rng.integers(classes, size=(300, 6)), known[:, None])
    assert judge(np.array(list("abcd"))[codes], known) == "clear"


def test_a_small_group_of_a_small_table_is_no_handful():
    assert verdict(*blobs(np.random.default_rng(0), [36, 7], apart=30)) == "clear"


def test_a_short_table_whose_groups_show_only_in_their_shape_is_weak():
    words = []
    for seed in range(20):
        X, known = blobs(np.random.default_rng(seed), [25, 25], 2, 4)
        words.append(verdict(X, known))
    assert words.count("none") <= 4


@pytest.mark.parametrize("seed", range(4))
def test_noisy_moons_side_by_side_are_no_broken_curve(seed):
    assert verdict(*make_moons(300, noise=0.07, random_state=seed)) == "clear"


@pytest.mark.parametrize("columns", [1, 3])
def test_groups_in_coarsely_rounded_measurements_are_clear(columns):
    X, known = blobs(np.random.default_rng(0), [300, 300], columns)
    assert judge(np.round(X / 1.5), known) == "clear"


def test_two_shapes_at_every_size_are_clear_in_a_long_table():
    rng, known = np.random.default_rng(0), np.arange(2500) % 2
    X = 12 * rng.normal(size=(2500, 1)) + rng.normal(size=(2500, 10)) + np.outer(known, [1.7, -1.7] * 5)
    assert judge(X, known) == "clear"
