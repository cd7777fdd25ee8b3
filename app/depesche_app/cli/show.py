import json
from collections.abc import Iterator
from pathlib import Path

import click

from depesche.base.i18n import _, ngettext
from depesche.board.declension import as_subject, in_nominative
from depesche.game.history import current_position
from depesche.report.verdict import verdict
from depesche.rules.position import Position
from depesche.rules.position_json import position_to_json
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.terminal import say


def state_of_play(position: Position) -> str:
    if position.ending:
        return verdict(position)
    if position.winner:
        return _("The game is over: {power} has won.", power=as_subject(*position.winners))
    if position.draw:
        return _("The game is over: {powers} have agreed on a draw.", powers=in_nominative(position.draw))
    return _("Now waiting for: {phase}", phase=position.phase)


def position_lines(position: Position) -> Iterator[str]:
    yield state_of_play(position)
    for power in position.survivors:
        centres = position.centres_of(power)
        yield f"\n{power}: {', '.join(map(str, position.units_of(power))) or '–'}"
        if dislodged := position.dislodged_of(power):
            yield "  " + _("Has to retreat: {units}", units=", ".join(map(str, dislodged)))
        yield f"  {ngettext('{n} centre', '{n} centres', len(centres))}: {', '.join(map(str, centres)) or '–'}"


@click.command(help=_("Print the current position."))
@game_argument
@click.option("--json", "as_json", is_flag=True, help=_("As JSON, which `new --position` reads."))
def show(game: Path, as_json: bool) -> None:
    position = current_position(game)
    if as_json:
        say([json.dumps(position_to_json(position))])
        return
    say(position_lines(position))
