"""From the document of an earlier format version to today's, before any object is built.

A step writes out what the earlier release did, never today's default, so that an old result stays as it was.
"""

from collections.abc import Callable

from kernalign.storage.migrations import clusters, prediction, tables
from kernalign.storage.migrations.document import Document


def _from_version_1(document: Document) -> None:
    for part in (tables, clusters, prediction):
        part.upgrade(document)


def _from_version_2(document: Document) -> None:
    for analysis in document.each("Analysis"):
        analysis["subject"] = None


_STEP_FROM: dict[int, Callable[[Document], None]] = {1: _from_version_1, 2: _from_version_2}


def migrate(document: Document, version: int, to: int) -> None:
    for step in range(version, to):
        _STEP_FROM[step](document)
