"""Two coordinates for every analysed row: two features, principal components, or those of the kernel."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kernalign.arrays import Floats, Integers, sample_rows, seeded_sample
from kernalign.data.columns import Kind, Role, category_codes
from kernalign.data.table import Table
from kernalign.geometry.spaces import principal_axes
from kernalign.parallel import row_blocks, single_threaded_blas
from kernalign.pictures.memberships import ambiguities, places_among, row_card
from kernalign.pictures.polygons import points_inside
from kernalign.pictures.spreads import is_long_tailed, sample_notes
from kernalign.task import Task
from kernalign.text import mark, tr
from kernalign.workflows.analysis import Analysis
from kernalign.workflows.grouping import Grouping
from kernalign.workflows.profile import numbers_of

PROJECTIONS = {
    "pca": mark("Principal components"),
    "kernel": mark("Kernel principal components"),
    "features": mark("Two features"),
}
DRAWN_POINTS = 20_000
_ALIKE_SPANS = 3
_FITTED_CELLS, _BLOCK_CELLS = 2_000_000, 1_000_000
_MOST_EXACT = 300
_MOST_LANDMARKS, _FEWEST_LANDMARKS, _KERNEL_CELLS = 1500, 200, 50_000_000


@dataclass(frozen=True)
class Scale:
    """What an axis shows. With `categories`, its values lie around their positions."""

    title: str
    logarithmic: bool = False
    categories: tuple[str, ...] = ()


@dataclass(frozen=True, eq=False)
class Projection:
    """`points` is rows × 2, with NaN for a missing cell. `fitted` rows gave the axes."""

    points: Floats
    x: Scale
    y: Scale
    fitted: int


@dataclass(frozen=True, eq=False)
class Scatter:
    """A projection to draw. `drawn` are places in the grouping; `colouring` is it, or the classes."""

    table: Table
    projection: Projection
    grouping: Grouping
    colouring: Grouping
    drawn: Integers
    placed: int
    faded: bool = True

    @property
    def by_class(self) -> bool:
        return self.colouring is not self.grouping

    @property
    def to_scale(self) -> bool:
        """Whether the axes are alike enough to share one unit, which keeps a ring round."""
        points, scales = self.projection.points[self.drawn], (self.projection.x, self.projection.y)
        if not len(points) or any(scale.logarithmic or scale.categories for scale in scales):
            return False
        spans = np.ptp(points, axis=0)
        return bool(0 < spans.max() <= _ALIKE_SPANS * spans.min())

    def firmness(self, places: Integers) -> Floats:
        """From 0 for a row that belongs as much to a second cluster, to 1. All 1 unless `faded`."""
        if not self.faded or self.grouping.memberships is None:
            return np.ones(len(places))
        return 1 - ambiguities(self.grouping.memberships[places], Task())[0]

    def places_of(self, rows: Integers) -> Integers:
        """The selected rows to draw: all of them if they are few, also those outside the sample."""
        if len(rows) > DRAWN_POINTS // 10:
            return self.drawn[np.isin(self.grouping.rows[self.drawn], rows, kind="table")]
        return places_among(self.grouping, rows, DRAWN_POINTS)

    def rows_within(self, outline: Floats) -> Integers:
        """The table's rows inside a lasso, drawn or not."""
        return self.grouping.rows[points_inside(self.projection.points, outline)]

    def card(self, place: int) -> list[str]:
        lines, code = row_card(self.table, self.grouping, place), self.colouring.labels[place]
        if self.by_class and code >= 0:
            lines.append(f"{self.colouring.title}: {self.colouring.names[code]}")
        return lines

    def notes(self) -> list[str]:
        rows, fitted = len(self.grouping.rows), self.projection.fitted
        notes = sample_notes(len(self.drawn), self.placed)
        if fitted < rows:
            notes.append(tr("The axes come from {count:,} random rows.", count=fitted))
        if self.placed < rows:
            notes.append(tr("Rows without a position: {count:,}.", count=rows - self.placed))
        return notes


def scatter_of(
    table: Table,
    projection: Projection,
    grouping: Grouping,
    classes: Grouping | None = None,
    faded: bool = True,
) -> Scatter:
    """Coloured by `classes` if given. Points come shuffled, so that no colour lies on top of the others."""
    colouring = classes or grouping
    placed = np.flatnonzero(~np.isnan(projection.points).any(axis=1))
    drawn = np.random.default_rng(0).permutation(placed[sample_rows(colouring.labels[placed], DRAWN_POINTS)])
    return Scatter(table, projection, grouping, colouring, drawn, len(placed), faded)


def usual_projection(table: Table) -> str:
    """Two features need no projection."""
    return "features" if len(table.features) == 2 else "pca"


def axis_columns(table: Table) -> list[str]:
    """The features, and then the numeric columns that only describe."""
    described = (
        each for each in table.columns if each.role == Role.DESCRIBE and each.kind != Kind.CATEGORICAL
    )
    return [*table.features, *(each.name for each in described)]


