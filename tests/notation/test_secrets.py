"""Press, passwords and votes, and what must never be published."""

import pytest

from depesche.notation.grey_press import read_grey_press
from depesche.reading.result import Role
from tests.notation.helpers import listed, moves, notices, published, questions, read, understood


@pytest.mark.parametrize(
    "heading",
    [
        "Pressemitteilung:",
        "Pressemittelung:",
        "Persse:",
        "Presse",
        "Press:",
        "Presse (Le Figaro):",
        "Pressemitteilung aus Paris:",
    ],
)
def test_press_is_kept_word_for_word_and_gives_no_orders(heading):
    press = "Wir dementieren:\n\n  A PAR - GAS // <b>nie</b>\nRückzug: niemals!\nUnsere Befehle:\nA BUR H\nRemis: ja"
    reading = read(f"A PAR H|{heading}|{press}|")
    assert (moves(reading.sheet), reading.sheet.press, reading.sheet.draw_vote) == ("A PAR H", press, None)
    assert not questions(reading) and len(notices(reading)) == 2


@pytest.mark.parametrize("heading", ["Befehle:|", "Befehle: ", "Hier meine Züge:|", "Befehle für Frankreich:|"])
def test_press_may_come_first(heading):
    sheet = understood(f"Presse: Alles ruhig.||{heading}A PAR H")
    assert (moves(sheet), sheet.press) == ("A PAR H", "Alles ruhig.")


@pytest.mark.parametrize(
    "below",
    [
        "Rückzüge:|A BUR - GAS",
        "Rückzüge|A BUR - GAS",
        "Rückzug: A BUR - GSA",
        "Ach ja, meine Rückzüge:|A BUR - GAS",
        "Aufbau: F Bre",
        "Kennwort: Marianne",
        "*Kennwort:*|Marianne",
        "PS: Mein Kennwort: Marianne",
        "Kennwort Marianne",
        "Kenwort: Marianne",
    ],
)
def test_instructions_and_passwords_below_the_press_are_not_press(below):
    assert read(f"A PAR H|Presse:|Alles ruhig.||{below}").sheet.press == "Alles ruhig."


@pytest.mark.parametrize(
    "line",
    [
        "Kennwort: Marianne",
        "**Kennwort:** Marianne",
        "*Kennwort: Marianne*",
        "Password = Marianne // neu",
        "Kennwort:|Marianne",
        "Mein Kennwort ist Marianne",
        "A PAR - GSA (Kennwort: Marianne)",
        "Presse:|Gruß, Anna (Kennwort: Marianne)",
        "Kennwort: Marianne|Presse:|Dein altes Kennwort: Marianne I.",
    ],
)
def test_a_password_is_read_and_never_published(line):
    reading = read(line)
    assert reading.sheet.password == "Marianne" and "Marianne" not in published(reading.sheet)
    assert all(line.is_secret for line in reading.lines if "Marianne" in line.text)


@pytest.mark.parametrize(
    ("line", "vote"),
    [
        ("Remis: ja", True),
        ("Remis: Nein!", False),
        ("Draw: yes please", True),
        ("*Draw:* no", False),
        ("Remis ja", True),
    ],
)
def test_vote(line, vote):
    reading = read(line)
    assert (reading.sheet.draw_vote, reading.lines[0].is_secret, reading.remarks) == (vote, True, ())


@pytest.mark.parametrize(
    "line", ["Remis: ja, wenn England mitmacht", "Remis: ja?", "Remi: ja", "Ich wäre für ein Remis."]
)
def test_a_doubtful_vote_does_not_count_and_gets_a_remark(line):
    reading = read(line)
    assert reading.sheet.draw_vote is None and reading.remarks and reading.lines[0].is_secret


