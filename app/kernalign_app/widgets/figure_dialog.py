"""Size, format and wording of a figure for a journal, beside a preview."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from PySide6.QtCore import QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QImage, QPixmap
from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLineEdit, QSpinBox, QWidget

from kernalign.text import mark, tr
from kernalign_app.desktop import preferences
from kernalign_app.widgets import dialogs
from kernalign_app.widgets.basics import STRETCH, Choice, button, column, holder, label, row
from kernalign_app.widgets.drawing_images import INCH, image_of, pixel_size
from kernalign_app.widgets.figure import LabelKey
from kernalign_app.widgets.figure_export import FORMATS, PRINT_DPI, RESOLUTIONS
from kernalign_app.widgets.figure_print import ONE_COLUMN, TWO_COLUMNS, Layout, Proof, Subject, proving

_PREVIEW, _FORM_WIDTH = QSize(640, 480), 360
_REST_MILLISECONDS = 250
_SIDES = {"bottom": mark("Horizontal axis"), "left": mark("Vertical axis"), "title": mark("Panel")}


def _spin_box(least: int, most: int, unit: str, name: str) -> QSpinBox:
    box = QSpinBox(minimum=least, maximum=most, suffix=f" {unit}")
    box.setAccessibleName(name)
    return box


def usual_layout() -> Layout:
    """The width and the text size of the last export, so that the figures of one paper match."""
    return Layout(
        width=int(preferences.recall("figure/width", Layout.width)),
        text_size=int(preferences.recall("figure/text_size", Layout.text_size)),
    )


class FigureDialog(QDialog):
    """It opens on the `proof` of `layout`, and `start` runs its jobs. `chosen` gives a layout, a path and the dpi."""

    chosen = Signal(object, Path, int)

    def __init__(
        self,
        parent: QWidget,
        subject: Subject,
        layout: Layout,
        proof: Proof,
        stem: str,
        start: Callable[..., None],
    ) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        self.setWindowTitle(tr("Export picture"))
        self._subject, self._stem, self._start = subject, stem, start
        self._own_height = layout.height is not None
        self._rest = QTimer(self, singleShot=True, interval=_REST_MILLISECONDS)
        self._rest.timeout.connect(self._redraw)
        self.finished.connect(self._rest.stop)
        self._proof = proof
        self._make_fields(layout)
        self.preview, self.facts = label(), label(look="muted")
        self.preview.setFixedSize(_PREVIEW)
        self.preview.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.export_button = button(tr("Export…"), self._export, "primary")
        self.export_button.setDefault(True)
        bottom = row(self.facts, STRETCH, button(tr("Cancel"), self.reject), self.export_button)
        self.setLayout(column(row(self._form(), self.preview, spacing=16), bottom, spacing=10, margin=14))
        self.legend.setVisible(self._proof.has_legend)
        self._show_proof(proof)

    def chosen_layout(self) -> Layout:
        return Layout(
            self.width_box.value(),
            self.height_box.value() if self._own_height else None,
            self.text_size.value(),
            self.title.text(),
            {key: field.text() for key, field in self.labels.items() if field.text() != key[1]},
            self.legend.isChecked(),
        )

    def _make_fields(self, layout: Layout) -> None:
        self.format = Choice({suffix: tr(each.title) for suffix, each in FORMATS.items()})
        self.format.set_value(preferences.recall("figure/format"))
        self.resolution = Choice({dpi: f"{dpi} dpi" for dpi in RESOLUTIONS})
        self.resolution.set_value(int(preferences.recall("figure/dpi", PRINT_DPI)))
        self.width_box, self.height_box = (
            _spin_box(50, 400, "mm", tr("Width")),
            _spin_box(30, 600, "mm", tr("Height")),
        )
        self.text_size = _spin_box(5, 14, "pt", tr("Text size"))
        self.width_box.setValue(round(layout.width))
        self.height_box.setValue(round(layout.height or 0))
        self.text_size.setValue(round(layout.text_size))
        self.one_column = button(tr("One column"), partial(self._use_size, ONE_COLUMN, 7))
        self.two_columns = button(tr("Two columns"), partial(self._use_size, TWO_COLUMNS, 8))
        self.title = QLineEdit(layout.title, placeholderText=tr("None, as journals prefer"))
        self.labels: dict[LabelKey, QLineEdit] = {
            key: QLineEdit(layout.labels.get(key, key[1])) for key in self._proof.labels
        }
        self.legend = QCheckBox(tr("Legend"))
        self.legend.setChecked(layout.legend)
        for choice in (self.format, self.resolution):
            choice.chosen.connect(self._show_facts)
        for field in (self.title, *self.labels.values()):
            field.setMaxLength(200)
            field.setCursorPosition(0)
            field.textChanged.connect(self._changed)
        for signal in (self.width_box.valueChanged, self.text_size.valueChanged, self.legend.toggled):
            signal.connect(self._changed)
        self.height_box.valueChanged.connect(self._height_changed)

    def _form(self) -> QWidget:
        form = QFormLayout()
        form.setContentsMargins(0, 0, 0, 0)
        form.addRow(row(self.one_column, self.two_columns))
        for name, field in (
            (tr("Width"), self.width_box),
            (tr("Height"), self.height_box),
            (tr("Text size"), self.text_size),
            (tr("Format"), self.format),
            (tr("Resolution"), self.resolution),
            (tr("Title"), self.title),
            *((tr(_SIDES[side]), field) for (side, _), field in self.labels.items()),
        ):
            form.addRow(name, field)
        form.addRow("", self.legend)
        fields = holder(form)
        fields.setFixedWidth(_FORM_WIDTH)
        return fields

    def _use_size(self, width: int, text_size: int) -> None:
        self._own_height = False
        self.width_box.setValue(width)
        self.text_size.setValue(text_size)
        self._redraw()

    def _height_changed(self) -> None:
        self._own_height = True
        self._changed()

    def _changed(self) -> None:
        self._rest.start()

    def _redraw(self) -> None:
        self._rest.stop()
        steps = proving(self._subject, self.chosen_layout())
        self._start(lambda _: steps, self._show_proof, in_steps=True)

    def _show_proof(self, proof: Proof) -> None:
        self._proof = proof
        drawing, ratio = self._proof.drawing, self.devicePixelRatioF()
        size = drawing.millimetres
        if not self._own_height:
            with QSignalBlocker(self.height_box):
                self.height_box.setValue(round(size.height()))
        dpi = INCH * ratio * min(_PREVIEW.width() / size.width(), _PREVIEW.height() / size.height())
        self._start(partial(image_of, drawing, dpi), self._show_preview)
        self._show_facts()

    def _show_preview(self, image: QImage) -> None:
        picture = QPixmap.fromImage(image)
        picture.setDevicePixelRatio(self.devicePixelRatioF())
        self.preview.setPixmap(picture)

    def _show_facts(self) -> None:
        has_pixels, size = FORMATS[self.format.value].has_pixels, self._proof.drawing.millimetres
        self.resolution.setEnabled(has_pixels)
        width, height = pixel_size(self._proof.drawing, self.resolution.value)
        pixels = tr("{width:,} × {height:,} pixels", width=width, height=height)
        detail = pixels if has_pixels else tr("sharp at any size, with text that can be edited")
        self.facts.setText(f"{size.width():.0f} × {size.height():.0f} mm: {detail}")

    def _export(self) -> None:
        suffixes = dict.fromkeys([self.format.value, *FORMATS])
        kinds = {tr(FORMATS[suffix].title): suffix for suffix in suffixes}
        if target := dialogs.choose_target(self, tr("Export picture"), self._stem, kinds):
            for name, value in {
                "width": self.width_box.value(),
                "text_size": self.text_size.value(),
                "format": target[0].suffix.lower(),
                "dpi": self.resolution.value,
            }.items():
                preferences.remember(f"figure/{name}", value)
            self.chosen.emit(self.chosen_layout(), target[0], self.resolution.value)
            self.accept()
