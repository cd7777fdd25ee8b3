import pytest

from depesche.draft.completion import completions
from depesche.draft.review import Review
from tests.draft.helpers import warnings, work
from tests.helpers import ENGLAND, order, position

BRITAIN = position(ENGLAND="A LON, A YOR, A WAL, F NTH, F ENG, F MAO, F POR", FRANCE="A BEL, F WES")


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("A YOR S A LON - WAL / A LON H", "A YOR S A LON – WAL does not match your order A LON H."),
        ("A YOR S A LON / A LON - BEL / F NTH C A LON - BEL", "A YOR S A LON does not match your order A LON – BEL."),
        ("A YOR S A WAL - LVP", "A YOR S A WAL – LVP comes to nothing: A WAL is not ordered there."),
        ("F POR S F MAO - SPA (NC) / F MAO - SPA (SC)", "does not match your order F MAO – SPA (SC)."),
        ("F NTH C A YOR - NWY / A YOR - EDI", "F NTH C A YOR – NWY does not match your order A YOR – EDI."),
        ("A LON - GAS / F ENG C A LON - GAS", "has a gap: no convoy is ordered for F MAO."),
        ("A LON - TUN / F ENG C A LON - TUN / F MAO C A LON - TUN", "needs a foreign convoy by F WES (France)."),
        ("F MAO C A BEL - SPA", "another of your fleets would have to convoy too."),
        ("A YOR - LVP / A WAL - LVP", "A YOR and A WAL get in each other's way in LVP."),
        ("A YOR - LON", "A YOR – LON runs into your own A LON, which stays."),
        ("A YOR - LON / A LON - YOR", "A LON and A YOR cannot swap places without a convoy."),
        ("A YOR - MOS", "Impossible: A YOR cannot reach MOS."),
        ("A YOR - Ednburg", "The GM would have to ask."),
    ],
)
def test_each_fault_gets_one_warning(text, expected):
    (only,) = warnings(text, BRITAIN, ENGLAND)
    assert only.endswith(expected)


@pytest.mark.parametrize(
    "text",
    [
        "A YOR S A LON",
        "A YOR S A WAL - LVP / A WAL - LVP",
        "F POR S F MAO - SPA / F MAO - SPA (SC)",
        "F NTH S A BEL - HOL",
        "A YOR - LON / A LON - WAL / A WAL - YOR",
        "A YOR - LON / A LON - YOR / F NTH C A LON - YOR",
        "A LON - GAS / F ENG C A LON - GAS / F MAO C A LON - GAS",
    ],
)
def test_sound_orders_get_none(text):
    assert warnings(text, BRITAIN, ENGLAND) == []


def test_remedies_settle_their_warnings():
    draft = work("A LON - GAS", BRITAIN, ENGLAND)
    (gap,) = Review.of(draft).faults
    assert gap.remedy == (order("F ENG C A LON - GAS"), order("F MAO C A LON - GAS"))
    draft = draft.with_orders(gap.remedy)
    (idle,) = Review.of(draft).unordered
    assert idle.text == "F NTH, F POR, A WAL and A YOR have no orders and hold."
    review = Review.of(draft.with_orders(idle.remedy))
    assert review.faults == review.unordered == ()


@pytest.mark.parametrize(
    ("above", "typed", "expected"),
    [
        ("", "gal - u", ["A GAL – UKR"]),
        ("", "Galizien - Wa", ["A GAL – WAR"]),
        ("", "f bla c sev - an", ["F BLA C A SEV – ANK"]),
        ("", "F BOT - St", ["F BOT – STP (SC)"]),
        ("", "Hello", []),
        ("Retreats: / ", "d a g", ["D A GAL"]),
        ("Builds: / ", "b f stp", ["B F STP (NC)", "B F STP (SC)"]),
    ],
)
def test_completion(above, typed, expected):
    assert completions(work(above + typed), above.count("/"), typed) == expected
