#!/usr/bin/env python3
"""Build the Windows setup program into dist/, on Linux."""

import re
from pathlib import Path, PureWindowsPath

from runtime import assemble
from targets import WINDOWS
from tools import DIST, HERE, ROOT, VERSION, files_in, place, remove, render_icon, run, say, start_build

_MINGW = "x86_64-w64-mingw32"
_TOOLS = {
    "icotool": "icoutils",
    "makensis": "nsis",
    "wine": "wine wine64",
    f"{_MINGW}-gcc": "gcc-mingw-w64-x86-64-win32",
}
_SOURCES = HERE / "windows"
# Windows wants a version as four numbers.
_NUMBERS = [*re.findall(r"\d+", VERSION)[:3], "0"]


def _icon(target: Path) -> None:
    small = [render_icon(size, target.with_name(f"icon-{size}.png")) for size in (16, 20, 24, 32, 48, 64)]
    large = render_icon(256, target.with_name("icon-256.png"))
    run("icotool", "--create", "--output", target, *small, "--raw", large)


def _launcher(tree: Path) -> None:
    workshop = tree.parent
    _icon(workshop / "kernalign.ico")
    script = (_SOURCES / "launcher.rc").read_text().format(version=VERSION, numbers=",".join(_NUMBERS))
    (workshop / "launcher.rc").write_text(script)
    run(f"{_MINGW}-windres", "--include-dir", _SOURCES, "launcher.rc", "resources.o", cwd=workshop)
    inputs = (_SOURCES / "launcher.c", workshop / "resources.o", tree / "python312.dll")
    # The stack is python.exe's size, which Python's recursion limits assume.
    options = ("-O2", "-s", "-municode", "-mwindows", "-Wl,--stack,4000000")
    run(f"{_MINGW}-gcc", *options, *inputs, "-o", tree / "Kernalign.exe")


def _removals(tree: Path) -> str:
    """The uninstaller's commands, each folder after its contents."""
    commands = []
    for path in sorted(tree.rglob("*"), reverse=True):
        name = str(PureWindowsPath(path.relative_to(tree))).replace("$", "$$")
        commands.append(f'{"RMDir" if path.is_dir() else "Delete"} "$INSTDIR\\{name}"\n')
    return "".join(commands)


def main() -> None:
    fast = start_build(__doc__, _TOOLS)
    tree = WINDOWS.workshop / "tree"
    remove(tree)
    assemble(tree, WINDOWS)
    _launcher(tree)
    place(ROOT / "LICENSE", tree / "Kernalign-LICENSE.txt")
    place(_SOURCES / "kernalign.cmd", tree / "bin/kernalign.cmd")
    place(_SOURCES / "user_path.py", tree / "user_path.py")
    (WINDOWS.workshop / "removals.nsh").write_text(_removals(tree), "utf-8")
    say("Compressing")
    setup = DIST / f"kernalign-{VERSION}-windows-setup.exe"
    values = {
        "VERSION": VERSION,
        "NUMBERS": ".".join(_NUMBERS),
        "KIBIBYTES": sum(path.stat().st_size for path in files_in(tree)) // 1024,
        "WORKSHOP": WINDOWS.workshop,
        "OUTPUT": setup,
    } | ({"FAST": 1} if fast else {})
    definitions = [f"-D{name}={value}" for name, value in values.items()]
    run("makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *definitions, _SOURCES / "setup.nsi")
    say(f"{setup}: {setup.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
