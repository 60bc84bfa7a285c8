"""New rows from another file, placed in the clusters."""

import pandas as pd

from kernalign.data.table import Table
from kernalign.data.writing.added_columns import results_first
from kernalign.presentation.assignment import account_of
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.assignment import Assignment, assign_rows
from kernalign.workflows.grouping import Grouping
from kernalign.workflows.project import Run
from kernalign_app.desktop import theme
from kernalign_app.session.controller import Controller
from kernalign_app.views.another_table import read_another_table
from kernalign_app.views.clusters.base import GroupingPage
from kernalign_app.views.page import Need
from kernalign_app.widgets.basics import Card, button
from kernalign_app.widgets.table import FrameTable


class AssignPage(GroupingPage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.table = FrameTable()
        self.open_button = button(
            tr("Another file…"), self.choose_file, tip=tr("Assign the rows of another file.")
        )
        tip = tr("Write the file's rows with their clusters and memberships.")
        self.export_button = button(tr("Export…"), self._export, tip=tip)
        self._new: tuple[Table, int] | None = None  # With the opening that it was chosen in.
        self._result: tuple[Assignment, pd.DataFrame] | None = None
        self._card = Card("", self.table, self.open_button, self.export_button)
        self.body.addWidget(self._card)

    def need(self) -> Need | None:
        if (need := super().need()) or (self._new and self._new[1] == self.state.opening):
            return need
        text = tr("Place the rows of another file in these clusters. It needs the same feature columns.")
        return text, (tr("Choose a file…"), self.choose_file)

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self._new

    def forget(self) -> None:
        super().forget()
        self._new = self._result = None
        self.table.display(pd.DataFrame())

    def present(self, run: Run, grouping: Grouping) -> None:
        assert self._new is not None
        table = self._new[0]
        self._card.title.setText(table.name)
        self.table.display(pd.DataFrame())
        self.export_button.setEnabled(False)

        def work(task: Task) -> tuple[Assignment, pd.DataFrame]:
            assignment = assign_rows(run, table, task)
            return assignment, assignment.frame()

        def show(result: tuple[Assignment, pd.DataFrame]) -> None:
            assignment, frame = self._result = result
            account = account_of(assignment)
            self._card.title.setText(account.headline)
            self.table.display(
                results_first(assignment.table, frame),
                colour_of=lambda line: theme.cluster_colour(assignment.labels[line], grouping.colours),
            )
            self.export_button.setEnabled(True)
            if account.warnings:
                self.notice.warn(" ".join(account.warnings))

        self.start(tr("Assigning the rows"), work, show)

    def choose_file(self) -> None:
        def use(table: Table) -> None:
            self._new = table, self.state.opening
            self.sync()

        read_another_table(self, tr("Assign new rows"), use)

    def _export(self) -> None:
        if self._result is not None:
            assignment, frame = self._result
            self.controller.exports.save_table(lambda: frame, tr("assigned"), assignment.table)
