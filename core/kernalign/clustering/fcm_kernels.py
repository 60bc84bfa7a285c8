"""The inner loops of Fuzzy C-Means.

Rows come in tiles of shape (features + 1 or 2) × LANES, float32 (see `points`). The line after the
features holds 1 for a real row and 0 for padding. With q = 1 / (m − 1) and r the ratio of a row's smallest
squared distance to its squared distance from one centre, the membership is r^q / Σ r^q. Since r ≤ 1,
nothing overflows for m near 1, and a row on a centre needs no special case.
"""

from typing import Any

import numpy as np

from kernalign.arrays import Floats
from kernalign.clustering.lanes import (
    LANES,
    filled,
    load,
    minimum,
    power,
    square_root,
    store,
    total,
    zero_below,
)
from kernalign.jit import jit

# Rows whose weights are kept in cache between finding them and adding them to the centres.
BLOCK_TILES = 512 // LANES

_TINY = 1e-36
# Smaller weights count as 0, which keeps slow subnormal numbers out of the sums.
_LEAST_WEIGHT = 1e-24
_MOST_MULTIPLICATIONS = 64


@jit()
def tile_distances(tiles: Floats, tile: int, centers: Floats, out: Floats, first: int, step: Any) -> None:
    """Store one tile's squared distances to centre i as vector `first + i · step` of `out`."""
    last, origin = len(centers) - 1, tile * tiles.shape[1]
    for i in range(0, last + 1, 4):
        # Four centres share each load. Past the last centre, repeat it.
        j, k, n = min(i + 1, last), min(i + 2, last), min(i + 3, last)
        to_i = to_j = to_k = to_n = filled(0)
        for feature in range(centers.shape[1]):
            x = load(tiles, origin + feature)
            a, b = x - centers[i, feature], x - centers[j, feature]
            c, d = x - centers[k, feature], x - centers[n, feature]
            to_i, to_j, to_k, to_n = to_i + a * a, to_j + b * b, to_k + c * c, to_n + d * d
        store(out, first + i * step, to_i)
        store(out, first + j * step, to_j)
        store(out, first + k * step, to_k)
        store(out, first + n * step, to_n)


@jit()
def all_distances(tiles: Floats, centers: Floats, out: Floats) -> None:
    """Fill `out`, centres × padded rows, with squared distances."""
    for tile in range(len(tiles)):
        tile_distances(tiles, tile, centers, out, tile, len(tiles))


@jit()
def add_seed(tiles: Floats, draws: Floats, nearest: Floats, trials: Floats, squared: Floats) -> int:
    """One step of greedy k-means++: return the row of `trials` that brings the rows closest to a seed.

    `nearest` holds each row's squared distance to the seeds so far, and is updated. `trials` is filled with
    rows picked in proportion to it by the sorted `draws`; `squared` (trials × padded rows) is scratch.
    """
    whole = 0.0
    for tile in range(len(tiles)):
        whole += total(load(nearest, tile))
    tile, passed = 0, 0.0
    for trial in range(len(trials)):
        while tile < len(tiles) - 1 and passed + total(load(nearest, tile)) <= draws[trial] * whole:
            passed += total(load(nearest, tile))
            tile += 1
        lane, left = 0, draws[trial] * whole - passed
        for candidate in range(LANES):
            if left >= 0 and nearest[tile * LANES + candidate] > 0:
                lane, left = candidate, left - nearest[tile * LANES + candidate]
        for feature in range(trials.shape[1]):
            trials[trial, feature] = tiles[tile, feature, lane]
    all_distances(tiles, trials, squared)
    best, least = 0, np.inf
    for trial in range(len(trials)):
        remaining = 0.0
        for tile in range(len(tiles)):
            remaining += total(minimum(load(nearest, tile), load(squared, trial * len(tiles) + tile)))
        # Two close rows serve equally well; the margin keeps rounding from choosing between them.
        if remaining < least * (1 - 1e-5):
            best, least = trial, remaining
    for tile in range(len(tiles)):
        store(nearest, tile, minimum(load(nearest, tile), load(squared, best * len(tiles) + tile)))
    return best


