from pathlib import Path

import click

from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.desk.online.account import account_of
from depesche.post.servers import Service
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.output import chosen_turn, language_option, turn_option
from depesche_app.cli.terminal import say


@click.command(help=_("Put the report on the blog, or update its post."))
@game_argument
@click.option("--draft/--publish", default=None, help=_("How a new post appears on the blog."))
@language_option
@turn_option
def post(game: Path, draft: bool | None, lang: str | None, turn: str | None) -> None:
    from depesche.desk.online.posting import blog_entry, post_report
    from depesche_app.publishing.pictures import map_pngs

    desk = Desk(game)
    account_of(desk).server(Service.BLOG)
    posted = post_report(desk, blog_entry(desk, map_pngs, lang or "", chosen_turn(desk, turn)), draft)
    say([*posted.notices, posted.summary])
