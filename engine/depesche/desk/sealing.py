"""A GM who plays fixes his own orders before he sees any others."""

import secrets
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import datetime

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, speaking
from depesche.board.declension import in_nominative
from depesche.board.places import Power
from depesche.desk.questions import open_questions
from depesche.desk.turn_state import TurnState
from depesche.game.game_file import Event, EventKind
from depesche.house.adjusting import choose_adjustments
from depesche.house.facts import Facts
from depesche.house.revisions import last_orders
from depesche.house.seating import Side
from depesche.notation.sheet import OrderSheet
from depesche.notation.writer import write_sheet
from depesche.report.report import Note, NoteKind
from depesche.report.seal import Seal, fingerprint, moves_text
from depesche.rules.adjudication import adjudicate
from depesche.rules.codes import parse_power
from depesche.rules.orders import Order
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
    powers: Side  # all that he plays


def sealed_orders(state: TurnState) -> SealedOrders | None:
    if state.seal is None:
        return None
    kept = dict(state.seal.details)
    powers = tuple(parse_power(state.position.board, code) for code in kept.pop("power").split("+"))
    prints = (fingerprint(kept[f"{part}_salt"], kept[part]) for part in ("moves", "instructions"))
    return SealedOrders(Seal(kept.pop("game"), state.turn, powers[0], *prints), state.seal.at, **kept, powers=powers)


def seal_orders(state: TurnState, at: datetime) -> None:
    """A turn has one seal: sealing again changes nothing."""
    own = state.side_of(state.settings.gm_power)
    if state.settings.gm_power is None:
        raise DepescheError(_("Only a GM who plays seals his orders. Set gm_power if you play."))
    if state.seal:
        return
    if not state.awaits_seal:
        raise DepescheError(_("There are no moves of yours to seal now."))
    if question := next((one.remark for one in open_questions(state) if one.power in own), None):
        raise DepescheError(_("Your own orders raise a question; answer it first: {question}", question=question))
    due = (power for power in own if state.position.units_of(power) or state.opens_with_builds)
    if silent := tuple(power for power in due if not state.sheet(power).has_orders):
        raise DepescheError(_("Import or enter your own orders for {power} first.", power=in_nominative(silent)))
    details = {"game": state.settings.id, "power": "+".join(power.code for power in own), "moves": _moves(state, own)}
    details |= {"instructions": _all_instructions({power: state.sheet(power) for power in own})}
    details |= {"moves_salt": secrets.token_hex(16), "instructions_salt": secrets.token_hex(16)}
    state.game.add_event(state.turn, Event(EventKind.SEALED, at, details))


def _start(state: TurnState) -> Position:
    return state.game.history.position_in(Phase(state.turn)) or state.position


def _moves(state: TurnState, own: Side) -> str:
    """As they are published; once they are played, no later reading of his mails changes them."""
    if state.played and (state.moves_belong_to_the_game or state.opens_with_builds):
        first = state.played[0]
    else:
        first = adjudicate(_start(state), {power: _first_orders(state, power) for power in own})
    return moves_text(order for power in own for order in first.orders.get(power, ()))


def _first_orders(state: TurnState, power: Power) -> list[Order]:
    if state.opens_with_builds:
        facts = Facts((), state.position, power)
        return choose_adjustments(facts, state.layers[power], state.settings.house, force=True).orders
    return [entry.order for entry in last_orders(state.sheet(power))]


def _all_instructions(sheets: Mapping[Power, OrderSheet]) -> str:
    if len(sheets) == 1:
        return _instructions(*sheets.values())
    texts = {power.names["en"][0]: _instructions(sheet) for power, sheet in sheets.items()}
    return "\n\n".join(f"{name}:\n\n{text}" for name, text in texts.items() if text)


def _instructions(sheet: OrderSheet) -> str:
    only = OrderSheet(retreats=sheet.retreats, standard_retreat=sheet.standard_retreat, adjustments=sheet.adjustments)
    with speaking("en"):
        return write_sheet(only, follow_up=True).strip()


def _mean_the_same(state: TurnState, sealed: str, own: Side) -> bool:
    """The sealed text may be worded as an earlier release did, so it is read back before it is compared."""
    present = _all_instructions({power: state.sheet(power) for power in own})
    if present == sealed or own[1:]:
        return present == sealed
    from depesche.reading.reader import read_orders  # slow to load

    return present == _instructions(read_orders(sealed, _start(state), own[0]).sheet)


def seal_notes(state: TurnState) -> Iterator[Note]:
    sealed = sealed_orders(state)
    if sealed is None:
        own, start = state.settings.gm_power, state.game.history.position_in(Phase(state.turn))
        if own and start and any(map(start.units_of, state.settings.seating.in_play(own, start))):
            yield Note(NoteKind.NOT_SEALED, own)
        return
    own = sealed.seal.power
    if _moves(state, sealed.powers) != sealed.moves:
        yield Note(NoteKind.MOVES_CHANGED, own)
    if not _mean_the_same(state, sealed.instructions, sealed.powers):
        yield Note(NoteKind.INSTRUCTIONS_CHANGED, own)
    for triaged in state.counting:
        mail = triaged.mail
        came = min(mail.imported, mail.arrival or mail.imported)
        is_first = mail.phase.step is Step.MOVES or state.opens_with_builds
        if triaged.power not in sealed.powers and is_first and came < sealed.at:
            yield from (Note(NoteKind.BEFORE_SEAL, power) for power, one in triaged.shares.items() if one.has_orders)
