"""Settings declared once: the same declaration validates, builds the form and builds the command line."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from numbers import Integral, Real
from typing import Any

from kernalign.errors import InputError
from kernalign.text import number, tr


@dataclass(frozen=True)
class Spec:
    """What one setting may hold, and how it is presented. A default of None means "automatic"."""

    default: Any
    label: str
    help: str
    kind: type
    low: float | None = None
    high: float | None = None
    above_low: bool = False
    choices: Mapping[Any, str] | None = None
    section: str | None = None
    option: str | None = None
    only_with: tuple[str, tuple[Any, ...]] | None = (
        None  # another setting, and its values under which this one counts
    )

    def flag(self, name: str) -> str:
        """The command-line option for the setting of this name."""
        return "--" + (self.option or name).replace("_", "-")

    def check(self, value: Any) -> None:
        if value is None and self.default is None:
            return
        if requirement := self._unmet_requirement(value):
            shown = number(value, "g") if isinstance(value, float) else repr(value)
            raise InputError(
                tr(
                    "{setting} must be {what}, not {value}.",
                    setting=tr(self.label),
                    what=requirement,
                    value=shown,
                )
            )

    def _unmet_requirement(self, value: Any) -> str | None:
        if self.choices is not None:
            allowed = list(self.choices)
            return None if value in allowed else tr("one of {choices}", choices=", ".join(map(repr, allowed)))
        if self.kind is int and not isinstance(value, Integral):
            return tr("a whole number")
        if self.kind is float and not (isinstance(value, Real) and math.isfinite(value)):
            return tr("a finite number")
        if self.low is not None and self.above_low and value <= self.low:
            return tr("greater than {limit}", limit=number(self.low))
        if self.low is not None and value < self.low:
            return tr("at least {limit}", limit=number(self.low))
        if self.high is not None and value > self.high:
            return tr("at most {limit}", limit=number(self.high))
        return None


def setting(default: Any, label: str, help: str, *, kind: type | None = None, **limits: Any) -> Any:
    """Declare a field of a `Settings` dataclass; `limits` are the other fields of `Spec`.

    `section` names the folded part of the form that holds it; `option` overrides its `--name`.
    """
    return field(
        default=default, metadata={"spec": Spec(default, label, help, kind or type(default), **limits)}
    )


@dataclass(frozen=True)
class Settings:
    """Base of every group of settings. An instance is always valid."""

    def __post_init__(self) -> None:
        for name, spec in self.specs().items():
            spec.check(getattr(self, name))

    @classmethod
    def specs(cls) -> dict[str, Spec]:
        return {item.name: item.metadata["spec"] for item in fields(cls) if "spec" in item.metadata}

    def applies(self, name: str) -> bool:
        """Whether a setting has any effect, given the others."""
        condition = self.specs()[name].only_with
        return condition is None or getattr(self, condition[0]) in condition[1]

    def changed(self) -> dict[str, Any]:
        """The settings that differ from their defaults."""
        values = {name: getattr(self, name) for name in self.specs()}
        return {name: value for name, value in values.items() if value != self.specs()[name].default}
