"""A game's settings. As keys and values they are what `--set` takes and what the game file holds."""

import re
import unicodedata
from collections.abc import Mapping
from dataclasses import dataclass, field, fields, replace
from datetime import datetime, tzinfo
from functools import partial
from typing import Any

from depesche.base.dates import zone_named
from depesche.base.errors import DepescheError
from depesche.base.i18n import LANGUAGES, _
from depesche.board.board import Board
from depesche.board.declension import in_nominative
from depesche.board.places import Power
from depesche.game.schedule import Window
from depesche.game.table_settings import TABLE_KEYS, Openness, table_pairs, with_table_pair
from depesche.house.house_rules import IN_PLAIN_WORDS, HouseRules
from depesche.house.seating import Seating, Side
from depesche.league.game_result import is_classic
from depesche.league.scoring import ScoringSystem, system_named
from depesche.mail.composing import is_address
from depesche.notation.board_names import power_names
from depesche.notation.tokens import words_of

USUAL_PICTURES_PATH = "/wp-content/uploads/{year}/{month}"


@dataclass(frozen=True, slots=True)
class Player:
    name: str = ""
    address: str = ""
    password: str = ""
    newspaper: str = ""  # empty for the power's usual one


@dataclass(frozen=True, slots=True)
class Settings:
    board: Board
    id: str
    language: str = "de"  # of reports and letters
    timezone: str = "Europe/Berlin"
    window: Window | None = None
    gm_address: str = ""
    gm_power: Power | None = None
    grey_address: str = ""
    watched_folder: str = ""
    house: HouseRules = field(default_factory=HouseRules)
    players: Mapping[Power, Player] = field(default_factory=dict)
    pictures_path: str = ""  # where a post that is pasted by hand finds its pictures; empty for USUAL_PICTURES_PATH
    openness: Openness = field(default_factory=Openness)
    own_seating: Seating | None = None  # None for the board's
    allows_advice: bool = True  # marks and suggestions in the players' copies
    last_year: int | None = None  # the game ends with its autumn
    scoring: ScoringSystem | None = None

    @property
    def seating(self) -> Seating:
        return self.own_seating or Seating.first_on(self.board)

    @property
    def gm_powers(self) -> Side:
        return self.seating.side_of(self.gm_power)

    def seated(self, seating: Seating) -> "Settings":
        """A power that joins a side gets that side's player, and keeps only its newspaper."""
        players = dict(self.players)
        for side in seating.sides:
            known = (one for one in map(self.player, side) if one.name or one.address or one.password)
            player = next(known, Player())
            players |= {power: replace(player, newspaper=self.player(power).newspaper) for power in side}
        return replace(self, players=players, own_seating=None if seating == Seating.first_on(self.board) else seating)

    @property
    def zone(self) -> tzinfo:
        return zone_named(self.timezone)

    def pictures_at(self, at: datetime) -> str:
        local, path = at.astimezone(self.zone), self.pictures_path or USUAL_PICTURES_PATH
        return path.replace("{year}", f"{local:%Y}").replace("{month}", f"{local:%m}").rstrip("/")

    def player(self, power: Power) -> Player:
        return self.players.get(power, Player())

    def as_pairs(self) -> dict[str, str]:
        pairs = {key: getattr(self, key) for key in _PLAIN_KEYS}
        pairs["advice"] = "allowed" if self.allows_advice else "unwanted"
        pairs["window"] = self.window.code if self.window else ""
        pairs["last_year"] = str(self.last_year or "")
        pairs["scoring"] = self.scoring.code if self.scoring else ""
        pairs["gm_power"] = self.gm_power.code if self.gm_power else ""
        for power in self.board.powers.values():
            pairs |= {f"{key}.{power.code}": getattr(self.player(power), key) for key in _PLAYER_KEYS}
        return pairs | self.house.as_settings() | table_pairs(self.seating, self.openness)

    def with_pairs(self, pairs: Mapping[str, str]) -> "Settings":
        """Refuses an unknown key and an impossible value. An empty value clears a setting."""
        settings = self
        for key, value in sorted(pairs.items(), key=lambda pair: (pair[0].strip() != "sides", bool(pair[1].strip()))):
            settings = settings._with(key.strip(), as_one_line(value))
        settings._require_one_player_a_side(pairs)
        if settings.gm_power and settings.openness.hides_names:
            raise DepescheError(
                _("With hidden names the GM cannot play: he knows who plays what, and his seal would tell his power.")
            )
        for power, player in settings.players.items():
            if player.address and player.address == settings.grey_address:
                raise DepescheError(_("{power} cannot have the shared address for grey press.", power=power))
        if settings.gm_address and settings.gm_address == settings.grey_address:
            raise DepescheError(_("The GM cannot have the shared address for grey press."))
        return settings

    def _require_one_player_a_side(self, pairs: Mapping[str, str]) -> None:
        for key, value in pairs.items() if self.seating.sides else ():
            kind, _dot, whose = key.strip().partition(".")
            if kind in _PERSONAL_KEYS and whose and value.strip():
                power = power_named(self.board, whose)
                if self._with(key.strip(), as_one_line(value)).player(power) != self.player(power):
                    powers = in_nominative(self.seating.side_of(power))
                    raise DepescheError(_("{powers} have one player, and so only one {key}.", powers=powers, key=kind))

    def _with(self, key: str, value: str) -> "Settings":
        kind, _dot, whose = key.partition(".")
        if kind in ("address", "gm_address", "grey_address"):
            value = _checked_address(value)
        if kind in _PLAYER_KEYS and whose:
            power = power_named(self.board, whose)
            side = self.seating.side_of(power) if kind in _PERSONAL_KEYS else (power,)
            changed = {one: replace(self.player(one), **{kind: value}) for one in side}
            return replace(self, players={**self.players, **changed})
        if key in TABLE_KEYS:
            named = partial(power_named, self.board)
            seating, openness = with_table_pair(self.seating, self.openness, key, value, named)
            return replace(self.seated(seating), openness=openness)
        if key in IN_PLAIN_WORDS:
            return replace(self, house=self.house.with_setting(key, value.lower()))
        if key == "advice":
            if value.lower() not in ("", "allowed", "unwanted"):
                raise DepescheError(_("{key} is one of: {choices}.", key=key, choices="allowed, unwanted"))
            return replace(self, allows_advice=value.lower() != "unwanted")
        if key == "window":
            return replace(self, window=Window.parse(value) if value else None)
        if key == "last_year":
            if value and not re.fullmatch("[1-9][0-9]{0,3}", value):
                raise DepescheError(_("“{text}” is no year; write it like 1910.", text=value))
            return replace(self, last_year=int(value) if value else None)
        if key == "scoring":
            if system := system_named(value) if value else None:
                system.require_fit(is_classic(self.board))
            return replace(self, scoring=system)
        if key == "gm_power":
            return replace(self, gm_power=power_named(self.board, value) if value else None)
        if key not in _PLAIN_KEYS:
            known = (
                *IN_PLAIN_WORDS,
                *TABLE_KEYS,
                *_PLAIN_KEYS,
                "window",
                "deadline",
                "advice",
                "last_year",
                "scoring",
                "gm_power",
                *(f"{k}.POWER" for k in _PLAYER_KEYS),
            )
            raise DepescheError(_("“{key}” is no setting. There are: {known}.", key=key, known=", ".join(known)))
        if key == "id" and not (words_of(value) and len(value) <= 40):
            raise DepescheError(_("A game needs a short id with letters or digits, such as D-0001."))
        if key == "language" and value not in LANGUAGES:
            raise DepescheError(_("{key} is one of: {choices}.", key=key, choices=", ".join(LANGUAGES)))
        if key == "pictures_path" and value and not _PICTURES_PATH.fullmatch(value):
            raise DepescheError(
                _("The pictures' path starts with / or https://, like {example}.", example=USUAL_PICTURES_PATH)
            )
        if key == "timezone" and value != self.timezone:
            zone_named(value)
        changes: dict[str, Any] = {key: value}
        return replace(self, **changes)


_PLAIN_KEYS = ("id", "language", "timezone", "gm_address", "grey_address", "watched_folder", "pictures_path")
_PICTURES_PATH = re.compile(r"(?:/|https?://)(?:[^\s{}]|\{year\}|\{month\})*")
_PERSONAL_KEYS = ("name", "address", "password")  # the same for all powers of a player
_PLAYER_KEYS = tuple(entry.name for entry in fields(Player))


def as_one_line(text: str) -> str:
    """Typed text as mails are read: with composed umlauts, and fit to be stored."""
    return unicodedata.normalize("NFC", " ".join(text.strip().splitlines())).encode(errors="replace").decode()


def power_named(board: Board, name: str) -> Power:
    """By its code, or any name that a mail may use."""
    if power := board.powers.get(name.strip().upper()):
        return power
    if powers := power_names(board).meanings.get(words_of(name)):
        return powers[0]
    raise DepescheError(_("“{code}” is no power; the powers are {all}.", code=name, all=", ".join(board.powers)))


def _checked_address(value: str) -> str:
    bare = value.rpartition("<")[2].rstrip(">").lower()
    if value and not is_address(bare):
        raise DepescheError(_("“{text}” is no mail address.", text=value))
    return bare
