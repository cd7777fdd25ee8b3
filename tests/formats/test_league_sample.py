from pathlib import Path

from depesche.league.storage import load_league
from depesche.league.table import league_table


def test_league_1_opens_whole():
    league = load_league(Path(__file__).parent / "samples" / "league-1.json")
    assert (league.name, [game.id for game in league.games]) == ("Winterliga 2026", ["Clubabend, Brett 1", "D-0000"])
    points = {row.player: row.points for row in league_table(league)}
    assert (len(points), points["Bertram"], points["Colette"], points["Jörg"]) == (15, 50, 45, 0.625)
