"""The base of every tab: it follows the state, draws only while it is seen, and says what it needs."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar
from weakref import WeakSet

from pandas import DataFrame
from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QSplitter, QStackedLayout, QWidget

from kernalign.arrays import Integers
from kernalign.task import Task
from kernalign.text import tr
from kernalign_app.desktop import preferences
from kernalign_app.session.controller import Controller
from kernalign_app.session.preload import FIRST
from kernalign_app.session.workers import Job, ignore
from kernalign_app.views.figure_output import copy_figure, export_figure
from kernalign_app.widgets.basics import STRETCH, Card, button, caption, column, holder, label, row
from kernalign_app.widgets.figure import Figure
from kernalign_app.widgets.figure_dialog import usual_layout
from kernalign_app.widgets.figure_print import Layout, Subject
from kernalign_app.widgets.notice import Notice, Remedy
from kernalign_app.widgets.steps import Steps, no_steps
from kernalign_app.widgets.table import FrameTable

Result = TypeVar("Result")
View = TypeVar("View", bound=QWidget)
Need = tuple[str, Remedy | None]


def _same(old: tuple[object, ...] | None, new: tuple[object, ...]) -> bool:
    return (
        old is not None
        and len(old) == len(new)
        and all(
            a is b or (isinstance(a, int | float | str) and a == b) for a, b in zip(old, new, strict=True)
        )
    )


def _title_of(figure: QWidget) -> str:
    """That of the card around it."""
    card = figure.parentWidget()
    while card is not None and not isinstance(card, Card):
        card = card.parentWidget()
    return "" if card is None else card.title.text()


class Page(QWidget):
    """Subclasses fill `body`, and override `need`, `inputs` and `refresh`."""

    def __init__(self, controller: Controller, margin: int = 0) -> None:
        super().__init__()
        self.controller, self.state, self.jobs = controller, controller.state, controller.jobs
        self.notice = Notice()
        self.body = column()
        self.empty_text = label(look="muted", wrap=True)
        self.empty_text.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.empty_button = button("", self._meet_need, "primary")
        self._stack = QStackedLayout()
        self._stack.addWidget(holder(self.body))
        self._stack.addWidget(
            holder(
                column(
                    STRETCH, self.empty_text, row(STRETCH, self.empty_button, STRETCH), STRETCH, spacing=14
                )
            )
        )
        layout = column(self.notice, self._stack, margin=margin)
        layout.setStretch(1, 1)
        self.setLayout(layout)
        self._drawn: tuple[object, ...] | None = None
        self._drawn_in: int | None = None  # The opening whose work the page holds.
        self._linked: list[Any] = []
        self._connected: WeakSet[QWidget] = WeakSet()
        self._layouts: dict[QWidget, Layout] = {}  # Of exported figures, for as long as they show the same.
        self._lit: object = None
        self._laid_out = False
        self.state.changed.connect(self.sync)
        self.state.selection_changed.connect(self._sync_selection)

    def need(self) -> Need | None:
        """What is missing before the page has anything to show, and a button that supplies it."""
        return None

    def inputs(self) -> tuple[object, ...]:
        """All that `refresh` draws from. It runs again when one of these is another object."""
        return ()

    def refresh(self) -> None:
        """Draw the inputs, or start the job that computes what to draw."""

    def forget(self) -> None:
        """Let go of the tables and results of work that has been closed. `refresh` precedes any further use."""

    def need_table(self) -> Need | None:
        if self.state.table is None:
            return tr("Open a table first."), (tr("Open…"), self.controller.documents.choose_file)
        return None

    def need_run(self) -> Need | None:
        if self.state.table is not None and self.state.run is None:
            return tr("Run the search to find the clusters."), (tr("Run"), self.controller.runs.run)
        return self.need_table()

    def need_clusters(self) -> Need | None:
        if self.state.run and self.state.run.collapsed:
            return tr("The search found no valid clusters. The Alignment tab says why."), None
        return self.need_run()

    def link(self, view: View) -> View:
        """Join a figure or table to the one selection: what it picks lights up everywhere."""
        self._linked.append(view)
        self._linked[-1].rows_picked.connect(self._select)
        return view

    def start(
        self,
        text: str,
        work: Callable[[Task], Result],
        done: Callable[[Result], None],
        *,
        channel: str = "draw",
        partial: Callable[[Any], None] = ignore,
        ended: Callable[[], None] = ignore,
    ) -> None:
        """Run `work` off the interface thread; a refusal or a stop shows in this page's notice.

        A job on the "draw" channel is dropped as soon as the inputs change. `ended` follows any outcome.
        """

        def again() -> None:
            self.start(text, work, done, channel=channel, partial=partial, ended=ended)

        def succeeded(result: Result) -> None:
            done(result)
            ended()

        def failed(error: Exception) -> None:
            self.notice.error(error)
            ended()

        def stopped() -> None:
            self.notice.info(tr("Stopped."), (tr("Start again"), again) if channel == "draw" else None)
            ended()

        self.notice.clear()
        # A page's modules are loaded before it is built.
        job = Job(text, work, succeeded, failed, partial, stopped, stages=FIRST)
        self.jobs.start(self._channel(channel), job)

    def draw_in_steps(self, steps: Steps[None]) -> None:
        """For figures that would stall the window if they were all drawn and painted in one turn."""
        job = Job("", lambda _: steps, ignore, self.notice.error, stoppable=False, in_steps=True)
        self.jobs.start(self._channel("draw"), job)

    def running(self, channel: str = "draw") -> bool:
        return self.jobs.running(self._channel(channel))

    def cancel(self, channel: str) -> None:
        """Drop a job without a word."""
        self.jobs.cancel(self._channel(channel))

    def stop(self, channel: str = "draw") -> None:
        self.jobs.stop(self._channel(channel))

    def sync(self) -> None:
        """Catch up with the state. Call it when a control that `inputs` reads has changed."""
        if self._drawn_in not in (None, self.state.opening):
            self._forget_closed_work()
        if self._drawn is None and not self.isVisible():
            return
        need = self.need()
        inputs = (need[0],) if need else self.inputs()
        if _same(self._drawn, inputs):
            return
        self.cancel("draw")
        self._drawn = None
        if not self.isVisible():
            return
        self._drawn = inputs
        self._layouts.clear()
        self._stack.setCurrentIndex(1 if need else 0)
        if need:
            self.empty_text.setText(need[0])
            self.empty_button.setText(caption(need[1][0]) if need[1] else "")
            self.empty_button.setVisible(need[1] is not None)
        else:
            self._drawn_in = self.state.opening
            self.refresh()
            self._connect_requests()

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        if not self._laid_out:
            self._laid_out = True
            for splitter in self.findChildren(QSplitter):
                preferences.restore_sizes(splitter)
        self.sync()
        self._sync_selection()

    def _forget_closed_work(self) -> None:
        """Pages out of sight take a turn each, since freeing a large table takes a while."""

        def forget(_: None = None) -> None:
            self.cancel("forget")
            self._drawn_in = self._drawn = None
            self.forget()

        if self.isVisible():
            forget()
        elif not self.running("forget"):
            job = Job("", lambda _: no_steps(), forget, ignore, stoppable=False, in_steps=True)
            self.jobs.start(self._channel("forget"), job)

    def _channel(self, name: str) -> tuple[int, str]:
        return id(self), name

    def _meet_need(self) -> None:
        need = self.need()
        if need and need[1]:
            need[1][1]()

    def _select(self, rows: Any) -> None:
        self.state.select(rows)

    def _sync_selection(self) -> None:
        if self.isVisible() and self._lit is not self.state.selection:
            self._lit = self.state.selection
            for view in self._linked:
                view.highlight(self.state.selection)

    def _connect_requests(self) -> None:
        """Serve each table and figure on this page, other than those that an inner page serves."""
        for table in self._unconnected(FrameTable):
            table.copy_wanted.connect(self._copy_table)
            table.export_wanted.connect(self._export_table)
            table.sort_wanted.connect(self._sort_table)
        for figure in self._unconnected(Figure):
            figure.copy_wanted.connect(self._copy_figure)
            figure.export_wanted.connect(self._export_figure)

    def _unconnected(self, kind: type[View]) -> set[View]:
        inner = {view for page in self.findChildren(Page) for view in page.findChildren(kind)}
        views = {
            view for view in self.findChildren(kind) if view not in inner and view not in self._connected
        }
        self._connected.update(views)
        return views

    def _copy_table(self, make_frame: Callable[[], DataFrame]) -> None:
        self.controller.exports.copy_table(make_frame)

    def _export_table(self, make_frame: Callable[[], DataFrame]) -> None:
        self.controller.exports.save_table(make_frame, tr("table"))

    def _sort_table(self, find_order: Callable[[], Integers], apply: Callable[[Integers], None]) -> None:
        self.start(tr("Sorting"), lambda _: find_order(), apply, channel="sort")

    def _copy_figure(self, figure: Figure[Any]) -> None:
        copy_figure(self.controller, Subject.of(figure), self._layouts.get(figure) or usual_layout())

    def _export_figure(self, figure: Figure[Any]) -> None:
        layout, title = self._layouts.get(figure) or usual_layout(), _title_of(figure) or tr("figure")
        remember = partial(self._layouts.__setitem__, figure)
        export_figure(self.controller, self, Subject.of(figure), layout, title, remember)
