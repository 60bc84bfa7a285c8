import numpy as np
import pytest
from sklearn.datasets import make_blobs, make_circles, make_friedman1
from sklearn.utils.estimator_checks import parametrize_with_checks

from kernalign import InputError
from kernalign.storage.project_codec import Decoder, Encoder
from kernalign.supervised.learned import fitting
from kernalign.supervised.learned.estimators import LearnedKernelClassifier, LearnedKernelRegressor
from kernalign.task import Cancelled, Task

both = pytest.mark.parametrize("kind", [LearnedKernelClassifier, LearnedKernelRegressor])


@pytest.fixture(params=["exact", "fixed size"])
def form(request, monkeypatch):
    if request.param == "fixed size":
        monkeypatch.setattr(fitting, "EXACT_ROWS", 100)
        monkeypatch.setattr(fitting, "_LANDMARKS", 150)
        monkeypatch.setattr(fitting, "_FEWEST_LEARNING_ROWS", 300)
    return request.param


def normal(*shape, seed=0):
    return np.random.default_rng(seed).normal(size=shape)


def overlapping(rows, share, seed):
    """Two classes on a line, and the true probability of the second."""
    random = np.random.default_rng(seed)
    y = random.random(rows) < share
    x = random.normal(2.0 * y)
    return x[:, None], y.astype(int), 1 / (1 + (1 - share) / share * np.exp(2 - 2 * x))


def outputs(model, X):
    return getattr(model, "predict_proba", model.predict)(X)


@parametrize_with_checks([LearnedKernelClassifier(), LearnedKernelRegressor()])
def test_conforms_to_scikit_learn(estimator, check):
    check(estimator)


def test_an_interaction_is_found_among_noise(form):
    X = normal(900, 15)
    y = X[:, 3] * X[:, 7] > 0
    model = LearnedKernelClassifier(0).fit(X[:600], y[:600])
    assert model.score(X[600:], y[600:]) > 0.88
    assert model.feature_importances_[[3, 7]].sum() > 0.8


def test_clean_shapes_and_many_classes_are_learned(form):
    for X, y in (
        make_circles(600, noise=0.04, factor=0.6, random_state=0),
        make_blobs(1200, 6, centers=40, cluster_std=0.7, random_state=0),
    ):
        assert LearnedKernelClassifier(0).fit(X[::2], y[::2]).score(X[1::2], y[1::2]) > 0.98


def test_a_class_that_one_group_alone_has_is_learned(form):
    X, y = make_blobs(600, centers=[[0, 0], [4, 0], [8, 0], [0, 4], [4, 4]], cluster_std=0.5, random_state=0)
    groups = np.where(y == 0, 0, np.arange(600) % 20 + 1)
    assert LearnedKernelClassifier(0).fit(X, y, groups).score(X, y) > 0.98


def test_held_out_residuals_are_as_large_as_those_of_new_rows(form):
    X, y = make_friedman1(2000, 12, noise=1.0, random_state=0)
    model = LearnedKernelRegressor(0).fit(X[:600], y[:600])
    new = (y[600:] - model.predict(X[600:])).std()
    assert new < 1.45
    assert 0.9 < model.held_out_residuals_.std() / new < 1.25
    assert len(model.held_out_rows_) == len(model.held_out_residuals_)


def test_effects_have_the_direction_and_units_of_the_outcome():
    X = normal(300, 4) * [1, 1000, 1, 0]
    model = LearnedKernelRegressor(0).fit(X, 50 + 30 * X[:, 0] - 0.01 * X[:, 1] + normal(300, seed=1))
    assert model.feature_effects_[:, 0] == pytest.approx([30, -10, 0, 0], abs=1.5)
    assert model.feature_importances_ == pytest.approx([0.9, 0.1, 0, 0], abs=0.03)
    effects = LearnedKernelClassifier(0).fit(X, np.where(X[:, 0] > 0, "high", "low")).feature_effects_
    assert effects[0, 0] > 0.3 and effects[0, 1] < -0.3


def test_a_rare_category_matters_as_far_as_it_moves_the_outcome():
    X = np.column_stack([normal(400), np.arange(400) < 20])
    model = LearnedKernelRegressor(0).fit(X, X @ [1, 2] + 0.1 * normal(400, seed=1))
    assert model.feature_importances_[1] == pytest.approx(0.19 / 1.19, abs=0.05)


