"""A report on A4 pages, on any thread.

Qt holds the GIL while it reads, lays out or draws rich text, so it gets a paragraph or a few lines at a time.
"""

from collections.abc import Sequence

from PySide6.QtCore import QMarginsF, QRectF, QSizeF, Qt
from PySide6.QtGui import (
    QAbstractTextDocumentLayout,
    QColor,
    QImage,
    QPageLayout,
    QPageSize,
    QPainter,
    QPalette,
    QPdfWriter,
    QTextDocument,
)

from kernalign.data.writing.paper_table import PaperTable
from kernalign_app.desktop.theme import PAPER
from kernalign_app.report.blocks import (
    PAGE_WIDTH,
    STYLE,
    Block,
    Plot,
    Text,
    html_element,
    html_lines,
    html_table,
    portrait_tables,
)
from kernalign_app.widgets.drawing_images import draw_in_bands, memory_file
from kernalign_app.widgets.lettering import small_font

_SCREEN_DPI, _FOOTER, _GAP = 96, 26, 8
_MOST_LINES_UNBROKEN, _LINES_AT_A_TIME = 20, 5
_LETTERS_A_LINE = 100

Piece = QTextDocument | QImage


def _text(html: str) -> QTextDocument:
    document = QTextDocument()
    document.setDocumentMargin(0)
    document.setUseDesignMetrics(True)
    document.setHtml(
        f"<style>{STYLE} table {{ margin-top: 0; margin-bottom: 0; }}</style><body>{html}</body>"
    )
    document.setTextWidth(PAGE_WIDTH)
    return document


def _height(piece: Piece) -> float:
    if isinstance(piece, QImage):
        return PAGE_WIDTH * piece.height() / piece.width()
    layout, frames = piece.documentLayout(), piece.rootFrame().childFrames()
    piece.size()  # Lays it out.
    return (
        layout.frameBoundingRect(frames[0]) if frames else layout.blockBoundingRect(piece.begin())
    ).bottom()


class _Pages:
    """Each piece goes whole under the one before, or else starts a page. Headings stay with what follows."""

    def __init__(self, height: int) -> None:
        self.height = height
        self.pages: list[list[tuple[float, Piece]]] = [[]]
        self._filled = 0.0
        self._headings: list[tuple[float, Piece]] = []

    def add_heading(self, heading: QTextDocument, gap: float | None = None) -> None:
        self._headings.append((heading.begin().blockFormat().topMargin() if gap is None else gap, heading))

    def fits(self, piece: Piece, gap: float) -> bool:
        return (
            self._filled + sum(above + _height(each) for above, each in [*self._headings, (gap, piece)])
            <= self.height
        )

    def add(self, piece: Piece, gap: float = _GAP) -> None:
        if self._filled and not self.fits(piece, gap):
            self.pages.append([])
            self._filled = 0
        for above, each in [*self._headings, (gap, piece)]:
            top = self._filled and self._filled + above
            self.pages[-1].append((top, each))
            self._filled = top + _height(each)
        self._headings.clear()
        if self._filled > self.height and isinstance(piece, QTextDocument):
            self._run_on(piece, self.pages[-1].pop()[0])

    def _run_on(self, text: QTextDocument, top: float) -> None:
        """Text that is longer than a page has pages of its own."""
        text.setPageSize(QSizeF(PAGE_WIDTH, self.height))
        if not top:
            self.pages.pop()
        self.pages += ([(-page * self.height, text)] for page in range(text.pageCount()))
        self._filled = self.height

    def add_text(self, words: str, kind: str) -> None:
        if words and kind.startswith("h"):
            self.add_heading(_text(html_element(words, kind)))
        elif words:
            self.add(_text(html_element(words, kind)))

    def add_table(self, table: PaperTable) -> None:
        self.add_text(table.title, "h3")
        if len(table.lines) <= _MOST_LINES_UNBROKEN:
            self.add(_text(html_table(table)))
        else:
            least, most = table.column_letters()
            spare = max(0, _LETTERS_A_LINE - least.sum()) / max(1, (most - least).sum())
            letters = least + min(1, spare) * (most - least)
            shares = (letters / letters.sum()).tolist()
            header = _text(html_lines(table, (), shares))
            for start in range(0, len(table.lines), _LINES_AT_A_TIME):
                lines = _text(html_lines(table, table.lines[start : start + _LINES_AT_A_TIME], shares))
                if not (start and self.fits(lines, 0)):
                    self.add_heading(header, _GAP)
                self.add(lines, 0)
        self.add_text(" ".join(table.notes), "p.note")


def _paint(painter: QPainter, piece: Piece, top: float, page_height: int) -> None:
    painter.save()
    painter.translate(0, top)
    if isinstance(piece, QImage):
        painter.scale(*(min(PAGE_WIDTH / piece.width(), (page_height - top) / piece.height()),) * 2)
        draw_in_bands(painter, piece)
    else:
        context = QAbstractTextDocumentLayout.PaintContext()
        context.palette = QPalette(QColor(PAPER.background))
        context.clip = QRectF(0, -top, PAGE_WIDTH, page_height)
        painter.setClipRect(context.clip)
        piece.documentLayout().draw(painter, context)
    painter.restore()


def pdf_report(blocks: Sequence[Block], pictures: Sequence[QImage]) -> bytes:
    file = memory_file()
    writer = QPdfWriter(file)
    writer.setCreator("Kernalign")
    writer.setResolution(_SCREEN_DPI)
    writer.setPageSize(QPageSize(QPageSize.PageSizeId.A4))
    writer.setPageMargins(QMarginsF(15, 15, 14, 10), QPageLayout.Unit.Millimeter)
    book, waiting = _Pages(writer.height() - _FOOTER), iter(pictures)
    for block in blocks:
        if isinstance(block, Text):
            book.add_text(block.text, block.kind)
        elif isinstance(block, Plot):
            book.add_text(block.title, "h3")
            book.add(next(waiting))
        else:
            for table in portrait_tables(block):
                book.add_table(table)
    with QPainter(writer) as painter:
        painter.setRenderHint(QPainter.RenderHint.LosslessImageRendering)
        for number, page in enumerate(book.pages, 1):
            if number > 1:
                writer.newPage()
            for top, piece in page:
                _paint(painter, piece, top, book.height)
            painter.setFont(small_font())
            painter.setPen(QColor(PAPER.faint))
            corner = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignBottom
            painter.drawText(
                QRectF(0, book.height, PAGE_WIDTH, _FOOTER), corner, f"{number} / {len(book.pages)}"
            )
    return bytes(file.data().data())
