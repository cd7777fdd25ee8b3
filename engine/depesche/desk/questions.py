"""All that is unread and unanswered in the mails that count, for the whole turn at once."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import Enum

from depesche.base.i18n import Text
from depesche.board.places import Power
from depesche.desk.turn_state import TurnState
from depesche.notation.remarks import Level, Remark, Span
from depesche.notation.sheet import Unread, questions_in
from depesche.rules.phase import Step


class Urgency(Enum):
    NOW = Text("stops the turn")
    LATER = Text("matters later in this turn")
    LET_OFF = Text("has no effect as things stand")

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class OpenQuestion:
    remark: Remark
    span: Span
    power: Power | None  # None for grey press
    urgency: Urgency
    governed: tuple[int, ...] = ()  # the lines that are void while it is unanswered


def open_questions(state: TurnState) -> list[OpenQuestion]:
    """In the order of the mails and their lines. Those of mails that a playing GM must not see yet are left out."""
    if not state.is_current:
        return []
    mails = {mail.mail.id: mail for mail in state.counting if not state.hides(mail)}
    unread = {one.question: one for one in _unread(state)}
    on_mails = [one.remark for one in state.questions_on_mails()]
    remarks = dict.fromkeys([*on_mails, *unread, *_unreadable(state)])
    if state.awaits_seal:
        urgency = dict.fromkeys(remarks, Urgency.NOW)
    else:
        play = state.play
        urgency = {one.remark: Urgency.LATER for one in (*play.later_questions, *play.obstacles)}
        urgency |= {one.remark: Urgency.NOW for one in play.obstacles if not play.phases}
        urgency |= dict.fromkeys(on_mails, Urgency.NOW)
    found = [
        OpenQuestion(
            remark,
            span,
            mails[span.mail].power,
            urgency.get(remark, Urgency.LET_OFF),
            tuple(sorted({one.line for one in unread[remark].governs})) if remark in unread else (),
        )
        for remark in remarks | dict.fromkeys(urgency)
        if (span := remark.span) and span.mail in mails and remark.level is Level.QUESTION
    ]
    return sorted(found, key=lambda one: (one.span.mail, one.span))


def _unread(state: TurnState) -> Iterator[Unread]:
    """A later mail settles none of it, but a phase that has been played does."""
    step = state.position.phase.step
    for mail in state.counting:
        yield from (one for one in mail.sheet.unread if one.matters_in >= step or state.is_pending(mail))


def _unreadable(state: TurnState) -> Iterator[Remark]:
    """Those that no later order and no adjudication has made pointless."""
    step = state.position.phase.step
    for layer in (layer for layers in state.layers.values() for layer in layers):
        sheet = layer.sheet
        yield from questions_in(sheet.moves if step is Step.MOVES else ())
        yield from questions_in(sheet.retreats if step <= Step.RETREATS else ())
        yield from questions_in(sheet.adjustments)
