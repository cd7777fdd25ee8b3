import random
from dataclasses import replace

from depesche.draft.game import PlayerGame, Received
from depesche.draft.review import Review
from depesche.draft.worksheet import Worksheet
from depesche.report.report import Bulletin, PublicGame, Report
from depesche.rules.adjudication import adjudicate, advance
from depesche.rules.legality import retreat_options
from depesche.rules.options import build_options, order_options
from depesche.rules.orders import Convoy, Move, Remove, Support
from depesche.rules.phase import Step
from depesche.rules.position_json import opening_position
from depesche.rules.results import TurnResult
from tests.helpers import BOARD, RUSSIA, orders, position

PUBLIC = PublicGame(BOARD, "D-0001", "de", gm_address="gm@example.org")

# A position in which the club's example mail makes sense.
EXAMPLE = position(
    "F1901M",
    RUSSIA="F BOT, A GAL, F BLA, A SEV",
    AUSTRIA="A VIE, A BUD, A SER",
    GERMANY="A SIL, A MUN, F KIE",
    TURKEY="A SMY, A BUL, F AEG",
)


def work(text="", where=EXAMPLE, power=RUSSIA):
    return Worksheet.typed(where, power, text.replace(" / ", "\n"))


def warnings(text, where=EXAMPLE, power=RUSSIA):
    return [warning.text for warning in Review.of(work(text, where, power)).faults]


def left_open(text, where=EXAMPLE, power=RUSSIA):
    return [warning.text for warning in Review.of(work(text, where, power)).open_decisions]


def game_at(where=EXAMPLE, power=RUSSIA, public=PUBLIC):
    return PlayerGame.begun_with(Received(Report(public, where)), power, public.id)


def report_on(where, bulletin=None, **given):
    phase = adjudicate(where, orders(**given))
    return Report(PUBLIC, phase.after, TurnResult((phase,)), bulletin or Bulletin())


def random_orders(where, chance):
    """Most supports and convoys match a move, or hardly anything would be dislodged."""
    given = {power: [] for power in where.survivors}
    if where.phase.step is Step.RETREATS:
        for unit in where.dislodged.values():
            given[unit.power] += [Move(unit.name, place) for place in chance.sample(retreat_options(where, unit), 1)]
    elif where.phase.step is Step.ADJUSTMENTS:
        for power, own in given.items():
            own += [*build_options(where, power), *(Remove(unit.name) for unit in where.units_of(power))]
            chance.shuffle(own)
            due = where.adjustments_due(power)
            kept = {one.unit.province: one for one in own if isinstance(one, Remove) == (due < 0)}
            own[:] = list(kept.values())[: abs(due)]
    else:
        goes = {}
        units = sorted(where.units.values(), key=lambda unit: unit.province)
        for unit in chance.sample(units, len(units)):
            options = order_options(where, unit)
            helping = [one for one in options if isinstance(one, Support | Convoy) and _matches(one, goes)]
            moves = [one for one in options if isinstance(one, Move)]
            attacks = [one for one in moves if one.target.province in where.units]
            order = chance.choice(chance.choice([some for some in (helping, helping, helping, moves, attacks) if some]))
            goes[unit.province] = order.target.province if isinstance(order, Move) else None
            given[unit.power].append(order)
    return given


def _matches(order, goes):
    partner = (order.supported if isinstance(order, Support) else order.army).province
    return partner in goes and goes[partner] is (order.target.province if order.target else None)


def random_turns(seed, count):
    chance, where = random.Random(seed), opening_position(BOARD)
    for _turn in range(count):
        turn, phases = where.phase.turn, []
        while where.phase.turn == turn and not where.is_over:
            phases.append(adjudicate(where, random_orders(where, chance)))
            where = phases[-1].after
        yield TurnResult(tuple(phases))


def waiting_for_retreats():
    """A GAL has been dislodged from BUD."""
    return advance(EXAMPLE, orders(AUSTRIA="A BUD - GAL, A VIE S A BUD - GAL"))


def with_unit_moved(where, origin, target):
    units = {place: unit for place, unit in where.units.items() if place is not origin}
    return replace(where, units={**units, target: where.units[origin].at(target.whole)})
