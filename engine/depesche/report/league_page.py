"""A league as one page for the club's website, in the current language."""

from depesche.base.i18n import language
from depesche.league.league import League
from depesche.league.table import game_headings, game_rows, league_table, outcome_text, table_headings
from depesche.report.html import render


def league_html(league: League) -> str:
    """It needs no other file, and holds no address."""
    day = "%d.%m.%Y" if language() == "de" else "%Y-%m-%d"
    return render(
        "league.html",
        name=league.name,
        system=str(league.system.title),
        headings=table_headings(),
        rows=[row.cells for row in league_table(league)],
        game_headings=game_headings(),
        games=[
            (game.id, game.ended.strftime(day), outcome_text(game), game_rows(league, game, in_public=True))
            for game in reversed(league.games)
        ],
    )
