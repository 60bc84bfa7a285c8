"""Two readings of the sampled rows: the measurements alone, and every column beside a reference."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from kernalign.arrays import Floats, Integers, Mask
from kernalign.structure.axes import leading_axes
from kernalign.structure.columns import measurements, often_absent, piled_at_bounds, tapers
from kernalign.structure.filling import filled
from kernalign.structure.reference import reference_rows
from kernalign.task import Task

_MOST_AXES = 40
_MOST_CATEGORIES = 12
# A reference needs the correlation of every two columns, so a wider table keeps its most shared ones.
_MOST_COLUMNS, _SHARED_AXES = 100, 5
_REFERENCE_CELLS, _FEWEST_REFERENCE_ROWS, _MOST_REFERENCE_ROWS = 300_000, 4000, 12_000


@dataclass(frozen=True, eq=False)
class View:
    values: Floats  # rows × columns, as z-scores without gaps
    observed: Floats  # the share of each column's cells that were not filled in
    axes: Floats  # columns × principal axes
    scores: Floats  # rows × principal axes

    @classmethod
    def of(cls, values: Floats, observed: Floats) -> "View":
        values = values - values.mean(axis=0)
        axes = leading_axes(values, _MOST_AXES)
        return cls(values, observed, axes, values @ axes)


@dataclass(frozen=True, eq=False)
class Views:
    """Each is made when it is first needed: most tables with groups never need a reference."""

    values: Floats  # rows × columns, with NaN in the gaps
    categorical: Mask
    seed: int
    task: Task

    @cached_property
    def measured(self) -> View:
        """The graded columns. One population leaves no valley among them, whatever their margins."""
        values, graded = self._smooth
        values, random = values[:, graded], np.random.default_rng([self.seed, 1])
        return View.of(filled(values, random, self.task), 1 - np.isnan(values).mean(axis=0))

    @cached_property
    def _smooth(self) -> tuple[Floats, Mask]:
        values, graded = measurements(self.values, np.random.default_rng([self.seed, 0]))
        return values, graded & ~self.categorical

    @cached_property
    def whole(self) -> View:
        """All kinds of column. Their steps and heaps make valleys, so the reference must not have them too."""
        return View.of(*self._shared[:2])

    @cached_property
    def _shared(self) -> tuple[Floats, Floats, Integers]:
        """The values and observed shares of `whole`, and the positions of its columns."""
        # Whether and how much may go with other columns in different ways, and a reference has one way for
        # both. So a column says only how much, or if that is often nothing, only whether.
        values, absent = np.where(self._smooth[1], self._smooth[0], self.values), often_absent(self.values)
        values[:, absent] = np.sign(self.values[:, absent] - np.fmin.reduce(self.values[:, absent]))
        observed = 1 - np.isnan(values).mean(axis=0)
        values = filled(values, np.random.default_rng([self.seed, 2]), self.task)
        kept = np.arange(values.shape[1])
        if len(kept) > _MOST_COLUMNS:
            loadings = values.T @ (values @ leading_axes(values, _SHARED_AXES))
            kept = np.sort(np.vecdot(loadings, loadings).argsort()[-_MOST_COLUMNS:])
        return values[:, kept], observed[kept], kept

    @cached_property
    def reference(self) -> View:
        whole = self.whole
        count = np.clip(_REFERENCE_CELLS // len(whole.axes), _FEWEST_REFERENCE_ROWS, _MOST_REFERENCE_ROWS)
        values = reference_rows(whole.values, int(count), np.random.default_rng([self.seed, 3]), self.task)
        return View(values, whole.observed, whole.axes, values @ whole.axes)

    @property
    def chief(self) -> View:
        """The one that speaks for most of the table, in which to find neighbouring clusters."""
        return self.measured if self.mostly_graded else self.whole

    @property
    def mostly_graded(self) -> bool:
        return 2 * len(self.measured.axes) > self.values.shape[1]

    @property
    def nominal(self) -> Mask:
        """The columns of `whole` that are categories."""
        return self.categorical[self._shared[2]]

    @cached_property
    def piled(self) -> Mask:
        """The columns of `measured` that pile up at their bounds."""
        return piled_at_bounds(self.measured.values)

    @cached_property
    def tapered(self) -> Mask:
        """The columns of `whole` that look like coarsely rounded measurements."""
        return np.array([tapers(column) for column in self.whole.values.T]) & ~self.nominal

    @cached_property
    def levels(self) -> Floats:
        """The number of distinct values in each column of `whole`."""
        return 1.0 + np.count_nonzero(np.diff(np.sort(self.whole.values, axis=0), axis=0), axis=0)

    @cached_property
    def answers(self) -> Integers:
        """Columns × rows: the codes of the columns of `whole` that have few categories, or up to three values."""
        few = (self.levels > 1) & (self.levels <= np.where(self.nominal, _MOST_CATEGORIES, 3))
        return np.array([np.unique(column, return_inverse=True)[1] for column in self.whole.values.T[few]])

    @cached_property
    def steps(self) -> Floats:
        """The mean distance between the values of each column of `whole`."""
        return np.ptp(self.whole.values, axis=0) / np.maximum(self.levels - 1, 1)
