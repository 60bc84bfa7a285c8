import numpy as np
import pandas as pd
import pytest

from kernalign.statistics.summaries import column_summaries


@pytest.mark.parametrize("rows", [1, 2, 7, 300])
def test_summaries_are_those_of_pandas(rows):
    random = np.random.default_rng(rows)
    X = 1e6 + random.normal(size=(rows, 6))
    X[random.random(X.shape) < [0, 0, 0.2, 0.5, 0.9, 1]] = np.nan
    frame = pd.DataFrame(X)
    expected = np.vstack([frame.describe().iloc[1:], frame.isna().sum()])
    np.testing.assert_allclose(column_summaries(X), expected, rtol=1e-8)


def test_no_rows_give_no_summary():
    assert np.isnan(column_summaries(np.empty((0, 3)))).all()
