"""The toss that gives a neutral power to one of two players."""

import secrets
from dataclasses import replace
from datetime import datetime

from depesche.desk.turn_state import TurnState
from depesche.game.game_file import Event, EventKind
from depesche.rules.phase import Phase, Season, Step, Turn
from depesche.rules.position import Position


def toss_coin(state: TurnState, reached: Position, at: datetime) -> bool:
    """Whether it was due. No preview shows it, and an undo leaves it as it fell."""
    settings, neutrality = state.settings, reached.board.neutrality
    if neutrality is None or reached.phase < Phase(Turn(neutrality.last_year, Season.AUTUMN), Step.ADJUSTMENTS):
        return False
    neutral, sides = reached.board.powers[neutrality.power], settings.seating.sides
    if not (sides and settings.seating.awaits_coin(neutral)):
        return False
    lucky = secrets.choice(sides)
    joined = tuple((*side, neutral) if side == lucky else side for side in sides)
    state.game.save_settings(settings.seated(replace(settings.seating, sides=joined)))
    state.game.add_event(state.turn, Event(EventKind.COIN_TOSSED, at, {"power": lucky[0].code}))
    return True
