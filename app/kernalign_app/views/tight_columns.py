"""Narrow columns for tables of many figures."""

from kernalign_app.widgets.table import FrameTable

_MEASURED_LINES, _PADDING = 40, 22


def tighten(table: FrameTable) -> None:
    """Take the spare room out of the columns of numbers, so that they all fit a small screen."""
    model = table.frames
    lines = range(0, model.rowCount(), 1 + model.rowCount() // _MEASURED_LINES)
    for position, (heading, kind) in enumerate(model.frame.dtypes.items()):
        if kind.kind in "fi":
            texts = [str(heading), *(model.text(line, position) for line in lines)]
            table.setColumnWidth(position, max(map(table.fontMetrics().horizontalAdvance, texts)) + _PADDING)
