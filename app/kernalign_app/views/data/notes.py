"""The reader's notes in a bar, a few at a time."""

from kernalign.data.notes import Note
from kernalign.text import tr
from kernalign_app.widgets.notice import Notice

_AT_ONCE = 3


def show_notes(notice: Notice, notes: tuple[Note, ...], start: int = 0) -> None:
    """Those that concern cells of the table come first, and make the bar a warning."""
    if not notes:
        notice.clear()
        return
    shown = sorted(notes, key=lambda note: not note.concerns_cells)[start : start + _AT_ONCE]
    following = start + _AT_ONCE if start + _AT_ONCE < len(notes) else 0
    more = (tr("More notes"), lambda: show_notes(notice, notes, following)) if len(notes) > _AT_ONCE else None
    say = notice.warn if shown[0].concerns_cells else notice.info
    say("\n".join(note.sentence() for note in shown), more)
