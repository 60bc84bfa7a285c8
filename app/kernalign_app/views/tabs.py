"""The window's tabs. A page is built ahead while the window is idle, or else when it is first opened."""

from collections.abc import Callable, Mapping
from pkgutil import resolve_name

from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QTabWidget, QWidget

from kernalign.text import mark, tr
from kernalign_app.session.controller import Controller
from kernalign_app.session.preload import is_loaded, preload
from kernalign_app.session.workers import ignore
from kernalign_app.widgets.basics import caption, column, holder
from kernalign_app.widgets.steps import Steps

MakePage = Callable[[Controller], QWidget]
FIRST_TABS = ("data", "alignment")  # They need only the first stage of `preload`.


def _imported_late(name: str) -> MakePage:
    """The menus list the tabs before the libraries that draw them are loaded."""

    def make(controller: Controller) -> QWidget:
        if name.partition(".")[0] not in FIRST_TABS:
            preload()
        page: QWidget = resolve_name(f"kernalign_app.views.{name}")(controller)
        return page

    return make


TABS = {
    "data": (mark("Data"), _imported_late("data.tab:DataTab")),
    "alignment": (mark("Alignment"), _imported_late("alignment.tab:AlignmentTab")),
    "clusters": (mark("Clusters"), _imported_late("clusters.tab:ClustersTab")),
    "classifier": (mark("Prediction"), _imported_late("classifier.tab:ClassifierTab")),
    "study": (mark("Study"), _imported_late("study.tab:StudyTab")),
}


class LazyTabs(QTabWidget):
    """`pages` maps a key to a marked title and the page's class."""

    def __init__(self, controller: Controller, pages: Mapping[str, tuple[str, MakePage]]) -> None:
        super().__init__()
        self._controller, self._pages = controller, pages
        self.keys = list(pages)
        self._built: dict[str, QWidget] = {}
        for title, _ in pages.values():
            box = column()
            box.setContentsMargins(0, 8, 0, 0)
            self.addTab(holder(box), caption(tr(title)))
        self.currentChanged.connect(self._build_current)

    @property
    def current_key(self) -> str:
        return self.keys[self.currentIndex()]

    @property
    def current_keys(self) -> tuple[str, ...]:
        """The key of the page on show, then those of the tabs on show within it."""
        inner = self.page(self.current_key).findChild(LazyTabs)
        return (self.current_key, *(inner.current_keys if inner else ()))

    def page(self, key: str) -> QWidget:
        page = self._made(key)
        if page.parent() is None:
            self.widget(self.keys.index(key)).layout().addWidget(page)  # type: ignore[union-attr]
            page.show()
        return page

    def build_ahead(self, key: str) -> Steps[None]:
        """The page and those within it, so that a click has only to show them."""
        self._made(key)
        yield
        page = self.page(key)
        yield
        for inner in page.findChildren(LazyTabs):
            for inner_key in inner.keys:
                yield from inner.build_ahead(inner_key)

    def select(self, key: str) -> None:
        self.setCurrentIndex(self.keys.index(key))

    def open(self, key: str) -> QWidget:
        self.select(key)
        return self.page(key)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._build_current()

    def _build_current(self) -> None:
        if not self.isVisible():
            return
        if is_loaded() or self.current_key in FIRST_TABS:
            self.page(self.current_key)
        else:
            self._controller.session.start(
                "tab", tr("Starting"), ignore, lambda _: self._build_current(), stoppable=False
            )

    def _made(self, key: str) -> QWidget:
        if key not in self._built:
            self._built[key] = self._pages[key][1](self._controller)
        return self._built[key]
