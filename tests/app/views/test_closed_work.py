import gc
import weakref

import pytest

from kernalign_app.views.clusters.tab import FIRST_PAGES


def visit_everything(app):
    app.tab("data")
    app.run()
    for key in (*FIRST_PAGES, "shapes"):
        app.tab("clusters").open(key)
        app.settle()
    tab = app.tab("classifier")
    if tab.result is None:
        tab.compare()
        app.settle()
    for key in ("errors", "probabilities", "comparison"):
        tab.pages.open(key)
        app.settle()


@pytest.fixture
def used(app):
    app.open("wine")
    visit_everything(app)
    return app


def test_pages_out_of_sight_let_go_of_work_that_is_closed(used):
    held = [weakref.ref(each) for each in (used.state.table, used.state.analysis, used.state.grouping)]
    used.open("iris")
    gc.collect()
    assert [each() for each in held] == [None] * 3


def test_pages_draw_again_when_the_same_work_is_opened_anew(used):
    used.controller.documents.adopt(used.state.project)
    used.settle()
    assert used.tab("alignment").matrices.figure.data
    assert used.tab("data").rows.frames.frame is used.state.table.frame
    for key, figure in (
        ("profile", "boxes"),
        ("scatter", "figure"),
        ("trust", "scores"),
        ("shapes", "scatter"),
    ):
        page = used.tab("clusters").open(key)
        used.settle()
        assert getattr(page, figure).data is not None
    for key, figure in (("errors", "figure"), ("probabilities", "roc"), ("comparison", "figure")):
        page = used.tab("classifier").pages.open(key)
        used.settle()
        assert getattr(page, figure).data is not None
