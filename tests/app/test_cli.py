import gc
import json
import os
import subprocess
import sys

import pandas as pd
import pytest
from PySide6.QtGui import QImage

from kernalign.data.examples import load_example
from kernalign_app.cli import COMMANDS

HEAVY = {"numba", "numpy", "pandas", "scipy", "sklearn", "pyqtgraph", "PySide6"}


def modules_after(code):
    script = f"import sys\ntry:\n    {code}\nfinally:\n    print(*sys.modules, file=sys.stderr)"
    finished = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, text=True, errors="replace", check=True
    )
    return set(finished.stderr.split())


@pytest.mark.parametrize("words", [[], *([name] for name in COMMANDS)])
def test_help_imports_nothing_heavy(words):
    assert not HEAVY & modules_after(f"from kernalign_app.cli import main; main({[*words, '--help']})")


def test_the_window_opens_before_the_library_loads():
    assert HEAVY & modules_after("import kernalign_app.shell.application") == {"PySide6"}


def test_analyze_needs_no_qt():
    assert "PySide6" not in modules_after(
        "from kernalign_app.cli import main; main(['analyze', 'example:iris'])"
    )


def test_analyze_prints_json_and_repeats_itself(command):
    code, out, _ = command("analyze", "example:wine", "--json")
    facts = json.loads(out)
    assert code == 0 and (facts["rows"], facts["n_clusters"], facts["structure"]) == (178, 3, "clear")
    assert facts["collapsed"] is False and 0.8 < facts["alignment"] < 1 and facts["sigma"] > 0
    assert command("analyze", "example:wine", "--json")[1] == out


def test_a_calling_program_keeps_its_garbage_collector(command):
    before = gc.get_threshold()
    frozen = gc.get_freeze_count()
    for file in ("example:iris", "example:unknown"):
        command("analyze", file, "--json")
        assert gc.get_threshold() == before and gc.get_freeze_count() <= frozen


def test_a_saved_project_gives_its_result_again_or_takes_new_settings(command, tmp_path):
    project, rows = tmp_path / "p.kal", tmp_path / "rows.csv"
    first = command("analyze", "example:wine", "--clusters", 4, "--save", project, "--json")[1]
    assert command("analyze", project, "--json", "--out", rows, "--decimal-comma")[1] == first
    assert set(pd.read_csv(rows, sep=";", decimal=",")["cluster"]) == {1, 2, 3, 4}
    assert json.loads(command("analyze", project, "--clusters", 2, "--json")[1])["n_clusters"] == 2


def test_no_output_overwrites_the_input(command, tmp_path):
    path = tmp_path / "in.csv"
    load_example("iris").frame.to_csv(path, index=False)
    before = path.read_bytes()
    for flag in ("--out", "--save", "--report"):
        code, _, err = command("analyze", path, flag, path)
        assert code == 2 and "input file" in err and path.read_bytes() == before


@pytest.mark.parametrize(
    ("content", "options", "cause"),
    [
        ("", [], "empty"),
        ("a,b\n1.5,2.5\n", [], "row"),
        ("a,b\n" + "1.5,2.5\n" * 9, [], "same|equal|constant"),
        ("name\n" + "".join(f"person {n}\n" for n in range(30)), [], "column"),
        ("a,b\n1.5,2\ninf,3\n2.5,7\n4.5,1\n", [], "infinit"),
        ("a,b\n" + "1.5,2\n2.5,3\n4.5,9\n" * 4, ["--clusters", 5], "distinct|different"),
        ("a,b\n1.5,2\n2.5,3\n4.5,9\n", ["--m", 1], "greater than 1"),
        ("a,b\n1.5,2\n2.5,3\n4.5,9\n", ["--label", "c"], "no column “c”"),
        ("a,b\n1.5,2\n2.5,3\n4.5,9\n", ["--exclude", "2-9"], "between 1 and 3"),
        ("a,b\n1.5,2\n2.5,3\n4.5,9\n", ["--role", "a=boss"], "one of feature"),
    ],
)
def test_bad_input_names_its_cause(command, tmp_path, content, options, cause):
    (tmp_path / "t.csv").write_text(content)
    code, out, err = command("analyze", tmp_path / "t.csv", *options)
    assert code == 2 and not out and any(word in err for word in cause.split("|")), err


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux can lack a display")
def test_no_display_is_a_message():
    bare = {k: v for k, v in os.environ.items() if k not in ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")}
    finished = subprocess.run(
        [sys.executable, "-m", "kernalign_app"], env=bare, capture_output=True, check=False
    )
    assert finished.returncode == 2 and b"no display" in finished.stderr


def test_selftest_passes_and_takes_a_screenshot(command, tmp_path):
    code, out, _ = command("selftest", "--screenshot", tmp_path / "s.png")
    assert code == 0, out
    assert QImage(str(tmp_path / "s.png")).width() > 600


def test_the_dissertations_proposals_are_run_compared_and_reported(command, tmp_path):
    options = "--method", "dissertation", "--consensus-clusters", "--fcm-distance", "mahalanobis", "--compare"
    report = tmp_path / "r.html"
    code, printed, _ = command(
        "analyze", "example:gaussians-2", *options, "--report", report, "--language", "en"
    )
    assert code == 0 and "Hierarchical, on the proximity" in printed
    assert all(words in report.read_text("utf-8") for words in ("fixed beforehand at 4", "Unlike the kernel"))
    facts = json.loads(command("analyze", "example:gaussians-2", *options, "--json")[1])
    assert facts["comparison"]["hierarchical-proximity"]["n_clusters"] == 4


def test_a_command_as_a_process_prints_the_same_and_loads_only_what_it_uses(command, tmp_path):
    table = tmp_path / "wine.csv"
    load_example("wine").frame.to_csv(table, index=False)
    expected = command("analyze", table, "--json")[1]  # This also fills numba's cache.
    finished = subprocess.run(
        [sys.executable, "-X", "importtime", "-m", "kernalign_app", "analyze", table, "--json"],
        capture_output=True,
        encoding="utf-8",
        check=True,
    )
    assert finished.stdout == expected
    loaded = {line.rpartition("|")[2].strip() for line in finished.stderr.splitlines()}
    assert "pandas" in loaded
    assert not loaded & {"sklearn", "scipy.stats", "numpy.f2py.rules", "numba.typed.typeddict"}


def test_a_deferred_module_still_works():
    code = (
        "from kernalign_app.commands.startup import prepare_process; prepare_process(); import scipy.spatial"
    )
    used = "; import numpy; numpy.testing.assert_equal(scipy.spatial.transform.Rotation.identity().magnitude(), 0)"
    assert "numpy.testing._private" in modules_after(code + used) - modules_after(code)


def test_no_job_uses_a_deferred_module():
    code = (
        "from kernalign_app.cli import main; sys.argv[1:] = ['classify', 'example:iris']; assert not main(); "
        "from kernalign_app.commands.startup import _DEFERRED; "
        "assert all(type(sys.modules[name]) is not type(sys) for name in _DEFERRED)"
    )
    assert "sklearn" in modules_after(code)
