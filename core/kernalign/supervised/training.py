"""Train any model on offer, by name, on one training set."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace
from threading import Lock
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from kernalign.alignment.options import SearchSettings
from kernalign.alignment.results import SearchResult
from kernalign.alignment.search import search
from kernalign.arrays import Floats, Integers
from kernalign.errors import InputError
from kernalign.geometry.distances import median_distance
from kernalign.geometry.spaces import Space
from kernalign.parallel import parallel_map, row_blocks
from kernalign.supervised.examples import Examples
from kernalign.supervised.models import MODELS, model_named
from kernalign.supervised.options import ClassifierSettings
from kernalign.task import Task

_BLOCK_ROWS = 4096


class Fitted(NamedTuple):
    """What a model's `train` gives: a model, and the space of the rows that it takes.

    The model has `predict_proba` for classes, or `predict` for numbers.
    It may have `parameters`, what training chose, by symbol; `block_rows`, the fewest rows that are worth a call;
    and `for_scoring()`, a quicker and less precise copy.
    """

    model: Any
    space: Space = Space()


@dataclass(frozen=True, eq=False)
class Classifier:
    """A trained model. It knows the classes in `known`; `class_weights` has an entry for every class."""

    model: Any
    known: Integers
    class_weights: Floats
    space: Space = field(default_factory=Space)

    def outputs(self, X: Floats, task: Task | None = None) -> Floats:
        """The probabilities, rows × classes."""
        probabilities = np.zeros((len(X), len(self.class_weights)))
        probabilities[:, self.known] = _in_blocks(self, self.model.predict_proba, X, task)
        return probabilities

    def decide(self, probabilities: Floats) -> Integers:
        """The class with the least expected cost."""
        return (probabilities * self.class_weights).argmax(axis=1)

    def accuracy(self, X: Floats, y: Integers, task: Task | None = None) -> float:
        return float(np.mean(self.decide(self.outputs(X, task)) == y))

    @property
    def parameters(self) -> dict[str, float]:
        return getattr(self.model, "parameters", {})


@dataclass(frozen=True, eq=False)
class Regressor:
    """A trained model of a number."""

    model: Any
    space: Space = field(default_factory=Space)

    def outputs(self, X: Floats, task: Task | None = None) -> Floats:
        """Rows × 1."""
        return _in_blocks(self, self.model.predict, X, task).reshape(-1, 1)

    def decide(self, outputs: Floats) -> Floats:
        return outputs[:, 0]

    @property
    def parameters(self) -> dict[str, float]:
        return getattr(self.model, "parameters", {})


Predictor = Classifier | Regressor


def scoring_outputs(predictor: Predictor, X: Floats, task: Task) -> Floats:
    """The outputs, only as precise as a score needs them."""
    if quicker := getattr(predictor.model, "for_scoring", None):
        predictor = replace(predictor, model=quicker())
    return predictor.outputs(X, task)


def _in_blocks(
    predictor: Predictor, apply: Callable[[Floats], Floats], X: Floats, task: Task | None
) -> Floats:
    def block(rows: slice) -> Floats:
        if task:
            task.check()
        return apply(predictor.space.transform(X[rows]))

    size = max(_BLOCK_ROWS, getattr(predictor.model, "block_rows", 0))
    return np.concatenate(parallel_map(block, row_blocks(len(X), size)))


@dataclass(frozen=True, eq=False)
class TrainingPlan:
    """All that decides how models are trained, apart from the rows. `costs` has one entry a class."""

    settings: ClassifierSettings
    search: SearchSettings
    costs: Floats


class Trainer:
    """The models of one training set, which share its search for σ and see no other rows."""

    def __init__(
        self, X: Floats, y: NDArray[Any], groups: Integers | None, plan: TrainingPlan, task: Task
    ) -> None:
        self.settings, self.search, self._task = plan.settings, plan.search, task.quiet()
        if y.dtype.kind == "f":
            self.examples = Examples(X, y, np.empty(0), groups)
        else:
            self._known, codes = np.unique(y, return_inverse=True)
            counts = np.maximum(np.bincount(y, minlength=len(plan.costs)), 1)
            self._class_weights = plan.costs * (len(y) / counts if plan.settings.balance else 1)
            self.examples = Examples(X, codes, self._class_weights[self._known], groups)
        self._searching = Lock()
        self._trained: dict[str, Predictor] = {}
        self._spaces: dict[str, tuple[Examples, Space]] = {}
        self._searched: list[SearchResult | None] = []
        self._median = 0.0

    @property
    def alignment(self) -> SearchResult | None:
        """The search on these rows; None if too few of them differ to form the clusters."""
        with self._searching:
            if not self._searched:
                try:
                    self._searched.append(search(self.examples.X, self.search, self._task))
                except InputError:
                    self._searched.append(None)
        return self._searched[0]

    @property
    def searched(self) -> bool:
        """Whether any model has needed the search."""
        return bool(self._searched)

    @property
    def aligned(self) -> bool:
        """Whether the search found a valid σ."""
        return self.alignment is not None and not self.alignment.best.collapsed

    @property
    def median_distance(self) -> float:
        self._median = self._median or median_distance(self.examples_in(self.search.distance)[0].X)
        return self._median

    @property
    def aligned_sigma(self) -> float:
        """Even a collapsed σ is kept: it shows what the method gives."""
        return self.alignment.best.sigma if self.alignment else self.median_distance

    def examples_in(self, distance: str) -> tuple[Examples, Space]:
        """The rows in the space of a distance."""
        if distance not in self._spaces:
            space = Space.fit(self.examples.X, distance)
            self._spaces[distance] = replace(self.examples, X=space.transform(self.examples.X)), space
        return self._spaces[distance]

    def predictor(self, name: str, task: Task | None = None) -> Predictor:
        if name not in self._trained:
            self._trained[name] = self.trained_by(model_named(name).training(), task)
        return self._trained[name]

    def trained_by(self, train: Callable[["Trainer", Task], Fitted], task: Task | None = None) -> Predictor:
        task = task or self._task
        task.check()
        if self.examples.numeric:
            return Regressor(*train(self, task))
        model, space = (train if self.examples.n_classes > 1 else MODELS["majority"].training())(self, task)
        return Classifier(model, self._known, self._class_weights, space)
