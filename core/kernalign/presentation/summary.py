"""A run in plain sentences and in plain facts, for the window, the command line and the report."""

from typing import Any

import numpy as np

from kernalign.alignment.results import StopReason
from kernalign.consensus.results import CLASSES, JOINED, NEIGHBOURS, OWN_SHAPES, PLAIN, SHARED_SHAPE, Reading
from kernalign.data.preparation import preparation_notes
from kernalign.geometry.options import KERNEL_FORMULAS
from kernalign.presentation.account import Account
from kernalign.presentation.reliability import UNSTABLE, verdict_sentence
from kernalign.text import listing, mark, number, tr
from kernalign.workflows.analysis import Analysis
from kernalign.workflows.grouping import clusters_of
from kernalign.workflows.project import OWN, Run

NEAR_TIE = 0.01
_HOW_SURE = {
    None: mark("{count} clusters"),
    "clear": mark("{count} clear groups"),
    "weak": mark("{count} uncertain groups"),
}
_FOUND_BY = {
    PLAIN: mark("{count}, by distance"),
    NEIGHBOURS: mark("{count}, by neighbours"),
    SHARED_SHAPE: mark("{count}, by shape"),
    OWN_SHAPES: mark("{count}, by shape"),
    CLASSES: mark("{count}, by patterns"),
    JOINED: mark("{count}, by connection"),
}
_STOP_REASONS = {
    StopReason.GENERATIONS: mark("The search ended at its limit of generations."),
    StopReason.PERFECT: mark("The search ended because the score reached 1."),
    StopReason.STABLE: mark("The search ended once σ and c had stopped changing."),
    StopReason.EXHAUSTED: mark("The search tried every number of clusters."),
}


def account_of(run: Run) -> Account:
    analysis, warnings = run.analysis, []
    if run.collapsed:
        warnings.append(collapse_explanation(analysis))
    elif run.structure in ("weak", "none"):
        warnings.append(verdict_sentence(run))
    notes = [
        *answer_notes(run),
        *preparation_notes(analysis.table, analysis.prepared),
        *_ignored(analysis),
        *subject_notes(analysis),
    ]
    return Account(
        headline_of(run),
        (*notes, *(search_notes(analysis) if analysis.reading is None else ())),
        tuple(warnings),
    )


def headline_of(run: Run) -> str:
    """How many groups, how sure, and what sets them apart."""
    count = run.clustering.n_clusters
    if run.collapsed:
        picked = run.analysis.picked
        return tr("No valid clusters here") if picked else tr("No valid σ and number of clusters were found")
    if count == 1:
        return tr("All rows are in one cluster")
    if run.structure == "none":
        return tr("No groups were found: these {count} clusters are only a cut of one cloud", count=count)
    shaky = run.structure == "clear" and run.stability is not None and (run.stability < UNSTABLE).mean() > 0.5
    groups = tr("{count} clear but unstable groups" if shaky else _HOW_SURE[run.structure], count=count)
    if not run.distinctions:
        return groups
    *first, last = run.distinctions
    names = tr("{names} and {last}", names=listing(first), last=last) if first else last
    return tr("{groups}, set apart by {names}", groups=groups, names=names)


def answer_notes(run: Run) -> list[str]:
    analysis, clusters = run.analysis, run.analysis.clusters
    own_choices = (
        [] if run.answer == OWN else [tr("You chose these clusters: {title}.", title=clusters_of(run).title)]
    )
    if run.edited and run.edited.mergers + run.edited.splits:
        own_choices.append(tr("You merged or split clusters by hand."))
    if own_choices:
        return own_choices
    notes = [tr("This is a point that you picked, not the best one found.")] if analysis.picked else []
    if run.collapsed:
        return notes
    if isinstance(clusters, Reading):
        notes.append(tr("Support {share:.0%}.", share=clusters.support))
    elif not analysis.picked and (rival := rival_count(analysis)):
        notes.append(tr("Nearly tied with {count} clusters.", count=rival))
    sigma = number(clusters.sigma, ".3g" if clusters.sigma < 100 else None)
    return [*notes, tr("Alignment {value:.2f} at σ = {sigma}.", value=clusters.alignment, sigma=sigma)]


def ignored_features(analysis: Analysis) -> list[str]:
    """The columns that the consensus gave no weight, since no other column bears out how they divide the rows."""
    if analysis.consensus is None:
        return []
    sources, weights = analysis.prepared.preparation.source_columns, analysis.consensus.feature_weights
    weighed = {name for name, weight in zip(sources, weights, strict=True) if weight}
    return [name for name in dict.fromkeys(sources) if name not in weighed]


def subject_notes(analysis: Analysis) -> list[str]:
    if analysis.subject is None:
        return []
    wording = mark(
        "Rows with the same {column} are alike, so one of each, drawn at random, counted as evidence for groups."
    )
    return [tr(wording, column=analysis.subject)]


def _ignored(analysis: Analysis) -> list[str]:
    names = ignored_features(analysis)
    return (
        [tr("Unrelated to the other columns, and so not used: {names}.", names=listing(names))]
        if names
        else []
    )


