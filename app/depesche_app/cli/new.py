from pathlib import Path

import click

from depesche.base.files import parse_json, read_text
from depesche.base.i18n import _
from depesche.board.variants import find_board
from depesche.desk.desk import Desk
from depesche.rules.plausibility import position_doubts
from depesche.rules.position import Position
from depesche.rules.position_json import opening_position, position_on
from depesche_app.cli.arguments import PATH, game_argument, pairs, read_position
from depesche_app.cli.terminal import say


@click.command(help=_("Start a game. An existing file is never overwritten."))
@game_argument
@click.option("--id", "game_id", required=True, help=_("The game's id, such as D-0001."))
@click.option("--variant", help=_("The variant's id; `depesche variants` lists them."))
@click.option("--position", type=PATH, help=_("Start from this position (JSON) instead of the opening."))
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help=_("A setting; `depesche set` lists them."))
@click.option("--player", "players", multiple=True, metavar="POWER=ADDRESS", help=_("The address of a power's player."))
@click.option("--grey-address", help=_("The address that all players share for grey press."))
def new(
    game: Path,
    game_id: str,
    variant: str | None,
    position: Path | None,
    settings: tuple[str, ...],
    players: tuple[str, ...],
    grey_address: str | None,
) -> None:
    chosen = pairs(settings, "--set") | {
        f"address.{power}": address for power, address in pairs(players, "--player").items()
    }
    if grey_address:
        chosen["grey_address"] = grey_address
    start = Desk.new(game, game_id, chosen, _first_position(variant, position)).position()
    say([_("{id} begins in {phase}: {path}", id=game_id, phase=start.phase, path=game)])
    for doubt in position_doubts(start):
        say([f"{_('Notice')}: {doubt}"])


def _first_position(variant: str | None, file: Path | None) -> Position:
    if file is None:
        return opening_position(find_board(variant))
    if variant is None:
        return read_position(file)
    return position_on(find_board(variant), parse_json(read_text(file), str(file)))
