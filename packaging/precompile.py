"""Run by a runtime's own Python: compile every array routine for every level of processor.

The warm-up shows which argument types are used. The other levels are compiled for those types without being
run, so the building machine need not have their instructions.
"""

import os
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from functools import partial

from sitecustomize import LEVELS


def compile_for_this_machine() -> bytes:
    from kernalign.workflows.warmup import compiled_routines, warm_up

    warm_up()
    return pickle.dumps({name: routine.signatures for name, routine in compiled_routines().items()})


def compile_like(signatures: bytes) -> None:
    from kernalign.workflows.warmup import compiled_routines

    routines = compiled_routines()
    for name, wanted in pickle.loads(signatures).items():
        for signature in wanted:
            routines[name].compile(signature)


def compile_in_a_child(signatures: bytes, level: str) -> None:
    """numba fixes its processor when it is imported."""
    command = [sys.executable, "-I", "-B", __file__, "--like"]
    subprocess.run(command, input=signatures, env=os.environ | {"KERNALIGN_CPU_LEVEL": level}, check=True)


def main() -> None:
    os.environ["KERNALIGN_PRECOMPILING"] = "1"
    if sys.argv[1:] == ["--like"]:
        compile_like(sys.stdin.buffer.read())
        return
    signatures = compile_for_this_machine()
    others = set(LEVELS) - {os.environ["NUMBA_CPU_NAME"]}
    with ThreadPoolExecutor() as pool:
        list(pool.map(partial(compile_in_a_child, signatures), others))


if __name__ == "__main__":
    main()
