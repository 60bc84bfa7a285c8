"""Generated tables that have no groups: each kind is one population, with traits that can pass for groups."""

from collections.abc import Callable, Iterator
from typing import Any

import numpy as np
import pandas as pd
from numpy.random import Generator

ROWS = 15, 30, 60, 120, 250, 500, 1000, 3000
COLUMNS = 1, 2, 3, 4, 6, 10, 20, 50
LONG_OR_WIDE = (100_000, 4), (20_000, 12), (40, 600), (90, 5000), (300, 300)
WORDS = np.array(["oak", "elm", "yew", "ash", "fir"])


def factors(rng: Generator, n: int, d: int, count: int = 1) -> Any:
    """Standard normal columns, each of which loads on one of `count` factors."""
    loadings = np.clip(rng.uniform(0.55, 0.9) + rng.uniform(-0.08, 0.08, d), 0, 0.97) * rng.choice([-1, 1], d)
    common = rng.normal(size=(n, count))[:, np.arange(d) % count]
    return loadings * common + np.sqrt(1 - loadings**2) * rng.normal(size=(n, d))


def ratings(rng: Generator, latent: Any) -> Any:
    shifts = rng.normal(0, 0.5, latent.shape[1])
    return np.clip(np.round(2 + shifts + rng.uniform(1, 2) * latent), 0, 4).astype(int)


def curve(rng: Generator, d: int, *coordinates: Any) -> Any:
    """A noisy manifold, turned at random into at least as many columns as it has coordinates."""
    points = np.column_stack(coordinates)
    turn = np.linalg.qr(rng.normal(size=(max(d, points.shape[1]), points.shape[1])))[0]
    return points @ turn.T + rng.uniform(0.02, 0.15) * rng.normal(size=(len(points), len(turn)))


def arc(rng: Generator, n: int, d: int, turns: float) -> Any:
    angle = 2 * np.pi * turns * rng.random(n)
    return curve(rng, d, np.cos(angle), np.sin(angle))


def swiss_roll(rng: Generator, n: int, d: int) -> Any:
    angle = 1.5 * np.pi * np.sqrt(1 + 8 * rng.random(n))
    return curve(rng, d, angle * np.cos(angle) / 6, angle * np.sin(angle) / 6, 2 * rng.random(n))


def with_cells(rng: Generator, values: Any, share: float, value: Any) -> Any:
    return np.where(rng.random(values.shape) < share, value, values)


def with_rows(rng: Generator, values: Any, count: int, change: Callable[[Any], Any]) -> Any:
    rows = rng.choice(len(values), count, replace=False)
    values[rows] = change(values[rows])
    return values


def with_categories(rng: Generator, values: Any) -> Any:
    n = len(values)
    return pd.DataFrame(values).assign(
        sex=rng.choice(["F", "M"], n), site=rng.choice(list("ABC"), n), smoker=rng.binomial(1, 0.15, n)
    )


