"""Users' language: every sentence that a person reads goes through `tr`."""

import errno
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from numbers import Real
from string import Formatter
from typing import Any

_SWAP_MARKS = str.maketrans(".,", ",.")


@dataclass
class _Language(Formatter):
    translate: Callable[[str], str] = str
    decimal_comma: bool = False

    def format_field(self, value: Any, format_spec: str) -> str:
        written = format(value, format_spec)
        return written.translate(_SWAP_MARKS) if self.decimal_comma and isinstance(value, Real) else written


_language = _Language()


def use_language(translate: Callable[[str], str] = str, decimal_comma: bool = False) -> None:
    """Set the lookup that `tr` uses. Without arguments, go back to English."""
    _language.translate, _language.decimal_comma = translate, decimal_comma


def tr(template: str, /, **values: object) -> str:
    """Translate a literal `str.format` template and fill it in, with numbers in the language's style."""
    return _language.vformat(_language.translate(template), (), values)


def mark(template: str) -> str:
    """Mark a literal for translation where it is declared; pass it to `tr` where it is shown."""
    return template


def number(value: float, spec: str | None = None) -> str:
    """A number in the language's style: by default four significant digits, and thousands written out."""
    if spec is None:
        spec = ",.0f" if 1000 <= abs(value) < 1e15 else ".4g"
    return _language.format_field(value, spec)


def listing(items: Iterable[object], most: int = 5) -> str:
    """The first few items, and how many more there are."""
    names = [str(item) for item in items]
    shown = ", ".join(names[:most])
    return (
        shown
        if len(names) <= most
        else tr("{items} and {count:,} more", items=shown, count=len(names) - most)
    )


def cause_of(error: OSError) -> str:
    """Why the system refused. It says so in English, so the usual causes are translated here."""
    usual = {
        errno.ENOENT: tr("No such file or directory"),
        errno.EACCES: tr("Permission denied"),
        errno.EISDIR: tr("Is a directory"),
        errno.ENOSPC: tr("No space left on device"),
        errno.EROFS: tr("Read-only file system"),
    }
    return usual.get(error.errno or 0) or error.strerror or str(error)
