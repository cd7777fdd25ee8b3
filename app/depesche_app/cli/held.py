from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.game.settings import power_named
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.printing import mail_lines
from depesche_app.cli.terminal import say


@click.command(help=_("Rule on a held mail: file it, file it as grey press, discard it, or keep it for a later turn."))
@game_argument
@click.argument("number", metavar="MAIL", type=int)
@click.argument("ruling", type=click.Choice(["file", "grey", "discard", "keep"]))
@click.option("--power", help=_("The power to file it for, if not the one that it seems to come from."))
def held(game: Path, number: int, ruling: str, power: str | None) -> None:
    desk = Desk(game)
    if ruling == "discard":
        desk.discard_mail(number)
    elif ruling == "keep":
        desk.keep_for_its_turn(number)
        say([_("Mail {number} waits for its turn.", number=number)])
    else:
        desk.file_mail(number, power_named(desk.settings().board, power) if power else None, as_grey=ruling == "grey")
    if mail := desk.inbox().mail(number):
        say(mail_lines(mail))
