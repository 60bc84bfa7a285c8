"""Which encoding and which separator a text uses, and how its lines split into cells."""

import csv
import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from itertools import islice

import pandas as pd
from charset_normalizer import from_bytes

from kernalign.data.files.spelling import as_number
from kernalign.data.notes import Ambiguity, Answer
from kernalign.data.options import ReadOptions
from kernalign.text import tr

# In order of preference: a comma also stands inside numbers, and a space inside names.
SEPARATORS = {"tab": "\t", "semicolon": ";", "bar": "|", "comma": ",", "spaces": " "}
_ENCODINGS = {"utf_8": "utf-8", "utf_16": "utf-16", "cp1252": "cp1252"}
_UNSPLIT = re.compile(r'[\t;|"]|,\S|^[-+.,\d]+ +[-+.,\d]+(?: |$)')
_SEP_LINE = re.compile(r'"?sep=(.)"?\s*$', re.IGNORECASE)

csv.field_size_limit(2**30)


@dataclass(frozen=True)
class Dialect:
    separator: str
    quoted: bool = True

    def split(self, lines: Iterable[str]) -> Iterator[list[str]]:
        if self.separator == "spaces":
            lines = (line.replace("\t", " ").strip() for line in lines)
        quote = '"' if self.quoted else None
        return csv.reader(lines, delimiter=SEPARATORS[self.separator], skipinitialspace=True, quotechar=quote)


def lines_of(text: str) -> io.StringIO:
    return io.StringIO(text, newline="")


def find_encoding(sample: bytes) -> str:
    matches = from_bytes(sample, cp_isolation=list(_ENCODINGS), threshold=100, preemptive_behaviour=False)
    fitting = {name for match in matches for name in match.could_be_from_charset}
    for name, choice in _ENCODINGS.items():
        if name in fitting:
            return choice
    raise encoding_question("utf-8")


def encoding_question(failed: str) -> Ambiguity:
    choices = ReadOptions.specs()["encoding"].choices or {}
    answers = [Answer(tr(title), {"encoding": name}) for name, title in choices.items() if name != failed]
    return Ambiguity(
        tr("The file is not {encoding} text. Which encoding does it use?", encoding=failed), answers
    )


def find_dialect(text: str, separator: str | None) -> Dialect:
    """The separator under which most lines have the same number of cells, and the cells look whole."""
    lines = [line for line in islice(lines_of(text), 1000) if line.strip()]
    if lines and not separator and (declared := _SEP_LINE.match(lines[0])):
        separator = next((name for name, mark in SEPARATORS.items() if mark == declared[1]), None)
    lines = [line for line in lines if not line.startswith("#")] or lines
    if separator is None:
        if _one_column(lines):
            return Dialect("tab")
        scores = {
            name: _score(Dialect(name), lines) for name, mark in SEPARATORS.items() if _occurs(mark, text)
        }
        separator = max(scores, key=scores.__getitem__) if any(scores.values()) else "tab"
    # Tab-separated exports often do not quote, so that a quotation mark there may be just a letter.
    bare = Dialect(separator, quoted=False)
    if separator == "tab" and any(line.count('"') % 2 for line in lines):
        widths = {len(row) for row in bare.split(lines)}
        if len(widths) == 1 and widths != {1}:
            return bare
    return Dialect(separator)


def aligned_rows(text: str) -> list[list[str]] | None:
    """The rows of a table laid out in fixed positions, whose cells may be blank or hold spaces."""
    lines = [line.rstrip().expandtabs() for line in lines_of(text)]
    inside = [index for index, line in enumerate(lines) if "  " in line and not line.startswith("#")]
    if len(inside) < max(3, sum(map(bool, lines)) / 2):
        return None
    inside = [index for index in range(inside[0], inside[-1] + 1) if lines[index].strip("-=+| ")]
    table = io.StringIO("\n".join(lines[index] for index in inside))
    cells = (
        pd.read_fwf(table, header=None, dtype=str, na_filter=False, infer_nrows=len(inside))
        .to_numpy()
        .tolist()
    )
    if len(cells[0]) < 2 or any("  " in cell or _is_unsplit(cell) for row in cells for cell in row):
        return None
    rows = [[line] if line.strip("-=+| ") else [] for line in lines]
    for index, row in zip(inside, cells, strict=True):
        rows[index] = row
    return rows


def _occurs(mark: str, text: str) -> bool:
    return mark in text or (mark == " " and "\t" in text)


def _one_column(lines: list[str]) -> bool:
    """A name over numbers such as 1,5: the commas are decimal marks."""
    named = len(lines) > 1 and not re.search(r"[,;\t|]", lines[0]) and as_number(lines[0].strip()) is None
    numbers = (
        " " not in line.strip() and as_number(line.strip(), units=False) is not None for line in lines[1:]
    )
    return named and all(numbers)


def _is_unsplit(cell: str) -> bool:
    return bool(_UNSPLIT.search(cell)) and as_number(cell) is None


def _score(dialect: Dialect, lines: list[str]) -> float:
    rows = list(dialect.split(lines))
    widths = Counter(len(row) for row in rows if len(row) > 1)
    if sum(widths.values()) < 0.3 * len(rows) or not widths:
        return 0
    width = max(widths, key=lambda each: (widths[each], each))
    regular = [row for row in rows if len(row) == width]
    cells = [cell.strip() for row in regular[:: 1 + len(regular) // 20] for cell in row[:50]]
    whole = 1 - sum(len(cell) for cell in cells if _is_unsplit(cell)) / max(1, sum(map(len, cells)))
    share = len(regular) / len(rows)
    if dialect.separator == "spaces":  # Prose splits at spaces too, and ", " leaves commas dangling.
        return 0.98 * share * (0.2 + whole) * (1 - sum(cell.endswith(",") for cell in cells) / len(cells))
    return share * (0.2 + whole)
