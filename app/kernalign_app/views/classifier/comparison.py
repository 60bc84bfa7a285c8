"""Every model's figures on the same held-out rows."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import pyqtgraph as pg
from PySide6.QtCore import Qt, Signal
from PySide6.QtGui import QColor, QFont

from kernalign.presentation import classification as tables
from kernalign.text import tr
from kernalign.workflows.prediction.results import Standings
from kernalign_app.desktop import theme
from kernalign_app.session.controller import Controller
from kernalign_app.views.classifier.base import ResultPage, dashed
from kernalign_app.views.page import Need
from kernalign_app.widgets.basics import STRETCH, Card, button, column, label, scrolling, split
from kernalign_app.widgets.figure import Figure, small_font
from kernalign_app.widgets.names_axis import name_ticks
from kernalign_app.widgets.steps import Steps
from kernalign_app.widgets.table import FrameModel, FrameTable, Index, Role

_LINE_HEIGHT = 13
_SHORT_LIST = 4
_FONT, _BACKGROUND = Role.FontRole.value, Role.BackgroundRole.value


def score_title(standings: Standings[Any]) -> str:
    numeric = standings.problem.outcome.numeric
    return tr("R², with its 95% interval") if numeric else tr("Accuracy, with its 95% interval")


class ScoreFigure(Figure[Standings[Any]]):
    """Each score with its interval. Guessing is a line, which stretches the axis only in a short list."""

    def build(self) -> None:
        self.plot = self.add_plot()

    def draw(self, data: Standings[Any]) -> None:
        names = [name for name in data.evaluations if name != data.guess]
        if not names:
            return
        scores = np.array([data.evaluations[name].score for name in names])
        low, high = np.array([data.evaluations[name].interval for name in names]).T
        chosen = np.array(names) == data.settings.model
        for lines, colour in ((~chosen, self.ink.faint), (chosen, self.ink.link)):
            y = np.flatnonzero(lines)
            ends = np.column_stack([low[y], high[y]]).ravel()
            self.plot.plot(ends, np.repeat(y, 2), connect="pairs", pen=pg.mkPen(colour, width=2))
            self.plot.addItem(pg.ScatterPlotItem(scores[y], y, size=8, pen=None, brush=colour))
        reach = [max(low.min(), min(-1, high.min() - 0.1)), high.max()]
        if guess := data.evaluations.get(data.guess):
            style = {"color": self.ink.muted, "position": 0.93, "anchors": [(0, 0.5), (1, 0.5)]}
            line = pg.InfiniteLine(
                guess.score, pen=dashed(self.ink.muted), label=tr("guessing"), labelOpts=style
            )
            line.label.setFont(small_font())
            self.plot.addItem(line, ignoreBounds=True)
            line.label.setVisible(len(names) <= _SHORT_LIST)
            reach += [guess.score] * (len(names) <= _SHORT_LIST)
        self.plot.setXRange(min(reach), max(reach), padding=0.05)
        name_ticks(self.plot, "left", [data.settings.title(name) for name in names])
        if self.for_paper:  # On screen the card's title says it.
            self.name_axes(self.plot, score_title(data))


class _RatesModel(FrameModel):
    """The chosen model's line is tinted, and the names and accuracies of the `best` are bold."""

    best: Sequence[int] = ()
    chosen = -1

    def data(self, index: Index, role: int = Role.DisplayRole.value) -> Any:
        if role == _FONT and index.column() < 2 and self.order[index.row()] in self.best:
            bold = QFont()
            bold.setBold(True)
            return bold
        if role == _BACKGROUND and self.order[index.row()] == self.chosen:
            return QColor(theme.ink().selected)
        return super().data(index, role)


class ComparisonPage(ResultPage):
    """While a comparison runs, it shows the `live` standings in place of the result."""

    more_wanted = Signal()

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.live: Standings[Any] | None = None
        self._model = _RatesModel()
        self.table, self.figure = FrameTable(self._model), ScoreFigure()
        self.table.verticalHeader().setDefaultSectionSize(self.fontMetrics().height() + 5)
        self.notes = label(look="muted", wrap=True)
        self.notes.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        tip = tr("Test the other models on the same folds, among them a random forest and gradient boosting.")
        self.more = button(tr("More models"), self.more_wanted.emit, tip=tip)
        self._rates = Card(
            "", self.table, label(tr("Bold: most accurate. Tinted: chosen."), "muted"), self.more
        )
        self._intervals = Card("", self.figure)
        done = Card(tr("What was done"), scrolling(column(self.notes, STRETCH, margin=4)))
        self.body.addWidget(self._rates, 3)
        self.body.addWidget(split("classifier-intervals", {self._intervals: 1, done: 1}), 2)

    def need(self) -> Need | None:
        return None if self.live else super().need()

    def inputs(self) -> tuple[object, ...]:
        return (self.live or self.result,)

    def show_live(self, standings: Standings[Any] | None) -> None:
        self.live = standings
        self.sync()

    def refresh(self) -> None:
        self.draw_in_steps(self._drawing(self.live or self.result))

    def _drawing(self, shown: Standings[Any]) -> Steps[None]:
        models, names, outcome = tables.models_table(shown), list(shown.evaluations), shown.problem.outcome
        self._model.best = [names.index(name) for name in shown.best]
        self._model.chosen = names.index(shown.settings.model) if shown.settings.model in names else -1
        self.table.display(models.frame, formats=models.formats)
        self.table.tighten()
        if outcome.numeric:
            title = tr("On unseen rows; RMSE and MAE are in the units of “{label}”", label=shown.table.label)
        elif shown.shown_class is None:
            title = tr("On unseen rows; from Precision on, the mean over the classes")
        else:
            title = tr(
                "On unseen rows, with “{name}” as the positive class", name=outcome.classes[shown.shown_class]
            )
        self._rates.title.setText(title)
        self.more.setVisible(not self.live and bool(self.result.untested))
        lines = self.table.verticalHeader().defaultSectionSize() * (max(len(names), _SHORT_LIST) + 3)
        self._rates.setMaximumHeight(lines + self.more.sizeHint().height() + 16)
        self._intervals.title.setText(score_title(shown))
        self.figure.setMinimumHeight(_LINE_HEIGHT * min(len(names) + 1, 16))
        self.notes.setText("" if self.live else "\n".join(tables.account_of(self.result).notes))
        yield
        self.figure.display(shown)
