from typing import NamedTuple

from depesche.board.places import Power, Province
from depesche.rules.legality import check_movement, check_order
from depesche.rules.orders import Order, Orders
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.reasons import Reason, Why


class Submission(NamedTuple):
    """Moves or retreats, sorted into the one legal order of each unit and all the rest."""

    legal: dict[Province, Order]
    rejected: list[tuple[Power, Order, Reason]]


def submit(position: Position, orders: Orders) -> Submission:
    check = check_movement if position.phase.step is Step.MOVES else check_order
    legal: dict[Province, Order] = {}
    rejected = []
    for power, given in orders.items():
        for order in given:
            checked = check(position, power, order)
            if isinstance(checked, Reason):
                rejected.append((power, order, checked))
            elif (first := legal.setdefault(order.unit.province, checked)) is not checked and first != checked:
                rejected.append((power, checked, Reason(Why.CONFLICTING)))
    for power, order, reason in rejected[:]:
        if reason.why is Why.CONFLICTING and order.unit.province in legal:
            rejected.append((power, legal.pop(order.unit.province), reason))
    return Submission(legal, list(dict.fromkeys(rejected)) if rejected else rejected)
