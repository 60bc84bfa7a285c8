"""Word documents of paragraphs, pictures and ruled tables."""

import io
import re
from collections.abc import Sequence
from copy import deepcopy
from datetime import UTC, datetime
from functools import cache, partial
from typing import Any

import docx
import numpy as np
from docx.enum.section import WD_ORIENT
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Mm, Pt, RGBColor
from docx.table import _Row
from docx.text.paragraph import Paragraph

from kernalign.data.writing.paper_table import PORTRAIT_COLUMNS, Look, PaperTable

_SHORT_SIDE, _LONG_SIDE, _MARGIN = Mm(210), Mm(297), Mm(18)
_TYPE_SIZES, _PADDING = (9, 8, 7), 3  # Points.
_LETTER_WIDTH = 0.55  # As a share of the type's size.
_NOT_IN_XML = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_CELL, NOTE = "TableText", "Note"
_LANDSCAPE_COLUMNS = 14


def _element(tag: str, *children: Any, **values: object) -> Any:
    element = OxmlElement(f"w:{tag}", {qn(f"w:{name}"): str(value) for name, value in values.items()})
    element.extend(children)
    return element


def _rules(tag: str, *sides: str) -> Any:
    return _element(tag, *(_element(side, val="single", sz=6, color="000000") for side in sides))


def _plain(text: str) -> str:
    return _NOT_IN_XML.sub(" ", text)


class WordDocument:
    """A4 pages, which turn on their side for a wide table and back for what follows it."""

    def __init__(self, title: str) -> None:
        self._document = docx.Document()
        self._landscape: bool | None = None
        about = self._document.core_properties
        about.title, about.author, about.comments = _plain(title)[:255], "", ""
        about.created = about.modified = datetime.now(UTC)
        styles: Any = self._document.styles
        styles["Normal"].font.name, styles["Normal"].font.size = "Arial", Pt(10)
        styles["Caption"].font.size, styles["Caption"].font.color.rgb = Pt(10), RGBColor(0, 0, 0)
        caption = styles["Caption"].paragraph_format
        caption.keep_with_next, caption.space_before, caption.space_after = True, Pt(10), Pt(4)
        for name, size, space in ((NOTE, 8, 4), *((f"{_CELL}{size}", size, 1) for size in _TYPE_SIZES)):
            style = styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
            style.base_style, style.font.size = styles["Normal"], Pt(size)
            style.paragraph_format.space_before = style.paragraph_format.space_after = Pt(space)
            style.paragraph_format.line_spacing = 1

    def add_text(self, text: str, style: str = "Normal", *, bold: bool | None = None) -> None:
        self._turn(False)
        self._document.add_paragraph(style=style).add_run(_plain(text)).bold = bold

    def add_picture(self, title: str, png: bytes) -> None:
        self.add_text(title, "Caption")
        self._document.add_picture(io.BytesIO(png), width=_SHORT_SIDE - 2 * _MARGIN)

    def add_table(self, table: PaperTable, *, may_turn: bool = True) -> None:
        """One too wide even so goes on below, with its first column repeated."""
        self._turn(may_turn and table.is_wide)
        for part in table.parts(_LANDSCAPE_COLUMNS if may_turn else PORTRAIT_COLUMNS):
            self._add_part(part)

    def content(self) -> bytes:
        file = io.BytesIO()
        self._document.save(file)
        return file.getvalue()

    def _add_part(self, table: PaperTable) -> None:
        if table.title:
            self._document.add_paragraph(_plain(table.title), "Caption")
        room = ((_LONG_SIDE if self._landscape else _SHORT_SIDE) - 2 * _MARGIN) / Pt(1)
        if _fitted(table, room)[0] == _TYPE_SIZES[-1]:
            table = table.stacked()
        size, widths = _fitted(table, room)
        grid = self._document.add_table(0, len(table.header))
        grid.autofit = False
        for column, width in zip(grid.columns, widths, strict=True):
            column.width = Pt(width)
        margins = (_element(side, w=20 * _PADDING, type="dxa") for side in ("left", "right"))
        properties = grid._tbl.tblPr
        properties.insert_element_before(_rules("tblBorders", "top", "bottom"), "w:tblLayout")
        properties.insert_element_before(_element("tblCellMar", *margins), "w:tblLook")
        # Setting up each cell through python-docx would take most of the time, so rows are copied.
        blank_row = cache(partial(_blank_row, table, grid, size))
        header = _add_line(grid, blank_row(False), table.header, bold=True)
        header._tr.get_or_add_trPr().append(_element("tblHeader"))
        for cell in header.cells:
            cell._tc.get_or_add_tcPr().append(_rules("tcBorders", "bottom"))
        for line, following in zip(table.lines, [*table.lines[1:], None], strict=False):
            heading = line.look == Look.HEADING
            row = _add_line(grid, blank_row(line.look == Look.INDENTED), line.cells, bold=heading)
            if heading:
                row.cells[0].merge(row.cells[-1])
            if heading or (following and following.look == Look.INDENTED):
                row.cells[0].paragraphs[0].paragraph_format.keep_with_next = True
        self._document.add_paragraph(_plain(" ".join(table.notes)), NOTE)

    def _turn(self, landscape: bool) -> None:
        if landscape == self._landscape:
            return
        section = self._document.sections[0] if self._landscape is None else self._document.add_section()
        section.orientation = WD_ORIENT.LANDSCAPE if landscape else WD_ORIENT.PORTRAIT
        section.page_width, section.page_height = (_SHORT_SIDE, _LONG_SIDE)[:: -1 if landscape else 1]
        section.left_margin = section.right_margin = section.top_margin = section.bottom_margin = _MARGIN
        self._landscape = landscape


def _blank_row(table: PaperTable, grid: Any, size: int, indented: bool) -> Any:
    row = grid.add_row()
    row._tr.get_or_add_trPr().append(_element("cantSplit"))
    for place, cell in enumerate(row.cells):
        paragraph = cell.paragraphs[0]
        paragraph._p.style = f"{_CELL}{size}"
        paragraph.alignment = WD_ALIGN_PARAGRAPH.from_xml(table.side(place))
        if indented and not place:
            paragraph.paragraph_format.left_indent = Pt(size)
    grid._tbl.remove(row._tr)
    return row._tr


def _add_line(grid: Any, blank: Any, texts: Sequence[str], bold: bool) -> Any:
    grid._tbl.append(row := deepcopy(blank))
    for paragraph, text in zip(row.findall(f".//{qn('w:p')}"), map(_plain, texts), strict=True):
        if text:
            run = Paragraph(paragraph, grid).add_run()
            if bold:
                run.bold = True
            if text.isprintable():
                run.add_text(text)
            else:  # This way is slower, but knows line breaks and tabs.
                run.text = text
    return _Row(row, grid)


def _fitted(table: PaperTable, room: float) -> tuple[int, list[float]]:
    """The size of type and the columns' widths, in points. If the smallest type is too wide, long cells wrap."""
    least, most = table.column_letters()
    room = (room - 2 * _PADDING * len(most)) / _LETTER_WIDTH
    size = next((size for size in _TYPE_SIZES if size * most.sum() <= room), _TYPE_SIZES[-1])
    spare = np.clip((room / size - least.sum()) / max(1, (most - least).sum()), 0, 1)
    letters = least + spare * (most - least)
    return size, (letters * room * _LETTER_WIDTH / letters.sum() + 2 * _PADDING).tolist()
