"""A report's notes as lines in the current language."""

from collections.abc import Iterator

from depesche.base.i18n import _
from depesche.board.declension import in_dative
from depesche.report.press import printable
from depesche.report.report import Bulletin, NoteKind


def correction_lines(bulletin: Bulletin) -> list[str]:
    """Why the report is a correction, and what has changed."""
    reason = [_("Reason: {reason}", reason=" ".join(bulletin.reason.split()))] if bulletin.reason else []
    return [printable(line) for line in (*reason, *(str(note) for note in bulletin.notes if note.kind.is_change))]


def desk_lines(bulletin: Bulletin) -> list[str]:
    """All that is no part of a correction."""
    return [printable(line) for line in _desk_lines(bulletin)]


def all_lines(bulletin: Bulletin) -> list[str]:
    correction = [str(NoteKind.CORRECTION.value)] if bulletin.is_correction else []
    return [*correction, *correction_lines(bulletin), *desk_lines(bulletin)]


def _desk_lines(bulletin: Bulletin) -> Iterator[str]:
    early = [note for note in bulletin.notes if note.kind is NoteKind.BEFORE_SEAL]
    for note in bulletin.notes:
        if early and note is early[0]:
            yield note.kind.value.filled(power=in_dative(one.power for one in early if one.power))
        elif note.kind not in (NoteKind.BEFORE_SEAL, NoteKind.CORRECTION) and not note.kind.is_change:
            yield str(note)
