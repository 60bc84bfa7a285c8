"""A comparison of models as tables and sentences, shared by the window, the command line and the report."""

from typing import Any

import numpy as np

from kernalign.data.columns import Role
from kernalign.geometry.options import KERNEL_FORMULAS
from kernalign.presentation import importance, prediction, rates, regression, safeguards
from kernalign.presentation.account import Account, TitledTable
from kernalign.supervised.learned.fitting import SETTLING_ROWS
from kernalign.supervised.learned_model import Learned
from kernalign.supervised.models import MODELS
from kernalign.supervised.safeguards import Safeguards
from kernalign.text import listing, mark, number, tr
from kernalign.workflows.prediction.results import Classification, Regression, Result, Standings

_FORMULAS = KERNEL_FORMULAS | {
    "linear": "K = ⟨x, y⟩ / σ²",
    "polynomial": "K = (1 + ⟨x, y⟩ / σ²)^{degree}",
    "sigmoid": "K = tanh(⟨x, y⟩ / σ² − 1)",
}
_FEW_ROWS = 10
_MOST_VARIABLES = 10
# Each is listed if the methods paragraph cites it as its key.
REFERENCES = {
    "Suykens & Vandewalle, 1999": "Suykens, J. A. K. and Vandewalle, J. (1999). Least squares support vector "
    "machine classifiers. Neural Processing Letters, 9(3), 293–300.",
    "Breiman, 2001": "Breiman, L. (2001). Random forests. Machine Learning, 45(1), 5–32.",
    "Friedman, 2001": "Friedman, J. H. (2001). Greedy function approximation: a gradient boosting machine. "
    "The Annals of Statistics, 29(5), 1189–1232.",
    "Pedregosa et al., 2011": "Pedregosa, F. et al. (2011). Scikit-learn: machine learning in Python. Journal of "
    "Machine Learning Research, 12, 2825–2830.",
    "Wold et al., 2001": "Wold, S., Sjöström, M. and Eriksson, L. (2001). PLS-regression: a basic tool of "
    "chemometrics. Chemometrics and Intelligent Laboratory Systems, 58(2), 109–130.",
}


def account_of(result: Result) -> Account:
    tables = {"models": models_table(result)}
    if isinstance(result, Classification):
        tables |= {"confusion": rates.confusion_table(result), "classes": rates.class_table(result)}
    if result.importance:
        tables["importance"] = importance.table(result, _MOST_VARIABLES)
    headline = regression.headline(result) if isinstance(result, Regression) else rates.headline(result)
    return Account(headline, tuple(_notes(result)), tuple(_warnings(result)), tables)


def models_table(standings: Standings[Any]) -> TitledTable:
    if standings.problem.outcome.numeric:
        return regression.models_table(standings)
    return rates.models_table(standings, standings.shown_class)


def summary(result: Result) -> dict[str, Any]:
    """The main figures, under names that are the same in every language."""
    found, model = _safeguards(result), result.settings.model
    facts: dict[str, Any] = {
        "rows": len(result.problem.outcome.y),
        "tested_rows": len(result.tested_rows),
        "label": result.table.label,
        "label_holds": result.problem.kind,
        "model": model,
        "group": found.group,
        "repeated_rows": max(found.repeats, found.near_repeats),
        "leaks": list(found.leaks),
        "lost_classes": [*found.lost_classes, *result.problem.outcome.lone_classes],
    }
    if ranked := result.importance:
        facts["importance"] = dict(zip(ranked.columns, ranked.values.tolist(), strict=True))
    if isinstance(result, Regression):
        models = {name: regression.scores(each) for name, each in result.evaluations.items()}
        return facts | models[model] | {"coverage": result.coverage, "models": models}
    positive, chosen = result.positive, result.predictor.parameters
    compared = {name: rates.scores(each, positive) for name, each in result.evaluations.items()}
    return facts | {
        "classes": list(result.classes),
        "positive": None if positive is None else result.classes[positive],
        "sigma": chosen.get("σ"),
        "gamma": chosen.get("γ"),
        **compared[model],
        "confusion": rates.confusion_counts(result).tolist(),
        "classifiers": compared,
    }


def _safeguards(result: Result) -> Safeguards:
    return result.problem.safeguards or Safeguards(result.settings.group)


def _notes(result: Result) -> list[str]:
    """How the figures were obtained, and what was trained."""
    problem, settings, outcome = result.problem, result.settings, result.problem.outcome
    rows, tested, folds = len(outcome.y), len(problem.tested), int(problem.folds.max()) + 1
    total = len(result.table.frame)
    if tested == total:
        notes = [tr("All {count:,} rows were tested, in {folds} folds.", count=total, folds=folds)]
    else:
        text = mark("{count:,} of {total:,} rows were tested, in {folds} folds.")
        notes = [tr(text, count=tested, total=total, folds=folds)]
    found = _safeguards(result)
    notes += safeguards.notes(found)
    if unused := [
        name for name in result.table.named(Role.DESCRIBE) if name not in (found.group, *found.leaks)
    ]:
        notes.append(tr("Not used, since their role is “Describe only”: {names}.", names=listing(unused)))
    if not settings.together and not settings.group:
        notes.append(tr("Rows were taken to be independent: repeats were not looked for."))
    if result.either_kind and outcome.numeric:
        notes.append(
            tr("The numbers in “{label}” were taken as a quantity, not as classes.", label=result.table.label)
        )
    elif result.either_kind:
        notes.append(
            tr("The numbers in “{label}” were taken as classes, not as a quantity.", label=result.table.label)
        )
    notes.append(tr("Each fold learned its scaling, missing values and tuning from its own training rows."))
    if any("σ" in fold for each in result.evaluations.values() for fold in each.parameters):
        notes.append(tr("The table has the folds' median σ; the final classifier finds its own."))
    if rows > tested or tested - np.bincount(problem.folds).min() > settings.training_rows:
        notes.append(
            tr(
                "Each fold trained on at most {most:,} rows, so the final model usually does better.",
                most=settings.training_rows,
            )
        )
    if outcome.unlabelled:
        notes.append(tr("Rows left out for having no label: {count:,}.", count=outcome.unlabelled))
    notes.append(_trained(result, min(rows, MODELS[settings.model].most_rows or rows)))
    if isinstance(result, Regression):
        notes.append(regression.interval_note(result))
        notes += [prediction.units_note()] if result.logarithms else []
    elif result.threshold:
        name, value = result.classes[result.threshold.positive], result.threshold.value
        notes.append(tr("It predicts “{name}” from a probability of {value:.2f}.", name=name, value=value))
    return notes


