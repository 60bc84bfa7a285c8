"""Every feature through the library, the command line and the window. Prints Markdown tables.

xvfb-run -a uv run python benchmarks/run.py [--inputs 200 2k ...] [--interfaces library ...]
"""

import argparse
import json
import os
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from inputs import INPUTS

HERE = Path(__file__).parent
KERNALIGN = ("-m", "kernalign_app")
Figures = dict[str, Any]
# Each program leaves as soon as its window has been painted.
_UNTIL_PAINTED = """
import os
from PySide6.QtWidgets import QApplication, QMainWindow

def until_painted(application):
    while not any(window.isExposed() for window in application.topLevelWindows()):
        application.processEvents()
    application.processEvents()
    os._exit(0)

QApplication.exec = until_painted
"""
_OUR_WINDOW = "from kernalign_app.cli import main; main([])"
_EMPTY_WINDOW = """
import pyqtgraph
application, window = pyqtgraph.mkQApp(), QMainWindow()
window.setCentralWidget(pyqtgraph.PlotWidget())
window.show()
application.exec()
"""


def python(*words: object) -> tuple[float, float]:
    """The seconds and the peak megabytes of one process."""
    start = time.perf_counter()
    process = subprocess.Popen(
        [sys.executable, *map(str, words)], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL
    )
    _, status, usage = os.wait4(process.pid, 0)
    if status:
        raise RuntimeError(f"failed: {words}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def from_script(name: str) -> Callable[[Path], Iterator[Figures]]:
    def measure(table: Path) -> Iterator[Figures]:
        finished = subprocess.run([sys.executable, HERE / name, table], stdout=subprocess.PIPE, check=True)
        return map(json.loads, finished.stdout.splitlines())

    return measure


def command_line(table: Path) -> Iterator[Figures]:
    model, out = table.with_name("model.kal"), table.with_name("out.csv")
    for feature, words in {
        "analyze": ("analyze", table, "--json"),
        "analyze --report": ("analyze", table, "--report", table.with_name("report.html")),
        "classify --save": ("classify", table, "--save", model),
        "predict": ("predict", model, table, "--out", out),
        "study --splits 2": ("study", table, "--splits", 2),
    }.items():
        seconds, megabytes = python(*KERNALIGN, *words)
        ratio = python(HERE / "peers.py", table)[0] / seconds if feature == "analyze" else None
        yield {"feature": feature, "seconds": seconds, "megabytes": megabytes, "ratio": ratio}


INTERFACES = {
    "library": from_script("library.py"),
    "command": command_line,
    "window": from_script("window.py"),
}


def cell(figures: Figures) -> str:
    seconds = figures["seconds"]
    text = f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.{0 if seconds >= 0.01 else 1}f} ms"
    if ratio := figures.get("ratio"):
        text += f" (**{ratio:.{0 if ratio >= 10 else 1}f}x**)"
    return text + (f" / {figures['stall'] * 1000:.0f}" if "stall" in figures else "")


def print_table(interface: str, results: dict[str, list[Figures]]) -> None:
    lines = [["", *results], ["---", *["--:"] * len(results)]]
    for across in zip(*results.values(), strict=True):
        lines.append([across[0]["feature"], *map(cell, across)])
    lines.append(
        ["Peak memory", *(f"{max(f['megabytes'] for f in found):,.0f} MB" for found in results.values())]
    )
    print(f"\n{interface}\n", *(f"| {' | '.join(line)} |" for line in lines), sep="\n", flush=True)


def print_start() -> None:
    ours, empty = (
        min(python("-c", _UNTIL_PAINTED + code)[0] for _ in range(5)) for code in (_OUR_WINDOW, _EMPTY_WINDOW)
    )
    print(f"The window appears in {ours:.2f} s; an empty one with a pyqtgraph plot in {empty:.2f} s.")
    print(f"kernalign --help takes {min(python(*KERNALIGN, '--help')[0] for _ in range(5)):.2f} s.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", nargs="+", choices=INPUTS, default=list(INPUTS))
    parser.add_argument("--interfaces", nargs="+", choices=INTERFACES, default=list(INTERFACES))
    parser.add_argument(
        "--json", type=Path, help="also write every figure, with each feature's memory, to this file"
    )
    arguments, results = parser.parse_args(), {}
    with TemporaryDirectory() as folder:
        os.environ["XDG_CONFIG_HOME"] = os.environ["XDG_DATA_HOME"] = folder
        os.environ.pop("PYTHONDONTWRITEBYTECODE", None)  # Installed programs have their bytecode.
        python("-c", "from kernalign.workflows.warmup import warm_up; warm_up()")
        tables = {name: Path(folder, f"{name}.csv") for name in arguments.inputs}
        for name, table in tables.items():
            INPUTS[name]().to_csv(table, index=False)
        if "window" in arguments.interfaces:
            print_start()
        for interface in arguments.interfaces:
            results[interface] = {name: list(INTERFACES[interface](table)) for name, table in tables.items()}
            print_table(interface, results[interface])
    if arguments.json:
        arguments.json.write_text(json.dumps(results, indent=1))


if __name__ == "__main__":
    main()
