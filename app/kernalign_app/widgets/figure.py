"""The base of every plot. The same `draw` serves the screen, an exported file and the report."""

from collections.abc import Iterable, Mapping
from typing import Any, Generic, Self, TypeVar

import pyqtgraph as pg
from PySide6.QtCore import QEvent, QPointF, QSize, Qt, Signal
from PySide6.QtGui import QColor, QPainter, QResizeEvent
from PySide6.QtWidgets import QFrame, QSizePolicy

from kernalign.arrays import Integers
from kernalign.text import tr
from kernalign_app.desktop import theme
from kernalign_app.widgets.basics import rich
from kernalign_app.widgets.late_paint import LatePaint
from kernalign_app.widgets.lettering import centre_lines, wrapped
from kernalign_app.widgets.lettering import small_font as small_font
from kernalign_app.widgets.plot import Plot

pg.setConfigOptions(imageAxisOrder="row-major", antialias=True, exitCleanup=False)

Data = TypeVar("Data")
LabelKey = tuple[str, str]  # "bottom", "left" or "title", and the figure's own words there.
LegendEntry = tuple[str, Any]  # A name with a colour or a plot's item, or a heading with None.
NO_SAMPLE = QColor(0, 0, 0, 0)
_NARROW = 520


class Figure(pg.GraphicsLayoutWidget, Generic[Data]):
    """Subclasses take no arguments, add plots in `build`, and draw all they show from `data` in `draw`."""

    rows_picked = Signal(object)
    copy_wanted = Signal(object)  # Both give the figure itself.
    export_wanted = Signal(object)

    def __init__(self) -> None:
        self._ready = False
        super().__init__()
        self.data: Data | None = None
        self.ink = theme.ink()
        self.for_paper = False
        self.selection: Integers | None = None
        self.plots: list[Plot] = []
        self._marks: list[tuple[Plot, Any]] = []
        self._entries: list[LegendEntry] = []
        self._labels: dict[tuple[Plot, str], str] = {}
        self._rewording: Mapping[LabelKey, str] = {}
        self._label_room: dict[tuple[Plot, str], float] = {}
        self._late_paint = LatePaint(self)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self.setMinimumSize(120, 80)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setRenderHint(QPainter.RenderHint.Antialiasing)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.ActionsContextMenu)
        self.addAction(tr("Copy picture"), self._copy)
        self.addAction(tr("Export picture…"), self._export)
        self.addAction(tr("Reset zoom"), self.reset_zoom)
        self.ci.setContentsMargins(2, 4, 6, 0)
        self.build()
        self._ready = True
        self.redraw()

    def build(self) -> None:
        """Add the plots, once."""

    def draw(self, data: Data) -> None:
        """Add the items to the emptied plots, in the colours of `self.ink`."""
        raise NotImplementedError

    def draw_selection(self, data: Data, rows: Integers) -> None:
        """Light up the table's `rows`, with items added through `add_mark`."""

    def add_plot(
        self, row: int = 0, col: int = 0, *, zoom: bool = False, view: pg.ViewBox | None = None, **span: int
    ) -> Plot:
        plot = Plot(view)
        self.ci.addItem(plot, row, col, **span)
        plot.vb.setMouseEnabled(zoom, zoom)
        self.plots.append(plot)
        return plot

    def name_axes(self, plot: Plot, x: str | None = None, y: str | None = None) -> None:
        for side, text in (("bottom", x), ("left", y)):
            if text is not None:
                axis, shown = plot.getAxis(side), self._worded(plot, side, text)
                axis.added_lines = max(0, len(shown.splitlines()) - bool(text)) if self.for_paper else 0
                axis.setLabel(shown and rich(shown), color=self.ink.muted, **{"font-size": "11px"})

    def name_plot(self, plot: Plot, title: str) -> None:
        shown = self._worded(plot, "title", title)
        plot.setTitle(rich(shown), color=self.ink.text, size="12px")
        if self.for_paper:
            centre_lines(plot.titleLabel.item)
            plot.titleLabel.updateMin()
            plot.titleLabel.resizeEvent(None)
            height = 8 + 15 * len(shown.splitlines())
            plot.titleLabel.setMaximumHeight(height)
            plot.layout.setRowFixedHeight(0, height)

    def add_legend(
        self, plot: Plot, entries: Iterable[LegendEntry], offset: tuple[int, int] = (-4, 4)
    ) -> pg.LegendItem:
        """Name plot items, or plain colours, in a corner; negative offsets count from the far sides.

        On paper they go under the figure instead.
        """
        legend = plot.addLegend(verSpacing=-7, labelTextSize="11px")
        if self.for_paper:
            self.add_paper_legend(entries)
            legend.hide()
            return legend
        legend.setOffset(offset)
        legend.setLabelTextColor(self.ink.text)
        backing = QColor(self.ink.background)
        backing.setAlpha(200)
        legend.setBrush(backing)
        for name, item in entries:
            sample = pg.ScatterPlotItem(brush=item, pen=None, size=9) if isinstance(item, QColor) else item
            legend.addItem(sample, rich(name))
        for sample, _ in legend.items:
            sample.setAcceptedMouseButtons(Qt.MouseButton.NoButton)
        legend.show()
        return legend

    def add_paper_legend(self, entries: Iterable[LegendEntry]) -> None:
        """Explain on paper what the page around the figure, or a tooltip, explains on screen."""
        self._entries += entries

    def add_mark(self, plot: Plot, item: Any) -> None:
        plot.addItem(item, ignoreBounds=True)
        self._marks.append((plot, item))

    def locate(self, position: QPointF) -> tuple[Plot, QPointF] | None:
        """The plot under a point of the scene, and the point in that plot's coordinates."""
        for plot in self.plots:
            if plot.isVisible() and plot.vb.sceneBoundingRect().contains(position):
                return plot, plot.vb.mapSceneToView(position)
        return None

    def display(self, data: Data | None) -> None:
        self.data = data
        self.redraw()

    def highlight(self, rows: Integers | None) -> None:
        self.selection = rows
        for plot, item in self._marks:
            plot.removeItem(item)
        self._marks.clear()
        if self.data is not None and rows is not None:
            self.draw_selection(self.data, rows)

    def redraw(self) -> None:
        self._late_paint.put_off()
        if self.backgroundBrush() != pg.mkBrush(self.ink.background):  # Setting it paints at once.
            self.setBackground(self.ink.background)
        self._marks.clear()
        self._entries.clear()
        for plot in self.plots:
            plot.clear()
            if plot.legend:
                plot.legend.clear()
                plot.legend.hide()
            for side in ("left", "bottom"):
                plot.getAxis(side).setPen(self.ink.muted if self.for_paper else self.ink.border)
                plot.getAxis(side).for_paper = self.for_paper
                plot.getAxis(side).setTextPen(self.ink.muted)
        self.ci.setVisible(self.data is not None)
        if self.data is not None:
            self.draw(self.data)
            if self.for_paper and len(self.plots) == 1:  # The user may name an axis that has no name.
                for side, axis in (("bottom", "x"), ("left", "y")):
                    if self.plots[0].getAxis(side).isVisible() and not self._labels.get(
                        (self.plots[0], side)
                    ):
                        self.name_axes(self.plots[0], **{axis: ""})
            self.highlight(self.selection)
        self._late_paint.put_off()  # The moment counts from here.

    def reset_zoom(self) -> None:
        for plot in self.plots:
            if any(plot.vb.state["mouseEnabled"]):
                plot.autoRange()

    def zoom(self) -> Any:
        """What `set_zoom` needs to show the same part."""
        return [plot.vb.targetRect() if any(plot.vb.state["mouseEnabled"]) else None for plot in self.plots]

    def set_zoom(self, zoom: Any) -> None:
        for plot, area in zip(self.plots, zoom or (), strict=False):
            if area is not None:
                plot.vb.setRange(area, padding=0)

    @classmethod
    def on_paper(cls, size: QSize, rewording: Mapping[LabelKey, str]) -> Self:
        """An unseen, empty figure in the colours of print. The caller deletes it."""
        figure = cls()
        figure.for_paper, figure.ink, figure._rewording = True, theme.PAPER, rewording
        figure.setAttribute(Qt.WidgetAttribute.WA_DontShowOnScreen)
        figure.setUpdatesEnabled(False)
        figure.ci.setContentsMargins(6, 4, 10, 2)
        for plot in figure.plots:  # So that a number at either end may reach into the margin.
            plot.getAxis("bottom").setStyle(hideOverlappingLabels=9)
        figure.resize(size)
        figure.show()
        return figure

    @property
    def in_one_column(self) -> bool:
        """Whether it is on paper so narrow that panels go one above the other."""
        return self.for_paper and self.width() < _NARROW

    def paper_height(self, aspect: float | None) -> float:
        """The height that suits the drawn figure at its width, with a line for each name on the left."""
        axes = [plot.getAxis("left") for plot in self.plots[:1]]
        names = sum(len(axis.names) * (4 + 13 * axis.lines_a_name) for axis in axes)
        lines = len({cells[0][0] for item, cells in self.ci.items.items() if item in self.plots})
        usual = max(self.width() * (aspect or 0.55), min(self.width() * 0.75, 280), 170 * lines)
        return max(min(usual, 3 * names + 70) if names and lines == 1 else usual, names + 70)

    def legend_entries(self) -> list[LegendEntry]:
        """Each once under its heading, though several plots have it."""
        heading, entries = "", {}
        for name, sample in self._entries:
            heading = name if sample is None else heading
            entries[heading, name, sample.rgba() if isinstance(sample, QColor) else sample is None] = (
                name,
                sample,
            )
        return list(entries.values())

    def label_keys(self) -> list[LabelKey]:
        return list(
            dict.fromkeys((side, text) for (plot, side), text in self._labels.items() if plot.isVisible())
        )

    def fit_labels(self) -> None:
        """From the next drawing on, break titles and axes' names to the room that the plots have now."""
        for plot, side in self._labels:
            across = plot.titleLabel.width() - 10 if side == "title" else plot.vb.width()
            self._label_room[plot, side] = max(60, plot.vb.height() + 10 if side == "left" else across)

    def _worded(self, plot: Plot, side: str, text: str) -> str:
        if not self.for_paper:
            return text
        self._labels[plot, side] = text
        # Until the room is known it is little, or a long title would push its plot off the page.
        room = self._label_room.get((plot, side), 120 if side == "title" else self.width())
        return wrapped(
            self._rewording.get((side, text), text), room, small_font(12 if side == "title" else 11)
        )

    def sizeHint(self) -> QSize:
        return QSize(320, 200)

    def resizeEvent(self, event: QResizeEvent | None) -> None:
        super().resizeEvent(event)
        if self._ready:
            self._late_paint.put_off()

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        themed = event.type() in (QEvent.Type.PaletteChange, QEvent.Type.StyleChange)
        if themed and self._ready and not self.for_paper and self.ink is not theme.ink():
            self.ink = theme.ink()
            self.redraw()

    def _copy(self) -> None:
        self.copy_wanted.emit(self)

    def _export(self) -> None:
        self.export_wanted.emit(self)
