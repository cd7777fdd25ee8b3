"""How a game has ended, in the few figures that scoring needs."""

from collections.abc import Mapping
from dataclasses import dataclass

from depesche.base.errors import DepescheError
from depesche.base.files import Json
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.rules.codes import parse_power


@dataclass(frozen=True)
class GameResult:
    """Powers are codes, so that a result outlives its board."""

    centres: Mapping[str, int]
    eliminated: Mapping[str, int]  # the year, as far as it is known
    year: int | None
    winners: tuple[str, ...]  # several if one player has won with them together
    draw: tuple[str, ...]  # empty if there are winners
    first_year: int
    is_classic: bool  # seven powers and 34 centres


def is_classic(board: Board) -> bool:
    return (len(board.powers), len(board.centres)) == (7, 34)


def result_from_line(board: Board, line: Json) -> GameResult:
    """From `centres`, `eliminated`, `year`, `winner` and `draw`. Without the last two, the centres decide."""
    centres = _numbers(board, line, "centres")
    if missing := [power for code, power in board.powers.items() if code not in centres]:
        raise DepescheError(_("The centres of {power} are missing.", power=missing[0]))
    if not 0 < (total := sum(centres.values())) <= len(board.centres):
        raise DepescheError(
            _("The centres add up to {total}, and the board has {most}.", total=total, most=len(board.centres))
        )
    year, eliminated = line.get("year"), _numbers(board, line, "eliminated")
    if year is not None and (type(year) is not int or not board.first_year <= year <= 9999):
        raise DepescheError(_("“{text}” is no year of this game.", text=year))
    for code, out in eliminated.items():
        if centres[code]:
            raise DepescheError(_("{power} owns centres, and so is not eliminated.", power=board.powers[code]))
        if not board.first_year <= out <= (year or 9999):
            raise DepescheError(_("“{text}” is no year of this game.", text=out))
    winners, draw = _sharers(board, centres, line.get("winner")), _sharers(board, centres, line.get("draw"))
    if winners and draw:
        raise DepescheError(_("A game has a winner or ends in a draw, not both."))
    if (top := board.victor(centres)) and top not in winners:
        if winners or draw:
            raise DepescheError(_("{power} has the centres to win alone.", power=board.powers[top]))
        winners = (top,)
    if not winners and not draw:
        draw = tuple(code for code in board.powers if centres[code])
    ordered = {code: centres[code] for code in board.powers}
    return GameResult(ordered, eliminated, year, winners, draw, board.first_year, is_classic(board))


def _code(board: Board, name: object) -> str:
    return parse_power(board, str(name)).code


def _numbers(board: Board, line: Json, key: str) -> dict[str, int]:
    given = line.get(key) or {}
    if not isinstance(given, dict) or any(type(value) is not int or value < 0 for value in given.values()):
        raise DepescheError(_("“{key}” needs a whole number, 0 or more, for each power that it names.", key=key))
    return {_code(board, name): value for name, value in given.items()}


def _sharers(board: Board, centres: Mapping[str, int], given: object) -> tuple[str, ...]:
    names = given if isinstance(given, list) else [given] if given else []
    codes = tuple(dict.fromkeys(_code(board, name) for name in names))
    if out := [board.powers[code] for code in codes if not centres[code]]:
        raise DepescheError(_("{power} owns no centre, and so can neither win nor share a draw.", power=out[0]))
    return codes
