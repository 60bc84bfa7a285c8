"""The verdict and the clusters' stability, in sentences."""

import numpy as np

from kernalign.text import listing, mark, tr
from kernalign.workflows.project import Run

STABLE, UNSTABLE = 0.85, 0.6
_VERDICTS = {
    "clear": mark("The structure is clear: random data without groups does not reach it."),
    "weak": mark("The structure is weak: some smooth data without groups reaches it too."),
    "none": mark("There is no real structure: random data without groups reaches it too."),
}


def verdict_sentence(run: Run) -> str:
    return tr(_VERDICTS[run.structure]) if run.structure else ""


def stability_sentence(run: Run) -> str:
    if run.stability is None:
        return ""
    for limit, wording in (
        (UNSTABLE, mark("These dissolve when the rows are resampled: {names}.")),
        (STABLE, mark("These shift somewhat when the rows are resampled: {names}.")),
    ):
        if len(below := np.flatnonzero(run.stability < limit)):
            return tr(wording, names=listing(run.cluster_names[cluster] for cluster in below))
    return tr("Every cluster comes back when the rows are resampled.")
