from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.actions import NOTHING_TO_UNDO
from depesche.desk.desk import Desk
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.terminal import say


@click.command(help=_("Take back the latest adjudication. The mails are kept."))
@game_argument
@click.option("--reason", default="", metavar="TEXT", help=_("Why the report is a correction."))
@click.option("--seen", is_flag=True, help=_("The players know this result, although Depesche has not published it."))
@click.option("--action", is_flag=True, help=_("Take back your last action instead, such as an answer or a setting."))
def undo(game: Path, reason: str, seen: bool, action: bool) -> None:
    desk = Desk(game)
    if action and (reason or seen):
        raise click.UsageError(_("{one} and {other} do not go together.", one="--action", other="--reason/--seen"))
    if action:
        if (undone := desk.undo_action()) is None:
            raise DepescheError(str(NOTHING_TO_UNDO))
        say([undone.taken_back])
        return
    before = desk.report()
    say([_("Taken back. The game waits again in {phase}.", phase=desk.undo(reason, seen))])
    if before.result and before.position.before_ending != before.result.after:
        say([_("Your edit of the position since then was taken back too.")])