def other_readings(analysis: Analysis) -> dict[int, str]:
    """The readings that are not on show, each in a few words with its support."""
    readings = analysis.consensus.readings if analysis.consensus else ()

    def title(reading: Reading) -> str:
        if reading is readings[0]:
            wording = mark("{count}, the best")
        else:
            alone = [each.n_clusters for each in readings].count(reading.n_clusters) == 1
            broad = alone and reading.n_clusters < readings[0].n_clusters
            wording = mark("{count} broad groups") if broad else _FOUND_BY[reading.basis]
        return tr("{title} ({share:.0%})", title=tr(wording, count=reading.n_clusters), share=reading.support)

    return {place: title(each) for place, each in enumerate(readings) if place != analysis.reading}


def rival_count(analysis: Analysis) -> int | None:
    """Another number of clusters that scores nearly as well as the best."""
    landscape, best = analysis.search.landscape, analysis.search.best
    scores = np.nan_to_num(landscape.best_scores, nan=-np.inf)
    others = np.where(landscape.counts == best.n_clusters, -np.inf, scores)
    # Plain alignments all lie near 1, so their differences count against what is left to gain.
    margin = NEAR_TIE if analysis.settings.robust else 2 * NEAR_TIE * (1 - scores.max())
    return int(landscape.counts[others.argmax()]) if scores.max() - others.max() <= margin else None


def collapse_explanation(analysis: Analysis) -> str:
    partition, limit = analysis.partition, analysis.search.collapse_m
    sentences = [
        tr(
            "Fuzzy C-Means collapsed: every row belongs equally to every cluster, so the alignment of "
            "{value:.4f} means nothing.",
            value=partition.alignment,
        )
    ]
    if limit <= partition.m:
        sentences.append(
            tr(
                "On this table that happens for any fuzziness above {limit:.2f}, and m is {m:.3g}.",
                limit=limit,
                m=partition.m,
            )
        )
    if not analysis.settings.robust:
        sentences.append(tr("The robust method avoids this."))
    elif analysis.settings.m is not None:
        sentences.append(tr("Leave the fuzziness m automatic to avoid this."))
    return " ".join(sentences)


def search_notes(analysis: Analysis) -> list[str]:
    """What a reader should know about how the result came about."""
    result, used = analysis.search, len(analysis.prepared.rows)
    notes = [tr(_STOP_REASONS[result.stop_reason])]
    most = int(result.landscape.counts[-1])
    if (
        analysis.settings.n_clusters is None
        and analysis.reading is None
        and result.best.n_clusters > 0.9 * most > 2
        and not result.best.collapsed
    ):
        notes.insert(
            0,
            tr(
                "The search tried at most {count} clusters; to try more, raise “Most clusters” under “Advanced”.",
                count=most,
            ),
        )
    if analysis.settings.robust:
        score = analysis.partition.score
        notes.append(
            tr(
                "The score, {score:.2f}, is the alignment less a penalty for blurred or many clusters.",
                score=score,
            )
        )
    if result.sigma_on_bound and not result.best.collapsed:
        notes.insert(0, tr("σ is at an end of its range, so its exact value says little."))
    if result.rows_searched < used:
        notes.append(
            tr(
                "It used a random sample of {sample:,} rows; all {rows:,} were then clustered.",
                sample=result.rows_searched,
                rows=used,
            )
        )
    return notes


def _rounded(value: float) -> float:
    """Further digits are rounding noise, which even the order of the columns changes."""
    return float(f"{value:.6g}")


def run_facts(run: Run) -> dict[str, Any]:
    """What `analyze --json` prints."""
    analysis, partition, settings = run.analysis, run.analysis.partition, run.analysis.settings
    valid, answer, clusters = not run.collapsed, run.clustering, analysis.clusters
    readings = analysis.consensus.readings if analysis.consensus else ()
    return {
        "rows": len(analysis.prepared.rows),
        "rows_in_table": len(analysis.table.frame),
        "rows_searched": analysis.search.rows_searched,
        "n_features": len(analysis.table.features),
        "method": settings.method,
        "optimizer": settings.optimizer,
        "seed": settings.seed,
        "kernel": KERNEL_FORMULAS[settings.kernel],
        "sigma": _rounded(clusters.sigma),
        "sigma_on_bound": analysis.search.sigma_on_bound,
        "n_clusters": answer.n_clusters,
        "nearly_tied_with": rival_count(analysis)
        if valid and analysis.shows_best and run.follows_from_settings and not readings
        else None,
        "cluster_sizes": np.bincount(answer.labels, minlength=answer.n_clusters) if valid else None,
        "n_groups": int(run.shapes.labels.max()) + 1 if run.shapes is not None else None,
        "m": partition.m,
        "alignment": _rounded(clusters.alignment),
        "score": _rounded(partition.score),
        "crispness": _rounded(partition.crispness),
        "collapsed": run.collapsed,
        "structure": run.structure if valid else "none",
        "stop_reason": analysis.search.stop_reason,
        "generations": len(analysis.search.history.best_score),
        "set_apart_by": run.distinctions,
        "ignored_features": ignored_features(analysis),
        "support": _rounded(clusters.support)
        if isinstance(clusters, Reading) and run.follows_from_settings
        else None,
        "readings": [
            {"n_clusters": each.n_clusters, "basis": each.basis, "support": _rounded(each.support)}
            for each in readings
        ],
    }
