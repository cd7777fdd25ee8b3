import json
from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.files import Json
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.board.variants import find_board
from depesche.league.game_result import result_from_line
from depesche.league.scoring import DRAW_SIZE, SYSTEMS, ScoringSystem, figure, system_named
from depesche_app.cli.arguments import PATH
from depesche_app.cli.case_lines import answer_lines
from depesche_app.cli.terminal import say


@click.command(help=_("Print the points of games; for one that goes on, as if it ended now."))
@click.argument("games", metavar="GAME...", type=PATH, nargs=-1)
@click.option("--results", type=PATH, help=_("Score the results in this JSON Lines file instead."))
@click.option(
    "--system",
    metavar="NAME",
    help=_("One of {known}. Usually the game's own, or else draw-size.", known=", ".join(one.code for one in SYSTEMS)),
)
@click.option("--json", "as_json", is_flag=True, help=_("As JSON, a line a game."))
def score(games: tuple[Path, ...], results: Path | None, system: str | None, as_json: bool) -> None:
    if bool(games) == bool(results):
        raise click.UsageError(_("Name either games or --results."))
    chosen, shown = None if system is None else system_named(system), json.dumps if as_json else _as_text
    if results:
        answer_lines(results, lambda line: _score_line(line, chosen), {"points": {}}, shown)
    for game in games:
        say(shown(_score_game(game, chosen)).split("\n"))


def _score_line(line: object, system: ScoringSystem | None) -> Json:
    if not isinstance(line, dict):
        raise DepescheError(_("A result is a JSON object with “centres”."))
    board, system = find_board(line.get("variant")), system or system_named(str(line.get("system") or DRAW_SIZE.code))
    return _answer(line.get("id"), board, system, system.points(result_from_line(board, line)), True)


def _score_game(path: Path, system: ScoringSystem | None) -> Json:
    from depesche.desk.scores import require_result, result_of
    from depesche.desk.summary import game_summary

    game = game_summary(path)
    require_result(game.settings, game.position)
    system = system or game.settings.scoring or DRAW_SIZE
    points = system.points(result_of(game.settings, game.position, game.results))
    return _answer(game.settings.id, game.position.board, system, points, game.position.is_over)


def _answer(name: object, board: Board, system: ScoringSystem, points: dict[str, float], is_over: bool) -> Json:
    names = {code: power.name for code, power in board.powers.items()}
    return {"id": name, "system": system.code, "final": is_over, "points": points, "names": names}


def _as_text(answer: Json) -> str:
    if "error" in answer:
        return f"{answer['id'] or '?'}: –"
    title, points = str(system_named(answer["system"]).title), answer["points"]
    heading = title if answer["final"] else _("{system}, if it ended now", system=title)
    ranked = sorted(points, key=lambda code: -points[code])
    lines = (f"{figure(points[code], 2):>10}  {answer['names'][code]}" for code in ranked)
    return "\n".join([f"{answer['id'] or '?'} ({heading})", *lines])
