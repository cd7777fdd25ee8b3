"""Real phases, small random ones, and every order that a unit could legally get."""

import json
from pathlib import Path

import numpy as np

from depesche.board.places import Terrain
from depesche.rules.adjudication import adjudicate
from depesche.rules.codes import parse_order
from depesche.rules.options import order_options, shores_reached
from depesche.rules.orders import Convoy, Hold, Move, Support
from depesche.rules.phase import Phase, Season, Turn
from depesche.rules.position import Position
from depesche.rules.position_json import position_from_json
from depesche.rules.submission import submit
from depesche.rules.units import Unit, UnitKind, standing_places
from depesche.tactics.batch import adjudicate_batch
from depesche.tactics.numbering import Lineup
from depesche.tactics.verdicts import Prospect, Safety
from tests.helpers import BOARD

CASES = Path(__file__).parents[3] / "shared" / "cases"


def real_phases(pattern):
    """The phases of moves in ../shared/cases, each as its position and orders; none if that folder is missing."""
    cases = [json.loads(line) for path in sorted(CASES.glob(pattern)) for line in path.read_text("utf-8").splitlines()]
    return [
        (
            position_from_json(case),
            {BOARD.powers[code]: [parse_order(BOARD, one) for one in given] for code, given in orders.items()},
        )
        for case in cases
        if case["phase"].endswith("M")
        for orders in [case["steps"][0]["orders"]]
    ]


def all_orders(where, unit):
    found = order_options(where, unit)
    if unit.kind is UnitKind.ARMY:
        shores = sorted(shores_reached(unit.province, where.units) & set(unit.reach))
        found += [Move(unit.name, shore.whole, via_convoy=True) for shore in shores]
    return found


def small_position(random, count):
    """Units of three powers packed around one province, which is a sea in half of the cases."""
    seas = [place for place in BOARD.provinces.values() if place.terrain is Terrain.SEA]
    provinces = [random.choice(random.choice([seas, list(BOARD.provinces.values())]))]
    for province in provinces:
        provinces += random.sample(new := sorted(province.neighbours - {*provinces}), len(new))
    powers, units = random.sample(list(BOARD.powers.values()), 3), {}
    for province in [provinces[0], *random.sample(provinces[1 : count + 1], count - 1)]:
        spots = [(kind, spot) for kind in UnitKind for spot in standing_places(kind, province)]
        units[province] = Unit(random.choice(powers), *random.choice(spots))
    return Position(BOARD, Phase(Turn(1905, Season.SPRING)), units, {})


def tangled_orders(random, where):
    """A legal order for each unit. Moves go for other units, and supports and convoys mostly match."""
    units, chosen = random.sample(list(where.units.values()), len(where.units)), {}
    units.sort(key=lambda unit: unit.province.terrain is Terrain.SEA and random.random() < 0.7)

    def appeal(order):
        if isinstance(order, Move):
            return (4 if order.target.province in where.units else 1) * (2 if order.via_convoy else 1)
        if isinstance(order, Hold):
            return 0.3
        other = chosen.get((order.army if isinstance(order, Convoy) else order.supported).province)
        if order.target is None:
            return 0.2 if isinstance(other, Move) else 3
        matches = isinstance(other, Move) and other.target.province is order.target.province
        return (60 if isinstance(order, Convoy) else 15) if matches else 0.2

    for unit in units:
        options = all_orders(where, unit)
        (chosen[unit.province],) = random.choices(options, [appeal(order) for order in options])
    return chosen


def by_power(where, orders):
    given = {}
    for order in orders:
        given.setdefault(where.units[order.unit.province].power, []).append(order)
    return given


def fates(where, orders):
    """The provinces of the units that move, and of those that are dislodged, by the rules' own adjudicator."""
    outcomes = [one for one in adjudicate(where, orders).outcomes if one.unit]
    return {one.unit.province for one in outcomes if one.arrival}, {
        one.unit.province for one in outcomes if one.dislodged
    }


def batch_fates(where, order_sets):
    lineup = Lineup(where)
    codes = np.stack([lineup.encode_all(submit(where, orders).legal.values()) for orders in order_sets], axis=1)
    result = adjudicate_batch(lineup, codes)
    return [
        tuple({unit.province for unit, flag in zip(lineup.units, flags, strict=True) if flag} for flags in pair)
        for pair in zip((result.location != lineup.location[:, None]).T, result.dislodged.T, strict=True)
    ]


def brute_force(where, power, fixed, limit):
    """Prospects and safeties from all combinations of the other units' orders, or None if they exceed the limit."""
    lineup = Lineup(where)
    choices = [[fixed[unit.province]] if unit.province in fixed else all_orders(where, unit) for unit in lineup.units]
    sizes = [len(options) for options in choices]
    if np.prod(sizes) > limit:
        return None
    picks = np.indices(sizes).reshape(len(sizes), -1)
    codes = np.stack(
        [np.array([lineup.encode(one) for one in options])[row] for options, row in zip(choices, picks, strict=True)]
    )

    def helps(order):
        helped = order.army if isinstance(order, Convoy) else order.supported if isinstance(order, Support) else None
        return bool(helped) and order.unit.province not in fixed and where.units[helped.province].power is power

    helped = np.any(
        [np.array([*map(helps, options)])[row] for options, row in zip(choices, picks, strict=True)], axis=0
    )
    result = adjudicate_batch(lineup, codes)
    prospects, safeties = {}, {}
    for unit in where.units_of(power):
        at, number = unit.province, lineup.number[unit.province]
        safeties[at] = Safety.CAN_BE_DISLODGED if result.dislodged[number].any() else Safety.SAFE
        if isinstance(fixed[at], Move):
            moved = result.location[number] != lineup.location[number]
            prospect = (
                Prospect.SURE if moved.all() else Prospect.CAN_FAIL if moved[~helped].any() else Prospect.NEEDS_HELP
            )
            prospects[at] = (prospect, prospect is Prospect.NEEDS_HELP and bool(moved.any()))
    return prospects, safeties


def small_case(random, count):
    """A position, a power, its orders, and the orders that it assumes of others. At most four units stay free."""
    where = small_position(random, count)
    orders = tangled_orders(random, where)
    power = random.choice(list(where.units.values())).power
    foreign = [at for at, unit in where.units.items() if unit.power is not power]
    for at in random.sample(foreign, min(len(foreign), random.choice([2, 3, 4, 4]))):
        del orders[at]
    return where, power, orders


def summary(found):
    return (
        {at: (verdict.prospect, verdict.help is not None) for at, verdict in found.moves.items()},
        {at: verdict.safety for at, verdict in found.units.items()},
    )


def broken_examples(where, power, orders, found):
    """The provinces whose examples do not do what they claim."""

    def play(example):
        return fates(where, {**example, power: orders})

    broken = [at for at, one in found.moves.items() if one.failure is not None and at in play(one.failure)[0]]
    broken += [at for at, one in found.moves.items() if one.help is not None and at not in play(one.help)[0]]
    return broken + [
        at for at, one in found.units.items() if one.dislodgement is not None and at not in play(one.dislodgement)[1]
    ]
