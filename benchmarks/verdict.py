"""How often tables without groups get each verdict, for the default answer and for two k-means clusters.

Usage: python benchmarks/verdict.py [SEED] [EACH], with EACH tables of every kind (default 10).
"""

import sys
import time
from collections.abc import Iterator
from dataclasses import replace

import numpy as np
import pandas as pd
from one_population import tables
from sklearn.cluster import KMeans

from kernalign import InputError, analyze, table_from_frame
from kernalign.workflows.trust import judge_structure

MOST_CLEAR = 1 / 50
WORDS = ["clear", "weak", "none"]


def verdicts(frame: pd.DataFrame) -> Iterator[tuple[str, str, float]]:
    """The name of each answer, its verdict, and the processor time that this took."""
    analysis = analyze(table_from_frame(frame, "one population").with_label(None))
    halves = KMeans(2, n_init=3, random_state=0).fit_predict(analysis.prepared.X)
    cut = replace(analysis.clusters, n_clusters=2, labels=halves, memberships=np.eye(2)[halves])
    answers = {
        "default": analysis,
        "k-means": replace(analysis, consensus=replace(analysis.consensus, readings=(cut,))),
    }
    for answer, each in answers.items():
        start = time.process_time()
        yield answer, judge_structure(each), time.process_time() - start


def main(seed: int = 0, each: int = 10) -> bool:
    rows = []
    for family, kind, frame in tables(seed, each):
        try:
            rows += [(family, kind, frame.shape, *found) for found in verdicts(frame)]
        except InputError as refusal:
            print(f"{kind}, {frame.shape}: {refusal}")
    found = pd.DataFrame(rows, columns=["family", "kind", "shape", "answer", "verdict", "seconds"])
    counts = pd.crosstab(found.family, [found.answer, pd.Categorical(found.verdict, WORDS)], dropna=False)
    print(pd.concat([counts, counts.sum().to_frame("All").T]).to_string())
    print(found[found.verdict == "clear"].drop(columns=["family", "seconds"]).to_string(index=False))
    print("Seconds: median {:.3f}, 99 in 100 under {:.3f}".format(*np.quantile(found.seconds, [0.5, 0.99])))
    return bool(((found.verdict == "clear").groupby(found.answer).mean() <= MOST_CLEAR).all())


if __name__ == "__main__":
    sys.exit(0 if main(*map(int, sys.argv[1:])) else 1)
