from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.desk.online.fetching import fetch_mails
from depesche.desk.online.sending import answer_at_once
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.printing import filed_lines, skipped_lines
from depesche_app.cli.terminal import say, tamed


@click.command(help=_("Import the game's new mails from the mailbox, which stays as it is."))
@game_argument
@click.option(
    "--all", "everything", is_flag=True, help=_("Look through the whole mailbox again, and list what is skipped.")
)
def fetch(game: Path, everything: bool) -> None:
    desk = Desk(game)
    fetched = fetch_mails(desk, everything=everything)
    result = fetched.result
    say(filed_lines(desk.inbox(), result.filed) if result.filed else ())
    if everything:
        say(line for mail in fetched.skipped for line in skipped_lines(mail, desk.settings().zone))
    say([result.summary])
    for refusal in result.refusals:
        click.echo(tamed(f"{refusal.source}: {refusal.reason}"), err=True)
    answers = answer_at_once(desk)
    say(answers.sent)
    if answers.problems:
        raise DepescheError("\n".join(map(tamed, answers.problems)))
