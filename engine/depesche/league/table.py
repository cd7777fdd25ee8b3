"""A league's table, and each game's part in it."""

from collections import defaultdict
from dataclasses import dataclass

from depesche.base.i18n import _, listed, pgettext
from depesche.league.ghost_rating import FEWEST_TURNS, FIRST_RATING, game_weight, rating_changes
from depesche.league.league import League, LeagueGame, name_key
from depesche.league.scoring import DRAW_SIZE, SUM_OF_SQUARES, Points, figure


@dataclass
class LeagueRow:
    player: str
    place: int = 0
    games: float = 0  # a replacement has played a part of one
    solos: int = 0
    draws: int = 0
    points: float = 0
    rating: float = FIRST_RATING

    @property
    def cells(self) -> tuple[str, ...]:
        counts = (figure(self.games), str(self.solos), str(self.draws))
        points = (figure(self.points, 2), figure(self.points / self.games, 2), figure(self.rating, 2))
        return str(self.place), self.player, *counts, *points


def table_headings() -> tuple[str, ...]:
    who = (pgettext("in a league", "Place"), pgettext("in a league", "Player"))
    return *who, _("Games"), _("Solos"), _("Draws"), _("Points"), _("Per game"), "Ghost Rating"


def league_table(league: League) -> list[LeagueRow]:
    """By points; equal points share a place."""
    names = league.names()
    rows = {player: LeagueRow(player) for player in names.values()}
    is_squared = league.system is SUM_OF_SQUARES
    for game in league.games:
        result = game.result
        shares = _by_player(game, names, dict.fromkeys(result.centres, 1))
        shares = {player: min(share, 1) for player, share in shares.items()}  # several powers are still one game
        for player, points in _by_player(game, names, league.system.points(result)).items():
            row, powers = rows[player], {seat.power for seat in game.seats if names[seat.name] == player}
            row.games += shares[player]
            row.points += points
            row.solos += not powers.isdisjoint(result.winners)
            row.draws += not powers.isdisjoint(result.draw)
        if game.turns >= FEWEST_TURNS:
            won = _by_player(game, names, (SUM_OF_SQUARES if is_squared else DRAW_SIZE).points(result))
            ratings, weight = {player: rows[player].rating for player in shares}, game_weight(game.variant, game.press)
            for player, change in rating_changes(ratings, shares, won, weight, is_squared).items():
                rows[player].rating += change
    for row in rows.values():
        row.place = 1 + sum(round(other.points, 6) > round(row.points, 6) for other in rows.values())
    return sorted(rows.values(), key=lambda row: (row.place, -row.rating, name_key(row.player)))


def _by_player(game: LeagueGame, names: dict[str, str], points: Points) -> dict[str, float]:
    shared: dict[str, float] = defaultdict(float)
    for seat in game.seats:
        shared[names[seat.name]] += points[seat.power] * game.share(seat)
    return shared


def outcome_text(game: LeagueGame) -> str:
    result = game.result
    if result.winners:
        return _("Solo: {power}", power=" + ".join(map(game.power_name, result.winners)))
    return _("Draw: {powers}", powers=listed(map(game.power_name, result.draw)))


def game_rows(league: League, game: LeagueGame, in_public: bool = False) -> list[tuple[str, str, str, str]]:
    """Power, players, centres and points, the best first. A game with hidden names keeps them hidden in public."""
    names, points, rows = league.names(), league.system.points(game.result), []
    for power in sorted(points, key=lambda one: (-points[one], -game.result.centres[one])):
        seats = [seat for seat in game.seats if seat.power == power and not (in_public and game.hides_names)]
        players = (names[one.name] + (f" ({game.share(one):.0%})" if seats[1:] else "") for one in seats)
        centres = str(game.result.centres[power])
        rows.append((game.power_name(power), ", ".join(players) or "–", centres, figure(points[power], 2)))
    return rows


def game_headings() -> tuple[str, ...]:
    return _("Power"), pgettext("in a league", "Player"), _("Centres"), _("Points")
