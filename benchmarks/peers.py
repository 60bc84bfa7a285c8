"""The same jobs done with well-known libraries. As a script: cluster a CSV, choosing the number of clusters."""

import sys

import numpy as np
import pandas as pd
from scipy.spatial.distance import pdist
from sklearn.cluster import KMeans
from sklearn.metrics import pairwise_distances, silhouette_score
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.preprocessing import StandardScaler

SEARCHED_ROWS = 3000


def standardized(frame: pd.DataFrame) -> np.ndarray:
    return np.asarray(StandardScaler().fit_transform(pd.get_dummies(frame).to_numpy(float)))


def imputed_and_standardized(frame: pd.DataFrame) -> np.ndarray:
    """As Kernalign prepares a table: the medians are learned too, for the gaps of later files."""
    from sklearn.impute import SimpleImputer

    numbers = SimpleImputer(strategy="median").fit_transform(pd.get_dummies(frame).to_numpy(float))
    return np.asarray(StandardScaler().fit_transform(numbers))


def kmeans_by_silhouette(X: np.ndarray) -> np.ndarray:
    """As Kernalign does: the same range of c on the same size of sample, then every row."""
    sample = X[np.random.default_rng(0).permutation(len(X))[:SEARCHED_ROWS]]
    distances = pairwise_distances(sample).astype(np.float32)
    fits = [
        KMeans(c, n_init=3, random_state=0).fit(sample)
        for c in range(2, min(50, int(len(sample) ** 0.5)) + 1)
    ]
    best = max(fits, key=lambda fit: silhouette_score(distances, fit.labels_, metric="precomputed"))
    return np.asarray(KMeans(best.n_clusters, init=best.cluster_centers_).fit_predict(X))


def proximity(memberships: np.ndarray) -> np.ndarray:
    """From clusters × rows."""
    total = np.zeros((memberships.shape[1],) * 2, np.float32)
    for cluster in memberships.astype(np.float32):
        total += np.minimum(cluster[:, None], cluster)
    return total


def both_matrices(X: np.ndarray, sigma: float, memberships: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    return rbf_kernel(X, gamma=0.5 / sigma**2), proximity(memberships.T)


def alignment_grid(X: np.ndarray) -> np.ndarray:
    """The published objective for every c and 60 widths, with no kernel or FCM run made twice."""
    import skfuzzy

    widths = np.geomspace(0.1, 1000, 60).astype(np.float32)
    kernels = np.exp(np.outer(-0.5 / widths**2, pdist(X, "sqeuclidean").astype(np.float32)))
    pairs = np.triu_indices(len(X), 1)
    norms = np.sqrt(len(X) + 2 * np.vecdot(kernels, kernels))
    proximities = (proximity(skfuzzy.cmeans(X.T, c, 2, 1e-5, 100, seed=0)[1]) for c in range(2, 51))
    return np.array([(len(X) + 2 * (kernels @ P[pairs])) / norms / np.linalg.norm(P) for P in proximities])


def minus_order(matrix: np.ndarray) -> list[int]:
    """Minus in NumPy, with the weights updated after each removal."""
    deciles = np.quantile(matrix, np.linspace(0.1, 0.9, 9))
    levels = np.digitize(matrix, (deciles[:-1] + deciles[1:]) / 2, right=True).astype(np.uint8)
    weights = sum(np.bincount(row, minlength=9)[row] for row in levels) * np.ones(len(levels))
    order = []
    for _ in range(len(levels)):
        order.append(lightest := int(np.argmin(weights)))
        weights -= np.count_nonzero(levels == levels[lightest], axis=1)
        weights[lightest] = np.inf
    return order


def tuned_svc(X: np.ndarray, y: np.ndarray) -> object:
    from sklearn.model_selection import GridSearchCV
    from sklearn.svm import SVC

    grid = {"C": np.logspace(-1, 3, 5), "gamma": np.logspace(-2, 1, 6) / X.shape[1]}
    return GridSearchCV(SVC(), grid, n_jobs=-1).fit(X, y)


if __name__ == "__main__":
    print(np.bincount(kmeans_by_silhouette(standardized(pd.read_csv(sys.argv[1]).drop(columns="class")))))
