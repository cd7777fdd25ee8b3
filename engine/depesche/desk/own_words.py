"""What the GM writes into a report: a foreword, the reason for a correction, and the closing statements."""

import unicodedata
from collections.abc import Iterator
from dataclasses import replace
from enum import StrEnum

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.desk.redaction import redactor
from depesche.desk.tenures import leavers
from depesche.game.game_file import Event, EventKind, GameFile
from depesche.game.settings import Settings
from depesche.report.press import printable
from depesche.report.report import Article, Bulletin
from depesche.rules.phase import Turn

LONGEST = 20_000


class OwnWords(StrEnum):
    FOREWORD = "foreword"
    REASON = "reason"


def words_in(game: GameFile, turn: Turn, part: OwnWords) -> str:
    written = [one.details["text"] for one in game.events(turn, EventKind.WORDS) if one.details["part"] == part]
    return str(written[-1]) if written else ""


def write_words(game: GameFile, turn: Turn, part: OwnWords, text: str) -> None:
    """An empty text takes them out."""
    if (text := _cleaned(text)) != words_in(game, turn, part):
        game.add_event(turn, Event(EventKind.WORDS, now(), {"part": part.value, "text": text}))


def statements_in(game: GameFile) -> dict[Power | None, str]:
    """By power, and last the GM's own under None."""
    written = {one.details["power"]: one.details["text"] for one in game.events(None, EventKind.STATEMENT)}
    authors = (*game.history.board.powers.values(), None)
    return {author: text for author in authors if (text := written.get(author and author.code))}


def write_statement(game: GameFile, power: Power | None, text: str) -> None:
    position = game.history.position()
    if not position.is_over:
        raise DepescheError(_("Closing statements are for a game that is over."))
    if (text := _cleaned(text)) != statements_in(game).get(power, ""):
        details = {"power": power and power.code, "text": text}
        game.add_event(position.phase.turn, Event(EventKind.STATEMENT, now(), details))


def with_own_words(game: GameFile, turn: Turn, bulletin: Bulletin, is_final: bool) -> Bulletin:
    redacted = redactor(_with_only_secrets(game), ())
    statements = statements_in(game) if is_final else {}
    return replace(
        bulletin,
        foreword=redacted(words_in(game, turn, OwnWords.FOREWORD)),
        reason=redacted(words_in(game, turn, OwnWords.REASON)) if bulletin.is_correction else "",
        statements=tuple(Article(power, redacted(text)) for power, text in statements.items()),
    )


def _with_only_secrets(game: GameFile) -> Iterator[Settings]:
    """The GM may well name an address of his own choice; a password or a hidden player slips in by mistake."""
    settings = replace(game.settings(), gm_address="", grey_address="")
    if settings.openness.hides_names:
        yield settings
        yield from (replace(settings, players={power: leaver}) for power, leaver in leavers(game))
    else:
        yield replace(settings, players={power: replace(one, address="") for power, one in settings.players.items()})


def _cleaned(text: str) -> str:
    if len(text) > LONGEST:
        raise DepescheError(_("The text has {count} characters; {most} are the most.", count=len(text), most=LONGEST))
    return unicodedata.normalize("NFC", printable(text)).strip()
