"""A drawing as an image or a PDF. All of this runs on any thread."""

import math

import numpy as np
from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPageSize, QPaintDevice, QPainter, QPdfWriter, QTransform

from kernalign.errors import InputError
from kernalign.task import Task
from kernalign.text import tr
from kernalign_app.widgets.drawing import Bitmap, Drawing, Shape, Words

INCH = 25.4
_MOST_PIXELS = 120_000_000
_BITMAP_PIXELS_A_UNIT = 4
_PDF_DPI = 1200
_LZW = 1
_PIXELS_A_BAND, _OVERLAP = 150_000, 8


def memory_file() -> QBuffer:
    """Qt's writers hide a full disk, so they write here and Python writes the file."""
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def encoded(image: QImage, kind: str = "png") -> bytes:
    file = memory_file()
    writer = QImageWriter(file, kind.encode())
    if kind == "tiff":
        writer.setCompression(_LZW)
    if not writer.write(image):
        raise InputError(tr("The picture could not be made: {cause}.", cause=writer.errorString()))
    return bytes(file.data().data())


def sharpened(bitmap: Bitmap) -> Bitmap:
    """With each pixel repeated, because readers of PDF and SVG blur a small image when they enlarge it."""
    image, place = bitmap.image, bitmap.place
    across, down = (
        max(1, min(math.ceil(math.hypot(*step) * _BITMAP_PIXELS_A_UNIT - 0.5), 4000 // count))
        for step, count in (
            ((place.m11(), place.m12()), image.width()),
            ((place.m21(), place.m22()), image.height()),
        )
    )
    # Qt's own enlarging rounds its step, which moves the far cells of a small image by up to a whole cell.
    image = image.convertToFormat(
        QImage.Format.Format_ARGB32 if image.hasAlphaChannel() else QImage.Format.Format_RGB32
    )
    pixels = np.frombuffer(image.constBits(), np.uint32).reshape(image.height(), image.width())
    pixels = pixels.repeat(across, axis=1).repeat(down, axis=0)
    larger = QImage(pixels.data, pixels.shape[1], len(pixels), image.format()).copy()
    return Bitmap(bitmap.clip, larger, QTransform.fromScale(1 / across, 1 / down) * place)


def _fitted(bitmap: Bitmap, page: QTransform) -> Bitmap:
    """With pixels averaged where the page has fewer, so that no row of a matrix is left out."""
    image, room = bitmap.image, (bitmap.place * page).mapRect(QRectF(bitmap.image.rect())).toAlignedRect()
    size = image.size().boundedTo(room.size())
    if size == image.size() or size.isEmpty():
        return bitmap
    scale = QTransform.fromScale(image.width() / size.width(), image.height() / size.height())
    smaller = image.scaled(size, mode=Qt.TransformationMode.SmoothTransformation)
    return Bitmap(bitmap.clip, smaller, scale * bitmap.place)


def draw_in_bands(painter: QPainter, image: QImage) -> None:
    """Qt holds the GIL while it compresses an image for a PDF. The bands overlap, so that no seam shows."""
    alpha = image.convertToFormat(QImage.Format.Format_ARGB32)
    opaque = np.frombuffer(alpha.constBits(), np.uint32).min() >> 24 == 255
    rows = 1 + _PIXELS_A_BAND // image.width() if opaque else image.height()
    for top in range(0, image.height(), rows):
        painter.drawImage(
            0, top, image.copy(0, top, image.width(), min(rows + _OVERLAP, image.height() - top))
        )


def _replay(drawing: Drawing, device: QPaintDevice, task: Task) -> None:
    page = QTransform.fromScale(*(device.width() / drawing.size.width(),) * 2)
    with QPainter(device) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.LosslessImageRendering)
        if not isinstance(device, QImage):
            painter.fillRect(0, 0, device.width(), device.height(), Qt.GlobalColor.white)
        painter.setTransform(page)
        clip = None
        for mark in drawing.marks(task):
            if mark.clip != clip:
                clip = mark.clip
                painter.setClipping(False) if clip is None else painter.setClipRect(clip)
            if isinstance(mark, Shape):
                painter.setPen(Qt.PenStyle.NoPen if mark.pen is None else mark.pen)
                painter.setBrush(Qt.BrushStyle.NoBrush if mark.fill is None else mark.fill)
                if isinstance(mark.outline, QRectF):
                    painter.drawEllipse(mark.outline)
                else:
                    painter.drawPath(mark.outline)
                continue
            if isinstance(mark, Words):
                painter.setTransform(mark.place * page)
                painter.setFont(mark.font)
                painter.setPen(mark.colour)
                painter.drawText(QPointF(), mark.text)
            else:
                bitmap = _fitted(sharpened(mark), page) if isinstance(device, QImage) else sharpened(mark)
                painter.setTransform(bitmap.place * page)
                if isinstance(device, QImage):
                    painter.drawImage(0, 0, bitmap.image)
                else:
                    draw_in_bands(painter, bitmap.image)
            painter.setTransform(page)


def pixel_size(drawing: Drawing, dpi: float) -> tuple[int, int]:
    size = (drawing.millimetres * (dpi / INCH)).toSize()
    return size.width(), size.height()


def image_of(drawing: Drawing, dpi: float, task: Task) -> QImage:
    width, height = pixel_size(drawing, dpi)
    if width * height > _MOST_PIXELS:
        raise InputError(
            tr(
                "{width:,} × {height:,} pixels are too many. Choose a lower resolution, or PDF or SVG.",
                width=width,
                height=height,
            )
        )
    # With an alpha channel Qt gives letters no coloured fringes. Journals want none in the file.
    image = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    if image.isNull():
        raise MemoryError
    np.frombuffer(image.bits(), np.uint32)[:] = 0xFFFFFFFF  # White. Qt would hold the GIL for this.
    _replay(drawing, image, task)
    image.reinterpretAsFormat(QImage.Format.Format_RGB32)
    image.setDotsPerMeterX(round(1000 * dpi / INCH))
    image.setDotsPerMeterY(round(1000 * dpi / INCH))
    return image


def pdf_of(drawing: Drawing, task: Task) -> bytes:
    file = memory_file()
    page = QPdfWriter(file)
    page.setCreator("Kernalign")
    page.setResolution(_PDF_DPI)
    exactly = QPageSize.SizeMatchPolicy.ExactMatch
    page.setPageSize(QPageSize(drawing.millimetres, QPageSize.Unit.Millimeter, "", exactly))
    page.setPageMargins(QMarginsF())
    _replay(drawing, page, task)
    return bytes(file.data().data())
