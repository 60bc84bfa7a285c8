"""A few thousand rows with their distances and nearest neighbours, in which shapes are looked for."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_array

from kernalign.arrays import Floats, Integers
from kernalign.clustering.points import typical_place
from kernalign.jit import jit
from kernalign.parallel import parallel_map, row_blocks
from kernalign.task import Task

_NEIGHBOURS = 30
_LINKS = 12
_MOST_FEATURES = 256
_BLOCK = 256
_FARTHEST = 1e15  # Distances are float32.


@dataclass(frozen=True, eq=False)
class Cloud:
    points: Floats
    steps: Floats  # the rounding step of each column of `points`; 0 where they mix the table's columns
    distances: Floats  # rows × rows, infinite on the diagonal
    neighbours: Integers  # rows × 30, or all the other rows; nearest first
    reaches: Floats  # the distances to those neighbours

    @classmethod
    def of(cls, X: Floats, random: np.random.Generator, task: Task, axes: Floats | None = None) -> "Cloud":
        """From at least two rows. Given `axes`, distances are those of `X @ axes`."""
        origin, unit = typical_place(X)
        points: Floats = np.clip((X - origin) / unit, -_FARTHEST, _FARTHEST)
        steps = _dither(points, random, task)
        if axes is not None:
            points, steps = points @ (axes * unit), np.zeros(axes.shape[1])
        if points.shape[1] > _MOST_FEATURES:
            points, steps = _projected(points, random, task), np.zeros(_MOST_FEATURES)
        count = min(_NEIGHBOURS, len(X) - 1)
        lengths = np.vecdot(points, points)
        distances = np.empty((len(X), len(X)), np.float32)

        def nearest_first(rows: slice) -> Integers:
            task.check()
            block = distances[rows]
            _fill_distances(2 * points[rows] @ points.T, lengths[rows], lengths, block)
            np.fill_diagonal(block[:, rows], np.inf)
            near = block.argpartition(count - 1, axis=1)[:, :count]
            return np.take_along_axis(near, np.take_along_axis(block, near, 1).argsort(axis=1), 1)

        neighbours = np.concatenate(parallel_map(nearest_first, row_blocks(len(X), _BLOCK)))
        return cls(points, steps, distances, neighbours, np.take_along_axis(distances, neighbours, 1))

    def links(self, islands: Integers) -> csr_array:
        """The distances from each row to those of its nearest neighbours that lie on the same island."""
        rows, ranks = np.nonzero(islands[self.neighbours[:, :_LINKS]] == islands[:, None])
        ends = rows.astype(np.int32), self.neighbours[rows, ranks].astype(np.int32)
        return csr_array((self.reaches[rows, ranks], ends), shape=self.distances.shape)


@jit()
def _fill_distances(twice_products: Floats, own: Floats, lengths: Floats, distances: Floats) -> None:
    for row in range(len(own)):
        for other in range(len(lengths)):
            distances[row, other] = np.sqrt(max(own[row] + lengths[other] - twice_products[row, other], 0.0))


def _dither(points: Floats, random: np.random.Generator, task: Task) -> Floats:
    """Spread repeated values halfway to the next ones, or rounding and categories would pass for gaps.

    Return the mean width of that spread in each column.
    """
    steps = np.zeros(points.shape[1])
    for columns in row_blocks(len(steps), _BLOCK):
        task.check()
        rising = np.diff(np.sort(points[:, columns], axis=0), axis=0) > 0
        tied = columns.start + np.flatnonzero(rising.any(axis=0) & ~rising.all(axis=0))
        below, above = _room(np.ascontiguousarray(points.T[tied]))
        points[:, tied] += random.uniform(-below, above).T / 2
        steps[tied] = np.mean(below + above, axis=1) / 2
    return steps


def _room(columns: Floats) -> tuple[Floats, Floats]:
    """For each repeated value of columns × rows, the way down and up to the next ones; 0 for any other."""
    order = columns.argsort(axis=1)
    values = np.take_along_axis(columns, order, 1)
    before = np.pad(values[:, :-1], ((0, 0), (1, 0)), constant_values=-np.inf)
    after = np.pad(values[:, 1:], ((0, 0), (0, 1)), constant_values=np.inf)
    down = values - np.maximum.accumulate(np.where(before < values, before, -np.inf), axis=1)
    up = np.minimum.accumulate(np.where(after > values, after, np.inf)[:, ::-1], axis=1)[:, ::-1] - values
    down, up = np.where(np.isinf(down), up, down), np.where(np.isinf(up), down, up)
    # A value at the edge of a real gap stays out of it.
    most = 2 * np.minimum(down, up) * ((before == values) | (after == values))
    below, above = np.empty_like(columns), np.empty_like(columns)
    np.put_along_axis(below, order, np.minimum(down, most), 1)
    np.put_along_axis(above, order, np.minimum(up, most), 1)
    return below, above


def _projected(points: Floats, random: np.random.Generator, task: Task) -> Floats:
    """A random projection, which keeps distances in proportion to within some 5 %. Few rows keep them exactly."""
    projected = np.zeros((len(points), _MOST_FEATURES))
    if len(points) <= _MOST_FEATURES:
        squares, ways = np.linalg.eigh(points @ points.T)
        projected[:, : len(points)] = ways * np.sqrt(np.maximum(squares, 0))
        return projected
    for columns in row_blocks(points.shape[1], _BLOCK):
        task.check()
        block = points[:, columns]
        projected += block @ random.normal(size=(block.shape[1], _MOST_FEATURES))
    return projected / np.sqrt(_MOST_FEATURES)
