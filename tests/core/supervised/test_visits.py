import numpy as np
import pandas as pd
import pytest
from scipy.spatial.distance import cdist

from kernalign.data.options import PreparationSettings
from kernalign.data.reading import table_from_frame
from kernalign.supervised.folds import assign_folds
from kernalign.supervised.safeguards import guarded
from kernalign.supervised.visit_model import reassign
from kernalign.task import Task

SUBJECTS = 120


def visits(columns, noise, shuffled=True):
    random = np.random.default_rng(columns)
    subject = np.repeat(np.arange(SUBJECTS), random.integers(3, 11, SUBJECTS))
    subject = random.permutation(subject) if shuffled else subject
    X = random.normal(size=(SUBJECTS, columns))[subject] + random.normal(0, noise, (len(subject), columns))
    return X, random.normal(size=SUBJECTS)[subject]


def groups_of(X, y, **others):
    frame = pd.DataFrame(X).add_prefix("m").assign(**others, finding=y)
    return guarded(
        table_from_frame(frame, "made").with_label("finding"), PreparationSettings(), Task()
    ).groups


def leak(X, y, groups):
    """The correlation of each row's outcome with that of the nearest row in another fold."""
    folds = assign_folds(y, 5, 0, groups)
    return np.corrcoef(y, y[np.where(folds[:, None] == folds, np.inf, cdist(X, X)).argmin(axis=1)])[0, 1]


@pytest.mark.parametrize("numeric", [False, True])
@pytest.mark.parametrize(
    ("columns", "noise", "shuffled"), [(5, 0.2, True), (5, 0.35, False), (12, 0.5, True), (50, 0.5, True)]
)
def test_loose_visits_do_not_leak(columns, noise, shuffled, numeric):
    X, y = visits(columns, noise, shuffled)
    y = y + np.random.default_rng(1).normal(0, 0.2, len(y)) if numeric else (y > 0).astype(int)
    assert leak(X, y, None) > 0.4 and abs(leak(X, y, groups_of(X, y))) < 0.2


def test_a_repeated_quantity_names_subjects_that_overlap():
    X, y = visits(5, 0.5)
    assert groups_of(X, y).tolist() == pd.factorize(y)[0].tolist()


def test_visits_are_found_in_answers_and_beside_a_category_that_changes():
    X, y = visits(25, 0.4)
    X, y = X.round().clip(-2, 2) + 3, (y > 0).astype(int)
    season = np.random.default_rng(0).choice(["dry", "wet", "cold"], len(y))
    assert leak(X, y, None) > 0.8 and abs(leak(X, y, groups_of(X, y, season=season))) < 0.2


@pytest.mark.parametrize("columns", [3, 6, 30])
def test_independent_rows_stay_apart_however_they_are_sorted_or_rounded(columns):
    X = np.random.default_rng(columns).normal(size=(500, columns))
    X = X[np.argsort(X[:, 0])]
    for y in (X[:, 0] > 0, X[:, 0] * X[:, 1] > 0, (10 * X[:, 0]).round() + X[:, 1].round(), X.sum(axis=1)):
        assert groups_of(X, y) is None


def test_a_sweep_draws_by_the_predictive_odds():
    Z, noise = np.array([[0.3, -0.2], [0.5, 0.1], [0.1, 0.2], [-0.4, -0.6]]), np.array([0.2, 0.4])
    nearest, affinities = (
        np.array([[1, 3, 2], [0, 2, 3], [0, 1, 3], [0, 1, 2]]),
        np.tile([2.0, 0.5, 1.0], (4, 1)),
    )

    def density(members):
        pull = (1 - noise) / (noise + len(members) * (1 - noise))
        variance = noise * (1 + pull)
        squares = ((Z[0] - pull * Z[members].sum(axis=0)) ** 2 / variance).sum()
        return (1 + squares / 10) ** -6 / np.sqrt(variance.prod())

    odds = np.array([0.7 * density([]), 2 * 1.5 * density([1, 2]), 0.5 * density([3])])
    for cut, joined in zip(odds.cumsum()[:2] / odds.sum(), ([0, 1], [1, 2]), strict=True):
        for draw, expected in zip((cut - 1e-6, cut + 1e-6), joined, strict=True):
            groups = np.array([0, 1, 1, 2])
            reassign(groups, Z, noise, nearest, affinities, 0.7, np.full(4, draw))
            assert groups[0] == expected


def test_visits_are_found_where_half_the_columns_change_freely():
    X, y = visits(6, 0.25)
    wider, y = np.hstack([X, np.random.default_rng(0).normal(size=X.shape)]), (y > 0).astype(int)
    assert leak(X, y, None) > 0.8 and abs(leak(X, y, groups_of(wider, y))) < 0.2


@pytest.mark.parametrize("size", [8, 15])
@pytest.mark.parametrize("shuffled", [False, True])
def test_small_tight_classes_are_no_subjects(size, shuffled):
    random, kind = np.random.default_rng(0), np.arange(12).repeat(size)
    kind = random.permutation(kind) if shuffled else kind
    X = random.normal(size=(12, 10))[kind] + random.normal(0, 0.3, (len(kind), 10))
    assert groups_of(X, np.array(list("abcdefghijkl"))[kind]) is None
