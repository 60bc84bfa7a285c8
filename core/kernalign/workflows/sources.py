"""Opening whatever the user names: a table, a project or an example."""

from pathlib import Path

from kernalign.data.examples import load_example
from kernalign.data.options import EXAMPLES, ReadOptions
from kernalign.data.reading import read_table
from kernalign.errors import InputError
from kernalign.task import Task
from kernalign.text import listing, tr
from kernalign.workflows.project import EXAMPLE_PREFIX, Project, is_project_file
from kernalign.workflows.project_file import open_project


def open_source(source: str | Path, options: ReadOptions | None = None, task: Task | None = None) -> Project:
    if str(source).startswith(EXAMPLE_PREFIX):
        key = str(source).removeprefix(EXAMPLE_PREFIX)
        if key not in EXAMPLES:
            names = listing(EXAMPLES, len(EXAMPLES))
            raise InputError(
                tr("There is no example “{name}”. The examples are {names}.", name=key, names=names)
            )
        return Project(load_example(key))
    if is_project_file(source):
        return open_project(source, task)
    return Project(read_table(source, options, task))
