"""What an optimizer knows: an objective to maximize, and the box that candidates live in."""

from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from kernalign.arrays import Floats, Mask

# Candidates × variables in, one score for each candidate out.
Objective = Callable[[Floats], Floats]


@dataclass(frozen=True, eq=False)
class Bounds:
    """One entry for each variable. The first generation is drawn from the initial range, then clipped."""

    low: Floats
    high: Floats
    initial_low: Floats
    initial_high: Floats
    whole: Mask  # variables that are rounded before they are scored

    def draw(self, count: int, random: np.random.Generator) -> Floats:
        return self.clip(random.uniform(self.initial_low, self.initial_high, (count, len(self.low))))

    def clip(self, positions: Floats) -> Floats:
        return np.minimum(np.maximum(positions, self.low), self.high)

    def rounded(self, positions: Floats) -> Floats:
        return np.where(self.whole, np.rint(positions), positions)


@dataclass(frozen=True, eq=False)
class Generation:
    """The candidates scored in one step, and the best one so far."""

    positions: Floats
    scores: Floats
    best_position: Floats
    best_score: float

    @classmethod
    def after(cls, previous: "Generation | None", positions: Floats, scores: Floats) -> "Generation":
        leader = scores.argmax()
        if previous is not None and previous.best_score >= scores[leader]:
            return cls(positions, scores, previous.best_position, previous.best_score)
        return cls(positions, scores, positions[leader], float(scores[leader]))
