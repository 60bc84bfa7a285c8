"""How often the intervals hold, and how often "clearly better" is wrong, on simulated tables with a known truth.

Usage: python benchmarks/honesty.py [TABLES [SEED]]. The truth is each final model's score on 3,000 new rows.
`python benchmarks/honesty.py visits [SEED]` scores outcomes that are random for each subject, whom no column names.
"""

import sys
from itertools import product
from typing import Any

import numpy as np
import pandas as pd

from kernalign import table_from_frame
from kernalign.alignment.options import SearchSettings
from kernalign.task import Task
from kernalign.workflows.prediction.classify import classify
from kernalign.workflows.prediction.results import Regression, Result

NEW_ROWS = 3000


def simulated(seed: int, numeric: bool) -> tuple[pd.DataFrame, pd.DataFrame, float]:
    """A table, new rows like it, and the strength of its signal. A fifth have three visits of each patient."""
    random = np.random.default_rng(seed)
    rows, columns = random.choice([45, 90, 180, 360]), random.choice([3, 8, 30])
    strength, visits = random.choice([0, 0.5, 1, 3]), random.choice([1, 3], p=[0.8, 0.2])
    patient = np.concatenate([np.arange(rows) // visits, rows + np.arange(NEW_ROWS)])
    X = random.normal(size=(rows + NEW_ROWS, columns))
    signal = X[:, 0] + 0.5 * X[:, 1] if random.random() < 0.5 else X[:, 0] * X[:, 1] + 0.5 * X[:, 2]
    noise = random.normal(size=len(X)) * (np.exp(0.4 * X[:, 0]) if random.random() < 0.3 else 1)
    y = (strength * signal + noise)[patient]
    cuts = np.quantile(y, [[0.5], [0.7], [0.33, 0.66]][random.integers(3)])
    frame = pd.DataFrame(X[patient] + random.normal(0, 0.1, X.shape)).add_prefix("m")
    frame = frame.assign(
        patient_id=patient, outcome=y if numeric else np.array(list("abc"))[np.digitize(y, cuts)]
    )
    return frame[:rows], frame[rows:], float(strength)


def trial(seed: int, numeric: bool) -> tuple[Result, dict[str, Any]]:
    frame, new, strength = simulated(seed, numeric)
    table = table_from_frame(frame, "simulated").with_label("outcome")
    result = classify(table, search=SearchSettings(seed=seed), explain=False)
    problem, chosen, X = result.problem, result.settings.model, result.preparation.transform(new)
    trainer = problem.trainer(np.arange(len(problem.outcome.y)), Task())[1]
    y = (
        new["outcome"].to_numpy()
        if numeric
        else pd.Index(problem.outcome.classes).get_indexer(new["outcome"])
    )
    truth, found = {}, {"rows": len(frame), "signal": strength}
    for name in result.evaluations:
        predictor = result.predictor if name == chosen else trainer.predictor(name)
        predicted: Any = predictor.decide(predictor.outputs(X))
        truth[name] = 1 - np.mean((predicted - y) ** 2) / y.var() if numeric else np.mean(predicted == y)
        if name == chosen and isinstance(result, Regression):
            low, high = result.margins().around(predicted)
            found["new rows in their interval"] = np.mean((low <= y) & (y <= high))
    low, high = result.evaluation.interval
    better = result.better_model
    return result, found | {
        "truth": truth,
        "interval holds": low <= truth[chosen] <= high,
        "beats guessing": result.beats(chosen, result.guess),
        "wrongly so": result.beats(chosen, result.guess)
        and (not strength or truth[chosen] <= truth[result.guess]),
        "wrongly beaten": bool(better and truth[better] <= truth[chosen]),
    }


def visits_score(seed: int, columns: int, noise: float, shuffled: bool, numeric: bool) -> float:
    """The reported score of 80 subjects with 3 to 10 visits each. The truth is 50% accuracy, or R² of 0 at most."""
    random = np.random.default_rng([seed, columns, round(10 * noise)])
    subject = np.repeat(np.arange(80), random.integers(3, 11, 80))
    subject = random.permutation(subject) if shuffled else subject
    X = random.normal(size=(80, columns))[subject] + random.normal(0, noise, (len(subject), columns))
    y = random.permutation(np.resize(["a", "b"], 80))[subject]
    if numeric:
        y = random.normal(size=80)[subject] + random.normal(0, noise, len(subject))
    table = table_from_frame(pd.DataFrame(X).add_prefix("m").assign(outcome=y), "visits").with_label(
        "outcome"
    )
    return classify(table, explain=False).evaluation.score


if __name__ == "__main__" and sys.argv[1:2] == ["visits"]:
    seed = int(sys.argv[2]) if sys.argv[2:] else 0
    cases = list(product([5, 10, 20, 50], [0.1, 0.3, 0.5], [True, False], [False, True]))
    index = pd.MultiIndex.from_tuples(cases, names=["columns", "noise", "shuffled", "numeric"])
    scores = pd.Series([visits_score(seed, *case) for case in cases], index)
    print(scores.unstack(["numeric", "shuffled"]).round(2).to_string())
elif __name__ == "__main__":
    tables = int(sys.argv[1]) if sys.argv[1:] else 400
    first = int(sys.argv[2]) if sys.argv[2:] else 0
    for numeric in (False, True):
        found = pd.DataFrame([trial(first + seed, numeric)[1] for seed in range(tables)]).drop(
            columns="truth"
        )
        print(
            "Numbers" if numeric else "Classes",
            found.drop(columns=["rows", "signal"]).mean().round(3),
            sep="\n",
        )
        print(found.drop(columns="rows").groupby("signal").mean().round(3).to_string())
