import subprocess
import sys

import pandas as pd
from PySide6.QtWidgets import QWidget

from kernalign_app.desktop import preferences
from kernalign_app.views.page import Page
from kernalign_app.widgets.basics import split

_OPEN_AND_RUN = """
import sys
from pathlib import Path
from kernalign_app.desktop import preferences
from kernalign_app.session.preload import is_loaded
from kernalign_app.shell.application import start_application
from kernalign_app.shell.selftest import settle
from kernalign_app.shell.window import MainWindow

with preferences.kept_in(Path(sys.argv[1]).parent):
    start_application()
    window = MainWindow()
    window.recovery._timer.blockSignals(True)
    window.show()
    window.controller.documents.open_file(Path(sys.argv[1]))
    settle(window)
    window.controller.runs.run()
    settle(window)
    tabs = window.workbench.tabs
    assert tabs.page("alignment").matrices.figure.data and not is_loaded() and "sklearn" not in sys.modules
    window.open_tab("clusters")
    settle(window)
    assert is_loaded() and tabs.page("clusters").pages.page("profile").boxes.data
    window.close_without_saving()
"""


def test_opening_and_run_do_not_wait_for_the_later_libraries(cohort, tmp_path):
    cohort.to_csv(tmp_path / "cohort.csv", index=False)
    subprocess.run([sys.executable, "-c", _OPEN_AND_RUN, tmp_path / "cohort.csv"], check=True)


def test_a_file_given_at_the_start_shows_and_every_page_is_built_ahead(app, tmp_path, monkeypatch):
    monkeypatch.setattr("gc.freeze", lambda: None)
    pd.DataFrame({"a": [1.5, 2, 4], "b": [3.5, 1, 2]}).to_csv(tmp_path / "few.csv", index=False)
    app.window.begin(str(tmp_path / "few.csv"))
    app.settle()
    pages = app.window.findChildren(Page)
    assert [type(page).__name__ for page in pages if page.isVisible()] == ["DataTab"]
    for tab in map(app.tab, ("clusters", "classifier")):
        for key in tab.pages.keys:
            tab.pages.open(key)
    assert set(app.window.findChildren(Page)) == set(pages)


def test_a_page_that_was_built_but_never_shown_keeps_the_users_sizes(app):
    theirs = split("alignment", {QWidget(): 1, QWidget(): 4}, vertical=True).saveState()
    preferences.remember("splitters/alignment", theirs)
    app.window.workbench.tabs.page("alignment").grab()
    app.window.close()
    assert preferences.recall("splitters/alignment") == theirs
