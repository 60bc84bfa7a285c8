"""Rows of another table, placed in the clusters of a run. The clusters do not move."""

from dataclasses import dataclass

import numpy as np
import pandas as pd

from kernalign.alignment.kernels import metric_space
from kernalign.alignment.search import assign
from kernalign.arrays import Floats, Integers, Mask
from kernalign.data.columns import Role
from kernalign.data.preparation import Inspection
from kernalign.data.table import Table
from kernalign.parallel import row_blocks
from kernalign.task import Task
from kernalign.text import listing, tr
from kernalign.workflows.analysis import Analysis
from kernalign.workflows.project import Run
from kernalign.workflows.result_rows import cluster_columns, with_columns

# How many times farther from its centre than the cluster's farthest member a row must be to count as far.
_FAR = 1.25


@dataclass(frozen=True, eq=False)
class Assignment:
    """One entry for each row of `table`. A row with no feature at all has the label -1."""

    table: Table
    labels: Integers
    memberships: Floats
    far: Mask
    inspection: Inspection

    def frame(self, run: Run) -> pd.DataFrame:
        """The table's own columns, then the results under the names that other exports give them."""
        added = cluster_columns(run, self.labels, self.memberships)
        added["far"] = pd.array(self.far.astype(int), "Int64")
        return with_columns(self.table.frame, added[self.labels >= 0])

    def results_first(self, frame: pd.DataFrame) -> pd.DataFrame:
        """The result of `frame` rearranged for reading: the rows' names, the results, and then the rest."""
        own, naming = self.table.frame.columns, self.table.named(Role.ROW_NAME)
        return frame[[*naming, *frame.columns[len(own) :], *own.drop(naming)]]

    def headline(self, run: Run) -> str:
        sizes = np.bincount(self.labels + 1, minlength=len(run.cluster_names) + 1)[1:].tolist()
        counts = zip(run.cluster_names, sizes, strict=True)
        each = (tr("{name}: {count:,}", name=name, count=count) for name, count in counts if count)
        return tr("Rows assigned: {rows:,} ({counts}).", rows=sum(sizes), counts=listing(each, 6))

    def warnings(self) -> list[str]:
        found = self.inspection
        warnings = [
            tr(
                "“{column}” has categories that the run never saw: {names}.",
                column=name,
                names=listing(names),
            )
            for name, names in found.unseen.items()
        ]
        if empty := int((self.labels < 0).sum()):
            warnings.append(tr("Rows with no values, which were not assigned: {count:,}.", count=empty))
        if filled := found.filled_rows - empty:
            warnings.append(tr("Rows whose missing cells were filled in: {count:,}.", count=filled))
        if far := int(self.far.sum()):
            warnings.append(
                tr(
                    "Rows far outside their nearest cluster, marked in the column “far”: {count:,}. "
                    "Check their units and values.",
                    count=far,
                )
            )
        return warnings


def assign_rows(analysis: Analysis, table: Table, task: Task | None = None) -> Assignment:
    """Columns are matched by name, and prepared just as the analysed rows were."""
    task, prepared, partition = task or Task(), analysis.prepared, analysis.partition
    task.report(0, tr("Assigning the rows"))
    X = prepared.preparation.transform(table.frame)
    task.report(0.4, tr("Assigning the rows"))
    memberships = assign(X, prepared.X, analysis.settings, partition)
    labels = memberships.argmax(axis=1)
    reaches = np.zeros(partition.n_clusters)
    np.maximum.at(reaches, partition.labels, _distances(analysis, prepared.X, partition.labels, task))
    # A cluster of one or two rows has no reach of its own to go by.
    reaches = np.maximum(reaches, np.median(reaches))
    far = (
        _distances(analysis, X, labels, task)
        > _FAR * reaches[labels] + 1e-6 * analysis.search.median_distance
    )
    empty = table.frame[analysis.table.features].isna().all(axis=1).to_numpy()
    inspection = prepared.preparation.inspect(table.frame)
    return Assignment(table, np.where(empty, -1, labels), memberships, far & ~empty, inspection)


def _distances(analysis: Analysis, X: Floats, labels: Integers, task: Task) -> Floats:
    points, centers = (
        metric_space(each, analysis.settings.distance, like=analysis.prepared.X)
        for each in (X, analysis.partition.centers)
    )
    distances = np.empty(len(X))
    for block in row_blocks(len(X), 1 + 1_000_000 // X.shape[1]):
        task.check()
        distances[block] = np.linalg.norm(points[block] - centers[labels[block]], axis=1)
    return distances
