"""A form built from a group of settings."""

import re
from collections.abc import Iterable
from dataclasses import replace
from typing import Any

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QHBoxLayout, QLineEdit, QVBoxLayout, QWidget

from kernalign.errors import InputError
from kernalign.settings import Settings, Spec
from kernalign.text import number, tr
from kernalign_app.widgets.basics import Choice, Fold, caption, column, holder, label, rich, row, set_look
from kernalign_app.widgets.notice import Notice

FIELD_WIDTH, NUMBER_WIDTH = 146, 92


def form_row(title: str, field: QWidget, tip: str = "", width: int = FIELD_WIDTH) -> QHBoxLayout:
    """A field with its title, lined up with those of a `SettingsForm`."""
    heading = label(title, wrap=True)
    for widget in (heading, field):
        widget.setToolTip(tip and rich(tip))
    field.setAccessibleName(title)
    field.setFixedWidth(width)
    return row(heading, field, spacing=6)


def parse_number(text: str, kind: type) -> int | float | str:
    """A typed number with either decimal mark, or the text itself where it is none or could be two."""
    thousands_mark = "," if number(0.5, ".1f") == "0.5" else "."
    if re.fullmatch(rf"[1-9]\d{{0,2}}(\{thousands_mark}\d{{3}})+", text):
        return int(text.replace(thousands_mark, "")) if kind is int else text
    try:
        return int(text) if kind is int else float(text.replace(",", "."))
    except ValueError:
        return text


class _TextField(QLineEdit):
    def __init__(self, spec: Spec) -> None:
        super().__init__()
        self.spec = spec
        self.setPlaceholderText(tr("Automatic") if spec.default is None else self._written(spec.default))

    def _written(self, value: Any) -> str:
        return number(value, ".12g") if isinstance(value, float) else "" if value is None else str(value)

    @property
    def value(self) -> Any:
        if self.spec.kind is str:
            return self.text() or self.spec.default
        typed = self.text().strip()
        return parse_number(typed, self.spec.kind) if typed else self.spec.default

    def set_value(self, value: Any) -> None:
        self.setText(self._written(value))
        self.setModified(False)


class _Switch(QCheckBox):
    @property
    def value(self) -> bool:
        return self.isChecked()

    def set_value(self, value: bool) -> None:
        self.setChecked(value)


class SettingsForm(QWidget):
    """One field for each setting (or for those in `names`); sections fold away. `edited` gives valid ones."""

    edited = Signal(object)

    def __init__(self, settings: Settings, names: Iterable[str] | None = None) -> None:
        super().__init__()
        self.settings: Any = settings
        self.fields: dict[str, Any] = {}
        self.notice = Notice(closable=False)
        self._sections: dict[str | None, QVBoxLayout] = {}
        self._column = column(spacing=4)
        self.setLayout(self._column)
        specs = settings.specs()
        for name in sorted(names or specs, key=lambda name: specs[name].section is not None):
            self._add_field(name, specs[name])
        self._column.insertWidget(0, self.notice)
        self.display(settings, force=True)

    def display(self, settings: Settings, *, force: bool = False) -> None:
        """Show other settings. What the user is typing stays while they are the same, unless forced."""
        if force or settings != self.settings:
            self.settings = settings
            self.notice.clear()
            for name, field in self.fields.items():
                field.set_value(getattr(settings, name))
                set_look(field, "" if settings.applies(name) else "idle")

    def commit(self) -> bool:
        """Take in what is typed. False, with the cause on show, if it is not valid."""
        values = {
            name: field.value
            for name, field in self.fields.items()
            if not isinstance(field, _TextField) or field.isModified()
        }
        try:
            edited = replace(self.settings, **values)
        except InputError as error:
            self.notice.error(error)
            for name in values:
                if isinstance(self.fields[name], _TextField):
                    set_look(self.fields[name], "invalid")
            return False
        changed = edited != self.settings
        self.display(edited, force=True)
        if changed:
            self.edited.emit(edited)
        return True

    def _take_edit(self) -> None:
        self.commit()

    def _section(self, title: str | None) -> QVBoxLayout:
        if title not in self._sections:
            lines = self._sections[title] = column(spacing=5)
            self._column.addWidget(Fold(tr(title), holder(lines)) if title else holder(lines))
        return self._sections[title]

    def _add_field(self, name: str, spec: Spec) -> None:
        lines, title, tip = self._section(spec.section), tr(spec.label), tr(spec.help)
        field: Any
        if spec.kind is bool:
            field = _Switch(caption(title))
            field.clicked.connect(self._take_edit)
            field.setToolTip(rich(tip))
            lines.addWidget(field)
        else:
            if spec.choices is None:
                field = _TextField(spec)
                field.editingFinished.connect(self._take_edit)
            else:
                automatic = {None: tr("Automatic")} if spec.default is None else {}
                field = Choice(automatic | {value: tr(text) for value, text in spec.choices.items()})
                field.chosen.connect(self._take_edit)
            width = FIELD_WIDTH if spec.choices or not spec.section else NUMBER_WIDTH
            lines.addLayout(form_row(title, field, tip, width))
        self.fields[name] = field
