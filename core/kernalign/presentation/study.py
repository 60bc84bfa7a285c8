"""A study as records, tables and sentences."""

from collections import Counter
from collections.abc import Callable
from dataclasses import asdict, dataclass
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from kernalign.alignment.options import METHODS, OPTIMIZERS
from kernalign.arrays import Floats
from kernalign.presentation import safeguards
from kernalign.presentation.account import Account, TitledTable
from kernalign.supervised.safeguards import Safeguards
from kernalign.text import listing, mark, tr
from kernalign.workflows.study.options import SCALINGS
from kernalign.workflows.study.study import Case, Study
from kernalign.workflows.study.trial import LARGE_TRAINING_PART, MOST_ROWS, MOST_SCORED_ROWS

MEASURES = {
    "validation": mark("Validation accuracy"),
    "test": mark("Test accuracy"),
    "training": mark("Training accuracy"),
    "alignment": mark("Alignment A"),
    "sigma": mark("Kernel width σ"),
    "clusters": mark("Clusters c"),
    "gamma": mark("Regularization γ"),
}
_NAMES = {
    "table": mark("Table"),
    "method": mark("Method"),
    "optimizer": mark("Optimizer"),
    "scaling": mark("Scaling"),
}
_SEARCH = {
    "alignment": mark("A mean"),
    "alignment_deviation": mark("A dev."),
    "alignment_median": mark("A median"),
    "sigma": mark("σ mean"),
    "sigma_deviation": mark("σ dev."),
    "sigma_median": mark("σ median"),
    "clusters": mark("c mean"),
    "clusters_deviation": mark("c dev."),
    "clusters_median": mark("c median"),
}
_ACCURACY = {
    "gamma": mark("γ"),
    "training_accuracy": mark("Training"),
    "training_accuracy_deviation": mark("Training dev."),
    "validation_accuracy": mark("Validation"),
    "validation_accuracy_deviation": mark("Validation dev."),
    "test_accuracy": mark("Test"),
    "test_accuracy_deviation": mark("Test dev."),
}
_REFERENCE = {
    "reference_sigma": mark("Reference σ"),
    "reference_gamma": mark("Reference γ"),
    "reference_training_accuracy": mark("Reference training"),
    "reference_training_accuracy_deviation": mark("Reference training dev."),
    "reference_validation_accuracy": mark("Reference validation"),
    "reference_validation_accuracy_deviation": mark("Reference validation dev."),
    "reference_test_accuracy": mark("Reference test"),
    "reference_test_accuracy_deviation": mark("Reference test dev."),
}
_PARTS = ("training", "validation", "test")
_COLLAPSED = {"collapsed_splits": mark("Collapsed splits")}
_TITLES = {"method": METHODS, "optimizer": OPTIMIZERS, "scaling": SCALINGS}


_MOST_BOXES = 20


@dataclass(frozen=True, eq=False)
class Box:
    """One measure over a case's splits. `levels` are the lower whisker, the quartiles and the upper one."""

    title: str
    case: int
    reference: bool
    collapsed: bool
    levels: Floats
    outliers: Floats


def account_of(study: Study) -> Account:
    tables = {"search": TitledTable("", search_table(study), formats())}
    if "gamma" in measures_of(study):
        tables["accuracy"] = TitledTable("", accuracy_table(study), formats())
    warnings = [*_warnings(study), *_of_each_table(study, safeguards.warnings)]
    notes = _of_each_table(study, safeguards.notes)
    if any(2 / 3 * len(each.table.frame) > LARGE_TRAINING_PART for each in study.subjects):
        notes.append(
            tr(
                "Of a long table, {most:,} rows at most are split and {scored:,} scored. Its classifiers take in "
                "more rows until their accuracy no longer rises.",
                most=max(MOST_ROWS, 3 * study.settings.test_rows),
                scored=MOST_SCORED_ROWS,
            )
        )
    return Account(_headline(study), tuple(notes), tuple(warnings), tables)


