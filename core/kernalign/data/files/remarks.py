"""Rows under the header that are not data: empty ones, headings, footnotes and totals."""

import re
from collections.abc import Iterable

import numpy as np

from kernalign.arrays import Floats
from kernalign.data.columns import cell_text
from kernalign.data.files.grid import Body, Row, row_text, sparse_rows
from kernalign.data.files.layout import filled
from kernalign.data.files.spelling import as_number, is_gap
from kernalign.data.notes import MOST_NAMED, Ambiguity, Answer, Note, Topic
from kernalign.errors import InputError
from kernalign.text import tr

_COLUMNS_JUDGED = 60
_MOST_FOOTNOTES = 200
_SOURCE = re.compile(r"(fonte|source|fuente|quelle)s? ?:", re.I)
_TOTAL = re.compile(
    r"(grand |sub-? ?)?tota(l|ls|is|les?|ux)\b.{0,40}|(soma|suma?|summe|somme|gesamt)\W*", re.I
)
_STATISTIC = re.compile(
    r"(mean|average|avg|m[eé]dia(na?)?|moyenne|mittelwert|promedio|sd|dp|std\.?( ?dev\w*)?|standard deviation"
    r"|desvio[- ]padr[aã]o|m[ií]n(imum|imo)?|m[aá]x(imum|imo)?|count|n|cv)( geral)?\W*",
    re.I,
)


def note_on_rows(topic: Topic, body: Body, positions: Iterable[int]) -> list[Note]:
    ordered = sorted(positions)
    named = ordered[:MOST_NAMED]
    texts = tuple(row_text(body.cells(position)) for position in named)
    return [Note(topic, texts, tuple(body.rows[named].tolist()), len(ordered))] if ordered else []


def without_remarks(
    body: Body, names: list[str], separator: str | None, trim_end: bool
) -> tuple[Body, list[Note]]:
    """Drop what is not data, and refuse rows whose cells cannot be matched with the columns."""
    first = int(body.rows[0]) if len(body.rows) else 0
    odd = {row - first: cells for row, cells in body.odd.items() if row - first < len(body.rows)}
    empty = {position for position, cells in odd.items() if not filled(cells)}
    if len(empty) == len(body.rows):
        return body.without(empty), []
    shape = _Shape(body, empty, separator)
    below = shape.footnotes() if trim_end else set()
    within = (shape.headings(odd) | _repeated_headers(body, names, shape.numeric)) - below - empty
    if trim_end:
        shape.refuse_second_table(below | within)
    named = max((index + 1 for index, name in enumerate(names) if name), default=len(names))
    short = []
    for position in sorted(odd.keys() - empty - below - within):
        cells = odd[position]
        too_many = len(cells) > len(names) and filled(cells[named:])
        if too_many or (len(cells) < named and separator == "spaces"):
            raise InputError(
                tr(
                    "Row {row} has {cells} cells where the table has {columns} columns: “{text}”. Correct "
                    "the row, or choose another separator or other data rows.",
                    row=first + position,
                    cells=len(cells),
                    columns=len(names),
                    text=row_text(cells)[:80],
                )
            )
        if len(cells) < named:
            short.append(position)
    notes = note_on_rows(Topic.ROWS_WITHIN, body, within) + note_on_rows(Topic.ROWS_BELOW, body, below)
    return body.without(empty | below | within), notes + note_on_rows(Topic.SHORT_ROWS, body, short)


