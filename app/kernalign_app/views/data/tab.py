"""The table as it was read, and the choices on what is analysed."""

from __future__ import annotations

import time
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
from PySide6.QtWidgets import QLineEdit

from kernalign.data.columns import Kind, Role
from kernalign.data.notes import Answer, Note
from kernalign.data.reading import transposed
from kernalign.data.summary import Overview, overview
from kernalign.data.table import Table
from kernalign.errors import InputError
from kernalign.task import Task
from kernalign.text import listing, tr
from kernalign_app.desktop.theme import icon
from kernalign_app.views.data.columns import KIND, ROLE, ColumnsView
from kernalign_app.views.data.notes import NotesBar
from kernalign_app.views.data.order_dialog import OrderDialog
from kernalign_app.views.data.rows import RowsView
from kernalign_app.views.data.step_menu import StepMenu
from kernalign_app.views.page import Need, Page
from kernalign_app.widgets.basics import Card, ElidedLabel, button, rich, row, split

if TYPE_CHECKING:
    from kernalign_app.session.controller import Controller


_MANY_COLUMNS, _PAINTING_SECONDS = 1000, 0.2


class DataTab(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._overview: Overview | None = None
        self._read: object = None
        self._notes: tuple[Note, ...] = ()
        self.headline = ElidedLabel(look="headline")
        self.reading_notes = NotesBar()
        self.reading_notes.change_wanted.connect(self._read_again)
        self.reading_notes.features_wanted.connect(partial(self._change_columns, Role.FEATURE))
        self.options_button = button(
            tr("Import options…"), self._reopen, tip=tr("See how the file was read, and read it another way.")
        )
        self.transpose_button = button(
            tr("Transpose"),
            self._transpose,
            tip=tr("Swap rows and columns, where the samples are in columns."),
        )
        top = row(self.headline, self.options_button, self.transpose_button)
        top.setStretch(0, 1)
        self.body.addLayout(top)
        self.body.addWidget(self.reading_notes)
        self.body.addWidget(split("data", {self._rows_card(): 1, self._columns_card(): 1}, vertical=True), 1)
        self.state.selection_changed.connect(self._offer_row_actions)

    def _rows_card(self) -> Card:
        self.rows = self.link(RowsView())
        self.exclude_button = button(
            tr("Exclude"), self._exclude, tip=tr("Leave the selected rows out of every analysis.")
        )
        self.include_button = button(
            tr("Include"),
            self._include,
            tip=tr("Use the selected rows again, or all rows if none is selected."),
        )
        return Card(tr("Rows"), self.rows, self.exclude_button, self.include_button)

    def _columns_card(self) -> Card:
        self.columns = ColumnsView()
        self.columns.change_wanted.connect(self._change_columns)
        self.columns.lines_picked.connect(self._columns_picked)
        self.finder = QLineEdit(placeholderText=tr("Find a column"))
        # Qt's own button for this searches the system's icons, which takes longer than building the page.
        clear = self.finder.addAction(icon("close"), QLineEdit.ActionPosition.TrailingPosition)
        clear.setText(tr("Clear"))
        clear.setVisible(False)
        clear.triggered.connect(self.finder.clear)
        self.finder.textChanged.connect(lambda text: clear.setVisible(bool(text)))
        self.finder.setAccessibleName(tr("Find a column"))
        self.finder.setToolTip(rich(tr("List only the columns whose name holds this text.")))
        self.finder.setFixedWidth(170)
        self.finder.textChanged.connect(self._list_columns)
        self.twins_button = button(
            tr("Set near-duplicates aside"),
            self._set_twins_aside,
            tip=tr(
                "A column that repeats another counts twice in the distances. This makes it describe only."
            ),
        )
        self.kind_button = button(tr("Type"), tip=tr("Change the type of the selected columns."))
        self.role_button = button(tr("Role"), tip=tr("Change the role of the selected columns."))
        self.kind_button.setMenu(self.columns.menus[KIND])
        self.role_button.setMenu(self.columns.menus[ROLE])
        self.step_menu = StepMenu(self, self.columns)
        self.step_button = button(
            tr("Change"),
            tip=tr("Rename a column, merge its categories, keep rows by it, or take its logarithm."),
        )
        self.step_button.setMenu(self.step_menu)
        buttons = self.kind_button, self.role_button, self.step_button
        return Card(tr("Columns"), self.columns, self.twins_button, self.finder, *buttons)

    @property
    def table(self) -> Table:
        assert self.state.table is not None
        return self.state.table

    def need(self) -> Need | None:
        return self.need_table()

    def inputs(self) -> tuple[object, ...]:
        return (self.state.table,)

    def forget(self) -> None:
        self._overview = self._read = None
        self.rows.forget()

    def refresh(self) -> None:
        table = self.table
        at_hand = self.controller.documents.source_of(table) is not None
        notes = (*table.notes, *table.set_aside_notes())
        if self._read is not table.frame_as_read or notes != self._notes:
            self.reading_notes.show_notes(notes, at_hand)
        if self._overview and self._overview.table.frame is not table.frame:
            self._overview = None
        if self._read is not table.frame_as_read:
            self.finder.clear()
        self._read, self._notes = table.frame_as_read, notes
        self.headline.setText(_headline(table))
        self.options_button.setVisible(at_hand)
        self.rows.show_table(table)
        self._offer_row_actions()
        self._list_columns()
        known = self._overview

        def summarize(task: Task) -> Overview:
            # The first paint calls Python for each cell, and would wait for the GIL each time.
            time.sleep(_PAINTING_SECONDS if len(table.columns) > _MANY_COLUMNS else 0)
            return overview(table, known, task)

        self.start(tr("Summarizing the columns"), summarize, self._show_overview)

    def _show_overview(self, found: Overview) -> None:
        self._overview = found
        self._list_columns()

    def _list_columns(self) -> None:
        wanted, known = self.finder.text().casefold(), self._overview
        columns = self.table.columns
        listed = [each for each in columns if wanted in each.name.casefold()] if wanted else list(columns)
        self.columns.show_columns(listed, known.summaries if known else {}, known.twins if known else {})
        self.twins_button.setVisible(bool(known and known.twins))
        self._offer_column_actions()

    def _offer_column_actions(self) -> None:
        picked = self.columns.selectionModel().hasSelection()
        self.kind_button.setEnabled(picked)
        self.role_button.setEnabled(picked)
        self.step_button.setEnabled(picked)
        self.step_menu.offer()

    def _columns_picked(self) -> None:
        self._offer_column_actions()
        if len(names := self.columns.picked_names()) == 1:
            self.rows.reveal_column(self.table.frame.columns.get_loc(names[0]))

    def _change_columns(self, value: Kind | Role, names: list[str] | None = None) -> None:
        names = names or self.columns.picked_names()
        try:
            if value == Kind.ORDERED:
                self._ask_for_order(names)
                return
            if isinstance(value, Kind):
                table = self.table.with_kinds(names, value)
            elif value == Role.LABEL and len(names) == 1:
                table = self.table.with_label(names[0])
            else:
                table = self.table.with_roles(names, value)
        except InputError as error:
            self.notice.error(error)
        else:
            self.state.update(table=table)

    def _ask_for_order(self, names: list[str]) -> None:
        dialog = OrderDialog(self, names, *self.table.proposed_order(names))
        dialog.ordered.connect(partial(self._set_order, names))
        dialog.open()

    def _set_order(self, names: list[str], levels: list[str]) -> None:
        table = self.table
        try:
            for name in names:
                table = table.with_order(name, levels)
        except InputError as error:
            self.notice.error(error)
        else:
            self.state.update(table=table)

    def _read_again(self, answer: Answer) -> None:
        self.controller.documents.read_again(self.table, answer.changes)

    def _set_twins_aside(self) -> None:
        if self._overview and (names := list(self._overview.twins)):
            self._change_columns(Role.DESCRIBE, names)
            self.controller.session.announced.emit(tr("Set aside: {names}", names=listing(names)))

    def _offer_row_actions(self) -> None:
        if self.state.table is not None:
            self.exclude_button.setEnabled(self.state.selection is not None)
            self.include_button.setEnabled(len(self.table.excluded) > 0)

    def _exclude(self) -> None:
        if (picked := self.state.selection) is not None:
            self.state.update(table=self.table.with_excluded(np.concatenate([self.table.excluded, picked])))
            self.state.select(None)

    def _include(self) -> None:
        excluded, picked = self.table.excluded, self.state.selection
        still = excluded[:0] if picked is None else excluded[~np.isin(excluded, picked, kind="table")]
        self.state.update(table=self.table.with_excluded(still))

    def _reopen(self) -> None:
        if source := self.controller.documents.source_of(self.table):
            self.controller.documents.preview(source, self.table.options)

    def _transpose(self) -> None:
        table, documents = self.table, self.controller.documents

        def refused(error: InputError) -> None:
            options = replace(table.options, transpose=not table.options.transpose)
            remedy = (tr("Import options…"), lambda: documents.preview(Path(table.source or ""), options))
            self.notice.error(error, remedy if table.source else None)

        self.controller.session.start(
            "open",
            tr("Transposing"),
            lambda task: transposed(table, task),
            documents.open_table,
            failed=refused,
        )


def _headline(table: Table) -> str:
    facts = {
        "rows": len(table.frame) - len(table.excluded),
        "features": len(table.features),
        "all": len(table.columns),
    }
    if table.label is None:
        return tr("{rows:,} rows, with {features:,} of {all:,} columns as features and no label.", **facts)
    return tr(
        "{rows:,} rows, with {features:,} of {all:,} columns as features and “{label}” as the label.",
        label=table.label,
        **facts,
    )
