import pytest

from depesche.base.errors import DepescheError
from depesche.foreign.reports.reconstruction import reconstruct
from depesche.foreign.reports.transcribing import transcribe
from depesche.rules.position_json import opening_position
from tests.foreign.reports.test_layouts import read
from tests.helpers import AUSTRIA, BOARD, ENGLAND, FRANCE, ITALY, P, position, units_of

BEFORE = position("F1903M", AUSTRIA="A VIE, A BUD", ITALY="A TRI", FRANCE="F MAO")
ATTACK = "Fall 1903\nAustria: A Vie - Tri, A Bud S A Vie - Tri\nFrance: F MAO H\nItaly: A Tri H"


@pytest.mark.parametrize(
    "listing",
    [
        "Österreich: Armeen in Wien, Budapest; Flotte in Triest",
        "Österreich: 2 Armeen in Wien und Budapest, eine Flotte in Triest.",
        "Österreich (Ben)\nArmeen: Wien, Budapest\nFlotten: Triest",
        "Austria - armies in Vienna and Budapest, fleet in Trieste (3 centres)",
        "AUS: A Vie, Bud, F Tri",
        "Österreich hat Armeen in Wien und Budapest sowie eine Flotte in Triest.",
    ],
)
def test_lists_as_people_type_them(listing):
    found = read(f"Stellung Herbst 1901\n{listing}")
    assert (units_of(found.position, AUSTRIA), found.needs_a_look) == (["A BUD", "A VIE", "F TRI"], False)


@pytest.mark.parametrize(
    ("title", "code"),
    [
        ("Fall, 1906", "F1906M"),
        ("1906 Spring", "S1906M"),
        ("F1906", "F1906M"),
        ("Back in Spring 1902 all was well.\nStatus of the Adjustment phase for Winter of 1906.  (a.7)", "W1906A"),
        ("The deadline for Spring 1907 is in March.\nFall '06", "F1906M"),
    ],
)
def test_the_title_gives_the_date(title, code):
    assert read(f"{title}\nFrance: A Spa, F Bre").position.phase.code == code


def test_a_status_table_with_a_dislodged_unit():
    text = (
        "Status for Fall, 1902 (Retreat)\nUnit Locations:\nAustria\tEngland\tItaly\nA tri\tF stp/nc\t× A tri\n\tF lon\t"
    )
    found = read(text + "\n\nOrders:\nItaly:\nA tri - alb\n\nSupply Center Ownership:\nItaly: Rome, Trieste (2 total).")
    assert (units_of(found.position, ENGLAND), found.position.phase.code) == (["F LON", "F STP/NC"], "F1902R")
    assert (found.position.dislodged[P["TRI"]].power, found.needs_a_look) == (ITALY, False)


def test_where_a_unit_may_retreat_is_no_order_and_is_compared():
    found = read(ATTACK + "\nThe Italian Army in Trieste can retreat to Venice.", BEFORE)
    assert found.position.phase.code == "F1903R"
    assert found.findings.differences == ["A TRI has other retreats in the report; by the rules: ALB, SER, TYR and VEN"]


@pytest.mark.parametrize(
    "retreat",
    [
        " ret Alb",
        "\nRetreats:\nA Tri - Alb",
        "\nA Tri retreats to Albania",
        " (*Dislodged, retreats to Albania*)",
        " (*Dislodged*) - retreated to Alb",
        " (dislodged) -> Alb",
        " (vertrieben von Wien, Rückzug nach Albanien)",
    ],
)
def test_a_retreat_that_was_made_is_played(retreat):
    found = read(ATTACK + retreat, BEFORE)
    assert (units_of(found.position, ITALY), found.needs_a_look) == (["A ALB"], False)


def test_where_the_gm_erred_both_positions_are_kept():
    found = read(ATTACK.replace("A Vie - Tri,", "A Vie - Tri (bounce),"), BEFORE)
    assert units_of(found.position, AUSTRIA) == ["A BUD", "A VIE"]
    assert units_of(found.by_the_rules, AUSTRIA) == ["A BUD", "A TRI"]
    assert found.findings.differences[0] == "A VIE – TRI: fails in the report; by the rules, dislodges A TRI (2:1)"


