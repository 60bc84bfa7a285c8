"""What a further table holds that the first did not, in words."""

from kernalign.data.preparation import Inspection
from kernalign.text import listing, tr


def inspection_notes(found: Inspection) -> list[str]:
    notes = [
        tr(
            "“{column}” has new categories, which count as none of the known ones: {names}.",
            column=column,
            names=listing(names),
        )
        for column, names in found.unseen.items()
    ]
    if found.filled:
        notes.append(
            tr(
                "Rows with missing cells: {rows:,}. Typical values were filled in, in {names}.",
                rows=found.filled_rows,
                names=listing(found.filled, 8),
            )
        )
    return notes
