"""Wordings in which every word is known, and whose plain reading is not what they mean."""

import pytest

from tests.reading.order_helpers import answered, listed, moves, questions, read, understood


@pytest.mark.parametrize(
    "typed",
    [
        "A BUR unterstützt den Angriff auf München",
        "A BUR wird unterstützt von A MAR",
        "Befehle:|A BUR geht zurück nach GAS|A PAR H",
        "Rückzüge: keine|A PAR - GAS|A MAR - SPA",
        "A PAR H|Rückzüge:|A BUR - GAS||Ach ja, und noch F MAO - POR",
        "Befehle und Rückzüge:|A BUR H|A BUR - GAS",
        "Aufbauten:|A PAR, auch wenn MAR fällt",
        "Rückzüge:|Auch wenn MAR fällt: A BUR - GAS",
        "Builds:|F MAR|But if Italy is in PIE: A MAR",
        "Rückzüge:|A BUR - GAS, sonst BEL, falls BEL frei ist",
        "Rückzüge:|Falls BUR vertrieben wird:|A BUR - GAS|A MAR - SPA",
        "Rückzüge:|A BUR - GAS|A MAR - SPA|Notfalls auflösen",
        "Rückzüge:|A BUR - GAS|Sorry, A BUR - BEL",
        "Aufbauten:|Bei 1 Aufbau: A PAR|Bei 2 Aufbauten: auch F BRE",
        "A BUR H|Aufbau: F BRE||Gruß Hans||PS: B A BRE",
        "A PAR H|Aufbauten:|B A PAR||Aufbau entfällt.",
        "Aufbauten (max. 1):|A PAR|F BRE",
        "Hi Tom, how about this?||A PAR - GAS",
        "A PAR - GAS||Ich gebe auf.",
        "A PAR - GAS||Dem Türken traue ich keinen Meter.",
        "Retreats:|If dislodged by A RUH: A BUR - GAS",
        "Rückzüge:|Falls aus MUN vertrieben: A BUR - GAS",
        "A BUR H|    A BUR - GAS",
        "A BUR unterstützt England in Belgien",
        "Abbauten:|A BUR (neue Position)",
        "Gascogne nimmt Marseille",
        "A BUR H||Retreats: OTB",
        "Aufbauten:|A PAR|Falls England dagegen in NTH steht: F BRE",
        "Retreats:|A BUR - GAS, BEL|(that is from my worst to my best)",
    ],
)
def test_it_is_asked_about(typed):
    assert questions(read(typed))


@pytest.mark.parametrize(
    "press",
    [
        "Presse: reiche ich nach",
        "Presse (an England):|Lass uns Deutschland angreifen.",
        "Presse:|Nur falls der Angriff gelingt:|Belgien ist unser!",
        "Presse:|Vive la France!||Falls ich Belgien bekomme, baue ich eine Armee in Paris.",
        "Presse:|Vive la France!||Mal sehen, ob der Deutsche darauf reinfällt ;-)",
        "Presse:|Vive la France!||Hans Müller|Hauptstraße 5|12345 Berlin",
    ],
)
def test_it_is_not_printed(press):
    reading = read("A PAR H||" + press)
    assert questions(reading) and reading.sheet.press in ("", "Vive la France!")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("A MAR|Wenn England in NTH steht, dann F BRE", "B A MAR||If Great Britain is in NTH:|B F BRE"),
        ("Falls ich BEL bekomme:|B A PAR|Auf jeden Fall:|B F BRE", "If France takes BEL:|B A PAR||B F BRE"),
        ("A PAR|If I get a second build: F BRE", "B A PAR||If I have at least 2 builds:|B F BRE"),
        ("Erster Aufbau: A PAR|Zweiter Aufbau: F BRE", "B A PAR|B F BRE"),
        ("Abbau, falls MAR fällt: F MAO", "If MAR falls:|R F MAO"),
        ("Falls ich BEL bekomme: A PAR, sonst keine", "If France takes BEL:|B A PAR|else:|no builds"),
        ("Falls ich BEL bekomme: A PAR|sonst keine", "If France takes BEL:|B A PAR|else:|no builds"),
        ("1. Falls ich BEL bekomme: F BRE|2. A PAR", "If France takes BEL:|B F BRE||B A PAR"),
        ("Rückzüge:|A BUR - GAS|keine weiteren|Aufbauten:|A PAR", "B A PAR"),
        ("I'd like to build a fleet in Brest.", "B F BRE"),
        ("F BRE, then A PAR if there's a second", "B F BRE|B A PAR"),
        ("Falls MAR fällt: A PAR", "If MAR falls:|R A PAR|B A PAR"),
    ],
)
def test_builds_are_read_as_meant(typed, meant):
    assert listed(understood("Auf- und Abbauten:|" + typed).adjustments) == meant


