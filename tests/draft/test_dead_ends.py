import random
from dataclasses import replace

import pytest

from depesche.draft.condition_form import Blanks, ConditionKind, filled_in, taken_apart
from depesche.draft.dead_ends import Foresight, dead_ends
from depesche.draft.review import Review
from depesche.draft.worksheet import Worksheet
from depesche.house.facts import Facts
from depesche.notation.conditions import Condition
from depesche.notation.sheet import Entry, OrderSheet
from depesche.rules.options import move_targets, order_options
from depesche.rules.phase import Step
from tests.draft.helpers import EXAMPLE, random_turns, work
from tests.helpers import BOARD


def said(text):
    draft = work(text)
    return [warning.text for warning in dead_ends(draft, Review.of(draft).threats)]


@pytest.mark.parametrize(
    ("condition", "why"),
    [
        ("A GAL - WAR succeeds", "you order A GAL – RUM"),
        ("England takes WAR", "Great Britain cannot get to WAR"),
        ("I take NWY", "you order no unit to NWY"),
        ("F BOT is dislodged", "nobody can dislodge F BOT"),
        ("STP falls", "no other power can get to STP"),
        ("I have 4 builds", "so many cannot fall due"),
        ("RUM is empty and RUM is occupied", "its parts exclude each other"),
    ],
)
def test_a_condition_that_can_never_hold_is_pointed_out(condition, why):
    (warning,) = said(f"A GAL - RUM / Builds: / If {condition}: / B A MOS")
    assert warning.endswith(f"can never hold: {why}.")


@pytest.mark.parametrize("condition", ["A GAL - RUM fails", "STP falls or WAR falls", "England does not take WAR"])
def test_one_that_may_hold_is_not(condition):
    assert said(f"A GAL - RUM / Builds: / If {condition}: / B A MOS") == []


def test_retreats_and_builds_where_an_own_unit_is_going():
    assert said("A SEV - MOS / F BLA - RUM / Retreats: / A GAL - RUM / Builds: / B A MOS") == [
        "A retreat to RUM will hardly be open: you order F BLA – RUM.",
        "B A MOS is possible only if your A SEV – MOS fails.",
    ]


def random_test(where, chance):
    unit = chance.choice(sorted(where.units.values(), key=lambda one: one.province))
    place = chance.choice([unit.province, *(step.province for step in unit.steps())])
    power = chance.choice([unit.power, *where.survivors])
    target, order = chance.choice(move_targets(where, unit)), chance.choice(order_options(where, unit))
    blanks = Blanks(power, place, unit, target, order, chance.randint(1, 2))
    return filled_in(chance.choice(list(ConditionKind)), blanks, chance.random() < 0.2)


def test_what_is_said_never_to_hold_does_not_in_random_games():
    chance, objections = random.Random(4), 0
    for turn in random_turns(7, 12):
        where, power = turn.before, chance.choice(turn.before.survivors)
        draft = Worksheet.of(where, power, OrderSheet(tuple(map(Entry, turn.phases[0].orders.get(power, ())))))
        for number, phase in list(enumerate(turn.phases))[1:]:
            step = phase.before.phase.step
            foresight = Foresight(draft, Review.of(draft).threats, step)
            for _try in range(250):
                condition = Condition.all_of(*(random_test(where, chance) for _part in range(chance.randint(1, 2))))
                is_allowed = step is Step.ADJUSTMENTS or not any(hasattr(one, "count") for one in condition.tests)
                if is_allowed and foresight.objection(condition):
                    objections += 1
                    assert not Facts(turn.phases[:number], phase.before, power).holds(condition), str(condition)
    assert objections > 300


@pytest.mark.parametrize("kind", ConditionKind)
def test_each_kind_of_the_form_is_found_again_and_reads_back(kind):
    unit = EXAMPLE.units[BOARD.provinces["GAL"]]
    blanks = Blanks(unit.power, BOARD.provinces["WAR"], unit, BOARD.locations["WAR"], order_options(EXAMPLE, unit)[1])
    test = filled_in(kind, replace(blanks, count=2), False)
    assert taken_apart(test)[0] is kind
    (chain,) = work(f"Builds: / If {test}: / B A MOS").sheet.adjustments
    assert chain.branches[0].condition.tests == [test]
