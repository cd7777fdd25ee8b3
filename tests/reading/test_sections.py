"""Headings, retreats, builds and removals, and what mail programs do to them."""

import textwrap

import pytest

from depesche.base.cancelling import ImportCancelledError, asking
from depesche.base.errors import DepescheError
from depesche.reading.envelope import AttachedText
from depesche.reading.sentences import MOST_CHARACTERS, MOST_LINES
from tests.helpers import FRANCE, position
from tests.reading.order_helpers import answered, asked, listed, moves, notices, questions, read, understood
from tests.reading.samples import ENGLISH_MAIL, GERMAN_MAIL
from tests.rules.helpers import play


@pytest.mark.parametrize(
    ("line", "among_moves", "among_retreats", "among_builds"),
    [
        ("A BUR - GAS", ("A BUR - GAS", "", ""), ("", "A BUR - GAS", ""), None),
        (
            "A BUR - GAS; R: BEL, PAR",
            ("A BUR - GAS", "A BUR - BEL; R: PAR", ""),
            ("", "A BUR - GAS; R: BEL, PAR", ""),
            None,
        ),
        ("A BUR H; R: BEL, PAR", ("A BUR H", "A BUR - BEL; R: PAR", ""), ("", "A BUR - BEL; R: PAR", ""), None),
        ("D A BUR", ("", "D A BUR", ""), ("", "D A BUR", ""), ("", "", "R A BUR")),
        ("R A BUR", ("", "", "R A BUR"), ("", "D A BUR", ""), ("", "", "R A BUR")),
        ("B A PAR", ("", "", "B A PAR"), ("", "", "B A PAR"), ("", "", "B A PAR")),
    ],
)
def test_a_line_means_what_its_section_says(line, among_moves, among_retreats, among_builds):
    sections = {
        "": among_moves,
        "Befehle:|": among_moves,
        "Rückzüge:|": among_retreats,
        "Auf- und Abbauten:|": among_builds,
    }
    for heading, meant in sections.items():
        if meant:
            sheet = understood(heading + line)
            assert (moves(sheet), listed(sheet.retreats), listed(sheet.adjustments)) == meant


@pytest.mark.parametrize(
    "heading",
    [
        "Rückzüge",
        "RUECKZUEGE:",
        "Retreats:",
        "*Rückzüge:*",
        "== Rückzüge ==",
        "II. Rückzüge",
        "[Rückzüge]",
        "Rückzüge (nur zur Not):",
        "Rückzüge (in dieser|Reihenfolge, bitte):",
        "Rückzüge, falls nötig:",
        "Und hier noch meine Rückzüge:",
        "Rükzüge:",
        "Retreats if needed:",
        "Falls vertrieben:",
        "Rückzüge für Frankreich, Herbst 1902:",
    ],
)
def test_heading_for_retreats(heading):
    sheet = understood(f"A BUR H|{heading}|A BUR - GAS")
    assert (moves(sheet), listed(sheet.retreats)) == ("A BUR H", "A BUR - GAS")


@pytest.mark.parametrize(
    "heading",
    ["Auf- und Abbauten:", "Auf-/Abbauten", "Aufbauten", "Builds:", "Adjustments", "Builds & removals", "Winter:"],
)
def test_heading_for_builds(heading):
    assert listed(understood(f"{heading}|Flotte Brest").adjustments) == "B F BRE"


@pytest.mark.parametrize(
    ("text", "languages"),
    [("Züge:", {"de"}), ("Moves|Presse:", {"de", "en"}), ("Orders (first try):", {"en"}), ("Hier meine Züge:", set())],
)
def test_only_the_house_rules_headings_tell_the_language_and_count_as_one_for_moves(text, languages):
    reading = read(text)
    assert (reading.heading_languages, reading.has_moves_heading) == (languages, bool(languages))


def test_a_list_never_overrides_an_order_silently():
    sheet = understood("Hier meine Züge:|A BUR H|A BUR - GAS; R: BEL")
    assert (moves(sheet), listed(sheet.retreats)) == ("A BUR H", "A BUR - GAS; R: BEL")
    mail = "Befehle:|A BUR H|A BUR - GAS; R: BEL"
    sheets = [answered(mail, choice).sheet for choice in ("typed", "stands")]
    assert [(moves(sheet), listed(sheet.retreats)) for sheet in sheets] == [
        ("A BUR H", "A BUR - GAS; R: BEL"),
        ("A BUR H|A BUR - GAS", "A BUR - BEL"),
    ]


