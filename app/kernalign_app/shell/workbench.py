"""The window's content once there is something to work on: the sidebar and the tabs."""

from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from kernalign.text import tr
from kernalign_app.session.controller import Controller
from kernalign_app.shell.sidebar import Sidebar
from kernalign_app.views.tabs import TABS, LazyTabs
from kernalign_app.widgets.basics import button, column, holder, row
from kernalign_app.widgets.notice import Notice

_TABS_OF_A_RUN = ("alignment", "clusters")


class Workbench(QWidget):
    def __init__(self, controller: Controller, show_help: Callable[[], None]) -> None:
        super().__init__()
        self._controller = controller
        self.sidebar = Sidebar(controller)
        self.tabs = LazyTabs(controller, TABS)
        self.help_button = button("?", show_help, tip=tr("Help on this page") + " (F1)")
        self.help_button.setAccessibleName(tr("Help on this page"))
        self.tabs.setCornerWidget(holder(row(self.help_button, margin=1)))
        self.out_of_date = Notice(closable=False)
        results = column(self.tabs, self.out_of_date, spacing=6)
        results.setContentsMargins(10, 2, 10, 8)
        self.setLayout(row(self.sidebar, results, spacing=0))
        controller.state.changed.connect(self._sync)
        self.tabs.currentChanged.connect(self._sync)

    def open_tab(self, key: str) -> None:
        """Go to a tab; "results" is whichever tab shows a run."""
        if key != "results":
            self.tabs.select(key)
        elif self.tabs.current_key not in _TABS_OF_A_RUN:
            self.tabs.select("alignment")

    def _sync(self) -> None:
        controller = self._controller
        # The Study tab has a Run of its own, and two blue buttons would compete.
        self.sidebar.run_button.setVisible(self.tabs.current_key != "study" or controller.runs.searching)
        if (
            self.tabs.current_key in _TABS_OF_A_RUN
            and not controller.runs.searching
            and controller.state.project.out_of_date
        ):
            self.out_of_date.warn(
                tr("These results are out of date: the data or the settings have changed."),
                (tr("Run again"), controller.runs.run),
            )
        else:
            self.out_of_date.clear()
