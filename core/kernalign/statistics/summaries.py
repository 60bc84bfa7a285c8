"""The mean, spread and quartiles of thousands of columns at once."""

import numpy as np

from kernalign.arrays import Floats
from kernalign.jit import jit


def column_summaries(X: Floats) -> Floats:
    """8 × columns: the mean, the standard deviation, the five quartiles from the minimum, and the count of NaN.

    One sort serves all quantiles; `nanquantile` would loop over the columns.
    """
    if not len(X):
        return np.full((8, X.shape[1]), np.nan)
    ordered = np.array(X.T, np.float64, order="C")
    ordered.sort()
    return _summaries(ordered)


@jit(fastmath={"reassoc"})
def _summaries(ordered: Floats) -> Floats:
    found = np.full((8, len(ordered)), np.nan)
    for column in range(len(ordered)):
        values, known = ordered[column], ordered.shape[1]
        while known and np.isnan(values[known - 1]):
            known -= 1
        found[7, column] = len(values) - known
        if not known:
            continue
        total, squares = 0.0, 0.0
        for row in range(known):
            total += values[row]
        mean = total / known
        for row in range(known):
            squares += (values[row] - mean) ** 2
        found[0, column], found[1, column] = mean, np.sqrt(squares / (known - 1))
        for quarter in range(5):
            row, rest = divmod((known - 1) * quarter, 4)
            above = values[row + (rest > 0)]
            found[2 + quarter, column] = values[row] + (above - values[row]) * (rest / 4)
    return found
