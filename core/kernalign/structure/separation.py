"""How strongly the rows speak for a valley between two clusters."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.structure.answers import Sides
from kernalign.structure.bridges import (
    beside_line,
    contact,
    floor_crowding,
    is_bent,
    is_break,
    is_flat,
    is_thin,
    is_wavy,
    margins,
)
from kernalign.structure.lines import Line, Pair
from kernalign.structure.valleys import Valley, find_valley, middle, shortfall, within
from kernalign.structure.views import Views

# Log-likelihood ratios: any dip at all, and a valley that no choice of windows could have made.
DIP, _BEYOND_DOUBT = 2.0, 25.0

_BEYOND_BREAKS = 60.0
_COST_OF_FREEDOM = 0.12
# An answer of two clusters turns to the best of all directions, and rests on that one valley.
_COST_OF_TURNING, _MOST_TURNS = 0.7, 3
_MOST_PILED = 0.4
# A floor's density, as a share of its lower side's. No bend makes one so deep.
_DEEP_FLOOR, _EMPTY_FLOOR = 0.17, 0.05
_MOST_CROWDING, _MOST_DEEP_CROWDING = 0.7, 0.85
_MOST_CONTACT, _MOST_THIN_CONTACT = 0.6, 0.3
# Where there is no valley: windows about each cluster's median (0 and 1) and halfway.
_PLAIN_WINDOWS = np.array([[-0.2, 0.2], [0.3, 0.7], [0.8, 1.2]])
_MOST_OF_REFERENCE, _FLOOR_OF_STEPS = 0.55, 0.45
# These bring the other kinds of evidence to the level that chance reaches along a line of measurements.
_REFERENCE_WEIGHT, _SIDE_WEIGHT, _EACH_ABSENT_ROW, _MARGIN_WEIGHT = 0.75, 2.5, 0.7, 0.7
_BEYOND_REFERENCE = 3.5
_FEWEST_MARGIN_ROWS, _MOST_MARGIN_ROWS, _MARGIN_AXES = 10, 1200, 10


class Separation(NamedTuple):
    """Log-likelihood ratios against one population."""

    valley: float = 0.0
    hint: float = 0.0  # for any thinning out, even if it is shallow or a bend may explain it

    def or_better(self, other: "Separation") -> "Separation":
        return Separation(max(self.valley, other.valley), max(self.hint, *other))


def separations(views: Views, labels: Integers, first: int, second: int) -> Iterator[Separation]:
    """Ever better evidence, the cheapest first: a valley in the measurements, a gap of any shape, and a
    valley that the reference lacks."""
    best, bends = Separation(), _Bends()

    def weighed(found: Separation, pair: Pair, line: Line, valley: Valley | None) -> Separation:
        found = _discounted(found, pair, line)
        if valley and found.valley > max(best.valley, DIP) and bends.explain(pair, line, valley):
            found = Separation(0, found.hint)
        return best.or_better(found)

    if views.measured.axes.size:
        pair = Pair.of(views.measured, labels, first, second)
        bends.shapes = _Shapes(pair)
        for line in pair.lines():
            views.task.check()
            if line.share(views.piled) < _MOST_PILED and (valley := _valley(pair, line)):
                best = weighed(Separation(valley.evidence, max(DIP, valley.evidence)), pair, line, valley)
                yield best
        best = best.or_better(bends.shapes.gap())
        yield best
    if views.whole.axes.size:
        pair = Pair.of(views.whole, labels, first, second)
        reference, bends.shapes = _Reference(views, pair), bends.shapes if views.mostly_graded else None
        for line in (line.blurred(views.steps) for line in pair.lines()):
            views.task.check()
            # Categories that imply each other, as towns and regions do, have no order for a reference to copy.
            if not line.rests_on_few(views.nominal):
                found = reference.shortfall(line, valley := _valley(pair, line))
                if valley:
                    found = _among_answers(found, Sides(views, pair, line, valley))
                best = weighed(found, pair, line, valley)
                yield best


def _valley(pair: Pair, line: Line) -> Valley | None:
    return find_valley(*(line.positions[rows] for rows in (pair.first, pair.second, pair.others)))


def _discounted(found: Separation, pair: Pair, line: Line) -> Separation:
    """Less what filled-in cells and the choice of the line could have added."""
    valley, hint = np.array(found) * line.share(pair.view.observed) - _COST_OF_FREEDOM * line.freedom
    if len(pair.rows) == len(pair.first):
        valley -= _COST_OF_TURNING * min(line.freedom, _MOST_TURNS)
    return Separation(valley, max(hint, min(found.hint, DIP)))


class _Shapes:
    """Two clusters of any shape: a row's position is how much nearer it is to one than to the other."""

    def __init__(self, pair: Pair) -> None:
        rows = pair.rows[:: 1 + (len(pair.rows) - 1) // _MOST_MARGIN_ROWS]
        self.points, self.second = pair.view.scores[rows, :_MARGIN_AXES], pair.second[rows]
        self.observed = float(pair.view.observed.mean())
        self.enough = min(self.second.sum(), (~self.second).sum()) >= _FEWEST_MARGIN_ROWS

    @cached_property
    def margins(self) -> tuple[Floats, Floats]:
        return margins(self.points, self.second)

    @cached_property
    def contact(self) -> float:
        return 1.0 if self.thin and self.broken else contact(self.points, self.second, *self.margins)

    @cached_property
    def broken(self) -> bool:
        """Whether they are one curve with a chance gap. Short pieces look like a curve only together."""
        return self.enough and is_break(self.points, self.second) and (self.thin or is_thin(self.points))

    @cached_property
    def thin(self) -> bool:
        return self.enough and any(is_thin(self.points[side]) for side in (~self.second, self.second))

    def may_run_on(self, valley: Valley) -> bool:
        """Whether a curve or a sheet may cross the valley from one cluster into the other."""
        if valley.evidence >= _BEYOND_BREAKS and valley.floor <= _DEEP_FLOOR:
            return False
        if valley.floor <= _EMPTY_FLOOR and self.broken:
            return True
        if self.thin:
            return valley.floor > _EMPTY_FLOOR or self.contact > _MOST_THIN_CONTACT / 2
        return (
            self.enough
            and valley.floor > _EMPTY_FLOOR
            and is_flat(self.points)
            and self.contact > _MOST_CONTACT
        )

    def gap(self) -> Separation:
        """The evidence for one that is all but empty, as between rings or spirals."""
        if not self.enough:
            return Separation()
        (positions, spacings), second = self.margins, self.second
        valley = find_valley(positions[~second], positions[second], positions[:0])
        # A border can follow the emptiest way, so a strip no wider than the rows' spacing is empty in any noise.
        spacing = max(np.median(spacings[second]), np.median(spacings[~second]))
        if not valley or valley.floor > _DEEP_FLOOR or np.ptp(valley.windows[1]) < spacing:
            return Separation()
        evidence = _MARGIN_WEIGHT * valley.evidence * self.observed
        bridged = self.contact > (_MOST_THIN_CONTACT if self.thin else _MOST_CONTACT)
        return Separation(0 if bridged else evidence, evidence)


@dataclass
class _Bends:
    """A curved population leaves valleys along a straight line. A bend seen on half of them holds for the next."""

    shapes: _Shapes | None = None
    seen: list[bool] = field(default_factory=list)

    def explain(self, pair: Pair, line: Line, valley: Valley) -> bool:
        if self.shapes and self.shapes.may_run_on(valley):
            self.seen.append(True)
            return True
        certain = valley.evidence >= _BEYOND_DOUBT
        if certain and valley.floor <= _EMPTY_FLOOR:
            return False
        rows, deep = pair.first | pair.second | pair.others, certain and valley.floor <= _DEEP_FLOOR
        positions, own = line.positions[rows], ~pair.others[rows]
        points = beside_line(pair.view.scores[rows], positions)
        self.seen.append(is_wavy(points[own]) or is_bent(points[own], positions[own], valley))
        if not deep and (self.seen[-1] or 2 * sum(self.seen) >= len(self.seen)):
            return True
        most = _MOST_DEEP_CROWDING if deep else _MOST_CROWDING
        return floor_crowding(points, valley.masks(positions)) > most


@dataclass(frozen=True, eq=False)
class _Reference:
    """The rows of the reference that lie where a pair of clusters does."""

    views: Views
    pair: Pair

    @cached_property
    def values(self) -> Floats:
        reference = self.views.reference
        return reference.values[self.pair.in_tube(reference.scores)]

    def shortfall(self, line: Line, valley: Valley | None) -> Separation:
        """The evidence that fewer of the table's rows lie between the two clusters than of the reference's."""
        pair = self.pair
        start, end = (middle(np.sort(line.positions[rows])) for rows in (pair.first, pair.second))
        windows = valley.windows if valley else start + (end - start) * _PLAIN_WINDOWS
        ours = within(windows, line.positions[pair.tube]).sum(axis=1)
        theirs = within(windows, line.place(self.values)).sum(axis=1)
        beside, odds = ours[0] + ours[2], theirs[1] / (theirs[0] + theirs[2] + 1)
        # The reference's own counts are uncertain too.
        pooled = shortfall(ours[1], beside, odds) / (1 + ours.sum() / (theirs.sum() + 1))
        # A heavy tail stands above the reference's as well, but on one side only and with few rows.
        weaker = min(shortfall(ours[1], ours[side], theirs[1] / (theirs[side] + 1)) for side in (0, 2))
        absent = min(pair.first.sum(), pair.second.sum()) * (1 - (valley.floor if valley else 0.8))
        hint = min(_REFERENCE_WEIGHT * min(pooled, _SIDE_WEIGHT * weaker), absent)
        # A skewed trait piles up against the end of a rating scale, and leaves a shallow valley before it.
        deep = valley and (valley.floor <= _FLOOR_OF_STEPS or self.views.mostly_graded)
        counts = deep and ours[1] < _MOST_OF_REFERENCE * odds * beside
        return Separation(min(hint, _EACH_ABSENT_ROW * absent) if counts else 0, hint)


def _among_answers(found: Separation, sides: Sides) -> Separation:
    """The reference copies real humps and blocs, and fails to copy a pile at the end of a scale."""
    valley = sides.valley
    if valley.floor > _EMPTY_FLOOR and sides.piles_at_end():
        found = Separation(0, found.hint)
    real = sides.are_humps() or sides.are_blocs(beyond_reference=found.valley >= _BEYOND_REFERENCE)
    return found.or_better(Separation(valley.evidence * real, valley.evidence * sides.are_split()))
