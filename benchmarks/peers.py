"""The same jobs done with well-known libraries."""

import csv
from collections.abc import Callable
from itertools import combinations
from pathlib import Path
from typing import Any

import docx
import numpy as np
import pandas as pd
from charset_normalizer import from_bytes
from scipy import stats
from scipy.spatial.distance import pdist
from sklearn.base import BaseEstimator
from sklearn.cross_decomposition import PLSRegression
from sklearn.ensemble import RandomForestClassifier
from sklearn.impute import SimpleImputer
from sklearn.inspection import permutation_importance
from sklearn.metrics.pairwise import rbf_kernel
from sklearn.model_selection import (
    GridSearchCV,
    StratifiedKFold,
    cross_validate,
    learning_curve,
)
from sklearn.preprocessing import StandardScaler
from sklearn.svm import SVC
from statsmodels.duration.survfunc import SurvfuncRight, survdiff
from statsmodels.stats.multitest import multipletests

_SNIFFED_BYTES = 4096


def can_wait_for(X: np.ndarray) -> bool:
    """On larger tables the slow peers would take minutes to hours."""
    return len(X) <= 2000 and X.shape[1] <= 1000


def sniffed_csv(path: Path) -> tuple[pd.DataFrame, pd.DataFrame]:
    """A file that nobody has looked at: its encoding, separator and header, and what each column holds."""
    with path.open("rb") as file:
        start = file.read(_SNIFFED_BYTES)
    found = from_bytes(start).best()
    assert found is not None
    sniffer, text = csv.Sniffer(), str(found)
    header = 0 if sniffer.has_header(text) else None
    frame = pd.read_csv(path, sep=sniffer.sniff(text).delimiter, header=header, encoding=found.encoding)
    return frame, column_facts(frame)


def read_and_typed(read: Callable[[Path], pd.DataFrame], path: Path) -> pd.DataFrame:
    return column_facts(read(path))


