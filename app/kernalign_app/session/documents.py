"""Opening tables and projects, and saving the work."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QObject, Signal
from PySide6.QtWidgets import QApplication

from kernalign.data.notes import Ambiguity
from kernalign.errors import InputError
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.project import EXAMPLE_PREFIX, PROJECT_SUFFIX, Project, is_project_file
from kernalign_app.desktop import preferences
from kernalign_app.session.preload import ALL, FIRST
from kernalign_app.session.runs import Runs
from kernalign_app.session.session import Session
from kernalign_app.session.workers import ignore
from kernalign_app.widgets import dialogs

if TYPE_CHECKING:
    from kernalign.data.options import ReadOptions
    from kernalign.data.table import Table


class Documents(QObject):
    """What is on screen is replaced only after its successor has been read, and the user has agreed."""

    preview_wanted = Signal(object, object)  # A file or pasted text, and its ReadOptions or None.

    def __init__(self, session: Session, runs: Runs) -> None:
        super().__init__(session)
        self._session, self._state, self._runs = session, session.state, runs
        self._pasted: tuple[object, str] | None = None  # The frame of a pasted table, and its text.

    def choose_file(self, *, preview: bool = False) -> None:
        kinds = dialogs.table_filter() if preview else dialogs.table_filter(f"*{PROJECT_SUFFIX}")
        for path in dialogs.choose_files(self._session.window, tr("Open"), kinds):
            if preview and not is_project_file(path):
                self.preview(path)
            else:
                self.open_file(path)

    def open_example(self, key: str) -> None:
        self._session.start("open", tr("Opening"), _reader(EXAMPLE_PREFIX + key), self.adopt)

    def open_file(self, path: Path, options: ReadOptions | None = None) -> None:
        path = path.absolute()

        def opened(project: Project) -> None:
            preferences.add_recent_file(path)
            self.adopt(project, path if is_project_file(path) else None)

        def refused(error: InputError) -> None:
            self._refused(error, None if is_project_file(path) or not path.is_file() else path, options)

        stages = ALL if is_project_file(path) else FIRST
        text = tr("Opening {name}", name=path.name)
        self._session.start("open", text, _reader(path, options), opened, failed=refused, stages=stages)

    def paste(self) -> None:
        text = QApplication.clipboard().text()

        def read(_: Task) -> Table:
            from kernalign.data.reading import read_text

            return read_text(text)

        self._session.start(
            "open",
            tr("Opening"),
            read,
            lambda table: self.open_table(table, text),
            failed=lambda error: self._refused(error, text or None),
        )

    def preview(self, source: Path | str, options: ReadOptions | None = None) -> None:
        """Let the user see and change how a file, or pasted text, is read."""
        # The empty job waits for the libraries that the preview needs.
        self._session.start(
            "open", tr("Opening"), ignore, lambda _: self.preview_wanted.emit(source, options)
        )

    def source_of(self, table: Table) -> Path | str | None:
        """The file or the pasted text from which the table can be read again, if it is at hand."""
        if self._pasted and self._pasted[0] is table.frame_as_read:
            return self._pasted[1]
        return Path(table.source) if table.source and Path(table.source).is_file() else None

    def read_again(self, table: Table, changes: dict[str, Any]) -> None:
        """With other options, and with what the user has chosen in the table."""
        source, options = self.source_of(table), replace(table.options, **changes)

        def read(task: Task) -> Table:
            from kernalign.data.reading import read_table, read_text

            again = (
                read_text(source, options, task)
                if isinstance(source, str)
                else read_table(table.source or "", options, task)
            )
            return again.with_choices_of(table)

        def arrived(again: Table) -> None:
            if self._state.project.has_results:
                self.open_table(again, source)
            else:
                self._remember(again, source)
                self._state.select(None)
                self._state.update(table=again)

        self._session.start(
            "open", tr("Opening"), read, arrived, failed=lambda error: self._refused(error, source, options)
        )

    def _remember(self, table: Table, source: Path | str | None) -> None:
        self._pasted = (table.frame_as_read, source) if isinstance(source, str) else None

    def open_table(self, table: Table, source: Path | str | None = None) -> None:
        self._remember(table, source)
        if table.source:
            preferences.add_recent_file(Path(table.source))
        self.adopt(Project(table))

    def adopt(self, project: Project, path: Path | None = None, *, saved: bool = True) -> None:
        def replace_work() -> None:
            self._session.jobs.cancel_all()
            self._session.notice.clear()
            self._runs.clear_caches()
            with self._state.changed.paused():  # So that the tab that is left does not draw the new work.
                self._state.open(project, path, saved=saved)
                self._session.tab_wanted.emit(
                    "alignment" if project.run else "data" if project.table else "study"
                )
            self._runs.follow_up()

        self.when_safe_to_leave(replace_work)

    def when_safe_to_leave(self, proceed: Callable[[], Any]) -> None:
        """Call `proceed` once the work is saved or given up; never if the user backs out or saving fails."""
        if not self._state.unsaved:
            proceed()
            return
        answer = dialogs.ask(
            self._session.window,
            tr("Your work is not saved. Save it first?"),
            [tr("Save"), tr("Don't save")],
        )
        if answer == 0:
            self.save(then=lambda: self.when_safe_to_leave(proceed))
        elif answer == 1:
            proceed()

    def save(self, *, ask_where: bool = False, then: Callable[[], Any] = ignore) -> None:
        path = self._state.path
        if path is None or ask_where:
            kinds = {tr("Kernalign project"): PROJECT_SUFFIX}
            target = dialogs.choose_target(self._session.window, tr("Save project"), self.stem, kinds)
            if target is None:
                return
            path = target[0]
        project, opening = self._state.project, self._state.opening

        def write(task: Task) -> None:
            from kernalign.storage.project_file import save_project

            save_project(project, path, task=task)

        def saved(_: None) -> None:
            if self._state.opening == opening:
                self._state.mark_saved(project, path)
            preferences.add_recent_file(path)
            self._session.announce_written(path)
            then()

        self._session.start(f"write {path}", tr("Saving"), write, saved, writes=True)

    @property
    def stem(self) -> str:
        """A name for the files that come from this work."""
        if self._state.path:
            return self._state.path.stem
        return Path(self._state.table.name).stem if self._state.table else "kernalign"

    def _refused(
        self, error: InputError, source: Path | str | None, options: ReadOptions | None = None
    ) -> None:
        if source is None:
            self._session.notice.error(error)
        elif isinstance(error, Ambiguity):
            self.preview(source, options)
        else:
            self._session.notice.error(error, (tr("Import options…"), lambda: self.preview(source, options)))


def _reader(source: str | Path, options: ReadOptions | None = None) -> Callable[[Task], Project]:
    def read(task: Task) -> Project:
        from kernalign.storage.sources import open_source

        return open_source(source, options, task)

    return read
