"""The user's own rows with the results beside them, one output row for each input row."""

import numpy as np
import pandas as pd

from kernalign.arrays import Integers
from kernalign.workflows.project import Project, Run


def with_columns(frame: pd.DataFrame, added: pd.DataFrame) -> pd.DataFrame:
    """`added`, lined up by index, to the right of `frame`. A name already in use gets a number."""
    taken, names = set(frame.columns), []
    for wanted in added.columns:
        name, attempt = wanted, 1
        while name in taken:
            attempt += 1
            name = f"{wanted}_{attempt}"
        taken.add(name)
        names.append(name)
    return pd.concat([frame, added.set_axis(names, axis=1).reindex(frame.index)], axis=1)


def _cluster_columns(run: Run) -> pd.DataFrame:
    partition = run.analysis.partition
    columns = {"cluster": pd.array(partition.labels + 1, "Int64")}
    if any(run.names.get(partition.n_clusters, ())):
        columns["cluster_name"] = np.array(run.cluster_names, object)[partition.labels]
    if run.groups is not None:
        columns["group"] = pd.array(run.groups.labels + 1, "Int64")
    for index, memberships in enumerate(partition.memberships.T):
        columns[f"membership_{index + 1}"] = memberships.astype(float).round(6)
    return pd.DataFrame(columns, index=run.analysis.prepared.rows)


def result_rows(project: Project, rows: Integers | None = None) -> pd.DataFrame:
    """The table, or the given rows of it. A row that took no part has empty cells for its results."""
    assert project.table is not None
    original, run = project.table.frame, project.run
    frame = original if rows is None else original.iloc[rows]
    if run and run.analysis.table.frame is original and not run.analysis.partition.collapsed:
        frame = with_columns(frame, _cluster_columns(run))
    return frame
