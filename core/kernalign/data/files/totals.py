"""Rows that total or summarize the others, told by their numbers and by words such as "Total"."""

import re
from bisect import bisect_left

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers, Mask
from kernalign.data.files.grid import Body, RawColumn

_COLUMNS_JUDGED = 60
_MOST_WORDS = 20_000
_MOST_LEVELS, _LEAST_SUM, _ROUNDING = 6, 20, 1e-4
_TOTAL = re.compile(
    r"(grand |sub-? ?)?tota(l|ls|is|les?|ux)\b.{0,40}|(soma|suma?|summe|somme|gesamt)\W*", re.I
)
# These count only where the numbers bear them out.
_BLOCK_TOTAL = re.compile(rf"{_TOTAL.pattern}|.{{1,60}}\b(sub-? ?)?total\W*", re.I)
_STEMS = ("tota", "som", "sum", "gesamt", "all", "both", "persons", "tod", "amb")
_TOTAL_LEVEL = re.compile(r"(total|all|both|overall|persons|tod[oa]s|ambos|ambas|insgesamt)\b.{0,25}", re.I)
_STATISTIC = re.compile(
    r"(mean|average|avg|m[eé]dia(na?)?|moyenne|mittelwert|promedio|sd|dp|std\.?( ?dev\w*)?|standard deviation"
    r"|desvio[- ]padr[aã]o|m[ií]n(imum|imo)?|m[aá]x(imum|imo)?|count|n|cv)( geral)?\W*",
    re.I,
)


def summary_rows(body: Body, numbers: dict[int, Floats], first: bool, last: bool) -> set[int]:
    """`numbers` are the numeric columns by index; `first` and `last` say which ends may be trimmed."""
    count = len(body.rows)
    values = [numbers[index] for index in list(numbers)[:_COLUMNS_JUDGED]]
    if count < 3 or not values:
        return set()
    found = _total_levels(body, numbers) or _subtotals(body, values)
    if not found and len(numbers) < len(body.columns):
        found = _unnamed_subtotals(values)
    end = count
    while last and end > max(2, count - 10) and _summary_word(body, end - 1, found):
        end -= 1
    others = _rows_but(values, found | set(range(end, count))) if end < count else values
    for position in range(end, count):
        misplaced = _summary_word(body, position, found) in [
            body.columns[index].cell(position) for index in list(numbers)[:3]
        ]
        if misplaced or _is_statistic(
            _summary_word(body, position, found), [each[position] for each in values], others
        ):
            found |= set(range(position, count)) | {
                at for at in range(end, position) if _is_lone(body, at, found)
            }
            break
    for position in [0] * first + [end - 1] * last:
        if position not in found and _is_sum(
            values, position, found, bool(_summary_word(body, position, found))
        ):
            found.add(position)
    return found


def _rows_but(values: list[Floats], positions: set[int]) -> list[Floats]:
    return [np.delete(each, sorted(positions)) for each in values] if positions else values


def _summary_word(body: Body, position: int, found: set[int]) -> str:
    for column in body.columns[:4]:
        word = column.cell(position)
        if not isinstance(word, str):
            continue
        # In many rows that total nothing, "Total" is a value like any other.
        if _TOTAL.fullmatch(word) and _uses(column, word) <= len(found) + 2:
            return word
        if _STATISTIC.fullmatch(word) and _uses(column, word) == 1:
            return word
    return ""


def _uses(column: RawColumn, word: str) -> int:
    codes = [code for code, each in enumerate(column.words) if each == word]
    return 0 if column.codes is None else int(np.count_nonzero(np.isin(column.codes, codes)))


