"""What every build step shares: where things are, and running other programs."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import time
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent
BUILD = Path(os.environ.get("KERNALIGN_BUILD_DIR", ROOT / "build")).resolve()
DIST = Path(os.environ.get("KERNALIGN_DIST_DIR", ROOT / "dist")).resolve()
ICON = ROOT / "resources/kernalign_resources/icons/kernalign.svg"
VERSION = re.findall(r'__version__ = "(.+)"', (ROOT / "core/kernalign/__init__.py").read_text("utf-8"))[0]

_started = time.monotonic()


def say(step: str) -> None:
    print(f"[{time.monotonic() - _started:4.0f} s] {step}", flush=True)


def run(*words: str | Path, env: dict[str, str] | None = None, **options: Any) -> str:
    """Run a program and return what it printed. `env` adds to the environment."""
    done = subprocess.run(
        words, env=os.environ | (env or {}), stdout=subprocess.PIPE, text=True, check=False, **options
    )
    if done.returncode:
        sys.exit(f"{done.stdout}\n{words[0]} failed with status {done.returncode}.")
    return done.stdout


def _require(debian_packages: dict[str, str]) -> None:
    """Stop with advice unless each program, given with the Debian package that holds it, is installed."""
    needed = {"objdump": "binutils", "rsvg-convert": "librsvg2-bin"} | debian_packages
    advice = [f"Install {name}." for name in ("uv", "micromamba") if not shutil.which(name)]
    if missing := [package for program, package in needed.items() if not shutil.which(program)]:
        advice.append(f"Run: sudo apt-get install --no-install-recommends {' '.join(missing)}")
    if advice:
        sys.exit("\n".join(["The build lacks some tools.", *advice]))


def start_build(purpose: str, debian_packages: dict[str, str]) -> bool:
    """Read the command line and check the tools. Returns whether to compress in haste."""
    parser = argparse.ArgumentParser(description=purpose)
    parser.add_argument("--fast", action="store_true", help="compress lightly, for a trial")
    arguments = parser.parse_args()
    _require(debian_packages)
    DIST.mkdir(parents=True, exist_ok=True)
    return bool(arguments.fast)


def remove(*paths: Path) -> None:
    for path in paths:
        if path.is_dir() and not path.is_symlink():
            shutil.rmtree(path)
        else:
            path.unlink(missing_ok=True)


def fresh(folder: Path) -> Path:
    remove(folder)
    folder.mkdir(parents=True)
    return folder


def place(source: Path, target: Path, mode: int = 0o644) -> None:
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.copyfile(source, target)
    target.chmod(mode)


def files_in(folder: Path) -> list[Path]:
    return sorted(path for path in folder.rglob("*") if not path.is_dir())


def render_icon(size: int, target: Path) -> Path:
    target.parent.mkdir(parents=True, exist_ok=True)
    run("rsvg-convert", f"--width={size}", f"--height={size}", "--output", target, ICON)
    return target
