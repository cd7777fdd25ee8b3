import pytest

from depesche.house.turn import play_sheets
from tests.helpers import AUSTRIA, RUSSIA, TURKEY, position
from tests.house.helpers import GALICIA_ATTACKED, SERBIA_ATTACKED, Table
from tests.reading.order_helpers import understood

STANDARD = "Sonst zuerst in fremde, dann in eigene VZ."


def serbia(retreats, moves="A SER H", **more):
    return Table(f"Befehle:|{moves}|Rückzüge:|{retreats}", **(SERBIA_ATTACKED | more))


@pytest.mark.parametrize(
    ("retreats", "units"),
    [
        ("A SER - BUL; R: GRE, VIE, TRI, BUD", "A GAL, A TRI, F ADR"),
        ("A SER - BUL|A SER - ALB|A SER - TRI", "A ALB, A GAL, F ADR"),
        (f"A SER - BUL; R: ex, TRI|{STANDARD}", "A GAL, F ADR"),
        ("D A SER|A SER - TRI", "A GAL, F ADR"),
        (f"{STANDARD}|A SER - ALB", "A ALB, A GAL, F ADR"),
        ("A SER - TRI; R: BDU", "A GAL, A TRI, F ADR"),
    ],
)
def test_the_first_legal_choice_from_the_top_is_taken_and_later_questions_do_not_block(retreats, units):
    table = serbia(retreats)
    assert (table.state, table.units) == (("F1902M",), units)


@pytest.mark.parametrize(
    ("moves", "units"),
    [
        ("A SER H", "A GAL, A RUM, F ADR"),
        ("A GAL - RUM", "A BUD, A RUM, F ADR"),
    ],
)
def test_the_standard_sentence_takes_a_neutral_centre_before_an_own_one(moves, units):
    assert serbia(STANDARD, moves).units == units


def test_the_standard_sentence_ends_with_other_provinces():
    table = serbia(STANDARD, "A GAL - BUD|F ADR - TRI", RUSSIA="A UKR - RUM")
    assert table.units == "A ALB, A BUD, F TRI"


@pytest.mark.parametrize(("default", "units"), [("disband", "A GAL, F ADR"), ("centres", "A GAL, A RUM, F ADR")])
def test_a_missing_retreat_waits_unless_forced_or_the_default_applies_at_once(default, units):
    table = serbia("A SER - BUL", rules={"default_retreat": default})
    assert table.state == ("S1902R", "open decision")
    assert table.play(force=True).units == units
    assert serbia("", rules={"default_retreat": default, "missing_instructions": "default"}).units == units


@pytest.mark.parametrize(
    ("retreats", "phase"),
    [
        ("A SER - BDU; R: TRI", "S1902R"),
        ("Falls der Zar lügt: A SER - BUD, sonst A SER - ALB||A SER - TRI", "S1902M"),
        ("A SER - TRI||Falls der Zar lügt: A GAL - BOH", "S1902M"),  # that another line settles it lets nothing off
    ],
)
def test_a_question_that_is_reached_blocks_and_unanswered_is_void(retreats, phase):
    table = serbia(retreats, rules={"missing_instructions": "default"})
    assert table.state == (phase, "question")
    assert table.play(force=True).units == "A GAL, A TRI, F ADR"


@pytest.mark.parametrize(
    ("retreats", "clash", "units"),
    [
        ("A SER - BUD; R: ALB|A GAL - BUD; R: BOH", "priority", "A BOH, A BUD, F ADR"),
        ("A GAL - BUD; R: BOH|A SER - BUD; R: ALB", "priority", "A ALB, A BUD, F ADR"),
        ("A GAL - BUD; R: BOH|A SER - BUD; R: ALB", "disband", "F ADR"),
        (f"{STANDARD}|A SER - RUM", "priority", "A BUD, A RUM, F ADR"),
    ],
)
def test_two_own_units_want_one_province(retreats, clash, units):
    assert serbia(retreats, rules={"own_retreat_clash": clash}, **GALICIA_ATTACKED).units == units


def test_units_that_rely_on_the_standard_sentence_choose_in_the_order_of_their_codes():
    table = serbia(STANDARD, **GALICIA_ATTACKED)
    assert [str(one.order) for one in table.played[1].outcomes] == ["A GAL – RUM", "A SER – BUD"]


def test_units_of_two_powers_that_pick_one_province_are_disbanded_without_a_second_try():
    start = position(AUSTRIA="A SER", RUSSIA="A UKR", TURKEY="A BUL, A GRE, A SEV, A MOS")
    mails = {
        AUSTRIA: "A SER H; R: RUM, BUD",
        RUSSIA: "A UKR H; R: RUM, WAR",
        TURKEY: "A BUL - SER|A GRE S A BUL - SER|A SEV - UKR|A MOS S A SEV - UKR",
    }
    after = (
        play_sheets(start, {power: understood(mail, start, power) for power, mail in mails.items()}).phases[-1].after
    )
    assert (after.phase.code, {unit.power for unit in after.units.values()}) == ("F1901M", {TURKEY})


def test_a_later_mail_fills_only_what_is_open():
    table = serbia("A SER - ALB", **GALICIA_ATTACKED)
    assert (table.state, table.units) == (("S1902R", "open decision"), "F ADR")
    table.follow_up("A SER - TRI|A GAL - VIE")
    assert (table.state, table.units) == (("F1902M",), "A ALB, A VIE, F ADR")
    assert table.notices == ["Earlier instructions already settle A SER; this changes nothing."]


def test_a_later_mail_also_settles_a_question():
    assert serbia("A SER - BDU").follow_up("A SER - BUD").units == "A BUD, A GAL, F ADR"
