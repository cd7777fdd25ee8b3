from pathlib import Path

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import LANGUAGES, _
from depesche.board.board import Board
from depesche.board.places import Power
from depesche.desk.publication import note_published
from depesche.game.game_file import opened
from depesche.game.history import History
from depesche.game.settings import power_named
from depesche.rules.phase import Step
from depesche.rules.results import PhaseResult, TurnResult
from depesche_app.cli.arguments import PATH, game_argument
from depesche_app.cli.output import turn_named, turn_option
from depesche_app.cli.terminal import show_progress
from depesche_app.map.scene import Moment, Scene
from depesche_app.map.style import LARGEST_WIDTH, SMALLEST_WIDTH, USUAL_WIDTH, Labels, Palette, Style

_STEPS = {step.name.lower(): step for step in Step}


def _choice(*words: str) -> click.Choice[str]:
    return click.Choice(words, case_sensitive=False)


@click.command("map", help=_("Draw the map: the latest turn with its orders, or the position if none was played."))
@game_argument
@click.option("-o", "--out", required=True, type=PATH, help=_("A .png, .svg or .pdf file."))
@turn_option
@click.option("--phase", type=_choice(*_STEPS), help=_("Only one phase of the turn."))
@click.option("--before", is_flag=True, help=_("The position before the orders."))
@click.option("--after", is_flag=True, help=_("The position after the orders."))
@click.option("--now", is_flag=True, help=_("The current position."))
@click.option("--blank", is_flag=True, help=_("A blank map for planning."))
@click.option("--whole-game", "everything", is_flag=True, help=_("Every turn, in one PDF."))
@click.option("--sheet", is_flag=True, help=_("List the orders below the map."))
@click.option("--orders", multiple=True, metavar="POWER|none", help=_("Only these powers' orders."))
@click.option("--palette", type=_choice(*(one.value for one in Palette)), default="atlas", help=_("The colours."))
@click.option("--labels", type=_choice(*(one.value for one in Labels)), default="codes", help=_("Codes or names."))
@click.option("--paper", type=_choice("A4", "A3", "Letter"), default="A4", help=_("The size of a PDF's pages."))
@click.option(
    "--width",
    type=click.IntRange(SMALLEST_WIDTH, LARGEST_WIDTH),
    default=USUAL_WIDTH,
    help=_("The width of a PNG or SVG in pixels."),
)
@click.option("--lang", type=_choice(*LANGUAGES), help=_("Of title and legend; usually that of the game's reports."))
def draw_map(
    game: Path,
    out: Path,
    turn: str | None,
    phase: str | None,
    before: bool,
    after: bool,
    now: bool,
    blank: bool,
    everything: bool,
    sheet: bool,
    orders: tuple[str, ...],
    palette: str,
    labels: str,
    paper: str,
    width: int,
    lang: str | None,
) -> None:
    from depesche_app.map.export import Paper, save, whole_game

    subjects = {"--now": now, "--blank": blank, "--whole-game": everything}
    for rivals in ({"--turn": turn}, {"--phase": phase}, {"--before": before, "--after": after}):
        _at_most_one({**subjects, **rivals})
    _at_most_one({"--blank": blank, "--sheet": sheet})
    with opened(game) as file:
        settings, history = file.settings(), file.history
        style = Style(Palette(palette), Labels(labels), _powers(settings.board, orders))
        if blank:
            scenes = [Scene.blank(settings.board, settings.id)]
        elif now or not (turn or phase or after or history.latest_turn()):
            scenes = [Scene(history.position(), settings.id)]
        elif everything:
            scenes = whole_game(history.results(), settings.id)
        else:
            moment = Moment.BEFORE if before else Moment.AFTER if after else Moment.ORDERS
            scenes = [Scene.played(_played(history, turn, phase), settings.id, moment)]
        last = turn_named(turn, history.position()) if turn else None
    progress = show_progress if len(scenes) > 1 else None
    language = lang or settings.language
    save(out, scenes, style, sheet=sheet, paper=Paper[paper.upper()], width=width, progress=progress, language=language)
    if not blank:
        note_published(game, last)
    click.echo(_("The map is in {path}.", path=out))


def _at_most_one(options: dict[str, object]) -> None:
    given = [name for name, value in options.items() if value]
    if len(given) > 1:
        raise click.UsageError(_("{one} and {other} do not go together.", one=given[0], other=given[1]))


def _powers(board: Board, names: tuple[str, ...]) -> frozenset[Power] | None:
    return frozenset(power_named(board, name) for name in names if name.lower() != "none") if names else None


def _played(history: History, code: str | None, step: str | None) -> TurnResult | PhaseResult:
    turns = history.turns()
    if not turns:
        raise DepescheError(_("No turn has been played yet."))
    turn = turn_named(code, history.position()) if code else turns[-1]
    if turn is None or turn not in turns:
        text = _(
            "“{code}” is none of the turns played, which go from {first} to {last}. F is the spring, H the autumn.",
            code=code,
            first=turns[0].code,
            last=turns[-1].code,
        )
        raise DepescheError(text)
    phases = {result.before.phase.step: result for result in history.phases(turn)}
    if step is None:
        return TurnResult(tuple(phases.values()))
    if _STEPS[step] not in phases:
        played = ", ".join(one.name.lower() for one in phases)
        raise DepescheError(_("{turn} has no phase “{phase}”, only: {played}.", turn=turn, phase=step, played=played))
    return phases[_STEPS[step]]
