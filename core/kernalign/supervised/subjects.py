"""The column that says whose row it is, where a patient, an animal or a plot has several."""

import re

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers
from kernalign.data.columns import Column, Kind, Reason, Role
from kernalign.data.outcome import Outcome
from kernalign.data.table import Table
from kernalign.data.vocabulary import words_of
from kernalign.task import Task

_SUBJECTS = (
    "patient|paciente|pat|u?subj|subject|sujeito|participant|participante|person|pessoa|individual|individuo|"
    "respondent|volunteer|voluntario|donor|doador|student|aluno|speaker"
)
# Alone, these may as well be a species, a count or the number of a replicate.
_CREATURES = (
    "pt|child|crianca|customer|cliente|user|usuario|household|hh|domicilio|family|familia|animal|cow|vaca|mouse|"
    "rat|pig|dog|bird|fish|chick|tree|arvore|plant|planta|case|caso|record|registro|"
    "sample|amostra|specimen|plot|parcela"
)
_CODES = "id|ids|code|cod|codigo|name|nome|key|tag"
_NUMBERING = f"(?:{_CODES}|no|nr|num|number|numero|n|do|da|de|study|unique)*"
_SURE_NAME = re.compile(
    f"{_NUMBERING}(?:{_SUBJECTS}){_NUMBERING}|(?:{_CODES})(?:{_CREATURES})|(?:{_CREATURES})(?:{_CODES})"
    "|id|uid|uuid|pid|mrn|seqn|cpf|cns|ssn|prontuario|matricula|brinco|eartag|name|nome"
)
_LIKELY_NAME = re.compile(f"{_NUMBERING}(?:{_CREATURES}){_NUMBERING}")
# Measured year after year, or sampled several times. A model may learn from these, but they are no groups.
_UNITS = (
    "country|pais|state|estado|uf|province|provincia|county|district|distrito|city|cidade|town|village|"
    "municipality|municipio|site|local|station|estacao|farm|fazenda|herd|rebanho|lake|school|escola|hospital|"
    "clinic|firm|company|empresa|store|loja"
)
_UNIT_NAME = re.compile(f"{_NUMBERING}(?:{_UNITS}){_NUMBERING}")
_IDENTIFYING = (Reason.CODE, Reason.IDENTIFIER, Reason.MANY_CATEGORIES, Reason.CHOSEN, Reason.DECLARED)
_FEWEST_NAMED, _FEWEST_UNNAMED = 5, 15
_MOST_EXAMINED, _EXAMINED_ROWS, _WITNESSES = 100, 50_000, 12
# How alike the outcomes of one value's rows must be, in a column that describes and in a feature.
_ALIKE, _SAME = 0.5, 0.98
# Rows for each subject. Hundreds, such as a patient's cells, are a population of their own.
_REPEATED, _MOST_VISITS = 1.2, 30
_EXAMINED_SUBJECTS = 1000
# Intraclass correlations. The towns of a state are somewhat alike too, and are still cases of their own.
_BUNCHED, _UNIT_BUNCHED = 0.25, 0.6
_LEADING = 5  # A subject that was taken for a feature stands among the first columns.


def subject_column(table: Table, outcome: Outcome, task: Task) -> str | None:
    """Named like a subject, or else with many values that each keep to one outcome."""
    columns = [each for each in table.columns if each.role != Role.LABEL]
    named = {each.name for each in columns if _named_like_a_subject(each, table.frame)}
    columns.sort(key=lambda each: (each.name not in named, each.role == Role.FEATURE))
    found = {}
    for column in columns[:_MOST_EXAMINED]:
        task.check()
        if count := _subjects_in(column, table, column.name in named, outcome):
            found[column.name] = count
    if len(found) < 2:
        return next(iter(found), None)
    groups = {name: groups_by(table.frame[name].iloc[outcome.rows]) for name in found}
    best = max(
        found, key=lambda name: (_likeness(outcome.y, groups[name]) >= _ALIKE, name in named, found[name])
    )
    # A sample belongs to a patient, who is then the one to keep together.
    holding = (
        name for name in found if name == best or (name in named and _nested(groups[best], groups[name]))
    )
    return min(holding, key=found.__getitem__)


