import click

from depesche.base.i18n import _
from depesche.desk.club import forget_member, load_club
from depesche_app.cli.terminal import say


@click.command(help=_("List the players that Depesche remembers from your games, and the next game's id."))
@click.option("--forget", multiple=True, metavar="PLAYER", help=_("Take a player off the list, by name or address."))
def club(forget: tuple[str, ...]) -> None:
    for player in forget:
        forget_member(player)
    known = load_club()
    say([_("The next game is {id}.", id=known.next_id)])
    say(" ".join(filter(None, (one.name, one.address and f"<{one.address}>"))) for one in known.players)
