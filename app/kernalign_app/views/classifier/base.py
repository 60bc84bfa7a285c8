"""What the Classifier tab's pages share."""

import pyqtgraph as pg
from PySide6.QtCore import Qt

from kernalign.text import tr
from kernalign.workflows.prediction.results import Classification, Result
from kernalign_app.views.page import Need, Page
from kernalign_app.widgets.figure import Figure


class ResultPage(Page):
    """A page that draws the project's trained model."""

    @property
    def result(self) -> Result:
        assert self.state.project.classification is not None
        return self.state.project.classification

    @property
    def rows_are_shared(self) -> bool:
        """Whether the result's rows are those of the table on show, and so can join the selection."""
        result, table = self.state.project.classification, self.state.table
        return result is not None and table is not None and result.table.frame_as_read is table.frame_as_read

    def need(self) -> Need | None:
        if self.state.project.classification is None:
            return tr("Compare the models first."), None
        return None

    def inputs(self) -> tuple[object, ...]:
        return (self.result,)

    def forget(self) -> None:
        for figure in self.findChildren(Figure):
            figure.display(None)


class ClassesPage(ResultPage):
    """A page that has nothing to say of a predicted number."""

    @property
    def result(self) -> Classification:
        result = super().result
        assert isinstance(result, Classification)
        return result

    def need(self) -> Need | None:
        if isinstance(self.state.project.classification, Classification):
            return None
        return super().need() or (tr("This page is about classes."), None)


def dashed(colour: str) -> object:
    return pg.mkPen(colour, width=1, style=Qt.PenStyle.DashLine)
