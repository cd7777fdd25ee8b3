"""The moves that an ally proposes in a text, for anybody's units."""

import re
from dataclasses import dataclass

from depesche.board.places import Power, Province
from depesche.draft.what_if import Guess, guessed_moves
from depesche.notation.board_names import power_names
from depesche.notation.sheet import Entry, Unreadable
from depesche.notation.tokens import tokenize
from depesche.reading.reader import read_orders
from depesche.reading.result import Fate
from depesche.rules.legality import check_movement
from depesche.rules.orders import Order
from depesche.rules.position import Position
from depesche.rules.reasons import Reason

# "Österreich: A BUD - RUM und du A GAL S A BUD - RUM" is no order mail, but its parts are.
_BETWEEN_ORDERS = re.compile(r"(?:[:,;]|\s(?:und|and)\b)\s+(?:(?:du|you)\s+)?|^\s*(?:du|you)\s+", re.IGNORECASE)


@dataclass(frozen=True)
class PlanText:
    moves: tuple[Guess, ...]  # one a unit
    passed_over: tuple[str, ...]  # what is neither a move nor plainly small talk


def read_plan(text: str, position: Position, reader: Power) -> PlanText:
    """Line by line, since the talk around a proposal must not void it as it would an order."""
    moves: dict[Province, Order] = {}
    passed_over = []
    for line in text.splitlines():
        for orders, rest in _parts(line.lstrip("> \t"), position, reader):
            for order in orders:
                if earlier := moves.get(order.unit.province):
                    passed_over += [str(earlier)] if earlier != order else []
                moves[order.unit.province] = order
            passed_over += rest
    return PlanText(guessed_moves(position, moves.values()), tuple(passed_over))


def _parts(line: str, position: Position, reader: Power) -> list[tuple[list[Order], list[str]]]:
    if not line.strip():
        return []
    whole = _read(line, position, reader)
    pieces = [piece for piece in _BETWEEN_ORDERS.split(line) if piece.strip()]
    if not whole[1]:
        return [whole]
    parts = [_read(piece, position, reader) for piece in pieces]
    return parts if any(orders for orders, _rest in parts) or not any(rest for _orders, rest in parts) else [whole]


def _read(words: str, position: Position, reader: Power) -> tuple[list[Order], list[str]]:
    """The moves, and the words that are left."""
    if _names_a_power(words, position):
        return [], []
    reading = read_orders(words, position, reader)
    sheet = reading.sheet
    orders: list[Order] = []
    rest = [part.strip() for line in reading.lines for part in line.words_with(Fate.UNREAD)]
    for entry in sheet.moves:
        if isinstance(entry, Entry) and (unit := position.units.get(entry.order.unit.province)):
            checked = check_movement(position, unit.power, entry.order)
            orders.append(entry.order if isinstance(checked, Reason) else checked)
        elif not (isinstance(entry, Unreadable) and rest):
            rest.append(entry.written)
    if not rest and (sheet.retreats or sheet.adjustments or sheet.press):
        rest = [words.strip()]
    return orders, rest


def _names_a_power(words: str, position: Position) -> bool:
    tokens = tokenize(words.strip(": "))
    powers, end = power_names(position.board).longest(tokens, 0)
    return bool(powers) and end == len(tokens)
