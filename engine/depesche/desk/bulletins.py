"""Gathers from a turn's mails what may be published, and nothing else."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from depesche.desk.answer_notes import notes_on_answers
from depesche.desk.corrections import correction_notes
from depesche.desk.sealing import seal_notes, sealed_orders
from depesche.desk.tenures import announcements
from depesche.desk.triage import HoldReason, MailStanding
from depesche.desk.turn_state import Obstacle, TurnState
from depesche.game.game_file import EventKind
from depesche.game.mailbox import Ruling
from depesche.house.revisions import last_orders
from depesche.house.turn import TurnPlay
from depesche.notation.sheet import Unreadable, unit_of
from depesche.report.report import Bulletin, Miswritten, Note, NoteKind
from depesche.rules.codes import parse_power
from depesche.rules.phase import Step
from depesche.rules.results import TurnResult

_ON_THE_MOVES = (NoteKind.MISSED, NoteKind.RETYPED, NoteKind.TYPED, NoteKind.VOIDED)


def gather_bulletin(state: TurnState, play: TurnPlay, obstacles: Sequence[Obstacle]) -> Bulletin:
    """For the whole turn so far, with the phases of `play`."""
    result, redacted = TurnResult((*state.played, *play.phases)), state.redacted
    notes = [*_notes_on_turn(state, result, play), *_notes_on_mails(state), *seal_notes(state)]
    miswritten = tuple(replace(item, text=redacted(item.text)) for item in _miswritten(state, result))
    if state.played:  # what was said of the moves stands, however their mails are read today
        miswritten = state.published.miswritten
        notes = [note for note in notes if note.kind not in _ON_THE_MOVES]
        notes += [note for note in state.published.notes if note.kind in _ON_THE_MOVES]
    notes = [replace(note, old=redacted(note.old)) for note in dict.fromkeys(notes)]
    sealed = sealed_orders(state)
    # With the salt, moves that were sealed and then changed could be found by trying.
    salt = sealed.moves_salt if sealed and all(note.kind is not NoteKind.MOVES_CHANGED for note in notes) else ""
    return Bulletin(
        miswritten,
        tuple(state.press.articles),
        tuple(sorted(notes, key=lambda note: (list(NoteKind).index(note.kind), repr(note.power)))),
        tuple(dict.fromkeys(obstacle.power for obstacle in obstacles if obstacle.power)),
        salt,
        sealed.powers if sealed and sealed.powers[1:] else (),
    )


def _miswritten(state: TurnState, result: TurnResult) -> Iterator[Miswritten]:
    outcomes = result.outcomes(Step.MOVES)
    illegal = {(outcome.power, outcome.order) for outcome in outcomes if outcome.reason.illegal}
    for power in result.before.survivors if outcomes else ():
        sheet = state.sheet(power)
        for entry in last_orders(sheet):
            if (power, entry.order) in illegal:
                yield Miswritten(power, entry.written or str(entry), entry.order, entry.order.unit.province)
        last = {unit_of(entry): entry for entry in sheet.moves}
        for item in sheet.moves:
            if isinstance(item, Unreadable) and item.printable and (item.unit is None or last[item.unit] is item):
                yield Miswritten(power, item.printable, None, item.unit)


def _notes_on_turn(state: TurnState, result: TurnResult, play: TurnPlay) -> Iterator[Note]:
    yield from correction_notes(state, result)
    if state.events(EventKind.REOPENED):
        yield Note(NoteKind.REOPENED)
    if state.events(EventKind.POSITION_EDITED):
        yield Note(NoteKind.POSITION_EDITED)
    yield from announcements(state.game, state.turn)
    for event in state.events(EventKind.UNCOVERED):
        owner = state.position.board.powers.get(event.details["power"])
        yield Note(NoteKind.UNCOVERED, owner) if owner else Note(NoteKind.UNCOVERED_STRAY)
    for event in state.events(EventKind.COIN_TOSSED):
        yield Note(NoteKind.COIN, parse_power(state.position.board, event.details["power"]))
    seating = state.settings.seating
    for power in (one for one in result.before.survivors if one in seating.disorder):
        yield Note(NoteKind.STAND_IN if power in seating.stand_ins else NoteKind.DISORDER, power)
    if play.draw_failed:
        yield Note(NoteKind.DRAW_FAILED)
    for power in result.before.survivors if result.before.phase.step is Step.MOVES else ():
        if (
            result.before.units_of(power)
            and seating.is_played(power, state.turn.year)
            and not state.sheet(power).has_orders
        ):
            yield Note(NoteKind.MISSED, power)


def _notes_on_mails(state: TurnState) -> Iterator[Note]:
    """None names a power for grey press: that would hint at its author."""
    for triaged in (one for one in state.mails if not one.is_unplayed):
        mail, power = triaged.mail, triaged.power
        has_orders, has_vote = triaged.holds_orders, triaged.sheet.draw_vote is not None
        is_discarded = triaged.standing is MailStanding.DISCARDED
        if is_discarded and triaged.is_only_press and not triaged.holds:
            yield Note(NoteKind.PRESS_STRUCK)
        if mail.answers and triaged.reading and triaged.standing is MailStanding.COUNTS:
            yield from notes_on_answers(state, triaged)
        if power is None:
            continue
        if is_discarded and (has_orders or has_vote) and HoldReason.NO_POWER not in triaged.holds:
            yield Note(NoteKind.DISCARDED, power)
        if triaged.standing is not MailStanding.COUNTS:
            continue
        if mail.ruling is Ruling.ENTERED and power not in state.settings.gm_powers:
            yield Note(NoteKind.ENTERED, power)
        if mail.ruling is Ruling.FILED and (has_orders or has_vote or triaged.sheet.press):
            yield Note(NoteKind.LATE_ADMITTED if HoldReason.LATE in triaged.holds else NoteKind.HELD_FILED, power)
        came = mail.renewed or mail.imported
        if state.first_result and has_orders and mail.phase.step is Step.MOVES and came > state.first_result:
            yield Note(NoteKind.AFTER_RESULT, power)
