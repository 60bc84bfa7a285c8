"""How the search converged: its score, σ and c by generation."""

from dataclasses import dataclass

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor

from kernalign.alignment.results import History
from kernalign.arrays import Floats, Integers
from kernalign.text import tr
from kernalign_app.desktop import theme
from kernalign_app.widgets.figure import Figure
from kernalign_app.widgets.plot import Plot


@dataclass(frozen=True)
class Convergence:
    """One history or several by name, drawn up to `generation` (from 0) or to their ends."""

    histories: dict[str, History]
    generation: int | None = None


class ConvergenceFigure(Figure[Convergence]):
    def build(self) -> None:
        self.score, self.sigma, self.count = (self.add_plot(0, place) for place in range(3))
        self.sigma.use_log_heights()
        self.ci.layout.setColumnStretchFactor(0, 3)
        for place in (1, 2):
            self.ci.layout.setColumnStretchFactor(place, 2)
        for plot in self.plots:
            plot.setPreferredWidth(1)
            plot.getAxis("bottom").whole_numbers = True
        self.count.getAxis("left").whole_numbers = True

    def draw(self, data: Convergence) -> None:
        end, alone = None if data.generation is None else data.generation + 1, len(data.histories) == 1
        key = []
        for plot in self.plots if self.for_paper else ():
            plot.setMinimumWidth(self.width() / 3.6)
        if self.in_one_column:
            self._stack()
        for place, (name, history) in enumerate(data.histories.items()):
            colour = QColor(self.ink.link) if alone else theme.class_colour(place)
            if alone:
                mean = self._curve(
                    self.score, history.mean_score[:end], QColor(self.ink.faint), Qt.PenStyle.DashLine
                )
            best = self._curve(self.score, history.best_score[:end], colour)
            key += [(tr("best"), best), (tr("mean"), mean)] if alone else [(name, best)]
            self._curve(self.sigma, history.best_sigma[:end], colour)
            self._curve(self.count, history.best_c[:end], colour)
        self.add_legend(self.score, key, offset=(-1, -1)).setColumnCount(2)
        for plot, title in zip(self.plots, (tr("score"), tr("best σ"), tr("best c")), strict=True):
            self.name_axes(plot, tr("generation"), title)
        self._frame(list(data.histories.values()))

    def paper_height(self, aspect: float | None) -> float:
        return 400 if self.in_one_column else 220

    def _stack(self) -> None:
        for plot in self.plots:
            self.ci.removeItem(plot)
        for place, plot in enumerate(self.plots):
            self.ci.addItem(plot, place, 0)
            plot.getAxis("left").setWidth(54)

    def _curve(
        self,
        plot: Plot,
        values: Floats | Integers,
        colour: QColor,
        style: Qt.PenStyle = Qt.PenStyle.SolidLine,
    ) -> pg.PlotDataItem:
        dot = (
            {"symbol": "o", "symbolSize": 5, "symbolBrush": colour, "symbolPen": None}
            if len(values) == 1
            else {}
        )
        return plot.plot(
            np.arange(1, len(values) + 1), values, pen=pg.mkPen(colour, width=2, style=style), **dot
        )

    def _frame(self, histories: list[History]) -> None:
        """Ranges come from the whole search, so that they hold still during a replay."""
        scores = [history.best_score for history in histories] + [histories[0].mean_score] * (
            len(histories) == 1
        )
        sigmas = np.log10(np.concatenate([history.best_sigma for history in histories]))
        counts = np.concatenate([history.best_c for history in histories])
        for plot, values, least in (
            (self.score, np.concatenate(scores), 0.002),
            (self.sigma, sigmas, 0.1),
            (self.count, counts, 1),
        ):
            room = max(least, 0.08 * float(np.ptp(values)))
            plot.setYRange(values.min() - room, values.max() + room, padding=0)
            plot.setXRange(1, max(2, *(len(history.best_c) for history in histories)), padding=0.04)