def with_places(rng: Generator, values: Any) -> Any:
    towns = rng.integers(12, size=len(values))
    return pd.DataFrame(values).assign(
        town=np.array(list("abcdefghijkl"))[towns], region=np.array(list("NCS"))[towns // 4], coast=towns < 4
    )


def with_derived_flag(values: Any) -> Any:
    return pd.DataFrame(values).assign(high=np.where(values[:, 0] > 0.3, "yes", "no"))


def visits(rng: Generator, n: int, d: int) -> Any:
    patients = np.sort(rng.integers(15 + n // 6, size=n))
    values = rng.normal(factors(rng, patients.max() + 1, d)[patients], rng.uniform(0.1, 0.6))
    return pd.DataFrame(values).assign(patient=patients + 1)


def choices(rng: Generator, n: int, d: int) -> Any:
    """Unordered answers that follow two continuous traits."""
    appeal = (rng.normal(size=(n, 2)) @ rng.normal(size=(2, 4 * d))).reshape(n, d, 4)
    return np.array(list("abcd"))[(appeal + rng.gumbel(size=appeal.shape)).argmax(axis=2)]


def gradient(rng: Generator, n: int, d: int) -> Any:
    """Counts of species, each of which thrives at its own place along one gradient."""
    return rng.poisson(20 * np.exp(-(((rng.random((n, 1)) - np.linspace(0, 1, d)) / 0.3) ** 2)))


KINDS: dict[str, dict[str, Callable[[Generator, int, int], Any]]] = {
    "Gaussian": {
        "independent": lambda rng, n, d: rng.normal(size=(n, d)),
        "correlated": lambda rng, n, d: rng.normal(size=(n, min(d, 60))) @ rng.normal(size=(min(d, 60), d)),
        "one factor": factors,
        "three factors": lambda rng, n, d: factors(rng, n, d, 3),
    },
    "Skewed or heavy-tailed": {
        "lognormal": lambda rng, n, d: rng.lognormal(size=(n, d)),
        "correlated lognormal": lambda rng, n, d: np.exp(rng.uniform(0.4, 1.5) * factors(rng, n, d)),
        "gamma": lambda rng, n, d: rng.gamma(rng.uniform(0.3, 3), size=(n, d)),
        "Student": lambda rng, n, d: factors(rng, n, d, 2) / np.sqrt(rng.chisquare(3, (n, 1)) / 3),
        "Cauchy": lambda rng, n, d: rng.standard_cauchy((n, d)),
    },
    "Bounded": {
        "uniform": lambda rng, n, d: rng.random((n, d)),
        "uniform factor": lambda rng, n, d: rng.random((n, 1)) + 0.1 * rng.normal(size=(n, d)),
        "simplex": lambda rng, n, d: rng.dirichlet(np.full(d + 1, rng.choice([1, 3])), n),
        "percentages": lambda rng, n, d: 100 / (1 + np.exp(-rng.uniform(1, 2.5) * factors(rng, n, d))),
    },
    "Curved": {
        "arc": lambda rng, n, d: arc(rng, n, d, rng.uniform(0.3, 0.8)),
        "ring": lambda rng, n, d: arc(rng, n, d, 1),
        "parabola": lambda rng, n, d: curve(rng, d, t := rng.normal(size=n), t**2 / 2),
        "Swiss roll": swiss_roll,
        "wave": lambda rng, n, d: curve(rng, d, t := rng.uniform(0, 8, n), np.sin(t)),
        "gradient": gradient,
    },
    "Counts and steps": {
        "counts": lambda rng, n, d: rng.poisson(rng.uniform(0.5, 8, d), (n, d)),
        "correlated counts": lambda rng, n, d: rng.poisson(np.exp(1 + factors(rng, n, d))),
        "rounded": lambda rng, n, d: np.round(rng.uniform(0.7, 3) * factors(rng, n, d, 2)),
        "zero-inflated": lambda rng, n, d: with_cells(rng, 5 + factors(rng, n, d), rng.uniform(0.1, 0.6), 0),
        "zero-inflated counts": lambda rng, n, d: with_cells(rng, rng.poisson(7, (n, d)), 0.3, 0),
        "hurdle": lambda rng, n, d: np.where(factors(rng, n, d) > 0, rng.lognormal(3, 0.4, (n, d)), 0),
        "heaped at tens": lambda rng, n, d: with_cells(
            rng, (x := np.round(130 + 15 * factors(rng, n, d))), 0.6, np.round(x, -1)
        ),
        "detection limit": lambda rng, n, d: np.where((z := factors(rng, n, d)) < -0.4, -2, z),
    },
    "Answers and categories": {
        "ratings": lambda rng, n, d: ratings(rng, factors(rng, n, d)),
        "ratings of three traits": lambda rng, n, d: ratings(rng, factors(rng, n, d, 3)),
        "ratings of a skewed trait": lambda rng, n, d: ratings(
            rng, rng.exponential(size=(n, 1)) - 1 + 0.6 * rng.normal(size=(n, d))
        ),
        "ratings in unknown words": lambda rng, n, d: WORDS[ratings(rng, factors(rng, n, d))],
        "yes or no": lambda rng, n, d: np.where(factors(rng, n, d) > rng.normal(0, 0.4, d), "yes", "no"),
        "yes or no on a strong trait": lambda rng, n, d: np.where(
            rng.normal(size=(n, 1)) + rng.uniform(0.2, 0.5) * rng.normal(size=(n, d)) > 0, "yes", "no"
        ),
        "ratings of a long tail": lambda rng, n, d: ratings(
            rng, rng.lognormal(size=(n, 1)) - 1.3 + 0.5 * rng.normal(size=(n, d))
        ),
        "categories": lambda rng, n, d: rng.choice(list("abcd"), (n, d), p=[0.4, 0.3, 0.2, 0.1]),
        "choices": choices,
        "measurements and categories": lambda rng, n, d: with_categories(rng, factors(rng, n, d)),
        "nested categories": lambda rng, n, d: with_places(rng, factors(rng, n, d)),
        "derived flag": lambda rng, n, d: with_derived_flag(factors(rng, n, d)),
    },
    "Gaps, repeats and outliers": {
        "scattered gaps": lambda rng, n, d: with_cells(rng, factors(rng, n, d + 1), 0.3, np.nan),
        "missing block": lambda rng, n, d: with_rows(
            rng, factors(rng, n, 2 * d), n // 3, lambda rows: rows * np.repeat([1, np.nan], d)
        ),
        "repeated rows": lambda rng, n, d: rng.normal(size=(5 + n // 5, d))[rng.integers(5 + n // 5, size=n)],
        "repeated ratings": lambda rng, n, d: np.tile(ratings(rng, factors(rng, 5 + n // 4, d)), (4, 1)),
        "replicates": lambda rng, n, d: rng.normal(np.tile(factors(rng, n // 3, d), (3, 1)), 0.02),
        "visits of named patients": visits,
        "code for unknown": lambda rng, n, d: with_cells(rng, factors(rng, n, d), 0.04, -99),
        "scattered outliers": lambda rng, n, d: with_rows(
            rng, rng.normal(size=(n, d)), 1 + n // 30, lambda rows: 8 * rows
        ),
        "a few far rows": lambda rng, n, d: with_rows(rng, factors(rng, n, d), 3, lambda rows: rows + 12),
    },
}


def _named(column: int | str) -> str:
    return column if isinstance(column, str) else f"x{column}"


def tables(seed: int, each: int) -> Iterator[tuple[str, str, pd.DataFrame]]:
    """The family, kind and frame of `each` tables of every kind. One in twelve is very long or wide."""
    rng = np.random.default_rng(seed)
    for family, kinds in KINDS.items():
        for kind, draw in kinds.items():
            for _ in range(each):
                n, d = rng.choice(ROWS), rng.choice(COLUMNS)
                if rng.random() < 1 / 12:
                    n, d = rng.choice(LONG_OR_WIDE)
                yield family, kind, pd.DataFrame(draw(rng, int(n), int(d))).round(4).rename(columns=_named)
