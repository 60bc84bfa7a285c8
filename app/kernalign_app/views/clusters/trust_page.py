"""How far the clusters can be trusted."""

from PySide6.QtCore import Qt

from kernalign.pictures.memberships import Agreement, agreement_of
from kernalign.presentation.reliability import stability_sentence, verdict_sentence
from kernalign.text import tr
from kernalign.workflows.grouping import Grouping, classes_of
from kernalign.workflows.project import Run
from kernalign.workflows.trust import lacking
from kernalign_app.session.controller import Controller
from kernalign_app.views.clusters.base import GroupingPage, Memo
from kernalign_app.views.clusters.trust_figures import AgreementFigure, ScoreFigure, StabilityFigure
from kernalign_app.widgets.basics import Card, button, label, rich, split


class TrustPage(GroupingPage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.scores = ScoreFigure()
        self.stability, self.agreement = self.link(StabilityFigure()), self.link(AgreementFigure())
        self.verdict = label(wrap=True)
        self.verdict.setContentsMargins(2, 0, 2, 0)
        tip = tr("Show the best answer again.")
        self.best_button = button(tr("Back to the best"), controller.runs.show_reading, "link", tip)
        tip = tr("Work out the verdict and the stability, which were stopped.")
        self.test_button = button(tr("Test the clusters"), controller.runs.follow_up, "link", tip)
        self._agreement: Memo[Agreement | None] = Memo()
        self.agreement.addAction(tr("Copy table"), self._copy_counts)
        self.scores.visited.connect(controller.runs.visit)
        self.jobs.changed.connect(self._offer_test)

        scores = Card(tr("Score by number of clusters"), self.scores, self.best_button)
        stability = Card(tr("Stability when the rows are resampled"), self.stability, self.test_button)
        self._classes = Card("", self.agreement)
        self._classes.title.elide_mode = Qt.TextElideMode.ElideMiddle  # The title ends in its number.
        tip = tr(
            "The index is 1 when the clusters are the classes, and near 0 when they agree by chance alone."
        )
        self._classes.setToolTip(rich(tip))
        self.body.addWidget(self.verdict)
        own = split("trust-own", {scores: 55, stability: 45}, vertical=True)
        self.body.addWidget(split("trust", {own: 55, self._classes: 45}), 1)

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.state.run

    def forget(self) -> None:
        super().forget()
        self.scores.display(None)
        self.stability.display(None)

    def blank(self) -> None:
        self.agreement.display(None)
        self._classes.title.clear()

    def present(self, run: Run, grouping: Grouping) -> None:
        self.verdict.setText(f"{verdict_sentence(run)} {stability_sentence(run)}".strip())
        self.scores.display(run.analysis)
        self.stability.display(None if run.stability is None else run)
        self.best_button.setEnabled(not run.analysis.shows_best)
        self._classes.setVisible(run.analysis.table.label is not None)
        self._offer_test()
        self.start(
            tr("Comparing with the classes"),
            lambda _: self._agreement.get(grouping, lambda: agreement_of(grouping, classes_of(run))),
            self._show_agreement,
        )

    def _copy_counts(self) -> None:
        if self.agreement.data:
            self.controller.exports.copy_table(self.agreement.data.frame)

    def _offer_test(self) -> None:
        run = self.state.run
        self.test_button.setVisible(run is not None and bool(lacking(run)) and self.jobs.idle)

    def _show_agreement(self, agreement: Agreement | None) -> None:
        self.agreement.display(agreement)
        unfit = tr("The label has too many classes, or none, to compare with.")
        self._classes.title.setText(agreement.sentence() if agreement else unfit)
