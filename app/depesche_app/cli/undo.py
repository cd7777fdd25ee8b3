from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.terminal import say


@click.command(help=_("Take back the latest adjudication. The mails are kept."))
@game_argument
def undo(game: Path) -> None:
    desk = Desk(game)
    before = desk.report()
    say([_("Taken back. The game waits again in {phase}.", phase=desk.undo())])
    if before.result and before.position != before.result.after:
        say([_("Your edit of the position since then was taken back too.")])
