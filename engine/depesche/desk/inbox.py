"""The inbox as the GM may see it. What a GM who plays must not know is not in these values."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from itertools import groupby

from depesche.base.i18n import Text
from depesche.board.places import Power
from depesche.desk.questions import OpenQuestion, open_questions
from depesche.desk.shown_mail import ShownMail, show_mail
from depesche.desk.triage import HoldReason, MailStanding
from depesche.desk.turn_state import Obstacle, TurnState
from depesche.house.revisions import last_orders
from depesche.house.seating import Side, side_name
from depesche.house.turn import choose_moves
from depesche.notation.remarks import Level, Remark
from depesche.rules.orders import Orders
from depesche.rules.phase import Phase, Step


class Status(Enum):
    NOTHING_YET = Text("nothing yet")
    UNREAD = Text("being read…")
    IN = Text("received")
    SEALED_AWAY = Text("not opened")  # by a GM who has yet to seal
    QUESTIONS = Text("questions")
    LATE = Text("late")
    NOTHING_DUE = Text("nothing due")
    COMPUTER = Text("computer")
    UNPLAYED = Text("not played")  # in civil disorder, or neutral
    OUT = Text("eliminated")

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class PowerRow:
    """One player's."""

    power: Power  # the first of his powers that is in play
    status: Status
    mails: tuple[ShownMail, ...]
    notices: tuple[Remark, ...]  # such as units without an order
    powers: Side = ()  # all of them

    @property
    def title(self) -> str:
        return side_name(self.powers)

    @property
    def small_talk(self) -> list[str]:
        """What was passed over in the mails that count."""
        counting = (mail for mail in self.mails if mail.standing is MailStanding.COUNTS)
        return [" ".join(line.small_talk) for mail in counting for line in mail.lines if line.small_talk]


@dataclass(frozen=True)
class Inbox:
    phase: Phase  # the one that waits; for a past turn, its moves
    rows: tuple[PowerRow, ...]
    others: tuple[ShownMail, ...]  # grey press, and mails of no likely power
    obstacles: tuple[Obstacle, ...]  # what stops the phase that waits
    questions: tuple[OpenQuestion, ...]  # of the whole turn
    awaits_seal: bool
    is_sealed: bool
    deadline: datetime | None
    moves: Orders  # those that count so far and are not hidden, while the moves wait
    skipped: int  # how many mails were passed over and are not filed
    unread: tuple[Phase, ...] = ()  # in a first look, what the mails answer; nothing else of them is known yet

    @property
    def has_new_mail(self) -> bool:
        return self.phase in self.unread or any(mail.is_pending for mail in self.mails)

    @property
    def mails(self) -> list[ShownMail]:
        return sorted([*(mail for row in self.rows for mail in row.mails), *self.others], key=lambda mail: mail.id)

    @property
    def held(self) -> list[ShownMail]:
        """Those that wait for the GM's ruling."""
        return [mail for mail in self.mails if mail.is_pending and mail.standing is MailStanding.HELD]

    @property
    def questions_by_line(self) -> list[list[OpenQuestion]]:
        """A line takes one answer, so its questions are settled together."""
        return [list(same) for _line, same in groupby(self.questions, lambda one: (one.span.mail, one.span.line))]

    @property
    def others_status(self) -> Status:
        if any(mail.power is None for mail in self.held) or any(one.power is None for one in self.questions):
            return Status.QUESTIONS
        return Status.SEALED_AWAY if self.awaits_seal else Status.IN

    def mail(self, number: int) -> ShownMail | None:
        return next((mail for mail in self.mails if mail.id == number), None)

    def row(self, power: Power) -> PowerRow:
        return next(row for row in self.rows if power in row.powers)


def show_inbox(state: TurnState) -> Inbox:
    play, reached = state.attempt(force=False) if state.is_current else (None, [])
    obstacles = () if play and play.phases else tuple(reached)
    questions = tuple(open_questions(state))
    asked = dict.fromkeys(one.remark for one in questions)
    mails = [show_mail(state, mail, asked) for mail in state.mails]
    findings = state.visible_notices(play) if play else ()
    if state.awaits_seal:
        chosen = (choose_moves(state.position, gm, state.sheet(gm), force=True) for gm in state.settings.gm_powers)
        findings = tuple(notice for one in chosen for notice in one.notices)
    rows = []
    for side in state.settings.seating.all_sides(state.position.board):
        own = tuple(mail for mail in mails if mail.power in side)
        notices = tuple(one.remark for one in findings if one.power in side)
        first = (*state.side_of(side[0]), *side)[0]
        rows.append(PowerRow(first, _status(state, first, own, obstacles), own, notices, side))
    phase = state.position.phase if state.is_current else Phase(state.turn)
    return Inbox(
        phase,
        tuple(rows),
        tuple(mail for mail in mails if mail.power is None),
        obstacles,
        questions,
        state.awaits_seal,
        bool(state.seal),
        state.game.deadline(phase),
        _visible_moves(state),
        state.game.skipped.count(),
    )


def first_look(state: TurnState) -> Inbox:
    """Without reading any mail, which takes a moment. If there are mails, no player has a status yet."""
    mails, phase = state.game.mailbox.of_turn(state.turn), state.position.phase
    if not mails or not state.is_current:
        return show_inbox(state)
    sides = state.settings.seating.all_sides(state.position.board)
    return Inbox(
        phase,
        rows=tuple(PowerRow(side[0], Status.UNREAD, (), (), side) for side in sides),
        others=(),
        obstacles=(),
        questions=(),
        awaits_seal=state.awaits_seal,
        is_sealed=bool(state.seal),
        deadline=state.game.deadline(phase),
        moves={},
        skipped=state.game.skipped.count(),
        unread=tuple(map(state.phase_of, mails)),
    )


def _visible_moves(state: TurnState) -> Orders:
    if not state.is_current or state.position.phase.step is not Step.MOVES:
        return {}
    hidden = {power for mail in state.counting if state.hides(mail) for power in mail.shares}
    shown = (power for power in state.position.survivors if power not in hidden)
    return {power: moves for power in shown if (moves := [entry.order for entry in last_orders(state.sheet(power))])}


def _status(state: TurnState, power: Power, mails: Sequence[ShownMail], obstacles: Sequence[Obstacle]) -> Status:
    """A power is green only when nothing of its mails is unread, whether or not that stops the turn."""
    side = state.side_of(power)
    if not side and power in state.stand_ins.powers:
        return Status.COMPUTER
    if not side:
        return Status.UNPLAYED if power in state.position.survivors else Status.OUT
    pending = [mail for mail in mails if mail.is_pending or not state.is_current]
    held = [mail for mail in pending if mail.standing is MailStanding.HELD]
    if any(HoldReason.LATE in mail.holds for mail in held):
        return Status.LATE
    if held or any(line.questions for mail in mails for line in mail.lines):
        return Status.QUESTIONS
    if any(one.power in side and one.remark.level is Level.OPEN_DECISION for one in obstacles):
        return Status.NOTHING_YET
    if any(mail.standing is MailStanding.COUNTS for mail in pending):
        return Status.SEALED_AWAY if state.awaits_seal and power not in state.settings.gm_powers else Status.IN
    must_move = state.position.phase.step is Step.MOVES and any(map(state.position.units_of, side))
    return Status.NOTHING_YET if must_move or state.opens_with_builds else Status.NOTHING_DUE
