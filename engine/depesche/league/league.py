"""A league: its games, and who is who in them."""

import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from datetime import date

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, language
from depesche.league.game_result import GameResult
from depesche.league.scoring import DRAW_SIZE, ScoringSystem


@dataclass(frozen=True)
class LeagueSeat:
    """One player's time with one power."""

    power: str
    name: str
    turns: int
    address: str = ""


@dataclass(frozen=True)
class LeagueGame:
    id: str
    ended: date
    variant: str
    press: str  # as the game's setting
    turns: int
    result: GameResult
    seats: tuple[LeagueSeat, ...]  # none for a power that nobody played
    power_names: Mapping[str, Mapping[str, str]]  # by code and language
    source: str = ""  # the game file; empty for a result that was typed in
    hides_names: bool = False

    def power_name(self, code: str) -> str:
        return self.power_names[code][language()]

    def share(self, seat: LeagueSeat) -> float:
        return seat.turns / sum(one.turns for one in self.seats if one.power == seat.power)


@dataclass(frozen=True)
class League:
    name: str
    system: ScoringSystem = DRAW_SIZE
    games: tuple[LeagueGame, ...] = ()  # in the order in which they ended
    renamed: Mapping[str, str] = field(default_factory=dict)  # from the `name_key` of a name in a game

    def with_game(self, game: LeagueGame, instead_of: LeagueGame | None = None) -> "League":
        """A game file that is added again replaces what it said before."""
        if not game.id:
            raise DepescheError(_("The game needs a name."))
        if not game.seats:
            raise DepescheError(_("Name at least one player."))
        _require_points(self.system, game)
        games = [*self.games]
        same = (one for one in games if one == instead_of or (game.source and one.source == game.source))
        place = next(map(games.index, same), len(games))
        games[place : place + 1] = [game]
        if sum(name_key(one.id) == name_key(game.id) for one in games) > 1:
            raise DepescheError(_("The league already has a game “{game}”.", game=game.id))
        return replace(self, games=tuple(sorted(games, key=lambda one: one.ended)))

    def without_game(self, game_id: str) -> "League":
        games = tuple(one for one in self.games if name_key(one.id) != name_key(game_id))
        if games == self.games:
            raise DepescheError(_("The league has no game “{game}”.", game=game_id))
        return replace(self, games=games)

    def with_system(self, system: ScoringSystem) -> "League":
        for game in self.games:
            _require_points(system, game)
        return replace(self, system=system)

    def with_name(self, old: str, new: str) -> "League":
        """`old` is a name as a game has it. Two that get the same name are one player."""
        if name_key(old) not in map(name_key, self.names()):
            raise DepescheError(_("The league has no player “{name}”.", name=old))
        if not tidy(new):
            raise DepescheError(_("A player needs a name."))
        return replace(self, renamed={**self.renamed, name_key(old): tidy(new)})

    def names(self) -> dict[str, str]:
        """Each name in the games, and whose it is. A new name from a known address is that address's player."""
        by_key = {name_key(name): name for name in self.renamed.values()}
        by_key |= {key: by_key[name_key(name)] for key, name in self.renamed.items()}
        by_address: dict[str, str] = {}
        for game in self.games:
            for seat in game.seats:
                seated = {by_key.get(name_key(one.name)) for one in game.seats}  # a family may share an address
                known = by_address.get(seat.address)
                player = by_key.setdefault(name_key(seat.name), known if known and known not in seated else seat.name)
                if seat.address:
                    by_address[seat.address] = player
        return {seat.name: by_key[name_key(seat.name)] for game in self.games for seat in game.seats}


def _require_points(system: ScoringSystem, game: LeagueGame) -> None:
    try:
        system.points(game.result)
    except DepescheError as error:
        raise DepescheError(f"{game.id}: {error}") from error


def tidy(name: str) -> str:
    shown = "".join(sign if sign.isprintable() else " " for sign in name)
    return unicodedata.normalize("NFC", " ".join(shown.split()))


def name_key(name: str) -> str:
    return tidy(name).casefold()
