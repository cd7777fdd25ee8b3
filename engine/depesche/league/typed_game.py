"""A result that is typed in from the table."""

import re
from collections.abc import Iterator, Mapping
from datetime import date

from depesche.base.errors import DepescheError
from depesche.base.files import Json
from depesche.base.i18n import LANGUAGES, _, speaking
from depesche.board.board import Board
from depesche.league.game_result import result_from_line
from depesche.league.league import LeagueGame, LeagueSeat, tidy

_WITH_TURNS = re.compile(r"(.+?) ?\( ?([1-9][0-9]{0,3}) ?\)")


def typed_game(board: Board, name: str, ended: date, press: str, line: Json, players: Mapping[str, str]) -> LeagueGame:
    """`players` has for each power a name, or several with their turns: "Anna (6); Bert (10)"."""
    result = result_from_line(board, line)
    turns = 2 * ((result.year or board.first_year) - board.first_year + 1)
    seats = tuple(seat for code, text in players.items() for seat in _seats(code, text, turns))
    return LeagueGame(tidy(name), ended, board.variant, press, turns, result, seats, power_names(board))


def players_text(game: LeagueGame, power: str) -> str:
    """As `typed_game` reads it."""
    seats = [seat for seat in game.seats if seat.power == power]
    return "; ".join(f"{seat.name} ({seat.turns})" if seats[1:] else seat.name for seat in seats)


def power_names(board: Board) -> dict[str, dict[str, str]]:
    names: dict[str, dict[str, str]] = {code: {} for code in board.powers}
    for language in LANGUAGES:
        with speaking(language):
            for code, power in board.powers.items():
                names[code][language] = power.name
    return names


def _seats(power: str, text: str, turns: int) -> Iterator[LeagueSeat]:
    parts = [tidy(part) for part in re.split(r";|(?<=[0-9]\))\s*,", text) if tidy(part)]
    for part in parts:
        if found := _WITH_TURNS.fullmatch(part):
            yield LeagueSeat(power, found[1], int(found[2]))
        elif parts[1:]:
            raise DepescheError(_("Say how many turns {name} played, like this: Anna (6); Bert (10).", name=part))
        else:
            yield LeagueSeat(power, part, turns)
