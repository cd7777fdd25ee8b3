from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.desk.club import remember_games
from depesche.desk.desk import Desk
from depesche.game.settings import power_named
from depesche_app.cli.arguments import game_argument, pairs
from depesche_app.cli.printing import HIDDEN_PASSWORD
from depesche_app.cli.terminal import say


@click.command("set", help=_("Change a game's settings, or list them."))
@game_argument
@click.argument("changes", nargs=-1, metavar="[KEY=VALUE]...")
@click.option("--new-player", metavar="POWER", help=_("Announce in the next report that this power has a new player."))
def settings(game: Path, changes: tuple[str, ...], new_player: str | None) -> None:
    desk = Desk(game)
    power = power_named(desk.settings().board, new_player) if new_player else None
    changed = pairs(changes, "KEY=VALUE")
    if power:  # first, while the game still knows who is leaving
        desk.change_player(
            power, desk.settings().with_pairs({key: changed[key] for key in changed if key != "deadline"}).player(power)
        )
    if changed:
        desk.configure(changed)
    current, deadline = desk.settings(), desk.deadline()
    if any(key.startswith(("name.", "address.")) for key in changed):
        remember_games([current])
    shown = current.as_pairs() | {"deadline": f"{deadline.astimezone(current.zone):%Y-%m-%d %H:%M}" if deadline else ""}
    say(f"{key}={HIDDEN_PASSWORD if value and key.startswith('password') else value}" for key, value in shown.items())
