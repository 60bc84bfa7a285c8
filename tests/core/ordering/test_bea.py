import numpy as np
import pytest
from sklearn.datasets import make_blobs
from sklearn.metrics.pairwise import rbf_kernel

from kernalign import InputError, seriate
from kernalign.ordering.bea import block_cuts


def plain_bea(matrix):
    bonds, order = matrix @ matrix, [0]
    cosines = bonds / np.sqrt(np.outer(bonds.diagonal(), bonds.diagonal()))
    while len(order) < len(matrix):
        row = max(sorted(set(range(len(matrix))) - set(order)), key=lambda row: bonds[row, order].max())
        trials = [[*order[:gap], row, *order[gap:]] for gap in range(len(order), 0, -1)]
        order = max(trials, key=lambda trial: bonds[trial, np.roll(trial, 1)].sum())
    return list(np.roll(order, -cosines[order, np.roll(order, 1)].argmin()))


def test_insertion_follows_its_definition():
    # Sixteenths from 0 to 1 keep every bond exact, so that ties fall alike.
    upper = np.triu(np.random.default_rng(0).integers(16, size=(40, 40)), 1) / 16
    matrix = upper + upper.T + np.eye(40)
    assert list(seriate(matrix, "bea")) == plain_bea(matrix)


def test_the_weakest_bonds_separate_the_blocks():
    X, labels = make_blobs([200, 90, 8, 30], centers=15 * np.eye(4), random_state=0)
    K = rbf_kernel(X, gamma=0.1)
    order = seriate(K, "bea")
    assert list(block_cuts(K, order, 4)) == list(np.flatnonzero(np.diff(labels[order])) + 1)
    assert len(block_cuts(K, order, 1)) == 0


def test_more_blocks_than_rows_are_refused():
    with pytest.raises(InputError, match="from 1 to 3"):
        block_cuts(np.eye(3), np.arange(3), 4)
