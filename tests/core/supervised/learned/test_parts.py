import numpy as np
import pytest
from scipy.optimize import approx_fprime
from scipy.spatial.distance import cdist

from kernalign.supervised.cholesky import inverse_from, invert_factor
from kernalign.supervised.learned.fixed_size import FixedSizeSystem
from kernalign.supervised.learned.kernel import SumKernel, finish_terms
from kernalign.supervised.learned.learning import Objective
from kernalign.supervised.learned.manhattan import manhattan, ramps, weighted_gaps
from kernalign.supervised.learned.ridge import Ridge, Sample
from kernalign.supervised.learned.scales import Scales, doubled_ranks, interpolate
from kernalign.task import Task

GROUPINGS = {"single": np.arange(24), "mixed": np.array([0, 1, 0, 2, 1, 0, 3, 3, *range(4, 20)])}


def sample_of(groups, outputs=1, dtype=np.float64):
    random = np.random.default_rng(0)
    rows, targets = random.normal(size=(3, len(groups), 5)), random.normal(size=(len(groups), outputs))
    weights = random.uniform(0.5, 2, len(groups))
    return Sample(rows.astype(dtype), targets.astype(dtype), weights.astype(dtype), groups)


def some_kernel():
    return SumKernel(
        np.array([0.5, 2.0, 3.0]),
        np.random.default_rng(1).uniform(0.1, 0.4, (3, 5)),
        np.eye(5) + np.tri(5) / 4,
    )


@pytest.mark.parametrize("columns", [0, 1, 4, 7, 135])
def test_manhattan_distances_and_gaps_are_the_plain_ones(columns):
    random = np.random.default_rng(columns)
    A, B = random.normal(size=(columns, 40)), random.normal(size=(columns, 9))
    assert manhattan(A, B) == pytest.approx(np.abs(A[:, :, None] - B[:, None]).sum(axis=0))
    weights = random.normal(size=(40, 40))
    weights += weights.T
    assert weighted_gaps(A, weights) == pytest.approx(
        (np.abs(A[:, :, None] - A[:, None]) * weights).sum((1, 2))
    )


def test_the_kernel_is_its_formula():
    kernel, rows = some_kernel(), sample_of(GROUPINGS["single"]).rows
    a, b, c = rows * kernel.stretches[:, None]
    b = b @ kernel.shear
    plain = (
        1 + 0.5 * a @ a.T + 2 * np.exp(-cdist(b, b, "sqeuclidean")) + 3 * np.exp(-cdist(c, c, "cityblock"))
    )
    assert kernel.matrix(rows[:, :7], rows) == pytest.approx(plain[:7])


def test_the_gradients_are_the_slopes_of_the_outputs():
    kernel, sample = some_kernel(), sample_of(GROUPINGS["single"], outputs=2)
    row, support, alphas = sample.rows[:, :1], sample.rows[:, 1:], sample.targets[1:]
    slopes = approx_fprime(np.zeros(5), lambda shift: kernel.matrix(row + shift, support)[0] @ alphas)
    assert kernel.gradients(row, support, alphas, 1e-9)[:, 0] == pytest.approx(slopes.T, abs=1e-5)


@pytest.mark.parametrize("groups", GROUPINGS.values(), ids=GROUPINGS)
def test_the_residuals_are_those_of_refitting_without_each_group(groups):
    sample = sample_of(groups, outputs=2, dtype=np.float32)
    matrix = some_kernel().matrix(sample.rows, sample.rows)
    residuals = Ridge(matrix, sample).residuals
    assert Ridge(matrix, sample, 6).residuals == pytest.approx(residuals[6:], abs=1e-4)
    for out in (groups == group for group in set(groups)):
        ridged = matrix[~out][:, ~out] + np.diag(1 / sample.weights[~out])
        predicted = matrix[out][:, ~out] @ np.linalg.solve(ridged, sample.targets[~out])
        assert residuals[out] == pytest.approx(sample.targets[out] - predicted, abs=1e-3)


