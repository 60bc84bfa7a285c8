"""The whole jobs that a user waits for, from the file to the answer. Usage: jobs.py TABLE.csv [JOB...]"""

import io
import sys
import warnings
from collections.abc import Iterator
from contextlib import redirect_stderr, redirect_stdout
from functools import partial
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path

import peers
import script
from measuring import Case, python, record_cases

import kernalign as ka
from kernalign.workflows.warmup import warm_up
from kernalign_app.cli import main

# Past this CatBoost takes minutes.
_MOST_CATBOOST_CELLS = 300_000


def command(*words: object) -> None:
    with redirect_stdout(io.StringIO()), redirect_stderr(io.StringIO()):
        if main(list(map(str, words))):
            raise RuntimeError(f"failed: {words}")


def cases(path: Path) -> Iterator[Case]:
    words = "analyze", path, "--json"
    yield "Clusters and verdict", partial(command, *words), partial(script.cluster_sizes, path)
    yield (
        "The same, as a process",
        partial(python, "-m", "kernalign_app", *words),
        partial(python, script.__file__, path),
    )
    X, y = script.labelled_matrix(path)
    if slow_peers := peers.can_wait_for(X):
        peers.tuned_svc(X[:100], y[:100] % 2)  # Starts the peer's worker processes.
    compared = partial(peers.compared_models, X, y) if slow_peers else None
    yield "Compare models", partial(command, "classify", path, "--json"), compared
    boosted = None
    if find_spec("catboost") and X.size <= _MOST_CATBOOST_CELLS:
        model = import_module("catboost").CatBoostClassifier(verbose=0, allow_writing_files=False)
        boosted = partial(model.fit, X, y)
    yield "Fit the learned kernel", partial(ka.LearnedKernelClassifier(random_state=0).fit, X, y), boosted


if __name__ == "__main__":
    warnings.simplefilter("ignore")
    warm_up()
    record_cases(cases(Path(sys.argv[1])), sys.argv[2:])
