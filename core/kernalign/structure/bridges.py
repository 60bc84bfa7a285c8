"""Curved populations: a straight line shows valleys that they lack, and misses the gaps between two of them."""

import numpy as np
from scipy.spatial.distance import cdist

from kernalign.arrays import Floats, Integers, Mask
from kernalign.jit import jit
from kernalign.structure.axes import leading_axes
from kernalign.structure.valleys import Valley

_MOST_ASKED = 50
_FEWEST_MIDDLE = 15
_WAVE_DEGREE, _WAVY = 5, 0.2
# The middle rows' mean distance from the line: in its standard deviations, and as a multiple of the sides'.
_HOLLOW, _BULGE = 2.2, 1.4
_FEWEST_NEIGHBOURS, _MOST_NEIGHBOURS = 3, 15
_MARGIN_NEIGHBOURS = 3
_FEWEST_SHUFFLED, _MOST_SHUFFLED, _THIN = 15, 300, 0.8
_FLAT_AXES, _FLAT = 3, 0.82
_LUCKY_ROWS, _AROUND_GAP = 9, 6
_CONTACT_ROWS, _CONTACT_NEIGHBOURS = 3, 24


def beside_line(scores: Floats, positions: Floats) -> Floats:
    """Rows × at most 3: the position, in the unit of `scores`, and the two widest directions that it leaves."""
    along, centred = positions - positions.mean(), scores - scores.mean(axis=0)
    slopes = along @ centred / (along @ along)
    rest = centred - np.outer(along, slopes)
    return np.column_stack([along * np.linalg.norm(slopes), rest @ leading_axes(rest, 2)])


