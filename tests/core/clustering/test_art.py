import numpy as np
import pytest
from sklearn.datasets import load_digits, load_iris, make_blobs
from sklearn.metrics import adjusted_rand_score
from sklearn.preprocessing import minmax_scale
from sklearn.utils.estimator_checks import parametrize_with_checks

from kernalign import FuzzyART, InputError
from kernalign.clustering.art import propose_vigilance
from kernalign.task import Task

CLOUD = np.random.default_rng(0).normal(size=(700, 5))


def plain_art(X, vigilance, rate, choice=0.001):
    rows = np.c_[minmax_scale(X), 1 - minmax_scale(X)]
    weights, labels = np.empty((0, rows.shape[1])), []
    for row in rows:
        overlaps = np.minimum(row, weights).sum(axis=1)
        ranked = np.argsort(-overlaps / (choice + weights.sum(axis=1)), kind="stable")
        winner = next((j for j in ranked if overlaps[j] / X.shape[1] >= vigilance), len(weights))
        if winner == len(weights):
            weights = np.vstack([weights, row])
        weights[winner] = rate * np.minimum(row, weights[winner]) + (1 - rate) * weights[winner]
        labels.append(winner)
    values = np.minimum(rows[:, None], weights).sum(axis=2) / (choice + weights.sum(axis=1))
    return labels, weights, values.argmax(axis=1)


@parametrize_with_checks([FuzzyART()])
def test_scikit_learn_conventions(estimator, check):
    check(estimator)


@pytest.mark.parametrize(("vigilance", "rate"), [(0, 1), (0.5, 1), (0.8, 0.4), (0.93, 1)])
def test_categories_follow_the_published_rule(vigilance, rate):
    labels, weights, chosen = plain_art(CLOUD, vigilance, rate)
    art = FuzzyART(vigilance, learning_rate=rate).fit(CLOUD)
    assert list(art.labels_) == labels
    assert np.allclose(art.categories_.weights.T, weights)
    assert np.array_equal(art.predict(CLOUD), chosen)


def test_batches_within_the_first_range_equal_one_pass():
    X = np.r_[[CLOUD.min(axis=0), CLOUD.max(axis=0)], CLOUD]
    pieces = FuzzyART(0.8)
    labels = [pieces.partial_fit(batch).labels_ for batch in np.split(X, [2, 101, 102])]
    assert np.array_equal(np.concatenate(labels), FuzzyART(0.8).fit(X).labels_)


def test_rows_outside_the_first_range_get_boxes_of_their_own_and_old_boxes_stay():
    X = load_iris().data
    art = FuzzyART().fit(X)
    known, before = len(art.categories_), art.predict(X)
    above, further = art.partial_fit(X + 50).labels_, art.partial_fit(X + 100).labels_
    assert known <= above.min() <= above.max() < further.min()
    assert np.array_equal(art.predict(X), before)
    low, high = art.categories_.boxes()
    assert np.all((low[further] <= X + 100 + 1e-9) & (high[further] >= X + 100 - 1e-9))


def test_a_feature_that_was_constant_counts_once_it_varies():
    art = FuzzyART(0.7).fit([[0, 5], [1, 5]])
    assert list(art.partial_fit([[0, 5], [0, 5.001]]).labels_) == [0, 2]


def test_the_limit_on_categories_is_reported_and_renewed_with_each_batch():
    X = load_digits().data[:100]
    art = FuzzyART(1.0, max_new_categories=30).fit(X)
    assert (len(art.categories_), art.n_skipped_) == (30, 70)
    assert len(art.partial_fit(X).categories_) == 60


def test_the_proposed_vigilance_separates_clear_clusters():
    X, labels = make_blobs(300, centers=12 * np.eye(4), random_state=0)
    art = FuzzyART(propose_vigilance(X, 4, 1.0, Task())).fit(X)
    assert adjusted_rand_score(labels, art.predict(X)) == 1


def test_a_bad_vigilance_is_refused():
    with pytest.raises(InputError, match="Vigilance"):
        FuzzyART(1.5).fit(CLOUD)
