"""The tables that the benchmarks run on. They are generated here and used nowhere in the tuning."""

from collections.abc import Callable
from functools import partial

import numpy as np
import pandas as pd

GROUPS = 5


def _labelled(values: np.ndarray, groups: np.ndarray) -> pd.DataFrame:
    frame = pd.DataFrame(values.round(5)).add_prefix("x")
    return pd.concat([frame, pd.Series(np.array(list("abcde"))[groups], name="class")], axis=1)


def blobs(rows: int, columns: int = 10) -> pd.DataFrame:
    """Overlapping groups of unequal size and spread."""
    random = np.random.default_rng(rows + columns)
    groups = random.choice(GROUPS, rows, p=[0.35, 0.25, 0.2, 0.12, 0.08])
    noise = random.normal(size=(rows, columns)) * random.uniform(0.7, 1.3, GROUPS)[groups, None]
    return _labelled(1.5 * random.normal(size=(GROUPS, columns))[groups] + noise, groups)


def categorical(rows: int = 20_000) -> pd.DataFrame:
    """Two numeric columns, and twelve of six categories each."""
    frame = blobs(rows, 14)
    for name in frame.columns[2:-1]:
        frame[name] = pd.qcut(frame[name], 6, labels=["red", "tan", "ash", "sky", "oak", "ivy"]).astype(str)
    return frame


def duplicates(rows: int = 20_000) -> pd.DataFrame:
    """300 distinct rows, repeated."""
    return blobs(300).sample(rows, replace=True, random_state=0, ignore_index=True)


INPUTS: dict[str, Callable[[], pd.DataFrame]] = {
    "200": partial(blobs, 200),
    "2k": partial(blobs, 2_000),
    "20k": partial(blobs, 20_000),
    "200k": partial(blobs, 200_000),
    "1M": partial(blobs, 1_000_000),
    "wide": partial(blobs, 80, 20_000),
    "categorical": categorical,
    "duplicates": duplicates,
}
