"""A report as one self-contained HTML file, a PDF or a Word document."""

import base64
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path

from PySide6.QtGui import (
    QImage,
)

from kernalign.data.writing.output import writing
from kernalign.errors import InputError
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.project import Project
from kernalign.workflows.trust import follow_up
from kernalign_app.report.blocks import PAGE_WIDTH, Block, Plot, html_page
from kernalign_app.report.content import report_blocks
from kernalign_app.report.pdf import pdf_report
from kernalign_app.report.word import word_report
from kernalign_app.widgets.drawing import Drawing
from kernalign_app.widgets.drawing_images import encoded, image_of
from kernalign_app.widgets.figure_print import Layout, Subject, proving
from kernalign_app.widgets.steps import Steps, at_once

_PICTURE_DPI = 200
_TEXT_SIZE = 7  # Points, like the tables'.


def gather(project: Project, task: Task) -> list[Block]:
    """First step, on any thread."""
    if project.run:
        project = project.with_run(replace(project.run, **follow_up(project.run, task)))
    return report_blocks(project, task)


def plots_in(blocks: Sequence[Block]) -> list[Plot]:
    return [block for block in blocks if isinstance(block, Plot)]


def picture_of(plot: Plot) -> Drawing:
    """Second step, on the interface thread."""
    return at_once(pictures_of([plot]))[0]


def pictures_of(blocks: Sequence[Block]) -> Steps[list[Drawing]]:
    drawings = []
    for plot in plots_in(blocks):
        subject = Subject(plot.figure, plot.data, plot.height / PAGE_WIDTH)
        drawings.append((yield from proving(subject, Layout(text_size=_TEXT_SIZE))).drawing)
        yield
    return drawings


def _with_heights(blocks: Sequence[Block], pictures: Sequence[QImage]) -> list[Block]:
    """A picture is as tall as its figure and its legend need."""
    heights = (round(PAGE_WIDTH * each.height() / each.width()) for each in pictures)
    return [replace(block, height=next(heights)) if isinstance(block, Plot) else block for block in blocks]


def _html(blocks: Sequence[Block], pictures: Sequence[QImage]) -> bytes:
    addresses = [f"data:image/png;base64,{base64.b64encode(encoded(each)).decode()}" for each in pictures]
    return html_page(blocks, addresses).encode()


def _word(blocks: Sequence[Block], pictures: Sequence[QImage]) -> bytes:
    return word_report(blocks, [encoded(each) for each in pictures])


def write(
    blocks: Sequence[Block],
    drawings: Sequence[Drawing],
    path: Path,
    inputs: Iterable[str | Path | None],
    task: Task | None = None,
) -> None:
    """Last step, on any thread."""
    render = {".html": _html, ".htm": _html, ".pdf": pdf_report, ".docx": _word}.get(path.suffix.lower())
    if render is None:
        raise InputError(tr("A report is written as .html, .pdf or .docx, not as {name}.", name=path.name))
    pictures = [image_of(drawing, _PICTURE_DPI, task or Task()) for drawing in drawings]
    with writing(path, inputs) as scratch:
        scratch.write_bytes(render(_with_heights(blocks, pictures), pictures))
