"""Each column on three scales, one for each term of the kernel: as it is, with short tails, and as ranks."""

from dataclasses import dataclass

import numpy as np

from kernalign.arrays import Floats
from kernalign.jit import jit
from kernalign.parallel import row_blocks

_KNOTS = 33
_CACHED_CELLS = 16_384
# How far the linear term follows a value past the training range, in lengths of that range.
_REACH = 1.0


@dataclass(frozen=True, eq=False)
class Scales:
    """`knots` are quantiles of the columns (columns × knots), and `ranks` are their mid-ranks.

    `means` and `units` (3 × columns) turn each scale into z-scores. A column of two values has steps of 1
    instead, so that a rare category is not a far one.
    """

    knots: Floats
    ranks: Floats
    means: Floats
    units: Floats

    @classmethod
    def fit(cls, X: Floats) -> "Scales":
        """Every column must vary."""
        ordered = np.array(X.T, order="C")
        ordered.sort()
        knots = np.ascontiguousarray(ordered[:, np.linspace(0, len(X) - 1, _KNOTS).round().astype(int)])
        ranks, (means, units) = doubled_ranks(ordered, knots), np.empty((2, 3, len(knots)))
        for part in _column_blocks(X):
            values = _unscaled(ordered[part], knots[part], ranks[part])
            two_valued = np.count_nonzero(np.diff(ordered[part]), axis=1) == 1
            means[:, part] = values.mean(axis=2)
            values -= means[:, part, None]
            deviations = np.sqrt(np.einsum("tji,tji->tj", values, values) / len(X))
            units[:, part] = np.where(two_valued, values[:, :, -1] - values[:, :, 0], deviations)
        return cls(knots, ranks, means, units)

    def transform(self, X: Floats, precision: type = np.float64) -> Floats:
        """3 × rows × columns. In memory a column's values lie together, as the kernel reads them."""
        scaled: Floats = np.empty((3, *X.T.shape), precision)
        for part in _column_blocks(X):
            values = _unscaled(np.array(X.T[part], order="C"), self.knots[part], self.ranks[part])
            values -= self.means[:, part, None]
            np.divide(values, self.units[:, part, None], out=scaled[:, part], casting="same_kind")
        return scaled.mT


def _column_blocks(X: Floats) -> list[slice]:
    return row_blocks(X.shape[1], 1 + _CACHED_CELLS // max(len(X), 1))


def _unscaled(columns: Floats, knots: Floats, ranks: Floats) -> Floats:
    """3 × columns × rows, from columns × rows."""
    lowest, low, median, high, highest = knots.T[[0, _KNOTS // 6, _KNOTS // 2, -1 - _KNOTS // 6, -1], :, None]
    span = highest - lowest
    spread = np.where(high - low > 1e-9 * span, high - low, span / 4)
    values = np.empty((3, *columns.shape))
    values[0] = (columns.clip(lowest - _REACH * span, highest + _REACH * span) - median) / span
    np.arcsinh(values[0] * (span / spread), out=values[1])
    values[2] = interpolate(columns, knots, ranks)
    return values


@jit()
def doubled_ranks(ordered: Floats, knots: Floats) -> Floats:
    """For each of the `knots[j]`, how many of the sorted `ordered[j]` are below it, plus how many are not above."""
    ranks = np.empty(knots.shape)
    for j in range(len(knots)):
        below = reached = 0
        for k in range(knots.shape[1]):
            while below < ordered.shape[1] and ordered[j, below] < knots[j, k]:
                below += 1
            while reached < ordered.shape[1] and ordered[j, reached] <= knots[j, k]:
                reached += 1
            ranks[j, k] = below + reached
    return ranks


@jit()
def interpolate(columns: Floats, knots: Floats, levels: Floats) -> Floats:
    """Each `columns[j]` on the broken line through `knots[j]` and `levels[j]`, which is flat past its ends."""
    values, last = np.empty(columns.shape), knots.shape[1] - 1
    for j in range(len(columns)):
        column, own = columns[j], values[j]
        own[:] = levels[j, 0]
        # Every piece is tried on every value, which the processor does several at a time.
        for k in range(last + 1):
            knot, level, slope = knots[j, k], levels[j, k], 0.0
            if k < last:
                if knots[j, k + 1] == knot:
                    continue
                slope = (levels[j, k + 1] - level) / (knots[j, k + 1] - knot)
            for i in range(len(column)):
                value, piece = own[i], level + slope * (column[i] - knot)
                own[i] = piece if column[i] >= knot else value
    return values
