"""Row by row: the heat map of features, and every membership."""

import pandas as pd
from PySide6.QtWidgets import QCheckBox

from kernalign.arrays import Integers
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.grouping import Grouping
from kernalign.workflows.memberships import RowTable, row_table
from kernalign.workflows.project import Run
from kernalign.workflows.spreads import HeatMap, heat_map
from kernalign_app import theme
from kernalign_app.controller import Controller
from kernalign_app.views.clusters.base import GroupingPage, Memo
from kernalign_app.views.clusters.heat_figure import HeatFigure
from kernalign_app.widgets.basics import Card, ElidedLabel, rich, split
from kernalign_app.widgets.table import FrameTable


class RowsPage(GroupingPage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.heat, self.table = self.link(HeatFigure()), self.link(FrameTable())
        self.only_selected = QCheckBox(tr("Selected rows only"))
        self.only_selected.setToolTip(rich(tr("List only the rows that were selected in another view.")))
        tip = tr(
            "Ambiguity is a row's second largest membership over its largest: 1 on a boundary between two "
            "clusters, 0 at a centre. Click a heading to sort."
        )
        self.table.horizontalHeader().setToolTip(rich(tip))
        self.notes = ElidedLabel(look="muted")
        self._heat: Memo[HeatMap] = Memo()
        self._only: Integers | None = None
        self.only_selected.toggled.connect(self._follow_selection)
        self.state.selection_changed.connect(self._selection_changed)
        self._table_card = Card("", self.table, self.only_selected)
        heat_card = Card(tr("Features by row, in standard deviations"), self.heat, self.notes)
        self.body.addWidget(split("rows", {heat_card: 52, self._table_card: 48}, vertical=True))

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self._only

    def blank(self) -> None:
        self.heat.display(None)
        self.table.display(pd.DataFrame())

    def present(self, run: Run, grouping: Grouping) -> None:
        analysis, only = run.analysis, self._only

        def work(task: Task) -> tuple[HeatMap, RowTable]:
            heat = self._heat.get(grouping, lambda: heat_map(analysis, grouping, task.part(0, 0.5)))
            return heat, row_table(analysis.table, grouping, only, task.part(0.5, 1))

        self.start(tr("Listing the rows"), work, self._show)

    def _show(self, result: tuple[HeatMap, RowTable]) -> None:
        heat, rows = result
        if heat is not self.heat.data:
            self.heat.display(heat)
        self.notes.setText(" ".join(heat.notes()))
        self._table_card.title.setText(rows.sentence())
        self.table.display(
            rows.frame,
            rows=rows.rows,
            formats=dict.fromkeys(rows.fractions, ".3f"),
            colour_of=lambda line: theme.cluster_colour(rows.labels[line]),
        )
        self.table.frames.reorder(rows.order)
        self.table.highlight(self.state.selection)

    def _selection_changed(self) -> None:
        # Picking among the listed rows must not shorten the list under the mouse.
        if not self.table.hasFocus() or self.state.selection is None:
            self._follow_selection()

    def _follow_selection(self) -> None:
        self._only = self.state.selection if self.only_selected.isChecked() else None
        self.sync()
