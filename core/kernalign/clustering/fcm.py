"""The Fuzzy C-Means estimator."""

from dataclasses import dataclass
from numbers import Integral
from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClusterMixin
from sklearn.utils import check_random_state
from sklearn.utils.validation import check_is_fitted, validate_data

from kernalign.arrays import Floats, Integers
from kernalign.clustering.fcm_solver import Stopping, fit, memberships_of
from kernalign.clustering.points import Points, checked_rows, distinct_rows
from kernalign.settings import Settings, setting
from kernalign.text import mark


@dataclass(frozen=True)
class _Parameters(Settings):
    n_clusters: int = setting(2, mark("Clusters"), "", low=1)
    m: float = setting(2.0, mark("Fuzziness m"), "", low=1, above_low=True)
    max_iter: int = setting(100, mark("Iterations"), "", low=1)
    tol: float = setting(1e-5, mark("Minimum improvement"), "", low=0)
    n_init: int = setting(1, mark("Starts"), "", low=1)


def seed_from(random_state: Any) -> int:
    """A whole-number seed from any of scikit-learn's forms of `random_state`."""
    if isinstance(random_state, Integral):
        return int(random_state)
    return int(check_random_state(random_state).randint(2**31 - 1))


def estimator_rows(estimator: BaseEstimator, X: Any, reset: bool) -> Floats:
    """X checked as scikit-learn expects, but with our own messages for empty tables and bad cells."""
    return checked_rows(
        validate_data(
            estimator, X, reset=reset, dtype=np.float64, ensure_all_finite=False, ensure_min_samples=0
        )
    )


class FuzzyCMeans(ClusterMixin, BaseEstimator):
    """Fuzzy C-Means (Bezdek, 1981), which minimizes Σ u^m d², started by greedy k-means++.

    Parameters
    ----------
    n_clusters : int
    m : float
        Fuzziness, above 1.
    max_iter : int
    tol : float
        Stop once an iteration improves the objective by less than this share. 0 runs every iteration.
    n_init : int
        The number of starts; the one with the lowest objective is kept.
    random_state : int, RandomState or None

    Attributes
    ----------
    cluster_centers_ : array of shape (n_clusters, n_features)
    memberships_ : array of shape (n_samples, n_clusters)
    labels_ : array of shape (n_samples,)
    objective_ : float
        Σ u^m d² in the last iteration.
    n_iter_ : int
    """

    def __init__(
        self,
        n_clusters: int = 2,
        m: float = 2.0,
        max_iter: int = 100,
        tol: float = 1e-5,
        n_init: int = 1,
        random_state: Any = None,
    ) -> None:
        self.n_clusters = n_clusters
        self.m = m
        self.max_iter = max_iter
        self.tol = tol
        self.n_init = n_init
        self.random_state = random_state

    def fit(self, X: Any, y: Any = None) -> Self:
        _Parameters(self.n_clusters, self.m, self.max_iter, self.tol, self.n_init)
        X = estimator_rows(self, X, reset=True)
        distinct_rows(X, self.n_clusters, needed=self.n_clusters)
        points = Points.of(X)
        stopping = Stopping(self.max_iter, relative=self.tol)
        run, self.memberships_ = fit(
            points, self.n_clusters, self.m, stopping, self.n_init, seed_from(self.random_state)
        )
        self.cluster_centers_ = points.outward(run.centers)
        self.labels_ = self.memberships_.argmax(axis=1)
        self.objective_ = run.objective * points.unit * points.unit
        self.n_iter_ = run.iterations
        return self

    def predict_memberships(self, X: Any) -> Floats:
        """The memberships of new rows, of shape (n_samples, n_clusters)."""
        check_is_fitted(self)
        return memberships_of(estimator_rows(self, X, reset=False), self.cluster_centers_, self.m)

    def predict(self, X: Any) -> Integers:
        return self.predict_memberships(X).argmax(axis=1)
