"""The real window on one table, with the longest stall of its thread. Usage: window.py TABLE.csv"""

import os
import sys
import time
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from itertools import chain, pairwise
from pathlib import Path
from typing import Any

from measuring import forget_peak, peak_megabytes, record
from PySide6.QtCore import QEventLoop, QItemSelection, QItemSelectionModel, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QDialog, QSlider

from kernalign_app.desktop import preferences
from kernalign_app.report.saving import save_report
from kernalign_app.shell.application import start_application
from kernalign_app.shell.window import MainWindow
from kernalign_app.widgets import dialogs

Steps = Iterator[tuple[str, Callable[[], object]]]
_CALM_TICKS = 10


def measure(feature: str, act: Callable[[], object], finished: Callable[[], object]) -> None:
    """From the action until `finished` has held for a few turns of the event loop, painting included."""
    loop, timer, ticks, calm = QEventLoop(), QTimer(interval=2), [time.perf_counter()], [0]

    def tick() -> None:
        ticks.append(time.perf_counter())
        calm[0] = calm[0] + 1 if finished() else 0
        if calm[0] == _CALM_TICKS:
            loop.quit()

    forget_peak()
    timer.timeout.connect(tick)
    QTimer.singleShot(0, lambda: (act(), timer.start()))
    loop.exec()
    timer.stop()
    stall = max(later - earlier for earlier, later in pairwise(ticks))
    record(
        feature, seconds=ticks[-1] - ticks[0] - 0.002 * _CALM_TICKS, megabytes=peak_megabytes(), stall=stall
    )


def tab(window: MainWindow, key: str, inner: str | None = None) -> Any:
    window.open_tab(key)
    page: Any = window.workbench.tabs.page(key)
    return page if inner is None else page.open(inner) if key == "clusters" else page.pages.open(inner)


def dialog(window: MainWindow) -> Any:
    return next(each for each in window.findChildren(QDialog) if each.isVisible())


def writing(path: Path, act: Callable[[], object]) -> Callable[[], object]:
    """The action, for which the user will name this file."""
    dialogs.choose_target = lambda *_: (path, "")  # type: ignore[assignment]
    return act


def looking(window: MainWindow) -> Steps:
    state: Any = window.state
    clusters = partial(tab, window, "clusters")
    yield "Verdict, shapes, stability", lambda: None
    matrices = tab(window, "alignment").matrices
    yield "Minus order", partial(matrices.choose, ("minus",))
    yield "Optimal leaf order", partial(matrices.choose, ("olo",))
    yield "Zoom", partial(QTest.keyClick, matrices.figure, Qt.Key.Key_Plus)
    yield "Select a cluster", partial(state.select, state.grouping.members(0))
    for key in ("profile", "heat", "scatter", "rows", "outcomes", "trust", "shapes"):
        yield f"Clusters: {key}", partial(clusters, key)
    yield "Select, in the row table", lambda: (clusters("rows"), state.select(state.grouping.members(1)))


def editing(window: MainWindow) -> Steps:
    runs, state = window.controller.runs, window.state
    assert state.analysis and state.analysis.consensus
    yield "Clear the selection", lambda: (state.select(None), tab(window, "clusters", "profile"))
    yield "Another reading", partial(runs.show_reading, len(state.analysis.consensus.readings) - 1)
    yield (
        "Ask for four clusters",
        partial(state.update, settings=replace(state.project.settings, n_clusters=4)),
    )
    yield "Run for four clusters", runs.run
    profile = tab(window, "clusters", "profile")
    yield "Split a cluster", lambda: (profile.clusters.selectRow(0), profile.edits.split.click())
    yield "Merge clusters", lambda: (pick_two(profile.clusters), profile.edits.merge.click())
    yield "Data tab", lambda: (state.select(None), tab(window, "data").columns.selectRow(0))
    yield "Keep rows: the dialog", tab(window, "data").step_menu.keep.trigger
    dialog(window).bound.setText("0")
    yield "Keep rows", dialog(window).apply_button.click
    yield "Undo", window.controller.history.undo


def pick_two(clusters: Any) -> None:
    model, flag = clusters.model(), QItemSelectionModel.SelectionFlag
    both = QItemSelection(model.index(0, 0), model.index(1, 0))
    clusters.selectionModel().select(both, flag.ClearAndSelect | flag.Rows)


def exporting(window: MainWindow, path: Path) -> Steps:
    yield "Outcomes, after the edits", partial(tab, window, "clusters", "outcomes")
    outcomes = tab(window, "clusters", "outcomes")
    yield "Table 1", outcomes.table_button.click
    yield "Table 1 as .docx", writing(path.with_suffix(".docx"), outcomes.table_one.export_button.click)
    for key, name, suffix in (
        ("scatter", "figure", ".svg"),
        ("heat", "figure", ".png"),
        ("profile", "boxes", ".pdf"),
    ):
        yield f"Back to {key}", partial(tab, window, "clusters", key)
        figure = getattr(tab(window, "clusters", key), name)
        yield f"Preview of {key}", partial(figure.export_wanted.emit, figure)
        yield f"Figure as {suffix}", writing(path.with_suffix(suffix), dialog(window).export_button.click)
    for suffix in (".html", ".pdf", ".docx"):
        yield (
            f"Report as {suffix}",
            writing(path.with_suffix(suffix), partial(save_report, window.controller)),
        )


def predicting(window: MainWindow, path: Path) -> Steps:
    documents, project = window.controller.documents, path.with_suffix(".kal")
    yield "Prediction tab", partial(tab, window, "classifier")
    yield "Compare models", tab(window, "classifier").compare
    dialogs.choose_files = lambda *_, **__: [path]
    yield "Predict a file", lambda: tab(window, "classifier", "predict").choose_file()
    yield "Save project", writing(project, documents.save)
    yield "Open project", partial(documents.open_file, project)
    yield "Choose a label", lambda: window.workbench.sidebar.label_column.choose("x0")
    yield "Regression", lambda: tab(window, "classifier").compare()


def main(path: Path) -> None:
    start_application()
    window = MainWindow()
    window.showNormal()
    window.resize(1366, 740)
    controller = window.controller

    def idle() -> bool:
        return controller.jobs.channels <= {"recovery"}  # Nobody waits for the safety copy.

    def pictures() -> object:
        page: Any = window.workbench.tabs.page("alignment")
        return page.matrices.figure.data

    measure("Load what Open and Run need", window.begin, lambda: window.findChild(QSlider))
    measure("Load the rest", lambda: None, idle)
    measure("Open", partial(controller.documents.open_file, path), idle)
    measure("Run, to the pictures", controller.runs.run, pictures)
    for feature, act in chain(
        looking(window), editing(window), exporting(window, path), predicting(window, path)
    ):
        measure(feature, act, idle)
        assert not controller.session.notice.text, controller.session.notice.text
    window.close_without_saving()


def give_up(*error: Any) -> None:
    """Qt would go on after an error in a step, and the step would be waited for without end."""
    sys.__excepthook__(*error)
    os._exit(1)


if __name__ == "__main__":
    sys.excepthook = give_up
    with preferences.kept_in(Path(sys.argv[1]).parent / "preferences"):
        main(Path(sys.argv[1]))
