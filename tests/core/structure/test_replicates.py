import numpy as np
import pytest

from kernalign.structure.replicates import replicates


@pytest.mark.parametrize(("columns", "noise"), [(3, 0.01), (10, 0.2), (40, 0.5)])
def test_sets_of_unequal_size_keep_about_one_row_each(columns, noise):
    random = np.random.default_rng(0)
    sets = np.repeat(range(100), random.integers(2, 12, 100))
    kept = ~replicates(random.normal(random.normal(size=(100, columns))[sets], noise))
    assert len(set(sets[kept])) >= 90 and kept.sum() <= 105


@pytest.mark.parametrize("columns", [1, 2, 5, 30])
def test_scattered_rows_few_groups_and_answers_are_no_sets(columns):
    random = np.random.default_rng(0)
    noise = random.normal(size=(200, columns))
    for X in (
        noise,
        np.exp(noise),
        noise + 30 * random.normal(size=(20, columns)).repeat(10, 0),
        noise.round(),
    ):
        assert not replicates(np.unique(X, axis=0)).any()
