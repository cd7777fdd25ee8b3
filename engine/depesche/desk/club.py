"""What a GM's games have in common: their ids, his address and the club's players. No password is kept."""

import logging
import re
import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.files import make_folder, read_text, refusing_damage
from depesche.base.i18n import _
from depesche.base.json_format import JsonFormat
from depesche.base.resources import user_folder
from depesche.board.places import Power
from depesche.desk.demo import DEMO_ID
from depesche.game.settings import Player, Settings

FORMAT = JsonFormat("depesche-club")
FIRST_ID = "D-0001"
_LAST_NUMBER = re.compile(r"(.*?)([0-9]+)([^0-9]*)")


@dataclass(frozen=True)
class Club:
    ids: tuple[str, ...] = ()  # the latest last
    players: tuple[Player, ...] = ()  # those of the latest game first
    gm_address: str = ""

    @property
    def next_id(self) -> str:
        """One above the highest in the series of the latest game."""
        numbered = [found for one in self.ids if (found := _LAST_NUMBER.fullmatch(one))]
        if not numbered:
            return FIRST_ID
        before, digits, after = numbered[-1].groups()
        highest = max(int(found[2]) for found in numbered if (found[1], found[3]) == (before, after))
        return f"{before}{highest + 1:0{len(digits)}}{after}"

    def member(self, text: str) -> Player | None:
        """By his name or address."""
        wanted = text.strip().casefold()
        return next((one for one in self.players if wanted and wanted in (one.name.casefold(), one.address)), None)

    def with_game(self, settings: Settings) -> "Club":
        if settings.id == DEMO_ID:
            return self
        players: dict[str, Player] = {}
        for one in (*settings.players.values(), *self.players):
            known = Club(players=tuple(players.values())).member(one.name or one.address)
            if known and not known.address:
                players[known.name.casefold()] = replace(known, address=one.address)
            elif not known and (one.name or one.address):
                players[(one.name or one.address).casefold()] = Player(one.name, one.address)
        ids = self.ids if settings.id in self.ids else (*self.ids, settings.id)
        return Club(ids, tuple(players.values()), settings.gm_address or self.gm_address)


def club_path() -> Path:
    return user_folder("preferences") / "club.json"


def load_club() -> Club:
    path = club_path()
    if not path.exists():
        return Club()
    data = FORMAT.parse(read_text(path), str(path))
    with refusing_damage(str(path)):
        players = tuple(Player(one["name"].strip(), one["address"].strip()) for one in data["players"])
        return Club(tuple(one.strip() for one in data["ids"]), players, data["gm_address"].strip())


def save_club(club: Club) -> None:
    players = [{"name": one.name, "address": one.address} for one in club.players]
    make_folder(club_path().parent)
    FORMAT.save(club_path(), {"ids": club.ids, "players": players, "gm_address": club.gm_address})


def remember_games(games: Iterable[Settings]) -> None:
    """A list that cannot be read is left alone, and stops no game."""
    try:
        club = load_club()
        for settings in games:
            club = club.with_game(settings)
        save_club(club)
    except DepescheError as error:
        logging.getLogger(__name__).warning("The club's players are not saved: %s", error)


def forget_member(text: str) -> None:
    club = load_club()
    if (member := club.member(text)) is None:
        raise DepescheError(_("The club has no player “{name}”.", name=text))
    save_club(replace(club, players=tuple(one for one in club.players if one != member)))


def seats(settings: Settings) -> list[Power]:
    """A power for each player that the game needs."""
    seating = settings.seating
    sides = (side for side in seating.all_sides(settings.board) if not seating.disorder.issuperset(side))
    return [side[0] for side in sides if not seating.awaits_coin(side[0])]


def draw_lots(settings: Settings, players: Sequence[Player]) -> dict[str, str]:
    """The settings that seat the players by chance, each seating as likely as any other. Seats may stay empty.

    A GM who plays is the one with his own address, or else the one who had his power.
    """
    free = seats(settings)
    if len(players) > len(free):
        raise DepescheError(
            _("{count} players are too many: there are {seats} seats.", count=len(players), seats=len(free))
        )
    secrets.SystemRandom().shuffle(free)
    drawn = dict.fromkeys(free, Player()) | dict(zip(free, players, strict=False))
    keys = ("name", "address", "password")
    pairs = {f"{key}.{power.code}": getattr(player, key) for power, player in drawn.items() for key in keys}
    own = [power for power, player in drawn.items() if player.address and player.address == settings.gm_address]
    if settings.gm_power:
        former = settings.player(settings.gm_power)
        own += [power for power, player in drawn.items() if player == former and (former.name or former.address)]
        own += free[len(players) :]
        if not own:
            raise DepescheError(_("You play yourself, so enter your own address among the players."))
    return pairs | ({"gm_power": own[0].code} if own and not settings.openness.hides_names else {})
