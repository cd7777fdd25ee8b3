import pytest

from tests.house.helpers import CENTRES, GALICIA_ATTACKED, SERBIA_ATTACKED, Table

TRIESTE_FALLS = {"ITALY": "A VEN - TRI|keine Aufbauten"}


def two_builds(lines, **more):
    return Table(f"A GAL - RUM|Auf- und Abbauten:|{lines}", "F1902M", **more)


def one_removal(lines, moves="A SER - ALB|A GAL - BOH", **more):
    return Table(f"{moves}|Auf- und Abbauten:|{lines}", "F1902M", **(TRIESTE_FALLS | more))


@pytest.mark.parametrize(
    ("lines", "units"),
    [
        ("R A SER|B F VIE|B A SER|B F TRI|B A TRI|B A VIE|B A BUD", "A RUM, A SER, A VIE, F ADR, F TRI"),
        ("B A VIE|keine Aufbauten|B A BUD", "A RUM, A SER, A VIE, F ADR"),
        ("waive", "A RUM, A SER, F ADR"),
        ("B A VIE|B A BUD|B F TIR|B F Triset", "A BUD, A RUM, A SER, A VIE, F ADR"),
        ("R A Gla|B A VIE|B A BUD", "A BUD, A RUM, A SER, A VIE, F ADR"),
    ],
)
def test_the_first_legal_builds_are_taken_until_the_count_is_met(lines, units):
    table = two_builds(lines)
    assert (table.state, table.units) == (("S1903M",), units)


def test_a_build_that_is_neither_used_nor_waived_waits_and_then_lapses():
    table = two_builds("B A VIE")
    assert (table.state, table.units) == (("W1902A", "open decision"), "A RUM, A SER, F ADR")
    assert table.play(force=True).units == "A RUM, A SER, A VIE, F ADR"
    assert two_builds("B A VIE", rules={"missing_instructions": "default"}).state == ("S1903M",)


def test_a_later_mail_adds_only_the_open_build():
    table = two_builds("B A VIE").follow_up("Flotte Triest, Armee Budapest")
    assert table.units == "A RUM, A SER, A VIE, F ADR, F TRI"


def test_a_misspelt_build_that_is_reached_is_a_question():
    assert two_builds("B F Triset|B A VIE|B A BUD").state == ("W1902A", "question")


def test_the_number_of_builds_is_what_the_power_has_room_for():
    mail = "A GAL - VIE|F ADR - TRI|Aufbauten:|Bei 1 Aufbau: B A BUD, sonst keine Aufbauten"
    assert "A BUD" in Table(mail, "F1902M", centres=CENTRES | {"AUSTRIA": "VIE BUD TRI RUM SEV"}).units


def test_spring_builds_nothing():
    assert Table("A SER H|B A VIE", centres=CENTRES | {"AUSTRIA": "VIE BUD TRI RUM"}).units == "A GAL, A SER, F ADR"


def test_a_removal_follows_the_unit_that_began_the_turn_there():
    table = one_removal("B A VIE|keine Aufbauten|R A GAL|R F ADR")
    assert (table.state, table.units, table.notices) == (("S1903M",), "A ALB, F ADR", [])


def test_a_removal_follows_a_retreat_too():
    assert one_removal("R A GAL", "A SER - ALB|A GAL H; R: SIL", **GALICIA_ATTACKED).units == "A ALB, F ADR"


def test_a_removal_of_a_unit_that_is_gone_is_passed_over():
    centres = CENTRES | {"AUSTRIA": "VIE TRI"}
    assert one_removal("R A SER|R F ADR", "A SER H; R: ex", centres=centres, **SERBIA_ATTACKED).units == "A GAL"


def test_where_no_unit_began_the_one_that_stands_there_now_is_removed():
    table = one_removal("R A BOH")
    assert table.units == "A ALB, F ADR"
    assert table.notices == ["No own unit began the turn there, so A BOH, which stands there now, is removed."]


def test_a_missing_removal_waits_and_then_follows_the_rulebook():
    table = one_removal("")
    assert table.state == ("W1902A", "open decision")
    assert table.play(force=True).units == "A ALB, A BOH"


def test_a_later_mail_names_units_by_where_they_stand_now():
    table = one_removal("", "A SER - BUD|A GAL - BOH").follow_up("R A GAL|R A BUD")
    assert (table.units, table.notices) == ("A BOH, F ADR", [])
