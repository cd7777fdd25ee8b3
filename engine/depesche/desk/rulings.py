"""What the GM decides about single mails and lines. A mail's own text is never changed."""

import secrets
from datetime import datetime

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _, speaking
from depesche.board.places import Power
from depesche.desk.inbox import Sight, show_inbox, sight_of
from depesche.desk.triage import SEEN_THE_RESULT, HoldReason, Triaged, is_from_grey_address, listed_for
from depesche.desk.turn_state import SEAL_FIRST, TurnState
from depesche.game.mailbox import Ruling, StoredMail
from depesche.game.settings import as_one_line
from depesche.house.revisions import last_orders
from depesche.notation.answers import Answer, AnswerKind, Answers
from depesche.notation.sheet import OrderSheet
from depesche.notation.subject import write_subject
from depesche.notation.writer import write_sheet
from depesche.reading.result import Role
from depesche.rules.phase import Phase, Step

RIVALS_MAIL = Text("This mail seems to hold a rival's orders, which a GM who plays must not see.")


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
    seen = state.as_seen(mail)
    power = None if as_grey else power or seen.power
    as_grey = as_grey or (power is None and mail.is_grey)
    if power is None and not as_grey:
        raise DepescheError(_("Say which power mail {number} belongs to.", number=number))
    if power and is_from_grey_address(mail.mail, state.settings):
        raise DepescheError(_("A mail from the shared address never gives orders or white press."))
    if power and HoldReason.AFTER_RESULT in seen.holds:
        raise DepescheError(str(HoldReason.AFTER_RESULT))
    if power in (None, state.settings.gm_power) and sight_of(state, mail) is not Sight.ALL:
        _require_no_rival(state, mail, as_grey)
    state.game.mailbox.move(number, state.position.phase)
    state.game.mailbox.rule(number, Ruling.FILED_AS_GREY if as_grey else Ruling.FILED, power)


def _require_no_rival(state: TurnState, mail: Triaged, as_grey: bool) -> None:
    """Filing a mail as his own, or as press, shows it to a GM who plays."""
    own, seen = state.settings.gm_power, state.as_seen(mail)
    assert own
    if mail.is_grey and as_grey:
        return
    if not as_grey and listed_for(mail.mail, state.settings) not in ([], [own]):
        raise DepescheError(str(RIVALS_MAIL))
    if not as_grey and seen.power is own:
        return
    if state.hides(mail):  # whatever is in it, or the refusal would tell
        raise DepescheError(str(SEAL_FIRST))
    if mail.circumstances.read(mail.mail, own).sheet.has_orders or (seen.power and not as_grey):
        raise DepescheError(str(RIVALS_MAIL))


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
    mail = find_mail(state, number)
    shown = next(one for one in show_inbox(state).mails if one.id == number)
    if shown.sight is Sight.NOTHING:
        raise DepescheError(str(SEAL_FIRST))
    if not mail.reading or not 0 <= line < len(shown.lines) or shown.lines[line].covered:
        raise DepescheError(_("Mail {number} has no line {line} that you could answer.", number=number, line=line + 1))
    if not shown.lines[line].questions and (text is None or not shown.is_pending):
        raise DepescheError(_("Line {line} raises no question.", line=line + 1))
    if shown.lines[line].role in (Role.PRESS, Role.GREY_PRESS) and not shown.lines[line].questions:
        raise DepescheError(_("Press appears word for word. You can strike it, but not change it."))
    if text is not None and not text.strip():
        raise DepescheError(_("Type the order, or void the line."))
    answer = Answer(AnswerKind.TYPED, " ".join(as_one_line(text).split())) if text else Answer(AnswerKind.VOID)
    _require_harmless(state, mail, {**mail.mail.answers, line: answer}, line)
    state.game.mailbox.answer(number, line, answer, at)


def withdraw_answer(state: TurnState, number: int, line: int) -> None:
    mail = find_mail(state, number)
    if line not in mail.mail.answers or state.hides(mail):
        raise DepescheError(_("Line {line} has no answer to take back.", line=line + 1))
    _require_harmless(state, mail, {key: text for key, text in mail.mail.answers.items() if key != line}, line)
    state.game.mailbox.withdraw_answer(number, line)


def _require_harmless(state: TurnState, mail: Triaged, answers: Answers, line: int) -> None:
    """An answer neither rewrites a phase that has been played, nor gives a secret away."""
    if not mail.reading or not mail.power:
        return
    old, new = mail.reading, mail.read_with(answers)
    played = {phase.before.phase.step for phase in state.played}
    if (Step.MOVES in played and last_orders(old.sheet) != last_orders(new.sheet)) or (
        Step.RETREATS in played and old.sheet.retreats != new.sheet.retreats
    ):
        raise DepescheError(_("That would change orders that have been carried out. Undo the adjudication first."))
    if any(
        (was.role, now.role) == (Role.GREY_PRESS, Role.PRESS) for was, now in zip(old.lines, new.lines, strict=True)
    ):
        raise DepescheError(_("Grey press never appears under a power's name."))
    uncovered = (
        was.is_secret and not now.is_secret for was, now in zip(old.lines, new.lines, strict=True) if was.number != line
    )
    if sight_of(state, mail) is not Sight.ALL and any(uncovered):
        raise DepescheError(_("That would uncover other lines, which a GM who plays must not see."))


def enter_orders(state: TurnState, power: Power, sheet: OrderSheet, at: datetime) -> int:
    position, own = state.position, state.settings.gm_power
    waits = position.phase.step is not Step.MOVES
    if state.awaits_seal and power is not own:
        raise DepescheError(str(SEAL_FIRST))
    if waits and power is own and state.moves_belong_to_the_game:
        raise DepescheError(str(SEEN_THE_RESULT))
    with speaking(state.settings.language):
        subject, text = write_subject(state.settings.id, state.turn, power), write_sheet(sheet, follow_up=waits)
    if not text:
        raise DepescheError(_("There are no orders to enter."))
    mail = StoredMail(secrets.token_hex(16), position.phase, position, "", subject, text, at, state.turn)
    number = state.game.mailbox.add(mail, text.encode())
    state.game.mailbox.rule(number, Ruling.ENTERED, power)
    return number
