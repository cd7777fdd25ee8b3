from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.printing import mail_lines
from depesche_app.cli.terminal import say


@click.command(help=_("Answer the question on a line of a mail: type the order, take a proposal, or void it."))
@game_argument
@click.argument("number", metavar="MAIL", type=int)
@click.argument("line", type=int)
@click.argument("text", required=False)
@click.option("--proposal", type=click.IntRange(1), help=_("Take the proposal with this number."))
@click.option("--void", is_flag=True, help=_("Void the order."))
@click.option("--withdraw", is_flag=True, help=_("Take back an earlier answer."))
def answer(
    game: Path, number: int, line: int, text: str | None, proposal: int | None, void: bool, withdraw: bool
) -> None:
    if sum((text is not None, proposal is not None, void, withdraw)) != 1:
        raise click.UsageError(_("Give exactly one of: {choices}.", choices="TEXT, --proposal, --void, --withdraw"))
    desk = Desk(game)
    if proposal:
        asked = desk.inbox().mail(number)
        lines = asked.lines[line - 1 : line] if asked and line > 0 else ()
        proposals = [offer for one in lines for question in one.questions for offer in question.proposals]
        if proposal > len(proposals):
            raise DepescheError(_("Line {line} has no proposal {number}.", line=line, number=proposal))
        text = proposals[proposal - 1]
    if withdraw:
        desk.withdraw_answer(number, line - 1)
    else:
        desk.answer(number, line - 1, text)
    if mail := desk.inbox().mail(number):
        say(mail_lines(mail))
