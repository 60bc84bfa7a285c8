"""What the Classifier tab's pages share."""

import pyqtgraph as pg
from PySide6.QtCore import Qt

from kernalign.text import tr
from kernalign.workflows.classify import Classification
from kernalign_app.widgets.page import Need, Page
from kernalign_app.widgets.table import FrameTable


class ResultPage(Page):
    """A page that draws the project's classification."""

    @property
    def result(self) -> Classification:
        assert self.state.project.classification is not None
        return self.state.project.classification

    @property
    def rows_are_shared(self) -> bool:
        """Whether the result's rows are those of the table on show, and so can join the selection."""
        result, table = self.state.project.classification, self.state.table
        return result is not None and table is not None and result.table.frame is table.frame

    def need(self) -> Need | None:
        if self.state.project.classification is None:
            return tr("Compare the classifiers first."), None
        return None

    def inputs(self) -> tuple[object, ...]:
        return (self.result,)


def tighten(table: FrameTable) -> None:
    """Take the spare room out of a table of rates, so that all its columns fit a small screen."""
    for position in range(1, table.frames.columnCount()):
        heading = table.fontMetrics().horizontalAdvance(str(table.frames.frame.columns[position]))
        table.setColumnWidth(position, max(heading, table.fontMetrics().horizontalAdvance("0.000")) + 22)


def dashed(colour: str) -> object:
    return pg.mkPen(colour, width=1, style=Qt.PenStyle.DashLine)
