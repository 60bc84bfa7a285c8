"""The generated tables that the benchmarks run on. Usage: inputs.py NAME TABLE.csv"""

import sys
from collections.abc import Callable
from functools import partial
from pathlib import Path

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


def with_follow_up(frame: pd.DataFrame) -> pd.DataFrame:
    """With four outcomes: `days` until `died`, and a `marker`, that depend on the class; `smoker` does not."""
    random, groups = np.random.default_rng(0), frame["class"].factorize(sort=True)[0]
    lives, watched = random.exponential(400 + 300 * groups), random.uniform(200, 2000, len(frame))
    outcomes = {
        "days": np.ceil(np.minimum(lives, watched)).astype(int),
        "died": (lives < watched).astype(int),
        "marker": random.lognormal(0.3 * groups).round(3),
        "smoker": random.choice(["no", "yes", "former"], len(frame)),
    }
    return pd.concat([frame, pd.DataFrame(outcomes)], axis=1)


def cohort_beside(table: Path) -> Path:
    """Where the table is written once more, with its follow-up."""
    return table.with_stem(f"{table.stem}-cohort")


INPUTS: dict[str, Callable[[], pd.DataFrame]] = {
    "200": partial(blobs, 200),
    "2k": partial(blobs, 2_000),
    "20k": partial(blobs, 20_000),
    "200k": partial(blobs, 200_000),
    "1M": partial(blobs, 1_000_000),
    "80x2k": partial(blobs, 80, 2_000),
    "wide": partial(blobs, 80, 20_000),
    "categorical": categorical,
    "duplicates": duplicates,
}
USUAL = ("200", "2k", "20k", "1M", "wide", "categorical")

if __name__ == "__main__":
    made = INPUTS[sys.argv[1]]()
    made.to_csv(sys.argv[2], index=False)
    with_follow_up(made).to_csv(cohort_beside(Path(sys.argv[2])), index=False)
