"""The choice of a time and an event, and the survival of each cluster."""

from dataclasses import dataclass, replace

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers, Mask
from kernalign.data.columns import Role, category_codes, cell_text
from kernalign.data.follow_up import event_values, follow_up_columns, time_columns
from kernalign.data.table import Table
from kernalign.errors import InputError
from kernalign.statistics.survival import Curve, kaplan_meier
from kernalign.task import Task
from kernalign.text import listing, tr
from kernalign.workflows.outcomes.copies import copied_features
from kernalign.workflows.outcomes.variables import variable_of, with_outcomes
from kernalign.workflows.profile import numbers_of
from kernalign.workflows.project import Project, SurvivalColumns

MOST_EVENT_VALUES = 12
_SCREENED_ROWS, _MOST_EVENT_COLUMNS = 2000, 300


@dataclass(frozen=True, eq=False)
class Survival:
    """`curves` has one for each cluster, and `overall` is of them all."""

    columns: SurvivalColumns
    curves: tuple[Curve, ...]
    overall: Curve


@dataclass(frozen=True, eq=False)
class SurvivalOptions:
    """The columns that could be the time, and those that could be the event, each with its values."""

    times: list[str]
    events: dict[str, list[str]]
    proposed: SurvivalColumns | None


def survival_options(table: Table) -> SurvivalOptions:
    counts = _distinct_counts(table.frame.iloc[:_SCREENED_ROWS])
    few = counts.index[counts.between(1, MOST_EVENT_VALUES)].tolist()
    proposed = proposed_survival(table)
    # Of thousands of coded columns, such as genotypes, the outcomes come first.
    few.sort(
        key=lambda name: table.column(name).role == Role.FEATURE and not (proposed and name == proposed.event)
    )
    events = {name: event_values(table, name)[:MOST_EVENT_VALUES] for name in few[:_MOST_EVENT_COLUMNS]}
    return SurvivalOptions(time_columns(table), events, proposed)


def _distinct_counts(frame: pd.DataFrame) -> pd.Series:
    """`frame.nunique()`, which would take half a second over thousands of columns of numbers."""
    numbers = frame.select_dtypes("number")
    ordered = np.sort(numbers.to_numpy(np.float64, na_value=np.nan), axis=0)
    counts = (ordered[1:] > ordered[:-1]).sum(axis=0) + (~np.isnan(ordered[:1])).sum(axis=0)
    others = frame.select_dtypes(exclude="number").nunique()
    return pd.concat([pd.Series(counts, numbers.columns), others])[frame.columns]


def proposed_survival(table: Table) -> SurvivalColumns | None:
    found = follow_up_columns(table)
    return None if found is None else SurvivalColumns(*found, event_values(table, found[1])[0])


def with_survival(project: Project, chosen: SurvivalColumns, task: Task | None = None) -> Project:
    """The project with these columns as its survival. Neither they nor their copies stay among the features."""
    assert project.table is not None
    table, values = project.table, event_values(project.table, chosen.event)
    spellings = (chosen.value, cell_text(pd.to_numeric(chosen.value, errors="coerce")))
    value = next((each for each in spellings if each in values), None)
    if value is None:
        raise InputError(
            tr(
                "“{name}” never reads “{value}”. Its values are {values}.",
                name=chosen.event,
                value=chosen.value,
                values=listing(sorted(values), MOST_EVENT_VALUES),
            )
        )
    chosen = replace(chosen, value=value)
    rows, names = np.delete(np.arange(len(table.frame)), table.excluded), (chosen.time, chosen.event)
    follow_up_of(table, chosen, rows)
    copies = copied_features(table, rows, [variable_of(table, name, rows) for name in names], task or Task())
    barred = {*names, *(feature for features in copies.values() for feature in features)}
    leaving = barred.intersection(table.features)
    return replace(project, table=with_outcomes(table, leaving) if leaving else table, survival=chosen)


def follow_up_of(table: Table, chosen: SurvivalColumns, rows: Integers) -> tuple[Floats, Mask]:
    """Each row's time, which is NaN if either cell is missing, and whether it ended in the event."""
    if chosen.time == table.column(chosen.event).name:
        raise InputError(tr("The time and the event must be two different columns."))
    if table.column(chosen.time).name not in time_columns(table):
        raise InputError(
            tr("“{name}” must hold the length of follow-up as a number, such as days.", name=chosen.time)
        )
    times = numbers_of(table.frame[chosen.time], rows)
    if len(negative := rows[times < 0]):
        raise InputError(
            tr(
                "“{name}” has times below zero. Correct or exclude these rows: {rows}.",
                name=chosen.time,
                rows=listing(negative + 1),
            )
        )
    codes, values = category_codes(table.frame[chosen.event].iloc[rows])
    happened = np.array([*(value == chosen.value for value in values), False])[codes]
    unanswered = np.array([*(value in table.column(chosen.event).missing_codes for value in values), True])
    return np.where(unanswered[codes], np.nan, times), happened


def survival_of(
    chosen: SurvivalColumns, times: Floats, happened: Mask, labels: Integers, clusters: int
) -> Survival:
    curves = (kaplan_meier(times[labels == at], happened[labels == at]) for at in range(clusters))
    return Survival(chosen, tuple(curves), kaplan_meier(times, happened))
