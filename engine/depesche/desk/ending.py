"""Ending a game by hand, and taking that back."""

from collections.abc import Sequence
from dataclasses import replace

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.declension import as_subject
from depesche.board.places import Power
from depesche.game.game_file import GameFile
from depesche.house.seating import Seating
from depesche.rules.position import GameEnding, Position


def players_left(position: Position, seating: Seating) -> list[Power]:
    """The powers that can share a draw or be conceded the game."""
    return [power for power in position.survivors if seating.is_played(power, position.phase.turn.year)]


def ended(position: Position, seating: Seating, ending: GameEnding, powers: Sequence[Power]) -> Position:
    """`powers` share the draw, by default all that are left; or it is the one that the others concede to."""
    left = players_left(position, seating)
    if gone := [power for power in powers if power not in left]:
        raise DepescheError(_("{power} is no longer in play.", power=as_subject(gone[0])))
    chosen = tuple(power for power in left if power in powers or not powers)
    if ending is GameEnding.AGREED_DRAW:
        if len(chosen) < 2:
            raise DepescheError(_("A draw needs at least two powers."))
        return replace(position, ending=ending, draw=chosen)
    if ending is GameEnding.CONCESSION:
        if len({*powers}) != 1:
            raise DepescheError(_("Name the one power that the others concede to."))
        side = seating.side_of(powers[0]) if seating.counts_by_side else ()
        return replace(position, ending=ending, winner=powers[0], joint_winners=side if side[1:] else ())
    return replace(position, ending=GameEnding.ABANDONED)


def reopen(game: GameFile) -> None:
    position = game.history.position()
    if not position.is_ended_by_hand:
        raise DepescheError(_("This game was not ended by hand."))
    game.history.set_position(position.before_ending)
    game.actions.clear()
    game.note_reopening(now())
