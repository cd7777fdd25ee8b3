"""Which results have left the GM's desk. Only those need a correction when they are taken back."""

from contextlib import suppress
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.game.game_file import opened
from depesche.rules.phase import Turn


def note_published(path: Path, up_to: Turn | None = None) -> None:
    """For whatever writes a result out. A game that cannot be changed just now may still be exported."""
    with opened(path) as game:
        if not game.history.unpublished(up_to):
            return
    with suppress(DepescheError), opened(path, write=True) as game:
        game.history.note_published(up_to)


def latest_is_published(path: Path) -> bool:
    with opened(path) as game:
        return game.history.latest_is_published()
