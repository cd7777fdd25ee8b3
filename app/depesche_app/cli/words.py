from pathlib import Path

import click

from depesche.base.files import read_text
from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.desk.editorial import Editorial
from depesche.desk.own_words import OwnWords
from depesche.game.settings import power_named
from depesche_app.cli.arguments import game_argument, pairs
from depesche_app.cli.output import chosen_turn, turn_option
from depesche_app.cli.terminal import say


@click.command(
    help=_(
        "Write or list your own words for the next report that goes out. An empty text takes them out, and @FILE"
        " stands for the text in that file."
    )
)
@game_argument
@turn_option
@click.option("--foreword", metavar="TEXT", help=_("It stands at the top of the report."))
@click.option("--reason", metavar="TEXT", help=_("Why the report is a correction."))
@click.option(
    "--statement",
    "statements",
    multiple=True,
    metavar="POWER=TEXT",
    help=_("A closing statement for the final report; GM=TEXT is your own."),
)
def words(game: Path, turn: str | None, foreword: str | None, reason: str | None, statements: tuple[str, ...]) -> None:
    desk, editorial = Desk(game), Editorial(game)
    which, board = chosen_turn(desk, turn) or editorial.next_report(), desk.settings().board
    given = {OwnWords.FOREWORD: foreword, OwnWords.REASON: reason}
    parts = {part: _text(text) for part, text in given.items() if text is not None}
    closing = {
        None if author.upper() == "GM" else power_named(board, author): _text(text)
        for author, text in pairs(statements, "--statement").items()
    }
    if parts or closing:
        editorial.write(which, parts, closing)
    written = editorial.words(which)
    say([str(which), f"{_('Foreword')}: {written[OwnWords.FOREWORD] or '–'}"])
    if written[OwnWords.REASON]:
        say([f"{_('Reason for the correction')}: {written[OwnWords.REASON]}"])
    say(f"{author or _('The GM')}: {text}" for author, text in editorial.statements().items())


def _text(given: str) -> str:
    """“@all: …” is a text."""
    is_file = given.startswith("@") and (" " not in given or Path(given[1:256]).is_file())
    return read_text(Path(given[1:])) if is_file else given
