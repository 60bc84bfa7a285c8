"""One split of a study: search on the training rows, then score an LS-SVM with the σ that was found."""

from dataclasses import dataclass, field, replace

import numpy as np

from kernalign.alignment.options import SearchSettings
from kernalign.alignment.search import SearchCache, search
from kernalign.arrays import Floats, Integers, Mask, seeded_sample
from kernalign.data.options import PreparationSettings
from kernalign.data.outcome import holds_numbers
from kernalign.data.preparation import prepare, usable_rows
from kernalign.data.table import Table
from kernalign.errors import InputError
from kernalign.geometry.spaces import Space
from kernalign.supervised.lssvm import LSSVMClassifier
from kernalign.supervised.safeguards import Safeguards, guarded
from kernalign.supervised.training import Classifier
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.analysis import with_consensus_count
from kernalign.workflows.study.options import StudySettings

GAMMAS = (0.01, 0.05, 0.1, 0.5, 1, 5, 10, 50, 100, 500, 1000)
_FEWEST_TRAINING_ROWS = 50
MOST_ROWS, MOST_SCORED_ROWS = 150_000, 10_000
# A large training part is learned from samples of these sizes, until the accuracy gains less than `_SETTLED`.
_SAMPLES, _SETTLED, _STEADY = (1000, 3000, 16_000), 0.002, 0.01
LARGE_TRAINING_PART = 12_000


@dataclass(frozen=True)
class Scores:
    """An LS-SVM's γ and its accuracy on each part. `test` is NaN where there is no test part."""

    gamma: float
    training: float
    validation: float
    test: float


@dataclass(frozen=True)
class Trial:
    """`scores` are those of the σ found, and `reference` of the reference σ; None where there is none."""

    alignment: float
    sigma: float
    clusters: int
    collapsed: bool
    scores: Scores | None = None
    reference: Scores | None = None


def preparation_for(scaling: str) -> PreparationSettings:
    return PreparationSettings("zscore" if scaling == "standardized" else "none", missing="drop")


@dataclass(frozen=True, eq=False)
class StudyRows:
    """The rows of `table` that are split. Without a label there are no classes `y`, and nothing to guard."""

    table: Table
    rows: Integers
    y: Integers | None = None
    groups: Integers | None = None
    safeguards: Safeguards = field(default_factory=Safeguards)


def study_rows(table: Table, settings: StudySettings, task: Task) -> StudyRows:
    """The complete rows, or all rows if a class would suffer; of a very long table, an even sample."""
    preparation, most = preparation_for("original"), max(MOST_ROWS, 3 * settings.test_rows)
    if table.label is None:
        rows = usable_rows(table, preparation)
        return StudyRows(table, rows[seeded_sample(len(rows), most)])
    if holds_numbers(table):
        raise InputError(
            tr(
                "The label “{name}” looks like a continuous measurement, and a study needs classes. Choose another "
                "label, or none.",
                name=table.label,
            )
        )
    group = settings.group if settings.group in table.frame.columns else None
    found = guarded(table, preparation, task, numeric=False, group=group, together=settings.together)
    outcome = found.outcome
    safeguards = replace(found.safeguards, lost_classes=found.safeguards.lost_classes + outcome.lone_classes)
    kept = seeded_sample(len(outcome.y), most)
    groups = None if found.groups is None else found.groups[kept]
    return StudyRows(found.table, outcome.rows[kept], outcome.y[kept], groups, safeguards)


