"""Survival and the map name their columns, which a run from before or after a renaming calls otherwise."""

from dataclasses import replace

from kernalign.data.editing import name_in
from kernalign.data.regions import Regions, propose_join
from kernalign.data.steps import Logarithm, Recode
from kernalign.data.table import Table
from kernalign.workflows.outcomes.edited_columns import survival_in
from kernalign.workflows.project import Project, SurvivalColumns


def survival_for(project: Project, table: Table) -> SurvivalColumns | None:
    return survival_in(table, project)


def regions_for(project: Project, table: Table) -> Regions | None:
    """A join whose column is gone is proposed anew."""
    if (regions := project.regions) is None or regions.column in table.frame.columns:
        return regions
    column = _name_for(project, table, regions.column)
    return (
        replace(regions, column=column) if column != regions.column else propose_join(regions.outlines, table)
    )


def _name_for(project: Project, table: Table, name: str) -> str:
    """What `table` calls the project's column `name`, if its cells are the same there."""
    for other in (project.table, *(run.analysis.table for run in project.runs)):
        if (
            other
            and (found := name_in(table, other, name))
            and _changes(table, found) == _changes(other, name)
        ):
            return found
    return name


def _changes(table: Table, name: str) -> list[Logarithm | Recode]:
    return [step for step in table.column(name).steps if isinstance(step, Logarithm | Recode)]
