"""The table's cells, with excluded rows struck out and missing cells tinted."""

from typing import Any

import numpy as np
import pandas as pd
from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QFont

from kernalign.data.columns import ROLE_TITLES, Role
from kernalign.data.table import Table
from kernalign.text import tr
from kernalign_app.desktop import theme
from kernalign_app.widgets.basics import rich
from kernalign_app.widgets.table import FrameModel, FrameTable, Index

_Item = Qt.ItemDataRole
_DISPLAY, _TOOLTIP, _FONT = _Item.DisplayRole.value, _Item.ToolTipRole.value, _Item.FontRole.value
_FOREGROUND, _BACKGROUND = _Item.ForegroundRole.value, _Item.BackgroundRole.value
_ANSWERED = {_DISPLAY, _TOOLTIP, _FONT, _FOREGROUND, _BACKGROUND, _Item.TextAlignmentRole.value}
_ALL_DIGITS = ".12g"


class _RowsModel(FrameModel):
    def __init__(self) -> None:
        super().__init__()
        self.table: Table | None = None
        self.excluded = np.zeros(0, bool)
        self._struck = QFont()
        self._struck.setStrikeOut(True)

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role not in _ANSWERED:
            return None
        if role == _FONT:
            return self._struck if self.excluded[self.order[index.row()]] else None
        if role == _FOREGROUND and self.table:
            if self.excluded[self.order[index.row()]]:
                return QColor(theme.ink().faint)
            used = self.table.columns[index.column()].role in (Role.FEATURE, Role.LABEL)
            return None if used else QColor(theme.ink().muted)
        value = super().data(index, role)
        if role == _BACKGROUND and value is None and not self.text(index.row(), index.column()):
            return QColor(theme.ink().warning_tint)
        return value

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> Any:
        if role == _TOOLTIP and orientation == Qt.Orientation.Horizontal and self.table:
            column = self.table.columns[section]
            return rich(f"{column.name}\n{tr(ROLE_TITLES[column.role])}")
        return super().headerData(section, orientation, role)


class RowsView(FrameTable):
    def __init__(self, *, sortable: bool = True) -> None:
        self._cells = _RowsModel()
        super().__init__(self._cells, sortable=sortable)

    def show_table(self, table: Table) -> None:
        """Sorting and scrolling stay as they are while the cells are the same."""
        before, self._cells.table = self._cells.table, table
        self._cells.excluded = np.zeros(len(table.frame), bool)
        self._cells.excluded[table.excluded] = True
        if before is None or before.frame is not table.frame:
            self.display(table.frame, rows=np.arange(len(table.frame)), formats=_ALL_DIGITS)
        self.viewport().update()

    def forget(self) -> None:
        self.display(pd.DataFrame())
        self._cells.table = None

    def reveal_column(self, position: int) -> None:
        bar, left = self.horizontalScrollBar(), self.columnViewportPosition(position)
        if left < 0 or left + self.columnWidth(position) > self.viewport().width():
            bar.setValue(bar.value() + left - self.viewport().width() // 3)
