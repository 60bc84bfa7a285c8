"""Random forests and gradient boosting, grown by scikit-learn and kept as plain arrays."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np
from scipy.special import softmax

from kernalign.arrays import Floats, Integers
from kernalign.jit import jit
from kernalign.parallel import parallel_map
from kernalign.supervised.models import TREE_ROWS
from kernalign.supervised.training import Fitted, Trainer
from kernalign.task import Task

_TREES = 200
# On large tables the leaves grow, so that a stored forest does not.
_MOST_LEAVES = 4000
_MOST_SPLIT_COLUMNS = 100


@dataclass(frozen=True, eq=False)
class Trees:
    """A sum of trees. A row goes from each of the `roots` to `children[node, x > threshold]`, until that is -1.

    A leaf's `values` add to the outputs from its tree's `first_outputs` on. Those start at `intercepts`, and
    are log-odds if `logits`.
    """

    roots: Integers
    first_outputs: Integers
    features: Integers
    thresholds: Floats
    children: Integers
    values: Floats
    intercepts: Floats
    logits: bool = False

    @classmethod
    def of(cls, grown: Sequence[Any], weight: float, first_outputs: Integers, outputs: int) -> "Trees":
        trees = [each.tree_ for each in grown]
        sizes = [tree.node_count for tree in trees]
        roots = np.cumsum(sizes) - sizes
        children = np.concatenate(
            [np.column_stack([each.children_left, each.children_right]) for each in trees]
        )
        return cls(
            roots.astype(np.int64),
            first_outputs.astype(np.int64),
            np.concatenate([tree.feature for tree in trees]).astype(np.int32),
            np.concatenate([tree.threshold for tree in trees]),
            np.where(children < 0, -1, children + np.repeat(roots, sizes)[:, None]).astype(np.int32),
            weight * np.concatenate([tree.value[:, 0] for tree in trees]),
            np.zeros(outputs),
        )

    def __post_init__(self) -> None:
        # The compiled walk checks no bounds, and these arrays may come from a damaged file.
        nodes, inner = len(self.features), np.flatnonzero(self.children[:, 0] >= 0)
        if not (
            self.children.shape == (nodes, 2)
            and len(self.thresholds) == len(self.values) == nodes
            and len(self.roots) == len(self.first_outputs)
            and ((self.children[inner] > inner[:, None]) & (self.children[inner] < nodes)).all()
            and (self.features[inner] >= 0).all()
            and 0 <= self.roots.min() <= self.roots.max() < nodes
            and 0
            <= self.first_outputs.min()
            <= self.first_outputs.max()
            <= len(self.intercepts) - self.values.shape[1]
        ):
            raise ValueError("the arrays are not those of trees")

    def predict(self, X: Floats) -> Floats:
        if X.shape[1] <= self.features.max():
            raise ValueError("the rows lack columns that the trees use")
        sums = np.tile(self.intercepts, (len(X), 1))
        nodes = self.features, self.thresholds, self.children, self.values
        add_leaves(_single(X), self.roots, self.first_outputs, *nodes, sums)
        return sums

    def predict_proba(self, X: Floats) -> Floats:
        return softmax(self.predict(X), axis=1) if self.logits else self.predict(X)


@jit()
def add_leaves(
    X: Floats,
    roots: Integers,
    first_outputs: Integers,
    features: Integers,
    thresholds: Floats,
    children: Integers,
    values: Floats,
    sums: Floats,
) -> None:
    for tree in range(len(roots)):
        for row in range(len(X)):
            node = roots[tree]
            while children[node, 0] >= 0:
                node = children[node, 1 if X[row, features[node]] > thresholds[node] else 0]
            for output in range(values.shape[1]):
                sums[row, first_outputs[tree] + output] += values[node, output]


def train_forest(trainer: Trainer, task: Task) -> Fitted:
    """Breiman's forest. scikit-learn's own loop over the trees resets the warning filters, unsafe on threads."""
    from sklearn import config_context
    from sklearn.tree import DecisionTreeClassifier, DecisionTreeRegressor

    examples = trainer.examples.sample(TREE_ROWS, trainer.search.seed)
    X, rows, unit = _single(examples.X), len(examples), _unit(trainer)
    kind, tried, leaf = (
        (DecisionTreeRegressor, 1 / 3, 3) if examples.numeric else (DecisionTreeClassifier, "sqrt", 1)
    )
    y = examples.y / unit if examples.numeric else examples.y

    def grow(number: int) -> Any:
        task.check()
        random = np.random.default_rng((trainer.search.seed, number))
        tree = kind(
            max_features=tried if X.shape[1] <= 10 * _MOST_SPLIT_COLUMNS else "sqrt",
            min_samples_leaf=max(leaf, rows // _MOST_LEAVES),
            random_state=int(random.integers(2**31)),
        )
        drawn = np.bincount(random.integers(rows, size=rows), minlength=rows)
        with config_context(assume_finite=True, skip_parameter_validation=True):
            return tree.fit(X, y, drawn.astype(np.float64), check_input=False)

    grown = parallel_map(grow, range(_TREES))
    return Fitted(Trees.of(grown, unit / _TREES, np.zeros(_TREES, np.int64), max(examples.n_classes, 1)))


def train_boosting(trainer: Trainer, task: Task) -> Fitted:
    from sklearn.ensemble import GradientBoostingClassifier, GradientBoostingRegressor

    examples, unit = trainer.examples.sample(TREE_ROWS, trainer.search.seed), _unit(trainer)
    X, kind = (
        _single(examples.X),
        GradientBoostingRegressor if examples.numeric else GradientBoostingClassifier,
    )
    fit = kind(
        max_features=None if X.shape[1] <= _MOST_SPLIT_COLUMNS else "sqrt", random_state=trainer.search.seed
    )
    fit.fit(X, examples.y / unit if examples.numeric else examples.y, monitor=lambda *_: task.check())
    stages, width = fit.estimators_.shape
    outputs = max(examples.n_classes, 1)
    # Two classes have one tree a stage, for the second.
    first_outputs = np.tile(np.arange(outputs - width, outputs), stages)
    trees = Trees.of(fit.estimators_.ravel(), unit * fit.learning_rate, first_outputs, outputs)
    own = unit * np.ravel(fit.predict(X[:1]) if examples.numeric else fit.decision_function(X[:1]))
    intercepts = np.pad(own, (outputs - width, 0)) - trees.predict(X[:1])[0]
    return Fitted(replace(trees, intercepts=intercepts, logits=not examples.numeric))


def _unit(trainer: Trainer) -> float:
    """A tree stops splitting at a fixed impurity, which tiny numbers would be below from the start."""
    return (float(trainer.examples.y.std()) or 1.0) if trainer.examples.numeric else 1.0


def _single(X: Floats) -> Floats:
    """As scikit-learn's trees see the rows."""
    largest = np.finfo(np.float32).max
    return np.ascontiguousarray(np.clip(X, -largest, largest), np.float32)