def _of_each_table(study: Study, sentences: Callable[[Safeguards], list[str]]) -> list[str]:
    said = ((study.subjects[place].table.name, sentences(found)) for place, found in study.safeguards.items())
    return [f"{name}: {' '.join(each)}" for name, each in said if each]


def values_of(case: Case, measure: str, reference: bool = False) -> Floats:
    """One of `MEASURES` in each split that has it."""
    if measure in ("alignment", "sigma", "clusters"):
        return np.array([] if reference else [getattr(trial, measure) for trial in case.trials], np.float64)
    scores = (trial.reference if reference else trial.scores for trial in case.trials)
    values = np.array([getattr(each, measure) for each in scores if each], np.float64)
    return values[~np.isnan(values)]


def measures_of(study: Study) -> list[str]:
    """The keys of `MEASURES` that some case has."""
    return [key for key in MEASURES if any(len(values_of(case, key)) for case in study.cases)] or [
        "alignment"
    ]


def boxes_of(study: Study, measure: str, around: int | None = None) -> list[Box]:
    """A box for each case and each reference σ; of many, the page that holds the case `around`."""
    boxes = []
    for (place, case), reference in product(enumerate(study.cases), (False, True)):
        if len(values := values_of(case, measure, reference)):
            quartiles = np.quantile(values, [0.25, 0.5, 0.75])
            reach = 1.5 * (quartiles[2] - quartiles[0])
            inside = (values >= quartiles[0] - reach) & (values <= quartiles[2] + reach)
            levels = np.array([values[inside].min(), *quartiles, values[inside].max()])
            title = tr("reference σ") if reference else case_title(study, case)
            boxes.append(Box(title, place, reference, case.collapsed > 0, levels, values[~inside]))
    page = next((line for line, box in enumerate(boxes) if box.case == around), 0) // _MOST_BOXES
    return boxes[page * _MOST_BOXES : (page + 1) * _MOST_BOXES]


def summary(study: Study) -> dict[str, Any]:
    failures = [
        {"table": study.subjects[place].table.name, "cause": cause} for place, cause in study.failures.items()
    ]
    return {
        "results": records(study),
        "mean_validation_accuracy": mean_validation_accuracy(study),
        "failures": failures,
        "complete": study.complete,
    }


def formats() -> dict[str, str]:
    """How to write the numbers under each heading; the others take four significant digits."""
    headings = (_SEARCH | _ACCURACY | _REFERENCE | MEASURES).items()
    shares = {tr(title): ".3f" for key, title in headings if "accuracy" in key or key in _PARTS}
    return shares | {tr(title): ".4f" for key, title in headings if key.startswith("alignment")}


def records(study: Study) -> list[dict[str, Any]]:
    """One record a case, fit for JSON. A bare name is a mean, γ is the most frequent, None is absent."""
    return [_record(study, case) for case in study.cases]


def _record(study: Study, case: Case) -> dict[str, Any]:
    record = _names(study, case) | {"splits": len(case.trials), "collapsed_splits": case.collapsed}
    for measure in ("alignment", "sigma", "clusters"):
        values = values_of(case, measure)
        record |= _spread(measure, values) | {f"{measure}_median": float(np.median(values))}
    for prefix in ("", "reference_"):
        gammas = Counter(sorted(values_of(case, "gamma", bool(prefix)).tolist()))
        record[f"{prefix}gamma"] = gammas.most_common(1)[0][0] if gammas else None
        for part in _PARTS:
            record |= _spread(f"{prefix}{part}_accuracy", values_of(case, part, bool(prefix)))
    return record | {"reference_sigma": study.subjects[case.subject].reference_sigma}


def _names(study: Study, case: Case) -> dict[str, Any]:
    return {"table": study.subjects[case.subject].table.name} | {
        name: getattr(case, name) for name in _TITLES
    }


def _spread(name: str, values: Floats) -> dict[str, float | None]:
    return {
        name: float(values.mean()) if len(values) else None,
        f"{name}_deviation": float(values.std(ddof=1)) if len(values) > 1 else None,
    }


