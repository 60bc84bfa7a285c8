"""The script that a user would write to cluster a table. It imports nothing more. Usage: script.py TABLE.csv"""

import sys
from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.cluster import KMeans
from sklearn.metrics import pairwise_distances, silhouette_score
from sklearn.preprocessing import scale

SEARCHED_ROWS = 3000


def labelled_matrix(path: str | Path) -> tuple[np.ndarray, np.ndarray]:
    frame = pd.read_csv(path)
    y = frame.pop("class").factorize()[0]
    return scale(pd.get_dummies(frame).to_numpy(float)), y


def kmeans_by_silhouette(X: np.ndarray) -> np.ndarray:
    """As Kernalign does: the same range of c on the same size of sample, then every row."""
    sample = X[np.random.default_rng(0).permutation(len(X))[:SEARCHED_ROWS]]
    distances = pairwise_distances(sample).astype(np.float32)
    counts = range(2, min(50, int(len(sample) ** 0.5)) + 1)
    fits = [KMeans(c, n_init=3, random_state=0).fit(sample) for c in counts]
    best = max(fits, key=lambda fit: silhouette_score(distances, fit.labels_, metric="precomputed"))
    return np.asarray(best.predict(X))


def cluster_sizes(path: str | Path) -> np.ndarray:
    return np.bincount(kmeans_by_silhouette(labelled_matrix(path)[0]))


if __name__ == "__main__":
    print(cluster_sizes(sys.argv[1]))
