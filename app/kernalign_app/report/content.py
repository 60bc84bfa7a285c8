"""What a report says, section by section. Runs off the interface thread."""

import platform
from collections.abc import Iterator
from datetime import date
from importlib.metadata import version

import pandas as pd

from kernalign import __version__
from kernalign.data.columns import ROLE_TITLES, Role
from kernalign.data.preparation import preparation_notes
from kernalign.pictures import maps
from kernalign.pictures.matrices import Arrangement, arrange, strips_of
from kernalign.pictures.memberships import agreement_of
from kernalign.pictures.projection import project as projected
from kernalign.pictures.projection import scatter_of
from kernalign.pictures.replay import Moment
from kernalign.pictures.spreads import spreads_of
from kernalign.presentation.history import settings_table
from kernalign.presentation.methods_text import methods_paragraph, references
from kernalign.presentation.outcomes import methods_sentences
from kernalign.presentation.reliability import shapes_sentence, stability_sentence, verdict_sentence
from kernalign.presentation.renamed_columns import regions_for, survival_for
from kernalign.presentation.summary import account_of, answer_notes, collapse_explanation, search_notes
from kernalign.task import Task
from kernalign.text import listing, tr
from kernalign.workflows.grouping import Grouping, classes_of, clusters_of
from kernalign.workflows.matrices import matrices_of
from kernalign.workflows.outcomes.differences import outcomes_of
from kernalign.workflows.profile import profile_of
from kernalign.workflows.profile_tables import cluster_table, profile_table
from kernalign.workflows.project import OWN, SHAPES, Project, Run
from kernalign_app.report.blocks import NAMED_FEATURES, Block, Grid, Plot, Text, account_blocks, notes
from kernalign_app.report.outcomes import outcomes_section
from kernalign_app.views.alignment.convergence import Convergence, ConvergenceFigure
from kernalign_app.views.alignment.landscape import LandscapeFigure, Terrain
from kernalign_app.views.alignment.matrix_figure import ColouredBoard, MatrixFigure
from kernalign_app.views.clusters.box_figure import BoxFigure
from kernalign_app.views.clusters.map_figure import RegionFigure
from kernalign_app.views.clusters.scatter_figure import PointMapFigure, ScatterFigure

_LIBRARIES = ("numpy", "scipy", "numba", "pandas", "scikit-learn")
_BOX_PLOTS = 4


def _data(project: Project) -> Iterator[Block]:
    table = project.run.analysis.table if project.run else project.table
    if table is None:
        return
    yield Text(tr("Data"), "h2")
    used = preparation_notes(table, project.run.analysis.prepared) if project.run else []
    yield Text(" ".join([*used, *(note.sentence() for note in table.notes)]))
    yield Text(tr("Features: {names}", names=listing(table.features, NAMED_FEATURES)))
    if others := [
        (c.name, tr(ROLE_TITLES[c.role]), c.why()) for c in table.columns if c.role != Role.FEATURE
    ]:
        frame = pd.DataFrame(others, columns=[tr("Column"), tr("Role"), tr("Why")])
        yield Grid(tr("Columns that are not features"), frame)


def _alignment(run: Run, task: Task) -> Iterator[Block]:
    analysis, search = run.analysis, run.analysis.search
    yield Text(tr("Alignment"), "h2")
    if said := answer_notes(run):
        yield Text(" ".join(said))
    if analysis.collapsed:
        yield Text(collapse_explanation(analysis))
    matrices = matrices_of(analysis, task, answer=run.clustering)
    strips = strips_of(matrices, clusters_of(run), classes_of(run))
    for method, title in (
        ("cluster", tr("The matrices by cluster")),
        ("minus", tr("The matrices in Minus order")),
    ):
        board = arrange(matrices, Arrangement((method,)), strips, task)
        yield Plot(title, MatrixFigure, ColouredBoard(board), 235)
        yield notes([f"{board.formula}.", board.caption()])
    yield Plot(tr("Convergence"), ConvergenceFigure, Convergence({"": search.history}), 170)
    yield notes(search_notes(analysis))
    moment = Moment(search.history, search.landscape, len(search.history.best_score) - 1)
    shown = analysis.partition.sigma, analysis.partition.n_clusters
    yield Plot(tr("Score over σ and c"), LandscapeFigure, Terrain(moment, shown), 200)