def test_otherwise_on_a_line_of_its_own_counts_whatever_the_condition():
    sheet = understood("Rückzüge:|Falls England BEL nimmt: A BUR - PAR|sonst GAS")
    assert listed(sheet.retreats) == "If Great Britain takes BEL:|A BUR - PAR||A BUR - GAS"


@pytest.mark.parametrize(
    ("typed", "proposal"),
    [("A BUR geht zurück nach GAS", "A BUR - GAS"), ("Rückzüge: keine|A BUR - GAS", "Orders: A BUR - GAS")],
)
def test_one_click_makes_a_retreat_the_move(typed, proposal):
    assert moves(answered(typed, proposal).sheet) == "A BUR - GAS"


def test_disband_if_needed_is_also_a_removal():
    sheet = understood("Retreats:|A BUR - GAS|disband if needed: F MAO")
    assert (listed(sheet.retreats), listed(sheet.adjustments)) == ("A BUR - GAS|D F MAO", "R F MAO")


def test_if_that_is_taken_goes_on_with_the_list():
    assert listed(understood("Rückzüge:|A BUR - GAS, falls besetzt BEL").retreats) == "A BUR - GAS; R: BEL"


@pytest.mark.parametrize("later", ["Noch ein Aufbau: A PAR", "Rückzüge:|A BUR auch nach BEL", "A MAR bleibt"])
def test_a_later_mail_that_may_mean_to_leave_the_earlier_alone(later):
    assert questions(read(later, is_revision=True)) and not questions(read(later, is_revision=False))


def test_a_subject_that_asks_for_anonymity_keeps_the_press_from_the_powers_newspaper():
    reading = read("Presse:|England lügt.", subject="D-0001 – H1902 – Frankreich – graue Presse")
    assert questions(reading) and not reading.sheet.press


def test_a_subject_that_withdraws_the_mail_is_asked_about():
    assert questions(read("A PAR H", subject="D-0001 – H1902 – Frankreich – bitte ignorieren"))
    assert not questions(read("A PAR H", subject="D-0001 – H1902 – Frankreich – Korrektur"))


def test_orders_that_are_announced_and_missing_are_asked_about():
    assert questions(read("Anbei meine Züge.||Presse:|Vive la France!", game_id="D-0001"))


@pytest.mark.parametrize("typed", ["A BUR unterstützt den Angriff auf Paris", "Falls England frech wird: A PAR - GAS"])
def test_no_move_is_proposed_for_a_support_or_in_place_of_a_condition(typed):
    assert not any(answer.text for answer in questions(read(typed))[0].answers)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("If neither BRE nor PAR falls: A BUR - GAS", "If BRE does not fall and PAR does not fall:|A BUR - GAS"),
        ("If dislodged, A BUR retreats to GAS.", "A BUR - GAS"),
    ],
)
def test_english_retreats_are_read_as_meant(typed, meant):
    assert listed(understood("A BUR H|Retreats:|" + typed).retreats) == meant


def test_a_later_paragraph_of_the_press_may_mention_an_order():
    assert "Kriegsgrund" in understood("A PAR H|Presse:|Vive la France!||A MUN - BUR wäre ein Kriegsgrund.").press
