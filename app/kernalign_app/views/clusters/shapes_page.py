"""Connected shapes: clusters joined where nothing separates them."""

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtWidgets import QSpinBox

from kernalign.clustering.groups import recut
from kernalign.pictures.projection import Projection, Scatter, project, scatter_of, usual_projection
from kernalign.pictures.shapes import shape_tree
from kernalign.presentation.reliability import shapes_sentence
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.grouping import Grouping, clusters_of
from kernalign.workflows.project import SHAPES, Run
from kernalign_app.session.controller import Controller
from kernalign_app.views.clusters.base import GroupingPage, Memo
from kernalign_app.views.clusters.scatter_figure import ScatterFigure
from kernalign_app.views.clusters.tree_figure import TreeFigure
from kernalign_app.views.page import Need
from kernalign_app.widgets.basics import Card, ElidedLabel, button, label, rich, split


class ShapesPage(GroupingPage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.tree, self.scatter = self.link(TreeFigure()), self.link_lasso(ScatterFigure())
        self.sentence = ElidedLabel(look="strong")
        self.count = QSpinBox(minimum=1)
        self.count.setKeyboardTracking(False)
        self.count.setToolTip(
            rich(
                tr(
                    "The number of shapes. You can also drag the line in the tree. "
                    "Exports give each row's shape in the column “group”."
                )
            )
        )
        tip = tr("Join only the clusters that no gap separates.")
        self.automatic = button(tr("Automatic"), self._cut_automatically, "link", tip)
        self._projection: Memo[Projection] = Memo()
        self.count.valueChanged.connect(self._cut)
        # Queued, since a new cut replaces the line that is still handling the mouse.
        self.tree.cut_wanted.connect(self._cut, Qt.ConnectionType.QueuedConnection)
        tree = Card(tr("Merge tree"), self.tree, self.automatic, label(tr("Shapes"), "muted"), self.count)
        self.body.addWidget(self.sentence)
        self.body.addWidget(split("shapes", {tree: 45, Card(tr("Rows by shape"), self.scatter): 55}), 1)

    def need(self) -> Need | None:
        if (need := super().need()) or (self.state.run and self.state.run.shapes):
            return need
        return tr("The connected shapes have not been found yet."), (
            tr("Find them"),
            self.controller.runs.follow_up,
        )

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.state.run and self.state.run.shapes

    def forget(self) -> None:
        super().forget()
        self.tree.display(None)

    def blank(self) -> None:
        if self.state.run and self.state.run.answer != SHAPES:
            self.scatter.display(None)

    def present(self, run: Run, grouping: Grouping) -> None:
        tree, analysis, shapes = run.shapes, run.analysis, clusters_of(run.with_answer(SHAPES))
        assert tree is not None
        self.sentence.setText(shapes_sentence(run))
        self.tree.display(shape_tree(run))
        with QSignalBlocker(self.count):
            self.count.setMaximum(len(tree.piece_sizes))
            self.count.setValue(tree.n_groups)
        self.automatic.setEnabled(tree.n_groups != tree.suggested)
        kind = usual_projection(analysis.table)

        def work(task: Task) -> Scatter:
            projection = self._projection.get(analysis.prepared, lambda: project(analysis, kind, task=task))
            return scatter_of(analysis.table, projection, shapes)

        self.start(tr("Projecting the rows"), work, self.scatter.display)

    def _cut(self, count: int) -> None:
        run = self.state.run
        if run and run.shapes and count != run.shapes.n_groups:
            shapes = recut(run.shapes, count)
            self.controller.runs.change(run.analysis, lambda run: run.with_shapes(shapes))

    def _cut_automatically(self) -> None:
        if self.state.run and self.state.run.shapes:
            self._cut(self.state.run.shapes.suggested)
