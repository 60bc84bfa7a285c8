"""Fuzzy adaptive resonance: the search for a category that Fuzzy ART and Fuzzy ARTMAP share.

Rows are scaled to the first batch's range and complement coded, so that a category is a box. The overlap of a
row with a category is the number of features minus the size of the box that holds both. That stays true
outside 0 to 1, so later values beyond the first range need no clipping, and old boxes never move.
"""

from dataclasses import dataclass, replace

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.jit import jit
from kernalign.parallel import parallel_map, row_blocks
from kernalign.settings import Settings, setting
from kernalign.task import Task
from kernalign.text import mark, tr

STEPS_PER_CALL = 200_000_000
# So many rows meet so many categories at a time, which keeps their overlaps in the cache.
BLOCK, TILE = 8, 256


@dataclass(frozen=True)
class Rules(Settings):
    vigilance: float = setting(0.75, mark("Vigilance"), "", low=0, high=1)
    choice: float = setting(0.001, mark("Choice parameter"), "", low=0, above_low=True)
    learning_rate: float = setting(1.0, mark("Learning rate"), "", low=0, above_low=True, high=1)
    max_new_categories: int = setting(1000, mark("New categories"), "", low=1)


@dataclass(frozen=True, eq=False)
class ArtCategories:
    """All that an ART network knows. A span of 0 belongs to a feature that has not varied yet."""

    origin: Floats
    spans: Floats
    weights: Floats  # twice the features × categories
    classes: Integers  # the class of each category

    @classmethod
    def none_yet(cls, X: Floats) -> "ArtCategories":
        width = X.shape[1]
        return cls(X.min(axis=0), np.zeros(width), np.empty((2 * width, 0)), np.empty(0, np.int64))

    def __len__(self) -> int:
        return len(self.classes)

    def boxes(self) -> tuple[Floats, Floats]:
        """The lowest and the highest corners, each of shape (categories, features), in the units of X."""
        low, complement = np.split(self.weights.T, 2, axis=1)
        return self.origin + low * self.spans, self.origin + (1 - complement) * self.spans

    def learn(
        self, X: Floats, classes: Integers, rules: Rules, task: Task
    ) -> tuple["ArtCategories", Integers, int]:
        """After one pass: the categories, each row's category, and how many rows found no room."""
        scaled = self._with_spans_of(X)
        allowance = np.full(classes.max() + 1, rules.max_new_categories)
        weights, owners = self.weights, self.classes
        labels, start, skipped = np.empty(len(X), np.int64), 0, 0
        while start < len(X):
            task.report(start / len(X), tr("Learning categories"))
            count = len(owners)
            rows = slice(start, min(start + _rows_per_call(len(weights), count + 1000), len(X)))
            room = min(rows.stop - start, int(allowance.sum()))
            weights, owners = np.pad(weights, ((0, 0), (0, room))), np.pad(owners, (0, room))
            rates = float(rules.vigilance), float(rules.choice), float(rules.learning_rate)
            weights = np.ascontiguousarray(weights)
            count, refused = _learn(
                scaled._coded(X[rows]), classes[rows], weights, owners, count, allowance, labels[rows], *rates
            )
            weights, owners = weights[:, :count].copy(), owners[:count]
            start, skipped = rows.stop, skipped + refused
        return replace(scaled, weights=weights, classes=owners), labels, skipped

    def choose(self, X: Floats, choice: float, task: Task) -> Integers:
        """The category with the highest choice value for each row, whatever the vigilance."""
        labels = np.empty(len(X), np.int64)

        def fill(rows: slice) -> None:
            task.check()
            _choose(self._coded(X[rows]), self.weights, float(choice), labels[rows])

        parallel_map(fill, row_blocks(len(X), _rows_per_call(len(self.weights), len(self) + 1000)))
        return labels

    def _with_spans_of(self, X: Floats) -> "ArtCategories":
        # Every box lies at 0 along a feature that has not varied, so its span can be set without moving any.
        reach = np.maximum(X.max(axis=0), self.origin) - np.minimum(X.min(axis=0), self.origin)
        return replace(self, spans=np.where(self.spans > 0, self.spans, reach))

    def _coded(self, X: Floats) -> Floats:
        scaled = (X - self.origin) / np.where(self.spans > 0, self.spans, np.inf)
        return np.ascontiguousarray(np.hstack([scaled, 1 - scaled]))


