"""The parts of a report, and their HTML. All text is escaped here and nowhere else."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from html import escape
from itertools import repeat, starmap
from typing import Any

import pandas as pd
from PySide6.QtCore import QLocale

from kernalign.data.writing.paper_table import PORTRAIT_COLUMNS, Line, Look, PaperTable
from kernalign.presentation.account import Account
from kernalign.text import tr
from kernalign_app.widgets.figure import Figure
from kernalign_app.widgets.table import cell_text

PAGE_WIDTH = 680
NAMED_FEATURES = 60
_MOST_LINES, _SHORT_WORD = 80, 10
# Qt's rich text, which lays out the PDF, reads these rules too.
STYLE = """
body { font-family: "Segoe UI", "Noto Sans", "DejaVu Sans", sans-serif; font-size: 13px; color: #1c2230; }
h1 { font-size: 24px; margin-bottom: 2px; }
h2 { font-size: 18px; color: #3352c4; margin-top: 26px; margin-bottom: 6px; }
h3 { font-size: 13px; margin-top: 16px; margin-bottom: 4px; }
p { margin-top: 4px; margin-bottom: 6px; }
p.lead { font-size: 15px; font-weight: 600; }
p.note { color: #5d6675; font-size: 11px; }
table { border-collapse: collapse; margin-top: 8px; margin-bottom: 8px; font-size: 11px; }
th { color: #5d6675; font-weight: 600; border-bottom: 1px solid #9aa0aa; padding: 3px 6px; }
td { border-bottom: 1px solid #e3e6eb; padding: 3px 6px; }
td.indented { padding-left: 18px; }
"""
_BROWSER_STYLE = """
body { max-width: 820px; margin: 32px auto; padding: 0 16px; line-height: 1.5; background: #fff; }
img { width: 100%; height: auto; }
"""


@dataclass(frozen=True)
class Text:
    """`kind` is a tag, with a class after a dot: "h2", "p.note"."""

    text: str
    kind: str = "p"


@dataclass(frozen=True)
class Grid:
    title: str
    frame: pd.DataFrame
    formats: Mapping[str, str] | None = None
    line_formats: Sequence[str] = ()  # For the columns that have none of their own.

    def as_text(self) -> PaperTable:
        frame, formats = self.frame.iloc[:_MOST_LINES], self.formats or {}
        lines = (
            Line(
                tuple(
                    cell_text(value, formats.get(name, spec))
                    for name, value in zip(frame.columns, values, strict=True)
                )
            )
            for values, spec in zip(
                frame.itertuples(index=False), self.line_formats or repeat(None), strict=False
            )
        )
        cut = tr("The first {shown} of {count:,} lines.", shown=len(frame), count=len(self.frame))
        sides = ("right" if pd.api.types.is_numeric_dtype(kind) else "left" for kind in frame.dtypes)
        header, notes = tuple(map(str, frame.columns)), (cut,) if len(frame) < len(self.frame) else ()
        return PaperTable(self.title, header, tuple(lines), notes, tuple(sides))


@dataclass(frozen=True)
class Plot:
    title: str
    figure: type[Figure[Any]]
    data: Any
    height: int = 300


Block = Text | Grid | PaperTable | Plot


def html_element(text: str, kind: str) -> str:
    tag, _, look = kind.partition(".")
    return f'<{tag} class="{look}">{escape(text)}</{tag}>' if text else ""


def _line(table: PaperTable, tag: str, line: Line, shares: Sequence[float] = ()) -> str:
    def cell(place: int, text: str) -> str:
        kind = ' class="indented"' if line.look == Look.INDENTED and not place else ""
        if " " not in text and len(text) <= _SHORT_WORD:  # Qt would break it to make room for long cells.
            kind += ' style="white-space:nowrap"'
        if shares:
            kind += f' width="{shares[place]:.1%}"'
        return f'<{tag} align="{table.side(place)}"{kind}>{escape(text).replace(chr(10), "<br>")}</{tag}>'

    if line.look == Look.HEADING:
        return f'<tr><td colspan="{len(line.cells)}"><b>{escape(line.cells[0])}</b></td></tr>'
    return f"<tr>{''.join(starmap(cell, enumerate(line.cells)))}</tr>"


def html_table(table: PaperTable) -> str:
    body = "".join(_line(table, "td", line) for line in table.lines)
    return f'<table width="100%"><thead>{_line(table, "th", Line(table.header))}</thead>{body}</table>'


def html_lines(table: PaperTable, lines: Sequence[Line], shares: Sequence[float]) -> str:
    """Some lines of a long table, or without any its header, in columns that take these shares of the width."""
    body = "".join(_line(table, "td", line, shares) for line in lines)
    return f'<table width="100%">{body or _line(table, "th", Line(table.header), shares)}</table>'


def portrait_tables(block: Grid | PaperTable) -> Iterator[PaperTable]:
    table = block.as_text() if isinstance(block, Grid) else block
    return (table.stacked() if table.is_wide else table).parts(PORTRAIT_COLUMNS)


def html_page(blocks: Sequence[Block], addresses: Sequence[str]) -> str:
    """The report, titled by its first block. `addresses` locate the pictures of its plots, in order."""
    pictures, body = iter(addresses), []
    for block in blocks:
        if isinstance(block, Text):
            body.append(html_element(block.text, block.kind))
        elif isinstance(block, Grid | PaperTable):
            for table in portrait_tables(block):
                foot = html_element(" ".join(table.notes), "p.note")
                body.append(html_element(table.title, "h3") + html_table(table) + foot)
        else:
            size = f'width="{PAGE_WIDTH}" height="{block.height}"'
            body.append(
                f'{html_element(block.title, "h3")}<p><img src="{next(pictures)}" {size} alt="{escape(block.title)}"></p>'
            )
    title = blocks[0].text if isinstance(blocks[0], Text) else ""
    style = STYLE + _BROWSER_STYLE
    return (
        f'<!DOCTYPE html>\n<html lang="{QLocale().bcp47Name()}"><head><meta charset="utf-8"><title>{escape(title)}</title>'
        f"<style>{style}</style></head>\n<body>\n" + "\n".join(body) + "\n</body></html>\n"
    )


def notes(sentences: Sequence[str]) -> Text:
    return Text(" ".join(sentences), "p.note")


def account_blocks(account: Account) -> Iterator[Block]:
    yield Text(" ".join([account.headline, *account.warnings]))
    for table in account.tables.values():
        yield Grid(table.title, table.frame, table.formats)
    if account.notes:
        yield notes(account.notes)
