"""A first guess at each column's type and role, from its name and its values."""

import re
from dataclasses import replace
from typing import Any

import numpy as np

from kernalign.data import vocabulary
from kernalign.data.column_facts import SAMPLE, ColumnFacts, features_of
from kernalign.data.columns import Column, Kind, Reason, Role, arrays_of
from kernalign.data.earlier_results import earlier_results
from kernalign.data.files.contents import Contents
from kernalign.data.label_guess import mark_label
from kernalign.data.notes import Note, Topic
from kernalign.data.ordered import mark_ordered
from kernalign.task import Task

MOST_CATEGORIES = 50
_EDGE = 100
_MONTH = r"(?:jan|fe[bv]|mar|a[pb]r|ma[yi]|ju[nl]|aug|ago|se[pt]|o[cu]t|nov|de[cz])[a-zç]*\.?"
_DATE = re.compile(
    r"(?:\d{4}[-/.]\d\d?[-/.]\d\d?|\d\d?[-/.]\d\d?[-/.](?:\d\d){1,2}"
    r"|(?:19|20)\d\d[-/](?:\d\d|Q\d)|\d\d/(?:19|20)\d\d"
    rf"|(?:\d\d?[-/ ]?(?:de )?)?{_MONTH}[-/ ]?(?:de )?(?:\d\d?,? )?\d{{2,4}}"
    rf"|\d\d?[-/ ]{_MONTH}|\d\d?:\d\d(?::\d\d)?)"
    r"(?:[T ,.].*)?",
    re.IGNORECASE,
)
# Spreadsheet serials, yyyymmdd, and Unix seconds and milliseconds.
_DATE_RANGES = ((10_000, 60_000), (18_000_101, 22_001_231), (3e8, 4e9), (3e11, 4e12))


def guess_columns(contents: Contents, task: Task) -> tuple[tuple[Column, ...], list[Note]]:
    mixed = {note.name for note in contents.notes if note.topic == Topic.MIXED_COLUMN}
    facts, columns = {}, {}
    names, arrays = contents.frame.columns.tolist(), arrays_of(contents.frame)
    plain, results = _plain_measurements(names, arrays, contents), earlier_results(contents.frame)
    bookkeeping = vocabulary.survey_bookkeeping(names[:_EDGE] + names[-_EDGE:])
    for position, (name, values) in enumerate(zip(names, arrays, strict=True)):
        if position in plain and name not in results:
            continue
        task.check()
        profile = facts[name] = ColumnFacts(name, values, name in contents.unnamed)
        kind = contents.kinds.get(name, Kind.NUMERIC if profile.numeric else Kind.CATEGORICAL)
        declared = contents.roles.get(name)
        if declared != Role.LABEL and (reason := profile.unvarying()):
            columns[name] = Column(name, kind, Role.IGNORED, reason)
        elif name in results and not (declared and declared != Role.FEATURE):
            columns[name] = Column(name, kind, Role.DESCRIBE, Reason.EARLIER_RESULT)
        elif declared:
            columns[name] = Column(
                name, kind, declared, Reason.NONE if declared == Role.FEATURE else Reason.DECLARED
            )
        elif reason := _why_not_a_feature(profile, position, name in mixed) or (
            Reason.BOOKKEEPING if name in bookkeeping else None
        ):
            columns[name] = Column(
                name, Kind.CATEGORICAL if reason == Reason.CODE else kind, Role.DESCRIBE, reason
            )
        else:
            columns[name] = Column(name, kind)
    _mark_embedded_codes(facts, columns)
    if not contents.roles:
        _mark_unnamed_identifier(facts, columns)
    _mark_coordinates(facts, columns)
    for name in contents.readings.keys() & columns.keys():
        columns[name] = replace(columns[name], **contents.readings[name])
        if columns[name].kind != Kind.ORDERED:
            columns[name] = replace(columns[name], levels=())
    notes = mark_ordered(facts, columns)
    mark_label(facts, columns, contents.roles)
    _mark_row_name(facts, columns)
    return tuple(
        columns.get(name) or Column(name, Kind.NUMERIC, **contents.readings.get(name, {})) for name in names
    ), notes