def column_facts(frame: pd.DataFrame) -> pd.DataFrame:
    """What tells features from identifiers, classes and empty columns, on as many rows as Kernalign takes."""
    sample = frame.iloc[:: 1 + len(frame) // 5000]
    return pd.DataFrame({"type": sample.dtypes, "distinct": sample.nunique(), "gaps": sample.isna().mean()})


def edited(frame: pd.DataFrame) -> pd.DataFrame:
    frame = frame.rename(columns={"x0": "first", "marker": "log"}).replace({"smoker": {"former": "yes"}})
    return frame.assign(log=np.log(frame["log"])).query("first > 0")


def imputed_and_standardized(frame: pd.DataFrame) -> np.ndarray:
    """As Kernalign prepares a table: the medians are learned too, for the gaps of later files."""
    numbers = SimpleImputer(strategy="median").fit_transform(pd.get_dummies(frame).to_numpy(float))
    return np.asarray(StandardScaler().fit_transform(numbers))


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


def profile(frame: pd.DataFrame, labels: np.ndarray) -> list[Any]:
    """Each cluster's means, deviations, quartiles and counts, and each column's effect size."""
    numbers = frame.select_dtypes("number")
    clusters, some = numbers.groupby(labels), slice(None, None, 1 + len(frame) // 50_001)
    found = [clusters.mean(), clusters.std(), clusters.quantile([0, 0.25, 0.5, 0.75, 1]), clusters.count()]
    values = numbers.to_numpy()[some]
    found.append(stats.kruskal(*(values[labels[some] == each] for each in np.unique(labels[some]))))
    for _, cells in frame.select_dtypes(exclude="number").items():
        found.append(stats.contingency.association(_counts(labels, cells)))
    return found


def _counts(labels: Any, cells: pd.Series) -> np.ndarray:
    return np.asarray(cells.groupby([labels, cells]).size().unstack(fill_value=0))


def outcome_tests(frame: pd.DataFrame, labels: np.ndarray) -> list[Any]:
    """Survival curves; the log-rank, Kruskal–Wallis and χ² tests; and each pair where the clusters differ."""

    def categories(rows: pd.DataFrame, name: str) -> float:
        counts = _counts(rows["cluster"], rows[name])
        sparse = min(counts.shape) > 1 and stats.contingency.expected_freq(counts).min() < 5
        method = stats.MonteCarloMethod() if sparse else None
        return float(stats.chi2_contingency(counts, correction=False, method=method).pvalue)

    frame = frame[["days", "died", "marker", "smoker", "class"]].assign(cluster=labels)
    tests: list[Callable[[pd.DataFrame], float]] = [
        lambda rows: survdiff(rows["days"], rows["died"], rows["cluster"])[1],
        lambda rows: stats.kruskal(*(part for _, part in rows.groupby("cluster")["marker"])).pvalue,
        lambda rows: categories(rows, "smoker"),
        lambda rows: categories(rows, "class"),
    ]
    found = [SurvfuncRight(part["days"], part["died"]) for _, part in frame.groupby("cluster")]
    pairs = [frame[np.isin(labels, pair)] for pair in combinations(np.unique(labels)[:12], 2)]
    for test, p in zip(tests, stats.false_discovery_control([test(frame) for test in tests]), strict=True):
        if p < 0.05:
            found.append(multipletests([test(rows) for rows in pairs], method="holm"))
    return found


def table_one(frame: pd.DataFrame, labels: np.ndarray, path: Path) -> None:
    """Medians with quartiles, and counts with shares, overall and by cluster, in a Word file."""
    parts, lines = [frame, *(part for _, part in frame.groupby(labels))], []
    quartiles = [part.quantile([0.5, 0.25, 0.75], numeric_only=True) for part in parts]
    for name in frame:
        if name in quartiles[0]:
            lines.append([name, *("{:.3g} ({:.3g}–{:.3g})".format(*each[name]) for each in quartiles)])
            continue
        counts = pd.concat([part[name].value_counts() for part in parts], axis=1).fillna(0)
        for level, row in counts.iterrows():
            lines.append(
                [level, *(f"{n:.0f} ({n / len(part):.0%})" for n, part in zip(row, parts, strict=True))]
            )
    document = docx.Document()
    table = document.add_table(0, len(parts) + 1)
    for line in lines:
        for cell, text in zip(table.add_row().cells, line, strict=True):
            cell.text = text
    document.save(str(path))


def tuned_svc(X: np.ndarray, y: np.ndarray) -> GridSearchCV:
    grid = {"C": np.logspace(-1, 3, 5), "gamma": np.logspace(-2, 1, 6) / X.shape[1]}
    return GridSearchCV(SVC(), grid, n_jobs=-1).fit(X, y)


def compared_models(X: np.ndarray, y: np.ndarray) -> None:
    """Five folds of a grid-searched SVC and a forest."""
    for train, test in StratifiedKFold(5).split(X, y):
        tuned_svc(X[train], y[train]).predict(X[test])
        RandomForestClassifier(n_jobs=-1).fit(X[train], y[train]).predict(X[test])


def tuned_pls(columns: int) -> GridSearchCV:
    return GridSearchCV(PLSRegression(scale=False), {"n_components": range(1, min(10, columns) + 1)})


def tested_and_trained(model: BaseEstimator, X: np.ndarray, y: np.ndarray) -> None:
    """Five folds, a learning curve below their size, each column's importance in one, and the final fit."""
    folds = cross_validate(model, X, y, cv=5, n_jobs=-1, return_estimator=True, return_indices=True)
    learning_curve(model, X, y, train_sizes=[1 / 16, 1 / 8, 1 / 4, 1 / 2], cv=5, n_jobs=-1)
    held_out = folds["indices"]["test"][0]
    permutation_importance(folds["estimator"][0], X[held_out], y[held_out], n_repeats=2)
    model.fit(X, y)
