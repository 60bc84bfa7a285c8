"""Whether the clusters differ in what they were not built from, and Table 1."""

from functools import partial

import pandas as pd
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from kernalign.arrays import Integers
from kernalign.data.editing import name_in
from kernalign.pictures.spreads import Spreads, spreads_of
from kernalign.presentation import outcomes as words
from kernalign.presentation.renamed_columns import survival_for
from kernalign.presentation.table_one import table_one
from kernalign.task import Task
from kernalign.text import listing, tr
from kernalign.workflows.grouping import Grouping
from kernalign.workflows.outcomes.differences import Outcomes, OutcomeTest, awaiting_a_run, outcomes_of
from kernalign.workflows.outcomes.survival import SurvivalOptions, survival_options, with_survival
from kernalign.workflows.outcomes.variables import with_outcomes
from kernalign.workflows.profile import Profile, profile_of
from kernalign.workflows.project import Project, Run, SurvivalColumns
from kernalign_app.session.controller import Controller
from kernalign_app.views.clusters.base import GroupingPage, Memo
from kernalign_app.views.clusters.box_figure import BoxFigure
from kernalign_app.views.clusters.survival_choice import SurvivalChoice
from kernalign_app.views.clusters.survival_figure import SurvivalFigure
from kernalign_app.views.clusters.table_one_view import TableOneView
from kernalign_app.widgets.basics import (
    STRETCH,
    Card,
    Choice,
    ElidedLabel,
    button,
    column,
    holder,
    label,
    row,
    split,
)
from kernalign_app.widgets.notice import Notice
from kernalign_app.widgets.table import FrameTable

_WIDEST_NAME = 190
_COLUMNS_SHOWN = 4  # The others are in a copy or an export.


