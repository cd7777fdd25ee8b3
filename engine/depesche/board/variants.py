"""Finds the board that a game, position or record names. Nothing else knows that one board is the standard."""

from functools import cache

from depesche.base.errors import DepescheError
from depesche.base.files import Json
from depesche.base.i18n import _
from depesche.base.resources import resource
from depesche.board.board import Board
from depesche.board.definition import read_board

_STANDARD = "standard"


def find_board(variant: object) -> Board:
    """What names no variant is played on the standard board."""
    return _shipped_board(_STANDARD if variant is None else str(variant))


def variant_entry(board: Board) -> Json:
    """What a file says so that its board is found again."""
    return {} if board.variant == _STANDARD else {"variant": board.variant}


@cache
def _shipped_board(variant: str) -> Board:
    files = {path.stem: path for path in sorted(resource("boards").glob("*.json"))}
    if variant not in files:
        raise DepescheError(_("“{name}” is no variant; the variants are {all}.", name=variant, all=", ".join(files)))
    return read_board(files[variant].read_text("utf-8"))
