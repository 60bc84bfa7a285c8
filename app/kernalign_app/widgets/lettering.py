"""The type of figures, and lines broken to a width."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from PySide6.QtCore import Qt
from PySide6.QtGui import QFont, QFontMetricsF, QTextLayout, QTextOption
from PySide6.QtWidgets import QApplication, QGraphicsTextItem

TEXT_PIXELS = 11
_MAY_BREAK = "\N{ZERO WIDTH SPACE}"
# Journals ask for the first two. All three have the same widths, so one can stand in for another.
_PRINT_FAMILIES = ["Arial", "Helvetica", "Liberation Sans"]
_printing = ContextVar("printing", default=False)


@contextmanager
def print_lettering() -> Iterator[None]:
    """For a while, `small_font` is that of print. A job in steps keeps that to its own context."""
    token = _printing.set(True)
    try:
        yield
    finally:
        _printing.reset(token)


def small_font(pixels: int = TEXT_PIXELS) -> QFont:
    font = QFont(_PRINT_FAMILIES) if _printing.get() else QFont(QApplication.font())
    if _printing.get():  # Hinted letters have other widths at each size.
        font.setHintingPreference(QFont.HintingPreference.PreferNoHinting)
    font.setPixelSize(pixels)
    return font


def centre_lines(item: QGraphicsTextItem) -> None:
    """Qt centres lines only within a set width."""
    item.setTextWidth(-1)
    if "\n" in item.toPlainText():
        item.document().setDefaultTextOption(QTextOption(Qt.AlignmentFlag.AlignHCenter))
        item.setTextWidth(item.document().idealWidth() + 1)


def text_width(text: str, font: QFont | None = None) -> float:
    metrics = QFontMetricsF(font or small_font())
    return max(map(metrics.horizontalAdvance, text.split("\n")))


def wrapped(text: str, width: float, font: QFont | None = None) -> str:
    """With line breaks between words or after an underscore, or else inside a word that is wider than `width`."""
    text = " ".join(text.split()).replace("_", "_" + _MAY_BREAK)
    layout, option, lines = QTextLayout(text, font or small_font()), QTextOption(), []
    option.setWrapMode(QTextOption.WrapMode.WrapAtWordBoundaryOrAnywhere)
    layout.setTextOption(option)
    layout.beginLayout()
    units = text.encode("utf-16-le")  # Which Qt counts in.
    while (line := layout.createLine()).isValid():
        line.setLineWidth(width)
        start = 2 * line.textStart()
        lines.append(units[start : start + 2 * line.textLength()].decode("utf-16-le").strip())
    layout.endLayout()
    return "\n".join(lines).replace(_MAY_BREAK, "")
