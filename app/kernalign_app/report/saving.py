"""The report of the work on screen, written while the window stays alive."""

from __future__ import annotations

from typing import TYPE_CHECKING

from kernalign.task import Task
from kernalign.text import tr
from kernalign_app.session.controller import Controller

if TYPE_CHECKING:
    from kernalign_app.report.blocks import Block
    from kernalign_app.widgets.drawing import Drawing


def save_report(controller: Controller) -> None:
    exports, state = controller.exports, controller.state
    kinds = {tr("Web page"): ".html", tr("PDF document"): ".pdf", tr("Word document"): ".docx"}
    target = exports.choose_target(tr("Export report"), tr("report"), kinds)
    if target is None:
        return
    path, project, inputs = target[0], state.project, state.inputs

    def gather(task: Task) -> list[Block]:
        from kernalign_app.report import writer

        return writer.gather(project, task)

    def draw(blocks: list[Block]) -> None:
        from kernalign_app.report import writer

        def write(pictures: list[Drawing]) -> None:
            exports.write(path, lambda task: writer.write(blocks, pictures, path, inputs, task))

        exports.write_step(path, lambda _: writer.pictures_of(blocks), write, in_steps=True)

    exports.write_step(path, gather, draw)
