"""How often noise gets each verdict, through the default workflow.

Usage: python benchmarks/verdict.py [RUNS], with RUNS tables for each kind, scaling and size (default 4).
"""

import sys
from collections import Counter
from collections.abc import Callable
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from kernalign.data.options import PreparationSettings
from kernalign.data.reading import table_from_frame
from kernalign.workflows.analysis import analyze
from kernalign.workflows.trust import judge_structure

ROWS = 50, 200, 1000
COLUMNS = 2, 3, 5, 10, 20, 50
MOST_CLEAR = 1 / 20

Noise = Callable[[np.random.Generator, tuple[int, int]], Any]


def correlated(random: np.random.Generator, size: tuple[int, int]) -> Any:
    return 0.8 * random.normal(size=(size[0], 1)) + 0.6 * random.normal(size=size)


NOISES: dict[str, Noise] = {
    "Gaussian": lambda random, size: random.normal(size=size),
    "uniform": lambda random, size: random.random(size),
    "lognormal": lambda random, size: random.lognormal(size=size),
    "correlated Gaussian": correlated,
    "correlated lognormal": lambda random, size: np.exp(correlated(random, size)),
    "counts": lambda random, size: random.poisson(3, size),
    "long-tailed counts": lambda random, size: np.floor(random.lognormal(1, 1, size)),
    "correlated 1-5 ratings": lambda random, size: np.clip(
        np.round(3 + 1.3 * correlated(random, size)), 1, 5
    ),
    "yes or no": lambda random, size: random.integers(2, size=size),
    "categories": lambda random, size: random.choice(list("abcd"), size, p=[0.4, 0.3, 0.2, 0.1]),
}
# Automatic scaling is the z-score wherever no column has a long tail.
CASES = [(name, "auto") for name in NOISES] + [(name, "zscore") for name in NOISES if "lognormal" in name]


def verdict_of(values: Any, normalize: str) -> str:
    table = table_from_frame(pd.DataFrame(values).add_prefix("x"), "noise")
    return judge_structure(analyze(table, PreparationSettings(normalize=normalize)))


def main(runs: int) -> bool:
    holds = True
    print(
        f"{'noise':24}{'scaling':9}{'tables':>7}{'clear':>7}{'weak':>7}{'none':>7}  clear at (rows, columns)"
    )
    for case, (name, normalize) in enumerate(CASES):
        verdicts: Counter[str] = Counter()
        clear = []
        for rows, columns, run in product(ROWS, COLUMNS, range(runs)):
            values = NOISES[name](np.random.default_rng([case, rows, columns, run]), (rows, columns))
            verdicts[found := verdict_of(values, normalize)] += 1
            if found == "clear":
                clear.append((rows, columns))
        holds &= len(clear) <= MOST_CLEAR * verdicts.total()
        counts = "".join(f"{verdicts[word]:7}" for word in ("clear", "weak", "none"))
        print(f"{name:24}{normalize:9}{verdicts.total():7}{counts}  {clear or ''}", flush=True)
    return holds


if __name__ == "__main__":
    sys.exit(0 if main(int(sys.argv[1]) if sys.argv[1:] else 4) else 1)
