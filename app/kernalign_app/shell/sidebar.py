"""The left side of the window: the data, the settings of the search, Run, and the earlier runs."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame

from kernalign.alignment.options import SearchSettings
from kernalign.data.options import PreparationSettings
from kernalign.data.table import Table
from kernalign.text import tr
from kernalign_app.desktop.theme import icon
from kernalign_app.session.controller import Controller
from kernalign_app.shell.run_list import RunList
from kernalign_app.widgets.basics import (
    STRETCH,
    Choice,
    ElidedLabel,
    button,
    column,
    label,
    row,
    scrolling,
)
from kernalign_app.widgets.form import SettingsForm, form_row

WIDTH = 284


class Sidebar(QFrame):
    def __init__(self, controller: Controller) -> None:
        super().__init__()
        self._controller, self._state = controller, controller.state
        self._table: Table | None = None
        self._relabelled: tuple[Table, Table] | None = None
        self.name, self.shape = ElidedLabel(look="strong"), label(look="muted", wrap=True)
        self.use_all = button("", self._use_all_rows, "link")
        self.label_column = Choice()
        self.label_column.chosen.connect(self._set_label)
        self.preparation = SettingsForm(self._state.project.preparation)
        self.preparation.edited.connect(lambda edited: self._state.update(preparation=edited))
        self.search = SettingsForm(self._state.project.settings)
        self.search.edited.connect(lambda edited: self._state.update(settings=edited))
        self.restore = button(tr("Restore defaults"), self._restore_defaults, "link")
        self.run_button = button("", self._run_or_stop, "primary")
        self.runs = RunList(controller)
        self._shown_running: bool | None = None
        self._lay_out()
        controller.session.settings_are_valid = self._commit
        self._state.changed.connect(self._sync)
        controller.jobs.changed.connect(self._sync_run_button)
        self._sync()

    def _lay_out(self) -> None:
        tip = tr("A class or a number, to check the clusters and to predict. Clustering never sees it.")
        settings = column(
            label(tr("Data").upper(), "caption"),
            column(self.name, self.shape, row(self.use_all, STRETCH), spacing=1),
            form_row(tr("Label"), self.label_column, tip),
            self.preparation,
            spacing=5,
        )
        settings.addSpacing(8)
        settings.addLayout(row(label(tr("Search").upper(), "caption"), STRETCH, self.restore))
        settings.addWidget(self.search)
        settings.addStretch(1)
        settings.setContentsMargins(12, 12, 12, 4)
        scroll = scrolling(settings)
        scroll.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        bottom = column(self.search.notice, self.run_button, self.runs)
        bottom.setContentsMargins(12, 4, 12, 10)
        layout = column(scroll, bottom, spacing=0)
        layout.setStretch(0, 1)
        self.setLayout(layout)
        self.setProperty("look", "sidebar")
        self.setFixedWidth(WIDTH)

    def _sync(self) -> None:
        project = self._state.project
        self.preparation.display(project.preparation)
        self.search.display(project.settings)
        if project.table is None or project.table is not self._table:
            self._show_table(project.table)
        self._sync_run_button()

    def _show_table(self, table: Table | None) -> None:
        self._table = table
        if self._relabelled and self._relabelled[1] is not table:
            self._relabelled = None
        self.name.setText(table.name if table else tr("No table is open"))
        self.shape.setVisible(table is not None)
        self.label_column.setEnabled(table is not None)
        self.use_all.setVisible(table is not None and len(table.excluded) > 0)
        columns = {name: name for name in table.frame.columns.tolist()} if table else {}
        self.label_column.offer({None: tr("None"), **columns})
        if table is None:
            return
        self.label_column.set_value(table.label)
        self.use_all.setText(
            tr("Back to the whole table") if len(table.set_aside) else tr("Use all rows again")
        )
        counts = {"rows": len(table.frame), "features": len(table.features)}
        if len(table.excluded):
            used = len(table.frame) - len(table.excluded)
            self.shape.setText(tr("Rows: {used:,} of {rows:,} · features: {features:,}", used=used, **counts))
        else:
            self.shape.setText(tr("Rows: {rows:,} · features: {features:,}", **counts))

    def _sync_run_button(self) -> None:
        running = self._controller.runs.searching
        self.run_button.setEnabled(self._state.table is not None)
        if running != self._shown_running:
            self._shown_running = running
            self.run_button.setText(tr("Stop") if running else tr("Run"))
            self.run_button.setIcon(icon("stop" if running else "run"))

    def _commit(self) -> bool:
        return self.search.commit() and self.preparation.commit()

    def _run_or_stop(self) -> None:
        if self._controller.runs.searching:
            self._controller.jobs.stop_all()
        else:
            self._controller.runs.run()

    def _set_label(self, name: str | None) -> None:
        table = self._table
        if table is None or name == table.label:
            return
        # Correcting a choice at once takes it back whole: the column picked by mistake gets its role again.
        if name is not None and self._relabelled:
            table = self._relabelled[0]
        self._relabelled = table, table.with_label(name)
        self._state.update(table=self._relabelled[1])

    def _use_all_rows(self) -> None:
        if self._table is not None:
            in_part = len(self._table.set_aside)
            self._state.update(table=self._table.whole() if in_part else self._table.with_excluded([]))

    def _restore_defaults(self) -> None:
        self.search.display(SearchSettings(), force=True)
        self._state.update(preparation=PreparationSettings(), settings=SearchSettings())
