"""The JSON Lines cases of `depesche advise` and `depesche suggest`."""

from depesche.base.errors import DepescheError
from depesche.base.files import Json
from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.rules.codes import order_code, parse_order, parse_power
from depesche.rules.orders import Orders
from depesche.rules.position import Position
from depesche.rules.position_json import position_from_json
from depesche.tactics.verdicts import Prospect, Safety, verdicts


def advise_case(case: object) -> Json:
    data, position, power = _read(case)
    codes = data.get("orders")
    if not isinstance(codes, list) or not all(isinstance(code, str) for code in codes):
        raise DepescheError(_("A case needs “orders”: a list of the power's orders, such as “A PAR - BUR”."))
    found = verdicts(position, power, [parse_order(position.board, code) for code in codes])
    unknown = {at for at, one in found.moves.items() if one.prospect is Prospect.UNKNOWN}
    unknown |= {at for at, one in found.units.items() if one.safety is Safety.UNKNOWN}
    return {
        "id": data.get("id"),
        "can_fail": {at.code: _codes(one.failure) for at, one in found.moves.items() if one.failure is not None},
        "can_be_dislodged": {
            at.code: _codes(one.dislodgement) for at, one in found.units.items() if one.dislodgement is not None
        },
        "unknown": sorted(at.code for at in unknown),
    }


def suggest_case(case: object, seed: int | None, seconds: float) -> Json:
    from depesche.tactics.player import choose_orders  # it needs numpy, which `advise` can do without

    data, position, power = _read(case)
    if "centers" not in data:
        raise DepescheError(_("A case needs “centers”: without their owners, no plan can be weighed."))
    orders = choose_orders(position, power, seed=seed, seconds=seconds)
    return {"id": data.get("id"), "orders": [order_code(order) for order in orders]}


def _read(case: object) -> tuple[Json, Position, Power]:
    position = position_from_json(case, any_year=True)
    if not isinstance(case, dict) or not isinstance(case.get("power"), str):
        raise DepescheError(_("A case needs “power”: one of {all}.", all=", ".join(position.board.powers)))
    return case, position, parse_power(position.board, case["power"])


def _codes(orders: Orders) -> dict[str, list[str]]:
    return {power.code: [order_code(order) for order in given] for power, given in orders.items()}
