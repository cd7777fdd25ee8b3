"""Retreats, ownership, adjustments, victory and elimination."""

import pytest

from depesche.rules.adjudication import adjudicate, advance
from depesche.rules.adjustments import removal_order
from depesche.rules.legality import retreat_options
from tests.helpers import AUSTRIA, BOARD, FRANCE, ITALY, RUSSIA, TURKEY, P, orders, position, units_of
from tests.rules.helpers import outcome, play


def options(waiting, code):
    return [place.code for place in retreat_options(waiting, waiting.dislodged[P[code]])]


def test_a_retreat_avoids_units_the_attackers_origin_and_standoffs():
    after = play(GERMANY="A MUN - BOH, A SIL S A MUN - BOH", AUSTRIA="A BOH, A BUD - GAL", RUSSIA="A WAR - GAL").after
    assert after.phase.code == "S1901R"
    assert options(after, "BOH") == ["TYR", "VIE"]


def test_after_an_attack_by_convoy_its_origin_is_open():
    after = play(ITALY="A NAP - ROM VIA, F TYS C A NAP - ROM, A TUS S A NAP - ROM", FRANCE="A ROM").after
    assert "NAP" in options(after, "ROM")


def test_a_unit_with_nowhere_to_go_is_destroyed_at_once():
    result = play(FRANCE="A SPA - POR, F MAO S A SPA - POR", ITALY="F POR H")
    assert outcome(result, "F POR H").destroyed
    assert (result.after.phase.code, units_of(result.after, ITALY)) == ("F1901M", [])


def test_a_unit_without_a_retreat_is_disbanded():
    waiting = play(GERMANY="A MUN - BOH, A SIL S A MUN - BOH", AUSTRIA="A BOH").after
    assert units_of(advance(waiting, {}), AUSTRIA) == []


@pytest.mark.parametrize(("phase", "owner", "following"), [("S1901M", None, "F1901M"), ("F1901M", FRANCE, "W1901A")])
def test_centres_change_hands_only_in_autumn(phase, owner, following):
    after = play(phase, FRANCE="A GAS - SPA, A BUR, F MAO").after
    assert (after.owners.get(P["SPA"]), after.phase.code) == (owner, following)


def test_centres_change_hands_only_after_the_retreats():
    waiting = play("F1901M", GERMANY="A MUN - BUR, A RUH S A MUN - BUR, A HOL", FRANCE="A BUR").after
    assert P["HOL"] not in waiting.owners
    assert advance(waiting, orders(FRANCE="A BUR - BEL")).owners[P["BEL"]] is FRANCE


def test_a_winter_with_nothing_to_decide_is_skipped():
    assert play("F1901M", {"ITALY": "ROM TUN"}, ITALY="A ROM").after.phase.code == "S1902M"


def test_builds_are_taken_from_the_top_until_the_count_is_met():
    winter = position("W1901A", RUSSIA="A UKR, A GAL")
    after = advance(winter, orders(RUSSIA="B F MOS, B F STP, B F STP/NC, B A STP, B WAR, B A SEV"))
    assert units_of(after, RUSSIA) == ["A GAL", "A UKR", "A WAR", "F STP/NC"]


def test_the_forced_removal_goes_by_distance_then_fleets_then_english_name():
    winter = position("W1901A", {"AUSTRIA": "TRI"}, AUSTRIA="A VIE, A VEN, F ALB, F ADR, A RUM, A TRI")
    assert [str(unit) for unit in removal_order(winter, AUSTRIA)] == [
        "A RUM",
        "F ADR",
        "F ALB",
        "A VEN",
        "A VIE",
        "A TRI",
    ]


def test_distance_counts_from_owned_centres_not_from_home():
    winter = position("W1901A", {"AUSTRIA": "SEV"}, AUSTRIA="A VIE, A ARM")
    assert units_of(adjudicate(winter, {}).after, AUSTRIA) == ["A ARM"]


@pytest.mark.parametrize(
    ("phase", "owned", "winner"), [("F1909M", 17, FRANCE), ("F1909M", 16, None), ("S1909M", 17, None)]
)
def test_eighteen_centres_win_in_autumn(phase, owned, winner):
    centres = " ".join(centre.code for centre in BOARD.centres[:owned])
    after = play(phase, {"FRANCE": centres}, FRANCE="A GAL - WAR").after
    assert (after.winner, after.is_over) == (winner, winner is not None)


def test_a_power_without_centres_is_eliminated():
    winter = play("F1905M", {"TURKEY": "ANK", "RUSSIA": "SEV"}, RUSSIA="A ARM - ANK", TURKEY="F AEG").after
    assert TURKEY in winter.survivors
    assert advance(winter, {}).survivors == [RUSSIA]