def split(
    y: Integers, test_rows: int, seed: tuple[int, int], groups: Integers | None = None
) -> tuple[Integers, Integers, Integers]:
    """Stratified training, validation and test positions, with `groups` whole. A small table gets no test part."""
    groups = np.arange(len(y)) if groups is None else groups
    _, first, members, rows = np.unique(groups, return_index=True, return_inverse=True, return_counts=True)
    random, sizes, count = np.random.default_rng(seed), np.bincount(y[first]), len(first)
    by_class = np.lexsort((random.random(count), y[first]))
    ranks = np.arange(count) - np.repeat(np.cumsum(sizes) - sizes, sizes)
    # Each class is spread evenly along the order, so any stretch of it holds the classes in proportion.
    order = by_class[np.argsort((ranks + random.random(count)) / np.repeat(sizes, sizes))]
    third = round(len(y) / 3)
    tested = test_rows if len(y) - third - test_rows >= _FEWEST_TRAINING_ROWS else 0
    parts = np.empty(count, np.int64)
    parts[order] = np.searchsorted([third, third + tested], np.cumsum(rows[order]) - rows[order] / 2)
    parts[order[[0, -1]]] = 0, 2  # However large a group is, some rows validate and some train.
    validation, test, training = (np.flatnonzero(parts[members] == part) for part in range(3))
    return training, validation, test


def run_split(
    studied: StudyRows,
    parts: tuple[Integers, Integers, Integers],
    scaling: str,
    searches: list[SearchSettings],
    reference_sigma: float | None,
    task: Task,
) -> list[Trial]:
    """One trial for each of `searches`, which share the preparation and what else they can."""
    table, rows, y = studied.table, studied.rows, studied.y
    prepared, cache = prepare(table, preparation_for(scaling), rows[parts[0]], task), SearchCache()
    count = with_consensus_count(
        table, preparation_for(scaling), searches[0], task, rows[parts[0]]
    ).n_clusters
    found = [search(prepared.X, replace(each, n_clusters=count), task, cache).best for each in searches]
    trials = [Trial(best.alignment, best.sigma, best.n_clusters, best.collapsed) for best in found]
    if y is None:
        return trials
    settings = searches[0]
    X = Space.fit(prepared.X, settings.distance).transform(
        prepared.preparation.transform(table.frame.iloc[rows])
    )

    by_sigma = {
        sigma: _scores(X, y, studied.groups, parts, settings, sigma, task)
        for sigma in {trial.sigma for trial in trials} | ({reference_sigma} if reference_sigma else set())
    }
    reference = None if reference_sigma is None else by_sigma[reference_sigma]
    return [replace(trial, scores=by_sigma[trial.sigma], reference=reference) for trial in trials]


def _scores(
    X: Floats,
    y: Integers,
    groups: Integers | None,
    parts: tuple[Integers, Integers, Integers],
    settings: SearchSettings,
    sigma: float,
    task: Task,
) -> Scores:
    def hits(rows: Integers, most: int = MOST_SCORED_ROWS) -> Mask:
        rows = rows[seeded_sample(len(rows), most, settings.seed)]
        return classifier.decide(classifier.outputs(X[rows], task)) == y[rows]

    training, validation, test = parts
    sizes = [size for size in _SAMPLES if len(training) > max(LARGE_TRAINING_PART, 4 * size)]
    guessing, before = np.bincount(y).max() / len(y), None
    for size in (*sizes, len(training)):
        rows = training[seeded_sample(len(training), size, settings.seed)]
        if size < len(training) and len(np.unique(y[rows])) < 2:
            continue
        model = LSSVMClassifier(sigma, GAMMAS, settings.seed, kernel=settings.kernel)
        model.fit(X[rows], y[rows], None if groups is None else groups[rows], task)
        classifier = Classifier(model, model.classes_, np.ones(y.max() + 1))
        right = hits(validation)
        if before is not None and right.mean() - before.mean() < _SETTLED:
            # On few rows a gain is lost in chance, and near guessing a fine pattern may only need more of them.
            steady = np.mean(right != before) < _STEADY and right.mean() > (1 + guessing) / 2
            if steady or size == _SAMPLES[-1]:
                break
        before = right
    tested = float(hits(test, len(test)).mean()) if len(test) else np.nan
    return Scores(model.gamma_, float(hits(rows).mean()), float(right.mean()), tested)
