"""Icons, translations, the style sheet and the manual."""

from pathlib import Path

ROOT = Path(__file__).parent
# A wheel carries its own copy of the manual; a checkout has it at the top.
MANUAL = ROOT / "docs" if (ROOT / "docs").is_dir() else ROOT.parents[1] / "docs"
LANGUAGES = {"en": "English", "pt_BR": "Português (Brasil)"}
