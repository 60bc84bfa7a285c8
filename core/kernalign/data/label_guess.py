"""Which column, if any, holds the classes."""

from dataclasses import replace

import numpy as np
import pandas as pd

from kernalign.data import vocabulary
from kernalign.data.column_facts import SAMPLE, ColumnFacts, features_of
from kernalign.data.columns import Column, Kind, Reason, Role
from kernalign.data.scales import wording

_MOST_CLASSES = 30


def mark_label(facts: dict[str, ColumnFacts], columns: dict[str, Column], declared: dict[str, Role]) -> None:
    """A column named or declared as the answer never stays a feature, even where it has no classes."""
    free = [facts[name] for name in features_of(columns) if name not in declared]
    answers = [facts[name] for name, role in declared.items() if role == Role.LABEL]
    reason = Reason.DECLARED if answers else Reason.LABEL_NAME
    answers = answers or [each for each in free if vocabulary.label_rank(each.words) == 2]
    for each in answers:
        columns[each.name] = replace(columns[each.name], role=Role.DESCRIBE, reason=reason)
    classes = (
        each for each in answers if not each.numeric or each.distinct <= 10 or each.has_classes(SAMPLE)
    )
    label = next(classes, None)
    if not answers and len(features_of(columns)) > 1 and free:
        label, reason = _likely_label(free, columns)
    if label:
        column = columns[label.name].unordered(label.categories if columns[label.name].levels else [])
        columns[label.name] = replace(column, kind=Kind.CATEGORICAL, role=Role.LABEL, reason=reason)
        _mark_copies(label, [each for each in free if columns[each.name].role == Role.FEATURE], columns)


def _likely_label(free: list[ColumnFacts], columns: dict[str, Column]) -> tuple[ColumnFacts | None, Reason]:
    named = [each for each in free if vocabulary.label_rank(each.words) and each.has_classes(_MOST_CLASSES)]
    # Beside "x", "y" is a coordinate.
    if named := [
        each for each in named if each.name.lower() != "y" or not any(o.name.lower() == "x" for o in free)
    ]:
        return named[-1], Reason.LABEL_NAME
    first, last = free[0], free[-1]

    def stands_alone(column: ColumnFacts) -> bool:
        others = (each for each in free if each is not column)
        if column.numeric:
            return (
                column.has_classes(10) and len(free) > 2 and not any(each.has_classes(10) for each in others)
            )
        return column.has_classes(_MOST_CLASSES) and all(each.numeric for each in others)

    # In a questionnaire the last column is one more answer on the same scale.
    scale = set() if last.numeric else set(last.sample.tolist())
    levels = set(map(wording, columns[last.name].levels))
    alike_answers = sum(
        len(levels.intersection(map(wording, columns[each.name].levels))) > 1 for each in free
    )
    ticked = columns[last.name].blank and sum(bool(columns[each.name].blank) for each in free) > 1
    if (
        ticked
        or alike_answers >= min(3, len(free))
        or (len(free) > 3 and all(scale == set(each.sample.tolist()) for each in free[1:-1]))
    ):
        apart = first.has_classes(_MOST_CLASSES) and not first.numeric and scale.isdisjoint(first.sample)
        return (first if apart and first.unnamed else None), Reason.FIRST_COLUMN
    if last.has_classes(_MOST_CLASSES) and not last.numeric:
        return last, Reason.LAST_COLUMN
    if last.has_classes(10) and (last.unnamed or _ends_with_classes(free, stands_alone(last))):
        return last, Reason.LAST_COLUMN
    for each in free:
        if vocabulary.names_a_treatment(each.words) and each.has_classes(_MOST_CLASSES):
            return each, Reason.LABEL_NAME
    if (
        (first.unnamed or not first.numeric)
        and stands_alone(first)
        and not vocabulary.names_a_trait(first.words)
    ):
        return first, Reason.ONLY_CATEGORIES
    alike = len(free) > 1 and free[-2].has_classes(_MOST_CLASSES)
    return (
        last if last.unnamed and last.has_classes(_MOST_CLASSES) and not alike else None
    ), Reason.LAST_COLUMN


def _ends_with_classes(free: list[ColumnFacts], alone: bool) -> bool:
    """Whether a named last column of few numbers holds classes, as against a count or a rating."""
    *others, last = free
    if len(others) < 2 or vocabulary.names_a_trait(last.words) or last.name.isdigit():
        return False
    if vocabulary.hints_at_classes(last.words):
        return True
    if np.unique(last.sample, return_counts=True)[1].min() < min(3, len(last.sample) / 10):
        return False
    if last.distinct == 2:  # An outcome, unless it is one more of many yes-or-no answers.
        binary = [each.has_classes(2) for each in others[-50:]]
        apart = not binary[-1] or vocabulary.names_an_event(last.words)
        return apart and 3 * sum(binary) <= 2 * len(binary)
    in_blocks = int(np.count_nonzero(np.diff(last.sample))) < min(2 * last.distinct, len(last.sample) / 4)
    return in_blocks or (alone and vocabulary.names_a_grade(last.words))


def _mark_copies(label: ColumnFacts, free: list[ColumnFacts], columns: dict[str, Column]) -> None:
    """The classes again, as names or as numbers, would carry the label into the clustering."""
    if len(label.values) < 30 or not label.has_classes(_MOST_CLASSES):
        return
    classes = pd.factorize(label.part)[0]
    for each in free:
        if each is label or len(set(each.sample[: 2 * _MOST_CLASSES].tolist())) > _MOST_CLASSES + 1:
            continue
        # Both are numbered in order of appearance, so a copy gets the very same numbers.
        if np.array_equal(pd.factorize(each.part)[0], classes):
            columns[each.name] = replace(columns[each.name], role=Role.DESCRIBE, reason=Reason.LABEL_COPY)