def _map(project: Project, run: Run, clusters: Grouping) -> Iterator[Block]:
    table = run.analysis.table
    if joined := regions_for(project, table):
        regions = maps.region_map(table, clusters, joined)
        yield Plot(tr("Map"), RegionFigure, regions, 440)
        yield notes([regions.sentence(), *regions.notes()])
    elif maps.has_coordinates(table):
        points = maps.point_map(table, clusters)
        yield Plot(tr("Map"), PointMapFigure, points, 440)
        yield notes(points.notes())


def _clusters(project: Project, run: Run) -> Iterator[Block]:
    table, clusters = run.analysis.table, clusters_of(run)
    profile = profile_of(table, clusters)
    yield Text(tr("Clusters"), "h2")
    sentences = [verdict_sentence(run), stability_sentence(run)]
    # The shapes are made of the run's own clusters, as they were found.
    if run.answer in (OWN, SHAPES) and not (run.edited and run.edited.mergers + run.edited.splits):
        sentences.append(shapes_sentence(run))
    yield Text(" ".join(sentences))
    formats = {tr("Share"): ".1%", tr("Stability"): ".2f", tr("Effect size"): ".2f"}
    yield Grid("", cluster_table(profile, clusters, run.stability), formats)
    means = profile_table(profile, clusters, "means")
    yield Grid(tr("Means in the original units"), means.frame, formats, means.formats)
    yield notes(profile.notes())
    spreads = spreads_of(profile, clusters, list(profile.effect_sizes)[:_BOX_PLOTS])
    yield Plot(tr("The features that differ most"), BoxFigure, spreads, 260)
    scatter = scatter_of(table, projected(run.analysis), clusters)
    yield Plot(tr("The rows on two principal components"), ScatterFigure, scatter, 340)
    yield notes(scatter.notes())
    yield from _map(project, run, clusters)
    if agreement := agreement_of(clusters, classes_of(run)):
        yield Grid(tr("Clusters against classes"), agreement.frame())
        yield Text(agreement.sentence())
    if run.comparison:
        from kernalign.presentation import comparison

        yield Text(tr("Other clusterings"), "h2")
        yield from account_blocks(comparison.account_of(run.comparison))


def _settings_and_versions(run: Run | None) -> Iterator[Block]:
    yield Text(tr("Settings and versions"), "h2")
    if run:
        yield Grid("", settings_table(run.analysis))
    versions = {"Kernalign": __version__, "Python": platform.python_version()} | {
        name: version(name) for name in _LIBRARIES
    }
    yield Text(", ".join(f"{name} {number}" for name, number in versions.items()), "p.note")


def _sections(project: Project, task: Task) -> Iterator[Block]:
    run = project.run
    yield Text(project.table.name if project.table else tr("Study"), "h1")
    yield Text(tr("Kernalign report, {date}", date=date.today().isoformat()), "p.note")
    if run:
        yield Text(account_of(run).headline, "p.lead")
    yield from _data(project)
    outcomes = outcomes_of(run, survival_for(project, run.analysis.table), task) if run else None
    if paragraph := methods_paragraph(run, project.classification):
        paragraph = " ".join([paragraph, *(methods_sentences(outcomes) if outcomes else ())])
        yield Text(tr("Methods"), "h2")
        yield Text(paragraph)
        yield from (Text(entry, "p.note") for entry in references(paragraph))
    if run:
        yield from _alignment(run, task)
        if outcomes and not run.collapsed:
            yield from _clusters(project, run)
            yield from outcomes_section(outcomes, task)
    if project.classification:
        # Like the next two, this imports scikit-learn, which takes a quarter of a small report's time.
        from kernalign_app.report.prediction import classifier_section

        yield from classifier_section(project.classification, run)
    if project.batches:
        from kernalign.presentation import batches

        yield Text(tr("Learning in batches"), "h2")
        yield from account_blocks(batches.account_of(project.batches))
    if project.study:
        from kernalign_app.report.prediction import study_section

        yield from study_section(project.study)
    yield from _settings_and_versions(run)


def report_blocks(project: Project, task: Task) -> list[Block]:
    blocks = []
    for block in _sections(project, task.quiet()):
        task.check()
        blocks.append(block)
    return blocks
