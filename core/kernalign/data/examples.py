"""Tables that need no download: scikit-learn's classics and the Gaussian sets of Experiment 1."""

import numpy as np
import pandas as pd

from kernalign.data.columns import Column, Kind, Reason, Role
from kernalign.data.options import EXAMPLES
from kernalign.data.table import Table
from kernalign.errors import InputError
from kernalign.text import tr

_BUNDLED = {"iris": "load_iris", "wine": "load_wine", "breast-cancer": "load_breast_cancer"}
# The dissertation gives the sizes and the range of the deviations, but not the centres.
_CENTRES = np.array([(2, 2), (4, 4), (1, 5.5), (5.5, 1), (7, 4), (4, 7.5)])
_DEVIATIONS = np.array([0.30, 0.35, 0.19, 0.25, 0.28, 0.22])
_POINTS_EACH = 30


def load_example(key: str) -> Table:
    if key not in EXAMPLES:
        raise InputError(
            tr("There is no example “{key}”. Choose from {keys}.", key=key, keys=", ".join(EXAMPLES))
        )
    frame = _bundled(key) if key in _BUNDLED else gaussians(int(key[-1]))
    features = (Column(name, Kind.NUMERIC) for name in frame.columns[:-1])
    label = Column("class", Kind.CATEGORICAL, Role.LABEL, Reason.LABEL_NAME)
    return Table(tr(EXAMPLES[key]), frame, (*features, label))


def gaussians(per_class: int, seed: int = 0) -> pd.DataFrame:
    """Two classes in the plane, each of `per_class` well-separated Gaussians, in random order."""
    random = np.random.default_rng(seed)
    source = random.permutation(np.repeat(np.arange(2 * per_class), _POINTS_EACH))
    points = _CENTRES[source] + _DEVIATIONS[source, None] * random.standard_normal((len(source), 2))
    return pd.DataFrame({"x1": points[:, 0], "x2": points[:, 1], "class": np.array(["A", "B"])[source % 2]})


def _bundled(key: str) -> pd.DataFrame:
    from sklearn import datasets  # Slow to import, and needed nowhere else in reading.

    bunch = getattr(datasets, _BUNDLED[key])()
    frame = pd.DataFrame(bunch.data, columns=[str(name) for name in bunch.feature_names])
    return frame.assign(**{"class": bunch.target_names[bunch.target]})
