"""A GM who plays fixes his own orders before he sees any others."""

import secrets
from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, speaking
from depesche.board.places import Power
from depesche.desk.questions import open_questions
from depesche.desk.turn_state import TurnState
from depesche.game.game_file import Event, EventKind
from depesche.house.revisions import last_orders
from depesche.notation.sheet import OrderSheet
from depesche.notation.writer import write_sheet
from depesche.report.report import Note, NoteKind
from depesche.report.seal import Seal, fingerprint, moves_text
from depesche.rules.adjudication import adjudicate
from depesche.rules.codes import parse_power
from depesche.rules.phase import Phase, Step
from depesche.rules.position import Position


@dataclass(frozen=True)
class SealedOrders:
    seal: Seal  # public at once
    at: datetime
    moves: str
    moves_salt: str  # public with the report
    instructions: str
    instructions_salt: str  # public only if the GM reveals it


def sealed_orders(state: TurnState) -> SealedOrders | None:
    if state.seal is None:
        return None
    kept = dict(state.seal.details)
    power = parse_power(state.position.board, kept.pop("power"))
    prints = (fingerprint(kept[f"{part}_salt"], kept[part]) for part in ("moves", "instructions"))
    return SealedOrders(Seal(kept.pop("game"), state.turn, power, *prints), state.seal.at, **kept)


def seal_orders(state: TurnState, at: datetime) -> None:
    """A turn has one seal: sealing again changes nothing."""
    power = state.settings.gm_power
    if power is None:
        raise DepescheError(_("Only a GM who plays seals his orders. Set gm_power if you play."))
    if state.seal:
        return
    if not state.awaits_seal:
        raise DepescheError(_("There are no moves of yours to seal now."))
    sheet = state.sheet(power)
    if question := next((one.remark for one in open_questions(state) if one.power is power), None):
        raise DepescheError(_("Your own orders raise a question; answer it first: {question}", question=question))
    if not sheet.has_orders:
        raise DepescheError(_("Import or enter your own orders for {power} first.", power=power))
    details = {"game": state.settings.id, "power": power.code, "moves": _moves(state, power)}
    details |= {"instructions": _instructions(sheet)}
    details |= {"moves_salt": secrets.token_hex(16), "instructions_salt": secrets.token_hex(16)}
    state.game.add_event(state.turn, Event(EventKind.SEALED, at, details))


def _start(state: TurnState) -> Position:
    return state.game.history.position_in(Phase(state.turn)) or state.position


def _moves(state: TurnState, power: Power) -> str:
    """As they are published; once they are played, no later reading of his mails changes them."""
    if state.played and state.played[0].before.phase.step is Step.MOVES:
        return moves_text(state.played[0].orders.get(power, ()))
    given = [entry.order for entry in last_orders(state.sheet(power))]
    return moves_text(adjudicate(_start(state), {power: given}).orders.get(power, ()))


def _instructions(sheet: OrderSheet) -> str:
    only = OrderSheet(retreats=sheet.retreats, standard_retreat=sheet.standard_retreat, adjustments=sheet.adjustments)
    with speaking("en"):
        return write_sheet(only, follow_up=True).strip()


def _mean_the_same(state: TurnState, sealed: str, power: Power) -> bool:
    """The sealed text may be worded as an earlier release did, so it is read back before it is compared."""
    present = _instructions(state.sheet(power))
    if present == sealed:
        return True
    from depesche.reading.reader import read_orders  # slow to load

    return present == _instructions(read_orders(sealed, _start(state), power).sheet)


def seal_notes(state: TurnState) -> Iterator[Note]:
    sealed = sealed_orders(state)
    if sealed is None:
        own, start = state.settings.gm_power, state.game.history.position_in(Phase(state.turn))
        if own and start and start.units_of(own):
            yield Note(NoteKind.NOT_SEALED, own)
        return
    own = sealed.seal.power
    if _moves(state, own) != sealed.moves:
        yield Note(NoteKind.MOVES_CHANGED, own)
    if not _mean_the_same(state, sealed.instructions, own):
        yield Note(NoteKind.INSTRUCTIONS_CHANGED, own)
    for triaged in state.counting:
        mail = triaged.mail
        came = min(mail.imported, mail.arrival or mail.imported)
        if triaged.power is not own and triaged.sheet.has_orders and mail.phase.step is Step.MOVES and came < sealed.at:
            yield Note(NoteKind.BEFORE_SEAL, triaged.power)
