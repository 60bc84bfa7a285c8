import shutil
import subprocess

import numpy as np
import pytest
from PySide6.QtGui import QImage

from kernalign.data.writing.paper_table import Line, PaperTable
from kernalign_app.report.blocks import Plot, Text
from kernalign_app.report.pdf import pdf_report
from kernalign_app.widgets.figure import Figure

pytestmark = pytest.mark.skipif(not shutil.which("pdftotext"), reason="needs Poppler")


def poppler(*words, content):
    return subprocess.run(words, input=content, capture_output=True, check=True).stdout


def test_long_tables_and_texts_run_on_with_nothing_lost(application):
    names, words = [f"line{place}" for place in range(150)], [f"word{place}" for place in range(1500)]
    table = PaperTable("Long", ("Name", "Value"), tuple(Line((name, "1")) for name in names))
    content = pdf_report([Text("Top", "h1"), table, Text(" ".join(words)), Text("End")], [])
    pages = [
        page.split()
        for page in poppler("pdftotext", "-layout", "-", "-", content=content).decode().split("\f")
    ]
    found = [word for page in pages for word in page if word.startswith(("line", "word", "End"))]
    # At a break within a paragraph Qt writes the neighbouring line too, clipped out of sight.
    assert found[: len(names)] == names and list(dict.fromkeys(found[len(names) :])) == [*words, "End"]
    assert all(page.count("Name") == any(word.startswith("line") for word in page) for page in pages)


def test_a_picture_shows_no_seam(application):
    picture = QImage(1400, 900, QImage.Format.Format_RGB32)
    picture.fill(0xFF000000)
    content = pdf_report([Plot("", Figure, None)], [picture])
    page = QImage.fromData(poppler("pdftoppm", "-r", "111", "-png", content=content))
    shades = np.array([page.pixelColor(300, y).value() for y in range(page.height())])
    black = np.flatnonzero(shades == 0)
    assert len(black) == black[-1] - black[0] + 1 > 480
