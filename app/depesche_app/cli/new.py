from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.board.variants import find_board
from depesche.desk.club import draw_lots, load_club, remember_games, seats
from depesche.desk.desk import Desk
from depesche.game.settings import Player, Settings
from depesche.rules.plausibility import position_doubts
from depesche.rules.position_json import opening_position
from depesche_app.cli.arguments import PATH, game_argument, pairs, read_position
from depesche_app.cli.terminal import say


@click.command(help=_("Start a game. An existing file is never overwritten."))
@game_argument
@click.option("--id", "game_id", help=_("The game's id, such as D-0001."))
@click.option("--next-id", is_flag=True, help=_("Take the id that follows that of your latest game."))
@click.option("--variant", help=_("The variant's id; `depesche variants` lists them."))
@click.option("--position", type=PATH, help=_("Start from this position (JSON) instead of the opening."))
@click.option("--set", "settings", multiple=True, metavar="KEY=VALUE", help=_("A setting; `depesche set` lists them."))
@click.option("--player", "players", multiple=True, metavar="POWER=ADDRESS", help=_("The address of a power's player."))
@click.option("--grey-address", help=_("The address that all players share for grey press."))
@click.option(
    "--lot",
    "lots",
    multiple=True,
    metavar="PLAYER",
    help=_("A player whose power is drawn by lot: “Name <address>”, or one that `depesche club` lists."),
)
def new(
    game: Path,
    game_id: str | None,
    next_id: bool,
    variant: str | None,
    position: Path | None,
    settings: tuple[str, ...],
    players: tuple[str, ...],
    grey_address: str | None,
    lots: tuple[str, ...],
) -> None:
    if game_id is None and not next_id:
        raise click.MissingParameter(param_hint="'--id'", param_type="option")
    if game_id is not None and next_id:
        raise click.UsageError(_("{one} and {other} do not go together.", one="--id", other="--next-id"))
    game_id = load_club().next_id if game_id is None else game_id
    chosen = pairs(settings, "--set") | {
        f"address.{power}": address for power, address in pairs(players, "--player").items()
    }
    if grey_address:
        chosen["grey_address"] = grey_address
    start = read_position(position, variant) if position else opening_position(find_board(variant))
    if lots:
        given = Settings(start.board, game_id).with_pairs({key: chosen[key] for key in chosen if key != "deadline"})
        chosen |= draw_lots(given, list(map(_player, lots)))
    made = Desk.new(game, game_id, chosen, start).settings()
    remember_games([made])
    say([_("{id} begins in {phase}: {path}", id=game_id, phase=start.phase, path=game)])
    for power in seats(made) if lots else ():
        say([f"{power}: {made.player(power).name or made.player(power).address or '–'}"])
    for doubt in position_doubts(start):
        say([f"{_('Notice')}: {doubt}"])


def _player(text: str) -> Player:
    if "@" not in text:
        return load_club().member(text) or Player(text.strip())
    name, _bracket, address = text.strip().removesuffix(">").rpartition("<")
    known = None if name.strip() else load_club().member(address)
    return known or Player(name.strip().strip('"'), address.strip().lower())