@pytest.mark.parametrize("most_cells", [10**7, 10**5])
def test_a_few_columns_are_found_among_thousands(most_cells, monkeypatch):
    monkeypatch.setattr(fitting, "_MOST_CELLS", most_cells)
    X, y = normal(300, 4000), np.arange(300) % 2
    X[:, 100:105] += 1.5 * y[:, None]
    model = LearnedKernelClassifier(0).fit(X[:100], y[:100])
    assert model.score(X[100:], y[100:]) > 0.88
    assert set(np.argsort(-model.feature_importances_)[:5]) == set(range(100, 105))


def test_many_weak_columns_all_count():
    X, y = normal(500, 3000), np.arange(500) % 2
    X[:, :600] += 0.25 * y[:, None]
    assert LearnedKernelClassifier(0).fit(X[:100], y[:100]).score(X[100:], y[100:]) > 0.88


def test_a_direction_across_the_columns_is_learned(form):
    X = normal(1200, 8)
    y = np.sin(X @ [1, -1, 1, 1, -1, 1, -1, 1] / 2)
    assert LearnedKernelRegressor(0).fit(X[:600], y[:600]).score(X[600:], y[600:]) > 0.95


@pytest.mark.parametrize("columns", [5, 600])
def test_without_a_signal_nothing_is_claimed(columns, form):
    X, y = normal(400, columns), normal(200, seed=1)
    model = LearnedKernelRegressor(0).fit(X[:200], y)
    assert model.held_out_residuals_.std() > 0.95 * y[model.held_out_rows_].std()
    probabilities = LearnedKernelClassifier(0).fit(X[:200], y > 0).predict_proba(X[200:])
    assert np.abs(probabilities - 0.5).mean() < 0.1


@pytest.mark.parametrize("named", [False, True])
def test_copies_and_visits_do_not_flatter(named, form):
    subjects = np.repeat(np.arange(120), np.arange(120) % 3 + 3)
    X, y = normal(120, 6)[subjects], normal(120, seed=1)[subjects]
    X, groups = (X + 0.02 * normal(*X.shape), subjects.astype(str)) if named else (X, None)
    model = LearnedKernelRegressor(0).fit(X, y, groups)
    assert model.held_out_residuals_.std() > 0.9 * y[model.held_out_rows_].std()
    probabilities = LearnedKernelClassifier(0).fit(X, y > 0, groups).predict_proba(normal(200, 6, seed=2))
    assert np.abs(probabilities - 0.5).mean() < 0.13


def test_rows_that_coincide_in_a_small_design_still_teach():
    X = (normal(200, 2) > 0).astype(float)
    y = X[:, 0] != X[:, 1]
    assert LearnedKernelClassifier(0).fit(X, y).predict_proba(X)[np.arange(200), 1 * y].min() > 0.9


@pytest.mark.parametrize("class_weight", [None, "balanced"])
def test_probabilities_are_calibrated_whatever_the_costs(class_weight, form):
    X, y, _ = overlapping(2400, 0.1, 0)
    new, truth, chances = overlapping(3000, 0.1, 1)
    model = LearnedKernelClassifier(0, class_weight=class_weight).fit(X, y)
    # The fixed-size form calibrates on a fifth of the rows, here 48 of the rare class.
    assert np.abs(model.predict_proba(new)[:, 1] - chances).mean() < (0.03 if form == "exact" else 0.04)
    found = model.predict(new)[truth == 1].mean()
    assert found > 0.75 if class_weight else 0.3 < found < 0.65


@pytest.mark.parametrize("seed", range(3))
def test_a_class_of_four_rows_is_found(seed, form):
    X, new, y = normal(1000, 6, seed=seed), normal(400, 6, seed=9), np.arange(1000) < 4
    X[y, :2] += 3
    new[:200, :2] += 3
    model = LearnedKernelClassifier(seed, class_weight="balanced").fit(X, y)
    assert model.score(new, np.arange(400) < 200) > 0.85


@both
def test_units_and_constant_columns_do_not_matter(kind):
    X = normal(120, 3)
    y = 1 * (X[:, 0] + X[:, 1] ** 2 > 1)
    other = np.column_stack([X * [1e-9, 1e6, 1] + [0, 0, 1e6], np.full(120, 0.1)])
    assert outputs(kind(0).fit(other, y), other) == pytest.approx(outputs(kind(0).fit(X, y), X), abs=0.02)


