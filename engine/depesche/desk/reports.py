"""Reports as the game file keeps them, and the preview of the next one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.bulletins import gather_bulletin
from depesche.desk.own_words import with_own_words
from depesche.desk.press_cuts import edited_press
from depesche.desk.questions import OpenQuestion, open_questions
from depesche.desk.scores import points_of
from depesche.desk.tenures import settings_of_turn
from depesche.desk.turn_state import Obstacle, TurnState
from depesche.game.game_file import GameFile
from depesche.house.deliberation import BranchTrace, Finding
from depesche.house.turn import TurnPlay
from depesche.notation.writer import branch_heading
from depesche.report.record import bulletin_from_json, public_game
from depesche.report.report import Bulletin, Note, NoteKind, Report
from depesche.rules.phase import Step, Turn
from depesche.rules.position import Position
from depesche.rules.results import PhaseResult, TurnResult


@dataclass(frozen=True)
class Preview:
    """What adjudicating does. Only `report` is public."""

    report: Report | None  # the turn so far; None if no further phase can be played
    phases: tuple[PhaseResult, ...]  # those that are played now
    obstacles: tuple[Obstacle, ...]  # what stops the turn there
    questions: tuple[OpenQuestion, ...]  # all of the turn, as they stood before
    notices: tuple[Finding, ...]
    traces: tuple[BranchTrace, ...]  # for a GM who plays, of his rivals only the branches that applied
    bulletin: Bulletin  # with the press that is struck or cut
    revision: int  # of the game file that it was worked out from


def preview_turn(state: TurnState, force: bool, then_wait: bool) -> Preview:
    play, obstacles = state.attempt(force, then_wait)
    report, bulletin = None, Bulletin()
    if play.phases:
        result, bulletin = TurnResult((*state.played, *play.phases)), gather_bulletin(state, play, obstacles)
        shown = with_own_words(state.game, state.turn, _as_edited(state.game, state.turn, bulletin), is_final=False)
        public = public_game(settings_of_turn(state.game, state.turn))
        report = Report(public, result.after, result, shown, next_deadline(state, result.after))
        report = _with_points(state.game, report)
    notices, traces = state.visible_notices(play), tuple(_visible_traces(state, play))
    questions = tuple(open_questions(state))
    return Preview(report, play.phases, tuple(obstacles), questions, notices, traces, bulletin, state.game.revision())


def _visible_traces(state: TurnState, play: TurnPlay) -> Iterator[BranchTrace]:
    for trace in play.traces:
        if not state.gm_plays or trace.power in state.settings.gm_powers:
            yield trace
        elif trace.applied and trace.branch.body:
            yield replace(trace, branch=replace(trace.branch, body=()))  # its later choices were not used


def describe_trace(trace: BranchTrace) -> str:
    verdict = _("applies") if trace.applied else _("does not apply")
    grounds = f" ({'; '.join(map(str, trace.grounds))})" if trace.grounds else ""
    return f"{branch_heading(trace.branch, trace.is_first)} {verdict}{grounds}"


def next_deadline(state: TurnState, position: Position) -> datetime | None:
    """The end of the next weekly window. A turn that waits has a deadline only if the GM sets one."""
    if position.is_over:
        return None
    window, before_undo = state.settings.window, state.game.deadline(position.phase)
    if window is None or position.phase.step is not Step.MOVES or (before_undo and before_undo > now()):
        return before_undo
    # Never the window of the turn just played, even if all mails came before it opened.
    last = state.game.deadline(replace(state.position.phase, step=Step.MOVES))
    return window.next_deadline(max(now(), last or now()), state.settings.zone)


def stored_report(game: GameFile, turn: Turn | None) -> Report:
    """Without a turn the latest, and before the first one the opening."""
    report = _with_points(game, _stored_report(game, turn))
    sequence = game.sequence(report.position.phase, report.deadline)
    return replace(report, organiser=_organiser(game) if report.deadline else "", deadline_sequence=sequence)


def _organiser(game: GameFile) -> str:
    from depesche.desk.online.account import stored_account  # which needs the desk

    return stored_account(game).sender(game.settings())


def _with_points(game: GameFile, report: Report) -> Report:
    if not (report.position.is_over and report.game.scoring):
        return report
    last = report.result
    results = [*(one for one in game.history.results() if one.turn < last.turn), last] if last else []
    points = points_of(game.settings(), report.position, results)
    return replace(report, bulletin=replace(report.bulletin, points=tuple(points.items())))


def _stored_report(game: GameFile, turn: Turn | None) -> Report:
    latest, position = game.history.latest_turn(), game.history.position()
    if turn is None and latest is None:
        if position.is_over:
            words = with_own_words(game, position.phase.turn, Bulletin(), is_final=True)
            return Report(public_game(game.settings()), position, bulletin=words)
        return Report(public_game(game.settings()), position, deadline=game.deadline(position.phase))
    turn = turn or latest
    phases = game.history.phases(turn) if turn else []
    if not turn or not phases:
        raise DepescheError(_("{turn} has not been played in this game.", turn=turn))
    result, bulletin = TurnResult(tuple(phases)), _as_edited(game, turn, stored_bulletin(game, turn))
    if turn != latest:
        position = result.after
    elif position.before_ending != result.after:
        bulletin = _noted(bulletin, NoteKind.POSITION_EDITED)
    public, bulletin = public_game(settings_of_turn(game, turn)), with_own_words(game, turn, bulletin, position.is_over)
    return Report(public, position, result, bulletin, None if position.is_over else game.deadline(position.phase))


def stored_bulletin(game: GameFile, turn: Turn) -> Bulletin:
    """With the press that is struck or cut."""
    return bulletin_from_json(game.history.position().board, game.history.bulletin(turn))


def _as_edited(game: GameFile, turn: Turn, bulletin: Bulletin) -> Bulletin:
    edited = edited_press(game, turn, bulletin.press)
    bulletin = replace(bulletin, press=tuple(article for one in edited if (article := one.published)))
    if any(one.is_struck for one in edited):
        bulletin = _noted(bulletin, NoteKind.PRESS_STRUCK)
    return _noted(bulletin, NoteKind.PARAGRAPH_CUT) if any(one.has_cuts for one in edited) else bulletin


def _noted(bulletin: Bulletin, kind: NoteKind) -> Bulletin:
    notes = dict.fromkeys((*bulletin.notes, Note(kind)))
    return replace(bulletin, notes=tuple(sorted(notes, key=lambda note: note.kind.is_further)))
