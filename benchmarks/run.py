"""The whole jobs, then every feature through the command line, the window and the library.

xvfb-run -a uv run python benchmarks/run.py [--inputs 200 2k ...] [--interfaces jobs library ...]

It prints Markdown tables. CatBoost is a peer where it is installed.
"""

import argparse
import json
import os
import subprocess
import sys
from collections.abc import Callable, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from inputs import INPUTS, USUAL, cohort_beside
from measuring import python

HERE = Path(__file__).parent
KERNALIGN = ("-m", "kernalign_app")
_SMALL_BYTES = 500_000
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


def from_script(name: str) -> Callable[[Path], Iterator[Figures]]:
    def measure(table: Path) -> Iterator[Figures]:
        finished = subprocess.run([sys.executable, HERE / name, table], stdout=subprocess.PIPE, check=True)
        return map(json.loads, finished.stdout.splitlines())

    return measure


def command_line(table: Path) -> Iterator[Figures]:
    model, project, out = (table.with_name(name) for name in ("model.kal", "clusters.kal", "out.csv"))
    outcomes = "--survival", "days", "died=1", "--role", "marker=describe", "--role", "smoker=describe"
    commands: dict[str, tuple[object, ...]] = {
        "analyze --out --save": ("analyze", table, "--json", "--out", out, "--save", project),
        "analyze P.kal --reading": ("analyze", project, "--json", "--reading", 1),
        "analyze --survival --table1": (
            *("analyze", cohort_beside(table), "--json", *outcomes, "--table1", table.with_name("one.docx")),
        ),
        "analyze --report": ("analyze", table, "--report", table.with_name("report.html")),
        "analyze P.kal --figures": ("analyze", project, "--figures", table.with_name("figures")),
        "classify --save": ("classify", table, "--save", model),
        "predict": ("predict", model, table, "--out", out),
    }
    if table.stem != "1M":
        commands["study --splits 2"] = ("study", table, "--splits", 2)
    if table.stat().st_size < _SMALL_BYTES:  # The library's table has it on the others.
        commands["classify, a quantity"] = ("classify", table, "--label", "x0")
    for feature, words in commands.items():
        seconds, megabytes = python(*KERNALIGN, *words)
        yield {"feature": feature, "seconds": seconds, "megabytes": megabytes}


INTERFACES = {
    "jobs": ("Whole jobs", from_script("jobs.py")),
    "command": ("Commands", command_line),
    "window": ("Window", from_script("window.py")),
    "library": ("Library", from_script("library.py")),
}


def cell(figures: Figures) -> str:
    seconds = figures["seconds"]
    text = f"{seconds:.1f} s" if seconds >= 1 else f"{seconds * 1000:.{0 if seconds >= 0.01 else 1}f} ms"
    if ratio := figures.get("ratio"):
        text += f" ({ratio:.{0 if ratio >= 10 else 1 if ratio >= 0.1 else 2}f}x)"
    return text + (f" / {figures['stall'] * 1000:.0f}" if "stall" in figures else "")


def print_table(title: str, results: dict[str, list[Figures]]) -> None:
    """A dash marks a feature that does not apply to an input, or is not run on it."""
    lines = [["", *results], ["---", *["--:"] * len(results)]]
    cells = [{each["feature"]: cell(each) for each in found} for found in results.values()]
    for feature in dict.fromkeys(name for column in sorted(cells, key=len, reverse=True) for name in column):
        lines.append([feature, *(column.get(feature, "–") for column in cells)])
    lines.append(
        ["Peak memory", *(f"{max(f['megabytes'] for f in found):,.0f} MB" for found in results.values())]
    )
    print(f"\n## {title}\n", *(f"| {' | '.join(line)} |" for line in lines), sep="\n", flush=True)


def print_start() -> None:
    ours, empty = (
        min(python("-c", _UNTIL_PAINTED + code)[0] for _ in range(5)) for code in (_OUR_WINDOW, _EMPTY_WINDOW)
    )
    print(f"\nThe window appears in {ours:.2f} s; an empty one with a pyqtgraph plot in {empty:.2f} s.")
    print(f"kernalign --help takes {min(python(*KERNALIGN, '--help')[0] for _ in range(5)):.2f} s.")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--inputs", nargs="+", choices=INPUTS, default=USUAL)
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
            python(HERE / "inputs.py", name, table)  # Apart, as a process inherits its parent's peak memory.
        for interface in arguments.interfaces:
            title, measure = INTERFACES[interface]
            results[interface] = {name: list(measure(table)) for name, table in tables.items()}
            print_table(title, results[interface])
            if interface == "window":
                print_start()
    if arguments.json:
        arguments.json.write_text(json.dumps(results, indent=1))


if __name__ == "__main__":
    main()
