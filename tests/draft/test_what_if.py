from depesche.draft.what_if import Guess, Plan, instead, look_ahead
from depesche.house.house_rules import HouseRules
from depesche.rules.phase import Step
from tests.draft.helpers import waiting_for_retreats, work
from tests.helpers import AUSTRIA, GERMANY, RUSSIA, TURKEY, order, units_of

DRAFT = "A GAL H / Retreats: / If Austria takes RUM: / A GAL - UKR / else: / A GAL - RUM"


def guessed(plan, power, *codes, depth=0):
    return plan.guessing(depth, [Guess(power, Step.MOVES, order(code)) for code in codes])


ATTACK = guessed(Plan("A"), AUSTRIA, "A BUD - GAL", "A VIE S A BUD - GAL")


def look(plan, text=DRAFT, depth=0):
    return look_ahead(work(text), plan, depth, HouseRules())


def test_the_own_branches_follow_the_guesses():
    assert "A RUM" in units_of(look(ATTACK).result.after, RUSSIA)
    outlook = look(guessed(ATTACK, AUSTRIA, "A SER - RUM"))
    assert "A UKR" in units_of(outlook.result.after, RUSSIA)
    assert [(trace.applied, str(trace.grounds[0])) for trace in outlook.traces] == [
        (True, "A RUM belongs to Austria-Hungary")
    ]


def test_what_the_draft_leaves_open_is_told_and_takes_the_default():
    outlook = look(ATTACK, "A GAL H")
    assert "A GAL has to retreat" in str(outlook.left_open[0].remark)
    assert outlook.result.is_complete


def test_a_plan_may_try_another_own_order():
    assert "A WAR" in units_of(look(guessed(Plan("B"), RUSSIA, "A GAL - WAR")).result.after, RUSSIA)


def test_playing_on_starts_from_the_result():
    plan = guessed(guessed(Plan("A"), GERMANY, "A SIL - WAR"), GERMANY, "A WAR - MOS", depth=1)
    later = look(plan, depth=1).result
    assert (later.before, later.turn.code) == (look(plan).result.after, "F1902")
    assert "A MOS" in units_of(later.after, GERMANY)


def test_an_assumed_build_can_be_swapped():
    outlook = look(Plan("A"))
    winter = outlook.result.phases[-1]
    (built,) = (one for one in winter.outcomes if one.power is TURKEY)
    assert order("B F CON") in outlook.alternatives(winter, built)
    plan = Plan("A").guessing(0, instead(winter, built, order("B F CON")))
    assert "F CON" in units_of(look(plan).result.after, TURKEY)


def test_a_turn_that_waits_is_played_from_there():
    outlook = look_ahead(work("A GAL - UKR", waiting_for_retreats()), Plan("A"), 0, HouseRules())
    assert "A UKR" in units_of(outlook.result.after, RUSSIA)
