"""The list of clusters, whose names can be typed over, and the tinted profile table."""

import math
from functools import lru_cache, partial
from typing import Any

import numpy as np
import pandas as pd
from PySide6.QtCore import QItemSelectionModel, Qt, Signal
from PySide6.QtGui import QFont, QFontMetrics
from PySide6.QtWidgets import QAbstractItemDelegate, QApplication, QWidget

from kernalign.arrays import Integers
from kernalign.text import tr
from kernalign.workflows.grouping import Grouping
from kernalign.workflows.profile_tables import ProfileTable
from kernalign_app.desktop import theme
from kernalign_app.widgets.basics import rich
from kernalign_app.widgets.lettering import text_width, wrapped
from kernalign_app.widgets.picking import tinted
from kernalign_app.widgets.table import FrameModel, FrameTable, Index, Role, cell_text

_ABOVE, _BELOW = "#d6604d", "#4393c3"
_DISPLAY, _EDIT, _BACKGROUND = Role.DisplayRole.value, Role.EditRole.value, Role.BackgroundRole.value
_TOOLTIP, _MOST_HEADING_LINES = Role.ToolTipRole.value, 3
_MOST_LINES_SHOWN, _WIDEST_NAMES, _SPARE_WIDTH = 6, 270, 9


@lru_cache(maxsize=256)
def _heading(name: str, font: QFont) -> str:
    """A cluster's name, in as narrow a column as holds all of it in three lines without breaking a word."""
    metrics = QFontMetrics(font)
    for width in range(6, 21, 2):
        lines = wrapped(name, width * metrics.height() * 0.75, font).split("\n")
        if len(lines) <= _MOST_HEADING_LINES and " ".join(lines).split() == name.split():
            break
    return "\n".join(lines[:_MOST_HEADING_LINES]) + "…" * (len(lines) > _MOST_HEADING_LINES)


class _TintedModel(FrameModel):
    """Cells are red where `contrasts` of `lines` is above 0, and blue where it is below."""

    lines: ProfileTable | None = None

    def text(self, line: int, position: int) -> str:
        if self.lines is None or position < self.lines.first_value:
            return super().text(line, position)
        place = int(self.order[line])
        return cell_text(self._column(position)[0][place], self.lines.formats[place])

    def names_a_cluster(self, position: int) -> bool:
        return self.lines is not None and self.lines.first_value <= position < self.columnCount() - 1

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role != _BACKGROUND or self.lines is None:
            return super().data(index, role)
        contrast = float(self.lines.contrasts[self.order[index.row()], index.column()])
        return tinted(_ABOVE if contrast > 0 else _BELOW, 0.42 * contrast**2) if contrast else None

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if orientation == Qt.Orientation.Vertical and role == _DISPLAY and section < self.rowCount():
            metrics = QFontMetrics(QApplication.font())
            return metrics.elidedText(self.text(section, 0), Qt.TextElideMode.ElideMiddle, _WIDEST_NAMES - 30)
        if orientation == Qt.Orientation.Horizontal and self.names_a_cluster(section):
            name = str(self.frame.columns[section])
            if role == _DISPLAY:
                return _heading(name, QApplication.font())
            if role == _TOOLTIP:
                return rich(name)
        return super().headerData(section, orientation, role)


