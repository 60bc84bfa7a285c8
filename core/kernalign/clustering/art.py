"""The Fuzzy ART estimator."""

from typing import Any, Self

import numpy as np
from sklearn.base import BaseEstimator, ClusterMixin
from sklearn.utils.validation import check_is_fitted

from kernalign.arrays import Floats, Integers
from kernalign.clustering.fcm import estimator_rows
from kernalign.clustering.resonance import ArtCategories, Rules
from kernalign.clustering.validity import scatter_traces
from kernalign.task import Task
from kernalign.text import tr

VIGILANCES = (*(step / 20 for step in range(1, 20)), 0.98)
MOST_PROPOSED = 50


class FuzzyART(ClusterMixin, BaseEstimator):
    """Fuzzy ART (Carpenter, Grossberg and Rosen, 1991): one pass, in the order of the rows.

    Features are scaled to their range in the first batch. Later rows may lie outside it.

    Parameters
    ----------
    vigilance : float
        From 0 to 1. A category's box may cover, on average, 1 - vigilance of each feature's range.
    choice : float
        α, above 0. The smaller it is, the more a row prefers a box that already holds it.
    learning_rate : float
        β, up to 1, at which a box grows at once to hold the row.
    max_new_categories : int
        For each batch. Beyond it, a row that fits nowhere is labelled but not learned.

    Attributes
    ----------
    categories_ : ArtCategories
        `len` counts them, and `boxes()` gives their corners.
    labels_ : array of shape (n_samples,)
        The category that each row of the last batch resonated with.
    n_skipped_ : int
        The rows of the last batch that were not learned.
    """

    def __init__(
        self,
        vigilance: float = 0.6,
        choice: float = 0.001,
        learning_rate: float = 1.0,
        max_new_categories: int = 1000,
    ) -> None:
        self.vigilance = vigilance
        self.choice = choice
        self.learning_rate = learning_rate
        self.max_new_categories = max_new_categories

    def fit(self, X: Any, y: Any = None, task: Task | None = None) -> Self:
        return self._learn(X, True, task or Task())

    def partial_fit(self, X: Any, y: Any = None, task: Task | None = None) -> Self:
        return self._learn(X, not hasattr(self, "categories_"), task or Task())

    def predict(self, X: Any, task: Task | None = None) -> Integers:
        """The category of highest choice value. Nothing is learned."""
        check_is_fitted(self)
        return self.categories_.choose(estimator_rows(self, X, reset=False), self.choice, task or Task())

    def _learn(self, X: Any, afresh: bool, task: Task) -> Self:
        rules = Rules(**self.get_params())
        X = estimator_rows(self, X, reset=afresh)
        known = ArtCategories.none_yet(X) if afresh else self.categories_
        learned, self.labels_, self.n_skipped_ = known.learn(X, np.zeros(len(X), np.int64), rules, task)
        self.categories_: ArtCategories = learned
        return self


def propose_vigilance(X: Floats, fewest: int, learning_rate: float, task: Task) -> float:
    """The vigilance with the best Calinski-Harabasz index, among those that give `fewest` categories or more.

    Aiming at an exact small number fails: so few boxes each span nearly the whole range, and overlap.
    """
    most = max(MOST_PROPOSED, 2 * fewest)
    tried: list[tuple[int, float, float]] = []
    for step, vigilance in enumerate(VIGILANCES):
        task.report(step / len(VIGILANCES), tr("Learning categories"))
        art = FuzzyART(vigilance, learning_rate=learning_rate, max_new_categories=most)
        if art.fit(X, task=task.quiet()).n_skipped_ and tried:
            break
        labels = art.predict(X, task)
        count, (within, between) = len(np.unique(labels)), scatter_traces(X, labels)
        index = between * (len(X) - count) / ((within or 1e-300) * max(1, count - 1))
        tried.append((min(count, fewest), index, vigilance))
    return max(tried)[2]