def test_retreats_that_a_sentence_or_the_subject_announces_are_no_moves():
    sheet = answered("A BUR H|Für den Rückzug dachte ich an Folgendes:|A BUR - GAS", "Retreats:").sheet
    assert (moves(sheet), listed(sheet.retreats)) == ("A BUR H", "A BUR - GAS")
    assert listed(read("A BUR - GAS", subject="H1902 Frankreich, Rückzug").sheet.retreats) == "A BUR - GAS"
    assert moves(read("A BUR - GAS", subject="H1902 Frankreich, Züge und Rückzüge").sheet) == "A BUR - GAS"


@pytest.mark.parametrize(
    "line",
    [
        "A BUR - MUN; Rückzug: GAS, BEL",
        "A BUR - MUN (R: GAS / BEL)",
        "A BUR - MUN, Rückzug nach GAS oder BEL",
        "A BUR - MUN, falls vertrieben: GAS, BEL",
        "A BUR - MUN|R: GAS, BEL",
        "A BUR - MUN|Rückzug: GAS, BEL",
    ],
)
def test_a_move_with_its_list(line):
    sheet = understood(line + "|A PAR - BRE")
    assert (moves(sheet), listed(sheet.retreats)) == ("A BUR - MUN|A PAR - BRE", "A BUR - GAS; R: BEL")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("A BUR R GAS", "A BUR - GAS"),
        ("A BUR - GAS (falls frei)", "A BUR - GAS"),
        ("A BUR: GAS, BEL, ex", "A BUR - GAS; R: BEL, disband"),
        ("A BUR nach GAS, sonst BEL, sonst auflösen", "A BUR - GAS; R: BEL, disband"),
        ("A BUR - GAS; R: OTB", "A BUR - GAS; R: disband"),
        ("Bur: Gas, Bel; Pic: Bre", "BUR - GAS; R: BEL|PIC - BRE"),
        ("A BUR - GAS|sonst BEL", "A BUR - GAS|A BUR - BEL"),
        ("Die Armee in Burgund zieht sich in die Gascogne zurück, sonst nach Belgien.", "A BUR - GAS; R: BEL"),
        ("Löse die Armee in Burgund auf.", "D A BUR"),
        ("keine", ""),
        ("A BUR - GAS||Grüße aus|Paris", "A BUR - GAS"),
    ],
)
def test_retreat(typed, meant):
    sheet = understood("Rückzüge:|" + typed)
    assert (listed(sheet.retreats), sheet.moves, sheet.adjustments) == (meant, (), ())


@pytest.mark.parametrize(
    "sentence",
    [
        "Sonst erst fremde, dann eigene Zentren.",
        "Fremde VZ vor eigenen.",
        "Zuerst fremde, dann eigene.",
        "Eigene VZ erst nach den fremden",
        "Vor eigenen VZ bitte in fremde.",
        "Zuerst in fremde VZ, nur notfalls in eigene",
        "Otherwise foreign supply centers first, then home centers.",
        "A BUR - GAS, sonst zuerst in fremde, dann in eigene VZ",
        "Falls MAR fällt:|A BUR - GAS|Sonst zuerst in fremde, dann in eigene VZ.",
    ],
)
def test_the_standard_sentence_in_other_words(sentence):
    assert understood("Rückzüge:|" + sentence).standard_retreat


