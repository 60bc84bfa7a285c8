"""Rows checked, centred, scaled and laid out for the float32 routines of Fuzzy C-Means."""

from dataclasses import dataclass, replace

import numpy as np

from kernalign.arrays import Floats, Integers, Mask
from kernalign.clustering.fcm_kernels import all_distances
from kernalign.clustering.lanes import LANES, aligned_zeros
from kernalign.errors import InputError
from kernalign.jit import jit
from kernalign.parallel import parallel_map, row_blocks
from kernalign.text import tr

# No coordinate is larger, so that squares and their sums stay within float32.
_FARTHEST = 1e12
# To fit an outlier in, the other rows may shrink this much. One still further out is moved closer.
_MOST_SHRINKING = 1e5
_CELLS_PER_JOB = 2**19


@dataclass(frozen=True, eq=False)
class Points:
    """`(X − origin) / unit` in tiles, which keeps float32 accurate whatever the offset and scale of X."""

    tiles: Floats  # tiles × lines × LANES; see `fcm_kernels`
    count: int
    origin: Floats
    unit: float

    @classmethod
    def of(cls, X: Floats, like: Floats | None = None) -> "Points":
        """Lay out finite float64 rows, about the origin and in the unit that suit `like` (by default X)."""
        guide = X if like is None else like
        origin, unit = typical_place(guide)
        points, farthest = cls._packed(X, origin, unit)
        if farthest > _FARTHEST:
            farthest = float(np.abs(guide - origin).max())
            widest = unit * _MOST_SHRINKING
            points, _ = cls._packed(X, origin, min(max(unit, farthest / _FARTHEST), widest))
        return points

    @classmethod
    def _packed(cls, X: Floats, origin: Floats, unit: float) -> tuple["Points", float]:
        # An odd number of lines keeps successive tiles out of each other's cache sets.
        tiles = aligned_zeros(-(-len(X) // LANES), (X.shape[1] + 1) | 1, LANES)

        def pack(part: slice) -> float:
            return _pack(_read_only(X[part.start * LANES : part.stop * LANES]), origin, 1 / unit, tiles[part])

        farthest = parallel_map(pack, row_blocks(len(tiles), max(1, _CELLS_PER_JOB // tiles[0].size)))
        return cls(tiles, len(X), origin, unit), max(farthest)

    @property
    def features(self) -> int:
        return len(self.origin)

    def rows(self, positions: Integers | None = None) -> Floats:
        """Coordinates, rows × features, of the given rows or of all."""
        tile, lane = np.divmod(np.arange(self.count) if positions is None else positions, LANES)
        return np.ascontiguousarray(self.tiles[tile, : self.features, lane])

    def squared_distances(self, centers: Floats, out: Floats | None = None) -> Floats:
        """Centres × rows, with the rows padded to whole tiles."""
        if out is None:
            out = np.empty((len(centers), len(self.tiles) * LANES), dtype=np.float32)
        all_distances(self.tiles, centers, out)
        return out

    def nearest(self, centers: Floats) -> Floats:
        """Each row's squared distance to its nearest centre."""
        parts = row_blocks(len(self.tiles), max(1, _CELLS_PER_JOB // LANES // len(centers)))
        least = parallel_map(
            lambda part: replace(self, tiles=self.tiles[part]).squared_distances(centers).min(axis=0), parts
        )
        return np.concatenate(least)[: self.count]

    def subset(self, kept: Mask) -> "Points":
        """Some of the rows, in the same coordinates."""
        if kept.all():
            return self
        rows = self.tiles.transpose(0, 2, 1)[np.divmod(np.flatnonzero(kept), LANES)]
        return replace(self, tiles=in_tiles(rows), count=len(rows))

    def inward(self, places: Floats) -> Floats:
        """From the units of X to coordinates."""
        coordinates = np.clip((places - self.origin) / self.unit, -_FARTHEST, _FARTHEST)
        return np.ascontiguousarray(coordinates, dtype=np.float32)

    def outward(self, places: Floats) -> Floats:
        return places.astype(np.float64) * self.unit + self.origin


def in_tiles(values: Floats) -> Floats:
    """Rows × columns as float32 tiles × columns × LANES, padded with zeros."""
    tiles = aligned_zeros(-(-len(values) // LANES), values.shape[1], LANES)
    tiles.transpose(0, 2, 1)[np.divmod(np.arange(len(values)), LANES)] = values
    return tiles


def typical_place(X: Floats) -> tuple[Floats, float]:
    """A point among the rows and how far they reach from it along an axis, unmoved by an outlier."""
    few = X[:: max(1, len(X) // 16)]
    origin = np.sort(few, axis=0)[len(few) // 2].copy()
    gaps = np.abs(few - origin).max(axis=1)
    gaps = np.sort(gaps[gaps > 0])
    unit = gaps[-min(2, len(gaps))] if len(gaps) else np.abs(X - origin).max()
    return origin, max(float(unit), 1e-300) if unit else 1.0


def _read_only(X: Floats) -> Floats:
    """One array type for all input, or numba would compile a routine again for each."""
    view = np.ascontiguousarray(X).view()
    view.flags.writeable = False
    return view


@jit()
def _pack(X: Floats, origin: Floats, scale: float, tiles: Floats) -> float:
    rows, features = X.shape
    beyond = 0.0
    for row in range(rows):
        tile, lane = row // LANES, row % LANES
        for feature in range(features):
            value = (X[row, feature] - origin[feature]) * scale
            if abs(value) > _FARTHEST:
                beyond = abs(value)
                value = _FARTHEST if value > 0 else -_FARTHEST
            tiles[tile, feature, lane] = value
        tiles[tile, features, lane] = 1
    return beyond


def checked_rows(X: Floats) -> Floats:
    """X as a float64 table of finite numbers, or an `InputError` that says why it is none."""
    X = np.asarray(X, dtype=np.float64)
    if X.ndim != 2:
        raise InputError(tr("The data must be a table of rows and columns."))
    if len(X) == 0:
        raise InputError(tr("The table has no rows."))
    if X.shape[1] == 0:
        raise InputError(tr("The table has no usable column. Choose at least one column as a feature."))
    if not np.isfinite(X).all():
        row, column = divmod(int(np.isfinite(X).argmin()), X.shape[1])
        place = {"row": row + 1, "column": column + 1}
        if np.isnan(X[row, column]):
            raise InputError(
                tr("Row {row:,}, column {column:,} is missing (NaN). Fill it in or drop the row.", **place)
            )
        raise InputError(
            tr("Row {row:,}, column {column:,} is infinite. Correct it or drop the row.", **place)
        )
    return X


def distinct_rows(X: Floats, most: int, needed: int) -> Integers:
    """Positions of up to `most` rows that all differ. Fewer than `needed` clusters' worth is an error."""
    found = np.zeros(max(most, needed), dtype=np.int64)
    count = 1
    for rows in row_blocks(len(X), max(len(found), _CELLS_PER_JOB // 8 // X.shape[1])):
        if count < len(found):
            candidates = np.concatenate([X[found[:count]], X[rows]])
            count = _add_distinct(_read_only(candidates), rows.start - count, found, count)
    if count >= needed:
        return found[:count]
    if len(X) == 1:
        raise InputError(tr("The table has only one row (one sample). Clusters need at least two."))
    if count == 1:
        raise InputError(tr("All rows are equal in the columns used, so there are no clusters to find."))
    raise InputError(
        tr(
            "{clusters:,} clusters were asked for, but the table has only {count:,} distinct rows. "
            "Ask for fewer clusters.",
            clusters=needed,
            count=count,
        )
    )


@jit()
def _add_distinct(candidates: Floats, offset: int, found: Integers, count: int) -> int:
    """The first `count` candidates are the rows found so far; the others are rows `offset + position`."""
    known = count
    for row in range(known, len(candidates)):
        is_new = True
        for other in range(count):
            position = other if other < known else found[other] - offset
            feature = 0
            while feature < candidates.shape[1] and candidates[row, feature] == candidates[position, feature]:
                feature += 1
            if feature == candidates.shape[1]:
                is_new = False
                break
        if is_new:
            found[count] = row + offset
            count += 1
            if count == len(found):
                break
    return count
