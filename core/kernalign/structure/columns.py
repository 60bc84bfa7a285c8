"""Columns as numbers, and which of them could show a valley that is no artefact of recording."""

import numpy as np

from kernalign.arrays import Floats, Integers, Mask
from kernalign.jit import jit
from kernalign.structure.axes import leading_axes

# Ratings go up to 0-10, and people heap their answers at the ends and the middle.
_MOST_LEVELS = 11
_MOST_HEAPED = 0.5
_MANY_ABSENT = 0.2
_FEWEST_IN_HEAP = 4
_NEARBY = 0.15  # as a share of the rows
_ORDERING_AXES = 3
_FEWEST_PILED = 60
_FEWEST_SHARED, _ROWS_SHARING, _MOST_UNEQUAL = 5, 3, 5
_UNEVEN = 0.25  # The log ratio of a step to the next; a power transform leaves less.
_FEWEST_TAPERING, _RARE_END = 5, 0.1


def as_numbers(X: Floats, gaps: Mask, sources: Integers) -> tuple[Floats, Mask]:
    """One column for each source, with NaN in its gaps, and which of them are categories.

    `sources` numbers the features' columns from 0. A category becomes the ranks of its levels, in the order that
    the rest of the table gives them.
    """
    _, first, widths = np.unique(sources, return_index=True, return_counts=True)
    values = np.where(gaps, np.nan, X)[:, first]
    if (widths > 2).any():
        centred = X - X.mean(axis=0)
        axes = leading_axes(centred, _ORDERING_AXES)
        scores = centred @ axes
        for source in np.flatnonzero(widths > 2):
            dummies, known = np.flatnonzero(sources == source), ~np.isnan(values[:, source])
            others = scores - centred[:, dummies] @ axes[dummies]
            if known.any():
                values[known, source] = _ranked_levels(X[:, dummies].argmax(axis=1)[known], others[known])
    order = first.argsort()
    return values[:, order], ((widths > 1) | shared_values(values))[order]


def _ranked_levels(codes: Integers, scores: Floats) -> Floats:
    sizes = np.bincount(codes)
    sums = np.column_stack([np.bincount(codes, score) for score in scores.T])
    means = sums / np.maximum(sizes, 1)[:, None]
    order = (means @ np.linalg.eigh(means.T @ sums)[1][:, -1]).argsort()
    return (np.cumsum(sizes[order]) - sizes[order] / 2)[order.argsort()][codes]


def measurements(values: Floats, random: np.random.Generator) -> tuple[Floats, Mask]:
    """`values` with rounding undone and NaN for heaped values, and which columns vary by degrees."""
    columns = np.array(values.T, order="C")
    graded = smooth_columns(columns, columns.argsort(axis=1), random.random(columns.shape))
    return columns.T, graded


@jit()
def smooth_columns(columns: Floats, orders: Integers, jitter: Floats) -> Mask:
    """Spread ties over their step and blank the heaps, in place. Tell which columns are graded.

    A heap is a value far commoner than those beside it: a zero, a detection limit, a code for "unknown".
    A column is not graded if it has few levels or is largely heaps.
    """
    graded = np.zeros(len(columns), np.bool_)
    starts = np.empty(columns.shape[1] + 1, np.int64)
    for index in range(len(columns)):
        column, order = columns[index], orders[index]
        ordered = column[order]
        known = levels = heaped = 0
        while known < len(ordered) and not np.isnan(ordered[known]):
            if known == 0 or ordered[known] > ordered[known - 1]:
                starts[levels] = known
                levels += 1
            known += 1
        starts[levels] = known
        if levels < 2 or levels <= min(_MOST_LEVELS, 0.7 * known):
            continue
        for level in range(levels):
            start, end = starts[level], starts[level + 1]
            if end - start == 1:
                continue
            down, below = _next_level(ordered, starts[: levels + 1], level, -1)
            up, above = _next_level(ordered, starts[: levels + 1], level, 1)
            # Halfway to the next values, but a value at the edge of a real gap stays out of it.
            down, up, beside = min(down, 2 * up) / 2, min(up, 2 * down) / 2, max(below, above)
            is_heap = end - start >= _FEWEST_IN_HEAP and end - start > 1.2 * beside + 2.5 * np.sqrt(beside)
            heaped += is_heap * (end - start)
            for place in range(start, end):
                spread = (down + up) * jitter[index, order[place]] - down
                column[order[place]] = np.nan if is_heap else ordered[place] + spread
        graded[index] = heaped <= _MOST_HEAPED * known
    return graded


