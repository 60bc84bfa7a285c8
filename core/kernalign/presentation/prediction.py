"""New rows' predictions, in words."""

from kernalign.presentation.account import Account
from kernalign.supervised.margins import LEVEL
from kernalign.text import listing, number, tr
from kernalign.workflows.prediction.predict import PREDICTION, NumericPrediction, Prediction


def account_of(prediction: Prediction | NumericPrediction) -> Account:
    """The warnings say what reading left out, and how what the model did not learn was handled."""
    table = prediction.table
    headline, notes = (
        _of_classes(prediction) if isinstance(prediction, Prediction) else _of_numbers(prediction)
    )
    warnings = [*(note.sentence() for note in table.notes), *prediction.screening.warnings()]
    if PREDICTION in table.frame.columns:
        warnings.append(
            tr("The table's own column “prediction” is kept; the new one has a number after its name.")
        )
    return Account(headline, tuple(notes), tuple(warnings))


def units_note() -> str:
    return tr("Errors are in logarithms. The columns “prediction” are in the label's original units.")


def _of_classes(prediction: Prediction) -> tuple[str, list[str]]:
    counts, rows = prediction.counts, prediction.labelled
    each = (tr("{name}: {count:,}", name=name, count=count) for name, count in counts.items() if count)
    headline = tr("Rows predicted: {rows:,} ({counts}).", rows=sum(counts.values()), counts=listing(each, 6))
    if not rows:
        return headline, []
    share = prediction.right / rows
    return headline, [
        tr("The prediction matches the label in {share:.1%} of {rows:,} rows.", share=share, rows=rows)
    ]


def _of_numbers(prediction: NumericPrediction) -> tuple[str, list[str]]:
    rows = int((~prediction.screening.empty).sum())
    headline = tr("Rows predicted: {rows:,}, each with a {level:.0%} interval.", rows=rows, level=LEVEL)
    units = [units_note()] if prediction.logarithms else []
    if not prediction.labelled:
        return headline, units
    note = tr(
        "In the {rows:,} with a label, the prediction misses by {mae} on average, and the interval holds {share:.0%}.",
        rows=prediction.labelled,
        mae=number(prediction.errors["mae"]),
        share=prediction.errors["coverage"],
    )
    return headline, [note, *units]
