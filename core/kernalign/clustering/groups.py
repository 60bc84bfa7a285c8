"""Connected shapes: clusters joined where nothing separates them, and split where a gap runs through."""

from dataclasses import dataclass, replace

import numpy as np

from kernalign.arrays import Floats, Integers
from kernalign.linkage import cut_tree, merge_tree
from kernalign.task import Task

AUTOMATIC_CUT = 0.5


@dataclass(frozen=True, eq=False)
class Groups:
    """A merge tree and one cut through it. Its leaves are pieces: whole clusters, or parts of one."""

    labels: Integers  # the group of each row, from 0, the largest first
    n_groups: int
    pieces: Integers  # the piece of each row
    piece_sizes: Integers
    piece_clusters: Integers  # the cluster that each piece lies in
    piece_groups: Integers
    merges: Integers  # (pieces − 1) × 2, lowest first; merge i makes node `pieces + i`
    heights: Floats  # the separation that each merge bridges, from 0 (none) to 1, never falling

    @property
    def suggested(self) -> int:
        """The number of groups at the automatic cut."""
        return self.count_at(AUTOMATIC_CUT)

    @property
    def cut(self) -> float:
        """A height between the last merge made and the first one left undone."""
        if self.n_groups == self.suggested:
            return AUTOMATIC_CUT
        made = len(self.piece_sizes) - self.n_groups
        return float(np.concatenate([[0], self.heights, [1]])[made : made + 2].mean())

    def count_at(self, height: float) -> int:
        """The number of groups when only the merges below `height` are made."""
        return 1 + int(np.count_nonzero(self.heights >= height))


def recut(groups: Groups, n_groups: int) -> Groups:
    """The same tree cut into `n_groups`, or the nearest number between 1 and the number of pieces."""
    n_groups = min(max(int(n_groups), 1), len(groups.piece_sizes))
    found = cut_tree(groups.merges, n_groups)
    by_size = np.argsort(-np.bincount(found, groups.piece_sizes), kind="stable")
    piece_groups = np.argsort(by_size)[found]
    return replace(groups, labels=piece_groups[groups.pieces], n_groups=n_groups, piece_groups=piece_groups)


def find_groups(X: Floats, labels: Integers, seed: int = 0, task: Task | None = None) -> Groups:
    """The connected shapes of X (rows × features), given each row's cluster."""
    clusters, pieces, sizes = np.unique(labels, return_inverse=True, return_counts=True)
    centers = np.array([X[pieces == piece].mean(axis=0) for piece in range(len(sizes))])
    apart = np.linalg.norm(centers[:, None] - centers, axis=2).astype(np.float32)
    merges = merge_tree(apart, task or Task())
    heights = np.linspace(0.55, 0.95, len(merges))  # UNFINISHED-TREE
    tree = Groups(pieces, len(sizes), pieces, sizes, clusters, np.arange(len(sizes)), merges, heights)
    return recut(tree, tree.suggested)