@jit()
def sweep(tiles: Floats, centers: Floats, q: float, weights: Floats, sums: Floats) -> float:
    """One pass over the rows, which returns the objective Σ u^m d².

    It adds Σ u^m x and Σ u^m, up to a common factor, to `sums` (clusters × features + 1), with `weights`
    (BLOCK_TILES × at least clusters × LANES) as scratch. Given empty `sums`, it leaves the memberships
    in `weights` instead, which must then have an entry for every tile.
    """
    clusters, features = centers.shape
    keep = len(sums) == 0
    whole = int(q) if q <= _MOST_MULTIPLICATIONS and q == int(q) else 0
    least_ratio = _LEAST_WEIGHT ** (1 / (q + 1))
    objective = 0.0
    for start in range(0, len(tiles), BLOCK_TILES):
        count = min(BLOCK_TILES, len(tiles) - start)
        costs = filled(0)
        for tile in range(start, start + count):
            first = (tile if keep else tile - start) * weights.shape[1]
            tile_distances(
                tiles, tile, centers, weights, first, np.intp(1)
            )  # A literal would compile it twice.
        for tile in range(start, start + count):
            first = (tile if keep else tile - start) * weights.shape[1]
            nearest = load(weights, first)
            for i in range(first + 1, first + clusters):
                nearest = minimum(nearest, load(weights, i))
            floor = nearest + _TINY
            shares = filled(0)
            for i in range(first, first + clusters):
                share = ratio = zero_below(floor / (load(weights, i) + _TINY), least_ratio)
                if whole == 2:
                    share = ratio * ratio
                elif whole == 0:
                    share = power(ratio, q)
                elif whole > 2:
                    squares, left = ratio, whole - 1
                    while left > 1:
                        if left & 1:
                            share *= squares
                        squares, left = squares * squares, left >> 1
                    share *= squares
                shares += share
                store(weights, i, share if keep else share * ratio)
            # u^m = r^(q+1) · (Σ r^q)^(−m): one root a row. Taking the mean keeps a large m in range.
            root = inverse = filled(clusters) / shares
            if whole == 2:
                root = square_root(inverse)
            elif whole != 1:
                root = power(inverse, 1 / q)
            real = load(tiles, tile * tiles.shape[1] + features)
            costs += nearest * root * real
            factor = real / shares if keep else inverse * root
            for i in range(first, first + clusters):
                store(weights, i, load(weights, i) * factor)
        objective += total(costs)
        _add_weighted_rows(tiles, start, count, weights, sums)
    return objective * float(clusters) ** (-1 / q)


@jit()
def _add_weighted_rows(tiles: Floats, start: int, count: int, weights: Floats, sums: Floats) -> None:
    clusters, lines = sums.shape
    for f in range(0, lines, 2):
        g = min(f + 1, lines - 1)
        for i in range(0, clusters, 2):
            j = min(i + 1, clusters - 1)
            i_f = i_g = j_f = j_g = filled(0)
            for tile in range(count):
                row, weight = (start + tile) * tiles.shape[1], tile * weights.shape[1]
                x, y = load(tiles, row + f), load(tiles, row + g)
                v, w = load(weights, weight + i), load(weights, weight + j)
                i_f, i_g, j_f, j_g = i_f + v * x, i_g + v * y, j_f + w * x, j_g + w * y
            # All are read before any is written, so a repeated last cluster or line is added once.
            sums[i, f], sums[i, g], sums[j, f], sums[j, g] = (
                sums[i, f] + total(i_f),
                sums[i, g] + total(i_g),
                sums[j, f] + total(j_f),
                sums[j, g] + total(j_g),
            )


@jit()
def move_centers(sums: Floats, centers: Floats) -> None:
    """Move each centre to its weighted mean, and clear `sums`. A centre without weight stays."""
    clusters, features = centers.shape
    for i in range(clusters):
        if sums[i, features] > 0:
            inverse = 1 / sums[i, features]
            for feature in range(features):
                centers[i, feature] = sums[i, feature] * inverse
        for line in range(features + 1):
            sums[i, line] = 0


@jit()
def has_settled(previous: float, objective: float, relative: float, absolute: float) -> bool:
    least = relative * objective + absolute
    return relative + absolute > 0 and previous - objective <= least


@jit()
def iterate(
    tiles: Floats,
    centers: Floats,
    q: float,
    weights: Floats,
    sums: Floats,
    most: int,
    objective: float,
    relative: float,
    absolute: float,
) -> tuple[int, float, bool]:
    """Run up to `most` iterations; return how many ran, the objective, and whether it has settled."""
    for done in range(1, most + 1):
        previous, objective = objective, sweep(tiles, centers, q, weights, sums)
        move_centers(sums, centers)
        if has_settled(previous, objective, relative, absolute):
            return done, objective, True
    return most, objective, False
