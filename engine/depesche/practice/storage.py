"""Each practice game is one JSON file."""

from itertools import count
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.files import make_folder, read_text, refusing_damage
from depesche.base.i18n import _
from depesche.base.json_format import JsonFormat
from depesche.base.resources import user_folder
from depesche.board.variants import board_entry, carried_board
from depesche.practice.game import PracticeGame, Round
from depesche.rules.codes import parse_power
from depesche.rules.position_json import position_on, position_to_json
from depesche.rules.result_json import result_from_json, result_to_json
from depesche.tactics.player import Skill

FORMAT = JsonFormat("depesche-practice")


def practice_files() -> list[Path]:
    """Those in the user's folder; the one that was played last comes first."""
    return sorted(user_folder("practice").glob("*.json"), key=lambda path: path.stat().st_mtime, reverse=True)


def new_practice_file() -> Path:
    folder = make_folder(user_folder("practice"))
    return next(path for number in count(1) if not (path := folder / f"practice-{number}.json").exists())


def save_practice(path: Path, game: PracticeGame) -> None:
    rounds = [{"text": one.text, "phases": [*map(result_to_json, one.phases)]} for one in game.rounds]
    content = {"power": game.power.code, "level": game.level.value, "seed": game.seed, "draft": game.draft}
    FORMAT.save(
        path, {**content, "start": position_to_json(game.start), "rounds": rounds, **board_entry(game.start.board)}
    )


def load_practice(path: Path) -> PracticeGame:
    data = FORMAT.parse(read_text(path), path.name)
    with refusing_damage(path.name):
        try:
            board = carried_board(data)
            rounds = tuple(
                Round(_text(one["text"]), tuple(result_from_json(board, phase) for phase in one["phases"]))
                for one in data["rounds"]
            )
            start, power = position_on(board, data["start"]), parse_power(board, data["power"])
        except DepescheError as error:
            raise DepescheError(_("{name} is damaged ({detail}).", name=path.name, detail=error)) from error
        if not all(one.phases for one in rounds):
            raise ValueError("phases")
        return PracticeGame(start, power, Skill(data["level"]), int(data["seed"]), rounds, _text(data["draft"]))


def _text(value: object) -> str:
    if not isinstance(value, str):
        raise ValueError(value)
    return value
