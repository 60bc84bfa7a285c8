"""Each feature of the library on one table, beside its peer. Usage: library.py TABLE.csv [FEATURE...]

inputs.py writes the table, and the cohort beside it.
"""

import sys
import warnings
from collections.abc import Iterator
from dataclasses import replace
from functools import cache, partial
from pathlib import Path

import pandas as pd
import peers
import pyreadstat
import skfuzzy
from inputs import GROUPS, cohort_beside
from measuring import Case, record_cases
from minisom import MiniSom
from scipy.cluster.hierarchy import linkage
from scipy.spatial.distance import squareform
from script import kmeans_by_silhouette
from sklearn.decomposition import PCA
from sklearn.ensemble import HistGradientBoostingRegressor, RandomForestRegressor

import kernalign as ka
from kernalign.data import editing
from kernalign.data.preparation import prepare
from kernalign.data.writing.export import write_table
from kernalign.data.writing.paper_files import write_paper_table
from kernalign.pictures.projection import project
from kernalign.presentation.table_one import table_one
from kernalign.task import Task
from kernalign.workflows import batches, comparison, retrieval, trust
from kernalign.workflows.analysis import Analysis
from kernalign.workflows.assignment import assign_rows
from kernalign.workflows.editing import merge_clusters, split_cluster
from kernalign.workflows.grouping import clusters_of
from kernalign.workflows.matrices import matrices_of
from kernalign.workflows.outcomes.differences import outcomes_of
from kernalign.workflows.outcomes.variables import with_outcomes
from kernalign.workflows.prediction.classify import with_model
from kernalign.workflows.profile import profile_of
from kernalign.workflows.project import Project, Run, SurvivalColumns
from kernalign.workflows.result_rows import result_rows
from kernalign.workflows.warmup import warm_up

# Larger tables skip what would take minutes, or does not fit the format.
_MOST_ROWS, _MOST_COLUMNS = 20_000, 2000


def _files(table: ka.Table, path: Path) -> Iterator[Case]:
    yield "Read CSV", partial(ka.read_table, path), partial(peers.sniffed_csv, path)
    yield "Read CSV, against the bare call", partial(ka.read_table, path), partial(pd.read_csv, path)
    if len(table.frame) <= _MOST_ROWS and len(table.columns) <= _MOST_COLUMNS:
        for suffix, write, read in (
            (".xlsx", partial(table.frame.to_excel, index=False), partial(pd.read_excel, engine="calamine")),
            (".sav", partial(pyreadstat.write_sav, table.frame), lambda file: pyreadstat.read_sav(file)[0]),
        ):
            file = path.with_suffix(suffix)
            yield f"Export {suffix}", partial(write_table, table.frame, file), partial(write, file)
            if not file.exists():
                write(file)
            yield f"Read {suffix}", partial(ka.read_table, file), partial(peers.read_and_typed, read, file)
    zscore = ka.PreparationSettings(normalize="zscore")
    yield (
        "Prepare",
        partial(prepare, table, zscore),
        lambda: peers.imputed_and_standardized(table.frame[table.features]),
    )


def _clustering(analysis: Analysis) -> Iterator[Case]:
    X, run = analysis.prepared.X, Run(1, analysis)
    kmeans = partial(kmeans_by_silhouette, X)
    yield "Default clusters", partial(ka.analyze, analysis.table), kmeans
    yield "Robust search", partial(ka.KernelAligner().fit, X), kmeans
    published = ka.KernelAligner(method="dissertation", optimizer="exhaustive")
    grid = partial(peers.alignment_grid, X) if peers.can_wait_for(X) else None
    yield "Original search", partial(published.fit, X), grid
    fcm = ka.FuzzyCMeans(GROUPS, max_iter=30, tol=0, random_state=0)
    yield "Fuzzy C-Means", partial(fcm.fit, X), partial(skfuzzy.cmeans, X.T, GROUPS, 2, 0, 31, seed=0)
    yield "Verdict", partial(trust.judge_structure, analysis, Task()), None
    yield "Connected shapes", partial(trust.connected_shapes, analysis, Task()), None
    yield "Stability", partial(trust.cluster_stability, analysis, Task()), None
    assert analysis.consensus is not None
    other = Run(1, ka.with_reading(analysis, len(analysis.consensus.readings) - 1))
    yield "Another reading, judged", partial(trust.follow_up, other, Task(), without=["stability"]), None
    yield "Merge, then split", lambda: split_cluster(merge_clusters(run, [0, 1]), 0), None
    yield "Assign new rows", partial(assign_rows, run, analysis.table), None
    som = ka.SelfOrganizingMap(10, 10, random_state=0)

    def minisom() -> None:
        MiniSom(10, 10, X.shape[1], sigma=3, random_seed=0).train(
            X, max(5000, min(len(X), 50_000)), random_order=True
        )

    yield "Self-organizing map", partial(som.fit, X), minisom if X.shape[1] <= 1000 else None
    yield "Compare clusterings", partial(comparison.compare, analysis), None
    yield "Learn a batch", partial(batches.start_batches, analysis), None
    yield "Find similar rows", lambda: retrieval.start_retrieval(analysis, [0]).propose(), None


