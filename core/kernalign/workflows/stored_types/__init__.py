"""The schema of a project file: a record for each of the only classes that it can name.

Renaming or moving a class or a field edits its record, and no file. A new tag, key or member of an enumeration
raises `FORMAT_VERSION`, and needs a migration that writes it into older files.
"""

from kernalign.workflows.stored_types import clusters, consensus, learned, prediction, tables, work
from kernalign.workflows.stored_types.record import Record

FORMAT_VERSION = 3
_PARTS = tables, clusters, consensus, prediction, learned, work
RECORDS = {record.tag: record for part in _PARTS for record in part.RECORDS}

_BY_HOME = {f"kernalign.{record.home}": record for record in RECORDS.values()}


def record_of(value: object) -> Record:
    home = f"{type(value).__module__}:{type(value).__name__}"
    if home not in _BY_HOME:
        raise TypeError(f"{home} is not a stored type")
    return _BY_HOME[home]
