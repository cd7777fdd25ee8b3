from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.desk.editorial import Editorial
from depesche.game.settings import power_named
from depesche.rules.position import GameEnding
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.show import state_of_play
from depesche_app.cli.terminal import say

_ENDINGS = (GameEnding.AGREED_DRAW.value, GameEnding.CONCESSION.value, GameEnding.ABANDONED.value)


@click.command(
    help=_(
        "End the game by hand: in a draw of these powers or else of all survivors, by a concession to one power, or"
        " without a result. reopen takes that back."
    )
)
@game_argument
@click.argument("how", type=click.Choice((*_ENDINGS, "reopen"), case_sensitive=False))
@click.argument("powers", nargs=-1, metavar="[POWER]...")
def end(game: Path, how: str, powers: tuple[str, ...]) -> None:
    if powers and how in ("reopen", GameEnding.ABANDONED):
        raise click.UsageError(_("Powers go only with draw and concession."))
    desk = Desk(game)
    if how == "reopen":
        Editorial(game).reopen_game()
    else:
        Editorial(game).end_game(GameEnding(how), [power_named(desk.settings().board, name) for name in powers])
    say([state_of_play(desk.position())])
