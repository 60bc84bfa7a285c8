"""A methods paragraph that describes exactly what was run, with its references."""

from kernalign.consensus.results import CLASSES, JOINED, NEIGHBOURS, OWN_SHAPES, PLAIN, SHARED_SHAPE, Reading
from kernalign.geometry.options import KERNEL_FORMULAS
from kernalign.presentation import classification as classification_words
from kernalign.presentation import outcomes, proposals
from kernalign.presentation.steps import step_sentences
from kernalign.presentation.summary import ignored_features, subject_notes
from kernalign.text import listing, mark, number, tr
from kernalign.workflows.analysis import Analysis
from kernalign.workflows.edits import Split
from kernalign.workflows.prediction.results import Result
from kernalign.workflows.project import OWN, SHAPES, Run

# Each is listed if the paragraph cites it as its key.
_REFERENCES = {
    "Bezdek, 1981": "Bezdek, J. C. (1981). Pattern Recognition with Fuzzy Objective Function Algorithms. "
    "Kluwer Academic Publishers.",
    "Cortes et al., 2012": "Cortes, C., Mohri, M. and Rostamizadeh, A. (2012). Algorithms for learning kernels "
    "based on centered alignment. Journal of Machine Learning Research, 13, 795–828.",
    "Hubert & Arabie, 1985": "Hubert, L. and Arabie, P. (1985). Comparing partitions. Journal of Classification, "
    "2(1), 193–218.",
    "Queiroz, 2009": "Queiroz, F. A. A. (2009). Um estudo sobre métodos de kernel para classificação e agrupamento "
    "de dados. Dissertação de mestrado, Universidade Federal de Minas Gerais.",
    "Yeo & Johnson, 2000": "Yeo, I.-K. and Johnson, R. A. (2000). A new family of power transformations to improve "
    "normality or symmetry. Biometrika, 87(4), 954–959.",
}
_SCALINGS = {
    "none": mark("Features were not scaled."),
    "auto": mark("Features were standardized to zero mean and unit variance."),
    "zscore": mark("Features were standardized to zero mean and unit variance."),
    "minmax": mark("Features were scaled to the range from 0 to 1."),
    "maxabs": mark("Each feature was divided by its largest absolute value."),
    "unitnorm": mark("Each feature was scaled to unit norm."),
    "yeojohnson": mark("Features were power-transformed (Yeo & Johnson, 2000) and standardized."),
    "quantile": mark("Features were scaled by their quantiles."),
}
_BASES = {
    PLAIN: mark("Fuzzy C-Means"),
    NEIGHBOURS: mark("the neighbour graph"),
    SHARED_SHAPE: mark("a Gaussian mixture with one covariance"),
    OWN_SHAPES: mark("a Gaussian mixture with a covariance for each cluster"),
    CLASSES: mark("latent class analysis"),
    JOINED: mark("joining connected clusters"),
}
_OPTIMIZERS = {
    "pso": mark(
        "The search used particle swarm optimization ({population} particles, {generations} generations)."
    ),
    "ga": mark("The search used a genetic algorithm ({population} individuals, {generations} generations)."),
    "exhaustive": mark("The search was exhaustive."),
}


def _data_sentences(analysis: Analysis) -> list[str]:
    prepared, preparation, table = analysis.prepared, analysis.prepared.preparation, analysis.table
    sentences = [
        tr(
            "We analysed {rows:,} of {total:,} rows, described by {features:,} features, with Kernalign {version}.",
            rows=len(prepared.rows),
            total=len(table.frame),
            features=len(table.features),
            version=analysis.version,
        )
    ]
    sentences += [*step_sentences(table), *subject_notes(analysis)]
    if len(prepared.rows) + len(table.excluded) < len(table.frame):
        sentences.append(tr("Rows with missing values were left out."))
    if prepared.filled_cells:
        wording = mark("Missing cells ({count:,}) were imputed.")
        if analysis.consensus:
            wording = mark("Missing cells ({count:,}) were imputed from similar rows.")
        sentences.append(tr(wording, count=prepared.filled_cells))
    if ordered := [each.name for each in table.columns if each.levels and each.name in preparation.numeric]:
        sentences.append(
            tr("Ordered answers ({names}) were scored by their rank.", names=listing(ordered, 6))
        )
    if preparation.one_hots:
        sentences.append(tr("Categorical features were one-hot encoded."))
    sentences.append(tr(_SCALINGS[preparation.settings.normalize]))
    if preparation.settings.normalize == "auto" and preparation.long_tailed:
        names = listing(preparation.long_tailed, 12)
        sentences.append(
            tr(
                "Those with long tails ({names}) were first power-transformed (Yeo & Johnson, 2000).",
                names=names,
            )
        )
    return sentences


