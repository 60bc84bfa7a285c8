"""Names, keys and numbers stay readable."""

import numpy as np
import pandas as pd
import pytest
from PySide6.QtCore import Qt


def ticks(plot, side):
    return [text for _, text in plot.getAxis(side)._tickLevels[0]]


def test_names_show_where_they_fit_and_never_hide_the_numbers(app, page):
    profile = page("profile", "wine")
    long_name = "Pale and acidic wines of the north"
    for cluster, name in ((1, "Rich"), (2, long_name)):
        profile.clusters.names.renamed.emit(cluster, name)
        app.settle()
    app.qtbot.waitUntil(lambda: "Rich" in ticks(profile.boxes.plots[0], "bottom"))
    model = profile.table.frames
    assert profile.table.columnWidth(model.frame.columns.get_loc(long_name)) < 120
    heading = model.headerData(model.frame.columns.get_loc(long_name), Qt.Orientation.Horizontal)
    assert heading.split() == long_name.split()
    for line in range(model.rowCount()):
        assert len({len(model.text(line, place).partition(".")[2]) for place in range(2, 6)}) == 1
    tree = page("shapes").tree
    app.qtbot.waitUntil(lambda: "Rich" in ticks(tree.plot, "bottom"))
    assert "stable from 0.85" in ticks(page("trust").stability.plot, "left")


def test_a_ring_is_round_and_categories_have_a_key(app, page, tmp_path):
    angles = np.random.default_rng(0).uniform(0, 7, 200)
    frame = pd.DataFrame(
        {"u": np.cos(angles), "v": np.sin(angles), "side": np.where(angles < 3, "<b>up", "down")}
    )
    frame.to_csv(tmp_path / "ring.csv", index=False)
    figure = page("scatter", tmp_path / "ring.csv").figure
    figure.grab()
    across, upward = figure.plot.vb.viewPixelSize()
    assert across == pytest.approx(upward, rel=0.01)
    profile = page("profile")
    profile.table.selectRow(profile.table.frames.frame["Feature"].str.startswith("side").argmax())
    app.settle()
    title = profile.boxes.plots[0].titleLabel.item.toPlainText()
    assert "■ <b>up" in title and "■ down" in title
    assert ticks(profile.boxes.plots[0], "left")[::2] == ["0%", "50%", "100%"]
