import math
from itertools import combinations

from depesche.base.i18n import speaking
from depesche.rules.adjudication import advance
from depesche.rules.position_json import opening_position
from depesche.tactics.plan_reasons import PlanReason, Purpose, sentence
from depesche.tactics.plans import suggest_plans
from tests.helpers import BOARD, ENGLAND, FRANCE, GERMANY, P, order, orders, position, split


def plans(where, power, draft="", **more):
    return suggest_plans(where, power, [order(code) for code in split(draft)], seed=1, seconds=math.inf, **more)


def test_three_different_plans_order_every_unit():
    where = opening_position(BOARD)
    found = plans(where, FRANCE)
    assert len(found) == 3 and all(set(one.orders) != set(other.orders) for one, other in combinations(found, 2))
    for plan in found:
        assert [one.unit for one in plan.orders] == [unit.name for unit in where.units_of(FRANCE)]


def test_a_draft_is_kept_with_what_it_implies_and_its_illegal_orders_are_replaced():
    where = position(ENGLAND="A YOR, F NTH, F EDI, F LON, A LVP, A WAL", GERMANY="F HOL")
    found = plans(where, ENGLAND, "A YOR - BEL, F EDI S A LVP - CLY, F LON - MUN")
    kept = {order(code) for code in split("A YOR - BEL, F NTH C A YOR - BEL, F EDI S A LVP - CLY, A LVP - CLY")}
    assert found and all(kept < set(plan.orders) and order("F LON - MUN") not in plan.orders for plan in found)


def test_a_whole_draft_comes_back_as_it_is():
    (plan,) = plans(position(FRANCE="A PAR, A MAR"), FRANCE, "A MAR - BUR, A PAR - BUR")
    assert plan.orders == (order("A MAR - BUR"), order("A PAR - BUR"))


def test_a_promise_is_relied_on():
    where = position("F1902M", {"FRANCE": "PAR MAR BRE", "GERMANY": "BEL MUN"}, FRANCE="A GAS", GERMANY="A BUR")
    assert plans(where, FRANCE, assumed=orders(GERMANY="A BUR - MUN"))[0].orders == (order("A GAS - SPA"),)


def test_the_reasons_tell_the_gain_and_the_risk():
    where = position("F1902M", FRANCE="A GAS", GERMANY="A BUR")
    (plan,) = plans(where, FRANCE, "A GAS - SPA", assumed=orders(GERMANY="A BUR - PAR"))
    assert plan.reasons == (PlanReason(Purpose.TAKES, (P["SPA"],)), PlanReason(Purpose.RISKS, (P["PAR"],)))
    with speaking("de"):
        assert plan.sentence == "Dieser Plan gewinnt wahrscheinlich Spanien, setzt aber Paris aufs Spiel."


def test_each_purpose_has_its_words():
    aims = [PlanReason(purpose, (P["PAR"],)) for purpose in Purpose if purpose is not Purpose.RISKS]
    assert len({sentence([reason]) for reason in aims}) == len(aims)


def test_builds_complete_a_draft_too():
    found = plans(position("W1901A", FRANCE="A SPA"), FRANCE, "B F MAR, B F PAR")
    assert found and all(len(plan.orders) == 2 and plan.orders[0] == order("B F MAR") for plan in found)


def test_a_drafted_disband_is_kept_and_nothing_due_gives_no_plan():
    before = position(FRANCE="A BUR", GERMANY="A MUN, A RUH")
    where = advance(before, orders(GERMANY="A MUN - BUR, A RUH S A MUN - BUR"))
    assert [plan.orders for plan in plans(where, FRANCE, "D A BUR")] == [(order("D A BUR"),)]
    assert plans(where, GERMANY) == []
