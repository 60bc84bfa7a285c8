"""Which of a file's sheets or matrices holds the data."""

from kernalign.data.notes import Ambiguity, Answer
from kernalign.errors import InputError
from kernalign.text import listing, tr

_RIVAL = 0.2


def choose_part(weights: dict[str, float], wanted: str | None, names: tuple[str, ...]) -> str:
    """`wanted`, or the part that far outweighs the others; between rivals the user decides."""
    if wanted is not None:
        if wanted not in names:
            raise InputError(
                tr("The file has no “{name}”. It holds {names}.", name=wanted, names=listing(names, 20))
            )
        return wanted
    if not any(weights.values()):
        raise InputError(tr("The file is empty."))
    rivals = [name for name, weight in weights.items() if weight >= _RIVAL * max(weights.values())]
    if len(rivals) > 1:
        answers = [Answer(name, {"sheet": name}) for name in rivals]
        raise Ambiguity(tr("The file holds several tables. Which one should be read?"), answers)
    return rivals[0]
