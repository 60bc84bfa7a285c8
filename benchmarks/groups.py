"""Mean adjusted Rand index of the clusters, the connected shapes and HDBSCAN on generated data.

Usage: python benchmarks/groups.py [RUNS], with RUNS tables of each kind (default 10).
"""

import sys
from collections.abc import Callable

import numpy as np
from numpy.random import Generator
from sklearn.cluster import HDBSCAN
from sklearn.metrics import adjusted_rand_score

from kernalign import KernelAligner
from kernalign.arrays import Floats


def curves(
    random: Generator, trace: Callable[[Floats, int], Floats], count: int, noise: float
) -> list[Floats]:
    """Rows along `trace(t, index)` for t from 0 to 1, with the plane as complex numbers."""
    rows, noise = int(random.integers(200, 700)), noise * random.uniform(0.4, 1)
    lines = [trace(random.random(rows), index) for index in range(count)]
    return [random.normal(np.column_stack([line.real, line.imag]), noise) for line in lines]


def rings(random: Generator) -> list[Floats]:
    return curves(random, lambda t, i: (i + 1) * np.exp(2j * np.pi * t), int(random.integers(2, 5)), 0.12)


def moons(random: Generator) -> list[Floats]:
    return curves(random, lambda t, i: (-1) ** i * np.exp(1j * np.pi * t) + i * (1 + 0.5j), 2, 0.11)


def spirals(random: Generator) -> list[Floats]:
    return curves(random, lambda t, i: (0.15 + t) * np.exp(2j * np.pi * (1.3 * t + i / 3)), 3, 0.02)


def waves(random: Generator) -> list[Floats]:
    return curves(random, lambda t, i: 8 * t + 1j * (2 * i + np.sin(10 * t)), 3, 0.1)


def embedded_rings(random: Generator) -> list[Floats]:
    axes = np.linalg.qr(random.normal(size=(20, 2)))[0].T
    return [random.normal(ring @ axes, 0.03) for ring in rings(random)]


def centres(random: Generator, count: int, columns: int, apart: float) -> list[Floats]:
    """Each lies just over `apart` from another, and no nearer to any."""
    found = [np.zeros(columns)]
    while len(found) < count:
        way = random.normal(size=columns)
        place = found[random.integers(len(found))] + way / np.linalg.norm(way) * apart * random.uniform(
            1, 1.3
        )
        if np.linalg.norm(np.array(found) - place, axis=1).min() >= apart:
            found.append(place)
    return list(found)


def gaussians(random: Generator, count: int, columns: int, apart: float) -> list[Floats]:
    return [random.normal(place, 1, (120, columns)) for place in centres(random, count, columns, apart)]


def unequal(random: Generator) -> list[Floats]:
    return [
        random.normal(place, random.uniform(0.3, 1.6), (random.integers(25, 600), 2))
        for place in centres(random, 5, 2, 6)
    ]


KINDS: dict[str, Callable[[Generator], list[Floats]]] = {
    "Rings": rings,
    "Moons": moons,
    "Spirals": spirals,
    "Waves": waves,
    "Rings in 20 columns": embedded_rings,
    "Gaussians of unequal density": unequal,
    "12 touching Gaussians": lambda random: gaussians(random, 12, 2, 4),
    "4 overlapping Gaussians": lambda random: gaussians(random, 4, 2, 3),
    "4 Gaussians in 20 columns": lambda random: gaussians(random, 4, 20, 4),
}


def scores(classes: list[Floats]) -> list[float]:
    X, y = np.vstack(classes), np.repeat(np.arange(len(classes)), [len(rows) for rows in classes])
    fit = KernelAligner().fit(X)
    return [
        adjusted_rand_score(y, found)
        for found in (fit.labels_, fit.groups_, HDBSCAN(copy=True).fit_predict(X))
    ]


def main(runs: int) -> None:
    print(f"{'':30}{'clusters':>9}{'shapes':>9}{'HDBSCAN':>9}")
    for number, (name, draw) in enumerate(KINDS.items()):
        means = np.mean([scores(draw(np.random.default_rng([number, run]))) for run in range(runs)], axis=0)
        print(f"{name:30}" + "".join(f"{mean:9.2f}" for mean in means), flush=True)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 10)
