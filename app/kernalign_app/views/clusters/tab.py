"""The headline, the way between partitions, and the sub-pages."""

from functools import partial

from PySide6.QtWidgets import QMenu, QWidget

from kernalign.pictures.shapes import shapes_differ
from kernalign.presentation.summary import headline_of
from kernalign.text import mark, tr
from kernalign.workflows.project import OWN, SHAPES
from kernalign_app.session.controller import Controller
from kernalign_app.views.clusters.assign_page import AssignPage
from kernalign_app.views.clusters.batches_page import BatchesPage
from kernalign_app.views.clusters.compare_page import ComparePage
from kernalign_app.views.clusters.heat_page import HeatPage
from kernalign_app.views.clusters.map_page import MapPage
from kernalign_app.views.clusters.outcome_link import OutcomeLink
from kernalign_app.views.clusters.outcomes_page import OutcomesPage
from kernalign_app.views.clusters.profile_page import ProfilePage
from kernalign_app.views.clusters.retrieval_page import RetrievalPage
from kernalign_app.views.clusters.rows_page import RowsPage
from kernalign_app.views.clusters.scatter_page import ScatterPage
from kernalign_app.views.clusters.shapes_page import ShapesPage
from kernalign_app.views.clusters.trust_page import TrustPage
from kernalign_app.views.page import Need, Page
from kernalign_app.views.readings import Readings
from kernalign_app.views.tabs import LazyTabs, MakePage
from kernalign_app.widgets.basics import STRETCH, ElidedLabel, button, caption, column, holder, row
from kernalign_app.widgets.notice import Notice

FIRST_PAGES: dict[str, tuple[str, MakePage]] = {
    "profile": (mark("Profile"), ProfilePage),
    "outcomes": (mark("Outcomes"), OutcomesPage),
    "heat": (mark("Heat map"), HeatPage),
    "scatter": (mark("Scatter"), ScatterPage),
    "rows": (mark("Rows"), RowsPage),
    "map": (mark("Map"), MapPage),
    "trust": (mark("Reliability"), TrustPage),
}
MORE_PAGES: dict[str, tuple[str, MakePage]] = {
    "shapes": (mark("Connected shapes"), ShapesPage),
    "assign": (mark("Assign new rows"), AssignPage),
    "compare": (mark("Compare methods"), ComparePage),
    "batches": (mark("Learn in batches"), BatchesPage),
    "retrieval": (mark("Find similar rows"), RetrievalPage),
}


class ClustersTab(Page):
    def __init__(self, controller: Controller) -> None:
        super().__init__(controller)
        self.headline = ElidedLabel(look="headline")
        tip = tr("Clusters joined where nothing separates them, so that rings and chains come out whole.")
        self.shapes_button = button("", partial(controller.runs.choose_answer, SHAPES), "link", tip)
        self.readings = Readings(controller.runs)
        self.other = Notice(closable=False)
        linked = {"profile": (FIRST_PAGES["profile"][0], self._profile_page)}
        self.pages = LazyTabs(controller, FIRST_PAGES | MORE_PAGES | linked)
        self.more = button(tr("More"), tip=tr("Connected shapes, new rows and other methods."))
        menu = QMenu(self.more)
        for key, (title, _) in MORE_PAGES.items():
            menu.addAction(caption(tr(title)), partial(self.open, key))
            self.pages.setTabVisible(self.pages.keys.index(key), False)
        self.more.setMenu(menu)
        self.pages.setCornerWidget(holder(row(self.more, margin=1)))
        top = column(self.headline, row(self.readings, self.shapes_button, STRETCH), spacing=0)
        top.setContentsMargins(2, 0, 0, 0)
        self.body.setSpacing(2)
        self.body.addLayout(top)
        self.body.addWidget(self.other)
        self.body.addWidget(self.pages, 1)

    def open(self, key: str) -> QWidget:
        """Go to a sub-page. One from "More" gets a tab, until another from there takes its place."""
        self.pages.setTabVisible(self.pages.keys.index(key), True)
        page = self.pages.open(key)
        for other in MORE_PAGES if key in MORE_PAGES else ():
            self.pages.setTabVisible(self.pages.keys.index(other), other == key)
        return page

    def _profile_page(self, controller: Controller) -> QWidget:
        page = ProfilePage(controller)
        for link in page.findChildren(OutcomeLink):
            link.marked.connect(partial(self.open, "outcomes"))
        return page

    def need(self) -> Need | None:
        return self.need_table()

    def inputs(self) -> tuple[object, ...]:
        return self.state.run, self.state.grouping

    def refresh(self) -> None:
        run, grouping = self.state.run, self.state.grouping
        own = run is None or run.answer == OWN
        self.headline.setText(headline_of(run) if run else tr("No clusters yet"))
        self.readings.display(run.analysis if run and own else None)
        shapes = run.shapes if run and own else None
        self.shapes_button.setVisible(bool(shapes and shapes.n_groups > 1 and shapes_differ(shapes)))
        if shapes:
            self.shapes_button.setText(tr("Show as {count} connected shapes", count=shapes.n_groups))
        if own or grouping is None:
            self.other.clear()
        else:
            text = tr(
                "The pages, exports and report now give “{title}” instead of the run's own clusters.",
                title=grouping.title,
            )
            self.other.info(
                text, (tr("Back to the run's own"), partial(self.controller.runs.choose_answer, OWN))
            )
