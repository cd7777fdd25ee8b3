from depesche.draft.promises import Dealings, check_promises
from depesche.draft.what_if import Plan, guessed_moves, look_ahead
from depesche.house.house_rules import HouseRules
from tests.draft.helpers import EXAMPLE, report_on, work
from tests.helpers import order


def promised(*codes):
    return Dealings().with_promises(guessed_moves(EXAMPLE, map(order, codes)))


def moves_of(plan):
    return sorted(map(str, look_ahead(work("A GAL - WAR"), plan, 0, HouseRules()).moves.values()))


def test_a_promise_is_kept_by_giving_the_order_whatever_comes_of_it():
    dealings = promised("A BUD - GAL", "A VIE - BOH", "A SER H", "A SIL - WAR")
    result = report_on(EXAMPLE, AUSTRIA="A BUD - GAL, A VIE - TYR").result
    assert [(check.is_kept, check.given) for check in check_promises(dealings, result)] == [
        (True, order("A BUD - GAL")),
        (False, order("A VIE - TYR")),
        (True, None),
        (False, None),
    ]


def test_a_unit_has_one_promise():
    assert promised("A BUD - GAL", "A BUD - RUM") == promised("A BUD - RUM")


def test_a_plan_apart_from_the_draft_has_only_its_own_orders():
    assert moves_of(Plan("A")) == ["A GAL – WAR"]
    assert moves_of(Plan.of("B", EXAMPLE, [order("A BUD - RUM")])) == ["A BUD – RUM"]


def test_a_plans_own_guess_goes_before_a_promise():
    plan = Plan.of("B", EXAMPLE, [order("A BUD - RUM")]).assuming(promised("A BUD H", "A VIE - TYR").promises)
    assert moves_of(plan) == ["A BUD – RUM", "A VIE – TYR"]