def _trained(result: Result, rows: int) -> str:
    chosen, model = result.predictor.parameters, result.predictor.model
    words = {"components": tr("components")}
    values = [f"{words.get(name, name)} = {number(value)}" for name, value in chosen.items()]
    if expansion := getattr(model, "expansion_", None) or getattr(model, "expansion", None):
        values.append(_FORMULAS[expansion.kernel.name].format(degree=expansion.kernel.degree))
        values.append(tr("{count:,} support vectors", count=len(expansion.support)))
    if isinstance(model, Learned) and rows > SETTLING_ROWS:
        return tr("The final model took in more of the {rows:,} rows until it no longer changed.", rows=rows)
    if not values:
        return tr("The final model learned from {rows:,} rows.", rows=rows)
    return tr("The final model learned from {rows:,} rows: {values}.", rows=rows, values="; ".join(values))


def _warnings(result: Result) -> list[str]:
    """What should make the reader doubt the figures."""
    settings, warnings = result.settings, safeguards.warnings(_safeguards(result))
    if isinstance(result, Classification):
        warnings += _class_warnings(result)
    if better := result.better_model:
        warnings.append(
            tr(
                "{model} is clearly more accurate here. You can choose it as the model.",
                model=settings.title(better),
            )
        )
    if settings.model == result.guess or result.beats(settings.model, result.guess):
        return warnings
    if isinstance(result, Regression):
        warnings.append(tr("This model is not clearly better than always guessing the mean."))
    elif settings.balance or settings.miss_cost != 1:
        if not result.informative:
            warnings.append(tr("This model is not clearly better than chance."))
    elif result.evaluations[result.guess].accuracy > 0.8:
        warnings.append(
            tr(
                "One class holds most rows, and accuracy is not clearly above always guessing it. "
                "Look at recall, or turn on “Balance the classes”."
            )
        )
    else:
        warnings.append(tr("This model is not clearly better than always guessing the majority."))
    return warnings


def _class_warnings(result: Classification) -> list[str]:
    labels, warnings = result.problem.outcome, []
    if labels.lone_classes:
        warnings.append(
            tr(
                "Classes with a single row cannot be both learned and tested, and were left out: {names}.",
                names=listing(labels.lone_classes, len(labels.lone_classes)),
            )
        )
    if small := [
        name for name, count in zip(labels.classes, labels.counts, strict=True) if count < _FEW_ROWS
    ]:
        warnings.append(
            tr(
                "These classes have fewer than {count} rows, so their rates are rough: {names}.",
                count=_FEW_ROWS,
                names=listing(small),
            )
        )
    if (groups := result.problem.groups_of(result.problem.tested)) is not None:
        count = len(labels.classes)
        spread = np.bincount(np.unique(groups * count + result.actual) % count, minlength=count)
        if alone := [labels.classes[code] for code in np.flatnonzero(spread == 1)]:
            warnings.append(
                tr(
                    "These classes come from a single group of rows, so no fold could both learn and test them: "
                    "{names}.",
                    names=listing(alone, len(alone)),
                )
            )
    if result.unaligned_folds:
        warnings.append(
            tr(
                "In {count} of the folds the search found no valid σ, because Fuzzy C-Means collapsed or had "
                "too few rows. Disregard the classifiers with the aligned σ, or use the robust method.",
                count=result.unaligned_folds,
            )
        )
    return warnings


def methods_sentences(result: Result) -> list[str]:
    problem = result.problem
    facts = {
        "rows": len(problem.outcome.y),
        "features": len(problem.table.features),
        "label": result.table.label,
        "folds": int(problem.folds.max()) + 1,
    }
    if problem.safeguards is None:  # A stored result keeps the paragraph that it may be published with.
        return [
            tr(
                "On {rows:,} rows and {features:,} features, "
                "classifiers of “{label}”, among them least squares support vector machines (Suykens & Vandewalle, 1999) "
                "with the σ found by kernel alignment (Queiroz, 2009), were compared on the same {folds} folds. Scaling, "
                "imputation, σ and γ were learned from each training part alone.",
                **facts,
            )
        ]
    sentences = [
        tr(
            "On {rows:,} rows and {features:,} features, {models} models of “{label}” were compared by "
            "cross-validation on the same {folds} folds. Scaling, imputation and tuning were learned from each "
            "training part alone.",
            models=len(result.evaluations),
            **facts,
        ),
        *safeguards.notes(problem.safeguards),
    ]
    if leaks := problem.safeguards.leaks:
        sentences.append(
            tr("Columns that restate the outcome were left out ({names}).", names=listing(leaks, 12))
        )
    sentences.append(tr(MODELS[result.settings.model].methods))
    if isinstance(result, Regression):
        sentences.append(tr("Prediction intervals were conformal, from the held-out errors."))
    return sentences
