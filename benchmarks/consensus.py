"""The default clusters against k-means chosen by silhouette: adjusted Rand index, and time.

Usage: python benchmarks/consensus.py [FOLDER ...]. A folder holds CSV files whose last column is the known
group, of which 1,000 rows are used (2,000 in a folder named shapes).
Every third file was held out while the method was designed. Without folders, generated tables are timed.
"""

import sys
from functools import partial
from pathlib import Path

import numpy as np
import pandas as pd
from measuring import best_time, forget_peak, peak_megabytes
from sklearn.cluster import KMeans
from sklearn.metrics import adjusted_rand_score, pairwise_distances, silhouette_score
from sklearn.preprocessing import scale

from kernalign import SearchSettings, analyze, table_from_frame
from kernalign.arrays import Floats, Integers, seeded_sample
from kernalign.consensus.search import find_consensus
from kernalign.workflows.trust import judge_structure

SIZES = (300, 8), (2000, 12), (50_000, 10), (90, 5000), (1_000_000, 10)


def by_silhouette(X: Floats) -> Integers:
    sample = X[seeded_sample(len(X), 3000)]
    distances, most = pairwise_distances(sample), min(50, int(len(sample) ** 0.5))
    fits = [KMeans(count, n_init=3, random_state=0).fit(sample) for count in range(2, most + 1)]
    return max(fits, key=lambda fit: silhouette_score(distances, fit.labels_, metric="precomputed")).predict(
        X
    )


def scores(path: Path) -> dict[str, float | str]:
    frame = pd.read_csv(path).sample(frac=1, random_state=0)
    frame = frame.iloc[: 2000 if path.parent.name == "shapes" else 1000].reset_index(drop=True)
    table = table_from_frame(frame.iloc[:, :-1], path.stem).with_label(None)
    ours, robust = analyze(table), analyze(table, settings=SearchSettings(method="robust"))
    agreement = partial(adjusted_rand_score, frame.iloc[ours.prepared.rows, -1])
    readings = [agreement(reading.labels) for reading in ours.consensus.readings]
    return {
        "consensus": readings[0],
        "best reading": max(readings),
        "robust": agreement(robust.clusters.labels),
        "k-means": agreement(by_silhouette(robust.prepared.X)),
        "verdict": judge_structure(ours),
    }


def compare(folders: list[Path]) -> None:
    found = [
        {"folder": folder.name, "part": "held out" if place % 3 == 2 else "design", **scores(path)}
        for folder in folders
        for place, path in enumerate(sorted(folder.glob("*.csv")))
    ]
    for keys in (["folder", "part"], ["folder"], ["verdict"]):
        parts = pd.DataFrame(found).groupby(keys)
        print(parts.mean(numeric_only=True).round(3).assign(tables=parts.size()).to_string())


def time_both() -> None:
    random = np.random.default_rng(0)
    for rows, columns in SIZES:
        centres = random.normal(0, 4 / columns**0.4, (5, columns))
        X = scale(random.normal(size=(rows, columns)) + centres[random.integers(5, size=rows)])
        forget_peak()
        ours, megabytes = best_time(partial(find_consensus, X, SearchSettings())), peak_megabytes()
        peer = best_time(partial(by_silhouette, X))
        print(
            f"{rows:9,} × {columns:<5,} {ours:.3f} s, {megabytes:.0f} MB; k-means {peer / ours:.1f}× as long"
        )


if __name__ == "__main__":
    if sys.argv[1:]:
        compare([Path(name) for name in sys.argv[1:]])
    else:
        time_both()