def _is_lone(body: Body, position: int, found: set[int]) -> bool:
    """Whether no other row has this word there: "Média" may also be a category, between low and high."""
    word = _summary_word(body, position, found)
    return _uses(next(column for column in body.columns if column.cell(position) == word), word) == 1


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
    highest = np.abs(np.nan_to_num([each[1:-1][:50] for each in values])).max(axis=1)
    towering = [each for each, most in zip(values, highest, strict=True) if abs(each[position]) > most]
    hits = 0
    for column in towering:
        rest = np.nan_to_num(np.delete(column, [position, *known]))
        exact = np.isclose(rest.sum(), column[position], rtol=1e-3 if len(rest) > 20 else 1e-5, atol=0)
        hits += bool(exact and np.count_nonzero(rest) >= (2 if named else 4))
    present = sum(not np.isnan(each[position]) for each in values)
    enough = 1 if named or len(values[0]) > 20 else 2
    return hits >= enough and (named or hits >= 3 or 3 * hits >= present)


def _rows_with(column: RawColumn, pattern: re.Pattern[str]) -> Mask | None:
    if column.codes is None or len(column.words) > _MOST_WORDS:
        return None
    joined = " ".join(column.words).lower()
    if not any(stem in joined for stem in _STEMS):
        return None
    words = set(filter(pattern.fullmatch, set(column.words)))
    return np.array([*(word in words for word in column.words), False])[column.codes] if words else None


def _adds_up(values: list[Floats], position: int, block: slice) -> bool:
    sums = [(each[position], np.nansum(each[block])) for each in values]
    sums = [(total, parts) for total, parts in sums if total or parts]
    hits = sum(abs(total - parts) <= 1e-3 * abs(total) for total, parts in sums)
    return block.stop > block.start and 2 * hits >= max(1, len(sums) - 1)


def _subtotals(body: Body, values: list[Floats]) -> set[int]:
    """Rows called a total that add up the run of rows just above them, or else just below."""
    marked: set[int] = set()
    for column in body.columns[:4]:
        rows = _rows_with(column, _BLOCK_TOTAL)
        if rows is not None and 2 * np.count_nonzero(rows) <= len(rows):
            marked.update(np.flatnonzero(rows).tolist())
    bounds = [-1, *sorted(marked)[:5000], len(body.rows)]
    sizes: dict[int, int] = {}
    for above, position, below in zip(bounds, bounds[1:], bounds[2:], strict=False):
        for block in (slice(position + 1, below), slice(above + 1, position)):
            if _adds_up(values, position, block):
                sizes[position] = max(sizes.get(position, 0), block.stop - block.start)
    # Where "Total" is a category, a few of its rows add up by chance. A grand total adds up no block.
    borne_out = 3 * len(sizes) >= 2 * (len(marked) - 1) and 2 * sum(
        size > 1 for size in sizes.values()
    ) >= len(sizes)
    return set(sizes) if borne_out else set()


def _unnamed_subtotals(values: list[Floats]) -> set[int]:
    """The regions in a list of regions, states and towns: every other row is part of one such row's sum."""
    count = len(values[0])
    for index in range(min(4, len(values))) if count <= _MOST_WORDS else ():
        for rows in (slice(None), slice(None, None, -1)):
            if _starts_with_a_sum([each[rows] for each in values], index):
                found = _sums_above_their_parts(np.nan_to_num(np.column_stack(values)[rows]), index)
                if 1 < len(found) <= count / 2:
                    return set(np.arange(count)[rows][found].tolist())
    return set()


def _starts_with_a_sum(values: list[Floats], index: int) -> bool:
    """Whether one of the first rows adds up the next ones, which spares most tables the whole search."""
    if not (values[index][:_MOST_LEVELS] >= _LEAST_SUM).any():
        return False
    column = np.nan_to_num(values[index])
    sums, first = np.cumsum(column), column[:_MOST_LEVELS]
    wanted = sums[: len(first)] + first
    ends = np.searchsorted(sums, wanted - _ROUNDING * first).clip(max=len(sums) - 1)
    for at in np.flatnonzero(
        (first >= _LEAST_SUM) & (abs(sums[ends] - wanted) <= _ROUNDING * first)
    ).tolist():
        hits = sum(
            abs(np.nansum(each[at + 1 : ends[at] + 1]) - each[at]) <= _ROUNDING * each[at] for each in values
        )
        if 2 * hits >= len(values):
            return True
    return False


