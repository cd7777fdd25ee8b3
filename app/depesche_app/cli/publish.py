from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche_app.cli.arguments import PATH, game_argument
from depesche_app.cli.output import chosen_turn, language_option, turn_option
from depesche_app.cli.terminal import show_progress


@click.command("publish", help=_("Write the report in every form, and the site of the whole game."))
@game_argument
@click.option("-o", "--out", type=PATH, help=_("The folder; usually the one that holds the game."))
@language_option
@turn_option
def publish_command(game: Path, out: Path | None, lang: str | None, turn: str | None) -> None:
    from depesche_app.publishing.bundle import publish

    desk = Desk(game)
    done = publish(desk, out or game.parent, lang, chosen_turn(desk, turn), show_progress)
    paths = {
        _("Page"): done.html,
        _("Text"): done.text,
        "PDF": done.pdf,
        _("Mail to all"): done.eml,
        _("Attachments for webmail"): done.attachments,
        "WordPress": done.blog,
        _("Calendar entry"): done.calendar,
        _("Website"): done.site,
    }
    for label, path in paths.items():
        if path:
            click.echo(f"{label:<{max(map(len, paths))}}  {path}")