class ProfileGrid(FrameTable):
    def __init__(self) -> None:
        self._tints = _TintedModel()
        super().__init__(self._tints)
        self.verticalHeader().setSectionsClickable(True)
        self.setTextElideMode(Qt.TextElideMode.ElideMiddle)

    def show_lines(self, lines: ProfileTable) -> None:
        """In a table that scrolls sideways, the features' names stay in view as headings."""
        self._tints.lines = lines
        self.setColumnHidden(0, False)
        self.display(lines.frame, formats={tr("Effect size"): ".2f"})
        self.setColumnWidth(0, min(self.columnWidth(0), _WIDEST_NAMES))
        for position in filter(self._tints.names_a_cluster, range(self._tints.columnCount())):
            heading = self._tints.headerData(position, Qt.Orientation.Horizontal)
            if heading != lines.frame.columns[position]:
                cells = (self._tints.text(line, position) for line in range(min(len(lines.frame), 40)))
                self.setColumnWidth(
                    position, 36 + round(text_width("\n".join([heading, *cells]), self.font()))
                )
        self._tighten()
        wide = self.horizontalHeader().length() > self.width()
        self.verticalHeader().setVisible(wide)
        self.setColumnHidden(0, wide)

    def _tighten(self) -> None:
        """Give up the columns' spare room if that lets them all be seen."""
        count = self._tints.columnCount()
        excess = self.horizontalHeader().length() + self.verticalScrollBar().sizeHint().width() - self.width()
        if 0 < excess <= _SPARE_WIDTH * (count - 1):
            for position in range(1, count):
                self.setColumnWidth(position, self.columnWidth(position) - math.ceil(excess / (count - 1)))


class _NamesModel(FrameModel):
    renamed = Signal(int, str)

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        return flags | Qt.ItemFlag.ItemIsEditable if index.column() == 0 else flags

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        return super().data(index, _DISPLAY if role == _EDIT else role)

    def setData(self, index: Index, value: Any, role: int = _EDIT) -> bool:
        if value != self.text(index.row(), 0):
            self.renamed.emit(index.row(), str(value))
        return True


class ClusterList(FrameTable):
    """Picking clusters selects their rows, and a selection that is exactly one cluster picks it."""

    def __init__(self) -> None:
        self.names = _NamesModel()
        super().__init__(self.names, sortable=False)
        self.grouping: Grouping | None = None
        self._following = False
        self.horizontalHeader().setStretchLastSection(True)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.lines_picked.connect(self._select_members)

    @property
    def cluster(self) -> int | None:
        lines = self.picked_lines()
        return int(lines[0]) if len(lines) == 1 else None

    def list_clusters(self, frame: pd.DataFrame, grouping: Grouping | None) -> None:
        self.grouping = grouping
        colour_of = partial(theme.cluster_colour, colours=grouping.colours if grouping else ())
        self.display(frame, formats={tr("Share"): ".1%", tr("Stability"): ".2f"}, colour_of=colour_of)
        if grouping:
            lines = min(len(frame), _MOST_LINES_SHOWN + 0.5) * self.verticalHeader().defaultSectionSize()
            self.setFixedHeight(round(lines) + self.horizontalHeader().sizeHint().height() + 2)

    def rename(self) -> None:
        if self.cluster is not None:
            self.edit(self.names.index(self.cluster, 0))

    def closeEditor(self, editor: QWidget, hint: QAbstractItemDelegate.EndEditHint) -> None:
        """The click that began the renaming also selected the cluster's rows, which nobody asked for."""
        super().closeEditor(editor, hint)
        self.clearSelection()

    def highlight(self, rows: Integers | None) -> None:
        super().highlight(rows)
        if self._picking or self.grouping is None:
            return
        cluster, flag = self._cluster_with(rows), QItemSelectionModel.SelectionFlag
        self._following = True
        if cluster is None:
            self.clearSelection()
        else:
            self.selectionModel().setCurrentIndex(
                self.names.index(cluster, 0), flag.ClearAndSelect | flag.Rows
            )
        self._following = False

    def _cluster_with(self, rows: Integers | None) -> int | None:
        """The cluster that has exactly these rows."""
        if rows is None or self.grouping is None:
            return None
        first = min(int(np.searchsorted(self.grouping.rows, rows[0])), len(self.grouping.rows) - 1)
        cluster = int(self.grouping.labels[first])
        return cluster if cluster >= 0 and np.array_equal(self.grouping.members(cluster), rows) else None

    def _select_members(self, lines: Integers) -> None:
        if self.grouping and not self._following:
            self.rows_picked.emit(self.grouping.rows[np.isin(self.grouping.labels, lines, kind="table")])
