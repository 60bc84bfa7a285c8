"""Valleys among answers: two classes of rows leave one, but so does a single strong or skewed trait."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.clustering.prototypes import group_means
from kernalign.structure.lines import Line, Pair
from kernalign.structure.valleys import Valley
from kernalign.structure.views import Views

_DEEP_FLOOR = 0.35
_BLOC_COLUMNS, _SPLIT_COLUMNS = 5, 3
# Cramér's V² between an answer and the side.
_FOLLOWS, _DECIDED, _COPIED = 0.35, 0.6, 0.97
# A trait that leaves a deep valley adds about 0.1 for each answer.
_DISPERSION_OF_EACH = 0.02
# Decided blocs may vary within, where no trait would leave their floor so bare.
_BARE_FLOOR, _DISPERSION_APART = 0.005, 3.0
_FEWEST_RATINGS, _PILED = 4, 0.55
_HUMP_FLOOR, _MOSTLY = 0.2, 0.5


@dataclass(frozen=True, eq=False)
class Sides:
    """The rows before and beyond a valley, in the view of all columns."""

    views: Views
    pair: Pair
    line: Line
    valley: Valley

    def are_split(self) -> bool:
        """Whether the valley all but decides a few of the categorical answers."""
        return bool(self._agreements[-_SPLIT_COLUMNS:].sum() >= _DECIDED * _SPLIT_COLUMNS)

    def are_blocs(self, beyond_reference: bool) -> bool:
        """Whether a third of the answers follow the side, and are independent within it, as in latent classes.

        As many follow one strong trait. But along it, a row that breaks ranks once does so again and again.
        """
        following = int(np.count_nonzero(self._agreements >= _FOLLOWS))
        decided = self._agreements[-_BLOC_COLUMNS:].sum() >= _DECIDED * _BLOC_COLUMNS
        apart = decided and (beyond_reference or self.valley.floor <= _BARE_FLOOR)
        most = _DISPERSION_APART if apart else 1 + _DISPERSION_OF_EACH * following
        return following >= max(_BLOC_COLUMNS, len(self.views.answers) // 3) and self._dispersion() <= most

    def piles_at_end(self) -> bool:
        """Whether the smaller cluster mostly gives the last rating of its scales, as the tail of a trait does."""
        pair, values = self.pair, self.pair.view.values
        rows, way = (pair.first, -1) if pair.first.sum() < pair.second.sum() else (pair.second, 1)
        ends = np.where(way * self.line.weights > 0, values.max(axis=0), values.min(axis=0))
        rated = (self.views.levels >= _FEWEST_RATINGS) & ~self.views.nominal
        return self.line.share((values[rows] == ends).mean(axis=0) * rated) > _PILED

    def are_humps(self) -> bool:
        """Whether a deep valley runs through coarsely rounded measurements, which taper off as no rating does."""
        return self.valley.floor <= _HUMP_FLOOR and self.line.share(self.views.tapered) > _MOSTLY

    @cached_property
    def _sides(self) -> Integers:
        return (self.line.positions > self.valley.windows[1].mean()).astype(np.int64)

    @cached_property
    def _agreements(self) -> Floats:
        """Each answer's V², less what its levels would give by chance, in rising order. None for a shallow valley."""
        codes, sides = self.views.answers, self._sides[self.pair.rows]
        if self.valley.floor > _DEEP_FLOOR or len(codes) < _BLOC_COLUMNS:
            return np.zeros(0)
        scores = np.tile((sides - sides.mean()) / (sides.std() + 1e-12), len(codes))
        codes = codes[:, self.pair.rows] + (width := codes.max() + 1) * np.arange(len(codes))[:, None]
        sums, sizes = (np.bincount(codes.ravel(), each, width * len(codes)) for each in (scores, None))
        explained = (sums**2 / np.maximum(sizes, 1) - (sizes > 0)).reshape(-1, width).sum(axis=1) / len(sides)
        return np.sort(explained[explained < _COPIED])

    def _dispersion(self) -> float:
        """The variance within the sides, along the way between them, over that of independent answers."""
        rows = self.pair.first | self.pair.second | self.pair.others
        values, sides = self.pair.view.values[rows], self._sides[rows]
        means = group_means(values, sides)
        within, way = values - means[sides], means[-1] - means[0]
        return float((within @ way).var() / (within.var(axis=0) @ way**2 + 1e-300))
