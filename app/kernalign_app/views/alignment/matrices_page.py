"""Both matrices side by side, in the order that the user picks."""

from dataclasses import replace
from functools import partial

import pandas as pd
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QMenu, QPushButton

from kernalign.arrays import Integers
from kernalign.ordering.options import ORDERING_HELP, ORDERINGS
from kernalign.pictures.matrices import (
    THREE_ORDERS,
    Arrangement,
    Board,
    arrange,
    order_qualities,
    strips_of,
)
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.grouping import classes_of
from kernalign.workflows.matrices import Matrices, matrices_of
from kernalign_app.session.controller import Controller
from kernalign_app.views.alignment.matrix_figure import ColouredBoard, MatrixFigure
from kernalign_app.views.page import Need, Page
from kernalign_app.widgets.basics import Card, ElidedLabel, button, column, holder, label, rich, row
from kernalign_app.widgets.table import FrameTable

_FIRST_ORDERS = 4


class MatricesPage(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.arrangement = Arrangement()
        self._matrices: Matrices | None = None
        self.figure = self.link(MatrixFigure())
        self.figure.setAccessibleName(tr("Matrices"))
        self.figure.addAction(tr("Export the values of K…"), partial(self._export_values, 0))
        self.figure.addAction(tr("Export the values of P…"), partial(self._export_values, -1))
        self.figure.hovered.connect(self._show_readout)
        self.readout = ElidedLabel(look="muted")
        self.readout.setContentsMargins(4, 0, 0, 0)
        self.qualities = FrameTable(sortable=False)
        self.qualities.lines_picked.connect(self._take_order_from_table)
        about = tr("How well each order gathers similar rows along the diagonal, from 0 (chance) to 1.")
        self._quality_panel = holder(column(label(about, "muted", wrap=True), self.qualities, spacing=2))
        self._quality_panel.setFixedWidth(300)
        self._quality_panel.hide()
        self.buttons = self._order_buttons()
        self.more = button(tr("More") + "  ")
        self.more.setCheckable(True)
        self.more.setMenu(self._more_menu())
        self.enlarge = button(tr("Enlarge"), look="link", tip=tr("Give the matrices the whole tab."))
        content = holder(column(row(self.figure, self._quality_panel), self.readout, spacing=0))
        content.addActions(self.figure.actions())
        orders = holder(row(*self.buttons.values(), self.more, spacing=3))
        self.body.addWidget(Card(tr("Matrices"), content, orders, self.enlarge))
        self.state.colours_changed.connect(self._recolour)
        self._check_buttons()

    def _order_buttons(self) -> dict[tuple[str, ...], QPushButton]:
        offered: dict[tuple[str, ...], tuple[str, str]] = {
            (method,): (tr(ORDERINGS[method]), tr(ORDERING_HELP[method]))
            for method in list(ORDERINGS)[:_FIRST_ORDERS]
        }
        offered[THREE_ORDERS] = (
            tr("Three orders"),
            tr("Original, eigenvector and Minus at once, as in the dissertation."),
        )
        buttons = {
            methods: button(title, partial(self.choose, methods), tip=tip)
            for methods, (title, tip) in offered.items()
        }
        for each in buttons.values():
            each.setCheckable(True)
        return buttons

    def _more_menu(self) -> QMenu:
        menu = QMenu(self, toolTipsVisible=True)
        self.more_orders = {}
        for method in list(ORDERINGS)[_FIRST_ORDERS:]:
            action = self.more_orders[method] = menu.addAction(
                tr(ORDERINGS[method]), partial(self.choose, (method,))
            )
            action.setToolTip(rich(tr(ORDERING_HELP[method])))
            action.setCheckable(True)
        self.compare_orders = menu.addAction(tr("Compare the quality of all orders"))
        self.compare_orders.setCheckable(True)
        self.compare_orders.toggled.connect(self._show_qualities)
        menu.addSeparator()
        following = QActionGroup(menu)
        for leader, title in (
            (None, tr("Each matrix takes its own order")),
            ("K", tr("Both follow the order of {matrix}", matrix="K")),
            ("P", tr("Both follow the order of {matrix}", matrix="P")),
        ):
            action = following.addAction(menu.addAction(title, partial(self._follow, leader)))
            action.setCheckable(True)
            action.setChecked(leader is None)
        menu.addSeparator()
        self.levelled = menu.addAction(tr("Show the nine levels that Minus sees"))
        self.levelled.setCheckable(True)
        self.levelled.toggled.connect(lambda on: self._rearrange(replace(self.arrangement, levelled=on)))
        return menu

    def choose(self, methods: tuple[str, ...]) -> None:
        self._rearrange(replace(self.arrangement, methods=methods))

    def need(self) -> Need | None:
        if self.state.live is not None or self.state.run is None:
            return tr("The matrices appear when the search ends."), None
        return None

    def inputs(self) -> tuple[object, ...]:
        return self.state.analysis, self.state.grouping, self.arrangement

    def forget(self) -> None:
        self._matrices = None
        self.figure.display(None)

    def refresh(self) -> None:
        run, grouping, arrangement, earlier = (
            self.state.run,
            self.state.grouping,
            self.arrangement,
            self._matrices,
        )
        assert run is not None
        if earlier is None or earlier.analysis is not run.analysis:
            self.figure.display(None)
            self.cancel("qualities")
            self.qualities.display(pd.DataFrame())
        self.readout.setText(tr("Ordering the rows") + "…")

        def work(task: Task) -> tuple[Matrices, Board]:
            matrices = matrices_of(run.analysis, task, earlier, run.clustering)
            return matrices, arrange(
                matrices, arrangement, strips_of(matrices, grouping, classes_of(run)), task
            )

        self.start(tr("Ordering the rows"), work, self._show, ended=lambda: self._show_readout(""))

    def _show(self, result: tuple[Matrices, Board]) -> None:
        renewed, self._matrices = result[0] is not self._matrices, result[0]
        self.figure.display(ColouredBoard(result[1], self.state.colour_map))
        if renewed:
            self._show_qualities(self.compare_orders.isChecked())

    def _recolour(self) -> None:
        if self.figure.data:
            self.figure.display(replace(self.figure.data, colour_map=self.state.colour_map))

    def _show_readout(self, text: str) -> None:
        if not text and self.figure.data:
            hint = tr("Drag to select, scroll to zoom, Shift-drag to move, double-click to reset.")
            text = f"{self.figure.data.board.caption()} {hint}"
        self.readout.setText(text)

    def _rearrange(self, arrangement: Arrangement) -> None:
        self.arrangement = arrangement
        self._check_buttons()
        self.sync()

    def _follow(self, leader: str | None) -> None:
        self._rearrange(replace(self.arrangement, follow=leader))

    def _check_buttons(self) -> None:
        chosen = self.arrangement.methods
        for methods, each in self.buttons.items():
            each.setChecked(methods == chosen)
        for method, action in self.more_orders.items():
            action.setChecked((method,) == chosen)
        self.more.setChecked(chosen not in self.buttons)
        self.more.setText((tr("More") if chosen in self.buttons else tr(ORDERINGS[chosen[0]])) + "  ")

    def _show_qualities(self, wanted: bool) -> None:
        self._quality_panel.setVisible(wanted)
        if wanted and (matrices := self._matrices):
            show = partial(self.qualities.display, formats=".2f")
            work = partial(order_qualities, matrices)
            self.start(tr("Comparing the orders"), work, show, channel="qualities", partial=show)
        else:
            self.cancel("qualities")

    def _take_order_from_table(self, lines: Integers) -> None:
        if len(lines) == 1:
            self.choose((list(ORDERINGS)[lines[0]],))

    def _export_values(self, which: int) -> None:
        if self.figure.data:
            board = self.figure.data.board
            picture = board.pictures[which]
            names = [board.names[index] for index in picture.order]
            self.controller.exports.save_matrix(
                picture.ordered_values, names, f"{picture.symbol}-{picture.method}"
            )
