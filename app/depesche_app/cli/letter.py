from pathlib import Path

import click

from depesche.base.i18n import _, pgettext, speaking
from depesche.board.places import Power
from depesche.desk.desk import Desk
from depesche.desk.letters import to_players
from depesche.desk.publication import note_published
from depesche.game.settings import power_named
from depesche.mail.composing import Outgoing, as_eml, as_text
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.output import chosen_turn, deliver, output_option, turn_option

_TO_ONE = {"receipt": to_players.receipt, "reminder": to_players.reminder}
_OF_A_TURN = {"seal": to_players.seal_letter, "reveal": to_players.reveal_letter}


@click.command(
    help=_(
        "Write a letter: the opening, a power's receipt or reminder, the seal, or the revealed instructions."
        " A file that ends in .eml gets a draft with its attachments, for your mail program."
    )
)
@game_argument
@click.argument("kind", type=click.Choice(("opening", *_TO_ONE, *_OF_A_TURN), case_sensitive=False))
@click.argument("power", required=False)
@turn_option
@output_option
def letter(game: Path, kind: str, power: str | None, turn: str | None, out: Path | None) -> None:
    if (kind in _TO_ONE) != bool(power) and kind != "opening":
        raise click.UsageError(_("A receipt and a reminder need a power; the other letters go to all."))
    if turn and kind not in _OF_A_TURN:
        raise click.UsageError(_("--turn goes only with seal and reveal."))
    desk, as_draft = Desk(game), out is not None and out.suffix.lower() == ".eml"
    named = power_named(desk.settings().board, power) if power else None
    if named and kind in _TO_ONE:
        outgoing = _TO_ONE[kind](desk, named)
    elif kind in _OF_A_TURN:
        outgoing = _OF_A_TURN[kind](desk, chosen_turn(desk, turn))
    else:
        outgoing = _opening(desk, named, with_map=as_draft)
    deliver(as_eml(outgoing) if as_draft else with_recipients(outgoing), out)
    if kind == "opening":  # it has the position
        note_published(game)
    if outgoing.attachments and not as_draft:
        click.echo(_("This letter has attachments. To get them, add -o FILE.eml."), err=True)


def _opening(desk: Desk, power: Power | None, with_map: bool) -> Outgoing:
    if not with_map:
        return to_players.opening_letter(desk, power=power)
    from depesche_app.publishing.pictures import map_pngs

    report = desk.report()
    with speaking(report.game.language):
        return to_players.opening_letter(desk, map_pngs(report), power)


def with_recipients(outgoing: Outgoing) -> str:
    fields = ((pgettext("mail header", "To"), outgoing.to), ("Bcc", outgoing.bcc))
    return "".join(f"{name}: {', '.join(addresses)}\n" for name, addresses in fields if addresses) + as_text(outgoing)
