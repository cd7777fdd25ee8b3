import sys
from collections.abc import Iterator, Mapping
from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, listed
from depesche.desk.desk import Desk
from depesche.desk.online import sending
from depesche.desk.online.account import account_of
from depesche.desk.online.dispatches import LetterKind, dispatches
from depesche.desk.online.outbox import OutboxEntry, mark_as_sent, outbox
from depesche.post.servers import Service
from depesche.report.maps import MapKind
from depesche.report.report import Report
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.output import language_option
from depesche_app.cli.terminal import say, tamed

_GM_DECIDES = 3


@click.command(help=_("Send the letters of that kind which have not been sent yet."))
@game_argument
@click.argument("kind", type=click.Choice([kind.value for kind in LetterKind], case_sensitive=False))
@click.option("--again", is_flag=True, help=_("Also send what is in doubt or, if nothing is, what has been sent."))
@click.option("--mark-sent", is_flag=True, help=_("Send nothing, and note that the players have these letters."))
@click.option("--list", "only_list", is_flag=True, help=_("Send nothing, and show what would be sent."))
@language_option
def send(game: Path, kind: str, again: bool, mark_sent: bool, only_list: bool, lang: str | None) -> None:
    if again and mark_sent:
        raise click.UsageError(_("--again and --mark-sent contradict each other."))
    desk = Desk(game)
    account_of(desk).server(Service.SMTP)
    entries = outbox(desk, dispatches(desk, LetterKind(kind), _paint, lang or ""))
    if nowhere := [entry.lacking for entry in entries if not entry.latest and not entry.dispatch.letter.is_personal]:
        raise DepescheError(nowhere[0])
    in_doubt = any(entry.uncertain for entry in entries)
    chosen = [(entry, _recipients(entry, again or mark_sent, again and not in_doubt)) for entry in entries]
    say(f"{entry.dispatch.title}: {entry.lacking}" for entry in entries if entry.unreachable)
    if not any(recipients for _entry, recipients in chosen):
        say([] if in_doubt else [_("There is nothing to send.")])
    elif only_list or mark_sent:
        for entry, recipients in chosen:
            say([f"{entry.dispatch.title}: {listed(recipients)}"] if recipients else [])
            if not only_list:
                mark_as_sent(desk, entry.dispatch, recipients)
    else:
        result = sending.send(desk, chosen)
        say([*result.sent, result.summary])
        if result.problems:
            raise DepescheError("\n".join(map(tamed, [*result.problems, *_doubts(desk, entries)])))
    if doubts := list(_doubts(desk, entries)):
        say(doubts)
        sys.exit(_GM_DECIDES)
    if kind == LetterKind.REPORT and any(
        one.due for one in outbox(desk, dispatches(desk, LetterKind.DEADLINE, _paint))
    ):
        say([_("The players do not know the present deadline. `depesche send GAME deadline` tells them.")])


def _paint(report: Report) -> Mapping[MapKind, bytes]:
    from depesche_app.publishing.pictures import map_pngs

    return map_pngs(report)


def _recipients(entry: OutboxEntry, with_uncertain: bool, everybody: bool) -> list[str]:
    return list(entry.latest) if everybody else [*entry.due, *(entry.uncertain if with_uncertain else ())]


def _doubts(desk: Desk, entries: list[OutboxEntry]) -> Iterator[str]:
    doubtful = [entry for entry in outbox(desk, (entry.dispatch for entry in entries)) if entry.uncertain]
    yield from (f"{entry.dispatch.title}: {entry.doubt}" for entry in doubtful)
    if doubtful:
        yield _("If it has arrived, add --mark-sent. If not, add --again.")
