from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.desk.exchange import export_game, import_game
from depesche_app.cli.arguments import PATH, game_argument
from depesche_app.cli.output import deliver, output_option
from depesche_app.cli.terminal import say


@click.group(help=_("Exchange games with other programs, in the saved-game JSON of the Python package “diplomacy”."))
def exchange() -> None:
    pass


@exchange.command("export", help=_("Write the game's positions and the orders that were carried out."))
@game_argument
@output_option
def export_command(game: Path, out: Path | None) -> None:
    deliver(export_game(Desk(game)), out)


@exchange.command("import", help=_("Make a new game from a saved one. An existing file is never overwritten."))
@game_argument
@click.argument("file", type=PATH)
@click.option("--id", "game_id", required=True, help=_("The game's id, such as D-0001."))
def import_command(game: Path, file: Path, game_id: str) -> None:
    desk = import_game(file, game, game_id, lambda remark: say([remark]))
    say([_("{id} is imported up to {phase}: {path}", id=game_id, phase=desk.position().phase, path=game)])
