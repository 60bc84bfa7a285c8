import io

import numpy as np
import pandas as pd
import pytest

from kernalign.data.writing.export import clipboard_text
from kernalign.task import Task


@pytest.mark.parametrize("width", [1, 3, 150])
def test_runs_of_numbers_between_other_columns_read_back(width):
    random = np.random.default_rng(width)
    X = random.normal(size=(120, width)) * 10.0 ** random.integers(-300, 300, (120, width))
    X[::2], X[::7, 0] = random.normal(size=(60, width)).round(3), np.nan
    others = pd.DataFrame({"name": "a b", "count": np.arange(120), "single": np.float32(0.1)})
    frame = pd.concat([pd.DataFrame(X).add_prefix("x"), others, pd.DataFrame(-X).add_prefix("y")], axis=1)
    text = io.StringIO(clipboard_text(frame, ",", Task()))
    read = pd.read_csv(text, sep="\t", decimal=",")
    pd.testing.assert_frame_equal(read, frame.assign(single=0.1), check_exact=True)
