"""The settings of the comparison of models."""

from dataclasses import replace

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QScrollArea

from kernalign.data.columns import Kind, Role
from kernalign.data.editing import name_in
from kernalign.data.table import Table
from kernalign.supervised.models import DEFAULT_MODEL
from kernalign.supervised.options import ClassifierSettings
from kernalign.text import tr
from kernalign_app.widgets.basics import STRETCH, Choice, column, holder
from kernalign_app.widgets.form import SettingsForm, form_row

# These have lists of their own, whose entries depend on the table or on the result.
_ELSEWHERE = ("model", "positive", "group", "together", "label_holds")
_AUTOMATIC, _NONE = True, False
_MOST_OFFERED = 300


class ClassifierSettingsPanel(QScrollArea):
    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        specs = ClassifierSettings.specs()
        self.settings = ClassifierSettings()
        self._table: Table | None = None
        self._label_holds: str | None = None
        self.form = SettingsForm(self.settings, [name for name in specs if name not in _ELSEWHERE])
        self.form.edited.connect(self._take_edit)
        for name in ("typed_sigma", "k"):
            self.form.fields[name].setPlaceholderText(tr("None"))
        self.form.fields["other_kernel"].setItemText(0, tr("None"))
        self.group = Choice()
        self.group.chosen.connect(self._take_edit)
        together = form_row(tr(specs["group"].label), self.group, tr(specs["group"].help))
        self.setWidget(holder(column(together, self.form, STRETCH, spacing=5, margin=4)))
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setFixedWidth(280)

    def forget(self) -> None:
        self._table = None

    def offer_groups(self, table: Table | None) -> None:
        """Columns that could name a subject or a site come first."""
        if table is not None and table is self._table:
            return
        columns = [each for each in table.columns if each.role != Role.LABEL] if table else []
        columns.sort(key=lambda each: (each.role == Role.FEATURE, each.kind == Kind.NUMERIC))
        chosen, before, self._table = self.group.value, self._table, table
        self.group.offer(
            {
                _AUTOMATIC: tr("Automatic"),
                _NONE: tr("No grouping"),
                **{each.name: each.name for each in columns[:_MOST_OFFERED]},
            }
        )
        if table and before and isinstance(chosen, str):
            self.group.set_value(name_in(table, before, chosen))
        self._gather()

    def display(self, settings: ClassifierSettings | None) -> None:
        settings = settings or ClassifierSettings()
        self.form.display(replace(settings, model=DEFAULT_MODEL, positive=None), force=True)
        self.group.set_value(settings.group or settings.together)
        self._label_holds = settings.label_holds
        self._gather()

    def take_label_as(self, kind: str | None) -> None:
        self._label_holds = kind
        self._gather()

    def commit(self) -> bool:
        return self.form.commit()

    def _gather(self) -> None:
        chosen, shown = self.group.value, self.form.settings
        group = chosen if isinstance(chosen, str) else None
        together = shown.together if group and group == shown.group else chosen is not _NONE
        settings = replace(shown, group=group, together=together, label_holds=self._label_holds)
        if settings != self.settings:
            self.settings = settings

    def _take_edit(self) -> None:
        self._gather()
        self.edited.emit()
