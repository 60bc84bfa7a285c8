"""Table 1 as it will be printed, and its ways out of the window."""

import re

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QApplication, QFrame, QTextBrowser

from kernalign.data.writing.export import clipboard_text
from kernalign.data.writing.paper_files import PAPER_FORMATS, write_paper_table
from kernalign.data.writing.paper_table import PaperTable
from kernalign.presentation.table_one import SUMMARIES
from kernalign.task import Task
from kernalign.text import tr
from kernalign_app.desktop.theme import PAPER
from kernalign_app.session.controller import Controller
from kernalign_app.widgets.basics import Card, Choice, button
from kernalign_app.widgets.steps import Steps

_ROOMY_COLUMNS, _CELLS_A_STEP = 9, 150
_FILLING = "table 1"


def _with_widths(line: str, widths: list[str]) -> str:
    """A heading's one cell spans them all, and stays as it is."""
    waiting = iter(widths)
    return re.sub("<td ", lambda _: f"<td {next(waiting)} ", line) if line.count("<td ") > 1 else line


class TableOneView(Card):
    def __init__(self, controller: Controller) -> None:
        self.sheet = QTextBrowser(openLinks=False)
        self.sheet.setFrameShape(QFrame.Shape.NoFrame)
        self.sheet.setStyleSheet(f"QTextBrowser {{ background: {PAPER.background}; color: {PAPER.text}; }}")
        self.summary = Choice(
            {key: tr(title) for key, title in SUMMARIES.items()}, tr("How numbers are summarized."), 16
        )
        tip = tr("Copy the table with its layout, to paste into a document or a spreadsheet.")
        self.copy_button = button(tr("Copy"), self._copy, tip=tip)
        self.export_button = button(
            tr("Export…"), self._export, tip=tr("Save as a Word document or a workbook.")
        )
        super().__init__("", self.sheet, self.summary, self.copy_button, self.export_button)
        self._controller = controller
        self.display(None)

    def display(self, table: PaperTable | None) -> None:
        self.table = table
        self._controller.jobs.cancel(_FILLING)
        self.sheet.clear()
        if table is not None:
            html = table.stacked().html(7.5) if len(table.header) > _ROOMY_COLUMNS else table.html()
            steps = self._fill(html, 1 + _CELLS_A_STEP // len(table.header))
            self._controller.session.start(_FILLING, "", lambda _: steps, in_steps=True, stoppable=False)
        for each in (self.copy_button, self.export_button):
            each.setEnabled(table is not None)

    def _fill(self, html: str, lines_a_step: int) -> Steps[None]:
        """Qt lays a table out in one go, so a long one is shown as several, with columns of the same widths."""
        top, opening, header, body, notes = re.split("(<table[^>]*>)<thead>(.*)</thead>(.*)</table>", html)
        widths = re.findall('<td [^>]*(width="[^"]*")', header)
        lines = [_with_widths(line, widths) for line in re.findall("<tr>.*?</tr>", body)]
        self.sheet.setHtml(f"{top}{opening}{header}{''.join(lines[:lines_a_step])}</table>")
        cursor = QTextCursor(self.sheet.document())
        for start in range(lines_a_step, len(lines), lines_a_step):
            yield
            cursor.movePosition(QTextCursor.MoveOperation.End)
            cursor.insertHtml(f"{opening}{''.join(lines[start : start + lines_a_step])}</table>")
        cursor.movePosition(QTextCursor.MoveOperation.End)
        cursor.insertBlock()
        cursor.insertHtml(notes)

    def _copy(self) -> None:
        session, table = self._controller.session, self.table
        assert table is not None

        def work(task: Task) -> tuple[str, str]:
            return f'<meta charset="utf-8">{table.html()}', clipboard_text(table.frame(), ".", task)

        def hand_over(forms: tuple[str, str]) -> None:
            content = QMimeData()
            content.setHtml(forms[0])
            content.setText(forms[1])
            QApplication.clipboard().setMimeData(content)
            session.announced.emit(tr("Copied to the clipboard"))

        session.start("copy", tr("Copying"), work, hand_over)

    def _export(self) -> None:
        exports, table, inputs = self._controller.exports, self.table, self._controller.state.inputs
        assert table is not None
        kinds = {tr(title): suffix for suffix, title in PAPER_FORMATS.items()}
        if target := exports.choose_target(tr("Export"), tr("table 1"), kinds):
            exports.write(target[0], lambda _: write_paper_table(table, target[0], inputs))
