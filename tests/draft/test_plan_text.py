import pytest

from depesche.draft.plan_text import read_plan
from depesche.draft.promises import Dealings
from depesche.draft.sharing import Secret, plan_as_text, shareable
from tests.draft.helpers import EXAMPLE
from tests.helpers import RUSSIA, order


def read(text):
    plan = read_plan(text, EXAMPLE, RUSSIA)
    return [f"{move.power.code[0]} {move.order}" for move in plan.moves], list(plan.passed_over)


@pytest.mark.parametrize(
    "text",
    [
        "Hallo Mischa,\n\nbud-rum\nA GAL S A BUD - RUM\n\nViele Grüße",
        "Österreich-Ungarn: A BUD - RUM\nRussland:\nA GAL S A BUD - RUM",
        "> A BUD - RUM\n> A GAL S A BUD - RUM",
        "Ich ziehe A BUD - RUM und du A GAL S A BUD - RUM",
    ],
)
def test_an_allys_text_gives_each_move_to_its_units_owner(text):
    assert read(text) == (["A A BUD – RUM", "R A GAL S A BUD – RUM"], [])


@pytest.mark.parametrize("line", ["A BUD - Rumenien", "A PAR - BUR", "Ich ziehe nicht A BUD - RUM", "B A VIE"])
def test_what_is_not_taken_is_listed(line):
    assert read(f"A VIE H\n{line}") == (["A A VIE H"], [line])


def test_a_shared_text_reads_back():
    moves = read_plan("A BUD - RUM\nF BLA C A SEV - ANK\nA SIL H", EXAMPLE, RUSSIA).moves
    assert read_plan(plan_as_text(EXAMPLE, moves), EXAMPLE, RUSSIA).moves == moves


def test_a_support_that_spells_out_a_real_move_is_a_secret():
    moves = [order("A BUD S A GAL - RUM"), order("A VIE S A GAL")]
    shown = shareable(EXAMPLE, moves, [order("A GAL - RUM")], Dealings())
    assert [one.secret for one in shown] == [Secret.REAL_ORDER, None]
