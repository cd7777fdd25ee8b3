"""What several commands take alike."""

from collections.abc import Iterable
from pathlib import Path

import click

from depesche.base.files import parse_json, read_text
from depesche.base.i18n import _
from depesche.board.variants import find_board
from depesche.rules.position import Position
from depesche.rules.position_json import position_from_json, position_on

# Not `exists=True`: a missing file is a refusal with its own message, not wrong usage.
PATH = click.Path(path_type=Path, readable=False)
game_argument = click.argument("game", type=PATH)


def pairs(words: Iterable[str], option: str) -> dict[str, str]:
    for word in words:
        if "=" not in word:
            raise click.BadParameter(_("“{text}” lacks its “=”.", text=word), param_hint=option)
    return {key.strip(): value for key, value in (word.split("=", 1) for word in words)}


def read_position(path: Path, variant: str | None = None) -> Position:
    """Without `variant`, on the board that the file names."""
    data = parse_json(read_text(path), str(path))
    return position_from_json(data) if variant is None else position_on(find_board(variant), data)
