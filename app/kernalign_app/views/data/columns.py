"""The list of columns: type, role, histogram, missing count and remark of each."""

from collections.abc import Mapping
from functools import partial
from typing import Any

import numpy as np
import pandas as pd
from PySide6.QtCore import QPoint, QRectF, Qt, Signal
from PySide6.QtGui import QColor, QPainter
from PySide6.QtWidgets import QMenu, QStyledItemDelegate, QStyleOptionViewItem

from kernalign.data.columns import KIND_TITLES, ROLE_TITLES, Column, Kind, Role
from kernalign.data.summary import ColumnSummary
from kernalign.presentation.steps import step_remark
from kernalign.text import tr
from kernalign_app.desktop import theme
from kernalign_app.widgets.basics import caption, rich
from kernalign_app.widgets.table import FrameModel, FrameTable, Index

NAME, KIND, ROLE, VALUES, MISSING, REMARK = range(6)
_Item = Qt.ItemDataRole
_DISPLAY, _TOOLTIP, _FOREGROUND = _Item.DisplayRole.value, _Item.ToolTipRole.value, _Item.ForegroundRole.value
_BARS_WIDTH = 96


class _ColumnsModel(FrameModel):
    def __init__(self) -> None:
        super().__init__()
        self.listed: list[Column] = []
        self.summaries: Mapping[str, ColumnSummary] = {}

    def column_at(self, line: int) -> Column:
        return self.listed[self.order[line]]

    def refill(self, frame: pd.DataFrame) -> None:
        """Other cells in the same shape, without the reset that would drop the selection."""
        self.frame, self._columns = frame, {}
        self.dataChanged.emit(self.index(0, 0), self.index(self.rowCount() - 1, REMARK))

    def data(self, index: Index, role: int = _DISPLAY) -> Any:
        if role == _FOREGROUND:
            column = self.column_at(index.row())
            if index.column() == ROLE and column.role == Role.LABEL:
                return QColor(theme.ink().link)
            faded = index.column() in (VALUES, REMARK) or column.role not in (Role.FEATURE, Role.LABEL)
            return QColor(theme.ink().muted) if faded else None
        if role in (_DISPLAY, _TOOLTIP) and index.column() == VALUES:
            summary = self.summaries.get(self.column_at(index.row()).name)
            text = summary.sentence() if summary else ""
            return text if role == _DISPLAY else text and rich(text)
        if role == _DISPLAY and index.column() == MISSING:
            return super().data(index, role).removeprefix("0")
        if role == _TOOLTIP and index.column() in (KIND, ROLE):
            return rich(tr("Double-click to change"))
        return super().data(index, role)


class _Histogram(QStyledItemDelegate):
    """Bars at the left of the cell, and the cell's text beside them."""

    def __init__(self, model: _ColumnsModel) -> None:
        super().__init__(model)
        self._model = model

    def initStyleOption(self, option: QStyleOptionViewItem, index: Index) -> None:
        super().initStyleOption(option, index)
        option.features |= QStyleOptionViewItem.ViewItemFeature.HasDecoration
        option.decorationSize.setWidth(_BARS_WIDTH + 12)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        super().paint(painter, option, index)
        column = self._model.column_at(index.row())
        summary = self._model.summaries.get(column.name)
        if summary is None or not summary.counts.any():
            return
        area = QRectF(option.rect).adjusted(6, 4, 0, -3)
        step = min(_BARS_WIDTH // len(summary.counts), 16)
        colour = QColor(
            theme.ink().accent if column.role in (Role.FEATURE, Role.LABEL) else theme.ink().faint
        )
        gap = 2 if summary.categories else 1
        for place, share in enumerate((summary.counts / summary.counts.max()).tolist()):
            height = max(1, round(share * area.height())) if share else 0
            painter.fillRect(
                QRectF(area.left() + place * step, area.bottom() - height, step - gap, height), colour
            )


class ColumnsView(FrameTable):
    """`change_wanted` gives a Kind or a Role for the picked columns."""

    change_wanted = Signal(object)

    def __init__(self) -> None:
        self._list = _ColumnsModel()
        super().__init__(self._list)
        self.setItemDelegateForColumn(VALUES, _Histogram(self._list))
        self.horizontalHeader().setStretchLastSection(True)
        self.menus = {KIND: self._menu(tr("Type"), KIND_TITLES), ROLE: self._menu(tr("Role"), ROLE_TITLES)}
        self.doubleClicked.connect(self._offer_change)

    def _menu(self, title: str, titles: Mapping[Any, str]) -> QMenu:
        menu = QMenu(title, self)
        for value, text in titles.items():
            menu.addAction(caption(tr(text)) + "…" * (value == Kind.ORDERED), partial(self._ask_for, value))
        return menu

    def _ask_for(self, value: Kind | Role, _checked: bool = False) -> None:
        self.change_wanted.emit(value)

    def show_columns(
        self, columns: list[Column], summaries: Mapping[str, ColumnSummary], twins: Mapping[str, str]
    ) -> None:
        """What is picked, and the order, stay while the same columns are listed."""
        same = len(columns) == len(self._list.listed) and all(
            new is old or new.as_read.name == old.as_read.name
            for new, old in zip(columns, self._list.listed, strict=True)
        )
        self._list.listed, self._list.summaries = columns, summaries
        frame = _described(columns, summaries, twins)
        if same and columns:
            self._list.refill(frame)
            return
        self.display(frame)
        room = self.fontMetrics().horizontalAdvance
        self.setColumnWidth(NAME, int(np.clip(self.columnWidth(NAME), 130, 240)))
        for position, titles in ((KIND, KIND_TITLES), (ROLE, ROLE_TITLES)):
            self.setColumnWidth(position, 28 + max(room(tr(text)) for text in titles.values()))
        self.setColumnWidth(VALUES, _BARS_WIDTH + (290 if any(each.levels for each in columns) else 200))
        self.setColumnWidth(REMARK, 120)

    def picked_columns(self) -> list[Column]:
        return [self._list.listed[line] for line in self.picked_lines()]

    def picked_names(self) -> list[str]:
        return [column.name for column in self.picked_columns()]

    def _offer_change(self, index: Index) -> None:
        if menu := self.menus.get(index.column()):
            menu.popup(self.viewport().mapToGlobal(self.visualRect(index).bottomLeft() + QPoint(0, 1)))


def _described(
    columns: list[Column], summaries: Mapping[str, ColumnSummary], twins: Mapping[str, str]
) -> pd.DataFrame:
    titles: dict[Kind | Role, str] = {kind: tr(text) for kind, text in KIND_TITLES.items()}
    titles |= {role: tr(text) for role, text in ROLE_TITLES.items()}
    reasons = {reason: column.why() for reason, column in {each.reason: each for each in columns}.items()}

    feature = Role.FEATURE  # Looked up once, since a table may have 20,000 columns.

    def remark(column: Column) -> str:
        if column.steps:
            return step_remark(column)
        if column.role == feature and column.name in twins:
            return tr("Nearly repeats “{name}”", name=twins[column.name])
        return column.title if column.role == feature else reasons[column.reason]

    cells = {
        tr("Column"): [each.name for each in columns],
        tr("Type"): [titles[each.kind] for each in columns],
        tr("Role"): [titles[each.role] for each in columns],
        tr("Values"): [""] * len(columns),
        tr("Missing"): [summaries[each.name].missing if summaries else 0 for each in columns],
        tr("Remark"): [remark(each) for each in columns],
    }
    return pd.DataFrame(cells, dtype=object).astype({tr("Missing"): int})