@pytest.mark.parametrize(
    "sentence",
    [
        "Erst eigene, dann fremde VZ",
        "Fremde VZ zuletzt, zuerst eigene",
        "Fremde VZ nur, wenn keine eigenen frei sind",
        "Nie in fremde VZ, nur in eigene",
        "Falls MAR fällt: zuerst in fremde, dann in eigene VZ.",
        "Alle auflösen",
    ],
)
def test_another_ranking_is_a_question(sentence):
    reading = read("Rückzüge:|" + sentence)
    assert questions(reading) and not reading.sheet.certain.standard_retreat


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Aufbau: F Bre, A Par; Abbau: F Eng, A Pic", "B F BRE|B A PAR|R F ENG|R A PIC"),
        ("Aufbau: B A PAR", "B A PAR"),
        ("Abbau: -F Eng", "R F ENG"),
        ("Abbau: F Eng,|A Pic", "R F ENG|R A PIC"),
        ("Abbauten:|F Eng|- A Par", "R F ENG|R A PAR"),
        ("R F ENG, A PIC", "R F ENG|R A PIC"),
        ("+A Par|-F Eng|A MAR B|- F Bre", "B A PAR|R F ENG|B A MAR|B F BRE"),
        ("Ich baue in Brest eine Flotte und in Paris eine Armee", "B F BRE|B A PAR"),
        ("Ich baue A PIC und F ENG ab", "R A PIC|R F ENG"),
        ("Build a fleet in Brest", "B F BRE"),
        ("Bei 2 Abbauten: F ENG, A PIC", "If I have 2 removals:|R F ENG|R A PIC"),
        ("Abbauten:|Falls ich bauen darf: F BRE", "If I have at least 1 build:|B F BRE"),
        ("B F BRE||Viele Grüße,|Paris", "B F BRE"),
        ("B F BRE|keine", "B F BRE|no builds"),
        ("Keine Aufbauten.", "no builds"),
        ("Ich verzichte auf weitere Aufbauten.", "no builds"),
        ("Waive the rest", "no builds"),
        ("Abbau: keine", ""),
        ("F BRE, ersatzweise F MAR", "B F BRE||If BRE is occupied or I do not keep BRE:|B F MAR"),
        ("B F BRE|sonst B F MAR", "B F BRE||If BRE is occupied or I do not keep BRE:|B F MAR"),
        ("F BRE|F MAR (falls es für zwei reicht)", "B F BRE||If I have at least 2 builds:|B F MAR"),
    ],
)
def test_build_or_removal(typed, meant):
    assert listed(understood("Auf- und Abbauten:|" + typed).adjustments) == meant


@pytest.mark.parametrize("typed", ["- A Par", "waive 1", "Flotte Bresst", "oder B A MAR", "sonst B A MAR"])
def test_a_doubtful_adjustment_is_a_question(typed):
    assert questions(read("Auf- und Abbauten:|" + typed))


def test_a_misspelt_retreat_beside_the_standard_sentence_is_no_part_of_it():
    reading = read("Rückzüge:|Prais - Gas|Zuerst in fremde VZ und danach bitte in eigene VZ|Pic - Bel?|Bur - Gsa")
    assert reading.sheet.standard_retreat and len(questions(reading)) == 3


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("Aufbau (falls möglich): F BRE", "B F BRE"), ("Aufbau: Falls MAR fällt: F BRE", "If MAR falls:|B F BRE")],
)
def test_a_list_of_builds_among_the_moves(typed, meant):
    assert listed(understood(f"Hier die Presse und meine Züge:|A PAR H|{typed}").adjustments) == meant


@pytest.mark.parametrize("remark", ["falls MAR fällt", "in umgekehrter Reihenfolge", "Position nach dem Zug"])
def test_a_headings_remark_that_could_change_its_section_is_a_question(remark):
    reading = read(f"Rückzüge ({remark}):|A BUR - GAS")
    assert len(questions(reading)) == 1 and not reading.sheet.certain.retreats


def test_a_sign_off_ends_the_section():
    assert asked("A BUR H|Rückzüge:|A BUR - GAS||Gruß Marie||PS: F MAO - POR") == ["F MAO - POR"]
    assert moves(understood("A BUR H||Gruß Marie||PS: F MAO - POR")) == "A BUR H|F MAO - POR"


def test_a_line_with_r_below_a_move_is_a_removal():
    assert listed(understood("A PAR H|R Bur").adjustments) == "R BUR"


def test_builds_in_spring_get_a_notice():
    assert notices(read("B A PAR", position(FRANCE="A BUR"))) == ["Builds and removals in a spring mail are ignored."]


def test_a_mail_for_a_waiting_turn_needs_no_heading():
    waiting = play(FRANCE="A BUR", GERMANY="A MUN - BUR, A RUH S A MUN - BUR").after
    sheet = understood("Hier mein Zug:|A BUR - GAS", waiting, FRANCE)
    assert (sheet.moves, listed(sheet.retreats)) == ((), "A BUR - GAS")
    for units, meant in (("A BUR", "B F BRE"), ("A BUR, A PIC, A GAS, F BRE", "R F BRE")):
        assert listed(understood("Flotte Brest", position("W1901A", FRANCE=units), FRANCE).adjustments) == meant


def test_an_attached_text_starts_with_moves_again():
    sheet = read("Presse:|Ruhe.", attached=(AttachedText("zug.txt", "A PAR H"),)).sheet
    assert (moves(sheet), sheet.press) == ("A PAR H", "Ruhe.")


def wrapped(text, width):
    return "\n".join(part for line in text.split("\n") for part in textwrap.wrap(line, width) or [""])


