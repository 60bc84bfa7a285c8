"""Rows as dots: in a projection, or at their latitude and longitude."""

from functools import partial

import numpy as np
from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from kernalign.arrays import Floats, Integers
from kernalign.pictures.maps import PointMap
from kernalign.pictures.projection import Scale, Scatter
from kernalign.pictures.spreads import sample_notes
from kernalign_app.desktop import theme
from kernalign_app.views.clusters.dots import Dots, dot_size
from kernalign_app.views.clusters.picking import LassoFigure
from kernalign_app.widgets.figure import LegendEntry
from kernalign_app.widgets.names_axis import names_on_the_left, names_side_by_side
from kernalign_app.widgets.plot import Plot

_REACH = 8  # Pixels from the mouse within which a dot counts as pointed at.
_COLOUR_CYCLE, _MOST_TICKS = 64, 30


def _colour(data: Scatter, label: int) -> QColor:
    return theme.class_colour(label) if data.by_class else theme.cluster_colour(label, data.colouring.colours)


class ScatterFigure(LassoFigure[Scatter]):
    def draw(self, data: Scatter) -> None:
        projection, aspect = data.projection, self._aspect(data)
        self.plot.setAspectLocked(aspect is not None, aspect)
        self._dots = self._dots_at(data, data.drawn, opacity=data.firmness(data.drawn) * 0.78 + 0.14)
        self.plot.addItem(self._dots)
        self._label_axis("bottom", projection.x)
        self._label_axis("left", projection.y)
        self.name_axes(self.plot, projection.x.title, projection.y.title)
        self.key.describe(data.colouring, partial(_colour, data), self.ink)
        self.frame(projection)

    def legend_entries(self) -> list[LegendEntry]:
        """The legend counts all rows, so it says when not all are drawn."""
        notes = sample_notes(len(self.data.drawn), self.data.placed) if self.data else []
        return [*super().legend_entries(), *((note, None) for note in notes)]

    def highlight(self, rows: Integers | None) -> None:
        super().highlight(rows)
        if self.data is not None:
            self._dots.setOpacity(1 if rows is None else 0.3)

    def draw_selection(self, data: Scatter, rows: Integers) -> None:
        places = data.places_of(rows)
        ring = QColor(self.ink.highlight) if len(places) <= 2000 else None
        self.add_mark(self.plot, self._dots_at(data, places, ring=ring))

    def rows_at(self, data: Scatter, plot: Plot, point: QPointF) -> Integers | None:
        place = self._place_at(data, point)
        return None if place is None else data.grouping.rows[[place]]

    def tip_at(self, data: Scatter, plot: Plot, point: QPointF) -> list[str]:
        place = self._place_at(data, point)
        return [] if place is None else data.card(place)

    def _aspect(self, data: Scatter) -> float | None:
        return 1 if data.to_scale else None

    def _place_at(self, data: Scatter, point: QPointF) -> int | None:
        offsets = (self._dots.points - point.toTuple()) / self.plot.vb.viewPixelSize()
        distances = np.hypot(*offsets.T)
        return int(data.drawn[distances.argmin()]) if distances.min(initial=np.inf) <= _REACH else None

    def _dots_at(
        self, data: Scatter, places: Integers, opacity: Floats | float = 1.0, ring: QColor | None = None
    ) -> Dots:
        colours = [_colour(data, label) for label in (*range(_COLOUR_CYCLE), -1)]
        labels = data.colouring.labels[places]
        codes = np.where(labels < 0, -1, labels % _COLOUR_CYCLE)
        size = dot_size(len(data.drawn)) * (0.65 if self.in_one_column else 1) + 1.5 * (ring is not None)
        points = data.projection.points[places]
        return Dots(points, colours, codes, size=size, opacity=opacity, ring=ring, vector=self.for_paper)

    def _label_axis(self, side: str, scale: Scale) -> None:
        axis = self.plot.getAxis(side)
        axis.logMode = scale.logarithmic  # The values are logarithms already; only the ticks must know.
        names = [name[:18] for name in scale.categories]
        if self.for_paper and 0 < len(names) <= _MOST_TICKS:
            names = (
                names_on_the_left(self, scale.categories, 0)
                if side == "left"
                else names_side_by_side(self, scale.categories, 0.6 * self.width() / len(names))
            )
        named = list(enumerate(names))
        axis.setTicks([named[:: 1 + len(named) // _MOST_TICKS]] if named else None)


class PointMapFigure(ScatterFigure):
    lasso_first = False

    def _aspect(self, data: Scatter) -> float | None:
        assert isinstance(data, PointMap)
        return data.aspect
