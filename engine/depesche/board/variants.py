"""Finds the board that a game, position or record names. Nothing else knows that one board is the standard."""

import json
import re
from contextlib import suppress
from functools import cache
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.files import Json, make_folder, read_text, write_file, writing
from depesche.base.i18n import _
from depesche.base.resources import resource, user_folder
from depesche.board.board import Board
from depesche.board.definition import read_board
from depesche.board.derivation import derived

_STANDARD = "standard"
_VERSUS = ("v", "vs", "versus", "against", "gegen")


def find_board(variant: object) -> Board:
    """What names no variant is played on the standard board."""
    name = _STANDARD if variant is None else str(variant).strip().lower()
    with suppress(KeyError):
        return _shipped_board(name)
    if path := _files(user_folder("variants")).get(name):
        return _added_board(path)
    if alike := [board for board in all_boards() if is_named(board, variant)]:
        return alike[0]
    known = ", ".join([*shipped_ids(), *_files(user_folder("variants"))])
    raise DepescheError(_("“{name}” is no variant; the variants are {all}.", name=variant, all=known))


def is_named(board: Board, name: object) -> bool:
    """By its id or a title, however that is spaced, and whatever stands between the powers of a duel."""
    key = _key(str(name))
    return bool(key) and key in map(_key, (board.variant, *board.titles.values()))


def _key(name: str) -> str:
    return "".join(word for word in re.findall(r"[^\W_]+", name.lower()) if word not in _VERSUS)


def shipped_ids() -> list[str]:
    """The standard game comes first."""
    return sorted(_files(resource("boards")), key=lambda name: name != _STANDARD)


def added_boards() -> tuple[list[Board], list[str]]:
    """The user's own, and what is wrong with those whose files no longer read."""
    boards, faults = [], []
    for path in _files(user_folder("variants")).values():
        try:
            boards.append(_added_board(path))
        except DepescheError as error:
            faults.append(f"{path}: {error}")
    return boards, faults


def all_boards() -> list[Board]:
    return [*map(_shipped_board, shipped_ids()), *added_boards()[0]]


def board_from(data: object) -> Board:
    """A definition may name a `base`, and say only what is different."""
    if isinstance(data, dict) and "base" in data:
        data = derived(json.loads(find_board(data["base"]).definition), data)
    return read_board(json.dumps(data))


def keep_board(board: Board) -> None:
    """Among the user's variants, in place of one with its id. Games have their own copies."""
    if board.variant in shipped_ids():
        raise DepescheError(_("“{name}” is the id of a variant that comes with Depesche.", name=board.variant))
    text = json.dumps(json.loads(_drawable(board).definition), ensure_ascii=False, indent=1)
    write_file(make_folder(user_folder("variants")) / f"{board.variant}.json", text)


def remove_board(variant: str) -> None:
    path = _files(user_folder("variants")).get(variant)
    if path is None:
        raise DepescheError(_("“{name}” is none of the variants that you have added.", name=variant))
    with writing(path):
        path.unlink()


def is_standard(board: Board) -> bool:
    return board is _shipped_board(_STANDARD)


def variant_entry(board: Board) -> Json:
    """What a position says so that its board is found again."""
    return {} if board.variant == _STANDARD else {"variant": board.variant}


def board_entry(board: Board) -> Json:
    """What a file says to bring its board along."""
    return {} if is_standard(board) else {"board": json.loads(board.definition)}


def carried_board(data: Json) -> Board:
    return _drawable(read_board(json.dumps(data["board"]))) if "board" in data else find_board(None)


def _drawable(board: Board) -> Board:
    drawn = _shipped_board(board.map_name).locations if not board.drawing and board.map_name in shipped_ids() else {}
    if not (board.drawing or board.locations.keys() <= drawn.keys()):
        raise DepescheError(_("The board needs a drawing, since no map of Depesche's has all its provinces."))
    return board


def _files(folder: Path) -> dict[str, Path]:
    return {path.stem: path for path in sorted(folder.glob("*.json"))}


def _added_board(path: Path) -> Board:
    return read_board(read_text(path))


@cache
def _shipped_board(variant: str) -> Board:
    return board_from(json.loads(_files(resource("boards"))[variant].read_text("utf-8")))
