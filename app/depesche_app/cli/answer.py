from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.answering import offered_answers
from depesche.desk.desk import Desk
from depesche.notation.answers import Answer, AnswerKind
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.printing import mail_lines, option_for
from depesche_app.cli.terminal import say

_KINDS = {option_for(kind): kind for kind in AnswerKind if kind is not AnswerKind.TYPED}


@click.command(help=_("Answer the question on a line of a mail: take an answer that it offers, or type the order."))
@game_argument
@click.argument("number", metavar="MAIL", type=int)
@click.argument("line", type=int)
@click.argument("text", required=False)
@click.option("--proposal", type=click.IntRange(1), help=_("Take the proposal with this number."))
@click.option("--as", "kind", type=click.Choice(list(_KINDS)), help=_("Take the answer of this kind."))
@click.option("--void", is_flag=True, help=_("Void the order."))
@click.option("--ask", is_flag=True, help=_("Print a letter that asks the sender."))
@click.option("--withdraw", is_flag=True, help=_("Take back an earlier answer."))
def answer(
    game: Path,
    number: int,
    line: int,
    text: str | None,
    proposal: int | None,
    kind: str | None,
    void: bool,
    ask: bool,
    withdraw: bool,
) -> None:
    if sum((text is not None, proposal is not None, kind is not None, void, ask, withdraw)) != 1:
        choices = "TEXT, --proposal, --as, --void, --ask, --withdraw"
        raise click.UsageError(_("Give exactly one of: {choices}.", choices=choices))
    desk = Desk(game)
    if ask:
        _ask(desk, number)
        return
    if withdraw:
        desk.withdraw_answer(number, line - 1)
    elif proposal:
        proposals = _offered(desk, number, line, AnswerKind.TYPED)
        if proposal > len(proposals):
            raise DepescheError(_("Line {line} has no proposal {number}.", line=line, number=proposal))
        desk.answer(number, line - 1, proposals[proposal - 1])
    elif text is None:
        wanted = _KINDS[kind] if kind else AnswerKind.VOID
        desk.answer(number, line - 1, next(iter(_offered(desk, number, line, wanted)), Answer(wanted)))
    else:
        desk.answer(number, line - 1, text)
    if mail := desk.inbox().mail(number):
        say(mail_lines(mail))


def _offered(desk: Desk, number: int, line: int, kind: AnswerKind) -> list[Answer]:
    mail = desk.inbox().mail(number)
    if mail is None or not 0 < line <= len(mail.lines):
        return []
    return [one for one in offered_answers(mail, mail.lines[line - 1]) if one.kind is kind]


def _ask(desk: Desk, number: int) -> None:
    from depesche.desk.letters.to_players import query
    from depesche_app.cli.letter import with_recipients

    say(with_recipients(query(desk, number)).splitlines())
