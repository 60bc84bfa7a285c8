"""One text file with the licence of everything that an installer carries."""

import json
import re
from collections.abc import Iterator
from email import message_from_bytes
from pathlib import Path

from targets import LINUX, Target
from tools import HERE, files_in

_COMMON = Path("/usr/share/common-licenses")
_LICENCE_NAME = re.compile("licen[cs]e|copying|notice", re.IGNORECASE)
_QT_WHEELS = ("pyside6_essentials", "shiboken6")

Component = tuple[str, list[Path]]


def _conda_packages(runtime: Path) -> Iterator[Component]:
    for record in sorted(runtime.glob("conda-meta/*.json")):
        facts = json.loads(record.read_bytes())
        texts = files_in(Path(facts["extracted_package_dir"]) / "info/licenses")
        yield f"{facts['name']} {facts['version']} ({facts['license']})", texts


def _wheels(packages: Path) -> Iterator[Component]:
    for record in sorted(packages.glob("*.dist-info")):
        facts = message_from_bytes((record / "METADATA").read_bytes())
        texts = [path for path in files_in(record) if _LICENCE_NAME.search(str(path.relative_to(record)))]
        if record.name.lower().startswith(_QT_WHEELS):  # They come without their licence.
            texts = [HERE / "qt-notice.txt"]
        yield f"{facts['Name']} {facts['Version']}", texts


def third_party_licences(runtime: Path, target: Target) -> str:
    """Call before pruning, which removes conda's records."""
    components = [*_conda_packages(runtime), *_wheels(runtime / target.packages)]
    if target == LINUX:
        components.append(("ICU, inside Qt", sorted(_COMMON.parent.glob("doc/libicu[0-9]*/copyright"))[:1]))
    components.append(("GNU LGPL and GPL, version 3", [_COMMON / "LGPL-3", _COMMON / "GPL-3"]))
    parts = ["Kernalign includes the following software.\n", *(f"  {title}" for title, _ in components)]
    for title, texts in components:
        if not texts:
            raise SystemExit(f"No licence text was found for {title}.")
        parts.append(f"\n{'=' * 80}\n{title}\n{'=' * 80}")
        parts += [f"\n{path.read_text('utf-8', errors='replace')}" for path in texts]
    return "\n".join(parts)
