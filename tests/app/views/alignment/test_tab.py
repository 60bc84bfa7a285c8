import threading
from dataclasses import replace

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import QPoint, QPointF, Qt
from PySide6.QtGui import QWheelEvent
from PySide6.QtWidgets import QApplication

from kernalign.ordering.options import ORDERINGS
from kernalign.pictures.matrices import THREE_ORDERS
from kernalign.presentation.methods_text import methods_paragraph
from kernalign.task import Task
from kernalign.workflows import analysis as analysis_module
from kernalign.workflows.result_rows import result_rows
from kernalign_app.views.tabs import TABS

LEFT = Qt.MouseButton.LeftButton


@pytest.fixture
def tab(app):
    app.open("wine")
    app.run()
    return app.tab("alignment")


@pytest.fixture
def held_search(monkeypatch):
    """The search publishes its progress, then goes on only until it is cancelled."""
    search, ended = analysis_module.find_consensus, threading.Event()

    def hold(X, settings, task, **columns):
        search(X, settings, Task(on_partial=task.on_partial), **columns)
        try:
            while not ended.wait(0.005):
                task.check()
        finally:
            ended.set()

    monkeypatch.setattr(analysis_module, "find_consensus", hold)
    return ended


def point(figure, picture, across, down):
    square = figure.canvas.squares()[picture]
    inside = square.topLeft() + QPointF(across, down) * square.width()
    return figure.mapFromScene(figure.canvas.mapToScene(inside))


def board(tab):
    return tab.matrices.figure.data.board


def test_every_tab_says_what_it_needs_without_data(app):
    for key in TABS:
        assert app.tab(key).isVisible()
    assert app.tab("alignment").empty_text.text() == "Open a table first."
    app.open("iris")
    assert "Run the search" in app.tab("alignment").empty_text.text()


def test_a_run_shows_its_sentence_and_three_blocks(app, tab):
    assert tab.headline.text().startswith("3 clear groups, set apart by flavanoids")
    assert "σ = " in tab.notes.text()
    clusters = board(tab).strips[0].labels[board(tab).pictures[0].order]
    assert np.count_nonzero(np.diff(clusters)) == 2
    assert app.window.minimumSizeHint().width() <= 1366 and app.window.minimumSizeHint().height() <= 700


def test_every_order_can_be_chosen(app, tab):
    page = tab.matrices
    for method in ORDERINGS:
        page.buttons[(method,)].click() if (method,) in page.buttons else page.more_orders[method].trigger()
        app.settle()
        assert [picture.method for picture in board(tab).pictures] == [method, method]
        assert sorted(board(tab).pictures[1].order) == list(range(178))
    page.buttons[THREE_ORDERS].click()
    page.levelled.trigger()
    page.compare_orders.trigger()
    app.settle()
    assert len(page.figure.canvas.squares()) == 6
    assert len(np.unique(board(tab).pictures[0].values)) == 9
    assert page.qualities.frames.frame["K"].notna().all()


def test_hover_names_both_rows_and_drag_selects_them(app, tab, qtbot):
    figure = tab.matrices.figure
    start, end = point(figure, 0, 0.01, 0.01), point(figure, 0, 0.25, 0.25)
    qtbot.mousePress(figure.viewport(), LEFT, pos=start)
    qtbot.mouseMove(figure.viewport(), end)
    first, second = figure.canvas.pair
    assert f"Row {first + 1} (" in tab.matrices.readout.text()
    assert f"P = {board(tab).pictures[1].values[first, second]:.3f}" in tab.matrices.readout.text()
    qtbot.mouseRelease(figure.viewport(), LEFT, pos=end)
    assert 40 <= len(app.state.selection) <= 46
    assert len(set(app.state.analysis.partition.labels[app.state.selection])) == 1
    assert figure.canvas.selected.sum() == len(app.state.selection)


def test_the_wheel_zooms_about_the_pointer(tab, qtbot):
    figure = tab.matrices.figure
    at = QPointF(point(figure, 1, 0.5, 0.5))
    plain = Qt.MouseButton.NoButton, Qt.KeyboardModifier.NoModifier, Qt.ScrollPhase.NoScrollPhase, False
    QApplication.sendEvent(figure.viewport(), QWheelEvent(at, at, QPoint(), QPoint(0, 1200), *plain))
    zoom = figure.canvas.zoom
    assert zoom.span < 25 and zoom.left + zoom.span / 2 == pytest.approx(89, abs=1)
    assert not figure.grab().isNull()
    qtbot.mouseDClick(figure.viewport(), LEFT, pos=at.toPoint())
    assert figure.canvas.zoom.span == 178


def test_the_search_can_be_scrubbed_and_replayed(tab, qtbot):
    search = tab.search
    search.slider.setValue(0)
    assert len(search.convergence.sigma.items[0].xData) == 1
    assert search.landscape.data.moment.generation == 0
    search.slider.setValue(search.slider.maximum() - 1)
    search.play.click()
    qtbot.waitUntil(lambda: search.landscape.data.moment.is_last)


