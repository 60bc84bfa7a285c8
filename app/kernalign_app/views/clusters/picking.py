"""A plot with a lasso, beside a key that selects."""

from typing import TypeVar

from PySide6.QtCore import Signal

from kernalign_app.views.clusters.key import Key
from kernalign_app.widgets.picking import LassoView, PickingFigure

Data = TypeVar("Data")


class LassoFigure(PickingFigure[Data]):
    """One plot that zooms, beside a key whose entries select. Its data has `rows_within(outline)`."""

    outlined = Signal(object, bool)
    lasso_first = True

    def build(self) -> None:
        view = LassoView(self.lasso_first)
        view.outlined.connect(self.outlined)
        self.plot = self.add_plot(zoom=True, view=view)
        self.key = Key()
        self.key.picked.connect(self.pick)
        self.ci.addItem(self.key, 0, 1)
        self._framed: object = None

    def frame(self, subject: object) -> None:
        """Show all of `subject`, unless it is on show already: a new colouring keeps the zoom."""
        if subject is not self._framed:
            self._framed = subject
            self.reset_zoom()

    def forget(self) -> None:
        """Being emptied is not enough, since the subject is kept for the zoom's sake."""
        self.display(None)
        self._framed = None
        self.key.forget()

    def redraw(self) -> None:
        super().redraw()
        if self.for_paper:
            if self.key in self.ci.items:
                self.ci.removeItem(self.key)
            self.add_paper_legend(self.key.legend())
            self.reset_zoom()

    def paper_height(self, aspect: float | None) -> float:
        """A plot that is to scale takes the shape of what it shows."""
        ratio, area = self.plot.vb.state["aspectLocked"], self.plot.vb.childrenBoundingRect()
        if not (ratio and area.width()):
            return super().paper_height(None)
        height = self.plot.vb.width() * area.height() / area.width() / ratio + 40
        return float(
            min(max(height, 0.45 * self.width()), (1.1 if self.in_one_column else 0.8) * self.width())
        )

    def reset_zoom(self) -> None:
        self.plot.autoRange(padding=0.04)
