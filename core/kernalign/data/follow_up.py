"""Which columns hold a time to an event, by their names and values."""

import re

import numpy as np

from kernalign.data.columns import Reason, Role, category_codes
from kernalign.data.table import Table
from kernalign.data.vocabulary import words_of

_ENDPOINT = re.compile(r"os|pfs|dfs|rfs|efs|dss|surv|survival|sobrevida|fu|follow|followup|seguimento")
_TIME = re.compile(rf"({_ENDPOINT.pattern}|s|rf|event)?(time|tempo)|tte|aval")
_SPAN = re.compile(r"days?|weeks?|months?|years?|dias|semanas|meses|anos|duration|duracao")
_HAPPENED = re.compile(
    r"events?|evento|death|dead|died|deceased|obito|morte|morto|relapsed?|recurrence|recurred|recidiva|"
    r"progression|progressed|failure|failed|falha"
)
_SPARED = re.compile(r"cens|censor|censored|cnsr|censura|censurado|alive|living|vivo|survived")
_STATE = re.compile(r"f?u?stat(us)?|outcome|desfecho")
_YES, _NO = re.compile("yes|y|true|sim|s"), re.compile("no|not|n|false|nao|free|without|sem")


def time_columns(table: Table) -> list[str]:
    numeric = (dtype.kind in "iuf" for dtype in table.frame.dtypes)
    return [
        column.name
        for column, holds_numbers in zip(table.columns, numeric, strict=True)
        if holds_numbers and column.role != Role.ROW_NAME and column.reason != Reason.DATE
    ]


def event_values(table: Table, event: str) -> list[str]:
    """The column's values, first the one most likely to mean that the event happened."""
    codes, values = category_codes(table.frame[table.column(event).name])
    counts = dict(zip(values, np.bincount(codes + 1)[1:].tolist(), strict=True))

    def likelihood(value: str) -> tuple[int, int]:
        denied = _says(value, _NO) or value == values[0] == "0"
        if _says(value, _HAPPENED) or _says(value, _SPARED):
            return 2 if _says(value, _HAPPENED) != denied else -2, counts[value]
        affirmed = _says(value, _YES) or (value.isdigit() and value != values[0])
        return (affirmed - denied) * (-1 if _says(event, _SPARED) else 1), counts[value]

    return sorted(values, key=likelihood, reverse=True)


def follow_up_columns(table: Table) -> tuple[str, str] | None:
    """A time and an event column, by their names. Of several, those that share most words or lie nearest."""
    places = {name: place for place, name in enumerate(table.frame.columns)}
    times = {
        name: merit
        for name in time_columns(table)
        if (merit := 2 * _says(name, _TIME) + 2 * _says(name, _ENDPOINT) + _says(name, _SPAN))
        and "age" not in words_of(name)
        and table.frame[name].min() >= 0
        and table.frame[name].nunique() > 3
    }
    events = {
        name: merit
        for name in (places if times else ())
        if (merit := event_rank(name)) and 2 <= table.frame[name].nunique() <= 4
    }
    events |= {name: 2 for name in events if _says(event_values(table, name)[0], _HAPPENED)}

    def merit_of(pair: tuple[str, str]) -> tuple[int, int]:
        time, event = pair
        shared = len(set(words_of(time)) & set(words_of(event)))
        return times[time] + events[event] + 2 * shared, -abs(places[time] - places[event])

    pairs = [(time, event) for time in times for event in events if time != event]
    if not pairs or merit_of(best := max(pairs, key=merit_of))[0] < 3:
        return None
    return best


def event_rank(name: str) -> int:
    """2 for a name such as "death", 1 for one such as "status", else 0."""
    return 2 * (_says(name, _HAPPENED) or _says(name, _SPARED)) or int(_is_status(name))


def _says(name: str, pattern: re.Pattern[str]) -> bool:
    return any(map(pattern.fullmatch, words_of(name)))


def _is_status(name: str) -> bool:
    """As "status", "vital status" and "OS" are, and "smoking status" is not."""
    words = [word for word in words_of(name) if word not in ("vital", "overall", "up", "patient")]
    return bool(words) and all(_STATE.fullmatch(word) or _ENDPOINT.fullmatch(word) for word in words)
