"""Scalings of numeric columns, kept as plain arrays so that a project can store them."""

from dataclasses import dataclass

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.parallel import row_blocks
from kernalign.task import Task

LONG_TAIL = 2.0
_SHAPE_ROWS = 20_000
_QUANTILES = 1000
_BLOCK_CELLS = 200_000


@dataclass(frozen=True, eq=False)
class Scaling:
    """Reshapes the columns `bent` (by `powers` or by `quantiles`), then gives (x - offset) / spread."""

    offset: Floats
    spread: Floats
    bent: Integers
    origin: Floats
    unit: Floats
    powers: Floats
    quantiles: Floats | None = None

    def apply(self, values: Floats) -> None:
        """Scale `values` (rows × columns) in place."""
        self.bend(values)
        values -= self.offset
        values /= self.spread

    def bend(self, values: Floats) -> None:
        if self.quantiles is not None:
            for column, knots in zip(values.T, self.quantiles.T, strict=True):
                column[:] = _rank(column, knots)
        elif len(self.bent):
            values[:, self.bent] = yeo_johnson((values[:, self.bent] - self.origin) / self.unit, self.powers)


def fit_scaling(values: Floats, method: str, task: Task) -> Scaling:
    """Learn `method` from `values` (rows × columns, all finite), and scale them in place."""
    count = values.shape[1]
    sample = values
    if len(values) > _SHAPE_ROWS:
        sample = values[np.random.default_rng(0).choice(len(values), _SHAPE_ROWS, replace=False)]
    bent = _columns_to_bend(values, sample, method)
    origin, unit = _origin_and_unit(sample[:, bent])
    powers = _best_powers((sample[:, bent] - origin) / unit, task)
    quantiles = None
    if method == "quantile":
        quantiles = np.sort(sample, axis=0)[
            np.linspace(0, len(sample) - 1, min(len(sample), _QUANTILES), dtype=int)
        ]
    scaling = Scaling(np.zeros(count), np.ones(count), bent, origin, unit, powers, quantiles)
    for block in row_blocks(len(values), max(2000, _BLOCK_CELLS // max(count, 1))):
        task.check()
        scaling.bend(values[block])
    if method not in ("none", "quantile"):
        scaling.offset[:], scaling.spread[:] = _offset_and_spread(values, method)
        values -= scaling.offset
        values /= scaling.spread
    return scaling


def yeo_johnson(values: Floats, powers: Floats) -> Floats:
    exponents = np.where(values >= 0, powers, 2 - powers)
    exponents[exponents == 0] = 1e-12
    return np.copysign(np.expm1(exponents * np.log1p(np.abs(values))) / exponents, values)


def skewness(values: Floats) -> Floats:
    offset, spread = _offset_and_spread(values, "zscore")
    cubes = np.zeros(values.shape[1])
    for block in row_blocks(len(values), 1 + _BLOCK_CELLS // max(values.shape[1], 1)):
        z = (values[block] - offset) / spread
        cubes += np.einsum("ij,ij,ij->j", z, z, z)
    return cubes / len(values)


def _columns_to_bend(values: Floats, sample: Floats, method: str) -> Integers:
    if method not in ("auto", "yeojohnson"):
        return np.empty(0, np.int64)
    # No power changes the shape of a column with two values.
    graded = ((sample > sample.min(axis=0)) & (sample < sample.max(axis=0))).any(axis=0)
    return np.flatnonzero(graded & (np.abs(skewness(values)) > LONG_TAIL) if method == "auto" else graded)


def _origin_and_unit(sample: Floats) -> tuple[Floats, Floats]:
    """Yeo-Johnson depends on the zero and the unit of a column, so both are taken from the data.

    The zero is the end opposite the tail, and the unit the median distance from the median.
    """
    ordered = np.sort(sample, axis=0)
    origin = np.where(skewness(sample) >= 0, ordered[0], ordered[-1])
    gaps = np.sort(np.abs(ordered - ordered[len(ordered) // 2]), axis=0)
    ties = (gaps == 0).sum(axis=0)
    return origin, gaps[(ties + len(gaps)) // 2, np.arange(gaps.shape[1])]


def _best_powers(sample: Floats, task: Task) -> Floats:
    """Maximum likelihood by golden section, for all columns at once: a table may have 20,000 of them."""
    powers = np.empty(sample.shape[1])
    ratio = (np.sqrt(5) - 1) / 2
    for block in row_blocks(len(powers), 1 + _BLOCK_CELLS // len(sample)):
        part = sample[:, block]
        mean_log = np.copysign(np.log1p(np.abs(part)), part).mean(axis=0)

        def loss(trial: Floats, part: Floats = part, mean_log: Floats = mean_log) -> Floats:
            task.check()
            with np.errstate(over="ignore", invalid="ignore"):
                return (
                    np.nan_to_num(np.log(yeo_johnson(part, trial).std(axis=0)), nan=np.inf) - trial * mean_log
                )

        near, far = np.full(part.shape[1], -2.0), np.full(part.shape[1], 4.0)
        best = far + ratio * (near - far)
        least = loss(best)
        for _ in range(18):
            trial = near + ratio * (far - near)
            found = loss(trial)
            better = found < least
            near, far = np.where(better, best, trial), np.where(better, far, near)
            best, least = np.where(better, trial, best), np.minimum(found, least)
        powers[block] = best
    return powers


def _rank(column: Floats, knots: Floats) -> Floats:
    """From 0 to 1, with tied values at the middle of their ranks."""
    levels, first, ties = np.unique(knots, return_index=True, return_counts=True)
    return np.interp(column, levels, (first + (ties - 1) / 2) / max(len(knots) - 1, 1))


def _offset_and_spread(values: Floats, method: str) -> tuple[Floats, Floats]:
    low, high = values.min(axis=0), values.max(axis=0)
    largest = np.maximum(-low, high)
    if method == "minmax":
        offset, spread = low, high - low
    elif method == "maxabs":
        offset, spread = np.zeros_like(low), largest
    else:
        offset = (
            np.zeros_like(low) if method == "unitnorm" else np.where(low == high, low, values.mean(axis=0))
        )
        unit, squares = np.where(largest > 0, largest, 1), np.zeros_like(low)
        for block in row_blocks(len(values), 1 + _BLOCK_CELLS // max(values.shape[1], 1)):
            part = (values[block] - offset) / unit
            squares += np.einsum("ij,ij->j", part, part)
        spread = unit * np.sqrt(squares if method == "unitnorm" else squares / len(values))
    return offset, np.where(spread > 0, spread, 1)
