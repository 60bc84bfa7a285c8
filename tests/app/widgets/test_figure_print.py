from itertools import combinations

import numpy as np
import pandas as pd
import pyqtgraph as pg
import pytest
from PySide6.QtCore import QRectF
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QApplication

from kernalign.task import Task
from kernalign_app.widgets.drawing import Bitmap, Shape, Words
from kernalign_app.widgets.drawing_svg import svg_of
from kernalign_app.widgets.figure import Figure
from kernalign_app.widgets.figure_dialog import FigureDialog
from kernalign_app.widgets.figure_print import Layout, Subject, proof_of, proving

NAMES = [f"{kind} disease with {course} course" for kind in ("Early", "Late") for course in ("slow", "swift")]
LONG = "Serum bilirubin at the first visit, in milligrams for each decilitre of blood"


class Curves(Figure[int]):
    def build(self):
        self.plot = self.add_plot(zoom=True)

    def draw(self, count):
        line = self.plot.plot([0, 100], [0, 1], pen=pg.mkPen("#ff0000", width=2))
        self.plot.addItem(
            pg.ScatterPlotItem(np.linspace(0, 100, count), np.ones(count), brush="#0000ff", pen=None)
        )
        note = pg.TextItem("a note that starts near the edge", "k", anchor=(0, 0.5))
        note.setPos(95, 0.5)
        self.plot.addItem(note)
        self.add_legend(self.plot, [("rising", line)])
        self.name_axes(self.plot, "days")
        self.plot.setRange(QRectF(-1, 0, 102, 1.1), padding=0)


def words_of(drawing):
    return [mark for mark in drawing.marks(Task()) if isinstance(mark, Words) and mark.text.strip()]


def text_of(drawing):
    return " ".join(" ".join(words.text for words in words_of(drawing)).split())


def assert_legible(drawing, name=""):
    """All text is on the page, whole, and clear of other text."""
    page, boxes = QRectF(0, 0, drawing.size.width(), drawing.size.height()), []
    for words in words_of(drawing):
        boxes.append((words.text, words.place.mapRect(QRectF(0, -7, words.width, 7))))
        assert page.contains(boxes[-1][1]) and "…" not in words.text, (
            name,
            words.text,
        )
    assert not [(a, b) for (a, one), (b, other) in combinations(boxes, 2) if one.intersects(other)], name


def test_size_and_text_size_are_those_asked_for(application):
    drawing = proof_of(Subject(Curves, 5), Layout(85, 70, text_size=7)).drawing
    assert drawing.millimetres.toTuple() == pytest.approx((85, 70))
    sizes = {words.font.pixelSize() * drawing.unit * 72 / 25.4 for words in words_of(drawing)}
    assert list(sizes) == pytest.approx([7], abs=0.02)


def test_any_figure_can_be_reworded_and_long_words_wrap(application):
    proof = proof_of(Subject(Curves, 5), Layout())
    assert proof.labels == [("bottom", "days"), ("left", "")] and "rising" in text_of(proof.drawing)
    labels = {("bottom", "days"): f"<i>{LONG}", ("left", ""): LONG.upper()}
    drawing = proof_of(
        Subject(Curves, 5), Layout(85, title=LONG.title(), labels=labels, legend=False)
    ).drawing
    text = text_of(drawing)
    assert all(each in text for each in (*labels.values(), LONG.title(), "a note that starts near the edge"))
    assert "days" not in text and "rising" not in text
    assert_legible(drawing)


def test_symbols_are_shapes_that_the_writing_thread_draws(application):
    drawing = proof_of(Subject(Curves, 3000), Layout()).drawing
    marks = list(drawing.marks(Task()))
    assert sum(isinstance(mark, Shape) and isinstance(mark.outline, QRectF) for mark in marks) == 3000
    assert len(drawing.recorded) < 100 and not any(isinstance(mark, Bitmap) for mark in marks)


