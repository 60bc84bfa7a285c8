"""The main result: one sentence, the search, and the matrices."""

from dataclasses import replace
from functools import partial

from kernalign.geometry.options import KERNEL_FORMULAS
from kernalign.pictures.matrices import THREE_ORDERS
from kernalign.presentation.account import Account
from kernalign.presentation.summary import account_of, headline_of
from kernalign.text import tr
from kernalign.workflows.project import Run
from kernalign_app.session.controller import Controller
from kernalign_app.views.alignment.matrices_page import MatricesPage
from kernalign_app.views.alignment.runs_page import RunsPage
from kernalign_app.views.alignment.search_page import SearchPage
from kernalign_app.views.page import Need, Page
from kernalign_app.views.readings import Readings
from kernalign_app.widgets.basics import STRETCH, ElidedLabel, column, holder, label, rich, row, split
from kernalign_app.widgets.notice import Notice


class AlignmentTab(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.headline, self.notes = ElidedLabel(look="headline"), label(look="muted", wrap=True)
        self.formula = label(look="muted")
        self.formula.setToolTip(
            rich(tr("d is the distance between two rows. Other tools use σ² or γ in place of σ."))
        )
        self.readings = Readings(controller.runs)
        self.collapse = Notice(closable=False)
        self.search, self.matrices = SearchPage(controller), MatricesPage(controller)
        self.matrices.enlarge.clicked.connect(lambda: self._show_search(self.search.isHidden()))
        self.matrices.buttons[THREE_ORDERS].clicked.connect(lambda: self._show_search(False))
        self.runs: RunsPage | None = None
        words = column(
            row(self.headline, STRETCH, self.formula), self.notes, row(self.readings, STRETCH), spacing=0
        )
        words.setContentsMargins(2, 0, 2, 0)
        pictures = split("alignment", {self.search: 31, self.matrices: 69}, vertical=True)
        self._one_run = holder(column(words, self.collapse, pictures, spacing=6))
        self.body.addWidget(self._one_run)

    def need(self) -> Need | None:
        return None if self.controller.runs.searching else self.need_run()

    def inputs(self) -> tuple[object, ...]:
        return self.state.run, self.controller.runs.searching, bool(self.state.compared)

    def refresh(self) -> None:
        run, searching = self.state.run, self.controller.runs.searching
        self._show_comparison(bool(self.state.compared) and not searching)
        self.collapse.clear()
        self.readings.display(None if searching else self.state.analysis)
        if searching or run is None:
            self.headline.setText(tr("Searching") + "…")
            self.notes.setText(tr("Each dot is a candidate σ and number of clusters."))
            return
        self.headline.setText(headline_of(run))
        self.formula.setText(KERNEL_FORMULAS[run.analysis.settings.kernel])
        # The notes count the rows with gaps, which takes a while in a long table.
        self.start("", lambda _: account_of(run), partial(self._explain, run))

    def _explain(self, run: Run, account: Account) -> None:
        analysis = run.analysis
        self.notes.setText(" ".join(account.notes if run.collapsed else account.warnings + account.notes))
        if run.collapsed:
            can_help = not analysis.settings.robust or analysis.settings.m is not None
            remedy = (tr("Run the robust method"), self._run_robust) if can_help else None
            self.collapse.error(" ".join(account.warnings), remedy)

    def _show_comparison(self, wanted: bool) -> None:
        if wanted and self.runs is None:
            self.runs = RunsPage(self.controller)
            self.body.addWidget(self.runs)
        self._one_run.setVisible(not wanted)
        if self.runs:
            self.runs.setVisible(wanted)

    def _run_robust(self) -> None:
        self.state.update(settings=replace(self.state.project.settings, method="robust", m=None))
        self.controller.runs.run()

    def _show_search(self, wanted: bool) -> None:
        self.search.setVisible(wanted)
        self.matrices.enlarge.setText(tr("Show the search") if self.search.isHidden() else tr("Enlarge"))
