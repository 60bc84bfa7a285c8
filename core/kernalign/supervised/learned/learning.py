"""Learning a kernel: a few steps down the gradient of the leave-one-out error, held back by a prior.

The parameters are the logarithms of three heights, of three sizes and of each column's relevance, which the
terms share, and the shear of the smooth term. Rprop (Riedmiller and Braun, 1993) needs no line search.
"""

from collections.abc import Iterable

import numpy as np

from kernalign.arrays import Floats
from kernalign.supervised.learned.kernel import LINEAR, ROUGH, SMOOTH, SumKernel
from kernalign.supervised.learned.manhattan import weighted_gaps
from kernalign.supervised.learned.ridge import Ridge, Sample
from kernalign.task import Task

_LONGEST_STEP, _GROWTH, _SHRINKAGE = 1.5, 1.3, 0.5
# The last step usually overshoots.
_STEP_BACK = 0.3
# For the heights, the sizes, the relevances and the shear. A long upper tail lets a few columns matter most.
_DEVIATIONS = np.array([3.0, 1.2, 1.2, 0.45])
_TAILS = np.array([0, 0, 0.3, 0])
_FIRST_STEPS = np.array([0.7, 0.7, 0.7, 0.25])
_USUAL_SIZES = np.array([0.3, 0.15, 0.4])
_MOST_SHEARED_COLUMNS = 64
_USUAL_KURTOSIS = 5
# A term's weights are the relevances to these powers, and its stretches are its weights to the next ones.
_RELEVANCE_POWERS = np.array([[1.0], [1.0], [0.5]])
_STRETCH_POWERS = np.array([[0.5], [0.5], [1.0]])


class Objective:
    """The leave-one-out error of a sample as a negative log-likelihood, as a function of the parameters.

    `relevance` is the columns' relevance before learning, and `spreads` (3 × columns) is what each adds to a
    term at a weight of 1. `counts` says how many parameters there are of each of the four kinds.
    """

    def __init__(self, sample: Sample, relevance: Floats, spreads: Floats) -> None:
        self._sample, self._relevance, self._spreads = sample, relevance, spreads
        columns = len(relevance)
        self.counts = [3, 3, columns, columns**2 if 1 < columns <= _MOST_SHEARED_COLUMNS else 0]
        # Rows of one group are less evidence than as many rows apart.
        self._evidence = np.sqrt(len(np.unique(sample.groups)) / len(sample))

    def kernel(self, parameters: Floats) -> SumKernel:
        columns = len(self._relevance)
        heights, sizes, rest = parameters[:3], parameters[3:6], parameters[6:]
        relevance, shear = rest[:columns], rest[columns:]
        weights = _raised([self._relevance * np.exp(relevance)] * 3, _RELEVANCE_POWERS)
        weights /= (self._spreads * weights).sum(axis=1, keepdims=True)
        weights *= (_USUAL_SIZES * np.exp(sizes))[:, None]
        mixing = np.eye(columns) + shear.reshape(columns, columns) / columns**0.5 if len(shear) else None
        return SumKernel(np.exp(heights), _raised(weights, _STRETCH_POWERS), mixing)

    def gradient(self, parameters: Floats) -> Floats:
        kernel = self.kernel(parameters)
        rows = kernel.stretched(self._sample.rows)
        matrix, smooth, rough = kernel.terms(rows, rows)
        ridge = Ridge(matrix, self._sample)
        by_matrix = ridge.gradient(self._by_residuals(ridge.residuals))
        smooth *= by_matrix
        rough *= by_matrix
        A, B, totals = rows[LINEAR], rows[SMOOTH], smooth @ np.ones(len(smooth), smooth.dtype)
        by_rows, by_shear = B @ smooth - B * totals, np.zeros(0)
        if kernel.shear is not None:
            B = self._sample.rows[SMOOTH].T * kernel.stretches[SMOOTH, :, None]
            by_rows, by_shear = kernel.shear @ by_rows, 4 * (B @ by_rows.T).ravel() / len(B) ** 0.5
        by_weights = np.array(
            [
                kernel.heights[LINEAR] * np.einsum("ji,ji->j", A, A @ by_matrix),
                2 * np.einsum("ji,ji->j", B, by_rows),
                -weighted_gaps(rows[ROUGH], rough),
            ]
        )
        by_sizes = by_weights.sum(axis=1)
        by_heights = [by_sizes[LINEAR], totals.sum(), rough.sum()]
        # A term keeps its size, so what one column gains, the others lose.
        shares = self._spreads * _raised(kernel.stretches, 1 / _STRETCH_POWERS)
        shares /= shares.sum(axis=1, keepdims=True)
        by_relevance = (_RELEVANCE_POWERS * (by_weights - by_sizes[:, None] * shares)).sum(axis=0)
        by_sizes[LINEAR] = 0  # Its height does the same.
        return np.concatenate([by_heights, by_sizes, by_relevance, by_shear])

    def _by_residuals(self, residuals: Floats) -> Floats:
        weighted = residuals * self._sample.weights[:, None]
        squares = (weighted * residuals).sum(axis=1, dtype=np.float64) + 1e-12
        # Where a few rows make most of the error, as those of a rare class do, it is the evidence of a few.
        evenness = min(1, _USUAL_KURTOSIS * squares.mean() ** 2 / (squares**2).mean())
        return weighted * float(self._evidence * evenness / squares.mean())


def _raised(rows: Iterable[Floats], powers: Floats) -> Floats:
    """Each row to its power. NumPy has quick ways for a single 0.5, 1 or 2, and none for an array of them."""
    return np.array([row**power for row, power in zip(rows, powers.ravel().tolist(), strict=True)])


def learn_kernel(objective: Objective, steps: int, task: Task) -> SumKernel:
    precisions, tails, lengths = np.repeat([_DEVIATIONS**-2, _TAILS, _FIRST_STEPS], objective.counts, axis=1)
    parameters, last = np.zeros((2, len(lengths)))
    for _ in range(steps):
        task.check()
        pulls = precisions * parameters / (1 + tails * parameters.clip(0) ** 2)
        signs = np.sign(objective.gradient(parameters) + pulls)
        lengths *= np.where(signs * last < 0, _SHRINKAGE, _GROWTH ** np.abs(last))
        lengths = np.minimum(lengths, _LONGEST_STEP)
        parameters, last = parameters - signs * lengths, signs
    return objective.kernel(parameters + _STEP_BACK * last * lengths)