def _rows_per_call(width: int, categories: int) -> int:
    return max(BLOCK, STEPS_PER_CALL // (width * categories))


@jit()
def _overlaps(rows: Floats, weights: Floats, count: int, overlaps: Floats) -> None:
    """|row ∧ weight| for the first `count` categories, summed in the features' order."""
    overlaps[: len(rows), :count] = 0
    for start in range(0, count, TILE):
        end = min(start + TILE, count)
        for feature in range(0, len(weights), 2):
            first, second = weights[feature, start:end], weights[feature + 1, start:end]
            for row in range(len(rows)):
                a, b, sums = rows[row, feature], rows[row, feature + 1], overlaps[row, start:end]
                for j in range(len(sums)):
                    sums[j] = (
                        sums[j] + (a if a < first[j] else first[j]) + (b if b < second[j] else second[j])
                    )


@jit()
def _norms(weights: Floats, count: int) -> Floats:
    norms = np.empty((1, weights.shape[1]))
    _overlaps(np.full((1, len(weights)), np.inf), weights, count, norms)
    return norms[0]


@jit()
def _best(overlaps: Floats, norms: Floats, choice: float, features: int, vigilance: float) -> int:
    """The category of highest choice value among those that match well enough; -1 if none does."""
    best, highest, slack = -1, -np.inf, 1e-9 * features
    for category in range(len(overlaps)):
        overlap, size = overlaps[category], choice + norms[category]
        # Most categories lose by far, which products show at less cost than the exact quotients.
        close = overlap + slack >= vigilance * features and overlap + slack >= highest * size
        if close and overlap / size > highest and overlap / features >= vigilance:
            best, highest = category, overlap / size
    return best


@jit()
def _choose(rows: Floats, weights: Floats, choice: float, labels: Integers) -> None:
    count = weights.shape[1]
    norms, overlaps = _norms(weights, count), np.empty((BLOCK, count))
    for index in range(len(rows)):
        if index % BLOCK == 0:
            _overlaps(rows[index : index + BLOCK], weights, count, overlaps)
        labels[index] = max(0, _best(overlaps[index % BLOCK], norms, choice, len(weights) // 2, -np.inf))


@jit()
def _learn(
    rows: Floats,
    classes: Integers,
    weights: Floats,
    owners: Integers,
    count: int,
    allowance: Integers,
    labels: Integers,
    vigilance: float,
    choice: float,
    rate: float,
) -> tuple[int, int]:
    """Learn in place. Gives the new number of categories, and of rows whose class had no allowance left."""
    features, refused = len(weights) // 2, 0
    norms, block = _norms(weights, count), np.empty((BLOCK, weights.shape[1]))
    for index in range(len(rows)):
        if index % BLOCK == 0:
            _overlaps(rows[index : index + BLOCK], weights, count, block)
        row, own, overlaps = rows[index], classes[index], block[index % BLOCK, :count]
        winner = _best(overlaps, norms, choice, features, vigilance)
        while winner >= 0 and owners[winner] != own:
            # Match tracking: after a wrong class, only a category that matches at least as well will do.
            match, overlaps[winner] = overlaps[winner] / features, -np.inf
            winner = _best(overlaps, norms, choice, features, match)
        if winner < 0 and allowance[own] == 0:
            labels[index] = max(0, _best(overlaps, norms, choice, features, -np.inf))
            refused += 1
            continue
        fresh = winner < 0
        if fresh:
            winner, owners[count] = count, own
            allowance[own] -= 1
            count += 1
        labels[index], norms[winner] = winner, 0
        block[:, winner] = 0  # The block's later rows must meet the category as it is now.
        waiting = range(index + 1, min(len(rows), index - index % BLOCK + BLOCK))
        for feature in range(len(row)):
            old = weights[feature, winner]
            new = row[feature] if fresh else rate * min(row[feature], old) + (1 - rate) * old
            weights[feature, winner] = new
            norms[winner] += new
            for later in waiting:
                block[later % BLOCK, winner] += min(rows[later, feature], new)
    return count, refused