def floor_crowding(points: Floats, windows: Mask) -> float:
    """The neighbours of the rows on a valley's floor, as a share of those of the rows on its sides.

    It is about 1 where few rows lie on the floor only because they cross it on a narrow bridge.
    """
    if windows[1].sum() < 2:
        return 0.0
    asked = [np.flatnonzero(window) for window in windows]
    count = np.clip(min(len(asked[0]), len(asked[2])) // 4, _FEWEST_NEIGHBOURS, _MOST_NEIGHBOURS)
    distances = [cdist(points[_some(rows)], points) for rows in asked]
    reach = max(_reach(side, count) for side in distances[::2])
    first, floor, second = (np.count_nonzero(each <= reach) / len(each) - 1 for each in distances)
    return float(floor / np.sqrt(first * second))


def is_wavy(points: Floats) -> bool:
    """Whether the rows swing about the line: a polynomial in their position explains much of the rest."""
    if len(points) <= 2 * _WAVE_DEGREE or points.shape[1] < 2:
        return False
    # Ranks, so that no few far rows decide it.
    ranks = np.linspace(-1, 1, len(points))
    basis = np.linalg.qr(np.polynomial.legendre.legvander(ranks, _WAVE_DEGREE))[0][:, 1:]
    rest = points[points[:, 0].argsort(), 1:]
    explained = np.sum((basis.T @ rest) ** 2) / np.sum((rest - rest.mean(axis=0)) ** 2 + 1e-300)
    return bool(explained - _WAVE_DEGREE / len(points) > _WAVY)


def is_bent(points: Floats, positions: Floats, valley: Valley) -> bool:
    """Whether the rows at a valley go around the line, as on an arc or a ring, and do not lie along it."""
    if points.shape[1] < 2:
        return False
    first, floor, second = valley.masks(positions)
    count = max(floor.sum(), min(first.sum(), second.sum()) // 3, _FEWEST_MIDDLE)
    middle = np.abs(positions - valley.windows[1].mean()).argsort()[:count]
    start, way = points[first].mean(axis=0), points[second].mean(axis=0) - points[first].mean(axis=0)
    offsets = (points - start - np.outer((points[:, 0] - start[0]) / way[0], way))[:, 1:]
    radii = np.abs(offsets @ np.linalg.eigh(offsets[middle].T @ offsets[middle])[1][:, -1])
    radius = radii[middle].mean()
    return bool(
        radius > _HOLLOW * radii[middle].std()
        and radius > _BULGE * max(radii[first].mean(), radii[second].mean())
    )


def is_flat(points: Floats) -> bool:
    """Whether three principal axes hold most of the variance, so that distances between rows mean much."""
    return bool(
        (points @ leading_axes(points, _FLAT_AXES)).var(axis=0).sum() >= _FLAT * points.var(axis=0).sum()
    )


def is_thin(points: Floats) -> bool:
    """Whether a cluster is a curve or a sheet: its rows lie much closer than once their axes are shuffled."""
    points = points[:: 1 + len(points) // _MOST_SHUFFLED]
    if len(points) < _FEWEST_SHUFFLED or points.shape[1] < 2 or not is_flat(points):
        return False
    points = points @ leading_axes(points, _FLAT_AXES)
    if not points.size:
        return False
    tables = points, np.random.default_rng(0).permuted(points, axis=0)
    own, shuffled = (np.log(reaches(each, np.zeros(len(each), bool))[0] + 1e-9).mean() for each in tables)
    return bool(own - shuffled < np.log(_THIN))


def contact(points: Floats, second: Mask, positions: Floats, spacings: Floats) -> float:
    """Where two clusters come closest: the neighbours across the border, as a share of those in one unbroken cloud."""
    sides = [np.flatnonzero(side) for side in (~second, second)]
    count = int(np.clip(len(points) // 20, _FEWEST_NEIGHBOURS, _CONTACT_NEIGHBOURS))
    across = []
    for own, other in (sides, sides[::-1]):
        reach = _reach(cdist(points[_some(other)], points), count)
        nearest = own[(np.abs(positions[own]) + spacings[own]).argsort()[:_CONTACT_ROWS]]
        across.append(np.count_nonzero(cdist(points[nearest], points[other]) <= reach) / len(nearest))
    return 2 * min(across) / count


def is_break(points: Floats, second: Mask) -> bool:
    """Whether two clusters meet end to end, across no more than the longest gap that chance leaves in one curve.

    That gap would hold about ln(rows) rows, as many as lie within its length behind an end. Far more lie so
    near where curves run side by side.
    """
    distances = cdist(points[~second], points[second])
    ends = np.unravel_index(distances.argmin(), distances.shape)
    gap, held = distances[ends], 0.0
    for each, end in zip((distances, distances.T), ends, strict=True):
        # Only around this meeting place: the arcs of a ring meet twice.
        held += np.count_nonzero((each.min(axis=0) < 2 * gap) & (each[end] < _AROUND_GAP * gap)) / 2
    return bool(held < np.log(len(points)) + _LUCKY_ROWS)


def _some(rows: Integers) -> Integers:
    return rows[:: 1 + len(rows) // _MOST_ASKED]


def _reach(distances: Floats, count: int) -> float:
    """The median distance to the neighbour of that rank."""
    return float(np.median(np.partition(distances, count, axis=1)[:, count])) + 1e-9


def margins(points: Floats, second: Mask) -> tuple[Floats, Floats]:
    """How much nearer each row is to the second cluster than to the first, and how near to its own."""
    to_first, to_second = reaches(np.ascontiguousarray(points), second)
    return to_first - to_second, np.where(second, to_second, to_first)


@jit()
def reaches(points: Floats, second: Mask) -> Floats:
    """2 × rows: the mean distance to the three nearest other rows of the first cluster, and of the second."""
    nearest = np.full((2, len(points), _MARGIN_NEIGHBOURS), np.inf)
    for i in range(len(points)):
        for j in range(i):
            squared = 0.0
            for k in range(points.shape[1]):
                squared += (points[i, k] - points[j, k]) ** 2
            for row, cluster in ((i, int(second[j])), (j, int(second[i]))):
                place = _MARGIN_NEIGHBOURS - 1
                if squared < nearest[cluster, row, place]:
                    while place > 0 and squared < nearest[cluster, row, place - 1]:
                        nearest[cluster, row, place] = nearest[cluster, row, place - 1]
                        place -= 1
                    nearest[cluster, row, place] = squared
    return np.sqrt(nearest).sum(axis=2) / _MARGIN_NEIGHBOURS
