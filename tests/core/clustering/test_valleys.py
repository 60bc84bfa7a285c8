import numpy as np

from kernalign.clustering.neighbours import Cloud
from kernalign.clustering.valleys import find_contacts, flat_probabilities
from kernalign.task import Task


def contact_of(X, centres):
    cloud, islands = Cloud.of(X, np.random.default_rng(0), Task()), np.zeros(len(X), int)
    distances = np.linalg.norm(X[:, None] - centres, axis=2)
    pieces, rows = distances.argmin(axis=1), distances.argmin(axis=0)
    contacts = find_contacts(cloud, cloud.links(islands), pieces, rows, islands, Task())
    assert contacts.pairs.tolist() == [[0, 1]]
    return contacts.flat[0], contacts.depths[0]


def test_a_bend_is_no_valley():
    random = np.random.default_rng(0)
    angles = random.uniform(-2.6, 2.6, 600)
    X = random.normal(np.column_stack([np.cos(angles), np.sin(angles)]), 0.04)
    flat, depth = contact_of(X, np.array([[0.27, 0.96], [0.27, -0.96]]))
    assert flat > 0.95
    assert depth < 0.25


def test_gaussians_have_a_valley_between_them():
    centres = np.array([[0, 0], [4.5, 0]])
    flat, depth = contact_of(np.random.default_rng(0).normal(np.repeat(centres, 300, axis=0)), centres)
    assert flat < 0.05
    assert depth > 0.6


def test_a_doubtful_contact_follows_the_others_of_its_island():
    def doubtful_among(halfway):
        return flat_probabilities(np.array([5, *[halfway] * 8]), np.full(9, 10))[0]

    assert doubtful_among(10) > 0.9
    assert doubtful_among(1) < 0.1


def test_strong_evidence_overrules_the_island():
    assert flat_probabilities(np.array([5, *[100] * 8]), np.full(9, 100))[0] < 0.01
