"""A simple opponent after the idea of David Norman's DumbBot: each unit goes for the most valuable place nearby."""

from collections import Counter, defaultdict
from functools import cache

from depesche.rules.legality import retreat_options
from depesche.rules.options import build_options
from depesche.rules.orders import Disband, Hold, Move, Remove, Support
from depesche.rules.phase import Season, Step
from depesche.rules.units import Unit, UnitKind, standing_places

ATTACK_AND_DEFENCE = {Season.SPRING: (700, 300), Season.AUTUMN: (600, 400)}
SPREAD = {Season.SPRING: (100, 1000, 30, 10, 6, 5, 4, 3), Season.AUTUMN: (1000, 100, 30, 10, 6, 5, 4, 3)}
STRENGTH, COMPETITION = 1000, 1000


@cache
def steps_from(board):
    """For each kind of unit and each location where it can stand, where it gets from there."""
    spots = [
        (kind, at) for place in board.provinces.values() for kind in UnitKind for at in standing_places(kind, place)
    ]
    return {(kind, at): [(kind, to) for to in Unit(None, kind, at).steps()] for kind, at in spots}


def place_values(position, power):
    owned, near = Counter(position.owners.values()), defaultdict(Counter)
    for unit in position.units.values():
        for place in (unit.province, *unit.reach):
            near[place][unit.power] += 1

    def size(other):
        count = owned[other] if other else len(position.board.centres) - len(position.owners)
        return count * count + 4 * count + 16

    winter = position.phase.step is Step.ADJUSTMENTS
    season = Season.AUTUMN if winter else position.phase.turn.season
    attack, defence = ATTACK_AND_DEFENCE[season]
    worth = {}
    for centre in position.board.centres:
        if position.owners.get(centre) is power:
            worth[centre] = defence * max((size(other) for other in near[centre] if other is not power), default=0)
        else:
            worth[centre] = attack * size(position.owners.get(centre))
    links = steps_from(position.board)
    layer, values = {spot: worth.get(spot[1].province, 0) for spot in links}, Counter()
    for weight in SPREAD[season]:
        for spot, value in layer.items():
            values[spot] += weight * value
        layer = {spot: (layer[spot] + sum(layer[other] for other in links[spot])) / 5 for spot in links}
    rivals = {
        place: max((n for other, n in near[place].items() if other is not power), default=0)
        for place in position.board.provinces.values()
    }
    for spot in links:
        values[spot] += STRENGTH * near[spot[1].province][power] - COMPETITION * rivals[spot[1].province]
    return values, rivals


def pick(options, value, random):
    """The best, or now and then the next, the more often the nearer they are."""
    ranked = sorted(options, key=value, reverse=True)
    while len(ranked) > 1:
        best, second = value(ranked[0]), value(ranked[1])
        gap = 5 * abs(best - second) / abs(best) if best else 0
        if random.random() >= 0.5 or random.random() < gap:
            break
        del ranked[0]
    return ranked[0]


def baseline_orders(position, power, random):
    step = position.phase.step
    due = {Step.MOVES: position.units_of, Step.RETREATS: position.dislodged_of}.get(step, position.adjustments_due)(
        power
    )
    if not due:
        return []
    play = {Step.MOVES: moves, Step.RETREATS: retreats, Step.ADJUSTMENTS: adjustments}[step]
    return play(position, power, due, *place_values(position, power), random)


def moves(position, power, units, values, rivals, random):
    queue, orders, comers, waited = random.sample(units, len(units)), {}, {}, set()
    while queue:
        unit = queue.pop(0)
        options = [unit.location, *unit.steps()]
        while unit.province not in orders:
            goal = pick(options, lambda place, unit=unit: values[unit.kind, place], random)
            place, friend = goal.province, position.units.get(goal.province)
            friend = friend if friend and friend.power is power else None
            if place is unit.province:
                orders[place] = Hold(unit.name)
            elif friend and place not in orders and (unit, friend) not in waited and (friend, unit) not in waited:
                waited.add((unit, friend))
                queue.insert(queue.index(friend) + 1, unit)
                break
            elif friend and not isinstance(orders.get(place), Move):
                if place in orders and rivals[place] > 1:
                    orders[unit.province] = Support(unit.name, friend.name)
            elif place in comers:
                if rivals[place]:
                    orders[unit.province] = Support(unit.name, comers[place].name, place.whole)
            elif not friend or orders[place].target.province is not unit.province:
                orders[unit.province], comers[place] = Move(unit.name, goal), unit
            options.remove(goal)
    for unit in units:
        if isinstance(orders[unit.province], Hold):
            orders[unit.province] = useful_support(position, unit, orders, comers, values, rivals)
    return list(orders.values())


def useful_support(position, unit, orders, comers, values, rivals):
    for step in sorted(unit.steps(), key=lambda step: -values[unit.kind, step]):
        place = step.province
        if place in comers and rivals[place]:
            return Support(unit.name, comers[place].name, place.whole)
        if place in orders and not isinstance(orders[place], Move) and rivals[place] > 1:
            return Support(unit.name, position.units[place].name)
    return Hold(unit.name)


def retreats(position, _power, units, values, _rivals, random):
    orders, taken = [], set()
    for unit in units:
        if options := [place for place in retreat_options(position, unit) if place.province not in taken]:
            goal = pick(options, lambda place, unit=unit: values[unit.kind, place], random)
            taken.add(goal.province)
        orders.append(Move(unit.name, goal) if options else Disband(unit.name))
    return orders


def adjustments(position, power, due, values, _rivals, random):
    if due < 0:
        units = sorted(position.units_of(power), key=lambda unit: values[unit.kind, unit.location])
        return [Remove(unit.name) for unit in units[:-due]]
    orders, options = [], build_options(position, power)
    for _build in range(due):
        orders.append(pick(options, lambda build: values[build.unit.kind, build.unit.location], random))
        options = [build for build in options if build.unit.province is not orders[-1].unit.province]
    return orders
