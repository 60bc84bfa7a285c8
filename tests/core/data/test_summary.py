import numpy as np
import pandas as pd

from kernalign.data.reading import table_from_frame
from kernalign.data.summary import BINS, near_duplicates, summarize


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


def test_near_duplicates_are_repeats_and_not_columns_that_share_an_outlier():
    random = np.random.default_rng(0)
    a, b, codes = random.normal(size=100), random.normal(size=100), random.integers(0, 3, 100)
    a[0] = b[0] = 1000
    columns = {"a": a, "b": b, "inches": -a / 2.54, "leak": codes, "class": np.array(list("xyz"))[codes]}
    assert near_duplicates(table_from_frame(pd.DataFrame(columns), "made")) == {
        "inches": "a",
        "leak": "class",
    }