@pytest.mark.parametrize(
    ("line", "printed"),
    [
        ("A BUR - MUUN", "A BUR - MUUN"),
        ("A BUR tanzt nach MUN", "A BUR tanzt nach MUN"),
        ("F MAO - SPA (NX)", "F MAO - SPA (NX)"),
        ("A BUR - MUUN; R: GAS, BEL", "A BUR - MUUN"),
        ("A BUR - MUUN (GAS, BEL)", "A BUR - MUUN"),
        ("A BUR - MUUN // dann GAS", "A BUR - MUUN"),
        ("A BUR - MUUN Kennwort geheim", "A BUR - MUUN"),
        ("A BUR - MUUN B A PAR", "A BUR - MUUN"),
        ("A BUR - MUN; Ruckzug GAS, BEL", "A BUR - MUN …"),
        ("A BUR - MUN [GAS, BEL]", "A BUR - MUN …"),
        ("A BUR H GAS BEL", "A BUR H …"),
        ("A BUR S A PIC notfalls GAS", "A BUR S A PIC …"),
        ("A BUR - MUN, Remis: ja", "A BUR - MUN …"),
        ("A BUR - MUN, falls MAR fällt", ""),
        ("Flotte Brest", ""),
        ("Notfalls A BUR - GAS", ""),
        ("A BUR - PAR (via convoy); R: GAS", "A BUR - PAR (via convoy)"),
        ("A BUR - VIE (ein Bluff)", "A BUR - VIE"),
    ],
)
def test_only_the_order_itself_is_printed_as_written(line, printed):
    reading = read(line)
    assert published(reading.sheet).strip() == printed
    assert reading.lines[0].is_secret == (printed != line)


@pytest.mark.parametrize("heading", ["", "Befehle:|"])
def test_a_misspelt_list_for_a_unit_that_has_an_order_is_not_printed(heading):
    assert published(read(f"{heading}A BUR H|A BUR - GSA; R: BEL").sheet).strip() == "A BUR H"


def test_the_list_behind_an_unreadable_order_still_counts():
    assert listed(read("A BUR - MUUN; R: GAS, BEL").sheet.retreats) == "A BUR - GAS; R: BEL"


def test_every_line_that_could_tell_a_secret_is_marked():
    text = "Hallo!|A PAR H|A PIC H // notfalls BRE|Zur Not halt Belgien.|Rückzüge:|Na ja.|Presse:|Ruhe in Paris"
    assert [line.is_secret for line in read(text).lines] == [False, False, True, True, False, True, False, False]


@pytest.mark.parametrize(
    "heading", ["Berner Tagesblatt:", "Presse (anonym):", "Für das Berner Tagesblatt:", "Grey press"]
)
def test_grey_press_in_a_players_own_mail_is_a_question_and_never_white(heading):
    text = f"Presse:|Alles ruhig.|{heading}|Wien lügt."
    reading = read(text)
    assert (reading.sheet.press, reading.grey_press, len(reading.loose_questions)) == ("Alles ruhig.", "", 1)
    assert reading.lines[-1].role is Role.GREY_PRESS
    admitted = read(text, answers={2: heading})
    assert (admitted.sheet.press, admitted.grey_press, admitted.loose_questions) == ("Alles ruhig.", "Wien lügt.", ())


@pytest.mark.parametrize(
    "text",
    [
        "Wien lügt.",
        "Hallo Peter,\nPresse:\nWien lügt.",
        "Berner Tagesblatt: Wien lügt.\nBefehle:\nA PAR H",
        "Kennwort: Marianne\nWien lügt.",
        "Wien lügt. Kennwort: Marianne",
    ],
)
def test_the_press_of_a_mail_from_the_shared_address(text):
    assert read_grey_press(text) == "Wien lügt."


def test_orders_behind_a_password_on_its_line_are_read():
    sheet = read("Kennwort: Adler; A PAR - GAS; A MAR H").sheet
    assert (sheet.password, [entry.written for entry in sheet.moves]) == ("Adler", ["A PAR - GAS", "A MAR H"])
    assert read("Kennwort: Adler, flieg").sheet.password == "Adler, flieg"


def test_a_proposal_for_an_order_behind_a_password_keeps_the_line_whole():
    (question,) = read("Kennwort: Adler; A PAR - GSA // eilig").remarks
    assert question.proposals == ("Kennwort: Adler; A PAR - GAS",)
