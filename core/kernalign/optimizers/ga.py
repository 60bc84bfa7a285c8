"""A real-coded, elitist genetic algorithm (Queiroz, 2009, section 3.1.1)."""

from collections.abc import Iterator

import numpy as np

from kernalign.optimizers.space import Bounds, Generation, Objective

# A child may lie this far outside its parents, as a share of the gap between them (blend crossover).
_BLEND = 0.5
_MUTATION_SPREAD = 0.5


def genetic_algorithm(
    objective: Objective,
    bounds: Bounds,
    random: np.random.Generator,
    population: int,
    crossover: float,
    mutation: float,
    tournament: bool,
) -> Iterator[Generation]:
    """Generations without end. Children replace the less fit, the worst mutate, and the best always stays.

    Parents win a tournament of two. Without `tournament` there is no selection operator, as published:
    the fittest are paired at random.
    """
    positions = bounds.draw(population, random)
    mutants = min(round(mutation * population), population - 1)
    children = min(round(crossover * population), population - 1 - mutants)
    survivors = population - children - mutants
    spread = _MUTATION_SPREAD * (bounds.initial_high - bounds.initial_low)
    generation = None
    while True:
        candidates = bounds.rounded(positions)
        generation = Generation.after(generation, candidates, objective(candidates))
        yield generation
        ranked = positions[np.argsort(-generation.scores, kind="stable")]
        if tournament:
            mothers, fathers = ranked[random.integers(population, size=(2, 2, children)).min(axis=0)]
        else:
            mothers, fathers = ranked[:children], ranked[random.permutation(children)]
        bred = mothers + random.uniform(-_BLEND, 1 + _BLEND, mothers.shape) * (fathers - mothers)
        worst = ranked[population - mutants :]
        mutated = worst + spread * random.normal(size=worst.shape)
        positions = bounds.clip(np.concatenate([ranked[:survivors], bred, mutated]))
