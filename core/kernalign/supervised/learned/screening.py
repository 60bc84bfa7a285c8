"""A first relevance for each column of a wide table, from its own correlation with the targets."""

import numpy as np

from kernalign.arrays import Floats

# Among m columns, a likelihood ratio statistic stands out above this many times log m.
_LEVEL, _CLEAR_EXCESS = 1.1, 5.0
# At this many dimensions a row, the columns that stand out may weigh as much as all others.
_WIDE, _MOST_BOOST = 2.5, 2.0
_FOLDS = 8
_PROBED_ROWS = 100


def first_relevance(X: Floats, targets: Floats) -> Floats:
    """About 1, and more for columns that stand out from what chance gives among so many.

    Gradient steps cannot find a few columns among thousands of unrelated ones. Where the columns move together,
    as in a spectrum, they can, and favouring the correlated ones would hide those that correct them.
    """
    rows, columns = X.shape
    if columns <= rows / 4:
        return np.ones(columns)
    X, targets = _unit_columns(X), _unit_columns(targets)
    correlations = X.T @ targets
    boost = min((_dimension(X) / rows / _WIDE) ** 2, _MOST_BOOST)
    boost *= _helps(boost, X, targets)
    # The last term orders the columns that do not stand out.
    return 1 + boost * _prominence(correlations, rows) + 1e-3 * _strongest(correlations)


def _strongest(correlations: Floats) -> Floats:
    """Each column's largest square. A maximum along short rows would be many times slower."""
    return np.square(correlations.T, order="C").max(axis=0)


def _prominence(correlations: Floats, rows: float) -> Floats:
    """How far each column's likelihood ratio exceeds chance, scaled to a mean of at most 1."""
    evidence = -max(rows - 2, 0) * np.log1p(-_strongest(correlations).clip(0, 0.999))
    excess = np.maximum(evidence - _LEVEL * np.log(correlations.size), 0)
    return len(excess) * excess / (excess.sum() + _CLEAR_EXCESS)


def _helps(boost: float, X: Floats, targets: Floats) -> bool:
    """Whether it improves a vote of the columns on held-out rows. It does not where many are weak."""
    order, products = np.lexsort(targets.T), X.T @ targets
    plain, boosted = np.zeros((2, *targets.shape))
    for rows in (order[fold::_FOLDS] for fold in range(_FOLDS)):
        share = max(1 - len(rows) / len(X), 0.5)
        correlations = (products - X[rows].T @ targets[rows]) / share
        plain[rows] = X[rows] @ correlations
        boosted[rows] = X[rows] @ (correlations * _prominence(correlations, share * len(X))[:, None])
    before, after = _unit_columns(np.column_stack([plain.ravel(), (plain + boost * boosted).ravel()])).T
    return bool((after - before) @ targets.ravel() > 0)


def _unit_columns(table: Floats) -> Floats:
    table = table - table[0]
    table /= np.abs(table).max(axis=0) + 1e-300
    table -= table.mean(axis=0)
    table /= np.sqrt(np.einsum("ij,ij->j", table, table)) + 1e-300
    return table


def _dimension(X: Floats) -> float:
    """The number of independent columns that would leave the rows as near to right angles."""
    probed = X[:: len(X) // _PROBED_ROWS + 1]
    products = probed @ probed.T
    apart = products[np.triu_indices(len(probed), 1)]
    return float(products.diagonal().mean() ** 2 / (apart.var() + 1e-12)) if len(apart) else 0.0