def _pictures(analysis: Analysis) -> Iterator[Case]:
    # The peer knows only the plain space, in which the robust search has its matrices.
    X, plain = analysis.prepared.X, ka.analyze(analysis.table, settings=ka.SearchSettings(method="robust"))
    matrices = matrices_of(plain, Task())
    shown, K, partition = matrices.positions, matrices.kernel.values, plain.clusters
    peer = partial(
        peers.both_matrices, plain.prepared.X[shown], partition.sigma, partition.memberships[shown]
    )
    yield "Both matrices", partial(matrices_of, plain, Task()), peer
    small = len(K) <= 2000
    yield "Minus order", partial(ka.seriate, K, "minus"), partial(peers.minus_order, K) if small else None

    def leaf_order() -> object:
        return linkage(squareform(1 - K, checks=False).clip(0), "average", optimal_ordering=True)

    yield "Optimal leaf order", partial(ka.seriate, K, "olo"), leaf_order if small else None
    grouping = clusters_of(Run(1, analysis))
    described = partial(peers.profile, analysis.table.frame, grouping.labels)
    yield "Profile", partial(profile_of, analysis.table, grouping), described
    yield "PCA scatter", partial(project, analysis), partial(PCA(2).fit_transform, X)


def _paper(path: Path) -> Iterator[Case]:
    table = with_outcomes(ka.read_table(cohort_beside(path)), ["days", "died", "marker", "smoker"])

    def edited() -> object:
        named = editing.recoded(editing.renamed(table, "x0", "first"), "smoker", {"former": "yes"})
        return editing.keeping(
            editing.with_logarithms(named, ["marker"]), "first", editing.comparing(">", "0")
        )

    yield "Four table edits", edited, partial(peers.edited, table.frame)
    run, file = Run(1, ka.analyze(table)), path.with_name("one.docx")
    frame, labels = table.frame, run.clustering.labels
    tested = partial(outcomes_of, run, SurvivalColumns("days", "died", "1"))
    yield "Outcome tests, with survival", tested, partial(peers.outcome_tests, frame, labels)
    outcomes = tested()
    # Of more variables, Table 1 lists the strongest.
    peer = partial(peers.table_one, frame, labels, file) if len(table.columns) <= 100 else None
    yield "Table 1 .docx", lambda: write_paper_table(table_one(outcomes), file), peer


def _prediction(analysis: Analysis) -> Iterator[Case]:
    X, table = analysis.prepared.X, analysis.table
    if len(X) > _MOST_ROWS:  # The whole jobs and the commands cover these.
        return
    y, small = table.frame["class"].factorize()[0], peers.can_wait_for(X)
    svc = partial(peers.tuned_svc, X, y) if small else None
    yield "LS-SVM", partial(ka.LSSVMClassifier(random_state=0).fit, X, y), svc
    regression = cache(partial(ka.classify, table.with_label("x0")))
    yield "Compare regressions", lambda: regression.cache_clear() or regression(), None
    result = regression()
    yield "Predict new rows", partial(ka.predict, result, table), None
    for name, title, model in (
        ("forest", "Forest", RandomForestRegressor(200, max_features=1 / 3, min_samples_leaf=3, n_jobs=-1)),
        ("boosting", "Boosting", HistGradientBoostingRegressor()),
        ("pls", "PLS", peers.tuned_pls(X.shape[1] - 1)),
    ):
        untested = replace(
            result, evaluations={key: each for key, each in result.evaluations.items() if key != name}
        )
        peer = partial(peers.tested_and_trained, model, X[:, 1:], X[:, 0]) if small else None
        yield f"{title}, tested and explained", partial(with_model, untested, name), peer


def _keeping(analysis: Analysis, path: Path) -> Iterator[Case]:
    work = Project(analysis.table).with_analysis(analysis)
    saved, rows, frame = path.with_suffix(".kal"), path.with_name("rows.csv"), result_rows(work)
    ka.save_project(work, saved)
    yield "Save project", partial(ka.save_project, work, saved), None
    yield "Open project", partial(ka.open_source, saved), None
    # Without the table, whose own lines would only be copied.
    yield "Export CSV", partial(write_table, frame, rows), partial(frame.to_csv, rows, index=False)


def cases(path: Path) -> Iterator[Case]:
    table = ka.read_table(path)
    yield from _files(table, path)
    analysis = ka.analyze(table)
    yield from _clustering(analysis)
    yield from _pictures(analysis)
    yield from _paper(path)
    yield from _prediction(analysis)
    yield from _keeping(analysis, path)


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    warm_up()
    record_cases(cases(Path(sys.argv[1])), sys.argv[2:])
