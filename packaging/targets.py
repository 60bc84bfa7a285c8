"""How the two platforms' runtimes differ."""

from dataclasses import dataclass
from pathlib import Path

from tools import BUILD, HERE


@dataclass(frozen=True)
class Target:
    """Paths are relative to the runtime's folder."""

    conda_platform: str
    wheel_platform: str
    python: str
    stdlib: str
    extensions: str
    libraries: str
    qt: str
    runner: tuple[str | Path, ...] = ()

    @property
    def packages(self) -> str:
        return f"{self.stdlib}/site-packages"

    @property
    def workshop(self) -> Path:
        return BUILD / self.conda_platform

    def interpreter(self, runtime: Path) -> tuple[str | Path, ...]:
        """The command that runs this runtime's Python on the building machine."""
        return (*self.runner, runtime / self.python, "-I", "-B")


LINUX = Target(
    conda_platform="linux-64",
    wheel_platform="x86_64-manylinux_2_28",
    python="bin/python3.12",
    stdlib="lib/python3.12",
    extensions="lib/python3.12/lib-dynload",
    libraries="lib",
    qt="lib/python3.12/site-packages/PySide6/Qt",
)
WINDOWS = Target(
    conda_platform="win-64",
    wheel_platform="x86_64-pc-windows-msvc",
    python="python.exe",
    stdlib="Lib",
    extensions="DLLs",
    libraries="Library/bin",
    qt="Lib/site-packages/PySide6",
    runner=(HERE / "windows/wine.sh", BUILD / "wine"),
)
