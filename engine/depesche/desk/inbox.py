"""The inbox as the GM may see it. What a GM who plays must not know is not in these values."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum

from depesche.base.i18n import Text, _
from depesche.board.places import Power
from depesche.desk.triage import HoldReason, MailStanding, Triaged
from depesche.desk.turn_state import Obstacle, TurnState
from depesche.game.mailbox import Ruling
from depesche.house.revisions import last_orders
from depesche.house.turn import choose_moves
from depesche.notation.answers import AnswerKind
from depesche.notation.remarks import Level, Remark
from depesche.notation.sheet import Entry, questions_in
from depesche.reading.result import ReadLine, Role
from depesche.rules.orders import Build, Orders, Remove
from depesche.rules.phase import Phase, Step, Turn


class Sight(Enum):
    ALL = "all"
    NO_SECRETS = "no secrets"  # a rival's retreats, adjustments and votes are covered
    NOTHING = "nothing"  # before the seal


class Status(Enum):
    NOTHING_YET = Text("nothing yet")
    IN = Text("received")
    QUESTIONS = Text("questions")
    LATE = Text("late")
    NOTHING_DUE = Text("nothing due")
    OUT = Text("eliminated")

    def __str__(self) -> str:
        return str(self.value)


_ROLES = {
    Role.HEADING: Text("heading"),
    Role.CONTINUED: Text("belongs to the line above"),
    Role.SMALL_TALK: Text("passed over"),
    Role.COMMENT: Text("comment"),
    Role.PRESS: Text("press"),
    Role.GREY_PRESS: Text("grey press"),
    Role.PASSWORD: Text("password"),
}


@dataclass(frozen=True)
class ShownLine:
    number: int
    role: Role
    original: str  # empty if covered
    retyped: str | None
    voided: bool
    read_as: tuple[object, ...]  # `str` puts each in the club's notation
    remarks: tuple[Remark, ...]  # a question that no longer matters has become a notice
    covered: bool

    @property
    def questions(self) -> list[Remark]:
        return [remark for remark in self.remarks if remark.level is Level.QUESTION]

    @property
    def summary(self) -> str:
        """How it was read, in a few words."""
        parts = [str(item) for item in self.read_as]
        if self.covered:
            parts.append(_("hidden, since you play"))
        elif self.voided:
            parts.append(_("void"))
        elif self.questions or (self.role is Role.ORDERS and not parts):
            parts.append(_("not understood"))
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


@dataclass(frozen=True)
class PowerRow:
    power: Power
    status: Status
    mails: tuple[ShownMail, ...]
    notices: tuple[Remark, ...]  # such as units without an order


@dataclass(frozen=True)
class Inbox:
    phase: Phase  # the one that waits; for a past turn, its moves
    rows: tuple[PowerRow, ...]
    others: tuple[ShownMail, ...]  # grey press, and mails of no likely power
    obstacles: tuple[Obstacle, ...]  # what stops the phase that waits
    awaits_seal: bool
    is_sealed: bool
    deadline: datetime | None
    moves: Orders  # those that count so far and are not hidden, while the moves wait

    @property
    def mails(self) -> list[ShownMail]:
        return sorted([*(mail for row in self.rows for mail in row.mails), *self.others], key=lambda mail: mail.id)

    def mail(self, number: int) -> ShownMail | None:
        return next((mail for mail in self.mails if mail.id == number), None)

    def row(self, power: Power) -> PowerRow:
        return next(row for row in self.rows if row.power is power)


def show_inbox(state: TurnState) -> Inbox:
    play, reached = state.attempt(force=False) if state.is_current else (None, [])
    obstacles = () if play and play.phases else tuple(reached)
    alive = set(_live_questions(state))
    urgent = {obstacle.remark for obstacle in reached}
    mails = [_shown(state, mail, alive, urgent) for mail in state.mails]
    findings = state.visible_notices(play) if play else ()
    if state.awaits_seal and (gm := state.settings.gm_power):
        findings = tuple(choose_moves(state.position, gm, state.sheet(gm), force=True).notices)
    rows = []
    for power in state.position.board.powers.values():
        own = tuple(mail for mail in mails if mail.power is power)
        notices = tuple(one.remark for one in findings if one.power is power)
        rows.append(PowerRow(power, _status(state, power, own, obstacles), own, notices))
    phase = state.position.phase if state.is_current else Phase(state.turn)
    others = tuple(mail for mail in mails if mail.power is None)
    deadline, moves = state.game.deadline(phase), _visible_moves(state)
    return Inbox(phase, tuple(rows), others, obstacles, state.awaits_seal, bool(state.seal), deadline, moves)


def _visible_moves(state: TurnState) -> Orders:
    if not state.is_current or state.position.phase.step is not Step.MOVES:
        return {}
    hidden = {mail.power for mail in state.counting if sight_of(state, mail) is Sight.NOTHING}
    shown = (power for power in state.position.survivors if power not in hidden)
    return {power: moves for power in shown if (moves := [entry.order for entry in last_orders(state.sheet(power))])}


def sight_of(state: TurnState, mail: Triaged) -> Sight:
    if not state.gm_plays or state.is_own(mail):
        return Sight.ALL
    return Sight.NOTHING if state.hides(mail) else Sight.NO_SECRETS


def _later_turn(state: TurnState, mail: Triaged) -> Turn | None:
    return next((turn for turn in mail.turns if turn > state.position.phase.turn), None)


def _status(state: TurnState, power: Power, mails: Sequence[ShownMail], obstacles: Sequence[Obstacle]) -> Status:
    if power not in state.position.survivors:
        return Status.OUT
    pending = [mail for mail in mails if mail.is_pending or not state.is_current]
    if any(mail.standing is MailStanding.HELD and HoldReason.LATE in mail.holds for mail in pending):
        return Status.LATE
    levels = {obstacle.remark.level for obstacle in obstacles if obstacle.power is power and not state.awaits_seal}
    own_questions = state.awaits_seal and any(line.questions for mail in pending for line in mail.lines)
    if Level.QUESTION in levels or own_questions:
        return Status.QUESTIONS
    if Level.OPEN_DECISION in levels:
        return Status.NOTHING_YET
    if any(mail.standing is not MailStanding.DISCARDED for mail in pending):
        return Status.IN
    must_move = state.position.phase.step is Step.MOVES and state.position.units_of(power)
    return Status.NOTHING_YET if must_move else Status.NOTHING_DUE


def _live_questions(state: TurnState) -> Iterator[Remark]:
    """Those that no later mail and no adjudication has made pointless."""
    if not state.is_current:
        return
    step = state.position.phase.step
    for layer in (layer for layers in state.layers.values() for layer in layers):
        sheet = layer.sheet
        yield from questions_in(
            (
                *(sheet.moves if step is Step.MOVES else ()),
                *(sheet.retreats if step <= Step.RETREATS else ()),
                *sheet.adjustments,
            )
        )
    for mail in filter(state.is_pending, state.counting):
        yield from mail.reading.loose_questions if mail.reading else ()


def _shown(state: TurnState, triaged: Triaged, alive: Collection[Remark], urgent: Collection[Remark]) -> ShownMail:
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
        later_turn=_later_turn(state, triaged),
    )
    if sight is Sight.NOTHING:
        return envelope
    remarks: dict[int, list[Remark]] = {}
    for remark in triaged.reading.remarks if triaged.reading else ():
        level = Level.QUESTION if remark in alive else Level.NOTICE
        remarks.setdefault(remark.span.line if remark.span else 0, []).append(replace(remark, level=level))
    asked = {remark.span.line for remark in urgent if remark.span and remark.span.mail == mail.id}
    lines = []
    for line in triaged.reading.lines if triaged.reading else _unread_lines(triaged):
        if sight is Sight.NO_SECRETS and line.is_secret and line.number not in asked:
            moves = tuple(
                one for one in line.read_as if isinstance(one, Entry) and not isinstance(one.order, Build | Remove)
            )
            role = Role.ORDERS if line.role is Role.VOTE else line.role  # even that there is a vote is secret
            lines.append(ShownLine(line.number, role, "", None, False, moves, (), covered=True))
        else:
            answer, own = mail.answers.get(line.number), tuple(remarks.get(line.number, ()))
            retyped, read_as = (answer.text or None) if answer else None, tuple(line.read_as)
            voided = answer is not None and answer.kind is AnswerKind.VOID
            lines.append(ShownLine(line.number, line.role, line.original, retyped, voided, read_as, own, covered=False))
    omitted = mail.omitted if sight is Sight.ALL else ""
    quoting = mail.remarks if sight is not Sight.ALL else ()
    notices = tuple(_without_quotations(one) if one in quoting else one for one in triaged.notices)
    return replace(envelope, subject=mail.subject, notices=notices, lines=tuple(lines), omitted=omitted)


def _without_quotations(remark: Text) -> Text:
    return Text(remark.source, **{key: "…" if key in ("line", "text") else one for key, one in remark.values.items()})


def _unread_lines(triaged: Triaged) -> Iterator[ReadLine]:
    for number, text in enumerate(triaged.mail.text.split("\n")):
        role = Role.BLANK if not text.strip() else Role.SMALL_TALK
        yield ReadLine(number, text, text, role, is_secret=role is Role.SMALL_TALK)
