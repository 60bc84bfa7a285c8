"""The user's own rows with the results beside them, one output row for each input row."""

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers
from kernalign.data.writing.added_columns import with_columns
from kernalign.task import Task
from kernalign.workflows.project import Project, Run
from kernalign.workflows.trust import connected_shapes


def cluster_columns(run: Run, labels: Integers, memberships: Floats | None) -> pd.DataFrame:
    """The cluster, its name if the user gave any, and the memberships of some rows in the run's clusters."""
    columns = {"cluster": pd.array(labels + 1, "Int64")}
    if any(run.given_names):
        columns["cluster_name"] = np.array(run.cluster_names, object)[labels]
    for index, column in enumerate(() if memberships is None else memberships.T):
        columns[f"membership_{index + 1}"] = column.astype(float).round(6)
    return pd.DataFrame(columns)


def _run_columns(run: Run) -> pd.DataFrame:
    columns = cluster_columns(run, run.clustering.labels, run.clustering.memberships)
    if not run.edited:  # The shapes are formed of the clusters as they were found.
        shapes = run.shapes or connected_shapes(run.analysis, Task())
        columns.insert(1 + any(run.given_names), "group", pd.array(shapes.labels + 1, "Int64"))
    return columns.set_axis(run.analysis.prepared.rows)


def result_rows(project: Project, rows: Integers | None = None) -> pd.DataFrame:
    """The table, or the given rows of it. A row that took no part has empty cells for its results."""
    assert project.table is not None
    original, run = project.table.frame_as_read, project.run
    frame = project.table.frame if rows is None else project.table.frame.iloc[rows]
    if run and run.analysis.table.frame_as_read is original and not run.collapsed:
        frame = with_columns(frame, _run_columns(run))
    if project.classification and project.classification.table.frame_as_read is original:
        from kernalign.workflows.prediction.predict import row_predictions  # Slow to import.

        frame = with_columns(frame, row_predictions(project.classification, Task()))
    return frame
