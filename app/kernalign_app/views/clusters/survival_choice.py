"""The line in which the time and the event of a survival analysis are chosen."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QWidget

from kernalign.data.table import Table
from kernalign.text import tr
from kernalign.workflows.outcomes.survival import SurvivalOptions
from kernalign.workflows.project import SurvivalColumns
from kernalign_app.widgets.basics import STRETCH, Choice, button, icon_button, label, row


class SurvivalChoice(QWidget):
    """Nothing changes before the button is pressed, so that no column leaves the features by a slip."""

    chosen = Signal(object)  # SurvivalColumns, or None for no survival.

    def __init__(self) -> None:
        super().__init__()
        self._options: SurvivalOptions | None = None
        self._in_use: SurvivalColumns | None = None
        self._offered: tuple[Table, SurvivalColumns | None] | None = None
        self.time = Choice(
            tip=tr("How long each row was followed, until its event or until it was last seen."), letters=11
        )
        self.event_column = Choice(tip=tr("The column that says how the follow-up ended."), letters=11)
        self.value = Choice(
            tip=tr("The value that means that the event happened. Others count as censored."), letters=6
        )
        tip = tr("Take these columns out of the features, and compare the clusters' survival.")
        self.use_button = button(tr("Compare survival"), lambda: self.chosen.emit(self.picked), tip=tip)
        self.close_button = icon_button("close", tr("No survival analysis"), lambda: self.chosen.emit(None))
        for choice, name in (
            (self.time, tr("Survival time")),
            (self.event_column, tr("Event")),
            (self.value, tr("Event value")),
        ):
            choice.setAccessibleName(name)
            choice.chosen.connect(self._follow)
        parts = (
            label(tr("Survival time")),
            self.time,
            label(tr("Event")),
            self.event_column,
            label("="),
            self.value,
        )
        self.setLayout(row(*parts, self.use_button, self.close_button, STRETCH, spacing=6, margin=2))

    @property
    def picked(self) -> SurvivalColumns | None:
        parts = self.time.value, self.event_column.value, self.value.value
        return None if None in parts else SurvivalColumns(*parts)

    def offer(self, table: Table, options: SurvivalOptions, in_use: SurvivalColumns | None) -> None:
        """Show the columns in use, or else the proposed ones. What the user is picking stays for the same table."""
        if self._offered == (table, in_use):
            return
        self._options, self._in_use, self._offered = options, in_use, (table, in_use)
        shown = in_use or options.proposed
        for choice, names, name in (
            (self.time, options.times, shown and shown.time),
            (self.event_column, options.events, shown and shown.event),
        ):
            choice.offer(({} if name in names else {None: tr("Choose…")}) | {each: each for each in names})
            choice.set_value(name if name in names else None)
        self._follow()
        self.value.set_value(shown and shown.value)
        self._follow()

    def forget(self) -> None:
        self._offered = None

    def _follow(self) -> None:
        assert self._options is not None
        values = self._options.events.get(self.event_column.value, [])
        if self.sender() is self.event_column:
            self.value.offer({})  # Another column's value of the same spelling means something else.
        self.value.offer({value: value for value in values})
        self.use_button.setEnabled(self.picked is not None)
        self.use_button.setVisible(self.picked is None or self.picked != self._in_use)
