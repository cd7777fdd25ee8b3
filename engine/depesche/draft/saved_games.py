"""The player's games on disk: one versioned JSON file each, written whole or not at all."""

import json
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.file_kinds import format_of_file
from depesche.base.files import (
    Json,
    cause_of,
    make_folder,
    read_text,
    refusing_damage,
)
from depesche.base.i18n import LANGUAGES, _
from depesche.base.json_format import JsonFormat
from depesche.base.resources import user_folder
from depesche.board.places import Power
from depesche.board.variants import board_entry, carried_board
from depesche.draft.draft_json import (
    checked_text,
    dealings_from_json,
    dealings_to_json,
    draft_from_json,
    draft_of_version_2,
    draft_to_json,
)
from depesche.draft.game import KeptSeal, PlayerGame, Received, Source, same_id
from depesche.draft.merging import merge_into, snapshot
from depesche.report.maps import file_name
from depesche.report.record import read_record, write_record
from depesche.report.seal import find_seals
from depesche.rules.codes import order_code, parse_order, parse_phase, parse_power
from depesche.rules.phase import Phase


def _version_2(content: Json) -> Json:
    """It adds promises and notes, more about each draft, and the board if that is not the standard one."""
    return {**content, "drafts": list(map(draft_of_version_2, content["drafts"])), "dealings": []}


FORMAT = JsonFormat("depesche-draft", steps=(_version_2,))


@dataclass(frozen=True)
class SavedGame:
    path: Path
    id: str = ""  # empty, like the rest, if the file cannot be read
    power: Power | None = None
    phase: Phase | None = None

    @property
    def title(self) -> str:
        if self.power is None:
            return _("{name} (cannot be read)", name=self.path.name)
        return f"{self.id} – {self.power} – {self.phase}"

    def glimpse(self) -> PlayerGame | None:
        """The game with its latest report alone, which is quick to read. None if it cannot be read."""
        with suppress(DepescheError), refusing_damage(self.path.name):
            data = _content(self.path)
            return _game_from_json({**data, "reports": data["reports"][-1:], "seals": []}, self.path.name)
        return None


def saved_games() -> list[SavedGame]:
    """The one used last comes first."""
    stamped = []
    for path in user_folder("drafts").glob("*.json"):
        with suppress(OSError):
            stamped.append((path.stat().st_mtime_ns, path))
    return [_described(path) for _stamp, path in sorted(stamped, reverse=True)]


def is_saved_game(path: Path) -> bool:
    return format_of_file(path) == FORMAT.name


def saved_game_named(game_id: str) -> SavedGame | None:
    return next((saved for saved in saved_games() if saved.id and same_id(saved.id, game_id)), None)


def _described(path: Path) -> SavedGame:
    with suppress(DepescheError), refusing_damage(path.name):
        data = _content(path)
        return SavedGame(
            path,
            checked_text(data["id"]),
            parse_power(carried_board(data), data["power"]),
            parse_phase(data["phase"]),
        )
    return SavedGame(path)


def _content(path: Path) -> Json:
    return FORMAT.parse(read_text(path), str(path))


class GameStore:
    """One game with its file, which another window may write too."""

    def __init__(self, game: PlayerGame, path: Path | None = None) -> None:
        self.game = game
        names = (f"{file_name(game.id)}{f'-{number}' if number > 1 else ''}.json" for number in count(1))
        self.path = path or next(free for name in names if not (free := user_folder("drafts") / name).exists())
        self._records: list[tuple[Received, str]] = []  # a long game is saved as fast as a short one
        self._stored = replace(snapshot(game), drafts={}, dealings={})  # as this window last knew the file
        self._stamp: tuple[int, ...] = ()
        self.merges = 0  # how often another window's work has come into `game`

    @classmethod
    def open(cls, path: Path) -> "GameStore":
        stamp, data = _stamp_of(path), _content(path)
        with refusing_damage(path):
            store = cls(_game_from_json(data, path.name), path)
        store._stored, store._stamp = snapshot(store.game), stamp
        return store

    def catch_up(self) -> None:
        """Takes in what another window has saved since."""
        if _stamp_of(self.path) in ((), self._stamp):
            return
        with suppress(DepescheError):  # a damaged file holds nothing to take in
            other = GameStore.open(self.path)
            if other.game.position.board is self.game.position.board and other.game != self._stored:
                merge_into(self.game, self._stored, other.game)
                self.merges += 1
            self._stored, self._stamp = other._stored, other._stamp

    def save(self) -> None:
        self.catch_up()
        game = self.game
        written = {id(received): record for received, record in self._records}
        self._records = [(one, written.get(id(one)) or _compact_record(one)) for one in game.reports]
        content = {
            "id": game.id,
            "power": game.power.code,
            "phase": game.position.phase.code,
            "gm_address": game.gm_address,
            "language": game.language,
            "password": game.password,
            "drafts": [
                {"power": power.code, "phase": phase.code, **draft_to_json(draft)}
                for (power, phase), draft in game.drafts.items()
            ],
            "dealings": [{"phase": Phase(turn).code, **dealings_to_json(one)} for turn, one in game.dealings.items()],
            "seals": [{"block": kept.seal.block, "late": kept.came_late} for kept in game.seals],
            "reports": [
                {"record": record, "source": one.source.value, "disputed": list(map(order_code, one.disputed))}
                for one, record in self._records
            ],
            **board_entry(game.position.board),
        }
        make_folder(self.path.parent)
        FORMAT.save(self.path, content)
        self._stored, self._stamp = snapshot(game), _stamp_of(self.path)

    def delete(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise DepescheError(
                _("{path} cannot be deleted: {cause}.", path=self.path, cause=cause_of(error))
            ) from error


def _stamp_of(path: Path) -> tuple[int, ...]:
    """Changes whenever the file is written; empty if there is none."""
    try:
        facts = path.stat()
    except OSError:
        return ()
    return facts.st_ino, facts.st_mtime_ns, facts.st_size


def _compact_record(received: Received) -> str:
    return json.dumps(
        json.loads(write_record(received.report, with_board=False)), ensure_ascii=False, separators=(",", ":")
    )


def _game_from_json(data: Json, name: str) -> PlayerGame:
    board = carried_board(data)
    reports = [
        Received(
            read_record(one["record"], name, board),
            Source(one["source"]),
            tuple(parse_order(board, code) for code in one["disputed"]),
        )
        for one in data["reports"]
    ]
    if not reports or data["language"] not in LANGUAGES:
        raise ValueError("reports, language")
    return PlayerGame(
        checked_text(data["id"]),
        parse_power(board, data["power"]),
        reports,
        checked_text(data["gm_address"]),
        data["language"],
        checked_text(data["password"]),
        [KeptSeal(find_seals(board, one["block"])[0], bool(one["late"])) for one in data["seals"]],
        {
            (parse_power(board, one["power"]), parse_phase(one["phase"])): draft_from_json(board, one)
            for one in data["drafts"]
        },
        {parse_phase(one["phase"]).turn: dealings_from_json(board, one) for one in data["dealings"]},
    )
