"""What every reader hands over."""

from collections import Counter
from dataclasses import dataclass, field
from typing import Any

import pandas as pd

from kernalign.data.columns import Kind, Role
from kernalign.data.notes import Note


@dataclass(frozen=True, eq=False)
class Contents:
    """`kinds` and `roles` are those that the file declares; `unnamed` columns got their names here."""

    frame: pd.DataFrame
    kinds: dict[str, Kind] = field(default_factory=dict)
    roles: dict[str, Role] = field(default_factory=dict)
    unnamed: frozenset[str] = frozenset()
    notes: tuple[Note, ...] = ()


def unique_names(names: list[str]) -> list[str]:
    """Nameless columns become V1, V2… in every language, so that saved models find them again."""
    taken, seen = set(names), Counter[str]()
    result = []
    for position, given in enumerate(names, 1):
        name = base = given or f"V{position}"
        while name in taken and (seen[base] or not given):
            seen[base] += 1
            name = f"{base} ({max(2, seen[base])})"
        seen[base] = max(1, seen[base])
        taken.add(name)
        result.append(name)
    return result


def frame_of(columns: dict[str, Any]) -> pd.DataFrame:
    # Copying joins the columns into blocks, without which a wide frame is slow at everything.
    return pd.DataFrame(columns, copy=len(columns) > 90)
