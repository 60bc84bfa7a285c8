"""Colours and the look of widgets, light and dark."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from functools import cache
from string import Template

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QIcon, QPalette
from PySide6.QtWidgets import QApplication, QWidget

from kernalign_resources import ROOT


@dataclass(frozen=True)
class Ink:
    window: str = "#f3f4f7"
    background: str = "#ffffff"
    stripe: str = "#f9fafb"
    grid: str = "#eceef2"
    border: str = "#d8dce3"
    faint: str = "#a3aab6"
    muted: str = "#5d6675"
    text: str = "#1c2230"
    accent: str = "#3b5bd0"
    accent_hover: str = "#304cb5"
    link: str = "#3352c4"
    tint: str = "#e9eefc"
    selected: str = "#d3ddfa"
    highlight: str = "#e6197a"
    error: str = "#c62f3e"
    error_tint: str = "#fce8ea"
    warning_tint: str = "#fdf2d6"


LIGHT = Ink()
PAPER = replace(LIGHT, muted="#30343c", border="#9aa0aa")
DARK = Ink(
    window="#15181e",
    background="#1e222a",
    stripe="#222730",
    grid="#2a2f39",
    border="#373e4b",
    faint="#667080",
    muted="#9ea7b6",
    text="#e6e9ef",
    accent="#4c6ce0",
    accent_hover="#5c7af0",
    link="#9db2ff",
    tint="#283150",
    selected="#34427a",
    highlight="#ff5fa8",
    error="#f07682",
    error_tint="#47252b",
    warning_tint="#43391d",
)

# Okabe and Ito's colours, then Paul Tol's: both sets stay apart under colour blindness.
_CLUSTER_COLOURS = (
    *("#0072b2", "#e69f00", "#009e73", "#cc79a7", "#56b4e9", "#d55e00", "#d9cb2f", "#7a68c9"),
    *("#a83a70", "#44bb99", "#999933", "#ffaabb", "#2a8a45", "#99ddff", "#aa4499", "#8c6d46"),
)
PALETTE_SIZE = len(_CLUSTER_COLOURS)
_CLASS_COLOURS = ("#5a4fb0", "#ddcc77", "#cc6677", "#44aa99", "#88ccee", "#882255", "#999933", "#aa4499")
_NO_COLOUR = "#9aa0aa"
_current, _sheet = LIGHT, ""


def ink() -> Ink:
    return _current


def _cycled(colours: tuple[str, ...], index: int) -> QColor:
    if index < 0:
        return QColor(_NO_COLOUR)
    lap, place = divmod(int(index), len(colours))
    colour = QColor(colours[place])
    turn, lightness = ((0, colour.lightness()), (18, 165), (342, 100), (36, 135))[lap % 4]
    return (
        QColor.fromHsl((colour.hslHue() + turn) % 360, colour.hslSaturation(), lightness) if lap else colour
    )


def cluster_colour(index: int, colours: Sequence[int] = ()) -> QColor:
    """A cluster has this colour in every view, given its grouping's `colours`. -1, for a row in none, is grey."""
    return _cycled(_CLUSTER_COLOURS, colours[index] if 0 <= index < len(colours) else index)


def class_colour(index: int) -> QColor:
    """Classes have colours of their own, so that no likeness to a cluster is implied."""
    return _cycled(_CLASS_COLOURS, index)


@cache
def icon(name: str) -> QIcon:
    return QIcon(str(ROOT / "icons" / f"{name}.svg"))


def _palette(colours: Ink) -> QPalette:
    palette, role = QPalette(QColor(colours.background), QColor(colours.window)), QPalette.ColorRole
    for name, roles in {
        colours.background: (role.Base, role.ToolTipBase),
        colours.stripe: (role.AlternateBase,),
        colours.text: (role.Text, role.WindowText, role.ButtonText, role.ToolTipText, role.HighlightedText),
        colours.muted: (role.PlaceholderText,),
        colours.selected: (role.Highlight,),
        colours.link: (role.Link, role.LinkVisited),
        colours.accent: (role.Accent,),
    }.items():
        for each in roles:
            palette.setColor(each, QColor(name))
    for each in (role.Text, role.WindowText, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, QColor(colours.faint))
    return palette


def apply_theme(choice: str = "system") -> None:
    """Dress the application as "light", "dark" or as the "system" is."""
    global _current, _sheet
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    system_is_dark = application.styleHints().colorScheme() == Qt.ColorScheme.Dark
    wanted = DARK if choice == "dark" or (choice == "system" and system_is_dark) else LIGHT
    if not _sheet:
        application.setStyle("Fusion")
    elif wanted is _current:
        return
    _current = wanted
    application.setPalette(_palette(wanted))
    sheet = Template((ROOT / "style.qss").read_text("utf-8"))
    _sheet = sheet.substitute(asdict(wanted), icons=(ROOT / "icons").as_posix())
    for window in application.topLevelWidgets():
        if window.property("dressed"):
            dress(window)


def dress(window: QWidget) -> None:
    """Keep a window, and all that it owns, in the theme.

    With a style sheet on the application, Qt would restyle a widget each time that it or a frame around it is
    put into another, which doubles the time to build a page.
    """
    window.setProperty("dressed", True)
    window.setStyleSheet(_sheet)
