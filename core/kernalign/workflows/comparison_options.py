"""The clusterers that are compared with the aligned one, and their settings. Light to import."""

from dataclasses import dataclass

from kernalign.classification.options import NEIGHBOUR_DISTANCES
from kernalign.settings import Settings, setting
from kernalign.text import mark

CLUSTERERS = {
    "aligned": mark("Aligned Fuzzy C-Means"),
    "kmeans": mark("k-means"),
    "threshold": mark("Distance threshold"),
    "hierarchical": mark("Hierarchical, on the kernel"),
    "som": mark("Self-organizing map"),
    "art": mark("Fuzzy ART"),
}
_ADVANCED = mark("Advanced")


@dataclass(frozen=True)
class ComparisonSettings(Settings):
    """The number of clusters, the kernel and the seed come from the analysis."""

    threshold: float | None = setting(
        None,
        mark("Threshold d"),
        mark(
            "Rows closer than this, in the units of the scaled data, belong together. Automatic looks for "
            "as many sizeable clusters as the aligned result has, and joins stray rows to the nearest."
        ),
        kind=float,
        low=0,
        above_low=True,
    )
    distance: str = setting(
        "euclidean",
        mark("Threshold distance"),
        mark("How the threshold method measures nearness. Mahalanobis needs many more rows than columns."),
        choices=NEIGHBOUR_DISTANCES,
    )
    minkowski_p: float = setting(
        3.0,
        mark("Minkowski p"),
        mark("The power of the Minkowski distance: 1 is Manhattan and 2 is Euclidean."),
        low=1,
        high=20,
        section=_ADVANCED,
    )
    restarts: int = setting(
        10,
        mark("k-means restarts"),
        mark("k-means starts this many times, and keeps the result with the least squared error."),
        low=1,
        high=200,
        section=_ADVANCED,
    )
    map_side: int | None = setting(
        None,
        mark("Map side"),
        mark("The self-organizing map has this many units along each side. Automatic grows with the table."),
        kind=int,
        low=2,
        high=40,
        section=_ADVANCED,
    )
    vigilance: float | None = setting(
        None,
        mark("ART vigilance"),
        mark(
            "From 0 to 1: higher values give more and tighter categories. Automatic picks the one whose "
            "categories lie best apart."
        ),
        kind=float,
        low=0,
        high=1,
        section=_ADVANCED,
    )
    art_rate: float = setting(
        0.1,
        mark("ART learning rate"),
        mark("At 1 a category stretches at once to hold each row. Lower values resist stray rows."),
        low=0,
        above_low=True,
        high=1,
        section=_ADVANCED,
    )
