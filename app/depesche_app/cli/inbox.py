from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.printing import mail_lines, open_lines, skipped_hint
from depesche_app.cli.terminal import say


@click.command(help=_("Who has sent what for this turn; with a mail's number, how it was read."))
@game_argument
@click.argument("number", metavar="[MAIL]", type=int, required=False)
def inbox(game: Path, number: int | None) -> None:
    shown = Desk(game).inbox()
    if number is not None:
        mail = shown.mail(number)
        if mail is None:
            raise DepescheError(_("There is no mail {number} in {turn}.", number=number, turn=shown.phase.turn))
        say(mail_lines(mail))
        return
    say([str(shown.phase)])
    width = max(20, *(len(row.title) + 2 for row in shown.rows))
    for row in shown.rows:
        say([f"  {row.title:<{width}}{row.status!s:<18}{' '.join(f'#{mail.id}' for mail in row.mails)}"])
    say(f"  {next(mail_lines(mail))}" for mail in shown.others)
    say([skipped_hint(shown.skipped)] if shown.skipped else [])
    say(open_lines(shown.obstacles, shown.questions, shown.mails))