def test_a_zoom_is_kept(application):
    figure = Curves()
    figure.display(5)
    figure.plot.setXRange(20, 40, padding=0)
    ticks = text_of(proof_of(Subject.of(figure), Layout()).drawing).split()
    assert "25" in ticks and "60" not in ticks


@pytest.fixture
def named(app, tmp_path):
    random = np.random.default_rng(0)
    groups = np.arange(160) % 4
    frame = pd.DataFrame(9 * np.eye(4)[groups] + random.normal(size=(160, 4)), columns=[LONG, "b", "c", "d"])
    frame["stage"] = np.array(["no fibrosis at all", "bridging fibrosis"])[groups % 2]
    frame["diagnosis"] = np.array(["Primary biliary cholangitis", "Autoimmune hepatitis"])[groups // 2]
    frame.to_csv(tmp_path / "liver.csv", index=False)
    app.open(tmp_path / "liver.csv")
    app.run()
    app.state.set_project(app.state.project.with_run(app.state.run.with_names(NAMES)))
    return app


def test_every_figure_of_a_run_is_legible_and_names_the_clusters(named):
    subjects = {}
    pages = named.tab("clusters").pages
    for show, key in [*((pages.open, key) for key in pages.keys), (named.tab, "alignment")]:
        page = show(key)
        named.settle()
        shown = (each for each in page.findChildren(Figure) if each.isVisible() and each.data)
        subjects = {type(figure).__name__: Subject.of(figure) for figure in shown} | subjects
    of_clusters = {f"{kind}Figure" for kind in ("Matrix", "Box", "Heat", "Scatter", "Stability", "Agreement")}
    assert of_clusters < set(subjects)
    for name, subject in subjects.items():
        for layout in (Layout(85, text_size=7), Layout()):
            drawing = proof_of(subject, layout).drawing
            assert_legible(drawing, name)
            assert name not in of_clusters or all(each in text_of(drawing) for each in NAMES), name
        stepped = []
        named.controller.session.start(
            "proof", "", lambda _, shown=subject: proving(shown, Layout()), stepped.append, in_steps=True
        )
        named.settle()
        assert svg_of(stepped[0].drawing, Task()) == svg_of(drawing, Task()), name
        labels = stepped[0].labels
        for text in ("", LONG):
            reworded = Layout(85, text_size=7, labels=dict.fromkeys(labels, text))
            assert_legible(proof_of(subject, reworded).drawing, (name, text))
        assert not words_of(proof_of(Subject(subject.kind, None), Layout()).drawing)


def test_the_dialog_previews_writes_and_remembers(named, qtbot, tmp_path):
    figure = named.tab("alignment").search.landscape

    def opened():
        figure.export_wanted.emit(figure)
        named.settle()
        return next(each for each in named.window.findChildren(FigureDialog) if each.isVisible())

    dialog = opened()
    wide = dialog.preview.pixmap().size()
    assert not wide.isEmpty() and not dialog.resolution.isEnabled()
    dialog.height_box.setValue(170)
    qtbot.waitUntil(lambda: dialog.preview.pixmap().size() != wide)
    dialog.one_column.click()
    named.settle()
    assert dialog.height_box.value() < 100
    dialog.format.choose(".tif")
    dialog.resolution.choose(300)
    dialog.export_button.click()  # The user backs out of choosing a file.
    assert dialog.isVisible() and "1,004 ×" in dialog.facts.text()
    named.target = tmp_path / "figure.tif"
    dialog.export_button.click()
    named.settle()
    assert QImage(str(named.target)).width() == 1004

    dialog, named.target = opened(), tmp_path / "figure.svg"
    assert (dialog.width_box.value(), dialog.format.value) == (85, ".tif")
    dialog.labels["bottom", "σ"].setText("Kernel width")
    dialog.export_button.click()
    named.settle()
    assert "Kernel width" in named.target.read_text("utf-8")
    dialog = opened()
    assert dialog.labels["bottom", "σ"].text() == "Kernel width"
    dialog.reject()

    figure.copy_wanted.emit(figure)
    named.settle()
    assert QApplication.clipboard().image().width() == 1004
    QApplication.clipboard().clear()
