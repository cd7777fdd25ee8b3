from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.desk.letters.to_players import seal_letter
from depesche.mail.composing import as_text
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.terminal import say


@click.command(help=_("Fix your own orders, if you play, and print the seal mail to send to all players."))
@game_argument
def seal(game: Path) -> None:
    desk = Desk(game)
    desk.seal()
    say([as_text(seal_letter(desk))])
