import numpy as np
import pandas as pd

from kernalign.data import columns
from kernalign.data.columns import Role
from kernalign.data.reading import table_from_frame
from kernalign.data.summary import BINS, ColumnSummary, near_duplicates, summarize


def test_summaries_cover_the_rows_in_use():
    values = np.random.default_rng(0).normal(size=100)
    frame = pd.DataFrame({"a": [99, np.nan, *values], "b": ["x", None, *"xyyy" * 25]})
    found = summarize(table_from_frame(frame, "made").with_excluded([0]))
    assert found["a"].counts.tolist() == np.histogram(values, BINS)[0].tolist()
    assert (found["a"].missing, found["a"].high) == (1, values.max())
    assert (found["b"].missing, found["b"].categories, found["b"].counts.tolist()) == (
        1,
        ("y", "x"),
        [75, 25],
    )


def test_category_codes_hold_across_blocks(monkeypatch):
    monkeypatch.setattr(columns, "_BLOCK", 2)
    codes, names = columns.category_codes(pd.Series(["z", "b", None, None, "a", "z", "b"], dtype="str"))
    assert (codes.tolist(), names) == ([2, 1, -1, -1, 0, 2, 1], ["a", "b", "z"])
    assert columns.category_codes(pd.Series([10.0, 2, np.nan]))[1] == ["2", "10"]


def test_near_duplicates_are_repeats_and_not_columns_that_share_an_outlier():
    random = np.random.default_rng(0)
    a, b, codes = random.normal(size=100), random.normal(size=100), random.integers(0, 3, 100)
    a[0] = b[0] = 1000
    cells = {"a": a, "b": b, "inches": -a / 2.54, "leak": codes, "class": np.array(list("xyz"))[codes]}
    table = table_from_frame(pd.DataFrame(cells), "made").with_roles(["leak"], Role.FEATURE)
    assert near_duplicates(table) == {"inches": "a", "leak": "class"}


def test_years_and_codes_have_no_thousands_marks():
    ranges = (2002.0, 2002.0), (3100104.0, 3172202.0), (0.47, 15777.3)
    sentences = [ColumnSummary(0, np.zeros(1), *ends).sentence() for ends in ranges]
    assert sentences == ["2002", "3100104 to 3172202", "0.47 to 15,777"]
