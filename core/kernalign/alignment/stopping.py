"""The three stopping rules of Queiroz (2009), section 3.1.1."""

from collections.abc import Sequence

import numpy as np

from kernalign.alignment.results import StopReason
from kernalign.optimizers.space import Generation

# The lowest score that reads 1.0000.
_PERFECT = 0.99995
_WARM_UP = 10
_WINDOW = 5
_EQUAL = 1e-4


def stop_reason(generations: Sequence[Generation], limit: int) -> StopReason | None:
    """Why the search should end after these generations, if it should."""
    latest = generations[-1]
    if latest.best_score >= _PERFECT:
        return StopReason.PERFECT
    if len(generations) > _WARM_UP:
        mean = sum(earlier.best_position for earlier in generations[-1 - _WINDOW : -1]) / _WINDOW
        if (np.abs(latest.best_position - mean) <= _EQUAL * np.maximum(1, np.abs(mean))).all():
            return StopReason.STABLE
    return StopReason.GENERATIONS if len(generations) >= limit else None
