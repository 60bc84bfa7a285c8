"""A page's figure on its way to the clipboard or a file. It is laid out in steps, and rendered on a worker."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication, QWidget

from kernalign.text import tr
from kernalign_app.session.controller import Controller
from kernalign_app.widgets.drawing_images import image_of
from kernalign_app.widgets.figure_dialog import FigureDialog
from kernalign_app.widgets.figure_export import write_drawing
from kernalign_app.widgets.figure_print import Layout, Proof, Subject, proving

_CLIPBOARD_DPI = 300
_PREVIEW = "figure preview"


def copy_figure(controller: Controller, subject: Subject, layout: Layout) -> None:
    start = partial(controller.session.start, "copy", tr("Copying"))

    def render(proof: Proof) -> None:
        start(partial(image_of, proof.drawing, _CLIPBOARD_DPI), copy)

    def copy(image: QImage) -> None:
        QApplication.clipboard().setImage(image)
        controller.session.announced.emit(tr("Copied to the clipboard"))

    start(lambda _: proving(subject, layout), render, in_steps=True)


def export_figure(
    controller: Controller,
    parent: QWidget,
    subject: Subject,
    layout: Layout,
    title: str,
    remember: Callable[[Layout], None],
) -> None:
    """Offer `layout` in a dialog. `remember` gets the one that the user exports with."""
    exports, inputs = controller.exports, controller.state.inputs
    preview = partial(controller.session.start, _PREVIEW, "")

    def ask(proof: Proof) -> None:
        dialog = FigureDialog(parent, subject, layout, proof, f"{controller.documents.stem}-{title}", preview)
        dialog.chosen.connect(export)
        dialog.finished.connect(lambda: controller.jobs.cancel(_PREVIEW))
        dialog.open()

    def export(chosen: Layout, path: Path, dpi: int) -> None:
        def write(proof: Proof) -> None:
            exports.write(path, lambda task: write_drawing(proof.drawing, path, inputs, task, dpi))

        remember(chosen)
        exports.write_step(path, lambda _: proving(subject, chosen), write, in_steps=True)

    preview(lambda _: proving(subject, layout), ask, in_steps=True)
