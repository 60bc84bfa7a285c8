"""A profile as tables and sentences."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
import pandas as pd

from kernalign.arrays import Floats, Integers, Mask
from kernalign.text import listing, mark, tr
from kernalign.workflows.grouping import Grouping
from kernalign.workflows.profile import STATISTICS, CategoryCounts, Profile

PROFILE_KINDS = {
    "means": mark("Means"),
    "medians": mark("Medians"),
    "quartiles": mark("Quartiles"),
    "all": mark("All statistics"),
}
_KIND_STATISTICS = {
    "means": ["mean"],
    "medians": ["median"],
    "quartiles": ["lower", "median", "upper"],
    "all": list(STATISTICS),
}
_LEVELS = ("mean", "lower", "median", "upper")
_HIGH, _LOW, _MIDDLING = mark("High {names}."), mark("Low {names}."), mark("Middling {names}.")
_FAIRLY_HIGH, _FAIRLY_LOW = mark("Fairly high {names}."), mark("Fairly low {names}.")
_MOSTLY, _OFTEN, _RARELY = mark("Mostly {names}."), mark("Often {names}."), mark("Rarely {names}.")
_TRAITS, _LEAST_CONTRAST, _STRONG_CONTRAST, _LEAST_CENTRALITY = 3, 0.25, 0.55, 0.6


@dataclass(frozen=True, eq=False)
class ProfileTable:
    """Line i of `frame` is about the table's column `columns[i]`; the first, of sizes, is about none.

    `contrasts` has the frame's shape, and says from -1 to 1 how far a cluster stands from the other rows.
    """

    frame: pd.DataFrame
    columns: list[str | None]
    contrasts: Floats
    first_value: int  # The position of the first cluster's column.
    formats: list[str]  # For each line's values, which so have the same decimals.


class _Line(NamedTuple):
    column: str | None
    title: str
    statistic: str
    values: Floats | Integers
    contrasts: Floats


def profile_table(profile: Profile, grouping: Grouping, kind: str = "means") -> ProfileTable:
    """Columns down, strongest first, and clusters across. `kind` is a key of PROFILE_KINDS."""
    lines = [
        _Line(None, tr("Rows"), "", np.append(profile.sizes, profile.rows), np.zeros(len(profile.sizes)))
    ]
    titles = {key: tr(STATISTICS[key]) for key in _KIND_STATISTICS[kind]}
    for name in profile.effect_sizes:
        shown = name if name in profile.features else f"{name}*"
        if name in profile.categories:
            lines += _category_lines(name, shown, profile.categories[name])
            continue
        place = profile.numeric[name]
        for key, title in titles.items():
            contrasts = profile.effects.contrasts[:, place] if key in _LEVELS else lines[0].contrasts
            lines.append(_Line(name, shown, title, profile.statistics[key][:, place], contrasts))
    columns, names, statistics, values, shades = zip(*lines, strict=True)
    front = pd.DataFrame({tr("Feature"): names, **({tr("Statistic"): statistics} if len(titles) > 1 else {})})
    front[tr("Effect size")] = [profile.effect_sizes.get(name, np.nan) for name in columns]
    cells = pd.DataFrame(np.array(values, float), columns=[*grouping.names, tr("All rows")])
    padded = np.pad(np.array(shades), ((0, 0), (front.shape[1], 1)))
    return ProfileTable(
        pd.concat([front, cells], axis=1), list(columns), padded, front.shape[1], _formats(cells.to_numpy())
    )


def _formats(values: Floats) -> list[str]:
    """For each line, four digits of its largest value, and up to two more decimals to show its smallest."""
    sizes = np.where(np.isfinite(values) & (values != 0), np.abs(values), np.nan)
    largest, smallest = (
        np.floor(np.log10(np.nan_to_num(pick.reduce(sizes, axis=1), nan=1))) for pick in (np.fmax, np.fmin)
    )
    decimals = np.maximum(3 - largest, 0)
    decimals = np.clip(1 - smallest, decimals, decimals + 2).astype(int)
    decimals[(np.nan_to_num(sizes) % 1 == 0).all(axis=1)] = 0
    return [
        f"z,.{count}f" if -5 < power < 15 else ".3e" for count, power in zip(decimals, largest, strict=True)
    ]


def cluster_table(profile: Profile, grouping: Grouping, stability: Floats | None = None) -> pd.DataFrame:
    """One line for each cluster: its name, size, stability if given, and description."""
    columns = {
        tr("Name"): list(grouping.names),
        tr("Rows"): profile.sizes,
        tr("Share"): profile.sizes / profile.rows,
        **({} if stability is None else {tr("Stability"): stability}),
        tr("Description"): descriptions(profile, grouping),
    }
    return pd.DataFrame(columns)


def outlier_clusters(sizes: Integers) -> Mask:
    """Clusters so small, against the table and against the others, that they are better read as outliers."""
    rows = sizes.sum()
    few = max(3, min(rows / 100, np.sqrt(rows) / 2))
    return (sizes > 0) & (sizes <= min(few, rows / max(1, len(sizes)) / 5))


def descriptions(profile: Profile, grouping: Grouping) -> list[str]:
    """For each cluster, one line on the features that most set it apart."""
    features = np.array([name in profile.features for name in profile.numeric], bool)
    traits: list[list[tuple[float, str, str]]] = [[] for _ in grouping.names]
    for cluster, found in enumerate(traits):
        found.extend(_numeric_traits(profile, features, cluster))
    for name in (name for name in profile.categories if name in profile.features):
        for cluster, trait in _category_traits(name, profile.categories[name]):
            traits[cluster].append(trait)
    lines = [_sentences(found) for found in traits]
    for cluster in np.flatnonzero(profile.sizes == 0).tolist():
        lines[cluster] = tr("No row belongs mainly to this cluster.")
    for cluster in np.flatnonzero(outlier_clusters(profile.sizes)).tolist():
        rows = listing(profile.table.row_names(grouping.members(cluster)), 3)
        lines[cluster] = tr(
            "Outlying rows, namely {rows}. {description}", rows=rows, description=lines[cluster]
        )
    return lines


def _category_lines(name: str, shown: str, column: CategoryCounts) -> Iterator[_Line]:
    titles = [
        *(tr("{name} = {category} (rows)", name=shown, category=category) for category in column.names),
        tr("{name}: other values (rows)", name=shown),
        tr("{name}: missing (rows)", name=shown),
    ]
    contrasts = np.pad(column.contrasts, ((0, 0), (0, 1)))
    for place, title in enumerate(titles):
        if column.counts[-1, place]:
            yield _Line(name, title, "", column.counts[:, place], contrasts[:, place])


def _numeric_traits(profile: Profile, features: Mask, cluster: int) -> Iterator[tuple[float, str, str]]:
    contrasts, centralities = profile.effects.contrasts[cluster], profile.effects.centralities[cluster]
    # Among few rows, chance alone gives contrasts of this order.
    by_chance = 1 / np.sqrt(max(1, profile.sizes[cluster]))
    apart = np.abs(contrasts) >= np.clip(by_chance, _LEAST_CONTRAST, _STRONG_CONTRAST)
    # Lying in the middle says less about a cluster than lying at an end.
    middling = (centralities >= _LEAST_CENTRALITY) * centralities * profile.effects.sizes * 0.8
    strengths, names = np.where(apart, np.abs(contrasts), middling) * features, list(profile.numeric)
    for place in np.argsort(-strengths, kind="stable")[:_TRAITS]:
        if strengths[place] > 0:
            strong = abs(contrasts[place]) >= _STRONG_CONTRAST
            high, low = (_HIGH, _LOW) if strong else (_FAIRLY_HIGH, _FAIRLY_LOW)
            wording = _MIDDLING if not apart[place] else high if contrasts[place] > 0 else low
            yield strengths[place], wording, names[place]


def _category_traits(name: str, column: CategoryCounts) -> Iterator[tuple[int, tuple[float, str, str]]]:
    shares = column.shares
    for cluster, contrasts in enumerate(column.contrasts[:, :-1] if column.names else []):
        # What a cluster has is more telling than what it lacks.
        place = contrasts.argmax() if contrasts.max() >= _LEAST_CONTRAST else contrasts.argmin()
        if abs(contrasts[place]) >= _LEAST_CONTRAST:
            common = _MOSTLY if shares[cluster, place] > 0.5 else _OFTEN
            if contrasts[place] > 0 or shares[cluster, place] < 0.2:
                wording = common if contrasts[place] > 0 else _RARELY
                yield cluster, (abs(contrasts[place]), wording, f"{name} = {column.names[place]}")


def _sentences(traits: list[tuple[float, str, str]]) -> str:
    named: dict[str, list[str]] = {}
    for _, wording, name in sorted(traits, key=lambda trait: -trait[0])[:_TRAITS]:
        named.setdefault(wording, []).append(name)
    sentences = [tr(wording, names=listing(names)) for wording, names in named.items()]
    return " ".join(sentences) or tr("No single feature sets it apart.")
