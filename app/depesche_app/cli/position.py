from pathlib import Path

import click

from depesche.base.files import parse_json, read_text
from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.rules.plausibility import position_doubts
from depesche.rules.position_json import position_on
from depesche_app.cli.arguments import PATH, game_argument
from depesche_app.cli.show import state_of_play
from depesche_app.cli.terminal import say


@click.command(help=_("Replace the current position with one from a JSON file. The next report says so."))
@game_argument
@click.argument("file", type=PATH)
def position(game: Path, file: Path) -> None:
    data, desk = parse_json(read_text(file), str(file)), Desk(game)
    edited = position_on(desk.settings().board, data)
    desk.edit_position(edited)
    say([state_of_play(edited)])
    for doubt in position_doubts(edited):
        say([f"{_('Notice')}: {doubt}"])