class _Shape:
    """What an ordinary row looks like."""

    def __init__(self, body: Body, empty: set[int], separator: str | None) -> None:
        self.body, self.empty, self.separator = body, empty, separator
        count = len(body.rows)
        spread = sorted({*np.linspace(0, 0.7 * (count - 1), 25, dtype=int).tolist()} - empty)
        spread = spread or [next(position for position in range(count) if position not in empty)]
        sample = [self._cells(position) for position in spread]
        self.typical = float(np.median([filled(row) for row in sample]))
        self.numeric = []
        for index in range(min(len(body.columns), _COLUMNS_JUDGED)):
            cells = [row[index] for row in sample if not is_gap(str(row[index]))]
            if 2 * sum(as_number(cell) is not None for cell in cells) > len(cells):
                self.numeric.append(index)

    def _cells(self, position: int) -> Row:
        return [column.cell(position) for column in self.body.columns[:_COLUMNS_JUDGED]]

    def footnotes(self) -> set[int]:
        """The last rows, while they lack numbers; and a closing block of thin rows after an empty one."""
        end = self._source_line()
        found, thin = set(range(end, len(self.body.rows))) - self.empty, set[int]()
        for position in range(end - 1, 0, -1):
            if position in self.empty:
                found, thin = found | thin, set()
            elif len(found) + len(thin) > _MOST_FOOTNOTES:
                return set()
            elif not thin and self._is_remark(position):
                found.add(position)
            elif self._is_remark(position) or self._is_thin(position):
                thin.add(position)
            else:
                break
        return found

    def _source_line(self) -> int:
        """Where a closing "Source:" stands, with only words under it: a legend may look like rows of data."""
        count = len(self.body.rows)
        for position in range(count - 1, max(0, count - _MOST_FOOTNOTES), -1):
            cells = [cell for cell in self._cells(position) if cell != ""]
            if len(cells) == 1 and _SOURCE.match(str(cells[0])):
                return position
            if len(cells) > 2 or (cells and as_number(cells[-1]) is not None):
                break
        return count

    def _is_thin(self, position: int) -> bool:
        cells = self._cells(position)
        worded = next((as_number(cell) is None for cell in cells if cell != ""), False)
        return worded and filled(cells) <= min(self.typical - 1, max(2, self.typical / 2))

    def _is_remark(self, position: int) -> bool:
        cells, raw = self._cells(position), self.body.odd.get(int(self.body.rows[position]))
        irregular = raw is not None and len(raw) != len(self.body.columns)
        values = [as_number(cells[index]) for index in self.numeric if not is_gap(str(cells[index]))]
        words = values.count(None)
        if str(cells[0]).startswith("#") and (irregular or filled(cells) == 1):
            return True
        if raw and irregular and self._is_shifted(raw):
            return False
        if len(values) > words:
            return irregular and 2 * words >= len(values)
        if irregular:
            return bool(self.numeric) or filled(cells) == 1 or 2 * filled(cells) <= self.typical
        prose = any(" " in str(cell) or str(cell).endswith(":") for cell in cells)
        if filled(cells) == 1 and self.typical > 1:
            return bool(words) or prose or position - 1 in self.empty
        return bool(words) and prose and filled(cells) < self.typical

    def _is_shifted(self, raw: Row) -> bool:
        """Data with a separator too many or too few, as against a sentence with a number in it."""
        numbers = sum(as_number(cell) is not None for cell in raw)
        return numbers >= max(2, len(self.numeric)) and len(raw) <= len(self.body.columns) + 2

    def refuse_second_table(self, dropped: set[int]) -> None:
        """After an empty row, words over all the numbers start another table."""
        starts = sorted(
            {position + 1 for position in self.empty} - self.empty - dropped - {len(self.body.rows)}
        )
        for position in starts[:100] if len(self.numeric) > 1 else ():
            cells = self._cells(position)
            words = {cells[index] for index in self.numeric if not is_gap(str(cells[index]))}
            if len(words) == len(self.numeric) and all(as_number(word) is None for word in words):
                row = int(self.body.rows[position])
                raise Ambiguity(
                    tr("Another table begins at row {row}. Which one should be read?", row=row),
                    [
                        Answer(tr("The first"), {"last_row": row - 1}),
                        Answer(tr("The second"), {"header_row": row}),
                    ],
                )

    def headings(self, odd: dict[int, Row]) -> set[int]:
        """Comments and lone texts between the data. A name with all its values missing is still a row."""
        width = len(self.body.columns)
        found = {
            at for at, cells in odd.items() if len(cells) != width and cells and str(cells[0])[:1] == "#"
        }
        if self.typical > 1:
            for position in sparse_rows(self.body.columns, 1).tolist():
                first = self.body.columns[0].cell(position)
                alone = len(odd.get(position, ())) == 1 or (0 in self.numeric and self.typical > 2)
                if alone and first != "" and as_number(first) is None:
                    found.add(position)
        return found


def _repeated_headers(body: Body, names: list[str], numeric: list[int]) -> set[int]:
    index = next((each for each in [*numeric, *range(len(names))] if names[each]), 0)
    column = body.columns[index]
    if column.codes is None or names[index] not in column.words:
        return set()
    codes = [code for code, word in enumerate(column.words) if word == names[index]]
    return {
        position
        for position in np.flatnonzero(np.isin(column.codes, codes))[:10_000].tolist()
        if all(
            cell_text(cell) == name for cell, name in zip(body.cells(position), names, strict=False) if name
        )
    }


