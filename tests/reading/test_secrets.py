"""Press, passwords and votes, and what must never be published."""

import pytest

from depesche.reading.reader import read_grey_mail
from depesche.reading.result import Role
from tests.reading.order_helpers import (
    WEST,
    answered,
    asked,
    listed,
    moves,
    notices,
    published,
    questions,
    read,
    understood,
)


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
    press = "Wir dementieren:\n  A PAR - GAS // <b>nie</b>\n\n\nRückzug: niemals!\n\nHochachtungsvoll, der Präsident"
    reading = read(f"A PAR H|{heading}|{press}|")
    assert (moves(reading.sheet), reading.sheet.press, reading.sheet.draw_vote) == ("A PAR H", press, None)
    assert not questions(reading) and len(notices(reading)) == 1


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
        ("A BUR - MUN, falls MAR fällt", ""),
        ("Flotte Brest", ""),
        ("Notfalls A BUR - GAS", ""),
        ("A BUR - PAR (via convoy); R: GAS", "A BUR - PAR (via convoy)"),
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
    assert [line.is_secret for line in read(text).lines] == [False, False, True, True, False, False, False, False]


@pytest.mark.parametrize(
    "heading", ["Berner Tagesblatt:", "Presse (anonym):", "Für das Berner Tagesblatt:", "Grey press"]
)
def test_grey_press_in_a_players_own_mail_is_a_question_and_never_white(heading):
    text = f"Presse:|Alles ruhig.|{heading}|Wien lügt."
    reading = read(text)
    assert (reading.sheet.press, reading.grey_press, len(reading.loose_questions)) == ("Alles ruhig.", "", 1)
    assert reading.lines[-1].role is Role.GREY_PRESS
    admitted = answered(text, "publish")
    assert (admitted.sheet.press, admitted.grey_press, admitted.loose_questions) == ("Alles ruhig.", "Wien lügt.", ())


@pytest.mark.parametrize(
    "text",
    [
        "Wien lügt.",
        "Hallo Peter,\nPresse:\nWien lügt.",
        "Berner Tagesblatt: Wien lügt.\nBefehle:\nA PAR H",
        "Kennwort: Marianne\nWien lügt.",
        "Wien lügt.\n\nGruß Marie",
        "Wien lügt.\nPS: Das ist von mir, Marie.",
    ],
)
def test_the_press_of_a_mail_from_the_shared_address(text):
    assert read_grey_mail(text, WEST).grey_press == "Wien lügt."


def test_orders_behind_a_password_on_its_line_are_read():
    sheet = read("Kennwort: Adler; A PAR - GAS; A MAR H").sheet
    assert (sheet.password, [entry.written for entry in sheet.moves]) == ("Adler", ["A PAR - GAS", "A MAR H"])
    assert read("Kennwort: Adler, flieg").sheet.password == "Adler, flieg"


def test_a_proposal_for_an_order_behind_a_password_keeps_the_line_whole():
    (question,) = read("Kennwort: Adler; A PAR - GSA // eilig").remarks
    assert question.proposals == ("Kennwort: Adler; A PAR - GAS // eilig",)


@pytest.mark.parametrize(
    "aside",
    [
        "PS: nicht veröffentlichen",
        "An den Spielleiter:|Im Herbst greife ich England an.",
        "Hallo Peter, das war natürlich gelogen.",
        "Das Folgende bitte anonym:|Der Kaiser lügt.",
        "Grau:|Der Kaiser lügt.",
        "Mein Kennwort ist übrigens Adler77.",
        "Gruß Marie (Adler77)",
        "Gruß Marie||F MAO - POR",
        "Nachtrag: F MAO - POR",
        "F MAO - POR",
        "Befehle:|F MAO - POR",
        "Remis: ja",
        "Van: Marie <marie@example.org>|Verzonden: zondag 14:02",
        "Ich kann den Mann nicht ausstehen.",
        "Truth is, I am in hospital next week, so let the fleet try London.",
        "What follows is for later, so sit on it until then:",
    ],
)
def test_press_is_held_back_from_the_first_paragraph_that_looks_meant_for_the_gm(aside):
    reading = read(f"A PAR H|Presse:|Alles ruhig.||{aside}||Paris schläft.", password="Adler77")
    assert reading.sheet.press == "Alles ruhig." and reading.lines[-1].role is Role.HELD_PRESS
    assert [question.span.line for question in reading.loose_questions] == [4]


@pytest.mark.parametrize(
    ("choice", "press", "orders"),
    [
        ("void", "Ruhe.", "A PAR H"),
        ("cut", "Ruhe.\n\nParis schläft.", "A PAR H"),
        ("publish", "Ruhe.\nPS: F MAO - POR\n\nParis schläft.", "A PAR H"),
        ("end press", "Ruhe.", "A PAR H|F MAO - POR"),
    ],
)
def test_the_gm_rules_on_press_in_doubt(choice, press, orders):
    reading = answered("A PAR H|Presse:|Ruhe.|PS: F MAO - POR||Paris schläft.", choice)
    assert (reading.sheet.press, moves(reading.sheet), reading.loose_questions) == (press, orders, ())


def test_a_wish_for_anonymity_above_the_press_holds_it_back():
    mail = "A PAR H||Die Presse bitte anonym.||Presse:|Der Kaiser lügt."
    assert (read(mail).sheet.press, asked(mail)) == ("", ["Die Presse bitte anonym."])


def test_the_players_own_sign_off_and_a_missing_press_are_not_printed():
    assert understood("A PAR H|Presse:|Ruhe.||Viele Grüße|Marie").press == "Ruhe."
    assert understood("A PAR H|Presse: diesmal keine").press == ""


@pytest.mark.parametrize("heading", ["Presse (ersetzt die bisherige):", "Korrigierte Presse:", "Revised press:"])
def test_press_can_say_that_it_replaces_the_earlier(heading):
    assert understood(f"{heading}|Ruhe.").replaces_press and not understood("Presse:|Ruhe.").replaces_press


@pytest.mark.parametrize(
    "private",
    [
        " [Peter, stimmt das Komma hier?]",
        " (honestly I only wrote this to annoy Kevin)",
        "|Nur den ersten Satz bitte.",
        "||Rotten week at the office, and Friday will be worse.",
        "||And one for the other lot:|Rumour has it that he dyes his moustache.",
        "||______________|Sachgebiet Vollstreckung, Zimmer 214",
    ],
)
def test_an_aside_within_or_below_the_article_is_held_back(private):
    reading = read("A PAR H|Presse:|Paris meldet ruhige See." + private)
    assert questions(reading) and private.split()[-1] not in reading.sheet.press


@pytest.mark.parametrize("article", ["Hallo Welt", "Liebe Nachbarn,|es bleibt friedlich.", "Dear friends, fear not."])
def test_an_article_may_greet_its_readers(article):
    assert understood("A PAR H|Presse:|" + article).press == article.replace("|", "\n")
