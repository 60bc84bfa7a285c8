"""Small widgets with the product's look. None of them reads its text as markup."""

import html
from collections.abc import Callable, Mapping
from typing import Any

from PySide6.QtCore import QEvent, QSize, QStringListModel, Qt, Signal
from PySide6.QtGui import QColor, QIcon, QKeyEvent, QPainter, QPaintEvent, QPixmap, QWheelEvent
from PySide6.QtWidgets import (
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QMenu,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QSplitter,
    QStyle,
    QStyleOptionComboBox,
    QStylePainter,
    QToolButton,
    QVBoxLayout,
    QWidget,
)

from kernalign.text import tr
from kernalign_app.desktop.theme import icon

STRETCH = None
_CHOICE_TRIM = 32  # The padding and the arrow.
_MOVING_KEYS = [
    getattr(Qt.Key, f"Key_{name}")
    for name in ("Up", "Down", "Left", "Right", "PageUp", "PageDown", "Home", "End")
]


def rich(text: str) -> str:
    """Text made safe for places that render markup: tooltips, plot titles, axis labels and legends."""
    return "<span>" + html.escape(text).replace("\n", "<br>") + "</span>"


def caption(text: str) -> str:
    """Text made safe for buttons, tabs and menus, where & would mark a shortcut."""
    return text.replace("&", "&&")


def set_look(widget: QWidget, look: str) -> None:
    """Give a widget one of the style sheet's named looks."""
    if widget.property("look") != look:
        widget.setProperty("look", look)
        widget.style().unpolish(widget)
        widget.style().polish(widget)


def label(text: str = "", look: str = "", *, wrap: bool = False) -> QLabel:
    widget = QLabel(text, textFormat=Qt.TextFormat.PlainText, wordWrap=wrap)
    widget.setProperty("look", look)
    return widget


def button(text: str, clicked: Callable[[], Any] | None = None, look: str = "", tip: str = "") -> QPushButton:
    widget = QPushButton(caption(text), autoDefault=False)
    widget.setProperty("look", look)
    widget.setToolTip(tip and rich(tip))
    if clicked:
        widget.clicked.connect(lambda: clicked())
    return widget


def icon_button(name: str, tip: str, clicked: Callable[[], Any] | None = None) -> QToolButton:
    widget = QToolButton()
    widget.setIcon(icon(name))
    widget.setProperty("look", "flat")
    widget.setToolTip(rich(tip))
    widget.setAccessibleName(tip)
    if clicked:
        widget.clicked.connect(lambda: clicked())
    return widget


def swatch(colour: QColor) -> QIcon:
    picture = QPixmap(24, 24)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(colour)
        painter.drawRoundedRect(3, 3, 18, 18, 5, 5)
    return QIcon(picture)


def _filled(box: QBoxLayout, items: tuple[QWidget | QLayout | None, ...], spacing: int, margin: int) -> None:
    box.setSpacing(spacing)
    box.setContentsMargins(margin, margin, margin, margin)
    for item in items:
        if item is STRETCH:
            box.addStretch(1)
        elif isinstance(item, QLayout):
            box.addLayout(item)
        else:
            box.addWidget(item)


def row(*items: QWidget | QLayout | None, spacing: int = 8, margin: int = 0) -> QHBoxLayout:
    box = QHBoxLayout()
    _filled(box, items, spacing, margin)
    return box


def column(*items: QWidget | QLayout | None, spacing: int = 8, margin: int = 0) -> QVBoxLayout:
    box = QVBoxLayout()
    _filled(box, items, spacing, margin)
    return box


def holder(layout: QLayout) -> QWidget:
    widget = QWidget()
    widget.setLayout(layout)
    return widget


def scrolling(layout: QLayout) -> QScrollArea:
    """For text and forms that may be taller than their place."""
    area = QScrollArea(widgetResizable=True)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(holder(layout))
    return area


def split(name: str, shares: Mapping[Any, int], *, vertical: bool = False) -> QSplitter:
    """Widgets side by side in the given proportions. The window remembers the user's under `name`."""
    splitter = QSplitter(Qt.Orientation.Vertical if vertical else Qt.Orientation.Horizontal)
    splitter.setObjectName(name)
    splitter.setHandleWidth(8)
    splitter.setChildrenCollapsible(False)
    splitter.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
    for widget in shares:
        splitter.addWidget(widget)
    splitter.setSizes([1000 * share for share in shares.values()])
    return splitter


