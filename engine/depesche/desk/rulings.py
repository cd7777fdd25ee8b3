"""What the GM decides about single mails and lines. A mail's own text is never changed."""

import secrets
from datetime import datetime

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, speaking
from depesche.board.places import Power
from depesche.desk.inbox import Sight, show_inbox, sight_of
from depesche.desk.triage import Hold, Triaged
from depesche.desk.turn_state import SEAL_FIRST, TurnState
from depesche.game.mailbox import Ruling, StoredMail
from depesche.notation.sheet import OrderSheet
from depesche.notation.subject import write_subject
from depesche.notation.writer import write_sheet
from depesche.rules.phase import Phase, Step


def find_mail(state: TurnState, number: int) -> Triaged:
    if mail := next((mail for mail in state.mails if mail.mail.id == number), None):
        return mail
    raise DepescheError(_("There is no mail {number} in {turn}.", number=number, turn=state.turn))


def _pending_mail(state: TurnState, number: int) -> Triaged:
    mail = find_mail(state, number)
    if not state.is_pending(mail):
        raise DepescheError(_("Mail {number} answered another phase than the one that waits now.", number=number))
    return mail


def file_mail(state: TurnState, number: int, power: Power | None, as_grey: bool) -> None:
    mail = _pending_mail(state, number)
    power = power or mail.power
    as_grey = as_grey or (power is None and mail.grey_press is not None)
    if power is None and not as_grey:
        raise DepescheError(_("Say which power mail {number} belongs to.", number=number))
    if Hold.AFTER_RESULT in mail.holds and not as_grey:
        raise DepescheError(str(Hold.AFTER_RESULT))
    # Filing a rival's mail as his own, or as press, would show it to a GM who plays.
    own = state.settings.gm_power
    exposes = as_grey and mail.sheet.has_orders if power is not own or as_grey else mail.power not in (None, own)
    if exposes and sight_of(state, mail) is not Sight.ALL:
        raise DepescheError(_("This mail seems to hold a rival's orders, which a GM who plays must not see."))
    state.game.mailbox.move(number, state.position.phase)
    state.game.mailbox.rule(number, *((Ruling.FILED_AS_GREY, None) if as_grey else (Ruling.FILED, power)))


def discard_mail(state: TurnState, number: int) -> None:
    mail = _pending_mail(state, number)
    state.game.mailbox.move(number, state.position.phase)
    state.game.mailbox.rule(number, Ruling.DISCARDED, mail.mail.filed_for)


def keep_for_its_turn(state: TurnState, number: int) -> None:
    turn = _pending_mail(state, number).mail.named_turn
    if turn is None or turn <= state.turn:
        raise DepescheError(_("Mail {number} names no later turn.", number=number))
    state.game.mailbox.move(number, Phase(turn))
    state.game.mailbox.rule(number, Ruling.NONE)


def answer_line(state: TurnState, number: int, line: int, text: str | None, at: datetime) -> None:
    """Retype it, or with None void what was asked about there."""
    find_mail(state, number)
    mail = next(mail for mail in show_inbox(state).mails if mail.id == number)
    if mail.sight is Sight.NOTHING:
        raise DepescheError(str(SEAL_FIRST))
    if not 0 <= line < len(mail.lines) or mail.lines[line].covered:
        raise DepescheError(_("Mail {number} has no line {line} that you could answer.", number=number, line=line + 1))
    if not mail.lines[line].questions and (text is None or not mail.is_pending):
        raise DepescheError(_("Line {line} raises no question.", line=line + 1))
    if text is not None and not text.strip():
        raise DepescheError(_("Type the order, or void the line."))
    state.game.mailbox.answer(number, line, text and " ".join(text.split()), at)


def withdraw_answer(state: TurnState, number: int, line: int) -> None:
    _pending_mail(state, number)
    state.game.mailbox.withdraw_answer(number, line)


def enter_orders(state: TurnState, power: Power, sheet: OrderSheet, at: datetime) -> int:
    position, own = state.position, state.settings.gm_power
    waits = position.phase.step is not Step.MOVES
    if state.awaits_seal and power is not own:
        raise DepescheError(str(SEAL_FIRST))
    if waits and power is own and state.moves_belong_to_the_game:
        raise DepescheError(_("You have seen the result, so your own open decisions take the default."))
    with speaking(state.settings.language):
        subject, text = write_subject(state.settings.id, state.turn, power), write_sheet(sheet, follow_up=waits)
    if not text:
        raise DepescheError(_("There are no orders to enter."))
    mail = StoredMail(secrets.token_hex(16), position.phase, position, "", subject, text, at, state.turn)
    number = state.game.mailbox.add(mail, text.encode())
    state.game.mailbox.rule(number, Ruling.ENTERED, power)
    return number
