"""The choice of survival across the steps on a table's columns."""

from dataclasses import replace
from functools import reduce

from kernalign.data.editing import name_in
from kernalign.data.steps import Logarithm, Recode
from kernalign.data.table import Table
from kernalign.workflows.project import Project, SurvivalColumns


def with_edited_table(project: Project, table: Table) -> Project:
    """Survival follows new names of its columns and its event. It is given up if either is now another thing."""
    before, chosen = project.table, project.survival
    if before is None or chosen is None:
        return replace(project, table=table)
    time, event = (name_in(table, before, name) for name in (chosen.time, chosen.event))
    if time is None or event is None:
        return replace(project, table=table)
    value, lost = chosen.value, _changes(table, time) != _changes(before, chosen.time)
    for step in _changes(table, event)[len(_changes(before, chosen.event)) :]:
        if isinstance(step, Logarithm) or (step.of(value) != value and step.of(value) in step.old):
            lost = True
        else:
            value = step.of(value)
    return replace(project, table=table, survival=None if lost else SurvivalColumns(time, event, value))


def survival_in(table: Table, project: Project) -> SurvivalColumns | None:
    """The project's survival in the words of a run's table. Its value is "" if that table cannot express it."""
    if (chosen := project.survival) is None:
        return None
    for source in filter(None, (project.table, *(run.analysis.table for run in reversed(project.runs)))):
        time, event = (name_in(table, source, name) for name in (chosen.time, chosen.event))
        if time and event:
            same_time = _changes(table, time) == _changes(source, chosen.time)
            value = _same_event(chosen.value, _changes(source, chosen.event), _changes(table, event))
            return SurvivalColumns(time, event, value if same_time else "")
    return chosen


def _changes(table: Table, name: str) -> list[Logarithm | Recode]:
    return [step for step in table.column(name).steps if isinstance(step, Logarithm | Recode)]


def _same_event(value: str, own: list[Logarithm | Recode], other: list[Logarithm | Recode]) -> str:
    """The one category that has, after the `other` steps, just the rows that `value` has after its `own`."""
    if own == other:
        return value
    recodings = [[step for step in steps if isinstance(step, Recode)] for steps in (own, other)]
    if recodings != [own, other]:
        return ""
    as_read = {text for steps in recodings if steps for text in steps[0].old}
    pairs = {
        tuple(reduce(lambda text, step: step.of(text), steps, text) for steps in recodings)
        for text in as_read
    }
    names = {theirs for ours, theirs in pairs if ours == value}
    return names.pop() if len(names) == sum(theirs in names for _, theirs in pairs) == 1 else ""
