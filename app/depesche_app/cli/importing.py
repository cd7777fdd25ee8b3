from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche_app.cli.arguments import PATH, game_argument
from depesche_app.cli.printing import filed_lines, skipped_hint
from depesche_app.cli.terminal import say, tamed


@click.command("import", help=_("File mails (.eml, .msg, mbox, text, a folder) and show how each line was read."))
@game_argument
@click.argument("files", nargs=-1, required=True, type=PATH)
def import_mails(game: Path, files: tuple[Path, ...]) -> None:
    desk = Desk(game)
    result = desk.import_files(files)
    inbox = desk.inbox()
    say(filed_lines(inbox, result.filed))
    say([result.summary, *([skipped_hint(inbox.skipped)] if result.finished or result.unrelated else [])])
    refusals = "\n".join(tamed(f"{one.source}: {one.reason}") for one in result.refusals)
    if result.has_failed:
        raise DepescheError(refusals)
    if refusals:
        click.echo(refusals, err=True)