@jit()
def _next_level(ordered: Floats, starts: Integers, level: int, way: int) -> tuple[float, int]:
    """The step to the next value that is about as common, and the count of the commonest one nearby.

    Where most cells are rounded and some are not, the step is that of the rounding.
    """
    count, step, fullest, passed = starts[level + 1] - starts[level], np.inf, 0, 0
    other = level + way
    while 0 <= other < len(starts) - 1 and passed <= _NEARBY * starts[-1] and fullest < count:
        size = starts[other + 1] - starts[other]
        if passed == 0 or 3 * fullest < count <= 3 * size:
            step = abs(ordered[starts[other]] - ordered[starts[level]])
        fullest, passed, other = max(fullest, size), passed + size, other + way
    return step, fullest


def often_absent(values: Floats) -> Mask:
    """The columns of many levels whose lowest, a zero or a detection limit, is by far the commonest."""
    ordered = np.sort(values, axis=0)
    absent, levels = (ordered == ordered[0]).sum(axis=0), 1 + (np.diff(ordered, axis=0) > 0).sum(axis=0)
    often = (levels > _MOST_LEVELS) & (absent > _MANY_ABSENT * len(values))
    for column in np.flatnonzero(often):
        next_commonest = np.unique(ordered[absent[column] :, column], return_counts=True, equal_nan=False)[
            1
        ].max()
        often[column] = absent[column] > 2 * next_commonest
    return often


def piled_at_bounds(values: Floats) -> Mask:
    """The columns that grow denser towards both their ends, as shares and percentages of one population may."""
    ordered, piled = np.sort(values, axis=0), np.full(values.shape[1], len(values) >= _FEWEST_PILED)
    for rows in (len(values) // 30, len(values) // 10):
        ranges = [ordered[-1 - step * rows] - ordered[step * rows] for step in range(3)]
        piled &= ranges[0] - ranges[1] < ranges[1] - ranges[2]
    return piled


def tapers(column: Floats) -> bool:
    """Whether a column of few levels grows rare towards both its ends, step by step."""
    levels, counts = np.unique(column, return_counts=True)
    if not _FEWEST_TAPERING <= len(levels) <= _MOST_LEVELS:
        return False
    steps = np.diff(levels)
    # A code for "unknown" is a rare end too, but it stands off.
    return bool(counts[[0, -1]].max() < _RARE_END * len(column) and steps[[0, -1]].max() < 2.5 * steps.min())


def shared_values(values: Floats) -> Mask:
    """The columns whose uneven levels each hold many rows, as a site's altitude does for all its plots.

    Such a column is a category in numbers. Rounding leaves even steps instead. `values` may hold NaN.
    """
    ordered = np.sort(values, axis=0)
    levels, known = 1 + (np.diff(ordered, axis=0) > 0).sum(axis=0), (~np.isnan(values)).sum(axis=0)
    shared = (levels >= _FEWEST_SHARED) & (_ROWS_SHARING * levels <= known)
    for column in np.flatnonzero(shared):
        places, counts = np.unique(ordered[: known[column], column], return_counts=True)
        uneven = np.abs(np.diff(np.log(np.diff(places)))) > _UNEVEN
        few, many = np.quantile(counts, [0.15, 0.85])
        shared[column] = few >= max(_ROWS_SHARING - 1, many / _MOST_UNEQUAL) and uneven.mean() > 0.6
    return shared
