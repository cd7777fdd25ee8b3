"""The player's games on disk: one versioned JSON file each, written whole or not at all."""

import json
from contextlib import suppress
from dataclasses import dataclass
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
from depesche.board.board import Board
from depesche.board.places import Power
from depesche.board.variants import board_entry, carried_board
from depesche.draft.game import Draft, KeptSeal, PlayerGame, Received, Source, same_id
from depesche.draft.what_if import Guess, Plan
from depesche.report.maps import file_name
from depesche.report.record import read_record, write_record
from depesche.report.seal import find_seals
from depesche.rules.codes import order_code, parse_order, parse_phase, parse_power
from depesche.rules.phase import Phase, Step

FORMAT = JsonFormat("depesche-draft", steps=(lambda content: content,))  # version 2 adds the board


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
            _text(data["id"]),
            parse_power(carried_board(data), data["power"]),
            parse_phase(data["phase"]),
        )
    return SavedGame(path)


def _content(path: Path) -> Json:
    return FORMAT.parse(read_text(path), str(path))


class GameStore:
    """One game with its file."""

    def __init__(self, game: PlayerGame, path: Path | None = None) -> None:
        self.game = game
        names = (f"{file_name(game.id)}{f'-{number}' if number > 1 else ''}.json" for number in count(1))
        self.path = path or next(free for name in names if not (free := user_folder("drafts") / name).exists())
        self._records: list[tuple[Received, str]] = []  # a long game is saved as fast as a short one

    @classmethod
    def open(cls, path: Path) -> "GameStore":
        data = _content(path)
        with refusing_damage(path):
            return cls(_game_from_json(data, path.name), path)

    def save(self) -> None:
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
                {"power": power.code, "phase": phase.code, **_draft_to_json(draft)}
                for (power, phase), draft in game.drafts.items()
            ],
            "seals": [{"block": kept.seal.block, "late": kept.came_late} for kept in game.seals],
            "reports": [
                {"record": record, "source": one.source.value, "disputed": list(map(order_code, one.disputed))}
                for one, record in self._records
            ],
            **board_entry(game.position.board),
        }
        make_folder(self.path.parent)
        FORMAT.save(self.path, content)

    def delete(self) -> None:
        try:
            self.path.unlink(missing_ok=True)
        except OSError as error:
            raise DepescheError(
                _("{path} cannot be deleted: {cause}.", path=self.path, cause=cause_of(error))
            ) from error


def _compact_record(received: Received) -> str:
    return json.dumps(
        json.loads(write_record(received.report, with_board=False)), ensure_ascii=False, separators=(",", ":")
    )


def _draft_to_json(draft: Draft) -> Json:
    return {
        "text": draft.text,
        "press": draft.press,
        "draw_vote": draft.draw_vote,
        "grey_press": draft.grey_press,
        "exported": list(draft.exported),
        "plans": [
            {
                "name": plan.name,
                "turns": [
                    [f"{one.power.code} {one.step.name} {order_code(one.order)}" for one in turn] for turn in plan.turns
                ],
            }
            for plan in draft.plans
        ],
    }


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
        _text(data["id"]),
        parse_power(board, data["power"]),
        reports,
        _text(data["gm_address"]),
        data["language"],
        _text(data["password"]),
        [KeptSeal(find_seals(board, one["block"])[0], bool(one["late"])) for one in data["seals"]],
        {
            (parse_power(board, one["power"]), parse_phase(one["phase"])): _draft_from_json(board, one)
            for one in data["drafts"]
        },
    )


def _draft_from_json(board: Board, data: Json) -> Draft:
    plans = (
        Plan(_text(plan["name"]), tuple(tuple(_guess(board, one) for one in turn) for turn in plan["turns"]))
        for plan in data["plans"]
    )
    return Draft(
        _text(data["text"]),
        _text(data["press"]),
        None if data["draw_vote"] is None else bool(data["draw_vote"]),
        _text(data["grey_press"]),
        tuple(plans),
        tuple(map(_text, data["exported"])),
    )


def _guess(board: Board, text: str) -> Guess:
    power, step, order = text.split(" ", 2)
    return Guess(parse_power(board, power), Step[step], parse_order(board, order))


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise TypeError(value)
    return value
