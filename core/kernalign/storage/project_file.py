"""The .kal file: a zip of one JSON document and plain arrays."""

import json
import zlib
from collections.abc import Iterable
from pathlib import Path, PureWindowsPath
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile, ZipInfo

import numpy as np

from kernalign import __version__
from kernalign.data.writing.output import RememberedPath, writing
from kernalign.errors import InputError
from kernalign.storage.migrations import migrate
from kernalign.storage.migrations.document import Document
from kernalign.storage.project_codec import Decoder, Encoder, Json, parsed
from kernalign.task import Task
from kernalign.text import cause_of, tr
from kernalign.workflows.project import PROJECT_SUFFIX, Project
from kernalign.workflows.stored_types import FORMAT_VERSION

FORMAT = "kernalign-project"
LARGEST_PROJECT_BYTES = 16 * 2**30
_DOCUMENT = "project.json"
# Long arrays of measurements hardly shrink, and compressing them would take most of the time.
_LARGEST_COMPRESSED_BYTES = 2**19
_BATCH = 1000
_DAMAGE = (
    *(BadZipFile, zlib.error, EOFError, OSError, RuntimeError, SyntaxError),
    *(LookupError, TypeError, ValueError, AttributeError),
)


def _as_json(head: Json, objects: list[Json]) -> str:
    """The objects go in batches: encoding them in one call would hold up the window."""
    encode = json.JSONEncoder(allow_nan=False, check_circular=False).encode
    batches = (encode(objects[at : at + _BATCH])[1:-1] for at in range(0, len(objects), _BATCH))
    return f'{encode(head)[:-1]}, "objects": [{", ".join(batches)}]}}'


def _release(objects: list[Json]) -> None:
    """Freeing them in one call would hold up the window too."""
    while objects:
        del objects[-_BATCH:]


def _require_openable_size(archive: ZipFile, name: str) -> None:
    if sum(entry.file_size for entry in archive.infolist()) > LARGEST_PROJECT_BYTES:
        limit = LARGEST_PROJECT_BYTES // 2**30
        raise InputError(tr("{name} exceeds the limit of {limit} GB for a project.", name=name, limit=limit))


def _shareable(source: Path, folder: Path) -> str:
    """The way to a source in or under the project's folder, and else its name: folders may name the user."""
    source, folder = source.parent.resolve() / source.name, folder.resolve()
    near = source.is_relative_to(folder) and folder not in Path.home().resolve().parents
    return source.relative_to(folder).as_posix() if near else source.name


def _remembered(source: str, folder: Path) -> RememberedPath:
    """Version 1 stored full paths, perhaps of another machine."""
    found = folder / source
    return RememberedPath(found if found.is_file() else folder / PureWindowsPath(source).name)


def save_project(
    project: Project,
    path: str | Path,
    inputs: Iterable[str | Path | None] = (),
    task: Task | None = None,
    *,
    private: bool = False,
) -> None:
    """Write the whole project. An earlier file at `path` stays whole until the new one is.

    Only a `private` copy, which is never shared, keeps the full paths of its tables' files.
    """
    task, name = task or Task(), Path(path).name
    if Path(path).suffix.lower() != PROJECT_SUFFIX:
        raise InputError(tr("A project's name ends in .kal, and {name} does not.", name=name))
    with writing(path, inputs) as scratch, ZipFile(scratch, "w", ZIP_DEFLATED, compresslevel=1) as archive:

        def store_array(array: np.ndarray) -> str:
            task.check()
            entry = f"arrays/{len(archive.filelist)}.npy"
            stored = ZipInfo(entry) if array.nbytes > _LARGEST_COMPRESSED_BYTES else None
            with archive.open(stored or entry, "w", force_zip64=array.nbytes > 2**30) as file:
                np.lib.format.write_array(file, array, allow_pickle=False)
            return entry

        encoder = Encoder(store_array)
        root = encoder.encode(project)
        for table in Document(encoder.objects, np.load).each("Table"):
            if table["source"] and not private:
                table["source"] = _shareable(Path(table["source"]), Path(path).absolute().parent)
        document = {"format": FORMAT, "version": FORMAT_VERSION, "written_by": __version__}
        text = _as_json(document | {"project": root}, encoder.objects)
        archive.writestr(ZipInfo(_DOCUMENT), text, ZIP_DEFLATED)
        _release(encoder.objects)
        _require_openable_size(archive, name)


def _read(archive: ZipFile, path: Path, task: Task) -> Project:
    name = path.name
    _require_openable_size(archive, name)
    document = parsed(archive.read(_DOCUMENT))
    if document["format"] != FORMAT:
        raise ValueError("another format")
    if document["version"] > FORMAT_VERSION:
        raise InputError(
            tr(
                "{name} was saved by a newer Kernalign ({version}). Update Kernalign to open it.",
                name=name,
                version=document.get("written_by", "?"),
            )
        )
    places = {entry: place for place, entry in enumerate(archive.namelist())}

    def load_array(entry: str) -> np.ndarray:
        task.report(places[entry] / len(places))
        with archive.open(entry) as file:
            array = np.lib.format.read_array(file, allow_pickle=False)
            if file.read(1):  # Reading to the end is also what checks the checksum.
                raise ValueError("an array is longer than its header says")
            return array

    content = Document(document["objects"], load_array)
    migrate(content, document["version"], FORMAT_VERSION)
    for table in content.each("Table"):
        table["source"] = table["source"] and _remembered(table["source"], path.absolute().parent)
    project = Decoder(content.objects, content.load_array).decode(document["project"])
    _release(content.objects)
    if not isinstance(project, Project):
        raise ValueError("no project")
    return project


def open_project(path: str | Path, task: Task | None = None) -> Project:
    name = Path(path).name
    try:
        file = Path(path).open("rb")  # noqa: SIM115
    except OSError as error:
        raise InputError(
            tr("{name} could not be opened: {cause}.", name=name, cause=cause_of(error))
        ) from error
    try:
        with file, ZipFile(file) as archive:
            return _read(archive, Path(path), task or Task())
    except InputError:
        raise
    except _DAMAGE as error:
        raise InputError(
            tr("{name} is damaged or is not a Kernalign project. Try an earlier copy of it.", name=name)
        ) from error
