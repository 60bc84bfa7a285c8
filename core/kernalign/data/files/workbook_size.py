"""How far a zipped workbook would expand, found by streaming it before any sheet is built in memory."""

import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path

from kernalign.data.limits import MOST_WORKBOOK_CELLS, check_bytes, check_shape
from kernalign.errors import InputError
from kernalign.task import Task
from kernalign.text import tr

_BLOCK = 2_000_000
_LONG_TEXT = 200
_FAR_COLUMN = re.compile(rb' r="([A-Z]{2,3})\d+"[^>]*(?<!/)>')
_LAST_ROW = re.compile(rb'.* r="[A-Z]+(\d+)"[^>]*(?<!/)>', re.DOTALL)
_SHARED_USE = re.compile(rb't="s"[^>]*>\s*<v>(\d+)')
_ODS_TAG = re.compile(rb"<table:(table|table-row|table-cell|covered-table-cell)(\s[^>]*)?>")
_ODS_REPEAT = re.compile(rb'-repeated="(\d+)"')


def check_expansion(path: Path, task: Task) -> None:
    """Refuse a workbook past the limits. The old xls format cannot hold one."""
    with path.open("rb") as file:
        if file.read(2) != b"PK":
            return
    try:
        with zipfile.ZipFile(path) as archive:
            parts = [each for each in archive.infolist() if each.filename.endswith((".xml", ".bin"))]
            check_bytes(sum(each.file_size for each in parts))
            shared = [each.filename for each in parts if each.filename.lower().endswith("sharedstrings.xml")]
            long_texts = _long_texts(_blocks(archive, shared[0], task)) if shared else {}
            for name in (each.filename for each in parts):
                if name == "content.xml":
                    _check_ods(_blocks(archive, name, task))
                elif "worksheets/" in name:
                    _check_xlsx(_blocks(archive, name, task), long_texts)
    except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError) as error:
        raise InputError(tr("The file is not a workbook that can be read: {cause}", cause=error)) from error


def _blocks(archive: zipfile.ZipFile, name: str, task: Task) -> Iterator[bytes]:
    """The part in pieces that end between tags."""
    rest = b""
    with archive.open(name) as part:
        while block := part.read(_BLOCK):
            task.check()
            block = rest + block
            cut = block.rfind(b">") + 1 or len(block)
            yield block[:cut]
            rest = block[cut:]


def _long_texts(blocks: Iterator[bytes]) -> dict[bytes, int]:
    """The lengths of the long shared texts, by number: every cell that uses one gets its own copy."""
    lengths, number, length = {}, 0, 0
    for block in blocks:
        *finished, rest = block.split(b"</si>")
        for text in finished:
            if length + len(text) > _LONG_TEXT and (number or length + len(text) > 3 * _LONG_TEXT):
                lengths[b"%d" % number] = length + len(text)
            number, length = number + 1, 0
        length += len(rest)
    return lengths


def _check_xlsx(blocks: Iterator[bytes], long_texts: dict[bytes, int]) -> None:
    """A sheet is built as a full rectangle, so one far cell costs as much as all those before it."""
    rows, columns, text = 0, 1, 0
    for block in blocks:
        for letters in set(_FAR_COLUMN.findall(block)):
            columns = max(
                columns, sum((letter - 64) * 26**place for place, letter in enumerate(letters[::-1]))
            )
        if last := _LAST_ROW.match(block):
            rows = max(rows, int(last[1]))
        check_shape(rows, columns, MOST_WORKBOOK_CELLS)
        if long_texts:
            text += sum(long_texts.get(number, 0) for number in _SHARED_USE.findall(block))
            check_bytes(text)


def _check_ods(blocks: Iterator[bytes]) -> None:
    """Rows and cells may be repeated by a count. Empty ones matter only before a filled one."""
    row = column = columns = 0
    for block in blocks:
        for tag, attributes in _ODS_TAG.findall(block):
            repeat = int(found[1]) if (found := _ODS_REPEAT.search(attributes)) else 1
            if tag == b"table":
                row = columns = 0
            elif tag == b"table-row":
                row, column = row + repeat, 0
            else:
                column += repeat
                if b"value-type" in attributes:
                    columns = max(columns, column)
                    check_shape(row, columns, MOST_WORKBOOK_CELLS)
