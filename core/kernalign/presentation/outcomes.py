"""The tests of outcomes in words and tables."""

from itertools import groupby
from math import comb
from typing import Any

import numpy as np
import pandas as pd

from kernalign.pictures.survival import SurvivalPicture, steps_by_cluster
from kernalign.presentation.account import Account, TitledTable
from kernalign.statistics.significance import Difference, Method
from kernalign.statistics.survival import Curve
from kernalign.text import listing, mark, number, tr
from kernalign.workflows.grouping import Grouping
from kernalign.workflows.outcomes.differences import LEVEL, MOST_PAIRED, Outcomes, OutcomeTest
from kernalign.workflows.outcomes.survival import Survival

METHOD_TITLES = {
    Method.KRUSKAL: mark("Kruskal–Wallis"),
    Method.KRUSKAL_PERMUTED: mark("Kruskal–Wallis, permuted"),
    Method.CHI_SQUARE: mark("Pearson's χ²"),
    Method.CHI_SQUARE_PERMUTED: mark("Pearson's χ², permuted"),
    Method.FISHER: mark("Fisher's exact"),
    Method.LOG_RANK: mark("Log-rank"),
    Method.LOG_RANK_SIMULATED: mark("Log-rank, simulated"),
}
_RANKS = (Method.KRUSKAL, Method.KRUSKAL_PERMUTED)
_TIMES = (Method.LOG_RANK, Method.LOG_RANK_SIMULATED)
_DRAWN = (Method.KRUSKAL_PERMUTED, Method.CHI_SQUARE_PERMUTED, Method.LOG_RANK_SIMULATED)
REFERENCES = {
    "Benjamini & Hochberg, 1995": "Benjamini, Y. and Hochberg, Y. (1995). Controlling the false discovery rate: a "
    "practical and powerful approach to multiple testing. Journal of the Royal Statistical Society B, 57(1), 289–300.",
    "Holm, 1979": "Holm, S. (1979). A simple sequentially rejective multiple test procedure. Scandinavian Journal of "
    "Statistics, 6(2), 65–70.",
    "Kaplan & Meier, 1958": "Kaplan, E. L. and Meier, P. (1958). Nonparametric estimation from incomplete "
    "observations. Journal of the American Statistical Association, 53(282), 457–481.",
    "Kruskal & Wallis, 1952": "Kruskal, W. H. and Wallis, W. A. (1952). Use of ranks in one-criterion variance "
    "analysis. Journal of the American Statistical Association, 47(260), 583–621.",
}


def p_text(p: float) -> str:
    """As journals print it. A value under the level is never rounded up to it."""
    if p < 0.001:
        return "<" + number(0.001)
    if p > 0.99:
        return ">" + number(0.99)
    return number(min(p, LEVEL - 0.001) if p < LEVEL else p, ".3f" if p < 0.0995 else ".2f")


def p_phrase(p: float) -> str:
    text = p_text(p)
    return f"p {text[0]} {text[1:]}" if text[0] in "<>" else f"p = {text}"


def effect_text(difference: Difference) -> str:
    if difference.method in _TIMES:
        return "" if np.isnan(difference.effect) else tr("HR {ratio:.2f}", ratio=difference.effect)
    return f"{'ε²' if difference.method in _RANKS else 'V²'} {number(difference.effect, '.2f')}"


def numbered_names(grouping: Grouping) -> list[str]:
    """The clusters' names with the numbers by which pairs are listed."""
    return [name if name.endswith(f" {at}") else f"{at}. {name}" for at, name in enumerate(grouping.names, 1)]


def pairs_text(test: OutcomeTest, grouping: Grouping) -> str:
    """Such as "1 ≠ 2, 3; 2 ≠ 4"."""
    differing = [pair for pair in test.pairs if pair.p_adjusted < LEVEL]
    if not differing:
        return tr("no single pair") if test.pairs else ""
    if 1 < len(differing) == comb(len(grouping.names), 2):
        return tr("all pairs")
    return "; ".join(
        f"{first + 1} ≠ {', '.join(str(pair.second + 1) for pair in pairs)}"
        for first, pairs in groupby(differing, lambda pair: pair.first)
    )


def title_of(test: OutcomeTest) -> str:
    return tr("survival ({time})", time=test.column) if test.difference.method in _TIMES else test.column


def median_text(curve: Curve) -> str:
    """The median with its 95% interval."""
    if not curve.rows:
        return "–"
    median, low, high = (tr("NR") if np.isnan(time) else number(time) for time in curve.median)
    return f"{median} ({low}–{high})"


