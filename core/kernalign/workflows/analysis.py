"""The main job: prepare a table, search for σ and c, and keep all that the views need."""

from dataclasses import dataclass, field, replace
from typing import Protocol

import pandas as pd

from kernalign import __version__
from kernalign.alignment.options import SearchSettings
from kernalign.alignment.results import Partition, SearchResult
from kernalign.alignment.search import SearchCache, assign, partition_at, search
from kernalign.arrays import Floats, Integers, Mask, one_row_each
from kernalign.clustering.points import checked_rows
from kernalign.consensus.results import Consensus, Reading
from kernalign.consensus.search import find_consensus
from kernalign.data.options import PreparationSettings
from kernalign.data.preparation import Prepared, prepare
from kernalign.data.reading import as_table
from kernalign.data.table import Table
from kernalign.errors import InputError
from kernalign.geometry.kernels import Kernel
from kernalign.geometry.spaces import Space
from kernalign.supervised.subjects import groups_by, subject_of_alike_rows
from kernalign.task import Task
from kernalign.text import tr


class Clustering(Protocol):
    """A partition of the prepared rows. Clusters count from 0, the largest first."""

    @property
    def labels(self) -> Integers: ...
    @property
    def n_clusters(self) -> int: ...
    @property
    def memberships(self) -> Floats | None: ...


@dataclass(frozen=True, eq=False)
class Analysis:
    """A finished search with its inputs.

    `clusters` is what it found: a reading of the consensus, or else `partition`. That is a point of the search's
    landscape, the best one unless the user picked another. `space` is that of the search's kernel,
    and of Fuzzy C-Means too unless that has its own, `fcm_space`.
    """

    table: Table
    preparation: PreparationSettings
    settings: SearchSettings
    prepared: Prepared
    space: Space
    search: SearchResult
    partition: Partition
    consensus: Consensus | None = None
    reading: int | None = None
    fcm_space: Space | None = None
    subject: str | None = None  # the column whose values each count as one row, in the evidence for groups
    version: str = __version__  # of the release that ran it

    @property
    def clusters(self) -> Reading | Partition:
        if self.consensus is None or self.reading is None:
            return self.partition
        return self.consensus.readings[self.reading]

    @property
    def picked(self) -> bool:
        """Whether the clusters are a point that the user picked on the landscape."""
        return self.reading is None if self.consensus else self.partition is not self.search.best

    @property
    def shows_best(self) -> bool:
        return not (self.picked or self.reading)

    @property
    def collapsed(self) -> bool:
        return self.reading is None and self.partition.collapsed

    @property
    def kernel(self) -> Kernel:
        """At the σ of `partition`. It applies to `points`."""
        return Kernel(self.settings.kernel, self.partition.sigma)

    def counted_rows(self) -> Integers | slice:
        """The prepared rows that are evidence for groups."""
        return _counted_rows(self.table, self.prepared, self.subject)

    def gaps(self, positions: Integers | slice = slice(None)) -> Mask | None:
        """The cells of these prepared rows that were missing."""
        if not self.prepared.filled_cells:
            return None
        return self.prepared.preparation.gaps(self.table.frame, self.prepared.rows[positions])

    def _as_searched(self, X: Floats, gaps: Mask | None, task: Task | None = None) -> Floats:
        """The consensus weighs the prepared columns, and fills their gaps from similar rows."""
        return self.consensus.searched_rows(X, gaps, task) if self.consensus else X

    def searched_rows(self, positions: Integers | slice = slice(None), task: Task | None = None) -> Floats:
        return self._as_searched(
            self.prepared.X[positions], self.gaps(positions) if self.consensus else None, task
        )

    def memberships_of(self, frame: pd.DataFrame, task: Task) -> Floats:
        """Of any rows, in `clusters`. Columns are matched by name, and prepared as the analysed rows were."""
        return self.memberships_at(*self.new_rows(frame, task), task)

    def new_rows(self, frame: pd.DataFrame, task: Task) -> tuple[Floats, Mask | None]:
        """Any rows as the search would see them, and their gaps."""
        preparation = self.prepared.preparation
        X, gaps = checked_rows(preparation.transform(frame)), preparation.gaps(frame)
        return self._as_searched(X, gaps, task), gaps

    def memberships_at(self, rows: Floats, gaps: Mask | None, task: Task) -> Floats:
        """Of what `new_rows` gives."""
        if isinstance(self.clusters, Reading):
            return self.clusters.model.of_cleaned(rows, gaps, task)
        return assign(rows, self.fcm_space or self.space, self.clusters)

    def points(self, positions: Integers | slice = slice(None), task: Task | None = None) -> Floats:
        """Prepared rows where the search's distance is the Euclidean one."""
        return self.space.transform(self.searched_rows(positions, task))

    def fcm_points(self, task: Task | None = None) -> Floats:
        """All prepared rows, where the distance of Fuzzy C-Means is the Euclidean one."""
        return (self.fcm_space or self.space).transform(self.searched_rows(task=task))