class ElidedLabel(QLabel):
    """One line that ends in "…" where it does not fit, and then shows whole in a tooltip."""

    elide_mode = Qt.TextElideMode.ElideRight

    def __init__(self, text: str = "", look: str = "") -> None:
        super().__init__(text, textFormat=Qt.TextFormat.PlainText)
        self.setProperty("look", look)

    def minimumSizeHint(self) -> QSize:
        return QSize(20, super().minimumSizeHint().height())

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ToolTip:
            self.setToolTip(rich(self.text()) if self.sizeHint().width() > self.width() else "")
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        shown = self.fontMetrics().elidedText(self.text(), self.elide_mode, self.width() + 1)
        with QPainter(self) as painter:
            painter.drawText(self.rect(), self.alignment(), shown)


class Choice(QComboBox):
    """A drop-down list of values with titles. `chosen` fires for the user's choices only."""

    chosen = Signal(object)

    def __init__(self, titles: Mapping[Any, str] | None = None, tip: str = "", letters: int = 8) -> None:
        super().__init__()
        self._values: list[Any] = []
        self._titles: list[str] = []
        self._list = QStringListModel(self)  # Qt's usual model is slow to take 20,000 columns' names.
        self.setModel(self._list)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(letters)
        self.setMaxVisibleItems(20)
        self.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.setToolTip(tip and rich(tip))
        self.offer(titles or {})
        self.activated.connect(self._announce)

    @property
    def value(self) -> Any:
        return self._values[self.currentIndex()] if self._values else None

    def offer(self, titles: Mapping[Any, str]) -> None:
        """Replace the list, and keep the value if it is still there."""
        if (list(titles), list(titles.values())) != (self._values, self._titles):
            kept, self._values, self._titles = self.value, list(titles), list(titles.values())
            self._list.setStringList(self._titles)
            self.setCurrentIndex(0)
            self.set_value(kept)

    def set_value(self, value: Any) -> None:
        if value in self._values:
            self.setCurrentIndex(self._values.index(value))

    def choose(self, value: Any) -> None:
        """Pick a value as the user would."""
        self.setCurrentIndex(self._values.index(value))
        self._announce()

    def showPopup(self) -> None:
        self.view().setProperty("uniformItemSizes", True)  # Or Qt measures each of 20,000 columns' names.
        self.view().setMinimumWidth(min(480, self.view().sizeHintForColumn(0) + 24))
        super().showPopup()

    def paintEvent(self, event: QPaintEvent) -> None:
        option = QStyleOptionComboBox()
        self.initStyleOption(option)
        room = self.width() - _CHOICE_TRIM
        text = self.fontMetrics().elidedText(self.currentText(), Qt.TextElideMode.ElideRight, room)
        painter = QStylePainter(self)
        painter.drawComplexControl(QStyle.ComplexControl.CC_ComboBox, option)
        # The style's own label clips the underscores of some fonts.
        left = (
            self.style()
            .subControlRect(
                QStyle.ComplexControl.CC_ComboBox, option, QStyle.SubControl.SC_ComboBoxEditField, self
            )
            .left()
        )
        painter.drawText(self.rect().adjusted(left, 0, 0, 0), Qt.AlignmentFlag.AlignVCenter, text)
        painter.end()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        # Qt would choose every value that the keys pass over; here they open the list, and Enter chooses.
        typed = event.text().isprintable() and event.text().strip()
        if typed or event.key() in _MOVING_KEYS:
            self.showPopup()
        else:
            super().keyPressEvent(event)

    def wheelEvent(self, event: QWheelEvent) -> None:
        event.ignore()  # Scrolling a form must not change its settings.

    def _announce(self) -> None:
        self.chosen.emit(self.value)


class Card(QFrame):
    """A titled frame. The content's own actions, such as Copy and Export, appear behind a "…" button."""

    def __init__(self, title: str, content: QWidget, *controls: QWidget) -> None:
        super().__init__()
        self.setProperty("look", "card")
        self.title = ElidedLabel(title, "strong")
        self.header = row(self.title, STRETCH, *controls, spacing=6)
        self.header.setContentsMargins(4, 0, 0, 0)
        if content.actions():
            more = icon_button("more", tr("Copy or export"))
            more.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
            menu = QMenu(more)
            menu.addActions(content.actions())
            more.setMenu(menu)
            self.header.addWidget(more)
        body = column(self.header, spacing=2, margin=6)
        body.addWidget(content, 1)
        self.setLayout(body)


class Fold(QWidget):
    """A heading that opens and closes what is under it."""

    def __init__(self, title: str, content: QWidget) -> None:
        super().__init__()
        self.content = content
        self.heading = icon_button("right", title)
        self.heading.setToolTip("")
        self.heading.setText(caption(title))
        self.heading.setCheckable(True)
        self.heading.setToolButtonStyle(Qt.ToolButtonStyle.ToolButtonTextBesideIcon)
        self.heading.toggled.connect(self._open)
        self.setLayout(column(self.heading, content, spacing=4))
        content.hide()

    def _open(self, opened: bool) -> None:
        self.heading.setIcon(icon("down" if opened else "right"))
        self.content.setVisible(opened)