def tests_table(outcomes: Outcomes) -> pd.DataFrame:
    headings = [tr("Outcome"), tr("Adjusted p"), tr("Effect size"), tr("Pairs that differ")]
    lines = [
        (
            *(title_of(test), p_text(test.p_adjusted), effect_text(test.difference)),
            *(pairs_text(test, outcomes.grouping), tr(METHOD_TITLES[test.difference.method]), test.rows),
            *(test.difference.statistic, test.difference.degrees, p_text(test.difference.p)),
        )
        for test in outcomes.tests
    ]
    return pd.DataFrame(lines, columns=[*headings, tr("Test"), tr("Rows"), tr("Statistic"), tr("df"), "p"])


def pairs_table(test: OutcomeTest, grouping: Grouping) -> pd.DataFrame:
    """The pairs that differ most surely come first."""
    names = numbered_names(grouping)
    lines = [
        (names[pair.first], names[pair.second], p_text(pair.p_adjusted), effect_text(pair.difference))
        for pair in sorted(test.pairs, key=lambda pair: pair.p_adjusted)
    ]
    return pd.DataFrame(lines, columns=[tr("Cluster"), tr("Against"), tr("Adjusted p"), tr("Effect size")])


def survival_table(survival: Survival, grouping: Grouping) -> pd.DataFrame:
    names, curves = [*numbered_names(grouping), tr("All rows")], [*survival.curves, survival.overall]
    lines = [
        (name, curve.rows, int(curve.events.sum()), median_text(curve))
        for name, curve in zip(names, curves, strict=True)
    ]
    return pd.DataFrame(lines, columns=[tr("Cluster"), tr("Rows"), tr("Events"), tr("Median (95% CI)")])


def pairs_title(test: OutcomeTest) -> str:
    method = tr(METHOD_TITLES[test.difference.method])
    return tr("Pairs in {outcome}: {test}", outcome=title_of(test), test=method)


def survival_picture(outcomes: Outcomes, bands: bool = True) -> SurvivalPicture | None:
    """The curves, captioned with their own p-value, before any adjustment for the other outcomes."""
    if (survival := outcomes.survival) is None or not survival.overall.rows:
        return None
    time, steps = outcomes.table.column(survival.columns.time), steps_by_cluster(survival)
    test = outcomes.test_of(time.name)
    caption = [tr("Log-rank {p}", p=p_phrase(test.difference.p))] if test else []
    if len(steps) < sum(curve.rows > 0 for curve in survival.curves):
        caption.append(tr("The {count} largest clusters are drawn", count=len(steps)))
    return SurvivalPicture(
        survival, outcomes.grouping, steps, time.title or time.name, ". ".join(caption), bands
    )


def features_sentence() -> str:
    return tr("Features are not tested: the clusters were built from them, so they differ by construction.")


def awaiting_sentence(names: list[str]) -> str:
    return tr(
        "These clusters were built with {names}. To test an outcome, run again without it.",
        names=listing(names),
    )


def survival_sentences(outcomes: Outcomes) -> list[str]:
    if outcomes.survival is None:
        return []
    chosen = outcomes.survival.columns
    return [
        tr(
            "The event is {event} = {value}; other values count as censored. NR: not reached. HR: Cox hazard ratio of "
            "the first of two clusters to the second, or among more of the highest to the lowest.",
            event=chosen.event,
            value=chosen.value,
        )
    ]


def warnings_of(outcomes: Outcomes) -> list[str]:
    barred = [awaiting_sentence(list(outcomes.obstacles))] if outcomes.obstacles else []
    return barred + untested_sentences(outcomes)


def untested_sentences(outcomes: Outcomes) -> list[str]:
    """What was left out of the tests, and why."""
    warnings = []
    if outcomes.outdated:
        warnings.append(
            tr(
                "The time or the event was edited after this run, so neither is tested. Run again, or choose them again."
            )
        )
    copies = [f"{name} ({listing(sources, 3)})" for name, sources in outcomes.copies.items()]
    if copies:
        warnings.append(tr("Not tested, because features determine them: {names}.", names=listing(copies)))
    if outcomes.untested:
        warnings.append(
            tr(
                "Not tested, for too few values or too many categories: {names}.",
                names=listing(outcomes.untested),
            )
        )
    return warnings + _repeats_sentences(outcomes)


