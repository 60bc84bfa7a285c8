"""What the sub-pages share: they draw the partition on show, whichever that is."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from PySide6.QtWidgets import QLabel

from kernalign.arrays import Floats, Integers
from kernalign.text import tr
from kernalign.workflows.grouping import Grouping
from kernalign.workflows.project import Run
from kernalign_app.session.controller import Controller
from kernalign_app.views.clusters.picking import LassoFigure
from kernalign_app.views.page import Need, Page
from kernalign_app.widgets.basics import Card

Value = TypeVar("Value")
Lassoed = TypeVar("Lassoed", bound=LassoFigure[Any])


def noted(card: Card, notes: QLabel) -> Card:
    """The card with a line of notes at its foot."""
    notes.setContentsMargins(4, 2, 4, 0)
    card.layout().addWidget(notes)  # type: ignore[union-attr]
    return card


class Memo(Generic[Value]):
    """Keeps the last result of a slow step, for jobs that would only repeat it."""

    def __init__(self) -> None:
        self._last: tuple[object, Value] | None = None

    def get(self, key: object, make: Callable[[], Value]) -> Value:
        last = self._last
        if last is None or last[0] != key:
            last = self._last = key, make()
        return last[1]

    def clear(self) -> None:
        self._last = None


class GroupingPage(Page):
    """Subclasses override `present`, and `blank` to take down what another partition has made stale."""

    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._labels: Integers | None = None

    def need(self) -> Need | None:
        return self.need_clusters()

    def inputs(self) -> tuple[object, ...]:
        return (self.state.grouping,)

    def refresh(self) -> None:
        run, grouping = self.state.run, self.state.grouping
        assert run is not None and grouping is not None
        if grouping.labels is not self._labels:
            self._labels = grouping.labels
            self.blank()
        self.present(run, grouping)

    def forget(self) -> None:
        self._labels = None
        self.blank()
        for figure in self.findChildren(LassoFigure):
            figure.forget()
        for memo in vars(self).values():
            if isinstance(memo, Memo):
                memo.clear()

    def blank(self) -> None:
        pass

    def present(self, run: Run, grouping: Grouping) -> None:
        raise NotImplementedError

    def link_lasso(self, figure: Lassoed) -> Lassoed:
        def enclose(outline: Floats, adding: bool) -> None:
            if (data := figure.data) is None:
                return

            def found(rows: Integers) -> None:
                if figure.data is data:
                    figure.pick(rows, adding)

            self.start(tr("Selecting"), lambda _: data.rows_within(outline), found, channel="lasso")

        figure.outlined.connect(enclose)
        return self.link(figure)