@both
@pytest.mark.parametrize("groups", [None, "one", "two"])
@pytest.mark.parametrize("X", [np.ones((6, 2)), normal(2, 1), normal(3, 50), normal(7, 2)], ids=np.shape)
def test_tiny_and_constant_tables_give_finite_answers(kind, X, groups):
    y = np.arange(len(X)) % 2
    model = kind(0).fit(X, y, {None: None, "one": 0 * y, "two": y}[groups])
    assert np.isfinite(outputs(model, X + 1e12)).all() and np.isfinite(model.feature_effects_).all()
    assert model.feature_importances_.sum() == pytest.approx(1)


@pytest.mark.parametrize("rows", [300, 3100])
def test_an_outcome_without_noise_is_met_despite_rounding(rows):
    X, new = normal(rows, 3), normal(50, 3, seed=1)
    assert LearnedKernelRegressor(0).fit(X, X[:, 0]).predict(new) == pytest.approx(new[:, 0], abs=0.01)


def test_a_constant_outcome_is_predicted():
    assert LearnedKernelRegressor(0).fit(normal(20, 2), np.full(20, 0.1)).predict([[0, 1]]) == pytest.approx(
        0.1
    )


def test_bad_classes_and_weights_are_refused():
    with pytest.raises(InputError, match="only one class"):
        LearnedKernelClassifier().fit(normal(5, 2), np.ones(5))
    with pytest.raises(InputError, match="greater than 0"):
        LearnedKernelClassifier(class_weight={0: 0, 1: 1}).fit(normal(4, 2), [0, 1, 0, 1])


@both
def test_the_threads_do_not_change_the_result(kind, form, monkeypatch):
    (X, y, _), results = overlapping(300, 0.5, 0), []
    for threads in "13":
        monkeypatch.setenv("KERNALIGN_THREADS", threads)
        results.append(outputs(kind(0).fit(X, y), X))
    assert np.array_equal(*results)


@both
def test_it_can_be_stopped_at_any_check(kind, form):
    (X, y, _), checks = overlapping(150, 0.5, 0), []
    kind(0).fit(X, y, task=Task(on_check=lambda: checks.append(1)))
    assert len(checks) > 15
    for last in (1, len(checks) // 2, len(checks)):
        left = [1] * last
        task = Task(on_check=lambda: left and left.pop() and not left and task.cancel())  # noqa: B023
        with pytest.raises(Cancelled):
            kind(0).fit(X, y, task=task)


@both
def test_a_stored_model_predicts_the_same(kind):
    (X, y, _), arrays = overlapping(60, 0.5, 0), []
    model, encoder = kind(0).fit(X, y), Encoder(lambda array: arrays.append(array) or len(arrays) - 1)
    coded = encoder.encode(model)
    again = Decoder(encoder.objects, arrays.__getitem__).decode(coded)
    assert np.array_equal(outputs(again, X), outputs(model, X))
    assert np.array_equal(again.feature_effects_, model.feature_effects_)


@pytest.mark.parametrize(("rare", "stops"), [(0.5, True), (0.001, False)])
def test_rows_are_added_until_the_outputs_settle_unless_a_class_is_rare(rare, stops, monkeypatch):
    for name, value in {"SETTLING_ROWS": 8000, "_LANDMARKS": 60, "_MOST_LEARNING_ROWS": 300}.items():
        monkeypatch.setattr(fitting, name, value)
    added, add = [], fitting.FixedSizeSystem.add
    monkeypatch.setattr(
        fitting.FixedSizeSystem, "add", lambda self, rows, task: added.extend(rows) or add(self, rows, task)
    )
    X, y, truth = overlapping(60_000, rare, 0)
    model = LearnedKernelClassifier(0).fit(X, y)
    assert len(added) == len(set(added)) and (len(added) < 40_000 if stops else len(added) == len(y))
    assert model.score(X, y) > np.mean((truth > 0.5) == y) - 0.002


def test_outputs_for_scoring_are_nearly_the_exact_ones():
    X, y = make_friedman1(300, random_state=0)
    model = LearnedKernelRegressor(0).fit(X, y * 1e40)
    assert model.for_scoring().predict(X) / 1e40 == pytest.approx(model.predict(X) / 1e40, abs=0.01)
