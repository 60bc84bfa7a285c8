"""What the program remembers between starts. Where nothing can be written, it lasts until closing."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from PySide6.QtCore import QSettings, QStandardPaths
from PySide6.QtWidgets import QSplitter

RECENT_FILES = 6
_folders: list[Path] = []


@contextmanager
def kept_in(folder: Path) -> Iterator[None]:
    """Keep everything in `folder` for a while, apart from the user's own preferences."""
    _folders.append(folder)
    try:
        yield
    finally:
        _folders.pop()


def _store() -> QSettings:
    if _folders:
        return QSettings(str(_folders[-1] / "Kernalign.ini"), QSettings.Format.IniFormat)
    return QSettings(QSettings.Format.IniFormat, QSettings.Scope.UserScope, "Kernalign", "Kernalign")


def recall(name: str, default: Any = None) -> Any:
    return _store().value(name, default)


def remember(name: str, value: Any) -> None:
    _store().setValue(name, value)


def data_folder() -> Path:
    """Where the log and the copies for crash recovery live."""
    place = QStandardPaths.StandardLocation.GenericDataLocation
    return _folders[-1] if _folders else Path(QStandardPaths.writableLocation(place)) / "Kernalign"


def recent_files() -> list[Path]:
    names: Any = _store().value("recent", [], list)
    return [Path(name) for name in names if name]


def add_recent_file(path: Path) -> None:
    others = [known for known in recent_files() if known != path]
    remember("recent", [str(known) for known in [path, *others][:RECENT_FILES]])
    remember("folder", str(path.parent))


def restore_sizes(splitter: QSplitter) -> None:
    splitter.setProperty("restored", True)
    if sizes := recall(f"splitters/{splitter.objectName()}"):
        splitter.restoreState(sizes)


def remember_sizes(splitter: QSplitter) -> None:
    """One on a page that was built ahead, and never shown, still has the default sizes."""
    if splitter.objectName() and splitter.property("restored") and all(splitter.sizes()):
        remember(f"splitters/{splitter.objectName()}", splitter.saveState())
