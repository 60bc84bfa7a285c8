"""The Classifier tab: one click compares the models, and the pages below show the result."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from PySide6.QtWidgets import QStackedLayout

from kernalign.data.outcome import holds_numbers, named_outcome
from kernalign.presentation import classification as tables
from kernalign.supervised.leaks import insisting_on
from kernalign.supervised.models import CLASSES, NUMBERS
from kernalign.task import Task
from kernalign.text import mark, tr
from kernalign.workflows.prediction.classify import classify, with_all_models, with_model
from kernalign.workflows.prediction.front import with_sigma
from kernalign.workflows.prediction.results import Classification, Result, Standings, Trained
from kernalign_app.session.controller import Controller
from kernalign_app.views.classifier.comparison import ComparisonPage
from kernalign_app.views.classifier.curves import CurvesPage
from kernalign_app.views.classifier.errors import ErrorsPage
from kernalign_app.views.classifier.features import FeaturesPage
from kernalign_app.views.classifier.invitation import Invitation
from kernalign_app.views.classifier.predict import PredictPage
from kernalign_app.views.classifier.probabilities import ProbabilitiesPage
from kernalign_app.views.classifier.residuals import ResidualsPage
from kernalign_app.views.classifier.settings import ClassifierSettingsPanel
from kernalign_app.views.page import Need, Page
from kernalign_app.views.tabs import LazyTabs, MakePage
from kernalign_app.widgets.basics import STRETCH, Choice, button, column, holder, label, row
from kernalign_app.widgets.notice import Notice, Remedy

_TRAINING = "training"
_PAGES: dict[str, tuple[str, MakePage]] = {
    "comparison": (mark("Comparison"), ComparisonPage),
    "errors": (mark("Errors"), ErrorsPage),
    "residuals": (mark("Errors"), ResidualsPage),
    "probabilities": (mark("ROC and calibration"), ProbabilitiesPage),
    "features": (mark("Variables"), FeaturesPage),
    "curves": (mark("Curves"), CurvesPage),
    "predict": (mark("Predict"), PredictPage),
}
_ONLY_FOR = {"errors": CLASSES, "probabilities": CLASSES, "residuals": NUMBERS}


class ClassifierTab(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self._opening = -1
        self._label: str | None = None
        self._live: Standings[Any] | None = None
        self.panel = ClassifierSettingsPanel()
        self.panel.edited.connect(self.sync)
        self.panel.hide()
        tip = tr("Test the models on rows that they never saw, then train the chosen one on all rows.")
        self.compare_button = button(tr("Compare"), self.compare, tip=tip)
        self.settings_button = button(
            tr("Settings"), tip=tr("Folds, grouping, unequal errors and more models.")
        )
        self.settings_button.setCheckable(True)
        self.settings_button.toggled.connect(self.panel.setVisible)
        self.model = Choice(tip=tr("The model that the pages below describe, and that predicts."), letters=18)
        self.model.chosen.connect(self.train)
        self.positive = Choice(
            tip=tr("The class that precision, recall and the ROC curve are about."), letters=12
        )
        self.positive.chosen.connect(self._choose_positive)
        self.kind = Choice(
            {CLASSES: tr("Classes"), NUMBERS: tr("A quantity")},
            tr("Whether the label's numbers name classes or measure something."),
            letters=9,
        )
        self.kind.chosen.connect(self._choose_kind)
        self._kinds = holder(row(label(tr("The label holds"), "muted"), self.kind))
        self._positives = holder(row(label(tr("Positive class"), "muted"), self.positive))
        self._choices = holder(row(label(tr("Model"), "muted"), self.model, self._kinds, self._positives))
        self.headline = label(look="headline", wrap=True)
        self.doubts, self.out_of_date = Notice(), Notice(closable=False)
        self.pages = LazyTabs(controller, _PAGES)
        comparison = self.pages.page("comparison")
        assert isinstance(comparison, ComparisonPage)
        self._comparison = comparison
        comparison.more_wanted.connect(self.compare_more)
        curves = self.pages.page("curves")
        assert isinstance(curves, CurvesPage)
        self._curves = curves
        curves.sigma_picked.connect(self.train_at)
        self.invitation = Invitation(self.compare)
        self._views = QStackedLayout()
        self._views.addWidget(self.invitation)
        self._views.addWidget(
            holder(column(self.headline, self.doubts, self.pages, self.out_of_date, spacing=6))
        )
        self.body.addLayout(row(self._choices, STRETCH, self.compare_button, self.settings_button))
        content = row(self._views, self.panel)
        content.setStretch(0, 1)
        self.body.addLayout(content, 1)
        self._warnings: list[str] = []
        self.jobs.changed.connect(self._enable)

    @property
    def result(self) -> Result | None:
        return self.state.project.classification

    def need(self) -> Need | None:
        if self.result is None and (table := self.state.table) and table.label is None:
            text = tr("A model learns to predict a label. Choose the label column on the left.")
            if name := named_outcome(table):
                return text, (tr("Predict “{name}”", name=name), lambda: self._predict_column(name))
            return text, None
        return None if self.result else self.need_table()

    def inputs(self) -> tuple[object, ...]:
        project = self.state.project
        return (
            self.state.opening,
            self.result,
            self._live,
            project.table,
            project.preparation,
            project.settings,
            self.panel.settings,
        )

    def forget(self) -> None:
        self.panel.forget()

    def refresh(self) -> None:
        result, project = self.result, self.state.project
        self.panel.offer_groups(project.table)
        if self._opening != self.state.opening:
            self._opening = self.state.opening
            self.notice.clear()
            self.panel.display(result.settings if result else None)
            self._label = result.table.label if result else None
        if project.table and project.table.label != self._label:
            self._label = project.table.label
            same = result and result.table.label == self._label
            self.panel.take_label_as(result.settings.label_holds if result and same else None)
        self._views.setCurrentIndex(1 if result or self._live else 0)
        self._choices.setVisible(result is not None)
        self.compare_button.setVisible(result is not None)
        self.invitation.describe(project.table)
        if self._live:
            self._show_live(self._live)
        elif result:
            self._show(result)
        self._enable()

    def compare(self) -> None:
        project, result, table = self.state.project, self.result, self.state.table
        if table is None or not self.controller.session.settings_are_valid():
            return
        if not self.panel.commit():
            self.settings_button.setChecked(True)
            return
        asked = self.panel.settings

        def work(task: Task) -> Result:
            settings = asked
            kind = settings.label_holds or (NUMBERS if holds_numbers(table) else CLASSES)
            if result and result.settings.model in settings.offered(kind):
                settings = replace(settings, model=result.settings.model)
            if (
                isinstance(result, Classification)
                and result.positive is not None
                and result.table.label == table.label
            ):
                settings = replace(settings, positive=result.classes[result.positive])
            return classify(table, project.preparation, project.settings, settings, task)

        self._run(tr("Comparing the models"), work)

    def compare_more(self) -> None:
        if result := self.result:
            self._run(tr("Comparing the models"), lambda task: with_all_models(result, task))

    def train(self, model: str) -> None:
        """Make another model the chosen one."""
        if result := self.result:
            self.start(
                tr("Training the model"),
                lambda task: with_model(result, model, task),
                self._take,
                channel=_TRAINING,
            )

    def train_at(self, sigma: float) -> None:
        """Make the LS-SVM at a point of the front the chosen model."""

        def arrived(found: Result) -> None:
            self.panel.display(replace(self.panel.settings, typed_sigma=sigma))
            self._take(found)

        if isinstance(result := self.result, Classification):
            self.start(
                tr("Training the model"),
                lambda task: with_sigma(result, sigma, task),
                arrived,
                channel=_TRAINING,
            )

    def _predict_column(self, name: str) -> None:
        if table := self.state.table:
            self.state.update(table=table.with_label(name))
            self.compare()

    def _run(self, text: str, work: Callable[[Task], Result]) -> None:
        self.start(text, work, self._take, channel=_TRAINING, partial=self._take)

    def _take(self, found: Standings[Any]) -> None:
        shown = self.result
        if not isinstance(found, Trained):
            first = self._live is None
            self._set_live(found)
            if first:
                self.pages.open("comparison")
            return
        if (
            isinstance(shown, Classification)
            and isinstance(found, Classification)
            and shown.predictor is found.predictor
        ):
            # Keep what was adjusted since the partial result.
            found = replace(found, positive=shown.positive, threshold=shown.threshold)
        self._live = self._comparison.live = None  # First, so that the pages draw once.
        self.state.update(classification=found)

    def _set_live(self, standings: Standings[Any] | None) -> None:
        if standings is not self._live:
            self._live = standings
            self._comparison.show_live(standings)
            self.sync()

    def _choose_positive(self, positive: int | None) -> None:
        if isinstance(result := self.result, Classification):
            self.state.update(classification=replace(result, positive=positive, threshold=None))

    def _choose_kind(self, kind: str) -> None:
        self.panel.take_label_as(kind)
        self.compare()

    def _use_leaks(self, names: tuple[str, ...]) -> None:
        if (table := self.state.table) and set(names) <= set(table.frame.columns) - {table.label}:
            self.state.update(table=insisting_on(table, names))
            self.compare()

    def _remedy(self, result: Result) -> Remedy | None:
        if (found := result.problem.safeguards) and found.leaks:
            return tr("Use anyway"), lambda: self._use_leaks(found.leaks)
        if better := result.better_model:
            return tr("Choose it"), lambda: self.train(better)
        return None

    def _offer_pages(self, kind: str) -> None:
        for key, only in _ONLY_FOR.items():
            if only != kind and self.pages.current_key == key:
                self.pages.open("comparison")
            self.pages.setTabVisible(self.pages.keys.index(key), only == kind)

    def _show_live(self, standings: Standings[Any]) -> None:
        done, total = len(standings.evaluations), len({*standings.problem.compared, *standings.evaluations})
        if done < total:
            self.headline.setText(
                tr("Testing the models: {done} of {total} are done…", done=done, total=total)
            )
        else:
            self.headline.setText(tr("Training the final model on all rows…"))
        self._offer_pages(standings.problem.kind)
        self._warnings = []
        self.doubts.clear()
        self.out_of_date.clear()

    def _show(self, result: Result) -> None:
        project, account = self.state.project, tables.account_of(result)
        self.headline.setText(account.headline)
        self._offer_pages(result.problem.kind)
        self.model.offer(
            {name: result.settings.title(name) for name in [*result.evaluations, *result.untested]}
        )
        self._kinds.setVisible(result.either_kind)
        self._positives.setVisible(isinstance(result, Classification))
        if isinstance(result, Classification):
            mean: dict[int | None, str] = {None: tr("Mean of all")} if len(result.classes) > 2 else {}
            self.positive.offer({**mean, **dict(enumerate(result.classes))})
            self.positive.set_value(result.positive)
        if (warnings := list(account.warnings)) != self._warnings:
            self._warnings = warnings
            self.doubts.warn(" ".join(warnings), self._remedy(result)) if warnings else self.doubts.clear()
        if result.answers(project.table, project.preparation, project.settings, self.panel.settings):
            self.out_of_date.clear()
        else:
            text = tr("These results are out of date: the data or the settings have changed.")
            self.out_of_date.warn(text, (tr("Compare again"), self.compare))

    def _enable(self) -> None:
        idle = not self.running(_TRAINING)
        for control in (
            self.compare_button,
            self.invitation.button,
            self.model,
            self.kind,
            self._comparison.more,
            self._curves.front,
        ):
            control.setEnabled(idle)
        if idle:
            self._set_live(None)
        if idle and self.result and not (self.model.view().isVisible() or self.kind.view().isVisible()):
            self.model.set_value(self.result.settings.model)
            self.kind.set_value(self.result.problem.kind)
