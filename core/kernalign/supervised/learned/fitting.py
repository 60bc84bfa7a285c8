"""The whole fit: three kernels, each learned without a third of the rows, and then solved for all rows.

A row's held-out output comes from a kernel that never saw it, so it is honest although kernels are learned.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

import numpy as np

from kernalign.arrays import Floats, Integers, sample_rows
from kernalign.parallel import map_reporting, parallel_map
from kernalign.supervised.learned.fixed_size import FixedSizeSystem
from kernalign.supervised.learned.kernel import ROUGH, SumKernel
from kernalign.supervised.learned.learning import Objective, learn_kernel
from kernalign.supervised.learned.machine import Machine
from kernalign.supervised.learned.problem import Problem
from kernalign.supervised.learned.ridge import Ridge, Sample
from kernalign.supervised.learned.scales import Scales
from kernalign.supervised.learned.screening import first_relevance
from kernalign.task import Task
from kernalign.text import tr

MEMBERS = 3
EXACT_ROWS = 3000
_FEWEST_LEARNING_ROWS, _MOST_LEARNING_ROWS, _LEARNING_ROWS_PER_ROOT = 500, 1500, 7
# Numbers and many rows tell more, and bear more steps before the kernel fits their noise.
_FEW_STEPS, _MORE_STEPS = 6, 9
_SCREENING_ROWS = 1500
_SCALING_ROWS = 5000
_FEWEST_COLUMNS, _MOST_CELLS = 1000, 2_000_000
_LANDMARKS, _FEWER_LANDMARKS, _VERY_MANY_ROWS = 1500, 1000, 200_000
_TESTED_ROWS = 5000
SETTLING_ROWS, _ENOUGH_OF_A_CLASS = 100_000, 1000
# What doubling the rows moves the outputs by, squared, is also about all that further rows could gain. It is
# negligible below the first share of the squared error, or below the second if R² would not show it.
_SETTLED, _NEARLY_SETTLED, _UNSEEN = 0.003, 0.02, 1e-4


@dataclass(frozen=True, eq=False)
class Fit:
    """`held_out[i]` is the output for row `tested[i]` from a model that saw neither it nor its group."""

    machine: Machine
    tested: Integers
    held_out: Floats


def fit_machine(problem: Problem, seed: int, task: Task) -> Fit:
    return (_fit_exactly if len(problem) <= EXACT_ROWS else _fit_fixed_size)(problem, seed, task)


def _fit_exactly(problem: Problem, seed: int, task: Task) -> Fit:
    rows, folds = np.arange(len(problem)), problem.folds(MEMBERS, seed)
    learner = _Learner(problem, [rows[folds != fold] for fold in range(folds.max() + 1)], seed, task)
    held_out = problem.targets(rows).astype(np.float64)

    def member(fold: int) -> tuple[SumKernel, Floats]:
        kernel, tested = learner.learn(fold), folds == fold
        order = np.argsort(tested, kind="stable")
        sample = learner.sample(order)
        task.check()
        matrix = kernel.matrix(sample.rows)
        task.check()
        ridge = Ridge(matrix, sample, int(np.count_nonzero(~tested)))
        held_out[tested] -= ridge.residuals
        return kernel, ridge.coefficients[np.argsort(order)]

    members = map_reporting(member, list(range(folds.max() + 1)), task, tr("Learning the kernel"))
    kernels, coefficients = zip(*members, strict=True)
    machine = learner.machine(rows, kernels, np.array(coefficients, np.float64) / len(members))
    return Fit(machine, rows, held_out)


def _fit_fixed_size(problem: Problem, seed: int, task: Task) -> Fit:
    """One kernel, the mean of the three. A fifth of the rows is tested, and only then added.

    No more rows are added once the outputs have settled.
    """
    aside = problem.set_aside(seed)
    known, last = np.flatnonzero(~aside), np.flatnonzero(aside)
    learner = _Learner(problem, [known] * MEMBERS, seed, task)
    kernels = map_reporting(
        learner.learn,
        list(range(MEMBERS)),
        task.part(0, 0.2),
        tr("Learning the kernel"),
    )
    kernel = SumKernel.mean(kernels)
    count = _LANDMARKS if len(problem) < _VERY_MANY_ROWS else _FEWER_LANDMARKS
    landmarks = problem.draw(np.arange(len(problem)), count, seed)
    system = FixedSizeSystem(kernel, learner.sample(landmarks).rows, learner.sample)
    tested = last[sample_rows(problem.strata[last], _TESTED_ROWS, seed)]
    probes = kernel.matrix(learner.sample(tested).rows, learner.sample(landmarks).rows)
    targets, last_share = problem.targets(tested), 0.0
    held_out: Floats = np.zeros(targets.shape)
    for rows, may_stop in _instalments(problem, known, seed):
        share = last_share + 0.7 * len(rows) / len(known)
        system.add(rows, task.part(0.2 + last_share, 0.2 + share))
        coefficients, before, last_share = system.solve(), held_out, share
        held_out = probes @ coefficients
        moves, errors = (((held_out - each) ** 2).mean(axis=0) for each in (before, targets))
        if may_stop and (moves < np.clip(_UNSEEN, _SETTLED * errors, _NEARLY_SETTLED * errors)).all():
            break
    else:
        system.add(last, task.part(0.9, 1))
        coefficients = system.solve()
    return Fit(learner.machine(landmarks, (kernel,), coefficients[None]), tested, held_out)


def _instalments(problem: Problem, rows: Integers, seed: int) -> Iterator[tuple[Integers, bool]]:
    """The rows in random parts that double their count, and whether those so far may stand for all."""
    rows, start = np.random.default_rng(seed).permutation(rows), 0
    while start < len(rows):
        stop = max(2 * start, SETTLING_ROWS // 2)
        counts = np.bincount(problem.strata[rows[:stop]], minlength=problem.strata.max() + 1)
        yield np.sort(rows[start:stop]), start > 0 and stop < len(rows) and counts.min() >= _ENOUGH_OF_A_CLASS
        start = stop


class _Learner:
    """Learns a kernel from each pool of rows, on common columns and scales."""

    def __init__(self, problem: Problem, pools: list[Integers], seed: int, task: Task) -> None:
        self._problem, self._pools, self._seed, self._task = problem, pools, seed, task
        rows = problem.draw(np.arange(len(problem)), _SCALING_ROWS, seed)
        seen = problem.X[rows]
        varying = np.flatnonzero(seen.max(axis=0) > seen.min(axis=0))
        most = max(_FEWEST_COLUMNS, _MOST_CELLS // len(seen))
        relevances = np.array(
            parallel_map(lambda member: self._screen(member, varying, most), range(len(pools)))
        )
        used = relevances.any(axis=0)
        self._columns, self._relevances = varying[used], relevances[:, used]
        self._scales = Scales.fit(problem.cells(rows, self._columns))
        task.check()
        self._seen = problem.sample(rows, self._columns, self._scales)
        scaled = self._seen.rows.mT  # Their means are 0.
        self._spreads = np.einsum("tji,tji->tj", scaled, scaled).astype(np.float64) / len(rows)
        self._spreads[ROUGH] = np.abs(scaled[ROUGH]).mean(axis=1)

    def _screen(self, member: int, columns: Integers, most: int) -> Floats:
        self._task.check()
        rows = self._problem.draw(self._pools[member], _SCREENING_ROWS, self._seed + member)
        relevance = first_relevance(self._problem.cells(rows, columns), self._problem.targets(rows))
        relevance[np.argsort(-relevance, kind="stable")[most:]] = 0
        return relevance

    def sample(self, rows: Integers) -> Sample:
        if len(self._seen) == len(self._problem):
            return self._seen.take(rows)
        return self._problem.sample(rows, self._columns, self._scales)

    def learn(self, member: int) -> SumKernel:
        most = int(_LEARNING_ROWS_PER_ROOT * len(self._problem) ** 0.5)
        most = min(max(most, _FEWEST_LEARNING_ROWS), _MOST_LEARNING_ROWS)
        sample = self.sample(self._problem.draw(self._pools[member], most, self._seed + member))
        steps = _MORE_STEPS if sample.targets.shape[1] == 1 or most > _FEWEST_LEARNING_ROWS else _FEW_STEPS
        relevance = self._relevances[member]
        own = relevance > 0
        if not own.all():
            sample = replace(sample, rows=sample.rows.mT[:, own].mT)
        kernel = learn_kernel(Objective(sample, relevance[own], self._spreads[:, own]), steps, self._task)
        stretches = np.zeros(self._spreads.shape)
        stretches[:, own] = kernel.stretches
        return replace(kernel, stretches=stretches)

    def machine(self, rows: Integers, kernels: tuple[SumKernel, ...], coefficients: Floats) -> Machine:
        support = self._problem.cells(rows, self._columns)
        intercepts = np.zeros(coefficients.shape[2])
        return Machine(self._columns, self._scales, support, kernels, coefficients, intercepts)
