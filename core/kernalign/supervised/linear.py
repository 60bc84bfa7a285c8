"""Linear models of numbers, and partial least squares for classes too, kept as plain arrays."""

import warnings
from collections.abc import Callable
from dataclasses import dataclass, field, replace

import numpy as np

from kernalign.arrays import Floats
from kernalign.geometry.spaces import principal_axes
from kernalign.supervised.baselines import deviations, row_space
from kernalign.supervised.calibration import Calibration, calibrate
from kernalign.supervised.examples import Examples
from kernalign.supervised.folds import assign_folds
from kernalign.supervised.training import Fitted, Trainer
from kernalign.task import Task

_PENALTIES = np.logspace(-7, 3, 21)  # For each row.
_MOST_COMPONENTS = 15
_TUNING_ROWS, _TUNING_FOLDS = 3000, 5

# Asking for more components than the outcome needs is how their number is chosen.
warnings.filterwarnings("ignore", module="sklearn.cross_decomposition")

Path = Callable[[Floats, Floats], Floats]


@dataclass(frozen=True, eq=False)
class Linear:
    """(X − origin) @ slopes + intercepts, with one column for a number, or one for each class."""

    origin: Floats
    slopes: Floats
    intercepts: Floats
    calibration: Calibration | None = None
    parameters: dict[str, float] = field(default_factory=dict)

    def predict(self, X: Floats) -> Floats:
        return (X - self.origin) @ self.slopes + self.intercepts

    def predict_proba(self, X: Floats) -> Floats:
        assert self.calibration
        return self.calibration.probabilities(self.predict(X))


def train_mean(trainer: Trainer, task: Task) -> Fitted:
    columns = trainer.examples.X.shape[1]
    return Fitted(Linear(np.zeros(columns), np.zeros((columns, 1)), trainer.examples.targets().mean(axis=0)))


def train_ridge(trainer: Trainer, task: Task) -> Fitted:
    return Fitted(_tuned(trainer.examples, trainer.search.seed, _ridge_path, "λ", _PENALTIES, task))


def train_pls(trainer: Trainer, task: Task) -> Fitted:
    examples, counts = trainer.examples, np.arange(1.0, _MOST_COMPONENTS + 1)
    origin = examples.X.mean(axis=0)
    within, back = row_space(examples.X - origin)
    model = _tuned(replace(examples, X=within), trainer.search.seed, _pls_path, "components", counts, task)
    return Fitted(replace(model, origin=origin, slopes=back(model.slopes)))


def _ridge_path(X: Floats, Y: Floats) -> Floats:
    """Slopes, penalties × features × outputs, for centred X and Y. The penalty is on standardized columns."""
    scale = deviations(X)
    singular, axes = principal_axes(X / scale)
    along = axes @ (X.T @ Y / scale[:, None])
    return axes.T @ (along / (singular**2 + len(X) * _PENALTIES[:, None])[..., None]) / scale[:, None]


def _pls_path(X: Floats, Y: Floats) -> Floats:
    """Slopes for each number of components. Those of one fit are nested, so it gives them all."""
    from sklearn.cross_decomposition import PLSRegression  # Most comparisons never come here.

    singular, size = principal_axes(X)[0], np.abs(Y).max()
    steps = np.zeros((_MOST_COMPONENTS, X.shape[1], Y.shape[1]))
    if size and (rank := min(_MOST_COMPONENTS, int(np.count_nonzero(singular > 1e-6 * singular[0])))):
        fit = PLSRegression(rank, scale=False, max_iter=100).fit(X, Y / size)
        steps[:rank] = size * np.einsum("fa,oa->afo", fit.x_rotations_, fit.y_loadings_)
    return steps.cumsum(axis=0)


def _tuned(examples: Examples, seed: int, path: Path, symbol: str, values: Floats, task: Task) -> Linear:
    """The candidate along `path` with the least error in an inner cross-validation."""

    def fitted(examples: Examples) -> tuple[Floats, Floats, Floats]:
        task.check()
        origin, means = examples.X.mean(axis=0), examples.targets().mean(axis=0)
        return origin, path(examples.X - origin, examples.targets() - means), means

    sample = examples.sample(_TUNING_ROWS, seed)
    folds = assign_folds(sample.y, _TUNING_FOLDS, seed, sample.groups)
    held_out = np.zeros((len(values), *sample.targets().shape))
    for fold in range(folds.max() + 1 if folds.any() else 0):
        origin, slopes, means = fitted(sample.take(np.flatnonzero(folds != fold)))
        held_out[:, folds == fold] = (sample.X[folds == fold] - origin) @ slopes + means
    best = int(((held_out - sample.targets()) ** 2).sum(axis=(1, 2)).argmin())
    origin, slopes, means = fitted(examples)
    calibration = None if examples.numeric else calibrate(held_out[best], sample, examples.counts)
    return Linear(origin, slopes[best].copy(), means, calibration, {symbol: float(values[best])})