def _repeats_sentences(outcomes: Outcomes) -> list[str]:
    cases = outcomes.cases
    if cases is None or cases.count == len(cases.numbers) or not outcomes.tests:
        return []
    wording = (
        mark(
            "Several rows have the same “{name}”, so the tests took one at random for each: {count:,} of {rows:,}."
        )
        if cases.subject
        else mark("Some rows repeat others, so the tests took one of each set: {count:,} of {rows:,}.")
    )
    return [tr(wording, name=cases.subject, count=cases.count, rows=len(cases.numbers))]


def _headline(outcomes: Outcomes) -> str:
    differing = [title_of(test) for test in outcomes.tests if test.differs]
    others = [title_of(test) for test in outcomes.tests if not test.differs]
    if not outcomes.tests:
        return tr("No outcome has been tested.")
    if not differing:
        return tr("The clusters show no clear difference in {others}.", others=listing(others))
    if not others:
        return tr("The clusters differ in {names}.", names=listing(differing))
    return tr(
        "The clusters differ in {names}, but not clearly in {others}.",
        names=listing(differing),
        others=listing(others, 3),
    )


def account_of(outcomes: Outcomes) -> Account:
    tables, notes = {}, [features_sentence(), *survival_sentences(outcomes)]
    if outcomes.tests:
        tables["tests"] = TitledTable(
            tr("Tests of the outcomes"), tests_table(outcomes), {tr("Statistic"): ",.2f"}
        )
    if outcomes.survival:
        tables["survival"] = TitledTable(
            tr("Median survival"), survival_table(outcomes.survival, outcomes.grouping)
        )
    if any(test.differs and not test.pairs for test in outcomes.tests):
        notes.append(tr("Pairs are compared among at most {count} clusters.", count=MOST_PAIRED))
    return Account(_headline(outcomes), tuple(notes), tuple(warnings_of(outcomes)), tables)


def methods_sentences(outcomes: Outcomes) -> list[str]:
    methods = {test.difference.method for test in outcomes.tests}
    if not methods:
        return []
    sentences = [
        tr("Only variables that took no part in the clustering were tested, each without its missing values.")
    ]
    if methods & set(_RANKS):
        sentences.append(
            tr(
                "Numbers were compared by the Kruskal–Wallis test (Kruskal & Wallis, 1952), with ε² as the effect size."
            )
        )
    if methods - {*_RANKS, *_TIMES}:
        sentences.append(tr("Categories were compared by Pearson's χ², with Cramér's V² as the effect size."))
    if outcomes.survival:
        sentences.append(
            tr(
                "Survival was estimated by the Kaplan–Meier method (Kaplan & Meier, 1958), with log-log 95% confidence "
                "intervals, and compared by the log-rank test."
            )
        )
    used = methods | {pair.difference.method for test in outcomes.tests for pair in test.pairs}
    if used & {Method.FISHER, *_DRAWN}:
        sentences.append(
            tr(
                "Where a count under 5 was expected, p came from Fisher's exact test or from Monte Carlo sampling."
            )
        )
    if len(outcomes.tests) > 1:
        sentences.append(
            tr(
                "The {count} p-values were adjusted for the false discovery rate (Benjamini & Hochberg, 1995).",
                count=len(outcomes.tests),
            )
        )
    if any(len(test.pairs) > 1 for test in outcomes.tests):
        sentences.append(
            tr(
                "Where the adjusted p was under {level}, each pair of clusters was compared by the same test, with "
                "Holm's adjustment (Holm, 1979).",
                level=LEVEL,
            )
        )
    return sentences + _repeats_sentences(outcomes)


def outcome_facts(outcomes: Outcomes) -> dict[str, Any]:
    """What `analyze --json` adds. Clusters count from 1."""

    def facts(difference: Difference, p_adjusted: float) -> dict[str, Any]:
        return {
            "test": str(difference.method),
            "statistic": difference.statistic,
            "df": difference.degrees,
            "effect_size": difference.effect,
            "p": difference.p,
            "p_adjusted": p_adjusted,
        }

    def pairs(test: OutcomeTest) -> list[dict[str, Any]]:
        return [
            {"clusters": [pair.first + 1, pair.second + 1], **facts(pair.difference, pair.p_adjusted)}
            for pair in test.pairs
        ]

    return {
        "outcomes": [
            {
                "column": test.column,
                "rows": test.rows,
                **facts(test.difference, test.p_adjusted),
                "pairs": pairs(test),
            }
            for test in outcomes.tests
        ],
        "survival": outcomes.survival
        and [
            {
                "rows": curve.rows,
                "events": curve.events.sum(),
                "median": curve.median[0],
                "interval": curve.median[1:],
            }
            for curve in outcomes.survival.curves
        ],
    }