def _plain_measurements(names: list[str], arrays: list[Any], contents: Contents) -> set[int]:
    """The inner columns of a short, wide table that are beyond doubt features, judged all at once."""
    if len(contents.frame) > SAMPLE or contents.kinds:
        return set()
    inner = [
        at
        for at in range(_EDGE, len(names) - _EDGE)
        if arrays[at].dtype.kind in "if"
        and contents.roles.get(names[at], Role.FEATURE) == Role.FEATURE
        and vocabulary.says_nothing(names[at])
    ]
    plain: set[int] = set()
    for start in range(0, len(inner), 1000):
        block = np.array(inner[start : start + 1000])
        X = np.array([arrays[at] for at in block], float)
        low, high = np.fmin.reduce(X, axis=1), np.fmax.reduce(X, axis=1)
        counting = (X[:, 1:] > X[:, :-1]).all(axis=1)
        usual = (low < high) & (low < _DATE_RANGES[1][0]) & (np.isnan(X).mean(axis=1) <= 0.5)
        plain.update(block[usual & ~counting].tolist())
    return plain


def _why_not_a_feature(column: ColumnFacts, position: int, mixed: bool) -> Reason | None:
    if vocabulary.label_rank(column.words) == 2:
        return None
    form_status = column.name.endswith("_complete") and column.within(0, 2) and 2 in column.sample
    if form_status or vocabulary.names_bookkeeping(column.words):
        return Reason.BOOKKEEPING
    if not column.numeric and vocabulary.coordinate_named(column.words) and column.distinct > 12:
        return Reason.COORDINATE
    if column.dated or _is_date(column):
        return Reason.DATE
    numbered = vocabulary.names_a_unit_of_study(column.words) and (
        column.whole and not column.within(0, 1) if column.numeric else column.distinct > 12
    )
    if numbered or (vocabulary.names_a_code(column.words) and (column.whole or not column.numeric)):
        return Reason.IDENTIFIER if column.distinct > 0.9 * len(column.sample) else Reason.CODE
    if vocabulary.names_a_place(column.words) and column.whole and _digits(column) >= 4:
        return Reason.IDENTIFIER if column.distinct > 0.9 * len(column.sample) else Reason.CODE
    reason = (
        _why_not_a_measurement(column, position) if column.numeric else _why_not_categories(column, mixed)
    )
    return reason or (Reason.MOSTLY_MISSING if column.missing > 0.5 else None)


def _is_date(column: ColumnFacts) -> bool:
    if not column.numeric:
        texts = column.sample[:50]
        return sum(bool(_DATE.fullmatch(str(text))) for text in texts) >= 0.8 * len(texts)
    if vocabulary.names_a_date(column.words):
        ranges = _DATE_RANGES[1:] if "time" in vocabulary.words_of(column.words) else _DATE_RANGES
        if any(column.within(*limits) for limits in ranges):
            return True
    if calendar := vocabulary.CALENDAR.get(" ".join(vocabulary.words_of(column.words))):
        return column.whole and column.within(*calendar)
    if not (_DATE_RANGES[1][0] <= column.sample[0] <= _DATE_RANGES[1][1] and column.whole):
        return False
    months, days = np.divmod(column.sample % 10_000, 100)
    return column.within(*_DATE_RANGES[1]) and bool(
        ((months >= 1) & (months <= 12) & (days >= 1) & (days <= 31)).all()
    )


def _why_not_a_measurement(column: ColumnFacts, position: int) -> Reason | None:
    if not float(column.sample[0]).is_integer() or column.missing or not column.whole:
        return None
    count, named = len(column.values), not column.unnamed and vocabulary.names_a_counter(column.words)
    if column.distinct < len(column.sample):
        return None
    rising = bool((np.diff(column.values) > 0).all())
    span = float(column.values.max()) - float(column.values.min()) + 1
    if rising and span == count and (count >= 10 or named or (position == 0 and column.values[0] in (0, 1))):
        return Reason.COUNTER
    if named or (position == 0 and count >= 20 and (span == count or (rising and span <= 2 * count))):
        return Reason.IDENTIFIER
    # Record numbers of one series share their first digits, as few measurements do.
    serial = 100 * span < column.values.min() and not vocabulary.coordinate_named(column.words)
    if position < 3 and count >= 20 and _digits(column) >= 6 and (rising or (serial and position == 0)):
        return Reason.IDENTIFIER
    return None


def _digits(column: ColumnFacts) -> int:
    """How many digits the whole numbers have, if they all have as many; else 0."""
    least, most = (len(f"{abs(value):.0f}") for value in (column.sample.min(), column.sample.max()))
    return least if least == most else 0


