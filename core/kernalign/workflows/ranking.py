"""The order in which a column sorts."""

import numpy as np
import pandas as pd

from kernalign.arrays import Integers


def sorted_positions(values: pd.Series, ascending: bool) -> Integers:
    """Positions that sort the values, ties in their present order and missing cells last."""
    if values.dtype == object and pd.api.types.infer_dtype(values).startswith("mixed"):
        values = values.astype("str")
    ordered = values.reset_index(drop=True).sort_values(ascending=ascending, kind="stable")
    return np.asarray(ordered.index)
