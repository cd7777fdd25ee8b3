"""What the GM decides about whole mails."""

import secrets
from datetime import datetime

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _, speaking
from depesche.board.places import Power
from depesche.desk.sight import Sight, sight_of
from depesche.desk.triage import SEEN_THE_RESULT, HoldReason, Triaged, is_from_grey_address, listed_for
from depesche.desk.turn_state import SEAL_FIRST, TurnState
from depesche.game.mailbox import Ruling, StoredMail
from depesche.notation.sheet import OrderSheet
from depesche.notation.subject import write_subject
from depesche.notation.writer import write_sheet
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
    if power in (None, *state.settings.gm_powers) and sight_of(state, mail) is not Sight.ALL:
        _require_no_rival(state, mail, as_grey)
    state.game.mailbox.move(number, state.position.phase)
    state.game.mailbox.rule(number, Ruling.FILED_AS_GREY if as_grey else Ruling.FILED, power)


def _require_no_rival(state: TurnState, mail: Triaged, as_grey: bool) -> None:
    """Filing a mail as his own, or as press, shows it to a GM who plays."""
    own, seen = state.settings.gm_powers, state.as_seen(mail)
    if mail.is_grey and as_grey:
        return
    if not as_grey and not {*listed_for(mail.mail, state.settings)} <= {*own}:
        raise DepescheError(str(RIVALS_MAIL))
    if not as_grey and seen.power in own:
        return
    if state.hides(mail):  # whatever is in it, or the refusal would tell
        raise DepescheError(str(SEAL_FIRST))
    if mail.holds_orders or (seen.power and not as_grey):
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


def enter_orders(state: TurnState, power: Power, sheet: OrderSheet, at: datetime) -> int:
    position, own = state.position, state.settings.gm_powers
    waits = position.phase.step is not Step.MOVES
    if state.awaits_seal and power not in own:
        raise DepescheError(str(SEAL_FIRST))
    if waits and power in own and state.moves_belong_to_the_game:
        raise DepescheError(str(SEEN_THE_RESULT))
    with speaking(state.settings.language):
        subject, text = write_subject(state.settings.id, state.turn, power), write_sheet(sheet, follow_up=waits)
        if not text:
            raise DepescheError(_("There are no orders to enter."))
        text = f"{power}:\n\n{text}" if state.side_of(power)[1:] else text
    mail = StoredMail(secrets.token_hex(16), position.phase, position, "", subject, text, at, state.turn)
    number = state.game.mailbox.add(mail, text.encode())
    state.game.mailbox.rule(number, Ruling.ENTERED, power)
    return number
