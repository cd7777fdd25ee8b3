"""Giving an order click by click: what is lit, what the next click means, and what has to be asked."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from enum import Enum
from functools import cached_property

from depesche.base.i18n import _, listed
from depesche.board.places import Location, Power, Province
from depesche.rules.convoys import direct_routes, goes_by_sea
from depesche.rules.legality import check_movement
from depesche.rules.options import convoy_options, move_targets, support_options
from depesche.rules.orders import Convoy, Hold, Move, Order, Support
from depesche.rules.position import Position
from depesche.rules.reasons import Reason
from depesche.rules.units import Unit

_MOST_ROUTES = 3


class Aim(Enum):
    MOVE = "move"
    SAIL = "sail"  # by convoy, even to a neighbour
    SUPPORT = "support"
    CONVOY = "convoy"


@dataclass(frozen=True)
class Offer:
    """One answer to a click: the unit's order first, then those of the fleets that carry it."""

    text: str
    orders: tuple[Order, ...]


@dataclass(frozen=True)
class Click:
    picker: "OrderPicker"  # the state after it
    offers: tuple[Offer, ...] = ()  # with more than one, the player chooses
    says: str = ""
    refused: bool = False


@dataclass(frozen=True)
class OrderPicker:
    position: Position
    power: Power | None  # None commands everybody's units
    unit: Unit | None = None
    aim: Aim = Aim.MOVE
    partner: Unit | None = None  # the unit to support or convoy
    allies: tuple[Power, ...] = ()  # the player's other powers

    def commands(self, place: Province) -> Unit | None:
        unit = self.position.units.get(place)
        return unit if unit and (self.power in (None, unit.power) or unit.power in self.allies) else None

    def selecting(self, unit: Unit | None, aim: Aim = Aim.MOVE) -> "OrderPicker":
        return OrderPicker(self.position, self.power, unit, aim, allies=self.allies)

    def can(self, aim: Aim) -> bool:
        if self.unit and aim is Aim.CONVOY and not self.unit.province.carries_convoys:
            return False
        return bool(self.selecting(self.unit, aim).targets)

    @cached_property
    def _options(self) -> Sequence[Move | Support | Convoy]:
        position, unit = self.position, self.unit
        if unit is None:
            return []
        if self.aim in (Aim.MOVE, Aim.SAIL):
            moves = [
                Move(unit.name, target, self.aim is Aim.SAIL and unit.borders(target.province))
                for target in move_targets(position, unit)
            ]
            return [move for move in moves if not isinstance(check_movement(position, unit.power, move), Reason)]
        options: Sequence[Support | Convoy]
        options = support_options(position, unit) if self.aim is Aim.SUPPORT else convoy_options(position, unit)
        return [one for one in options if not self.partner or _partner_of(one) is self.partner.province]

    @property
    def _wants_partner(self) -> bool:
        return self.aim in (Aim.SUPPORT, Aim.CONVOY) and not self.partner

    def _spot(self, option: Move | Support | Convoy) -> Location:
        if isinstance(option, Move):
            return option.target
        return _partner_of(option).whole if self._wants_partner or not option.target else option.target

    @property
    def targets(self) -> set[Location]:
        return set(map(self._spot, self._options))

    @property
    def prompt(self) -> str:
        names = {"unit": self.unit, "other": self.partner}
        if self.unit is None:
            return _("Click one of your units.") if self.power else _("Click any unit to give it an order.")
        if self.aim is Aim.MOVE:
            return _("{unit}: click where it shall go, or click it again to hold.", **names)
        if self.aim is Aim.SAIL:
            return _("{unit}: click the shore to which it shall be convoyed.", **names)
        if self.aim is Aim.CONVOY and self.partner:
            return _("{unit} convoys {other}: click where the army shall land.", **names)
        if self.aim is Aim.CONVOY:
            return _("{unit}: click the army that it shall convoy.", **names)
        if self.partner is None:
            return _("{unit}: click the unit that it shall support.", **names)
        if self.partner.province.whole in self.targets:
            return _("{unit} supports {other}: click its target, or click it again if it holds.", **names)
        return _("{unit} supports {other}: click its target.", **names)

    def click(self, location: Location, given: Mapping[Province, Order]) -> Click:
        """`given` are the orders so far, which tell what fleets are free to convoy."""
        place, unit, idle = location.province, self.unit, self.selecting(None)
        if unit and place is unit.province and self.aim is Aim.MOVE:
            return _offering(idle, [_plain(Hold(unit.name))])
        if unit and place is unit.province and not any(spot.province is place for spot in self.targets):
            return Click(idle, says=_("Click: cancel"))
        meant = [option for option in self._options if self._spot(option).province is place]
        if meant and self._wants_partner:
            partner = self.position.units[place]
            return Click(replace(self, partner=partner), says=_("Click: choose {unit}", unit=partner))
        if unit and meant:
            meant = [option for option in meant if self._spot(option) is location] or meant
            return _offering(idle, [offer for option in meant for offer in self._offers(unit, option, given)])
        if self.aim is Aim.MOVE and (other := self.commands(place)):
            return Click(self.selecting(other), says=_("Click: choose {unit}", unit=other))
        return Click(self, says=self._refusal(location), refused=True)

    def _refusal(self, location: Location) -> str:
        if self.unit is None:
            foreign = self.position.units.get(location.province)
            return _("{unit} belongs to {power}", unit=foreign, power=foreign.power) if foreign else ""
        if self.aim is Aim.MOVE:
            reason = check_movement(self.position, self.unit.power, Move(self.unit.name, location))
            return _("Impossible: {reason}.", reason=reason)
        return _("Only the lit provinces are possible. Esc cancels.")

    def _offers(self, unit: Unit, order: Order, given: Mapping[Province, Order]) -> Iterator[Offer]:
        if isinstance(order, Move) and goes_by_sea(unit, order):
            for convoys in convoy_plans(self.position, unit, order.target, given):
                if all(given.get(convoy.unit.province) == convoy for convoy in convoys):
                    break
                fleets = listed(convoy.unit for convoy in convoys)
                yield Offer(
                    _("{order}, and order {fleets} to convoy it", order=order, fleets=fleets), (order, *convoys)
                )
        yield _plain(order)


def convoy_plans(
    position: Position, army: Unit, target: Location, given: Mapping[Province, Order]
) -> list[tuple[Convoy, ...]]:
    """The own fleets' orders for each route; first those that need the fewest foreign and the fewest busy fleets."""

    def orders_for(route: Sequence[Province]) -> tuple[Convoy, ...]:
        fleets = (position.units[sea] for sea in route)
        return tuple(Convoy(fleet.name, army.name, target) for fleet in fleets if fleet.power is army.power)

    def cost(route: Sequence[Province]) -> tuple[int, int, int]:
        own = orders_for(route)
        missing = [convoy for convoy in own if given.get(convoy.unit.province) != convoy]
        return len(route) - len(own), len(missing), sum(convoy.unit.province in given for convoy in missing)

    routes = sorted(direct_routes(army.province, target.province, position.carriers), key=cost)
    return list(dict.fromkeys(map(orders_for, routes)))[:_MOST_ROUTES]


def _partner_of(order: Support | Convoy) -> Province:
    return (order.supported if isinstance(order, Support) else order.army).province


def _plain(order: Order) -> Offer:
    return Offer(str(order), (order,))


def _offering(idle: OrderPicker, offers: Sequence[Offer]) -> Click:
    orders = dict.fromkeys(str(offer.orders[0]) for offer in offers)
    return Click(idle, tuple(offers), _("Click: {order}", order=f" {_('or')} ".join(orders)))