class OutcomesPage(GroupingPage):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.outcomes: Outcomes | None = None
        self._picked: str | None = None
        self._survival_wanted: bool | None = None  # Until the user says, it shows where columns are proposed.
        self._outcomes: Memo[Outcomes] = Memo()
        self._options: Memo[SurvivalOptions] = Memo()
        self._profile: Memo[Profile] = Memo()
        self.headline, self.offer = ElidedLabel(look="strong"), Notice(closable=False)
        self.add_choice = Choice(
            tip=tr("Take a column out of the features, so that it can be tested."), letters=15
        )
        self.survival_button = button(
            tr("Survival…"), self._open_survival, "link", tr("Compare times to an event.")
        )
        self.table_button = button(
            "", self._turn, tip=tr("Every variable by cluster, as a paper's first table.")
        )
        self.survival_choice, self.table_one = SurvivalChoice(), TableOneView(controller)
        self.tests, self.pairs, self.medians = (FrameTable(sortable=False) for _ in range(3))
        self.curves, self.boxes = self.link(SurvivalFigure()), self.link(BoxFigure())
        self.bands = self.curves.addAction(tr("Confidence bands"), self._show_picked)
        self.bands.setCheckable(True)
        self.bands.setChecked(True)
        self.notes = label(look="muted", wrap=True)
        self._lay_out()
        self.add_choice.chosen.connect(self._add_outcome)
        self.survival_choice.chosen.connect(self._choose_survival)
        self.tests.lines_picked.connect(self._pick)
        self.table_one.summary.chosen.connect(self._show_table_one)

    def _lay_out(self) -> None:
        self.medians_button = button(tr("Medians"), self._swap_details, "link")
        self._details, self._plots, self._sides = QStackedWidget(), QStackedWidget(), QStackedWidget()
        self.pairs_button = button(tr("Pairs"), self._swap_details, "link")
        self._pairs_card = Card("", self.pairs, self.medians_button)
        self._details.addWidget(Card(tr("Median survival"), self.medians, self.pairs_button))
        self._details.addWidget(self._pairs_card)
        self._plots.addWidget(Card(tr("By cluster"), self.boxes))
        self._plots.addWidget(Card(tr("Survival"), self.curves))
        tests = Card(tr("Tests"), self.tests)
        tables = split("outcome-tables", {tests: 42, self._details: 58}, vertical=True)
        self._results = split("outcomes", {tables: 48, self._plots: 52})
        text = tr(
            "An outcome is a column that took no part in finding the clusters, such as a diagnosis or a yield."
        )
        self.invitation = label(text, "muted", wrap=True)
        self.invitation.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.invitation.hide()
        self._sides.addWidget(holder(column(self._results, self.invitation)))
        self._sides.addWidget(self.table_one)
        self.headline.setContentsMargins(2, 0, 0, 0)
        self.body.setSpacing(4)
        self.body.addLayout(
            row(self.headline, STRETCH, self.survival_button, self.add_choice, self.table_button)
        )
        self.body.addWidget(self.offer)
        self.body.addWidget(self.survival_choice)
        self.body.addWidget(self._sides, 1)
        self.body.addWidget(self.notes)
        for table in (self.tests, self.pairs, self.medians):
            table.verticalHeader().setMinimumSectionSize(0)
            table.verticalHeader().setDefaultSectionSize(table.fontMetrics().height() + 5)
        self._show_controls(None)

    def inputs(self) -> tuple[object, ...]:
        return *super().inputs(), self.state.table, self.state.project.survival

    def forget(self) -> None:
        super().forget()
        self.survival_choice.forget()

    def blank(self) -> None:
        self.outcomes = None
        for channel in ("plot", "table"):
            self.cancel(channel)
        for table in (self.tests, self.pairs, self.medians):
            table.display(pd.DataFrame())
        for view in (self.curves, self.boxes, self.table_one):
            view.display(None)
        self.headline.clear()

    def present(self, run: Run, grouping: Grouping) -> None:
        table, survival = self.state.table, self.state.project.survival
        assert table is not None
        tested = survival_for(self.state.project, run.analysis.table)
        self.add_choice.offer({None: tr("Add an outcome…")} | {name: name for name in table.features})

        def show_options(options: SurvivalOptions) -> None:
            self.survival_choice.offer(table, options, survival)
            self._show_controls(options.proposed)
            self.start(tr("Testing the outcomes"), test, self._show_outcomes)

        def test(task: Task) -> Outcomes:
            return self._outcomes.get((grouping, tested), lambda: outcomes_of(run, tested, task))

        if self.outcomes and (self.outcomes.survival and self.outcomes.survival.columns) != tested:
            self.blank()
        self.start(
            tr("Testing the outcomes"),
            lambda _: self._options.get(table, lambda: survival_options(table)),
            show_options,
        )

    def _show_controls(self, proposed: SurvivalColumns | None) -> None:
        self._proposed, testing = proposed, self._sides.currentIndex() == 0
        wanted = bool(proposed) if self._survival_wanted is None else self._survival_wanted
        wanted |= self.state.project.survival is not None
        self.survival_choice.setVisible(testing and wanted)
        self.notes.setVisible(testing)
        self.survival_button.setVisible(testing and not wanted)
        self.table_button.setText(tr("Table 1") if testing else tr("Back to the tests"))

    def _show_outcomes(self, outcomes: Outcomes) -> None:
        table = self.state.table or outcomes.table
        obstacles = (name_in(table, outcomes.table, name) or name for name in outcomes.obstacles)
        if names := list(dict.fromkeys([*awaiting_a_run(self.state.project), *obstacles])):
            self.offer.info(
                words.awaiting_sentence(names),
                (tr("Run again without {names}", names=listing(names, 2)), partial(self._run_without, names)),
            )
        else:
            self.offer.clear()
        if outcomes is self.outcomes:
            return
        if outcomes.survival and not (self.outcomes and self.outcomes.survival):
            self._picked = None
        self.outcomes, account = outcomes, words.account_of(outcomes)
        self.headline.setText(account.headline)
        self._results.setVisible(bool(account.tables))
        self.invitation.setVisible(not account.tables)
        self.notes.setText(" ".join([words.features_sentence(), *words.untested_sentences(outcomes)]))
        self.tests.display(words.tests_table(outcomes), formats={tr("Statistic"): ",.2f"})
        self.tests.horizontalHeader().setStretchLastSection(True)
        for position in range(_COLUMNS_SHOWN, self.tests.frames.columnCount()):
            self.tests.hideColumn(position)
        self.tests.setColumnWidth(0, min(self.tests.columnWidth(0), _WIDEST_NAME))
        self.tests.setColumnWidth(_COLUMNS_SHOWN - 1, _WIDEST_NAME // 2)  # The pairs take what room is left.
        if outcomes.survival:
            self.medians.display(account.tables["survival"].frame)
            self.medians.tighten()
        self._show_picked()
        self._show_table_one()

    def _pick(self, lines: Integers) -> None:
        if self.outcomes and len(lines):
            self._picked = self.outcomes.tests[lines[0]].column
            self._show_picked()

    def _show_picked(self) -> None:
        """The picked outcome, or else survival or the first."""
        if (outcomes := self.outcomes) is None:
            return
        survival, test = outcomes.survival, outcomes.test_of(self._picked or "")
        timed = survival is not None and (test is None or test.column == survival.columns.time)
        if test is None:
            test = outcomes.test_of(survival.columns.time) if survival else next(iter(outcomes.tests), None)
        self._pairs_card.title.setText(words.pairs_title(test) if test else tr("Pairs"))
        self.pairs.display(words.pairs_table(test, outcomes.grouping) if test else pd.DataFrame())
        self.pairs.tighten()
        self.medians_button.setVisible(timed)
        self._details.setCurrentIndex(0 if timed else 1)
        self._plots.setCurrentIndex(1 if timed else 0)
        self.boxes.display(None)
        if timed:
            picture = partial(words.survival_picture, outcomes, self.bands.isChecked())
            self.start(tr("Drawing"), lambda _: picture(), self.curves.display, channel="plot")
        elif test:
            self.start(
                tr("Drawing"), partial(self._spreads, outcomes, test), self.boxes.display, channel="plot"
            )

    def _spreads(self, outcomes: Outcomes, test: OutcomeTest, task: Task) -> Spreads | None:
        table, grouping = outcomes.table, outcomes.grouping
        profile = self._profile.get(grouping, lambda: profile_of(table, grouping, task))
        return spreads_of(profile, grouping, [test.column]) if test.column in profile.effect_sizes else None

    def _swap_details(self) -> None:
        self._details.setCurrentIndex(1 - self._details.currentIndex())

    def _turn(self) -> None:
        self._sides.setCurrentIndex(1 - self._sides.currentIndex())
        self._show_controls(self._proposed)
        self._show_table_one()

    def _show_table_one(self) -> None:
        self.cancel("table")
        self.table_one.display(None)
        if self.outcomes and self._sides.currentWidget() is self.table_one:
            work = partial(table_one, self.outcomes, self.table_one.summary.value)
            self.start(tr("Describing the clusters"), work, self.table_one.display, channel="table")

    def _add_outcome(self, name: str | None) -> None:
        if name is not None and self.state.table is not None:
            self._picked = name
            self.state.update(table=with_outcomes(self.state.table, [name]))

    def _run_without(self, names: list[str]) -> None:
        assert self.state.table is not None
        if left := [name for name in names if name in self.state.table.features]:
            self.state.update(table=with_outcomes(self.state.table, left))
        self.controller.runs.run()

    def _open_survival(self) -> None:
        self._survival_wanted = True
        self._show_controls(self._proposed)

    def _choose_survival(self, chosen: SurvivalColumns | None) -> None:
        before = self.state.project
        if chosen is None:
            self._survival_wanted = False
            self.state.update(survival=None)
            self._show_controls(self._proposed)
            return

        def use(changed: Project) -> None:
            if self.state.table is before.table:
                self._picked = None
                self.state.update(table=changed.table, survival=changed.survival)

        self.start(
            tr("Testing the outcomes"), partial(with_survival, before, chosen), use, channel="survival"
        )
