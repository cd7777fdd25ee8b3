"""A mail as the GM may see it. What a GM who plays must not know is not in these values."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from depesche.base.i18n import Text, _
from depesche.board.places import Power
from depesche.desk.sight import Sight, covered_lines, moves_on, sight_of
from depesche.desk.triage import HoldReason, MailStanding, Triaged
from depesche.desk.turn_state import TurnState
from depesche.game.mailbox import Ruling
from depesche.notation.answers import Answer, AnswerKind
from depesche.notation.remarks import Level, Remark
from depesche.reading.result import Fate, ReadLine, Role
from depesche.rules.phase import Phase, Turn

PRESS_ROLES = (Role.PRESS, Role.GREY_PRESS, Role.HELD_PRESS)
_ROLES = {
    Role.HEADING: Text("heading"),
    Role.CONTINUED: Text("belongs to the line above"),
    Role.SMALL_TALK: Text("passed over"),
    Role.COMMENT: Text("comment"),
    Role.PRESS: Text("press"),
    Role.GREY_PRESS: Text("grey press"),
    Role.HELD_PRESS: Text("is not published"),
    Role.PASSWORD: Text("password"),
}


@dataclass(frozen=True)
class ShownLine:
    number: int
    role: Role
    original: str = ""  # empty if covered
    answer: Answer | None = None
    read_as: tuple[object, ...] = ()  # `str` puts each in the club's notation
    remarks: tuple[Remark, ...] = ()  # a question that no longer matters has become a notice
    covered: bool = False
    unread: tuple[str, ...] = ()  # its sentences of that fate
    small_talk: tuple[str, ...] = ()
    starts_paragraph: bool = False  # of the press

    @property
    def retyped(self) -> str | None:
        return (self.answer.text or None) if self.answer else None

    @property
    def voided(self) -> bool:
        return self.answer is not None and self.answer.kind is AnswerKind.VOID

    @property
    def text(self) -> str:
        """What was read."""
        return self.retyped or self.original

    @property
    def questions(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.level is Level.QUESTION]

    @property
    def summary(self) -> str:
        """How it was read, in a few words."""
        parts = [str(item) for item in self.read_as]
        if self.covered and self.role is not Role.PASSWORD:
            parts.append(_("hidden, since you play"))
        elif self.role in PRESS_ROLES or (self.role is Role.HEADING and not self.unread):
            pass
        elif self.voided:
            parts.append(_("void"))
        elif self.questions or (not self.answer and (self.unread or (self.role is Role.ORDERS and not parts))):
            parts.append(_("not understood"))
        elif self.answer and not parts and self.answer.kind is not AnswerKind.TYPED and self.role not in _ROLES:
            parts.append(str(self.answer))
        if self.small_talk and self.role is not Role.SMALL_TALK and parts:
            parts.append(_("passed over: “{text}”", text=" ".join(self.small_talk)))
        return " · ".join(parts) or str(_ROLES.get(self.role, ""))


@dataclass(frozen=True)
class ShownMail:
    id: int
    phase: Phase
    power: Power | None  # for a held mail, the likeliest
    is_grey: bool
    standing: MailStanding
    ruling: Ruling
    is_pending: bool  # it answers the phase that waits now, so it can be filed, discarded or retyped
    sight: Sight
    source: str
    sender: str | None
    received: datetime | None  # the arrival or else the date; None for text
    imported: datetime
    subject: str = ""
    holds: tuple[HoldReason, ...] = ()
    later_turn: Turn | None = None  # a turn to come that its subject names
    notices: tuple[Text, ...] = ()
    lines: tuple[ShownLine, ...] = ()
    omitted: str = ""  # quotes and signature
    may_be_grey: bool = False  # nothing in it is an order


def show_mail(state: TurnState, triaged: Triaged, questions: Collection[Remark]) -> ShownMail:
    """`questions` are the open ones of the turn."""
    sight, triaged = sight_of(state, triaged), state.as_seen(triaged)
    mail = triaged.mail
    envelope = ShownMail(
        mail.id,
        mail.phase,
        triaged.power,
        triaged.is_grey,
        triaged.standing,
        mail.ruling,
        state.is_pending(triaged),
        sight,
        mail.source,
        mail.sender,
        mail.arrival or mail.date,
        mail.imported,
        holds=triaged.holds,
        later_turn=next((turn for turn in triaged.turns if turn > state.position.phase.turn), None),
    )
    if sight is Sight.NOTHING:
        return envelope
    quoting = mail.remarks if sight is not Sight.ALL else ()
    return replace(
        envelope,
        subject=mail.subject,
        notices=tuple(_without_quotations(one) if one in quoting else one for one in triaged.notices),
        lines=tuple(_shown_lines(state, triaged, questions)),
        omitted=mail.omitted if sight is Sight.ALL else "",
        may_be_grey=not triaged.holds_orders,
    )


def _shown_lines(state: TurnState, triaged: Triaged, questions: Collection[Remark]) -> Iterator[ShownLine]:
    mail, reading = triaged.mail, triaged.reading
    asked = [one for one in questions if one.span and one.span.mail == mail.id]
    remarks = defaultdict(list)
    for remark in dict.fromkeys([*(reading.remarks if reading else ()), *asked]):
        shown = remark if remark in questions else replace(remark, level=Level.NOTICE)
        remarks[remark.span.line if remark.span else 0].append(shown)
    lines = reading.lines if reading else _lines_of_no_power(triaged)
    covered = covered_lines(state, triaged, lines)
    for line in lines:
        if line.number in covered:
            role = Role.ORDERS if line.role is Role.VOTE else line.role  # even that there is a vote is secret
            yield ShownLine(line.number, role, read_as=tuple(moves_on(line)), covered=True)
        else:
            yield ShownLine(
                line.number,
                line.role,
                line.original,
                mail.answers.get(line.number),
                tuple(line.read_as),
                tuple(remarks[line.number]),
                unread=tuple(line.words_with(Fate.UNREAD)),
                small_talk=tuple(line.words_with(Fate.SMALL_TALK)),
                starts_paragraph=line.starts_paragraph,
            )


def _without_quotations(remark: Text) -> Text:
    return Text(remark.source, **{key: "…" if key in ("line", "text") else one for key, one in remark.values.items()})


def _lines_of_no_power(mail: Triaged) -> list[ReadLine]:
    """Until it is filed for a power nothing of it counts, but a reading for any power tells which lines are secret."""
    return [
        ReadLine(one.number, one.original, one.text, Role.UNREAD if one.text.strip() else Role.BLANK)
        if not one.is_secret or one.words_with(Fate.UNREAD)
        else ReadLine(one.number, one.original, one.text, Role.ORDERS, is_secret=True)
        for one in mail.for_any_power.lines
    ]