@pytest.mark.parametrize("mail", [GERMAN_MAIL, ENGLISH_MAIL], ids=["German", "English"])
@pytest.mark.parametrize("width", [*range(66, 81), 999])
def test_wrapping_and_double_spacing_change_nothing(mail, width):
    orders = mail.partition("\nPress")[0]
    sheet = understood(orders)
    assert len(sheet.moves) == 7 and sheet.standard_retreat and len(sheet.retreats) == len(sheet.adjustments) == 3
    assert understood(wrapped(orders, width)) == sheet
    assert understood(wrapped(orders, width).replace("\n", "\n\n")) == sheet
    assert understood(wrapped(orders.replace("\n", "\n\n"), width)) == sheet


def test_a_long_reading_can_be_cancelled():
    with pytest.raises(ImportCancelledError), asking(lambda: False):
        read("Wenn es regnet, bleibe ich daheim.|" * 600)


def test_past_a_limit_the_mail_is_refused():
    with pytest.raises(DepescheError, match="lines of orders"):
        read("x|" * (MOST_LINES + 1))
    with pytest.raises(DepescheError, match="characters of orders"):
        read(("x" * 1000 + "|") * (MOST_CHARACTERS // 1000 + 1))
    assert "longer than" in str(questions(read("A PAR H" + " " * 3000 + "oder auch nicht"))[0])
    assert len(understood("Presse:|" + "x|" * (MOST_LINES + 1)).press) > MOST_LINES


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("Bei 2 Aufbauten: F Bre, A Mar|sonst: A Mar", "If I have 2 builds:|B F BRE|B A MAR|else:|B A MAR"),
        ("Bei 2 Abbauten:|F Eng|A Mar|sonst:|A Mar", "If I have 2 removals:|R F ENG|R A MAR|else:|R A MAR"),
        ("Builds in order of preference:|A PAR", "B A PAR"),
        ("Removals, if any are needed:|F ENG", "R F ENG"),
    ],
)
def test_a_count_or_a_loose_heading_says_what_bare_units_are(typed, meant):
    assert listed(understood("A PAR H||" + typed).adjustments) == meant


@pytest.mark.parametrize(
    "typed",
    [
        "Rückzüge:|A Bur: als zweites Gas, als erstes Bel",
        "Rückzüge:|A Bur: 2. Gas 1. Bel",
        "Rückzüge:|A Bur - Gas|A Bur zuerst nach Bel",
        "Aufbauten:|F Bre|A Par first",
        "Aufbauten:|zuletzt F Bre|A Par",
    ],
)
def test_ranks_that_contradict_the_order_of_a_list_are_a_question(typed):
    assert "contradict" in str(questions(read(typed))[0])


@pytest.mark.parametrize(
    "typed",
    [
        "Wird Burgund vertrieben, geht sie in die Gascogne, sonst nach Belgien.",
        "Wird Burgund vertrieben, zieht sich die Armee nach Gascogne zurück, sonst nach Belgien.",
        "Should Burgundy be dislodged it retreats to Gascony, or failing that to Belgium.",
    ],
)
def test_else_goes_on_with_the_choices_of_the_unit_that_is_dislodged(typed):
    assert listed(understood("A PAR H||" + typed).retreats) == "If BUR is dislodged:|BUR - GAS|BUR - BEL"


def test_a_bare_unit_behind_else_is_built_like_the_one_before():
    sheet = understood("A PAR H||Falls Italien in PIE steht, Aufbau A Mar, sonst F Bre.")
    assert listed(sheet.adjustments) == "If Italy is in PIE:|B A MAR|else:|B F BRE"


@pytest.mark.parametrize(
    "typed",
    [
        "Aufbauten:|Bei BEL|F BRE",
        "Aufbauten:|1: A PAR|2: F BRE, F MAR",
        "Rückzüge:|A BUR - GAS, bei Angriff aus MUN, BEL",
        "Rückzüge:|fremde nach eigenen VZ",
        "Rückzüge:|zuletzt fremde VZ, zuerst eigene",
        "Retreats:|own before foreign",
    ],
)
def test_small_words_that_turn_a_list_round_are_not_passed_over(typed):
    assert questions(read("A PAR H|" + typed))


def test_a_bare_unit_that_cannot_be_built_there_is_removed():
    assert listed(understood("Auf- und Abbauten:|F BRE|A BUR").adjustments) == "B F BRE|R A BUR"
