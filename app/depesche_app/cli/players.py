from pathlib import Path

import click

from depesche.base.i18n import _, listed, ngettext
from depesche.desk.desk import Desk
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.terminal import say


@click.command(help=_("List who has played each power, and which turns he missed."))
@game_argument
def players(game: Path) -> None:
    for one in Desk(game).tenures():
        parts = [one.name or one.address or "–", ngettext("{n} turn", "{n} turns", len(one.turns))]
        if one.turns:
            parts[-1] += f" ({' – '.join(dict.fromkeys(map(str, (one.turns[0], one.turns[-1]))))})"
        if one.missed:
            parts.append(_("missed: {turns}", turns=listed(one.missed)))
        say([f"{one.power}: {', '.join(parts)}"])
