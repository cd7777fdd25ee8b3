"""The public record: a report as versioned JSON, which a player's copy reads."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from datetime import datetime

from depesche.base.errors import DepescheError
from depesche.base.files import Json, refusing_damage
from depesche.base.i18n import _
from depesche.base.json_format import JsonFormat
from depesche.board.board import Board
from depesche.board.places import Power
from depesche.board.variants import board_entry, carried_board, is_standard
from depesche.game.settings import Settings
from depesche.game.table_settings import Openness, table_pairs
from depesche.house.seating import Seating
from depesche.report.report import Article, Bulletin, Miswritten, Note, NoteKind, PublicGame, Report
from depesche.rules.codes import order_code, parse_order, parse_power
from depesche.rules.position import GameEnding
from depesche.rules.position_json import position_on, position_to_json
from depesche.rules.result_json import result_from_json, result_to_json
from depesche.rules.results import TurnResult

# Version 2 adds the board and sides. A standard game's record stays at 1, for the programs that know neither.
FORMAT = JsonFormat("depesche-record", steps=(lambda content: content,))
_CONCEDED = Note(NoteKind.POSITION_EDITED, new="concession")


def public_game(settings: Settings) -> PublicGame:
    hides_names = settings.openness.hides_names
    return PublicGame(
        settings.board,
        settings.id,
        settings.language,
        settings.timezone,
        settings.window,
        settings.gm_address,
        settings.gm_power,
        settings.house,
        {power: player.name for power, player in settings.players.items() if player.name and not hides_names},
        {power: player.newspaper for power, player in settings.players.items() if player.newspaper},
        settings.seating,
        settings.openness,
        allows_advice=settings.allows_advice,
        last_year=settings.last_year,
        scoring=settings.scoring,
    )


def write_record(report: Report, with_board: bool = True) -> str:
    """Each record brings its board, so that a player can begin with any of them."""
    board = report.game.board
    content = {
        "game": _game_to_json(report.game),
        "position": position_to_json(report.position),
        "deadline": report.deadline.isoformat() if report.deadline else None,
        "phases": [result_to_json(phase) for phase in report.result.phases] if report.result else [],
        **bulletin_to_json(_for_the_first_release(report)),
        **(board_entry(board) if with_board else {}),
    }
    return FORMAT.dump(content, 1 if is_standard(board) and not report.game.seating.sides else None)


def _for_the_first_release(report: Report) -> Bulletin:
    """It would accuse the GM of a wrong result if a power won that lacks the centres, unless he owns up to an edit."""
    if report.position.ending is not GameEnding.CONCESSION:
        return report.bulletin
    return replace(report.bulletin, notes=(*report.bulletin.notes, _CONCEDED))


def read_record(text: str, name: str, board: Board | None = None) -> Report:
    """`name` is what a refusal calls the file. `board` is for a record that was written without its own."""
    data = FORMAT.parse(text, name)
    with refusing_damage(name):
        try:
            board = board or carried_board(data)
            phases = tuple(result_from_json(board, phase) for phase in data["phases"])
            deadline = datetime.fromisoformat(data["deadline"]) if data["deadline"] else None
            if deadline and not (deadline.tzinfo and 1970 < deadline.year < 9000):
                raise ValueError(data["deadline"])
            position = position_on(board, data["position"])
            game, bulletin = _game_from_json(position.board, data["game"]), bulletin_from_json(position.board, data)
            bulletin = replace(bulletin, notes=tuple(note for note in bulletin.notes if note != _CONCEDED))
            return Report(game, position, TurnResult(phases) if phases else None, bulletin, deadline)
        except DepescheError as error:
            raise DepescheError(_("{name} is damaged ({detail}).", name=name, detail=error)) from error


def _game_to_json(game: PublicGame) -> Json:
    def by_power(key: str, values: Mapping[Power, str]) -> Json:
        return {f"{key}.{power.code}": values[power] for power in sorted(values, key=repr)}

    usual, table = table_pairs(Seating.first_on(game.board), Openness()), table_pairs(game.seating, game.openness)
    return {
        "id": game.id,
        "language": game.language,
        "timezone": game.timezone,
        **({} if game.allows_advice else {"advice": "unwanted"}),
        "window": game.window.code if game.window else "",
        "gm_address": game.gm_address,
        "gm_power": game.gm_power.code if game.gm_power else "",
        **game.house.as_settings(),
        **{key: value for key, value in table.items() if value != usual[key]},
        **({"last_year": str(game.last_year)} if game.last_year else {}),
        **({"scoring": game.scoring.code} if game.scoring else {}),
        **by_power("name", game.player_names),
        **by_power("newspaper", game.newspapers),
    }


def _game_from_json(board: Board, data: Json) -> PublicGame:
    blank = Settings(board, data["id"])
    return public_game(blank.with_pairs({key: data[key] for key in blank.as_pairs() if key in data}))


def _note_to_json(note: Note) -> Json:
    return {"kind": note.kind.name, "power": note.power and note.power.code, "old": note.old, "new": note.new}


def _articles_to_json(articles: Iterable[Article]) -> list[Json]:
    return [{"power": item.power and item.power.code, "text": item.text} for item in articles]


def bulletin_to_json(bulletin: Bulletin) -> Json:
    words = {
        "foreword": bulletin.foreword,
        "reason": bulletin.reason,
        "statements": _articles_to_json(bulletin.statements),
        "points": {power.code: points for power, points in bulletin.points},
    }
    further = [_note_to_json(note) for note in bulletin.notes if note.kind.is_further]
    return {
        "miswritten": [
            {
                "power": item.power.code,
                "text": item.text,
                "order": item.order and order_code(item.order),
                "unit": item.unit and item.unit.code,
            }
            for item in bulletin.miswritten
        ],
        "press": _articles_to_json(bulletin.press),
        "notes": [_note_to_json(note) for note in bulletin.notes if not note.kind.is_further],
        **({"further_notes": further} if further else {}),
        "waiting_for": [power.code for power in bulletin.waiting_for],
        "seal_salt": bulletin.seal_salt,
        **({"sealed_for": [power.code for power in bulletin.sealed_for]} if bulletin.sealed_for else {}),
        **{key: value for key, value in words.items() if value},
    }


def bulletin_from_json(board: Board, data: Json) -> Bulletin:
    def power_of(item: Json) -> Power | None:
        return parse_power(board, item["power"]) if item["power"] else None

    return Bulletin(
        tuple(
            Miswritten(
                parse_power(board, item["power"]),
                _text(item["text"]),
                parse_order(board, item["order"]) if item["order"] else None,
                board.provinces[item["unit"]] if item["unit"] else None,
            )
            for item in data.get("miswritten", ())
        ),
        tuple(Article(power_of(item), _text(item["text"])) for item in data.get("press", ())),
        tuple(
            Note(NoteKind[item["kind"]], power_of(item), _text(item["old"]), _text(item["new"]))
            for item in (*data.get("notes", ()), *data.get("further_notes", ()))
        ),
        tuple(parse_power(board, code) for code in data.get("waiting_for", ())),
        _text(data.get("seal_salt", "")),
        tuple(parse_power(board, code) for code in data.get("sealed_for", ())),
        _text(data.get("foreword", "")),
        _text(data.get("reason", "")),
        tuple(Article(power_of(item), _text(item["text"])) for item in data.get("statements", ())),
        points=tuple((parse_power(board, code), float(points)) for code, points in data.get("points", {}).items()),
    )


def _text(value: str) -> str:
    """Fails on anything but text that can be saved again."""
    return value.encode().decode()