def summary_rows(body: Body, numbers: dict[int, Floats], first: bool, last: bool) -> set[int]:
    """Rows that total or summarize the others, told by their numbers and by words such as "Total".

    `numbers` are the numeric columns by index; `first` and `last` say which ends may be trimmed.
    """
    count = len(body.rows)
    values = [numbers[index] for index in list(numbers)[:_COLUMNS_JUDGED]]
    if count < 3 or not values:
        return set()
    found = _subtotals(body, values)
    end = count
    while last and end > max(2, count - 10) and _summary_word(body, end - 1):
        end -= 1
    others = rows_but(values, found | set(range(end, count))) if end < count else values
    for position in range(end, count):
        misplaced = _summary_word(body, position) in [
            body.columns[index].cell(position) for index in list(numbers)[:3]
        ]
        if misplaced or _is_statistic(
            _summary_word(body, position), [each[position] for each in values], others
        ):
            found |= set(range(position, count)) | {at for at in range(end, position) if _is_lone(body, at)}
            break
    for position in [0] * first + [end - 1] * last:
        if position not in found and _is_sum(values, position, found, bool(_summary_word(body, position))):
            found.add(position)
    return found


def rows_but(values: list[Floats], positions: set[int]) -> list[Floats]:
    return [np.delete(each, sorted(positions)) for each in values] if positions else values


def _summary_word(body: Body, position: int) -> str:
    cells = (column.cell(position) for column in body.columns[:4])
    words = (cell for cell in cells if isinstance(cell, str))
    return next(
        (
            word
            for word in words
            if _TOTAL.fullmatch(word) or (_STATISTIC.fullmatch(word) and _is_lone(body, position, word))
        ),
        "",
    )


def _is_lone(body: Body, position: int, word: str | None = None) -> bool:
    """Whether no other row has this word there: "Média" may also be a category, between low and high."""
    word = word or _summary_word(body, position)
    column = next(column for column in body.columns if column.cell(position) == word)
    codes = [code for code, each in enumerate(column.words) if each == word]
    return column.codes is not None and np.count_nonzero(np.isin(column.codes, codes)) == 1


def _is_statistic(word: str, row: list[float], others: list[Floats]) -> bool:
    pairs = [
        (value, rest[~np.isnan(rest)]) for value, rest in zip(row, others, strict=True) if value == value
    ]
    pairs = [
        (value, rest) for value, rest in pairs if len(rest) > 1 and np.isfinite(rest).all() and np.ptp(rest)
    ]
    if _TOTAL.fullmatch(word) and 2 * sum(value > rest.max() for value, rest in pairs) > len(pairs):
        return True
    hits = [
        sum(abs(value - statistic(rest)) <= 0.02 * rest.std() + 0.002 * abs(value) for value, rest in pairs)
        for statistic in (np.sum, np.mean, np.median)
    ]
    return not pairs or 2 * (hits[0] + max(hits[1:])) >= len(pairs)


def _is_sum(values: list[Floats], position: int, known: set[int], named: bool) -> bool:
    """Without a word for it, most columns must add up, and by more than chance."""
    towering = [each for each in values if abs(each[position]) > np.abs(np.nan_to_num(each[1:-1][:50])).max()]
    hits = 0
    for column in towering:
        rest = np.nan_to_num(np.delete(column, [position, *known]))
        exact = np.isclose(rest.sum(), column[position], rtol=1e-3 if len(rest) > 20 else 1e-5, atol=0)
        hits += bool(exact and np.count_nonzero(rest) >= (2 if named else 4))
    present = sum(not np.isnan(each[position]) for each in values)
    enough = 1 if named or len(values[0]) > 20 else 2
    return hits >= enough and (named or hits >= 3 or 3 * hits >= present)


def _subtotals(body: Body, values: list[Floats]) -> set[int]:
    """Rows called a total that add up the run of rows just above them."""
    marked: set[int] = set()
    for column in body.columns[:4]:
        if column.codes is not None and len(column.words) <= 20_000:
            codes = [code for code, word in enumerate(column.words) if _TOTAL.fullmatch(word)]
            marked.update(np.flatnonzero(np.isin(column.codes, codes)).tolist() if codes else ())
    found, start = set(), 0
    for position in sorted(marked)[:5000]:
        sums = [(each[position], np.nansum(each[start:position])) for each in values if each[position]]
        if position > start and 2 * sum(abs(a - b) <= 1e-3 * abs(a) for a, b in sums) >= max(
            1, len(sums) - 1
        ):
            found.add(position)
        start = position + 1
    return found
