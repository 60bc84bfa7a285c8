"""Searching for clusters, and moving between the runs."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from kernalign.task import Task
from kernalign.text import tr
from kernalign_app.session.preload import FIRST
from kernalign_app.session.session import Session

if TYPE_CHECKING:
    from kernalign.arrays import Integers
    from kernalign.data.table import Table
    from kernalign.workflows.analysis import Analysis, Analyst
    from kernalign.workflows.project import Run

SEARCH = "search"


class Runs:
    def __init__(self, session: Session) -> None:
        self._session, self._state = session, session.state
        self._analyst: Analyst | None = None

    @property
    def searching(self) -> bool:
        return self._session.jobs.running(SEARCH)

    def clear_caches(self) -> None:
        self._analyst = None

    def run(self) -> None:
        if self._state.table is not None:
            self._search(self._state.table)

    def _search(self, table: Table) -> None:
        """`table` is the one on screen, or a part of it that takes its place if the search succeeds."""
        if not self._session.settings_are_valid():
            return
        project, analyst = self._state.project, self._need_analyst()

        def found(analysis: Analysis) -> None:
            now = self._state.project
            self._state.live, self._state.compared = None, ()
            shown = table if now.table is project.table else now.table
            self._state.set_project(replace(now, table=shown).with_analysis(analysis))
            self.follow_up()

        def failed(error: Exception) -> None:
            self._state.show_live(None)
            self._session.notice.error(error)

        def stopped() -> None:
            self._state.show_live(None)
            self._session.announced.emit(tr("The search was stopped."))

        self._session.notice.clear()
        self._session.jobs.cancel("visit")
        self._session.start(
            SEARCH,
            tr("Searching"),
            lambda task: analyst.analyze(table, project.preparation, project.settings, task),
            found,
            failed=failed,
            partial=self._state.show_live,
            stopped=stopped,
            stages=FIRST,
        )
        self._state.changed.emit()
        self._session.tab_wanted.emit("results")

    def analyse_rows(self, rows: Integers) -> None:
        """Search again among these rows of the table alone. The earlier run stays in the list."""
        if self._state.table is not None:
            self._state.select(None)
            self._search(self._state.table.restricted_to(rows))

    def analyse_selection(self) -> None:
        if self._state.selection is not None:
            self.analyse_rows(self._state.selection)

    def visit(self, sigma: float, n_clusters: int) -> None:
        """Show the current run at another (σ, c), in every view."""
        analysis, analyst = self._state.analysis, self._need_analyst()
        if analysis is None:
            return

        def arrived(visited: Analysis) -> None:
            self.change(analysis, lambda run: run.showing(visited))

        self._session.start(
            "visit", tr("Clustering"), lambda task: analyst.visit(analysis, sigma, n_clusters, task), arrived
        )

    def show_reading(self, reading: int = 0) -> None:
        """Reading 0 is the best answer of any method."""
        from kernalign.workflows.analysis import with_reading

        if analysis := self._state.analysis:
            self._session.jobs.cancel("visit")
            self.change(analysis, lambda run: run.showing(with_reading(analysis, reading)))

    def change(self, analysis: Analysis, change: Callable[[Run], Run]) -> None:
        """Change the run that holds `analysis`, and test its answer again if that has changed too."""
        self._state.change_run(analysis, change)
        self.follow_up()

    def edit(self, edit: Callable[[Run, Task], Run]) -> None:
        """Merge, split or reorder the clusters on show. The result is dropped if they have changed meanwhile."""
        if (before := self._state.run) is None:
            return

        def arrived(after: Run) -> None:
            def applied(run: Run) -> Run:
                same = run.clustering is before.clustering and run.names is before.names
                return replace(after, shapes=run.shapes, comparison=run.comparison) if same else run

            self.change(before.analysis, applied)

        self._session.start("edit", tr("Clustering"), lambda task: edit(before, task), arrived)

    def choose_answer(self, answer: str) -> None:
        if self._state.analysis:
            self.change(self._state.analysis, lambda run: run.with_answer(answer))

    def restore_run(self, number: int) -> None:
        from kernalign.presentation.renamed_columns import survival_for

        project = self._state.project
        if run := project.numbered(number):
            survival = survival_for(project, run.analysis.table)
            self._state.set_project(replace(project.restored_to(run), survival=survival))
            self.follow_up()

    def follow_up(self) -> None:
        """Fill in what the run still lacks, behind its main result: verdict, shapes and stability."""
        from kernalign.workflows.trust import follow_up, lacking

        run = self._state.run
        if run is None or not lacking(run):
            return

        def arrived(parts: dict[str, Any]) -> None:
            self._state.fill_run(run, parts)

        def stopped() -> None:
            self._session.announced.emit(
                tr("The tests of the clusters were stopped. Click the run in the list to finish them.")
            )

        text = tr("Testing the clusters")
        self._session.start(
            "follow-up",
            text,
            lambda task: follow_up(run, task),
            arrived,
            partial=arrived,
            stopped=stopped,
            stages=FIRST,
        )

    def _need_analyst(self) -> Analyst:
        from kernalign.workflows.analysis import Analyst

        self._analyst = self._analyst or Analyst()
        return self._analyst
