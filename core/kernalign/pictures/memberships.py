"""Single rows and how firmly they belong, and how a partition agrees with the classes."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers
from kernalign.clustering.validity import agreement
from kernalign.data.columns import Role
from kernalign.data.table import Table
from kernalign.parallel import row_blocks
from kernalign.statistics import cross_counts
from kernalign.task import Task
from kernalign.text import tr
from kernalign.workflows.grouping import Grouping

AMBIGUOUS = 0.67
MOST_CLASSES = 60
_SHOWN_MEMBERSHIPS = 4


@dataclass(frozen=True, eq=False)
class RowTable:
    """Line i of `frame` is the table's row `rows[i]`. `order` puts the most ambiguous first."""

    frame: pd.DataFrame
    rows: Integers
    labels: Integers
    order: Integers
    ambiguous: int | None
    fractions: list[str]  # the headings of the columns that run from 0 to 1

    def sentence(self) -> str:
        if self.ambiguous is None:
            return tr("Rows: {count:,}", count=len(self.rows))
        return tr(
            "Rows: {count:,}, of which on a boundary: {near:,}", count=len(self.rows), near=self.ambiguous
        )


@dataclass(frozen=True, eq=False)
class Agreement:
    """`counts` is clusters × classes, over the rows that have a class; a last line may be for no cluster."""

    grouping: Grouping
    classes: Grouping
    counts: Integers
    rand_index: float

    def sentence(self) -> str:
        return tr(
            "Against “{label}”: adjusted Rand index {index:.2f}",
            label=self.classes.title,
            index=self.rand_index,
        )

    @property
    def line_names(self) -> list[str]:
        return [*self.grouping.names, tr("No cluster")][: len(self.counts)]

    def counts_among(self, rows: Integers) -> Integers:
        kept, grouping, classes = np.isin(self.grouping.rows, rows, kind="table"), self.grouping, self.classes
        counts = cross_counts(
            grouping.labels[kept],
            classes.labels[kept],
            (len(grouping.names), len(classes.names)),
            unlabelled=True,
        )
        return counts[: len(self.counts), :-1]

    def frame(self) -> pd.DataFrame:
        frame = pd.DataFrame(self.counts, columns=self.classes.names)
        frame.insert(0, self.grouping.title, self.line_names, allow_duplicates=True)
        return frame

    def rows_of(self, cluster: int, code: int) -> Integers:
        label = cluster if cluster < len(self.grouping.names) else -1
        return self.grouping.rows[(self.grouping.labels == label) & (self.classes.labels == code)]


def ambiguities(memberships: Floats, task: Task) -> tuple[Floats, Integers]:
    """Each row's second membership over its first (1 on a boundary), and the cluster of that second."""
    ratios, seconds = np.empty(len(memberships)), np.empty(len(memberships), np.int64)
    for block in row_blocks(len(memberships), 50_000):
        task.report(block.start / len(memberships))
        others = memberships[block].copy()
        lines, firsts = np.arange(len(others)), others.max(axis=1)
        others[lines, others.argmax(axis=1)] = -1
        seconds[block] = others.argmax(axis=1)
        ratios[block] = np.maximum(others[lines, seconds[block]], 0) / np.where(firsts > 0, firsts, 1)
    return ratios, seconds


def row_table(
    table: Table, grouping: Grouping, only: Integers | None = None, task: Task | None = None
) -> RowTable:
    """The grouping's rows, or those among `only`: name, cluster, ambiguity, memberships and own cells."""
    kept = slice(None) if only is None else np.flatnonzero(np.isin(grouping.rows, only, kind="table"))
    rows, labels = grouping.rows[kept], grouping.labels[kept]
    cells = table.frame if len(rows) == len(table.frame) else table.frame.iloc[rows].reset_index(drop=True)
    naming = table.named(Role.ROW_NAME)
    parts = [cells[naming], _named(labels, grouping).rename(grouping.title)]
    order, ambiguous, fractions = np.arange(len(rows)), None, []
    if grouping.memberships is not None and len(grouping.names) > 1:
        memberships = grouping.memberships[kept]
        ratios, seconds = ambiguities(memberships, task or Task())
        parts += [
            pd.Series(ratios, name=tr("Ambiguity")),
            _named(seconds, grouping).rename(tr("Next closest")),
            pd.DataFrame(memberships, columns=grouping.names, copy=False),
        ]
        order, ambiguous = np.argsort(-ratios, kind="stable"), int((ratios >= AMBIGUOUS).sum())
        fractions = [tr("Ambiguity"), *grouping.names]
    labelling = table.named(Role.LABEL)
    frame = pd.concat([*parts, cells[labelling], cells.drop(columns=naming + labelling)], axis=1)
    return RowTable(frame, rows, labels, order, ambiguous, fractions)


def places_among(grouping: Grouping, rows: Integers, most: int) -> Integers:
    """Where the table's `rows` are in the grouping; an evenly spaced choice if they are more than `most`."""
    wanted = np.zeros(1 + max(np.max(rows, initial=0), grouping.rows.max()), bool)
    wanted[rows] = True  # Several times faster than `isin`, and each selection waits for this.
    places = np.flatnonzero(wanted[grouping.rows])
    return places[:: 1 + len(places) // (most + 1)]


def row_card(table: Table, grouping: Grouping, place: int) -> list[str]:
    """One row's name and memberships."""
    row = int(grouping.rows[place])
    name = table.row_names([row])[0] if table.named(Role.ROW_NAME) else tr("Row {number}", number=row + 1)
    return [name, *membership_lines(grouping, np.array([place]))]


def membership_lines(grouping: Grouping, places: Integers) -> list[str]:
    """The largest memberships of one row of the grouping, or how several rows divide among the clusters."""
    if len(places) == 1 and grouping.memberships is not None:
        shares = grouping.memberships[places[0]]
    elif len(places) == 1:
        return [(*grouping.names, tr("No cluster"))[grouping.labels[places[0]]]]
    else:
        shares = np.bincount(grouping.labels[places] + 1, minlength=len(grouping.names) + 1)[1:] / len(places)
    return [
        *([tr("Rows: {count:,}", count=len(places))] if len(places) > 1 else []),
        *(
            tr("{name}: {share:.0%}", name=grouping.names[cluster], share=float(shares[cluster]))
            for cluster in np.argsort(-shares, kind="stable")[:_SHOWN_MEMBERSHIPS]
            if shares[cluster] >= 0.005
        ),
    ]


def agreement_of(grouping: Grouping, classes: Grouping | None) -> Agreement | None:
    """None without classes to compare with. Rows in no cluster count as one more cluster."""
    if classes is None or not 0 < len(classes.names) <= MOST_CLASSES:
        return None
    counts = cross_counts(
        grouping.labels, classes.labels, (len(grouping.names), len(classes.names)), unlabelled=True
    )[:, :-1]
    known = classes.labels >= 0
    index = agreement(classes.labels[known], grouping.labels[known] + 1) if known.any() else 1.0
    # Each class goes under the cluster that holds most of it, so that agreement shows as a diagonal.
    order = np.argsort(counts.argmax(axis=0), kind="stable")
    codes, names = np.append(np.argsort(order), -1)[classes.labels], tuple(classes.names[at] for at in order)
    classes, counts = replace(classes, labels=codes, names=names), counts[:, order]
    return Agreement(grouping, classes, counts if counts[-1].any() else counts[:-1], index)


def _named(labels: Integers, grouping: Grouping) -> pd.Series:
    codes, names = pd.factorize(np.array(grouping.names, object))
    return pd.Series(pd.Categorical.from_codes(np.append(codes, -1)[labels], names))