def test_the_unit_says_whose_order_it_is():
    found = read(
        "Fall 1903\n\nItaly trembles before the storm!\n\nF MAO - Spain (north coast)\nA Vie - Gal\nA Tri H", BEFORE
    )
    assert (units_of(found.position, FRANCE), found.needs_a_look) == (["F SPA/NC"], False)


@pytest.mark.parametrize(
    "line",
    [
        "A Mar - Spa or Pie",
        "A Mar - Spa (bounce) F Bre - MAO",
        "A Mxr - Sxa",
        "Correction: the last move failed after all",
        "Frnace:\nA Mar - Spa",
        "Burgundy was a typo.",
        "A Par - Pic",
        "Italy: ² VZ",
        "Nachtrag: Frankreich hat die Armee aufgelöst.",
        "Germany disbands, by the way.",
        "Deadline is Friday, and Marseilles went to Spain.",
        "A Mar H (dislodged, will probably go to Gascony)",
        "A Mar H (dislodged, retreats to Gascony or Spain)",
        "A Mar H (dislodged and retreated)",
        "A Mar H (*Dislodged*) [Gas]",
        "A Mar - Spa (ok, I read that as Gascony)\nF Bre, no move received",
        "PS: Ignore the last order.",
    ],
)
def test_what_might_change_the_result_is_never_passed_over(line):
    assert read(f"Spring 1901\nFrance:\nA Par - Bur\n{line}").findings.unread


def test_a_report_on_another_turn_than_the_known_one_is_in_doubt():
    found = read(ATTACK, opening_position(BOARD))
    assert found.needs_a_look and "does not go on from the known position" in found.doubts[0]


def test_a_disband_within_the_mark_is_played():
    found = read(ATTACK + " (vertrieben, aufgelöst)", BEFORE)
    assert (found.position.dislodged, units_of(found.position, ITALY), found.needs_a_look) == ({}, [], False)


def test_a_missing_power_is_in_doubt_unless_the_report_names_it():
    cut_short = ATTACK.removesuffix("\nItaly: A Tri H")
    assert read(cut_short, BEFORE).doubts == ("The text says nothing of Italy. Is it complete?",)
    assert not read(cut_short + "\nItaly: NMR", BEFORE).needs_a_look


def test_an_impossible_move_without_a_mark_needs_a_look():
    found = read(ATTACK.replace("F MAO H", "F MAO - Spa"), BEFORE)
    assert "not marked as failed" in found.findings.differences[0]


@pytest.mark.parametrize(
    ("title", "code", "is_in_doubt"),
    [
        ("Stand nach Frühjahr 1905", "F1905M", False),
        ("Results for Spring 1905", "F1905M", False),
        ("Stand vor dem Frühjahr 1905", "S1905M", False),
        ("Position after Fall 1905 and builds", "S1906M", False),
        ("Stand nach Herbst 1905, vor den Aufbauten", "W1905A", False),
        ("Stand Ende Herbst 1905", "S1906M", True),
    ],
)
def test_a_list_may_show_what_came_of_the_turn_in_its_title(title, code, is_in_doubt):
    found = read(f"{title}\nFrance: A Spa, F Bre")
    assert (found.position.phase.code, found.needs_a_look) == (code, is_in_doubt)


def test_the_position_tells_whose_units_a_list_names():
    found = read("Armeen in Wien, Budapest; Flotte in Triest")
    assert (units_of(found.position, AUSTRIA), found.needs_a_look) == (["A BUD", "A VIE", "F TRI"], False)
    assert "taken to belong to Austria" in found.assumptions[0]


def test_a_list_of_one_powers_units_leaves_the_others_standing():
    found = read("Frühjahr 1904\nArmeen in Wien, Serbien", BEFORE)
    assert (units_of(found.position, AUSTRIA), units_of(found.position, ITALY)) == (["A SER", "A VIE"], ["A TRI"])
    assert found.needs_a_look


def test_where_the_position_does_not_tell_the_units_are_the_players():
    text = transcribe(BOARD, "Flotten in Nordsee und Norwegen")
    assert units_of(reconstruct(BOARD, text, [BEFORE], player=ENGLAND).position, ENGLAND) == ["F NTH", "F NWY"]
    with pytest.raises(DepescheError, match="Whose units"):
        reconstruct(BOARD, text, [BEFORE])
