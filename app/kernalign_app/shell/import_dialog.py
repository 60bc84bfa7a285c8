"""Shows what was understood of a file, asks what the file leaves open, and lets the user correct both."""

from __future__ import annotations

from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

import numpy as np
import pandas as pd
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor
from PySide6.QtWidgets import QDialog, QGridLayout, QPushButton, QWidget

from kernalign.data.notes import Ambiguity
from kernalign.data.options import ReadOptions
from kernalign.data.reading import Preview, preview_file, preview_text
from kernalign.text import tr
from kernalign_app.desktop import theme
from kernalign_app.session.controller import Controller
from kernalign_app.session.workers import Job
from kernalign_app.views.data.notes import NotesBar
from kernalign_app.views.data.rows import RowsView
from kernalign_app.widgets.basics import (
    STRETCH,
    Card,
    Choice,
    button,
    column,
    holder,
    label,
    row,
    scrolling,
    split,
)
from kernalign_app.widgets.form import SettingsForm, form_row
from kernalign_app.widgets.notice import Notice
from kernalign_app.widgets.table import FrameModel, FrameTable, Index

_CHANNEL = "preview"
_Item = Qt.ItemDataRole
_MOST_ANSWERS = 9


class _FileModel(FrameModel):
    """The file's own rows: the header is tinted, and what lies outside the data is faded."""

    def __init__(self) -> None:
        super().__init__()
        self.understood = ReadOptions()

    def data(self, index: Index, role: int = _Item.DisplayRole.value) -> Any:
        number, known = index.row() + 1, self.understood
        if number == known.header_row:
            if role == _Item.BackgroundRole.value:
                return QColor(theme.ink().tint)
        elif role == _Item.ForegroundRole.value and not (known.first_row or 1) <= number <= (
            known.last_row or number
        ):
            return QColor(theme.ink().faint)
        return super().data(index, role)


