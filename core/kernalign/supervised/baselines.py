"""The simple classifiers that the LS-SVM is compared with, as plain arrays that a project can store."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import softmax

from kernalign.arrays import Floats, Integers
from kernalign.geometry.spaces import principal_axes
from kernalign.supervised.examples import Examples
from kernalign.supervised.training import Fitted, Trainer
from kernalign.task import Task

_LEAST_SHRINKAGE = 1e-4
_LEAST_VARIANCE = 1e-3
_MOST_TREE_COLUMNS = 15
_TIE_BREAK = 1e-5
_POWERS = {"euclidean": 2.0, "manhattan": 1.0, "mahalanobis": 2.0}


@dataclass(frozen=True, eq=False)
class Majority:
    """Always the same class."""

    answer: Floats

    @classmethod
    def train(cls, examples: Examples) -> "Majority":
        return cls(np.eye(examples.n_classes)[examples.counts.argmax()])

    def predict_proba(self, X: Floats) -> Floats:
        return np.tile(self.answer, (len(X), 1))


@dataclass(frozen=True, eq=False)
class Neighbours:
    """The vote of the k nearest rows under the Minkowski distance of power `p`. Nearer rows win a tie."""

    X: Floats
    y: Integers
    k: int
    p: float

    @property
    def block_rows(self) -> int:
        """Each call indexes the rows anew, so the blocks grow with them."""
        return len(self.y) // 8

    def predict_proba(self, X: Floats) -> Floats:
        from sklearn.neighbors import KDTree, NearestNeighbors  # Most comparisons never come here.

        k, origin = min(self.k, len(self.y)), self.X[0]
        if X.shape[1] <= _MOST_TREE_COLUMNS:
            # NearestNeighbors would do the same, but resets the warning filters, which is unsafe on threads.
            nearest = KDTree(self.X - origin, p=self.p).query(X - origin, k, return_distance=False)
        else:
            finder = NearestNeighbors(n_neighbors=k, p=self.p, algorithm="brute").fit(self.X - origin)
            nearest = finder.kneighbors(X - origin, return_distance=False)
        weights = 1 + _TIE_BREAK * 0.5 ** np.arange(k)
        votes = np.zeros((len(X), self.y.max() + 1))
        np.add.at(votes, (np.arange(len(X))[:, None], self.y[nearest]), weights)
        return votes / weights.sum()


@dataclass(frozen=True, eq=False)
class Logistic:
    """Multinomial logistic regression, with scikit-learn's usual ridge on standardized columns."""

    origin: Floats
    slopes: Floats
    intercepts: Floats

    @classmethod
    def train(cls, examples: Examples) -> "Logistic":
        from sklearn.linear_model import LogisticRegression  # Predicting does without it.

        origin, scale = examples.X.mean(axis=0), deviations(examples.X)
        within, back = row_space((examples.X - origin) / scale)
        fit = LogisticRegression(max_iter=2000).fit(within, examples.y)
        slopes, intercepts = back(fit.coef_.T).T / scale, fit.intercept_
        if examples.n_classes == 2:
            slopes, intercepts = np.vstack([0 * slopes, slopes]), np.append(0, intercepts)
        return cls(origin, slopes.T, intercepts)

    def predict_proba(self, X: Floats) -> Floats:
        return softmax((X - self.origin) @ self.slopes + self.intercepts, axis=1)


@dataclass(frozen=True, eq=False)
class Normal:
    """A normal density with `variances` along `axes` (rank × features), and `floor` across them.

    Held so, it never needs a features × features matrix, and shrinkage keeps it proper with few rows.
    """

    mean: Floats
    axes: Floats
    variances: Floats
    floor: float

    @classmethod
    def fit(cls, X: Floats) -> "Normal":
        """The covariance is shrunk towards a sphere by the oracle-approximating rule."""
        (rows, columns), mean = X.shape, X.mean(axis=0)
        _, singular, axes = np.linalg.svd(X - mean, full_matrices=False)
        variances = singular**2 / rows
        level, square = variances.sum() / columns, (variances**2).sum() / columns**2
        excess = (rows + 1) * (square - level**2 / columns)
        shrinkage = np.clip((square + level**2) / excess, _LEAST_SHRINKAGE, 1) if excess > 0 else 1.0
        floor = float(shrinkage * max(level, _LEAST_VARIANCE))
        return cls(mean, axes, (1 - shrinkage) * variances + floor, floor)

    def squared_distances(self, X: Floats) -> Floats:
        """Mahalanobis distances from the mean, squared."""
        centred = X - self.mean
        along = (centred @ self.axes.T) ** 2
        across = np.einsum("ij,ij->i", centred, centred) - along.sum(axis=1)
        return along @ (1 / self.variances) + across / self.floor

    def log_density(self, X: Floats) -> Floats:
        volume = np.log(self.variances).sum() + (X.shape[1] - len(self.axes)) * np.log(self.floor)
        return -(self.squared_distances(X) + volume) / 2


@dataclass(frozen=True, eq=False)
class Gaussian:
    """The parametric classifier: Bayes' rule on one normal density for each class."""

    scale: Floats
    normals: tuple[Normal, ...]
    priors: Floats

    @classmethod
    def train(cls, examples: Examples) -> "Gaussian":
        scale = deviations(examples.X)
        normals = (Normal.fit(examples.X[examples.y == code] / scale) for code in range(examples.n_classes))
        return cls(scale, tuple(normals), examples.counts / len(examples))

    def predict_proba(self, X: Floats) -> Floats:
        scaled = X / self.scale
        densities = np.column_stack([normal.log_density(scaled) for normal in self.normals])
        return softmax(densities + np.log(self.priors), axis=1)


def train_majority(trainer: Trainer, task: Task) -> Fitted:
    return Fitted(Majority.train(trainer.examples))


def train_neighbours(trainer: Trainer, task: Task, k: int | None = None) -> Fitted:
    settings = trainer.settings
    examples, space = trainer.examples_in(settings.knn_distance)
    power = _POWERS.get(settings.knn_distance, settings.minkowski_p)
    return Fitted(Neighbours(examples.X, examples.y, k or settings.k or 1, power), space)


def train_logistic(trainer: Trainer, task: Task) -> Fitted:
    return Fitted(Logistic.train(trainer.examples))


def train_gaussian(trainer: Trainer, task: Task) -> Fitted:
    return Fitted(Gaussian.train(trainer.examples))


def row_space(X: Floats) -> tuple[Floats, Callable[[Floats], Floats]]:
    """Centred rows in no more columns than rows, with the same products, and what turns slopes on those back."""
    if X.shape[1] <= len(X) or not X.any():
        return X, lambda slopes: slopes
    spreads, axes = principal_axes(X)
    axes = axes[spreads > 1e-7 * spreads[0]]
    return X @ axes.T, lambda slopes: axes.T @ slopes


def deviations(X: Floats) -> Floats:
    """Each column's deviation; infinite for a constant column, which then counts for nothing."""
    return np.where(np.ptp(X, axis=0) > 0, X.std(axis=0), np.inf)
