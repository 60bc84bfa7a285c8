"""The bar in which a problem appears, beside what it concerns and with its remedy."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QSizePolicy

from kernalign.text import tr
from kernalign_app.widgets.basics import button, caption, icon_button, label, row, set_look

Remedy = tuple[str, Callable[[], Any]]


class Notice(QFrame):
    def __init__(self, closable: bool = True) -> None:
        super().__init__()
        self._remedy: Remedy | None = None
        self.message = label(wrap=True)
        self.message.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self.remedy = button("", self._apply_remedy)
        layout = row(self.message, self.remedy)
        layout.setStretch(0, 1)
        layout.setContentsMargins(10, 5, 6, 5)
        if closable:
            layout.addWidget(icon_button("close", tr("Dismiss"), self.clear))
        self.setLayout(layout)
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Maximum)
        self.hide()

    @property
    def text(self) -> str:
        return self.message.text()

    def info(self, text: str, remedy: Remedy | None = None) -> None:
        self._say("info", text, remedy)

    def warn(self, text: str, remedy: Remedy | None = None) -> None:
        self._say("warning", text, remedy)

    def error(self, problem: str | Exception, remedy: Remedy | None = None) -> None:
        self._say("error", str(problem), remedy)

    def clear(self) -> None:
        self._remedy = None
        self.message.clear()
        self.hide()

    def _say(self, look: str, text: str, remedy: Remedy | None) -> None:
        self._remedy = remedy
        set_look(self, look)
        self.message.setText(text)
        self.remedy.setText(caption(remedy[0]) if remedy else "")
        self.remedy.setVisible(remedy is not None)
        self.show()

    def _apply_remedy(self) -> None:
        if remedy := self._remedy:
            self.clear()
            remedy[1]()
