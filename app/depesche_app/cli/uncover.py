from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.printing import mail_lines
from depesche_app.cli.terminal import say


@click.command(help=_("Show a GM who plays a covered line of a rival's mail, or all of it. The report says so."))
@game_argument
@click.argument("number", metavar="MAIL", type=int)
@click.argument("line", type=int, required=False)
def uncover(game: Path, number: int, line: int | None) -> None:
    desk = Desk(game)
    desk.uncover(number, None if line is None else line - 1)
    for turn in (None, *reversed(desk.turns())):
        if mail := desk.inbox(turn).mail(number):
            say(mail_lines(mail))
            return
