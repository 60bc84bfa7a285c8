import numpy as np
import pandas as pd
import pytest

from kernalign.data import roles
from kernalign.data.files import delimited


def wide_frame():
    random = np.random.default_rng(0)
    frame = pd.DataFrame(random.normal(size=(24, 600)).round(2)).add_prefix("g")
    frame = frame.mask(random.random(frame.shape) < 0.05)
    frame.insert(0, "sample", [f"s.{row}, left" for row in range(24)])
    inner = {
        "counts": random.poisson(3, 24),
        "same": 4,
        "n2": np.arange(24),
        "patientID": random.integers(1, 9999, 24),
        "seen": 20240101 + random.integers(0, 20, 24),
        "rare": [1.5, 2.5] + [np.nan] * 22,
    }
    for name, values in inner.items():
        frame.insert(300, name, values)
    return frame.assign(tissue=["liver", "lung"] * 12)


@pytest.mark.parametrize(
    "style", [{}, {"na_rep": "NA", "quoting": 2}, {"sep": ";", "decimal": ",", "lineterminator": "\r\n"}]
)
def test_the_quick_way_gives_the_same_table(read, monkeypatch, style):
    text = wide_frame().to_csv(index=False, **style).replace('"NA"', "NA")
    with monkeypatch.context() as patch:
        patch.delattr(delimited.Delimited, "_piece")
        quick = read(text)
    monkeypatch.setattr(delimited, "wide_body", lambda *_: None)
    monkeypatch.setattr(roles, "_EDGE", 1000)
    slow = read(text)
    pd.testing.assert_frame_equal(quick.frame, wide_frame(), check_dtype=False)
    pd.testing.assert_frame_equal(quick.frame, slow.frame)
    assert (quick.columns, quick.notes) == (slow.columns, slow.notes)
    assert (quick.label, len(quick.features)) == ("tissue", 601)


def test_irregular_cells_of_a_wide_table_are_still_named(read):
    frame = wide_frame().astype({"g550": object})
    frame.loc[5, "g550"] = "n.d."
    (note,) = read(frame.to_csv(index=False)).notes
    assert (note.name, note.texts, note.rows) == ("g550", ("n.d.",), (7,))
