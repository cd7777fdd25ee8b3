from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.tactics.cases import suggest_case
from depesche.tactics.player import SECONDS
from depesche_app.cli.arguments import PATH
from depesche_app.cli.case_lines import answer_lines


@click.command(help=_("Print the computer player's orders for a JSON Lines file of positions."))
@click.argument("file", type=PATH)
@click.option("--seed", type=click.IntRange(min=0), metavar="N", help=_("The same number gives the same orders."))
@click.option(
    "--seconds",
    type=click.FloatRange(min=0),
    default=SECONDS,
    metavar="S",
    help=_("The longest time to think about one position."),
)
def suggest(file: Path, seed: int | None, seconds: float) -> None:
    answer_lines(file, lambda case: suggest_case(case, seed, seconds), {"orders": []})