@dataclass(frozen=True, eq=False)
class Groundwork:
    """What searches of one prepared table share, so that a second one starts where the first ended."""

    table: Table
    recipe: tuple[PreparationSettings, str]
    prepared: Prepared
    cache: SearchCache = field(default_factory=SearchCache)


class Analyst:
    """Runs analyses, and reuses the prepared matrix, distances and FCM fits while the data stays the same."""

    def __init__(self) -> None:
        self._last: Groundwork | None = None

    def analyze(
        self, table: Table, preparation: PreparationSettings, settings: SearchSettings, task: Task
    ) -> Analysis:
        by_consensus, ground = settings.method == "consensus", self._last
        recipe = effective, automatic = (
            preparation.for_method(settings.method),
            "adaptive" if by_consensus else "auto",
        )
        if ground is None or not ground.table.same_as(table) or ground.recipe != recipe:
            prepared = prepare(table, effective, task=task.part(0, 0.1), automatic=automatic)
            ground = self._last = Groundwork(table, recipe, prepared)
        prepared, inputs = ground.prepared, (table, preparation, settings, ground.prepared)
        subject = subject_of_alike_rows(table, prepared.rows, prepared.X)
        if not by_consensus:
            searched = with_consensus_count(table, preparation, settings, task.quiet())
            result = search(prepared.X, searched, task.part(0.1, 1), ground.cache)
            own = settings.clustering_distance != settings.distance
            fcm_space = Space.fit(prepared.X, settings.clustering_distance) if own else None
            space = Space.fit(prepared.X, settings.distance)
            return Analysis(*inputs, space, result, result.best, fcm_space=fcm_space, subject=subject)
        found, gaps = _consensus_of(table, prepared, subject, settings, task.part(0.1, 1))
        plain = settings.distance == "euclidean"  # Its space learns nothing, so the gaps need no filling.
        space = (
            Space() if plain else Space.fit(found.searched_rows(prepared.X, gaps, task), settings.distance)
        )
        return Analysis(*inputs, space, found.search, found.search.best, found, reading=0, subject=subject)

    def visit(self, analysis: Analysis, sigma: float, n_clusters: int, task: Task) -> Analysis:
        """The same analysis showing another point of its landscape."""
        best, ground = analysis.search.best, self._last
        if (sigma, n_clusters) == (best.sigma, best.n_clusters):
            return replace(analysis, partition=best, reading=None)
        shared = ground and ground.prepared is analysis.prepared and not analysis.consensus
        cache, X = ground.cache if ground and shared else None, analysis.searched_rows(task=task)
        partition = partition_at(X, analysis.settings, analysis.search, sigma, n_clusters, task, cache)
        return replace(analysis, partition=partition, reading=None)


def _counted_rows(table: Table, prepared: Prepared, subject: str | None) -> Integers | slice:
    if subject is None:
        return slice(None)
    return one_row_each(groups_by(table.frame[subject].iloc[prepared.rows]))


def _consensus_of(
    table: Table, prepared: Prepared, subject: str | None, settings: SearchSettings, task: Task
) -> tuple[Consensus, Mask | None]:
    gaps, sources = prepared.preparation.gaps(table.frame, prepared.rows), prepared.preparation.source_columns
    settings = replace(settings, method="consensus", fcm_distance=None)
    counted = _counted_rows(table, prepared, subject)
    return find_consensus(prepared.X, settings, task, gaps=gaps, sources=sources, counted=counted), gaps


def with_consensus_count(
    table: Table,
    preparation: PreparationSettings,
    settings: SearchSettings,
    task: Task,
    rows: Integers | None = None,
) -> SearchSettings:
    """The settings, with the number of clusters that a consensus run of these rows finds if they ask for it."""
    if not settings.asks_consensus:
        return settings
    prepared = prepare(table, preparation.for_method("consensus"), rows, task, automatic="adaptive")
    subject = subject_of_alike_rows(table, prepared.rows, prepared.X)
    found, _ = _consensus_of(table, prepared, subject, settings, task)
    return replace(settings, n_clusters=found.readings[0].n_clusters)


def analyze(
    table: Table | pd.DataFrame,
    preparation: PreparationSettings | None = None,
    settings: SearchSettings | None = None,
    task: Task | None = None,
) -> Analysis:
    """Cluster the table's features. The label, if there is one, takes no part.

    The roles of a DataFrame's columns are guessed, as those of a file are.
    """
    return Analyst().analyze(
        as_table(table), preparation or PreparationSettings(), settings or SearchSettings(), task or Task()
    )


def visit(analysis: Analysis, sigma: float, n_clusters: int, task: Task | None = None) -> Analysis:
    """The same analysis showing the clusters and alignment at another (σ, c)."""
    return Analyst().visit(analysis, sigma, n_clusters, task or Task())


def with_reading(analysis: Analysis, reading: int = 0) -> Analysis:
    """The same analysis showing one of `consensus.readings`. Reading 0 is the best answer of any method."""
    count = len(analysis.consensus.readings) if analysis.consensus else 1
    if not 0 <= reading < count:
        raise InputError(tr("There is no such reading: this run has {count}.", count=count))
    return replace(analysis, partition=analysis.search.best, reading=reading if analysis.consensus else None)
