"""One-hot encoding of a categorical column, weighted so that the column counts as one."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers
from kernalign.data.columns import category_codes

MISSING, UNSEEN = -1, -2


@dataclass(frozen=True, eq=False)
class OneHot:
    """A missing or unseen category takes `shares`, the average row, and so leans towards no category."""

    column: str
    categories: tuple[str, ...]
    shares: Floats
    offset: Floats
    spread: float

    def codes(self, values: pd.Series) -> Integers:
        codes, names = category_codes(values)
        position = {name: index for index, name in enumerate(self.categories)}
        return np.array([*(position.get(name, UNSEEN) for name in names), MISSING])[codes]

    def write(self, codes: Integers, out: Floats) -> None:
        """Fill `out` (rows × categories)."""
        known = codes >= 0
        out[:] = (0 - self.offset) / self.spread
        out[np.flatnonzero(known), codes[known]] += 1 / self.spread
        out[~known] = (self.shares - self.offset) / self.spread


def fit_one_hot(column: str, values: pd.Series, method: str) -> tuple[OneHot, Integers]:
    """The encoding under the scaling `method`, and the codes of `values`."""
    codes, names = category_codes(values)
    counts = np.bincount(codes[codes >= 0], minlength=len(names))
    shares = counts / max(counts.sum(), 1)
    offset, spread = np.zeros(len(names)), 1.0
    if method in ("auto", "zscore", "yeojohnson"):
        offset, spread = shares, np.sqrt((counts * (1 - shares)).sum() / len(codes))
    elif method == "unitnorm":
        spread = np.sqrt(len(codes))
    elif method == "quantile":  # The variance of a numeric column's ranks.
        spread = np.sqrt(12 * (shares * (1 - shares)).sum())
    return OneHot(column, tuple(names), shares, offset, float(spread) or 1.0), codes
