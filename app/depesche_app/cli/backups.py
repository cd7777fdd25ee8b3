from pathlib import Path

import click

from depesche.base.dates import short_moment
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.game.backups import list_backups, restore_backup
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.terminal import say


@click.command(help=_("List a game's backups, or restore one."))
@game_argument
@click.option("--restore", type=click.IntRange(1), help=_("Restore the backup with this number."))
def backups(game: Path, restore: int | None) -> None:
    found = list_backups(game)
    if not found and not restore:
        say([_("There is no backup of {path} yet. One is made before each adjudication.", path=game)])
    if (restore or 0) > len(found):
        raise DepescheError(_("There is no such backup of {path}.", path=game))
    if restore:
        restore_backup(game, found[restore - 1])
        say([_("Restored. The game waits again in {phase}.", phase=found[restore - 1].phase)])
        return
    for number, backup in enumerate(found, 1):
        say([f"{number:>3}  {short_moment(backup.made)}  {backup.phase}"])