def test_clicking_the_landscape_shows_that_point(app, tab, qtbot):
    figure = tab.search.landscape
    place = figure.mapFromScene(figure.plot.vb.mapViewToScene(QPointF(np.log10(2.0), 6)))
    qtbot.mouseClick(figure.viewport(), LEFT, pos=place)
    app.settle()
    assert app.state.analysis.partition.sigma == pytest.approx(2, rel=0.1)
    assert len(board(tab).strips[0].names) == 6 and "you picked" in tab.notes.text()
    tab.search.back.click()
    app.settle()
    assert app.state.analysis.shows_best


def test_a_search_is_seen_live_and_stop_keeps_the_earlier_result(app, tab, qtbot, held_search):
    before, run_button = app.state.run, app.window.workbench.sidebar.run_button
    run_button.click()
    qtbot.waitUntil(lambda: app.state.live is not None, timeout=60_000)
    assert run_button.text() == "Stop" and tab.headline.text() == "Searching…"
    qtbot.waitUntil(lambda: tab.search.landscape.data.moment.landscape is app.state.live.landscape)
    run_button.click()
    assert run_button.text() == "Run" and held_search.wait(60)
    app.settle()
    assert app.state.run is before and tab.headline.text().startswith("3 clear groups")


def test_closing_during_a_search_ends_it(app, qtbot, held_search):
    app.open("wine")
    app.controller.runs.run()
    qtbot.waitUntil(lambda: app.state.live is not None, timeout=120_000)
    assert app.window.close() and held_search.is_set()


def test_a_collapse_offers_the_robust_method(app, tmp_path):
    pd.DataFrame(np.random.default_rng(0).normal(size=(200, 12))).add_prefix("v").to_csv(
        tmp_path / "n.csv", index=False
    )
    app.open(tmp_path / "n.csv")
    app.window.workbench.sidebar.search.fields["method"].choose("dissertation")
    app.run()
    tab = app.tab("alignment")
    assert tab.headline.text().startswith("No valid") and "collapsed" in tab.collapse.text
    assert not board(tab).strips
    tab.collapse.remedy.click()
    app.settle()
    assert not app.state.analysis.partition.collapsed and tab.collapse.isHidden()


def test_runs_are_restored_and_compared(app, tab):
    sidebar = app.window.workbench.sidebar
    sidebar.preparation.fields["normalize"].choose("none")
    assert "out of date" in app.window.workbench.out_of_date.text
    app.run()
    sidebar.runs.list.selectAll()
    app.settle()
    assert (
        len(tab.runs.convergence.data.histories) == 2 and "does not mean a better" in tab.runs.caveat.text()
    )
    sidebar.runs.list.clearSelection()
    sidebar.runs.list.setCurrentRow(1)
    app.settle()
    assert app.state.run.number == 1 and sidebar.preparation.fields["normalize"].value == "auto"
    assert tab.runs.isHidden() and app.window.workbench.out_of_date.isHidden()


def test_another_reading_is_one_click_away_and_becomes_the_answer_everywhere(app):
    app.open("iris")
    app.run()
    tab, readings = app.tab("alignment"), app.state.analysis.consensus.readings
    app.state.set_project(app.state.project.with_run(app.state.run.with_cluster_name(0, "First")))
    assert [link.isVisible() for link in tab.readings.links[:2]] == [False, True]
    tab.readings.links[1].click()
    app.settle()
    assert np.array_equal(result_rows(app.state.project)["cluster"], readings[1].labels + 1)
    assert (
        board(tab).strips[0].names[0] == "Cluster 1"
        and len(app.state.run.stability) == readings[1].n_clusters
    )
    assert "chose another partition" in methods_paragraph(app.state.run, None)
    tab.readings.links[0].click()
    app.settle()
    assert app.state.analysis.shows_best and app.state.grouping.names[0] == "First"


def test_two_runs_show_the_rows_that_moved_and_share_their_names(app, tab):
    app.controller.runs.change(app.state.analysis, lambda run: run.with_names("ABC"))
    app.state.update(settings=replace(app.state.project.settings, method="robust"))
    app.run()
    first, second = app.state.project.runs
    assert sorted(second.given_names) == list("ABC")
    app.state.compare((1, 2))
    app.settle()
    names = [np.array(run.cluster_names)[run.clustering.labels] for run in (first, second)]
    moved = np.flatnonzero(names[0] != names[1])
    assert len(moved) and tab.runs.moved.frames.rows.tolist() == moved.tolist()
    assert tab.runs.headline.text().startswith(f"{len(moved)} of 178 rows")
    tab.runs.pick_cell(first.clustering.labels[moved[0]], second.clustering.labels[moved[0]])
    assert moved[0] in app.state.selection and set(app.state.selection) <= set(moved)
