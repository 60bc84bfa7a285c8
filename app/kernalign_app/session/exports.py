"""Tables and matrices on their way out of the window."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QLocale
from PySide6.QtWidgets import QApplication

from kernalign.data.formats import WRITERS
from kernalign.task import Task
from kernalign.text import tr
from kernalign_app.desktop.quoting import command_line
from kernalign_app.session.documents import Documents
from kernalign_app.session.session import Session
from kernalign_app.widgets import dialogs

if TYPE_CHECKING:
    from pandas import DataFrame

    from kernalign.arrays import Floats, Integers
    from kernalign.data.table import Table
    from kernalign.presentation.reproduce import Recipe
    from kernalign.workflows.project import Run


def _system_uses_decimal_comma() -> bool:
    return QLocale.system().decimalPoint() == ","


class Exports:
    """A table is handed over as a function, so that building it also happens off the interface thread."""

    def __init__(self, session: Session, documents: Documents) -> None:
        self._session, self._state, self._documents = session, session.state, documents

    def copy_table(self, make_frame: Callable[[], DataFrame], table: Table | None = None) -> None:
        from kernalign.data.writing.export import clipboard_text

        decimal = "," if _system_uses_decimal_comma() else "."
        self._session.start(
            "copy",
            tr("Copying"),
            lambda task: clipboard_text(make_frame(), decimal, task, table),
            self.copy_text,
        )

    def copy_text(self, text: str) -> None:
        QApplication.clipboard().setText(text)
        self._session.announced.emit(tr("Copied to the clipboard"))

    def save_table(self, make_frame: Callable[[], DataFrame], stem: str, table: Table | None = None) -> None:
        """Where the frame is rows of `table` with their results, its own cells go out as they were typed."""
        from kernalign.data.writing.export import write_table

        if target := self._choose_table_target(stem, {}):
            (path, comma), inputs = target, self._state.inputs
            self.write(
                path,
                lambda task: write_table(
                    make_frame(), path, table=table, decimal_comma=comma, inputs=inputs, task=task
                ),
            )

    def save_matrix(self, make_matrix: Callable[[], Floats], names: list[str], stem: str) -> None:
        from kernalign.data.writing.export import write_matrix

        if target := self._choose_table_target(stem, {tr("NumPy array"): ".npy"}):
            (path, comma), inputs = target, self._state.inputs
            self.write(
                path,
                lambda task: write_matrix(
                    make_matrix(), names, path, decimal_comma=comma, inputs=inputs, task=task
                ),
            )

    def copy_rows(self, rows: Integers | None) -> None:
        self.copy_table(self._rows(rows), self._state.table)

    def save_rows(self, rows: Integers | None = None) -> None:
        self.save_table(self._rows(rows), tr("results"), self._state.table)

    def copy_command(self) -> None:
        from kernalign.presentation.reproduce import as_arguments

        self._copy_run(lambda run, recipe: command_line(as_arguments(run, recipe)))

    def copy_python(self) -> None:
        from kernalign.presentation.reproduce import as_python

        self._copy_run(as_python)

    def _copy_run(self, write: Callable[[Run, Recipe], str]) -> None:
        from kernalign.presentation.renamed_columns import survival_for
        from kernalign.presentation.reproduce import recipe_for

        run, saved_in = self._state.run, None if self._state.unsaved else self._state.path
        if run is not None:
            survival = survival_for(self._state.project, run.analysis.table)
            self._session.start(
                "copy",
                tr("Copying"),
                lambda task: write(run, recipe_for(run, saved_in, task, survival)),
                self.copy_text,
            )

    def choose_target(self, title: str, stem: str, kinds: Mapping[str, str]) -> tuple[Path, str] | None:
        """Ask where to write, and propose the work's name followed by `stem`."""
        return dialogs.choose_target(self._session.window, title, f"{self._documents.stem}-{stem}", kinds)

    def write(self, path: Path, work: Callable[[Task], None]) -> None:
        self.write_step(path, work, lambda _: self._session.announce_written(path))

    def write_step(
        self, path: Path, work: Callable[[Task], Any], done: Callable[[Any], None], in_steps: bool = False
    ) -> None:
        """A part of the writing of `path`, which closing the window waits for."""
        self._session.start(
            f"write {path}", tr("Writing {name}", name=path.name), work, done, writes=True, in_steps=in_steps
        )

    def _rows(self, rows: Integers | None) -> Callable[[], DataFrame]:
        from kernalign.workflows.result_rows import result_rows

        project = self._state.project
        return lambda: result_rows(project, rows)

    def _choose_table_target(self, stem: str, more_kinds: dict[str, str]) -> tuple[Path, bool] | None:
        """The path, and whether CSV is to have semicolons and decimal commas."""
        points, commas = (
            tr("CSV with commas and decimal points"),
            tr("CSV with semicolons and decimal commas"),
        )
        usual, other = (commas, points) if _system_uses_decimal_comma() else (points, commas)
        kinds: dict[str, str] = {}
        for writer in WRITERS:
            titles = (usual, other) if writer.suffixes[0] == ".csv" else (tr(writer.title),)
            kinds |= dict.fromkeys(titles, writer.suffixes[0])
        kinds |= more_kinds
        target = self.choose_target(tr("Export"), stem, kinds)
        if target is None:
            return None
        path, kind = target
        return path, (kind if kinds[kind] == ".csv" else usual) == commas