def _mark_embedded_codes(facts: dict[str, ColumnFacts], columns: dict[str, Column]) -> None:
    """A number that a column of names or longer codes spells out in every row, as 77001 in US77001."""
    first = list(facts.values())[:10]
    naming = [each for each in first if not each.numeric and columns[each.name].role != Role.FEATURE]
    for column in first if naming else ():
        if (
            columns[column.name].role == Role.FEATURE
            and column.whole
            and not column.missing
            and _digits(column) >= 4
        ):
            codes = [f"{value:.0f}" for value in column.part[:50]]
            if any(
                all(code in str(text) for code, text in zip(codes, each.part, strict=False))
                for each in naming
            ):
                columns[column.name] = Column(column.name, Kind.CATEGORICAL, Role.DESCRIBE, Reason.CODE)


def _why_not_categories(column: ColumnFacts, mixed: bool) -> Reason | None:
    count, distinct = len(column.sample), column.distinct
    if distinct <= 3 and {str(text).lower() for text in set(column.sample)} <= vocabulary.SPLITS:
        return Reason.BOOKKEEPING
    if mixed and distinct > 12:
        return Reason.MIXED
    if np.mean([len(str(text)) for text in column.sample[:200]]) > 50 and distinct > count / 5:
        return Reason.FREE_TEXT
    if distinct > 0.9 * count and count >= 4:
        return Reason.IDENTIFIER
    if distinct > MOST_CATEGORIES or (distinct > 12 and distinct > count / 3):
        return Reason.MANY_CATEGORIES
    return None


def _mark_unnamed_identifier(facts: dict[str, ColumnFacts], columns: dict[str, Column]) -> None:
    """A nameless first column of long, nearly unique whole numbers, unlike its neighbours."""
    first, *others = facts.values()
    if not (first.unnamed and columns[first.name].role == Role.FEATURE and first.whole and others):
        return
    neighbours = [each for each in others[:50] if each.numeric and len(each.sample)]
    size = np.median(first.sample)
    apart = all(100 * abs(np.median(each.sample)) < size for each in neighbours)
    alone_unnamed = not any(each.unnamed for each in others)
    if first.distinct > 0.85 * len(first.sample) and (alone_unnamed or (size >= 1e5 and apart)):
        columns[first.name] = Column(first.name, Kind.NUMERIC, Role.DESCRIBE, Reason.IDENTIFIER)


def _mark_coordinates(facts: dict[str, ColumnFacts], columns: dict[str, Column]) -> None:
    axes = {
        name: axis
        for name in features_of(columns)
        if (axis := vocabulary.coordinate_named(facts[name].words))
    }
    paired = {"latitude", "longitude"} <= set(axes.values())
    x, y = (next((each for each in facts.values() if each.name.lower() == axis), None) for axis in "xy")
    if (
        x
        and y
        and {x.name, y.name} <= set(features_of(columns))
        and x.within(1e5, 9e5)
        and y.within(1e6, 1e7)
    ):
        axes |= {x.name: "grid", y.name: "grid"}  # UTM metres.
    free = {"latitude": (Role.LATITUDE, 90), "longitude": (Role.LONGITUDE, 360)}
    for name, axis in axes.items():
        # Alone, "lat" and "long" are more often a latency and a length.
        if facts[name].numeric and (paired or axis == "grid" or axis in vocabulary.words_of(name)):
            role, limit = free.pop(axis, (Role.DESCRIBE, 0))
            role = role if facts[name].within(-limit, limit) else Role.DESCRIBE
            columns[name] = replace(columns[name], role=role, reason=Reason.COORDINATE)


def _mark_row_name(facts: dict[str, ColumnFacts], columns: dict[str, Column]) -> None:
    """Words name a row better than a code does."""

    def merit(name: str) -> tuple[bool, bool]:
        worded = not facts[name].numeric
        return worded and vocabulary.names_a_name(name), worded

    naming = [
        name
        for name, column in columns.items()
        if column.reason in (Reason.IDENTIFIER, Reason.COUNTER)
        or (
            column.role == Role.DESCRIBE
            and merit(name)[0]
            and facts[name].distinct > len(facts[name].sample) / 2
        )
    ]
    if naming:
        best = max(naming, key=merit)
        columns[best] = replace(columns[best], role=Role.ROW_NAME)
