"""The letters that the game has to send as it stands, each with what tells it from one that was sent before."""

import hashlib
import json
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from depesche.base.i18n import _, speaking
from depesche.board.declension import in_nominative
from depesche.board.places import Power
from depesche.desk.desk import Desk
from depesche.desk.letters import to_players
from depesche.desk.letters.recipients import recipients
from depesche.desk.letters.report_mail import deadline_letter, final_years, report_letter
from depesche.desk.online.reminding import powers_to_remind
from depesche.desk.triage import HoldReason, MailStanding, Triaged
from depesche.desk.turn_state import TurnState
from depesche.game.game_file import opened
from depesche.mail.composing import Outgoing
from depesche.mail.replying import answerable
from depesche.notation.subject import write_subject
from depesche.report.maps import MapKind
from depesche.report.record import write_record
from depesche.report.report import Report
from depesche.rules.phase import Turn

Painter = Callable[[Report], Mapping[MapKind, bytes]]  # a report's maps as PNG files, in the current language


class LetterKind(StrEnum):
    OPENING = "opening"
    SEAL = "seal"
    RECEIPTS = "receipts"
    REMINDERS = "reminders"
    REPORT = "report"
    DEADLINE = "deadline"


@dataclass(frozen=True)
class Dispatch:
    topic: str
    version: str  # whoever has last had another version of the topic is due this one
    title: str  # in the GM's language
    letter: Outgoing
    power: Power | None = None  # None if it goes to all
    occasion: str = ""  # of a receipt: the mail that it answers, and whether that could be read; `version` starts so
    deadline: tuple[str, str] | None = None  # topic and version of the deadline that it tells


def dispatches(
    desk: Desk, kind: LetterKind, paint: Painter, language: str = "", turn: Turn | None = None
) -> list[Dispatch]:
    """Whether they have been sent or not. `language` and `turn` are those of a report."""
    if kind is LetterKind.REPORT:
        return [_report(desk, paint, language, turn)] if desk.turns() or desk.position().is_over else []
    if desk.position().is_over:
        return []
    if kind is LetterKind.OPENING:
        with speaking(desk.settings().language):
            maps = paint(desk.report())
        return [_opening(desk, letter, power) for power, letter in to_players.opening_letters(desk, maps).items()]
    return list(_OF_THE_TURN[kind](desk))


def dispatches_of(desk: Desk, letters: Sequence[Outgoing]) -> list[Dispatch]:
    """For letters of one kind that have been written already."""
    first = letters[0]
    if first.kind == "opening":
        powers = to_players.opening_letters(desk)
        return [_opening(desk, one, power) for one in letters for power in powers if powers[power].text == one.text]
    if kind := {"seal": LetterKind.SEAL, "receipt": LetterKind.RECEIPTS, "reminder": LetterKind.REMINDERS}.get(
        first.kind
    ):
        return [one for one in _OF_THE_TURN[kind](desk) if any(one.letter.text == each.text for each in letters)]
    return [Dispatch(f"{one.kind} {_digest(one.subject + one.text)}", "", one.subject, one) for one in letters]


def report_topic(report: Report) -> str:
    return f"report {report.result.turn.code}" if report.result else "report" if report.position.is_over else "opening"


def report_version(report: Report) -> str:
    """Neither a setting, the language nor a moved deadline makes it another report."""
    record = json.loads(write_record(report))
    told = {key: value for key, value in record.items() if value and key not in ("game", "deadline", "version")}
    return _digest(json.dumps(told, sort_keys=True))


def receipts(desk: Desk) -> Iterator[Dispatch]:
    """Each answers its power's latest mail that a person wrote."""
    with opened(desk.path) as game:
        state = TurnState(game)
        answered: dict[Power, tuple[Triaged, tuple[str, ...]]] = {}
        for mail in filter(state.is_pending, state.mails):
            side, about = state.side_of(state.as_seen(mail).power), answerable(game.mailbox.original(mail.mail.id))
            if (power := next(iter(side), None)) and not about.is_automatic:
                # An impostor's or a forwarder's mail is in no thread of the player's.
                is_his = (mail.mail.forwarded_by or mail.mail.sender) in recipients(state.settings, power)
                if power not in answered or _is_order_mail(mail):
                    answered[power] = mail, about.thread if is_his else ()
        sides = {power: state.side_of(power) for power in answered}
        settings, phase, is_unread = state.settings, state.position.phase, state.awaits_seal
    for power in (
        power for power in settings.board.powers.values() if power in answered and power not in settings.gm_powers
    ):
        (mail, thread), letter = answered[power], to_players.receipt(desk, power)
        if thread:  # some webmail threads by the subject alone
            with speaking(settings.language):
                letter = replace(
                    letter, thread=thread, subject=f"Re: {write_subject(settings.id, phase.turn, *sides[power])}"
                )
        is_mailed = bool(mail.mail.sender) and _is_order_mail(mail)
        occasion = f"{mail.mail.fingerprint[:16]} {'unread' if is_unread else 'read'} " if is_mailed else ""
        title = _("Receipt for {power}", power=power)
        yield Dispatch(
            f"receipt {phase.code} {power.code}", occasion + _digest(letter.text), title, letter, power, occasion
        )


def _is_order_mail(mail: Triaged) -> bool:
    """Not a rival's forward: the player would learn from the answer that his orders are being passed around."""
    return mail.standing is MailStanding.COUNTS or (mail.holds_orders and HoldReason.STRANGE_FORWARD not in mail.holds)


def _opening(desk: Desk, letter: Outgoing, power: Power | None) -> Dispatch:
    title = _("Opening mail for {power}", power=in_nominative([power])) if power else _("Opening mail")
    version = power.code if power else ""  # a player who is given another power has to be told
    return Dispatch("opening", version, title, letter, power, deadline=_deadline_in(desk.report()))


def _seal(desk: Desk) -> Iterator[Dispatch]:
    if sealed := desk.sealed():
        yield Dispatch(f"seal {sealed.seal.turn.code}", "", _("Seal mail"), to_players.seal_letter(desk))


def _reminders(desk: Desk) -> Iterator[Dispatch]:
    inbox = desk.inbox()
    for power in powers_to_remind(desk, inbox):
        topic, version = f"reminder {inbox.phase.code} {power.code}", str(inbox.deadline and inbox.deadline.timestamp())
        yield Dispatch(topic, version, _("Reminder for {power}", power=power), to_players.reminder(desk, power), power)


def _report(desk: Desk, paint: Painter, language: str, turn: Turn | None) -> Dispatch:
    settings, report = desk.settings(), desk.report(turn)
    with speaking(language or settings.language):
        letter = report_letter(settings, report, paint(report), final_years(desk, report))
    return Dispatch(report_topic(report), report_version(report), _("Report"), letter, deadline=_deadline_in(report))


def _deadline(desk: Desk) -> Iterator[Dispatch]:
    settings, report = desk.settings(), desk.report()
    if told := _deadline_in(report):
        with speaking(settings.language):
            letter = deadline_letter(settings, report)
        yield Dispatch(*told, _("New deadline"), letter)


def _deadline_in(report: Report) -> tuple[str, str] | None:
    return (f"deadline {report.position.phase.code}", str(report.deadline.timestamp())) if report.deadline else None


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]


_OF_THE_TURN = {
    LetterKind.SEAL: _seal,
    LetterKind.RECEIPTS: receipts,
    LetterKind.REMINDERS: _reminders,
    LetterKind.DEADLINE: _deadline,
}
