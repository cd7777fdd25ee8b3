import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.desk.inbox import Inbox
from depesche.desk.reports import describe_trace
from depesche.desk.turn_state import SEAL_FIRST, Obstacle
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.printing import open_lines
from depesche_app.cli.show import state_of_play
from depesche_app.cli.terminal import say

GM_HAS_TO_DECIDE = 3


@click.command(help=_("Play the turn as far as the mails decide it."))
@game_argument
@click.option("--force", is_flag=True, help=_("Void what is unanswered, take the defaults and finish the turn."))
@click.option("--preview", is_flag=True, help=_("Show the result and the branches that applied, and change nothing."))
@click.pass_obj
def adjudicate(started: float, game: Path, force: bool, preview: bool) -> None:
    desk = Desk(game)
    done = desk.preview(force) if preview else desk.adjudicate(force, asked_at=datetime.fromtimestamp(started, UTC))
    if done.report and preview:
        from depesche.report.text import report_text

        say(report_text(done.report).splitlines())
        say([_("Only for the GM:")] if done.traces else [])
        say(f"  {trace.power}: {describe_trace(trace)}" for trace in done.traces)
    elif done.report:
        say(_("Played: {phase}", phase=phase.before.phase) for phase in done.phases)
        say([state_of_play(done.report.position)])
    say(f"{_('Notice')} ({notice.power}): {notice.remark}" for notice in done.notices if done.phases)
    if done.obstacles or preview:
        inbox = desk.inbox()
        say(_small_talk(inbox) if preview else ())
        say(open_lines(done.obstacles, inbox.questions, inbox.mails))
    if done.obstacles:
        say([_advice(done.obstacles)])
        sys.exit(GM_HAS_TO_DECIDE)


def _small_talk(inbox: Inbox) -> Iterator[str]:
    for row in inbox.rows:
        if row.small_talk:
            yield _("Passed over as small talk ({power}):", power=row.power)
            yield from (f"  {sentence}" for sentence in row.small_talk)


def _advice(obstacles: tuple[Obstacle, ...]) -> str:
    if any(obstacle.remark.text == SEAL_FIRST for obstacle in obstacles):
        return _("Import your own orders, and then use `depesche seal`.")
    return _("Import further mails, use `depesche answer` or `depesche held`, or take the defaults with --force.")