class ImportDialog(QDialog):
    """`source` is a file, or pasted text."""

    def __init__(self, controller: Controller, source: Path | str, options: ReadOptions) -> None:
        super().__init__(controller.session.window)
        self._controller, self._source, self.options = controller, source, options
        self.preview: Preview | None = None
        self.answers: list[QPushButton] = []
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(
            tr("Import {name}", name=source.name) if isinstance(source, Path) else tr("Import pasted cells")
        )
        self.notice = Notice(closable=False)
        self.notes = NotesBar(closable=False)
        self.notes.change_wanted.connect(lambda answer: self._change(answer.changes))
        self._answers = QGridLayout()
        self.status = label(look="muted")
        self.open_button = button(tr("Open"), self._open, "primary")
        self.open_button.setDefault(True)
        middle = row(
            self._options_panel(), column(self.notice, self.notes, self._answers, self._tables()), spacing=14
        )
        middle.setStretch(1, 1)
        bottom = row(self.status, STRETCH, button(tr("Cancel"), self.reject), self.open_button)
        self.setLayout(column(middle, bottom, spacing=10, margin=14))
        self.resize(1120, 640)
        self.finished.connect(self._stop_reading)
        self._read(options)

    def _options_panel(self) -> QWidget:
        sheet = ReadOptions.specs()["sheet"]
        self.sheet = Choice()
        self.sheet.chosen.connect(self._choose_sheet)
        self._sheet_row = holder(form_row(tr(sheet.label), self.sheet, tr(sheet.help), 176))
        self._sheet_row.hide()
        self.form = SettingsForm(self.options, [name for name in self.options.specs() if name != "sheet"])
        self.form.edited.connect(self._read)
        for name, field in self.form.fields.items():
            if ReadOptions.specs()[name].kind is not bool:
                field.setFixedWidth(176)
        hint = label(
            tr("Right-click a row of the file to make it the header, or the first or last row."),
            "muted",
            wrap=True,
        )
        panel = scrolling(column(self._sheet_row, self.form, hint, STRETCH, spacing=6))
        panel.setFixedWidth(330)
        return panel

    def _tables(self) -> QWidget:
        self._file_model = _FileModel()
        self.file_rows, self.table_rows = (
            FrameTable(self._file_model, sortable=False),
            RowsView(sortable=False),
        )
        for view in (self.file_rows, self.table_rows):
            for action in view.actions():
                view.removeAction(action)
        self._file_card = Card(tr("The start of the file"), self.file_rows)
        self._table_card = Card(tr("The table as it will open"), self.table_rows)
        self.file_rows.horizontalHeader().hide()
        self.file_rows.addAction(tr("This is the header"), partial(self._mark_row, "header_row"))
        self.file_rows.addAction(tr("The data begin here"), partial(self._mark_row, "first_row"))
        self.file_rows.addAction(tr("The data end here"), partial(self._mark_row, "last_row"))
        return split("import", {self._file_card: 1, self._table_card: 1}, vertical=True)

    def _read(self, options: ReadOptions) -> None:
        self.options, source = options, self._source
        self.form.display(options)
        self.open_button.setEnabled(False)
        self._table_card.setEnabled(False)
        self.status.setText(tr("Reading…"))
        work = (
            partial(preview_file, source, options)
            if isinstance(source, Path)
            else partial(preview_text, source, options)
        )
        self._controller.jobs.start(_CHANNEL, Job(tr("Reading"), work, self._show, self.notice.error))

    def _change(self, changes: dict[str, Any]) -> None:
        self._read(replace(self.options, **changes))

    def _choose_sheet(self, name: str | None) -> None:
        self._change({"sheet": name, "header_row": None, "first_row": None, "last_row": None})

    def _mark_row(self, option: str) -> None:
        if (line := self.file_rows.currentIndex().row()) >= 0:
            self._change({option: line + 1})

    def _show(self, preview: Preview) -> None:
        self.preview, table = preview, preview.table
        self._show_options(preview)
        self._file_model.understood = preview.understood
        self.file_rows.display(pd.DataFrame(preview.rows), rows=np.arange(len(preview.rows)))
        for position in range(min(60, self._file_model.columnCount())):
            self.file_rows.setColumnWidth(position, min(200, self.file_rows.columnWidth(position)))
        above_header = self._file_model.index(max(0, (preview.understood.header_row or 0) - 4), 0)
        self.file_rows.scrollTo(above_header, FrameTable.ScrollHint.PositionAtTop)
        self._file_card.setVisible(bool(preview.rows) or table is None)
        self._table_card.setVisible(table is not None)
        self._table_card.setEnabled(True)
        self._ask(preview.problem if isinstance(preview.problem, Ambiguity) else None)
        self.open_button.setEnabled(table is not None)
        self.notes.show_notes(table.notes if table else ())
        if table is None:
            self.status.clear()
            if not isinstance(preview.problem, Ambiguity):
                self.notice.error(str(preview.problem))
            return
        self.table_rows.show_table(table)
        counts = {"rows": len(table.frame), "columns": len(table.columns), "features": len(table.features)}
        self.status.setText(tr("Rows: {rows:,}   Columns: {columns:,}   Features: {features:,}", **counts))

    def _show_options(self, preview: Preview) -> None:
        """Each field that is left to the reader says what the reader found."""
        undecided = {None: tr("Choose…")} if preview.understood.sheet not in preview.sheets else {}
        self.sheet.offer({**undecided, **{name: name for name in preview.sheets}})
        self.sheet.set_value(preview.understood.sheet)
        self._sheet_row.setVisible(len(preview.sheets) > 1 or (bool(preview.sheets) and bool(undecided)))
        for name, field in self.form.fields.items():
            spec, found = ReadOptions.specs()[name], getattr(preview.understood, name)
            field.setEnabled(name in preview.adjustable or not preview.adjustable)
            if spec.kind is bool:
                continue
            titles = {value: tr(text) for value, text in (spec.choices or {}).items()}
            guessed = found is not None and getattr(self.options, name) is None
            automatic = tr("Found: {value}", value=titles.get(found, found)) if guessed else tr("Automatic")
            if spec.choices:
                field.offer({None: automatic, **titles})
            else:
                field.setPlaceholderText(automatic)

    def _ask(self, question: Ambiguity | None) -> None:
        for old in self.answers:
            self._answers.removeWidget(old)
            old.hide()
            old.deleteLater()
        self.answers = []
        self.notice.clear()
        if question is None:
            return
        self.notice.warn(question.question)
        for place, answer in enumerate(question.answers[:_MOST_ANSWERS]):
            self.answers.append(button(answer.text, partial(self._change, answer.changes)))
            self._answers.addWidget(self.answers[-1], *divmod(place, 3))
        self.answers[0].setFocus()

    def _open(self) -> None:
        # Enter in a field both takes in what was typed and presses this button.
        if self.form.commit() and self.open_button.isEnabled() and self.preview and self.preview.table:
            self.accept()
            self._controller.documents.open_table(self.preview.table, self._source)

    def _stop_reading(self) -> None:
        self._controller.jobs.cancel(_CHANNEL)
