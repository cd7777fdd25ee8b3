"""Gathers from a turn's mails what may be published, and nothing else."""

import hashlib
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from typing import TypeGuard

from depesche.desk.sealing import seal_notes, sealed_orders
from depesche.desk.triage import HoldReason, MailStanding, Triaged
from depesche.desk.turn_state import Obstacle, TurnState
from depesche.game.game_file import EventKind
from depesche.game.mailbox import Ruling
from depesche.house.revisions import last_orders
from depesche.house.turn import TurnPlay
from depesche.notation.answers import AnswerKind
from depesche.notation.sheet import Entry, Unreadable, unit_of
from depesche.reading.result import Role
from depesche.report.report import Article, Bulletin, Miswritten, Note, NoteKind
from depesche.rules.codes import parse_power
from depesche.rules.phase import Phase, Step
from depesche.rules.results import TurnResult

_BLANKED = "[…]"


def gather_bulletin(state: TurnState, play: TurnPlay, obstacles: Sequence[Obstacle]) -> Bulletin:
    """For the whole turn so far, with the phases of `play`."""
    result, redacted = TurnResult((*state.played, *play.phases)), _redactor(state)
    notes = [*_notes_on_turn(state, result, play), *_notes_on_mails(state), *seal_notes(state)]
    notes = [replace(note, old=redacted(note.old)) for note in dict.fromkeys(notes)]
    sealed = sealed_orders(state)
    # With the salt, moves that were sealed and then changed could be found by trying.
    salt = sealed.moves_salt if sealed and all(note.kind is not NoteKind.MOVES_CHANGED for note in notes) else ""
    return Bulletin(
        tuple(replace(item, text=redacted(item.text)) for item in _miswritten(state, result)),
        tuple(gather_press(state)),
        tuple(sorted(notes, key=lambda note: (list(NoteKind).index(note.kind), repr(note.power)))),
        tuple(dict.fromkeys(obstacle.power for obstacle in obstacles if obstacle.power)),
        salt,
    )


def gather_press(state: TurnState) -> list[Article]:
    white = [Article(mail.power, mail.sheet.press) for mail in state.counting if mail.power]
    grey = [Article(None, mail.reading.grey_press) for mail in state.counting if mail.reading]
    white.sort(key=lambda article: repr(article.power))
    grey.sort(key=article_key)  # neither by sender nor by time
    unique: dict[str, Article] = {}
    redacted = _redactor(state)
    for article in (*white, *grey):
        if article.text.strip():
            article = replace(article, text=redacted(article.text))
            unique.setdefault(article_key(article), article)
    return list(unique.values())


def article_key(article: Article) -> str:
    """The same for the same words, however they were wrapped."""
    return hashlib.sha256(f"{article.power!r} {' '.join(article.text.split())}".encode()).hexdigest()


def _redactor(state: TurnState) -> Callable[[str], str]:
    """Blanks the game's and the senders' addresses, and a password that is announced as one."""
    all_settings = (state.settings, state.settings_in(Phase(state.turn)))
    players = [player for settings in all_settings for player in settings.players.values()]
    addresses = {state.settings.gm_address, state.settings.grey_address, *(player.address for player in players)}
    addresses |= {one or "" for mail in state.counting for one in (mail.mail.sender, mail.mail.forwarded_by)}
    secrets = [re.escape(address) for address in sorted(addresses, reverse=True) if address]
    secrets += [rf"(?:kennwort|passwort|password)\W{{1,9}}{re.escape(p.password)}" for p in players if p.password]
    return lambda text: re.sub("|".join(secrets), _BLANKED, text, flags=re.IGNORECASE) if secrets else text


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
    if state.events(EventKind.UNDONE):
        yield Note(NoteKind.CORRECTION)
    if state.events(EventKind.POSITION_EDITED):
        yield Note(NoteKind.POSITION_EDITED)
    for event in state.events(EventKind.PLAYER_CHANGED):
        yield Note(NoteKind.PLAYER_CHANGED, parse_power(state.position.board, event.details["power"]))
    if play.draw_failed:
        yield Note(NoteKind.DRAW_FAILED)
    for power in result.before.survivors if result.before.phase.step is Step.MOVES else ():
        if result.before.units_of(power) and not state.sheet(power).has_orders:
            yield Note(NoteKind.MISSED, power)


def _notes_on_mails(state: TurnState) -> Iterator[Note]:
    """None names a power for grey press: that would hint at its author."""
    for triaged in state.mails:
        mail, power = triaged.mail, triaged.power
        has_orders, has_vote = triaged.sheet.has_orders, triaged.sheet.draw_vote is not None
        is_discarded = triaged.standing is MailStanding.DISCARDED
        if is_discarded and triaged.is_only_press and not triaged.holds:
            yield Note(NoteKind.PRESS_STRUCK)
        if power is None:
            continue
        if is_discarded and (has_orders or has_vote) and HoldReason.NO_POWER not in triaged.holds:
            yield Note(NoteKind.DISCARDED, power)
        if triaged.standing is not MailStanding.COUNTS:
            continue
        if mail.ruling is Ruling.ENTERED and power is not state.settings.gm_power:
            yield Note(NoteKind.ENTERED, power)
        if mail.ruling is Ruling.FILED and (has_orders or has_vote or triaged.sheet.press):
            yield Note(NoteKind.LATE_ADMITTED if HoldReason.LATE in triaged.holds else NoteKind.HELD_FILED, power)
        if state.first_result and has_orders and mail.phase.step is Step.MOVES and mail.imported > state.first_result:
            yield Note(NoteKind.AFTER_RESULT, power)
        if mail.answers:
            yield from _notes_on_answers(state, triaged)


def _notes_on_answers(state: TurnState, triaged: Triaged) -> Iterator[Note]:
    """A line is quoted only if it is a move that counted."""
    mail, power = triaged.mail, triaged.power
    assert power
    as_sent = triaged.read_with({})
    sheet = state.sheet(power)
    standing: list[Entry | Unreadable] = list({unit_of(entry) or id(entry): entry for entry in sheet.moves}.values())
    for line, answer in sorted(mail.answers.items()):
        following = (one.role for one in as_sent.lines[line:] if one.role not in (Role.BLANK, Role.HEADING))
        if as_sent.lines[line].role is Role.HEADING and next(following, Role.GREY_PRESS) is Role.GREY_PRESS:
            continue
        if as_sent.lines[line].role is Role.GREY_PRESS:
            continue
        old = "; ".join(one.printable for one in as_sent.sheet.moves if _doubt_at(one, mail.id, line))
        new = "; ".join(
            str(one) for one in standing if isinstance(one, Entry) and (one.span.mail, one.span.line) == (mail.id, line)
        )
        if answer.kind is AnswerKind.VOID:
            counted = any(_doubt_at(one, mail.id, line) for one in standing)
            yield Note(NoteKind.VOIDED, power, old) if old and counted else Note(NoteKind.LINE_VOIDED, power)
        elif new:
            yield Note(NoteKind.RETYPED if old else NoteKind.TYPED, power, old, new)
        else:
            yield Note(NoteKind.LINE_RETYPED, power)


def _doubt_at(item: Entry | Unreadable, mail: int, line: int) -> TypeGuard[Unreadable]:
    span = item.question.span if isinstance(item, Unreadable) and item.printable else None
    return span is not None and (span.mail, span.line) == (mail, line)
