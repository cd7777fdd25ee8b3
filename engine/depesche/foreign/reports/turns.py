"""Which turn a report's orders belong to, also where no title says so."""

from dataclasses import replace

from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.foreign.reports.starting_position import fits
from depesche.foreign.reports.transcript import Transcript, TurnText
from depesche.notation.headings import Section
from depesche.rules.phase import Season, Step, Turn
from depesche.rules.position import Position
from depesche.rules.position_json import opening_position


def dated_turns(
    board: Board, text: Transcript, latest: Position | None, chosen: Turn | None, doubts: list[str]
) -> dict[Turn, TurnText]:
    """The oldest first. `chosen` replaces the date of the last."""
    turns = {turn: one for turn, one in text.turns.items() if turn and one}
    if undated := text.turns.get(None):
        if not turns:
            turns[chosen or _guessed(board, text, undated, latest, doubts)] = undated
        elif any(line.section in (None, Section.MOVES) for line in turns[max(turns)].orders):
            doubts.append(_("The text names no turn; {turn} is a guess.", turn=max(turns).following))
            turns[max(turns).following] = undated
        else:  # only the retreats or builds have a title
            last = turns[max(turns)]
            turns[max(turns)] = replace(last, orders=undated.orders + last.orders, fates=undated.fates + last.fates)
    if chosen and chosen != max(turns):
        return {chosen: turns[max(turns)]}
    return dict(sorted(turns.items()))


def _guessed(board: Board, text: Transcript, orders: TurnText, latest: Position | None, doubts: list[str]) -> Turn:
    opening = opening_position(board)
    if latest and (latest.phase.step is not Step.MOVES or fits(latest, orders)):
        return latest.phase.turn
    if coming := text.after.phase or (text.deadline and text.deadline.phase):
        year, season = coming.turn.year, coming.turn.season
        previous = Turn(year, Season.SPRING) if season is Season.AUTUMN else Turn(year - 1, Season.AUTUMN)
        return max(opening.phase.turn, previous if coming.step is Step.MOVES else coming.turn)
    if not latest and fits(opening, orders):
        return opening.phase.turn
    turn = (latest or opening).phase.turn.following
    doubts.append(_("The text names no turn; {turn} is a guess.", turn=turn))
    return turn
