"""The league's file."""

from collections.abc import Callable
from dataclasses import asdict
from datetime import date
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.files import Json, read_text, refuse_a_game, refusing_damage
from depesche.base.i18n import LANGUAGES, _
from depesche.base.json_format import JsonFormat
from depesche.league.game_result import GameResult
from depesche.league.league import League, LeagueGame, LeagueSeat, tidy
from depesche.league.scoring import system_named
from depesche.league.table import league_table, outcome_text

FORMAT = JsonFormat("depesche-league")


def create_league(path: Path, league: League) -> None:
    refuse_a_game(path)
    _save(path, league)


def change_league(path: Path, change: Callable[[League], League]) -> League:
    """Of the file as it is now, so that what another window or a command has done to it is kept."""
    league = change(load_league(path))
    _save(path, league)
    return league


def load_league(path: Path) -> League:
    data = FORMAT.parse(read_text(path), str(path))
    with refusing_damage(path):
        games = tuple(sorted(map(_game, data["games"]), key=lambda game: game.ended))
        renamed = {key: _name(name) for key, name in data["renamed"].items()}
        league = League(_name(data["name"]), system_named(data["scoring"]), games, renamed)
        league_table(league)  # whatever does not fit together fails here
        for game in games:
            outcome_text(game)
    return league


def _save(path: Path, league: League) -> None:
    if not tidy(league.name):
        raise DepescheError(_("The league needs a name."))
    games = [asdict(game) | {"ended": game.ended.isoformat()} for game in league.games]
    FORMAT.save(path, {"name": league.name, "scoring": league.system.code, "renamed": league.renamed, "games": games})


def _game(data: Json) -> LeagueGame:
    stored = data["result"]
    result = GameResult(
        {code: _whole(count) for code, count in stored["centres"].items()},
        {code: _whole(year) for code, year in stored["eliminated"].items()},
        stored["year"] and _whole(stored["year"]),
        tuple(stored["winners"]),
        tuple(stored["draw"]),
        _whole(stored["first_year"]),
        bool(stored["is_classic"]),
    )
    seats = (
        LeagueSeat(one["power"], _name(one["name"]), _whole(one["turns"], 1), one["address"]) for one in data["seats"]
    )
    return LeagueGame(
        _name(data["id"]),
        date.fromisoformat(data["ended"]),
        data["variant"],
        data["press"],
        _whole(data["turns"]),
        result,
        tuple(seats),
        {code: {one: _name(data["power_names"][code][one]) for one in LANGUAGES} for code in result.centres},
        str(data["source"]),
        bool(data["hides_names"]),
    )


def _whole(value: object, least: int = 0) -> int:
    if type(value) is not int or value < least:
        raise ValueError(value)
    return value


def _name(value: str) -> str:
    if not tidy(value):
        raise ValueError(value)
    return tidy(value)
