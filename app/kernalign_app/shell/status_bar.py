"""The bottom of the window: what is running, and what is selected."""

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QProgressBar, QStatusBar

from kernalign.text import tr
from kernalign_app.session.controller import Controller
from kernalign_app.widgets.basics import STRETCH, ElidedLabel, button, holder, label, row

_STEPS, _MESSAGE_MILLISECONDS = 1000, 6000


class StatusBar(QStatusBar):
    def __init__(self, controller: Controller) -> None:
        super().__init__(sizeGripEnabled=False)
        self._state, self._jobs = controller.state, controller.jobs
        self._announcement = ""
        self._expiry = QTimer(self, singleShot=True, interval=_MESSAGE_MILLISECONDS)
        self._expiry.timeout.connect(lambda: self._announce(""))
        self.activity = ElidedLabel(look="muted")
        self.progress = QProgressBar(maximum=_STEPS, textVisible=False)
        self.progress.setFixedWidth(140)
        self.stop = button(tr("Stop"), controller.jobs.stop_all, "link")
        self.selected = label(look="strong")
        self.selection = holder(
            row(
                self.selected,
                button(tr("Copy"), lambda: controller.exports.copy_rows(self._state.selection), "link"),
                button(tr("Export…"), lambda: controller.exports.save_rows(self._state.selection), "link"),
                button(tr("Analyse alone"), controller.runs.analyse_selection, "link"),
                button(tr("Clear"), lambda: self._state.select(None), "link"),
                spacing=4,
            )
        )
        line = row(self.progress, self.stop, self.activity, STRETCH, self.selection)
        line.setContentsMargins(10, 0, 6, 0)
        self.addWidget(holder(line), 1)
        self.setFixedHeight(self.fontMetrics().height() + 14)
        self._jobs.changed.connect(self._sync_jobs)
        self._state.selection_changed.connect(self._sync_selection)
        controller.session.announced.connect(self._announce)
        self._sync_jobs()
        self._sync_selection()

    def _announce(self, text: str) -> None:
        self._announcement = text
        if text:
            self._expiry.start()
        self._sync_jobs()

    def _sync_jobs(self) -> None:
        progress = self._jobs.progress
        self.progress.setVisible(progress is not None)
        self.stop.setVisible(progress is not None and self._jobs.can_stop)
        self.activity.setText(f"{progress[1]}…" if progress else self._announcement)
        if progress and round(progress[0] * _STEPS) != self.progress.value():
            # Or the bar repaints the window at once, with whatever page is half way through a change.
            self.progress.setUpdatesEnabled(False)
            self.progress.setValue(round(progress[0] * _STEPS))
            self.progress.setUpdatesEnabled(True)

    def _sync_selection(self) -> None:
        rows = self._state.selection
        self.selection.setVisible(rows is not None)
        if rows is not None:
            self.selected.setText(tr("Selected rows: {count:,}", count=len(rows)))
