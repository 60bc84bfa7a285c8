#!/usr/bin/env python3
"""Build the .deb and the tarball into dist/."""

import os
from pathlib import Path

from runtime import LICENCES, assemble
from targets import LINUX
from tools import DIST, HERE, ICON, ROOT, VERSION, files_in, fresh, place, render_icon, run, say, start_build

_ICON_SIZES = (16, 24, 32, 48, 64, 128, 256)


def _program(folder: Path) -> None:
    """What runs from any folder: the same files serve the .deb and the tarball."""
    assemble(folder / "runtime", LINUX)
    (folder / "runtime" / LICENCES).rename(folder / LICENCES)
    place(ROOT / "LICENSE", folder / "LICENSE.txt")
    place(HERE / "linux/kernalign", folder / "kernalign", 0o755)


def _desktop_files(share: Path) -> None:
    place(HERE / "linux/kernalign.desktop", share / "applications/kernalign.desktop")
    place(HERE / "linux/kernalign.xml", share / "mime/packages/kernalign.xml")
    place(ICON, share / "icons/hicolor/scalable/apps/kernalign.svg")
    for size in _ICON_SIZES:
        render_icon(size, share / f"icons/hicolor/{size}x{size}/apps/kernalign.png")


def _deb(tree: Path, level: int) -> Path:
    _desktop_files(tree / "usr/share")
    place(ROOT / "LICENSE", tree / "usr/share/doc/kernalign/copyright")
    (tree / "usr/share/doc/kernalign" / LICENCES).symlink_to(f"/opt/kernalign/{LICENCES}")
    (tree / "usr/bin").mkdir()
    (tree / "usr/bin/kernalign").symlink_to("/opt/kernalign/kernalign")
    kibibytes = sum(path.lstat().st_size // 1024 + 1 for path in files_in(tree))
    control = (HERE / "linux/control").read_text("utf-8").format(version=VERSION, size=kibibytes)
    (fresh(tree / "DEBIAN") / "control").write_text(control, "utf-8")
    deb = DIST / f"kernalign_{VERSION}_amd64.deb"
    run("dpkg-deb", "--root-owner-group", "-Zxz", f"-z{level}", "--build", tree, deb)
    return deb


def _tarball(program: Path, level: int) -> Path:
    _desktop_files(program / "share")
    place(HERE / "linux/add-to-menu", program / "add-to-menu", 0o755)
    tarball = DIST / f"kernalign-{VERSION}-linux-x86_64.tar.xz"
    options = ("--owner=0", "--group=0", "--sort=name", f"--use-compress-program=xz -T0 -{level}")
    run("tar", "--create", *options, "--file", tarball, "--directory", program.parent, program.name)
    return tarball


def main() -> None:
    level = 0 if start_build(__doc__, {"dpkg-deb": "dpkg", "xz": "xz-utils"}) else 3
    os.umask(0o022)
    tree = fresh(LINUX.workshop / "tree")
    program = tree / "opt/kernalign"
    _program(program)
    run("chmod", "-R", "u+w,go-w,a+rX", tree)
    say("Compressing")
    for package in (_deb(tree, level), _tarball(program, level)):
        say(f"{package}: {package.stat().st_size / 1e6:.0f} MB")


if __name__ == "__main__":
    main()
