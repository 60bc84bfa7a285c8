import time

import pytest
from PySide6.QtWidgets import QApplication

from kernalign_app.widgets.figure import Figure


class Line(Figure):
    def build(self):
        self.painted = []
        self.add_plot()

    def draw(self, data):
        self.plots[0].plot([0, 1], [0, data])

    def paintEvent(self, event):
        self.painted.append(self.data)
        super().paintEvent(event)


@pytest.fixture
def line(application, qtbot):
    figure = Line()
    qtbot.addWidget(figure)
    with qtbot.waitExposed(figure):
        figure.show()
    qtbot.wait(30)
    return figure


def test_what_was_drawn_is_painted_and_so_are_later_changes(line, qtbot):
    line.display(2)
    qtbot.waitUntil(lambda: 2 in line.painted)
    qtbot.wait(30)
    line.painted.clear()
    line.plots[0].clear()
    qtbot.waitUntil(lambda: bool(line.painted))


def test_a_stream_of_drawings_is_painted_before_it_ends(line):
    end = time.monotonic() + 10
    while 3 not in line.painted and time.monotonic() < end:
        line.display(3)
        QApplication.processEvents()
    assert 3 in line.painted
