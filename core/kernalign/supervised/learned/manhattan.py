"""Manhattan distances, and their derivatives by the weights of the columns."""

import numpy as np

from kernalign.arrays import Floats
from kernalign.jit import jit

_CACHED_COLUMNS = 64


@jit(fastmath=True)
def manhattan(left: Floats, right: Floats) -> Floats:
    """Σ_j |left[j, a] − right[j, b]| for each pair of rows a and b. Both tables are columns × rows."""
    distances = np.zeros((left.shape[1], right.shape[1]), left.dtype)
    for start in range(0, len(left), _CACHED_COLUMNS):
        stop = min(start + _CACHED_COLUMNS, len(left))
        for a in range(left.shape[1]):
            row = distances[a]
            # Four columns a pass, since the stores are what takes the time.
            for j in range(start, stop - 3, 4):
                p, q, r, s = left[j, a], left[j + 1, a], left[j + 2, a], left[j + 3, a]
                ps, qs, rs, ss = right[j], right[j + 1], right[j + 2], right[j + 3]
                for b in range(len(row)):
                    row[b] += abs(p - ps[b]) + abs(q - qs[b]) + abs(r - rs[b]) + abs(s - ss[b])
            for j in range(stop - stop % 4, stop):
                p, ps = left[j, a], right[j]
                for b in range(len(row)):
                    row[b] += abs(p - ps[b])
    return distances


@jit(fastmath=True)
def weighted_gaps(table: Floats, weights: Floats) -> Floats:
    """Σ_ab weights[a, b] · |table[j, a] − table[j, b]| for each column j, with symmetric weights."""
    sums = np.zeros(len(table))
    for a in range(len(weights)):
        row = weights[a]
        for j in range(len(table)):
            values, value, total = table[j], table[j, a], np.float32(0)
            for b in range(a):
                total += row[b] * abs(value - values[b])
            sums[j] += 2 * total
    return sums


@jit(fastmath=True)
def ramps(left: Floats, right: Floats, weights: Floats) -> Floats:
    """weights[a, b] · clip(right[j, b] − left[j, a], −1, 1), as columns j × rows a × rows b."""
    slopes, one = np.empty((len(left), left.shape[1], right.shape[1]), left.dtype), np.float32(1)
    for j in range(len(left)):
        values = right[j]
        for a in range(left.shape[1]):
            row, own, value = slopes[j, a], weights[a], left[j, a]
            for b in range(len(row)):
                row[b] = own[b] * min(max(values[b] - value, -one), one)
    return slopes