def _search_sentences(analysis: Analysis) -> list[str]:
    settings, result = analysis.settings, analysis.search
    distance = tr("Mahalanobis distance") if settings.distance == "mahalanobis" else tr("Euclidean distance")
    sentences = [
        tr(
            "The kernel width σ and the number of clusters c were chosen, without labels, by aligning the kernel "
            "matrix {formula} (d: {distance}) with the fuzzy proximity matrix (Queiroz, 2009) of a Fuzzy C-Means "
            "partition (Bezdek, 1981) with fuzziness m = {m:.3g}.",
            formula=KERNEL_FORMULAS[settings.kernel],
            distance=distance,
            m=analysis.partition.m,
        )
    ]
    if settings.robust:
        sentences.append(
            tr(
                "Both matrices were centred (Cortes et al., 2012), and the score 1 − (1 − A√κ)(c/2)^0.15 was "
                "maximized, where A is the alignment and κ the crispness of the partition."
            )
        )
    generations = len(result.history.best_score)
    sentences.append(
        tr(_OPTIMIZERS[settings.optimizer], population=settings.population, generations=generations)
    )
    if settings.robust and settings.final_sweep and settings.optimizer != "exhaustive":
        sentences.append(tr("An exhaustive sweep followed."))
    for name, value in (("c", settings.n_clusters), ("σ", settings.sigma)):
        if value is not None:
            sentences.append(tr("The value of {name} was fixed at {value}.", name=name, value=number(value)))
    if result.rows_searched < len(analysis.prepared.rows):
        sentences.append(tr("The search ran on a random sample of {rows:,} rows.", rows=result.rows_searched))
    return [*sentences, tr("The random seed was {seed}.", seed=settings.seed)]


def _result_sentence(analysis: Analysis) -> str:
    partition = analysis.partition
    if partition.collapsed:
        return tr("Fuzzy C-Means collapsed, so no valid partition was found.")
    wording = (
        mark("This gave c = {clusters} and σ = {sigma}, with an alignment of {alignment:.3f}.")
        if not analysis.picked
        else mark(
            "Instead of the optimum we chose c = {clusters} and σ = {sigma}, with an alignment of {alignment:.3f}."
        )
    )
    return tr(
        wording, clusters=partition.n_clusters, sigma=number(partition.sigma), alignment=partition.alignment
    )


def _result_sentences(analysis: Analysis) -> list[str]:
    sentences, reading = [], analysis.clusters
    if ignored := ignored_features(analysis):
        sentences.append(
            tr("Features unrelated to all others ({names}) were given no weight.", names=listing(ignored, 12))
        )
    if not isinstance(reading, Reading):
        return [*sentences, _result_sentence(analysis)]
    vote = tr(
        "This search was one voter in a consensus, beside the same search on a neighbour graph and mixture models "
        "chosen by BIC. The partition with the highest expected adjusted Rand index (Hubert & Arabie, 1985) under "
        "the voters' beliefs was taken, and its clusters were joined where no valley in density parted them."
    )
    wording = (
        mark(
            "We chose another partition instead: {count} clusters, found by {basis} (expected index {support:.2f})."
        )
        if analysis.reading
        else mark("This gave {count} clusters, found by {basis} (expected index {support:.2f}).")
    )
    return [
        *sentences,
        vote,
        tr(wording, count=reading.n_clusters, basis=tr(_BASES[reading.basis]), support=reading.support),
    ]


def _answer_sentences(run: Run) -> list[str]:
    count = run.found.n_clusters
    if run.answer == SHAPES:
        return [tr("We report the {count} connected shapes that these clusters form.", count=count)]
    if run.answer != OWN:
        from kernalign.workflows.comparison import CLUSTERERS  # Slow to import.

        method = tr(CLUSTERERS[run.answer])
        return [
            tr(
                "In their place we report the {count} clusters of another method: {method}.",
                count=count,
                method=method,
            )
        ]
    return []


def _edit_sentences(run: Run) -> list[str]:
    if run.edited is None or not run.edited.mergers + run.edited.splits:
        return []
    sentences = []
    for step in run.edited.steps:
        if isinstance(step, Split):
            sentences.append(
                tr(
                    "We split one cluster in two by hand, by analysing its {rows:,} rows alone.",
                    rows=len(step.analysis.prepared.rows),
                )
            )
        elif step.merged:
            sentences.append(tr("We merged {count} clusters into one by hand.", count=step.merged + 1))
    return [*sentences, tr("That left {count} clusters.", count=run.edited.n_clusters)]


def methods_paragraph(run: Run | None, classification: Result | None) -> str:
    sentences = []
    if run:
        sentences += [
            *_data_sentences(run.analysis),
            *_search_sentences(run.analysis),
            *proposals.methods_sentences(run.analysis),
            *_result_sentences(run.analysis),
            *_answer_sentences(run),
            *_edit_sentences(run),
        ]
    if classification:
        if not (run and run.analysis.table.same_as(classification.table)):
            sentences += step_sentences(classification.table)
        sentences += classification_words.methods_sentences(classification)
    return " ".join(sentences)


def references(paragraph: str) -> list[str]:
    return [
        entry
        for citation, entry in sorted(
            (_REFERENCES | classification_words.REFERENCES | outcomes.REFERENCES).items()
        )
        if citation in paragraph
    ]
