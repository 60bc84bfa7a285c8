"""Ordering by the leading eigenvector (Queiroz, 2009, sections 2.5.3 and 5.3)."""

import numpy as np
from scipy.sparse.linalg import LinearOperator, eigsh

from kernalign.arrays import Floats, Integers
from kernalign.ordering.similarity import product, working_copy
from kernalign.parallel import single_threaded_blas
from kernalign.task import Task
from kernalign.text import tr

TOLERANCE = 1e-6


def eigenvector_order(similarity: Floats, task: Task, centred: bool = False) -> Integers:
    """The rows by their entry in the leading eigenvector, ascending."""
    task.report(0, tr("Ordering the rows"))
    vector = leading_eigenvector(working_copy(similarity, task, from_zero=centred), task, centred)
    return np.argsort(vector, kind="stable")


def leading_eigenvector(matrix: Floats, task: Task, centred: bool) -> Floats:
    """Of a working copy, or of `H matrix H` if `centred`. Its sum is positive; if centred, its skew."""

    def apply(vector: Floats) -> Floats:
        image = product(matrix, vector - centred * vector.mean(), task).astype(float)
        return image - centred * image.mean()

    # Adding the identity changes no eigenvector, and keeps the solver going where the matrix is all zeros.
    shifted = LinearOperator(matrix.shape, lambda vector: apply(vector) + vector, dtype=float)
    start = np.random.default_rng(0).uniform(0.5, 1.5, len(matrix))
    with single_threaded_blas():
        vector = eigsh(shifted, k=1, which="LA", v0=start, tol=TOLERANCE)[1][:, 0]
    return vector if np.sum(vector**3 if centred else vector) >= 0 else -vector
