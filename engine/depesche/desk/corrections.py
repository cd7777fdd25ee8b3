"""What a result says about the published one that it replaces."""

from collections.abc import Iterator, Sequence
from datetime import datetime

from depesche.board.places import Power, Province
from depesche.desk.turn_state import TurnState
from depesche.game.game_file import Event, EventKind
from depesche.report.record import bulletin_from_json
from depesche.report.report import Note, NoteKind
from depesche.rules.phase import Step
from depesche.rules.result_json import result_from_json
from depesche.rules.results import Outcome, TurnResult


def correction_notes(state: TurnState, result: TurnResult) -> list[Note]:
    replaced = _replaced(state)
    if replaced is None:
        return []
    if "phases" not in replaced.details:  # the first release did not keep what it took back
        return [Note(NoteKind.CORRECTION)]
    board = state.position.board
    earlier = TurnResult(tuple(result_from_json(board, phase) for phase in replaced.details["phases"]))
    changes = [*_changed_orders(earlier, result), *_changed_centres(earlier, result)]
    if bulletin_from_json(board, replaced.details).press != tuple(state.press.articles):
        changes.append(Note(NoteKind.PRESS_DIFFERS))
    if earlier.after.draw and not result.after.is_over:
        changes.append(Note(NoteKind.GOES_ON))
    return [Note(NoteKind.CORRECTION), *(changes or [Note(NoteKind.NOTHING_DIFFERS)])]


def _replaced(state: TurnState) -> Event | None:
    """The latest published result that was taken back, unless its correction has been published already."""
    published = state.game.history.published_at(state.turn)
    events = (
        event
        for event in state.events(EventKind.UNDONE)
        if event.details.get("published", True)
        and not (published and published > datetime.fromisoformat(event.details["until"]))
    )
    return max(events, key=lambda event: event.at, default=None)


def _by_unit(outcomes: Sequence[Outcome]) -> dict[tuple[Power, Province], Outcome]:
    return {(one.power, one.order.unit.province): one for one in outcomes}


def _has_decided(result: TurnResult, step: Step) -> bool:
    return result.is_complete or result.after.phase.step > step


def _changed_orders(earlier: TurnResult, result: TurnResult) -> Iterator[Note]:
    for step in (step for step in Step if _has_decided(earlier, step) and _has_decided(result, step)):
        olds, news = _by_unit(earlier.outcomes(step)), _by_unit(result.outcomes(step))
        for key in news | olds:
            yield from _differences(key[0], olds.get(key), news.get(key))


def _differences(power: Power, old: Outcome | None, new: Outcome | None) -> Iterator[Note]:
    if old and new:
        order, is_other = str(new.order), old.order != new.order
        if is_other:
            yield Note(NoteKind.ORDER_DIFFERS, power, str(old.order), order)
        if old.succeeded != new.succeeded and not (is_other and new.succeeded):
            yield Note(NoteKind.NOW_SUCCEEDS if new.succeeded else NoteKind.NOW_FAILS, power, new=order)
        if bool(old.dislodged) != bool(new.dislodged):
            kind = NoteKind.NOW_DISLODGED if new.dislodged else NoteKind.NOT_DISLODGED
            yield Note(kind, power, new=str(new.order.unit))
    elif new:
        yield Note(NoteKind.ORDER_ADDED, power, new=str(new.order))
    elif old:
        yield Note(NoteKind.ORDER_DROPPED, power, str(old.order))


def _changed_centres(earlier: TurnResult, result: TurnResult) -> Iterator[Note]:
    if _has_decided(earlier, Step.RETREATS) and _has_decided(result, Step.RETREATS):
        olds, news = earlier.after.owners, result.after.owners
        for centre in sorted(olds.keys() | news.keys()):
            if olds.get(centre) is not news.get(centre):
                kind = NoteKind.OWNER_DIFFERS if centre in news else NoteKind.OWNER_NONE
                yield Note(kind, news.get(centre), new=centre.code)
