"""What the commands that publish something have in common."""

import re
from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.files import write_file
from depesche.base.i18n import LANGUAGES, _
from depesche.desk.desk import Desk
from depesche.notation.subject import read_subject
from depesche.rules.phase import Turn
from depesche.rules.position import Position
from depesche_app.cli.arguments import PATH

_PHASE_CODE = re.compile(r"F\d{1,4}[MR]", re.IGNORECASE)

language_option = click.option(
    "--lang", type=click.Choice(LANGUAGES, case_sensitive=False), help=_("Usually the language of the game's reports.")
)
turn_option = click.option("--turn", help=_("An earlier turn: F1901 is the spring, H1901 the autumn."))
output_option = click.option(
    "-o",
    "--out",
    type=PATH,
    callback=lambda _context, _option, path: None if path == Path("-") else path,
    help=_("Write to this file, and not to standard output."),
)


def turn_named(text: str, position: Position) -> Turn | None:
    """Written as in a mail's subject. F1901M is refused: in a phase's code, F is the autumn."""
    turns = read_subject(position.board, text, "", position.phase.turn.year).turns
    return turns[0] if len(turns) == 1 and not _PHASE_CODE.search(text) else None


def chosen_turn(desk: Desk, text: str | None) -> Turn | None:
    if text is None:
        return None
    if turn := turn_named(text, desk.position()):
        return turn
    raise DepescheError(_("“{text}” is no turn; write F1901 for the spring, H1901 for the autumn.", text=text))


def deliver(content: str | bytes, out: Path | None) -> None:
    if out is None:
        click.echo(content, nl=False)
    else:
        write_file(out, content)
        if out.is_file():  # not /dev/stdout
            click.echo(_("Saved as {path}.", path=out))
