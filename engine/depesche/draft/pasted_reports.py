"""A report that was read from text, as one of a player's game."""

from dataclasses import replace
from datetime import datetime

from depesche.base.i18n import language
from depesche.draft.game import NO_ID, PlayerGame, Received, Source
from depesche.foreign.reports.reconstruction import Reconstruction
from depesche.foreign.reports.transcript import Transcript
from depesche.report.report import Bulletin, PublicGame, Report
from depesche.rules.plausibility import require_playable
from depesche.rules.position import Position
from depesche.rules.results import TurnResult


def known_positions(game: PlayerGame | None) -> list[Position]:
    """The present one last."""
    reports = game.reports if game else []
    return [position for one in reports for position in (*(phase.before for phase in one.phases), one.report.position)]


def as_received(
    text: Transcript, found: Reconstruction, chosen: Position, game: PlayerGame | None, deadline: datetime | None = None
) -> Received:
    """`chosen` is the GM's position, that of the rules, or one that the player has mended."""
    public = (
        replace(game.latest.game, id=game.id) if game else PublicGame(chosen.board, text.game_id or NO_ID, language())
    )
    if not found.phases:
        return Received(Report(public, chosen, deadline=deadline), Source.TEXT)
    phases, source, disputed = found.phases, _source(found, chosen), tuple(found.findings.disputed)
    earlier = next((one for one in (game.reports[::-1] if game else ()) if one.turn == found.turn), None)
    if earlier and (played := tuple(one for one in earlier.phases if one.before.phase < phases[0].before.phase)):
        is_sound = earlier.source in (Source.RECORD, Source.CONFIRMED)
        source = source if is_sound or source not in (Source.CONFIRMED, Source.UNCONFIRMED) else earlier.source
        phases, disputed = (*played, *phases), (*earlier.disputed, *disputed)
    report = Report(public, chosen, TurnResult(phases), Bulletin(seal_salt=text.seal_salt), deadline)
    return Received(report, source, disputed)


def _source(found: Reconstruction, chosen: Position) -> Source:
    if chosen not in (found.position, found.by_the_rules):
        return Source.MENDED
    if found.findings.unread:
        return Source.PARTLY_READ
    if found.findings.differences:
        return Source.DISPUTED
    if found.is_confirmed:
        return Source.CONFIRMED
    return Source.UNCONFIRMED if found.findings.has_compared else Source.BARE_ORDERS


def mend_position(game: PlayerGame, position: Position) -> None:
    require_playable(position)
    latest = game.reports[-1]
    if position != latest.report.position:
        source = Source.MENDED if latest.phases else Source.TEXT
        game.reports[-1] = replace(latest, report=replace(latest.report, position=position), source=source)


def enter_deadline(game: PlayerGame, deadline: datetime | None) -> None:
    game.reports[-1] = replace(game.reports[-1], report=replace(game.latest, deadline=deadline))