def search_table(study: Study, brief: bool = False) -> pd.DataFrame:
    """A, σ and c, as in Tables 4.1 to 4.6 of the dissertation. Row i is case i.

    `brief` leaves out the settings that all cases share.
    """
    return _frame(records(study), _heads(study, brief) | _SEARCH)


def accuracy_table(study: Study, brief: bool = False) -> pd.DataFrame:
    """γ and the accuracies, as in Tables 4.7 to 4.15. Row i is case i."""
    return _frame(records(study), _heads(study, brief) | _ACCURACY | _REFERENCE)


def full_table(study: Study) -> pd.DataFrame:
    """Both tables side by side, for export."""
    return _frame(records(study), _NAMES | _COLLAPSED | _SEARCH | _ACCURACY | _REFERENCE)


def split_table(study: Study) -> pd.DataFrame:
    """One row for each split of each case."""
    rows = [
        _names(study, case) | vars(trial) | (asdict(trial.scores) if trial.scores else {}) | {"split": number}
        for case in study.cases
        for number, trial in enumerate(case.trials, 1)
    ]
    measures = {name: MEASURES[name] for name in ("alignment", "sigma", "clusters", "gamma")} | MEASURES
    return _frame(rows, _NAMES | {"split": mark("Split"), "collapsed": mark("Collapsed")} | measures)


def _heads(study: Study, brief: bool) -> dict[str, str]:
    varied = ["table", *(name for name in _TITLES if getattr(study.settings, name) == "both" or not brief)]
    collapsed = _COLLAPSED if any(case.collapsed for case in study.cases) else {}
    return {name: _NAMES[name] for name in varied} | collapsed


def _frame(rows: list[dict[str, Any]], headings: dict[str, str]) -> pd.DataFrame:
    frame = pd.DataFrame(rows, columns=list(headings))
    for name in frame.columns:
        if name in _TITLES:
            frame[name] = [tr(_TITLES[name][key]) for key in frame[name]]
    frame = frame.dropna(axis=1, how="all") if rows else frame
    return frame.rename(columns={name: tr(heading) for name, heading in headings.items()})


def case_title(study: Study, case: Case) -> str:
    """The table's name, and the settings in which the study's cases differ."""
    varied = (name for name in _TITLES if getattr(study.settings, name) == "both")
    titles = (tr(_TITLES[name][getattr(case, name)]) for name in varied)
    return " · ".join([study.subjects[case.subject].table.name, *titles])


def mean_validation_accuracy(study: Study) -> float | None:
    means = [values.mean() for case in study.cases if len(values := values_of(case, "validation"))]
    return float(np.mean(means)) if means else None


def _headline(study: Study) -> str:
    accuracy, tables = mean_validation_accuracy(study), len({case.subject for case in study.cases})
    if not study.cases:
        return tr("The study has no finished rows.")
    if accuracy is None:
        text = mark(
            "No table has a label, so only A, σ and c were studied. Tables: {tables}, splits: {splits}."
        )
    else:
        text = mark("Mean validation accuracy {accuracy:.1%}. Tables: {tables}, splits of each: {splits}.")
    return tr(text, accuracy=accuracy, tables=tables, splits=study.settings.splits)


def _warnings(study: Study) -> list[str]:
    """The tables that failed, and those where Fuzzy C-Means collapsed."""
    names = [subject.table.name for subject in study.subjects]
    sentences = [
        tr("“{name}” could not be studied. {cause}", name=names[subject], cause=cause)
        for subject, cause in study.failures.items()
    ]
    if collapsed := dict.fromkeys(names[case.subject] for case in study.cases if case.collapsed):
        sentences.append(
            tr(
                "No valid σ and c were found in some splits of {names}: Fuzzy C-Means collapsed, so an "
                "alignment near 1 means nothing there. The robust method avoids this.",
                names=listing(collapsed, 10),
            )
        )
    return sentences
