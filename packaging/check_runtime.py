"""Run by an installed Python: nothing that Kernalign needs was pruned, and nothing is left to compile."""

import os
import pkgutil
import sys
from importlib import import_module
from pathlib import Path

from sitecustomize import LEVELS

import kernalign_app
from kernalign.workflows.warmup import compiled_routines, warm_up

for module in pkgutil.walk_packages(kernalign_app.__path__, "kernalign_app."):
    if not module.name.endswith("__main__"):
        import_module(module.name)

warm_up()
missed = [name for name, routine in compiled_routines().items() if routine.stats.cache_misses]
assert not missed, f"These routines had to be compiled: {missed}"

level = os.environ["NUMBA_CPU_NAME"]
names = {each: sorted(path.name for path in Path(sys.prefix, "compiled", each).rglob("*")) for each in LEVELS}
assert all(found == names[level] for found in names.values()), "The levels hold different routines."
print(f"every routine is precompiled for {level}")
