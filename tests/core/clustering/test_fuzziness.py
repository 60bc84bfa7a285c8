import math

import numpy as np
import pytest

from kernalign import FuzzyCMeans
from kernalign.clustering.fuzziness import collapse_m, crispness, safe_m


def crispness_at(X, m):
    memberships = FuzzyCMeans(3, m, max_iter=500, tol=0, random_state=0).fit(X).memberships_
    return crispness((memberships**2).sum(axis=1).mean(), 3)


@pytest.mark.parametrize("shape", [(300, 12), (40, 90), (400, 300)])
def test_the_limit_follows_its_definition(shape):
    X = np.random.default_rng(0).normal(size=shape)
    Z = X - X.mean(axis=0)
    Z /= np.linalg.norm(Z, axis=1, keepdims=True)
    top = np.linalg.eigvalsh(Z.T @ Z / len(Z))[-1]
    assert collapse_m(X) - 1 == pytest.approx(1 / (1 - 2 * top) - 1, rel=0.01)


def test_one_dominant_direction_never_collapses():
    X = np.random.default_rng(0).normal(size=(200, 2)) * [10, 1]
    assert collapse_m(X) == math.inf
    assert safe_m(X, math.inf) == 1.5


def test_the_limit_predicts_collapse_and_the_safe_m_avoids_it():
    X = np.random.default_rng(0).normal(size=(300, 12))
    assert crispness_at(X, collapse_m(X) + 0.2) < 0.01
    assert crispness_at(X, safe_m(X, collapse_m(X))) > 0.2


def test_an_outlier_does_not_hide_the_limit():
    X = np.random.default_rng(0).normal(size=(300, 12))
    with_outlier = np.vstack([X, np.full(12, 1e6)])
    assert safe_m(with_outlier, collapse_m(with_outlier)) == safe_m(X, collapse_m(X))
