from pathlib import Path

import click

from depesche.base.i18n import _, language, speaking
from depesche.league.league import League, tidy
from depesche.league.scoring import DRAW_SIZE, system_named
from depesche.league.spreadsheet import league_csv
from depesche.league.storage import change_league, create_league, load_league
from depesche.league.table import league_table, table_headings
from depesche.report.league_page import league_html
from depesche_app.cli.arguments import PATH
from depesche_app.cli.output import deliver, language_option, output_option

_league_argument = click.argument("file", metavar="LEAGUE", type=PATH)


@click.group(help=_("Keep a league of several games."))
def league() -> None:
    pass


@league.command("new", help=_("Start a league in a file of its own."))
@_league_argument
@click.option("--name", help=_("Usually that of the file."))
@click.option("--system", metavar="NAME", default=DRAW_SIZE.code, help=_("The scoring system, as for `score`."))
def _new(file: Path, name: str | None, system: str) -> None:
    create_league(file, League(tidy(name or file.stem), system_named(system)))


@league.command("add", help=_("Add games that are over, or read them again."))
@_league_argument
@click.argument("games", metavar="GAME...", type=PATH, nargs=-1, required=True)
def _add(file: Path, games: tuple[Path, ...]) -> None:
    from functools import reduce

    from depesche.desk.scores import league_game

    change_league(file, lambda old: reduce(League.with_game, map(league_game, games), old))


@league.command("remove", help=_("Take a game out of the league."))
@_league_argument
@click.argument("game_id", metavar="ID")
def _remove(file: Path, game_id: str) -> None:
    change_league(file, lambda old: old.without_game(game_id))


@league.command("rename", help=_("Count a name in the games under another, which may be a known player's."))
@_league_argument
@click.argument("old")
@click.argument("new")
def _rename(file: Path, old: str, new: str) -> None:
    change_league(file, lambda before: before.with_name(old, new))


@league.command("table", help=_("Print the league's table."))
@_league_argument
@click.option("--format", "form", type=click.Choice(("text", "html", "csv")), default="text")
@language_option
@output_option
def _table(file: Path, form: str, lang: str | None, out: Path | None) -> None:
    loaded = load_league(file)
    with speaking(lang or language()):
        content = league_csv(loaded) if form == "csv" else league_html(loaded) if form == "html" else _text(loaded)
    deliver(content, out)


def _text(loaded: League) -> str:
    rows = [table_headings(), *(row.cells for row in league_table(loaded))]
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    lines = (
        "  ".join((cell.ljust if place == 1 else cell.rjust)(widths[place]) for place, cell in enumerate(row))
        for row in rows
    )
    return "\n".join([f"{loaded.name} ({loaded.system.title})", *lines]) + "\n"
