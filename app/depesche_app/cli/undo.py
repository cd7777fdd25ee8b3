from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche_app.cli.arguments import game_argument


@click.command(help=_("Take back the latest adjudication. The mails are kept."))
@game_argument
def undo(game: Path) -> None:
    click.echo(_("Taken back. The game waits again in {phase}.", phase=Desk(game).undo()))
