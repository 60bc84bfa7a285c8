"""The rows in two dimensions."""

from PySide6.QtWidgets import QCheckBox

from kernalign.pictures.projection import (
    PROJECTIONS,
    Projection,
    Scatter,
    axis_columns,
    project,
    scatter_of,
    usual_projection,
)
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.grouping import Grouping, classes_of
from kernalign.workflows.project import Run
from kernalign_app.session.controller import Controller
from kernalign_app.views.clusters.base import GroupingPage, Memo, noted
from kernalign_app.views.clusters.scatter_figure import ScatterFigure
from kernalign_app.widgets.basics import Card, Choice, ElidedLabel, rich


class ScatterPage(GroupingPage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.figure = self.link_lasso(ScatterFigure())
        self.kind = Choice(
            {key: tr(title) for key, title in PROJECTIONS.items()},
            tr("Principal components keep the most spread. Kernel ones show what the kernel sees."),
        )
        self.kind.setSizeAdjustPolicy(Choice.SizeAdjustPolicy.AdjustToContents)
        self.across = Choice(tip=tr("The column along the horizontal axis."), letters=12)
        self.upward = Choice(tip=tr("The column along the vertical axis."), letters=12)
        self.colour = Choice(
            {False: tr("By cluster"), True: tr("By class")}, tr("What the colours stand for."), letters=9
        )
        self.faded = QCheckBox(tr("Fade"))
        self.faded.setChecked(True)
        self.faded.setToolTip(rich(tr("Draw a row paler the less it belongs to its cluster.")))
        self.notes = ElidedLabel(look="muted")
        self._projection: Memo[Projection] = Memo()
        self._offered: object = None
        self._kind_chosen = False
        self.kind.chosen.connect(self._keep_kind)
        for choice in (self.kind, self.across, self.upward, self.colour):
            choice.chosen.connect(self.sync)
        self.faded.toggled.connect(self.sync)
        card = Card(
            tr("The rows in two dimensions"),
            self.figure,
            self.across,
            self.upward,
            self.kind,
            self.colour,
            self.faded,
        )
        self.body.addWidget(noted(card, self.notes))

    def inputs(self) -> tuple[object, ...]:
        self._offer_columns()
        choices = (self.kind, self.across, self.upward, self.colour)
        return *super().inputs(), *(choice.value for choice in choices), self.faded.isChecked()

    def forget(self) -> None:
        super().forget()
        self._offered = None

    def blank(self) -> None:
        self.figure.display(None)

    def present(self, run: Run, grouping: Grouping) -> None:
        analysis, kind, faded = run.analysis, self.kind.value, self.faded.isChecked()
        pair, by_class = (self.across.value, self.upward.value), self.colour.value
        for choice in (self.across, self.upward):
            choice.setVisible(kind == "features")
        self.colour.setVisible(analysis.table.label is not None)
        self.faded.setVisible(grouping.memberships is not None)
        # Only the kernel's axes move with σ; the others keep their zoom from one c to the next.
        key = analysis if kind == "kernel" else analysis.prepared, kind, pair

        def work(task: Task) -> Scatter:
            projection = self._projection.get(key, lambda: project(analysis, kind, pair, task))
            return scatter_of(
                analysis.table, projection, grouping, classes_of(run) if by_class else None, faded
            )

        self.start(tr("Projecting the rows"), work, self._show)

    def _keep_kind(self) -> None:
        self._kind_chosen = True

    def _offer_columns(self) -> None:
        analysis = self.state.analysis
        if analysis and self.isVisible() and self._offered is not analysis.table:
            self._offered, names = analysis.table, axis_columns(analysis.table)
            if not self._kind_chosen:
                self.kind.set_value(usual_projection(analysis.table))
            for place, choice in enumerate((self.across, self.upward)):
                kept = choice.value
                choice.offer({name: name for name in names})
                choice.set_value(kept if kept in names else (names * 2)[place])

    def _show(self, scatter: Scatter) -> None:
        self.figure.display(scatter)
        hint = tr("Drag around rows to select them; Ctrl adds. Scroll to zoom; double-click to see all.")
        self.notes.setText(" ".join([*scatter.notes(), hint]))
