from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.printing import mail_lines, skipped_lines
from depesche_app.cli.terminal import say


@click.command(help=_("List the mails that this turn's imports have skipped, or take one in."))
@game_argument
@click.option("--take", metavar="N", type=int, help=_("File the skipped mail with this number."))
def skipped(game: Path, take: int | None) -> None:
    desk = Desk(game)
    if take is not None:
        result = desk.take_in(take)
        if result.refusals:
            raise DepescheError(result.refusals[0].reason)
        say(line for mail in desk.inbox().mails if mail.id in result.filed for line in mail_lines(mail))
        say([result.summary])
        return
    zone, mails = desk.settings().zone, desk.skipped()
    for mail in mails:
        say(skipped_lines(mail, zone))
    say([] if mails else [_("No mail was skipped.")])