@pytest.mark.parametrize("outputs", [1, 3])
@pytest.mark.parametrize("groups", GROUPINGS.values(), ids=GROUPINGS)
def test_learning_follows_the_gradient_of_the_left_out_error(groups, outputs):
    sample, random = sample_of(groups, outputs), np.random.default_rng(2)
    objective = Objective(sample, random.uniform(1, 2, 5), random.uniform(0.5, 1, (3, 5)))

    def error(parameters):
        residuals = Ridge(objective.kernel(parameters).matrix(sample.rows, sample.rows), sample).residuals
        return np.log(sample.weights @ (residuals**2).sum(axis=1))

    at = random.normal(0, 0.5, sum(objective.counts))
    slopes, gradient = np.delete(approx_fprime(at, error), 3), np.delete(objective.gradient(at), 3)
    assert gradient / np.linalg.norm(gradient) == pytest.approx(slopes / np.linalg.norm(slopes), abs=1e-3)


def test_with_every_row_a_landmark_the_fixed_size_form_is_exact():
    kernel, sample = some_kernel(), sample_of(GROUPINGS["single"], outputs=2, dtype=np.float32)
    system, matrix = (
        FixedSizeSystem(kernel, sample.rows, sample.take),
        kernel.matrix(sample.rows, sample.rows),
    )
    system.add(np.arange(10), Task())
    system.add(np.arange(10, 24), Task())
    assert matrix @ system.solve() == pytest.approx(matrix @ Ridge(matrix, sample).coefficients, abs=1e-3)


def test_interpolation_is_numpy_s_for_each_column():
    random = np.random.default_rng(4)
    knots, X = np.sort(random.integers(0, 9, (3, 12)).astype(float)), random.integers(-2, 22, (50, 3)) / 2
    plain = [np.interp(column, at, at**2) for column, at in zip(X.T, knots, strict=True)]
    assert interpolate(X.T.copy(), knots, knots**2) == pytest.approx(np.array(plain))


def test_doubled_ranks_count_the_values_below_and_not_above():
    ordered = np.sort(np.random.default_rng(5).integers(9, size=(3, 40))).astype(float)
    knots = ordered[:, ::7].copy()
    plain = [
        row.searchsorted(at) + row.searchsorted(at, "right") for row, at in zip(ordered, knots, strict=True)
    ]
    assert np.array_equal(doubled_ranks(ordered, knots), plain)


def test_ramps_are_the_clipped_differences():
    random = np.random.default_rng(6)
    A, B, weights = random.normal(size=(3, 4)), random.normal(size=(3, 21)), random.normal(size=(4, 21))
    assert ramps(A, B, weights) == pytest.approx(weights * (B[:, None] - A[:, :, None]).clip(-1, 1))


def test_the_terms_decay_exponentially():
    distances = np.linspace(0, 60, 2000)[None]
    matrix, smooth, rough = np.ones((1, 2000)), -distances / 2, distances.copy()
    finish_terms(matrix, smooth, rough, np.ones(1), np.zeros(2000), np.array([2.0, 3.0, 1.0]))
    assert rough == pytest.approx(np.exp(-distances), abs=1e-8)
    assert matrix == pytest.approx(3 + 3 * np.exp(-distances - 1) + rough, abs=1e-7)


def test_a_matrix_of_many_blocks_has_its_upper_triangle_and_a_large_factor_its_inverse():
    kernel, rows = some_kernel(), sample_of(np.arange(500)).rows
    whole, half = kernel.matrix(rows, rows) + np.eye(500), kernel.matrix(rows) + np.eye(500)
    np.testing.assert_allclose(np.triu(half), np.triu(whole))
    np.testing.assert_allclose(inverse_from(invert_factor(half)), np.linalg.inv(whole), atol=1e-10)


def test_scales_rise_with_the_value_and_keep_a_rare_category_near():
    random = np.random.default_rng(3)
    X = np.column_stack([np.sort(random.lognormal(0, 2, 300)), 7.0 * (np.arange(300) > 296)])
    scaled = Scales.fit(X).transform(X)
    assert (np.diff(scaled, axis=1) >= 0).all()
    assert scaled[:, :, 0].std(axis=1) == pytest.approx([1, 1, 1])
    assert np.ptp(scaled[:, :, 1], axis=1) == pytest.approx([1, 1, 1])
    assert scaled[0].max() > scaled[1].max() > scaled[2].max()
