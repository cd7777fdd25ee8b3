"""Phases from their orders alone, and random ones."""

from depesche.board.places import Terrain
from depesche.rules.adjudication import adjudicate
from depesche.rules.codes import order_code
from depesche.rules.options import convoy_options, move_targets, support_options
from depesche.rules.orders import Convoy, Hold, Move, Support
from depesche.rules.phase import Phase, Season, Turn
from depesche.rules.position import Position
from depesche.rules.units import Unit, UnitKind, standing_places
from tests.helpers import BOARD, orders, position, split


def play(phase="S1901M", centres=None, **given):
    """play(FRANCE="A PAR - BUR, F BRE"): each unit stands where its order starts; a bare unit has no order."""
    units = {power: ", ".join(" ".join(item.split()[:2]) for item in split(text)) for power, text in given.items()}
    ordered = {power: ", ".join(item for item in split(text) if len(item.split()) > 2) for power, text in given.items()}
    return adjudicate(position(phase, centres, **units), orders(**ordered))


def outcome(result, code):
    (found,) = (one for one in result.outcomes if order_code(one.order) == code)
    return found


def crowded_position(random):
    """Many units of few powers around one province, so that they get in each other's way."""
    provinces = [random.choice(list(BOARD.provinces.values()))]
    for province in provinces:
        provinces += sorted(province.neighbours - {*provinces})
    powers = random.sample(list(BOARD.powers.values()), 3)
    units = {}
    for province in random.sample(provinces[:16], 12):
        spots = [(kind, spot) for kind in UnitKind for spot in standing_places(kind, province)]
        units[province] = Unit(random.choice(powers), *random.choice(spots))
    owners = {centre: random.choice(powers) for centre in random.sample(BOARD.centres, 15)}
    return Position(BOARD, Phase(Turn(1905, random.choice(list(Season)))), units, owners)


def random_orders(random, where):
    """Mostly legal, and the supports and convoys mostly match a move."""
    units = list(where.units.values())
    random.shuffle(units)
    chosen = {unit: Move(unit.name, random.choice(move_targets(where, unit))) for unit in units[:6]}
    moves = {(order.unit.province, order.target.province) for order in chosen.values()}
    for unit in units[6:]:
        convoys = convoy_options(where, unit) if unit.province.terrain is Terrain.SEA else []
        options = [*support_options(where, unit), *convoys * 4, Hold(unit.name)]
        fitting = [option for option in options if _fits(option, moves)]
        wild = Move(unit.name, random.choice(list(BOARD.locations.values())))
        chosen[unit] = random.choice(random.choices((fitting or options, options, [wild]), (8, 2, 1))[0])
    given = {}
    for unit, order in chosen.items():
        given.setdefault(unit.power, []).append(order)
    return given


def _fits(order, moves):
    if isinstance(order, Convoy):
        return (order.army.province, order.target.province) in moves
    return isinstance(order, Support) and order.target and (order.supported.province, order.target.province) in moves