def project(
    analysis: Analysis, kind: str = "pca", pair: tuple[str, str] | None = None, task: Task | None = None
) -> Projection:
    """`kind` is a key of PROJECTIONS; "features" takes the `pair` of columns, by default the first two."""
    if kind == "features":
        table, rows = analysis.table, analysis.prepared.rows
        first, second = pair or (table.features * 2)[:2]
        (x, x_scale), (y, y_scale) = (
            _feature_axis(table, first, rows, 0),
            _feature_axis(table, second, rows, 1),
        )
        return Projection(np.column_stack([x, y]), x_scale, y_scale, len(rows))
    with single_threaded_blas():
        if kind == "kernel":
            return _kernel_components(analysis, task or Task())
        return _principal_components(analysis.searched_rows(task=task), task or Task())


def _feature_axis(table: Table, name: str, rows: Integers, seed: int) -> tuple[Floats, Scale]:
    if table.column(name).kind == Kind.NUMERIC:
        values = numbers_of(table.frame[name], rows)
        return (np.log10(values), Scale(name, True)) if is_long_tailed(values) else (values, Scale(name))
    codes: Integers
    if levels := table.column(name).levels:
        ranks = np.nan_to_num(numbers_of(table.ranked([name])[name], rows))
        codes, names = ranks.round().astype(np.int64) - 1, list(levels)
    else:
        codes, names = category_codes(table.frame[name].iloc[rows])
    shaken = codes + np.random.default_rng(seed).uniform(-0.3, 0.3, len(rows))
    return np.where(codes < 0, np.nan, shaken), Scale(name, categories=tuple(names))


def _principal_components(X: Floats, task: Task) -> Projection:
    most = max(500, _FITTED_CELLS // X.shape[1])
    fitted = X if len(X) <= most else X.take(seeded_sample(len(X), most), axis=0)
    size = max(fitted.max(), -fitted.min())
    scaled = fitted if not size or 1e-100 < size < 1e100 else fitted / size  # Or the squares would overflow.
    shares, axes = _two_axes(scaled)
    along = _in_blocks(lambda rows: rows @ axes.T, X, X.shape[1], task).T.copy()
    along -= (along if fitted is X else axes @ fitted.T).mean(axis=1, keepdims=True)
    title = mark("Component {number} ({share:.0%} of the variance)")
    return _on_components(along.T, shares, title, len(fitted))


def _two_axes(X: Floats) -> tuple[Floats, Floats]:
    """The first axes' shares of the variance, and the axes, each with its largest entry positive."""
    if min(X.shape) > _MOST_EXACT:
        from sklearn.decomposition import PCA  # Slow to import, and few tables are both long and wide.

        with np.errstate(invalid="ignore"):  # The sample of a nearly constant table may have no variance.
            pca = PCA(2, random_state=0).fit(X)
        return np.nan_to_num(pca.explained_variance_ratio_), pca.components_
    spreads, axes = principal_axes(X, 2)
    signs = np.sign(axes[np.arange(len(axes)), np.abs(axes).argmax(axis=1)])
    return spreads[:2] ** 2 / (spreads @ spreads or 1.0), axes * signs[:, None]


def _kernel_components(analysis: Analysis, task: Task) -> Projection:
    """Kernel PCA at the aligned σ (Schölkopf, Smola and Müller, 1998), fitted on landmark rows."""
    from sklearn.decomposition import KernelPCA

    X, kernel = analysis.points(task=task), analysis.kernel
    landmarks = X[
        seeded_sample(len(X), min(_MOST_LANDMARKS, max(_FEWEST_LANDMARKS, _KERNEL_CELLS // len(X))))
    ]
    K = kernel.matrix(landmarks)
    variance = np.trace(K) - K.sum() / len(K)
    task.check()
    pca = KernelPCA(2, kernel="precomputed", eigen_solver="randomized", random_state=0).fit(K)
    points = _in_blocks(lambda rows: pca.transform(kernel.matrix(rows, landmarks)), X, len(landmarks), task)
    title = mark("Kernel component {number} ({share:.0%} of the variance)")
    return _on_components(points, pca.eigenvalues_ / (variance or 1.0), title, len(landmarks))


def _in_blocks(transform: Callable[[Floats], Floats], X: Floats, width: int, task: Task) -> Floats:
    parts = []
    for block in row_blocks(len(X), 1 + _BLOCK_CELLS // width):
        task.report(block.start / len(X))
        parts.append(transform(X[block]))
    return np.concatenate(parts)


def _on_components(points: Floats, shares: Floats, title: str, fitted: int) -> Projection:
    """A component beyond the table's rank is all zeros, not magnified rounding errors."""
    both = np.zeros((len(points), 2))
    for place in np.flatnonzero(shares > 1e-12):
        both[:, place] = points[:, place]
    x, y = (Scale(tr(title, number=place + 1, share=share)) for place, share in enumerate([*shares, 0][:2]))
    return Projection(both, x, y, fitted)
