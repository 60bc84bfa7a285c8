import numpy as np
import pandas as pd
import pytest

from kernalign.data.outcome import Outcome
from kernalign.supervised.repeats import Neighbourhoods, identical_rows, joined, tight_bunches
from kernalign.task import Task


def copies(X, y):
    return identical_rows(pd.DataFrame(X), Outcome(np.arange(len(y)), y), Task())


def test_copies_share_a_number_even_with_gaps():
    X = np.random.default_rng(0).normal(size=(60, 3))
    X[3, 1] = np.nan
    y = np.arange(60) % 2
    assert copies(X, y) is None
    groups = copies(np.vstack([X, X[[3, 8]]]), np.append(y, y[[3, 8]]))
    assert groups.tolist() == [*range(60), 3, 8]


@pytest.mark.parametrize("columns", [2, 4, 6, 9])
def test_coincidences_are_no_copies_but_a_doubled_table_is(columns):
    random = np.random.default_rng(columns)
    X, y = random.integers(3, size=(300, columns)), random.integers(2, size=300)
    assert copies(X, y) is None
    groups = copies(np.tile(X, (2, 1)), np.tile(y, 2))
    assert (np.bincount(groups) % 2 == 0).all() and groups.max() >= 50


@pytest.mark.parametrize("columns", [3, 6, 40])
def test_bunches_are_found_only_where_there_are_some(columns):
    random = np.random.default_rng(0)
    X = random.normal(size=(450, columns))
    assert tight_bunches(Neighbourhoods(X, Task()), 6) is None
    subject = np.arange(450) % 150
    groups = tight_bunches(Neighbourhoods(X[subject] + random.normal(0, 0.02, X.shape), Task()), 6)
    assert np.mean(groups == groups[subject]) > 0.95 and groups.max() > 75


def test_joined_groups_split_neither():
    assert joined(np.array([0, 0, 1, 2, 3]), np.array([7, 8, 8, 9, 9])).tolist() == [0, 0, 0, 1, 1]


def test_in_a_wide_table_every_column_counts():
    X = np.tile(np.random.default_rng(0).normal(size=(20, 300)), (2, 1))
    X[21:, -1] += 1
    assert copies(X, np.arange(40) % 2).tolist() == [*range(20), 0, *range(20, 39)]
