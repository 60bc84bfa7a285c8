"""The fixed-size (Nyström) form: all rows are fitted, but only landmarks have coefficients."""

from collections.abc import Callable

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.parallel import parallel_map, row_blocks
from kernalign.supervised.cholesky import solve
from kernalign.supervised.learned.kernel import SumKernel
from kernalign.supervised.learned.ridge import Sample, ridged_factor
from kernalign.task import Task
from kernalign.text import tr

_BLOCK_ROWS, _BATCH_BLOCKS = 2048, 4
# The kernel is computed in single precision, whose rounding could make the landmarks' matrix indefinite.
_JITTER = 1e-5


class FixedSizeSystem:
    """The normal equations (K_mn W K_nm + K_mm) α = K_mn W y, to which rows can be added."""

    def __init__(self, kernel: SumKernel, landmarks: Floats, sample_of: Callable[[Integers], Sample]) -> None:
        self._kernel, self._landmarks, self._sample_of = kernel, landmarks, sample_of
        self._matrix = kernel.matrix(*[landmarks.astype(np.float64)] * 2)
        self._matrix.flat[:: len(self._matrix) + 1] *= 1 + _JITTER
        self._sides: Floats | float = 0.0

    def add(self, rows: Integers, task: Task) -> None:
        def moments(part: slice) -> tuple[Floats, Floats]:
            task.check()
            sample = self._sample_of(rows[part])
            roots = np.sqrt(sample.weights, dtype=np.float64)[:, None]
            features = self._kernel.matrix(sample.rows, self._landmarks) * roots
            return features.T @ features, features.T @ (sample.targets * roots)

        blocks = row_blocks(len(rows), _BLOCK_ROWS)
        for batch in row_blocks(len(blocks), _BATCH_BLOCKS):
            task.report(batch.start / len(blocks), tr("Training the model"))
            for matrix, sides in parallel_map(moments, blocks[batch]):
                self._matrix += matrix
                self._sides += sides

    def solve(self) -> Floats:
        return solve(ridged_factor(self._matrix), np.asarray(self._sides))