def _sums_above_their_parts(table: Floats, index: int) -> list[int]:
    """From the last row up, a row that adds up the nearest rows takes their place. None may be left over."""
    found, tops, running, sums = [], list[int](), [0.0], [np.zeros(table.shape[1])]
    for position in range(len(table) - 1, -1, -1):
        row = table[position]
        start = bisect_left(running, running[-1] - (1 + _ROUNDING) * row[index])
        if start < len(tops) and row[index] >= _LEAST_SUM:
            hits = abs(sums[-1] - sums[start] - row) <= _ROUNDING * abs(row)
            # A state of one town repeats it in every column.
            enough = 2 * hits.sum() >= len(row) if start < len(tops) - 1 else hits.all() and len(row) > 1
            if hits[index] and enough:
                found.append(position)
                del tops[start:], running[start + 1 :], sums[start + 1 :]
        tops.append(position)
        running.append(running[-1] + row[index])
        sums.append(sums[-1] + row)
    varied = len(np.unique(table[:, index])) > len(table) / 2
    return found if varied and set(tops) <= set(found) else []


def _total_levels(body: Body, numbers: dict[int, Floats]) -> set[int]:
    """The rows of a dimension's level "Total", where it sums up the other levels throughout the table."""
    found: set[int] = set()
    for index, column in enumerate(body.columns[:_COLUMNS_JUDGED]):
        totals = None if index in numbers else _rows_with(column, _TOTAL_LEVEL)
        if column.codes is not None and len(column.words) < 1000 and set(column.words) == {"T", "M", "F"}:
            totals = np.array([*(word == "T" for word in column.words), False])[column.codes]
        if totals is None or not 1 < np.count_nonzero(totals) <= len(totals) / 2:
            continue
        levels = np.append(pd.factorize(np.array(column.words, object))[0] + 1, 0)[column.codes]
        if np.bincount(levels[~totals]).max() > np.count_nonzero(totals):  # Some parts would have no total.
            continue
        groups, measured = _groups(body, numbers, index, totals)
        if len(np.unique(groups[totals])) == np.count_nonzero(totals) and _summarize(
            measured, groups, totals
        ):
            found.update(np.flatnonzero(totals & np.isin(groups, groups[~totals])).tolist())
    return found


def _groups(
    body: Body, numbers: dict[int, Floats], dimension: int, totals: Mask
) -> tuple[Integers, list[Floats]]:
    """The rows numbered by their other dimensions, which the totals share with their parts; and the measures."""
    groups, measured = np.zeros(len(totals), np.int64), []
    for index, column in enumerate(body.columns[:_COLUMNS_JUDGED]):
        if index in numbers:
            codes = pd.factorize(numbers[index])[0]
        elif index != dimension and column.codes is not None:
            codes = np.append(pd.factorize(np.array(column.words, object))[0], -1)[column.codes]
        else:
            continue
        if np.isin(codes[~totals], codes[totals]).mean() > 0.95:
            groups = pd.factorize(groups * (codes.max() + 2) + codes + 1)[0]
        elif index in numbers:
            measured.append(numbers[index])
    return groups, measured


def _summarize(measured: list[Floats], groups: Integers, totals: Mask) -> bool:
    """Whether the totals are their parts' sums or, as rates do, lie among them more surely than by chance."""
    surprise, hits = 0.0, 0
    for values in measured:
        parts = pd.Series(values[~totals]).groupby(groups[~totals]).agg(["sum", "min", "max", "count"])
        parts = parts.reindex(groups[totals]).assign(total=values[totals]).dropna()
        parts = parts[(parts["count"] > 1) & (parts["max"] > 0)]
        total = parts["total"]
        if len(parts) > 1 and (abs(total - parts["sum"]) <= 0.005 * abs(total)).mean() >= 0.8:
            surprise, hits = np.inf, hits + 1
        elif len(parts) and total.between(parts["min"], parts["max"]).mean() >= 0.98:
            inside = total.between(parts["min"], parts["max"], inclusive="neither")
            surprise -= np.log10((parts["count"] - 1) / (parts["count"] + 1))[inside].sum()
            hits += 1
    return 2 * hits >= len(measured) and surprise > 4
