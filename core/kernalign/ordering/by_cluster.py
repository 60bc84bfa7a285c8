"""The default ordering: similar clusters side by side, and rows by membership within each."""

import numpy as np
from scipy.cluster.hierarchy import leaves_list, linkage

from kernalign.arrays import Floats, Integers


def cluster_order(memberships: Floats, labels: Integers, centers: Floats) -> Integers:
    """Each cluster runs from its most typical row to its least. Shapes: (rows, c), (rows,), (c, features)."""
    places = np.argsort(cluster_sequence(centers))
    return np.lexsort((-memberships[np.arange(len(labels)), labels], places[labels]))


def cluster_sequence(centers: Floats) -> Integers:
    """The clusters along a short path through their centres, from the end with the lower number."""
    if len(centers) < 3:
        return np.arange(len(centers))
    sequence = leaves_list(linkage(centers, "average", optimal_ordering=True))
    return sequence if sequence[0] < sequence[-1] else sequence[::-1]