def subject_of_alike_rows(table: Table, rows: Integers, X: Floats) -> str | None:
    """The column that names many subjects with a few rows each, if those are alike enough to pass for a cluster.

    X holds the features of the table's `rows`.
    """
    found = {}
    described = [each for each in table.columns if each.role in (Role.DESCRIBE, Role.ROW_NAME)]
    leading = [each for each in table.columns[:_LEADING] if each.role == Role.FEATURE]
    for column in described[:_MOST_EXAMINED] + leading:
        subject = _named_like_a_subject(column, table.frame)
        if subject or _UNIT_NAME.fullmatch("".join(words_of(column.name))):
            groups = groups_by(table.frame[column.name].iloc[rows])
            count = int(groups.max()) + 1
            if count >= _FEWEST_UNNAMED and _REPEATED * count <= len(rows) <= _MOST_VISITS * count:
                examined = np.flatnonzero(groups < _EXAMINED_SUBJECTS)
                values = X[examined, :: 1 + X.shape[1] // _MOST_EXAMINED]
                if _likeness(values, groups[examined]) >= (_BUNCHED if subject else _UNIT_BUNCHED):
                    found[column.name] = count
    return min(found, key=found.__getitem__, default=None)


def _nested(inner: Integers, outer: Integers) -> bool:
    return len(np.unique(inner * (outer.max() + 1) + outer)) == inner.max() + 1


def groups_by(cells: pd.Series) -> Integers:
    """A number for each row, shared by equal cells. An empty cell is like no other."""
    groups = pd.factorize(cells)[0].astype(np.int64)
    unknown = groups < 0
    groups[unknown] = groups.max() + 1 + np.arange(unknown.sum())
    return groups


def _named_like_a_subject(column: Column, frame: pd.DataFrame) -> bool:
    name = "".join(words_of(column.name))
    if _SURE_NAME.fullmatch(name):
        return True
    if not _LIKELY_NAME.fullmatch(name):
        return False
    cells = frame[column.name]
    sizes = cells.value_counts()
    if len(sizes) < _FEWEST_UNNAMED:
        return False
    return column.role != Role.FEATURE or bool(sizes.iloc[0] <= 3 * sizes.median())


def _subjects_in(column: Column, table: Table, named: bool, outcome: Outcome) -> int:
    """How many subjects the column tells apart; 0 if it names none."""
    feature, cells = column.role == Role.FEATURE, table.frame[column.name]
    if not (named or feature or column.reason in _IDENTIFYING):
        return 0
    if cells.dtype.kind == "f" and (np.abs(np.modf(np.asarray(cells.array[:1000], np.float64))[0]) > 0).any():
        return 0
    # A stretch of rows, since a sample would part a subject's few.
    examined = slice(None if named else _EXAMINED_ROWS)
    cells, y = cells.iloc[outcome.rows[examined]], outcome.y[examined]
    groups = groups_by(cells)
    sizes = np.bincount(groups)
    count = len(sizes) - int(cells.isna().sum())
    fewest = max(_FEWEST_NAMED if named else _FEWEST_UNNAMED, 2 * len(outcome.classes))
    if count < fewest or sizes.max() == 1 or sizes.max() > len(groups) / 3:
        return 0
    if named:
        return count
    if len(groups) - len(sizes) < max(_FEWEST_UNNAMED, len(groups) / 10):
        return 0
    if _likeness(y, groups) < (_SAME if feature else _ALIKE):
        return 0
    if column.kind == Kind.CATEGORICAL or not feature or not _measures(cells, y):
        return count
    # Subjects may have been numbered class by class. The other features then still jump from one to the next.
    others = [each.name for each in table.columns if each.role == Role.FEATURE and each.kind == Kind.NUMERIC]
    values = (
        table.frame[others[:_WITNESSES]].iloc[outcome.rows[examined]].to_numpy(np.float64, na_value=np.nan)
    )
    jumping = [_likeness(each, groups) >= _ALIKE and not _measures(cells, each) for each in values.T]
    return count if sum(jumping) >= max(2, len(jumping) / 3) else 0


def _likeness(y: Floats | Integers, groups: Integers) -> float:
    """The intraclass correlation: 1 if a group's rows have one outcome, 0 if they differ as any rows do."""
    order = np.argsort(groups, kind="stable")
    first, second = (y[part][np.diff(groups[order]) == 0] for part in (order[:-1], order[1:]))
    if y.dtype.kind == "f":
        within, overall = np.mean((first - second) ** 2), 2 * np.mean(np.var(first, axis=0))
    else:
        within, overall = np.mean(first != second), 1 - ((np.bincount(first) / len(first)) ** 2).sum()
        if overall * len(first) < _FEWEST_NAMED:  # Chance too would give hardly any unlike pair.
            return 0.0
    return float(1 - within / overall) if overall else 0.0


def _measures(cells: pd.Series, y: Floats | Integers) -> bool:
    """Whether neighbouring values have like outcomes, as those of a measurement do and those of a code do not."""
    by_value = pd.Series(y).groupby(cells.to_numpy()).first().to_numpy()
    if y.dtype.kind == "f":
        return bool(np.mean(np.diff(by_value) ** 2) < np.var(by_value))
    return bool(np.count_nonzero(np.diff(by_value)) <= max(2 * y.max() + 2, len(by_value) / 8))
