from random import Random

from depesche.rules.legality import check_movement
from depesche.rules.options import order_options
from depesche.rules.orders import Convoy, Hold, Move, Support
from tests.helpers import BOARD
from tests.rules.helpers import crowded_position


def test_the_orders_on_offer_are_just_the_legal_ones():
    random = Random(1901)
    places = [place.whole for place in BOARD.provinces.values()]
    for _number in range(6):
        where = crowded_position(random)
        names = [unit.name for unit in where.units.values()]
        for unit in where.units.values():
            wishes = [Hold(unit.name), *(Move(unit.name, place) for place in BOARD.locations.values())]
            wishes += [Support(unit.name, other) for other in names]
            wishes += [
                kind(unit.name, other, place) for kind in (Support, Convoy) for other in names for place in places
            ]
            legal = [wish for wish in wishes if check_movement(where, unit.power, wish) == wish]
            assert sorted(order_options(where, unit), key=str) == sorted(legal, key=str)
