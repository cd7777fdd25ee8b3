"""What passes as small talk, what is asked about, and what the GM's answers do."""

import pytest

from depesche.house.house_rules import Revisions
from depesche.house.revisions import combine, last_orders
from depesche.reading.result import Fate
from tests.reading.order_helpers import (
    answered,
    asked,
    check_promises,
    listed,
    moves,
    notices,
    questions,
    read,
    understood,
)

ORDERS = "A PAR - GAS|A MAR H|F MAO - POR"


def counting(*sheets, revisions=Revisions.AMEND):
    return "|".join(map(str, last_orders(combine(sheets, revisions)))).replace("–", "-")


@pytest.mark.parametrize(
    "above",
    [
        "Servus",
        "Lieber Herr Brandt,||anbei meine bescheidenen Züge für den Herbst 1902.|",
        "Sorry für die späten Züge, die Kinder hatten Fieber.|",
        "Please find my orders below.|",
        "Nach einer Woche voller Überstunden und Ärger im Büro komme ich nun|endlich dazu, hier also meine Befehle:",
        "Los geht's:",
        "Ganz klassisch:",
        "Im Westen:",
        "Danke für die flotte Auswertung.|",
        "Frankreich zieht wie folgt:",
        "Frankreich, H1902:",
    ],
)
def test_small_talk_above_the_orders(above):
    assert understood(f"{above}|{ORDERS}") == understood(ORDERS)


@pytest.mark.parametrize(
    "below",
    [
        "Liebe Grüße aus Paris",
        "Marie",
        "|Gruß von der Küste|Elif",
        "|Cheers, Russ",
        "|Ansonsten alles Gute!",
        "|Ab morgen bin ich im Urlaub, aber das Handy kommt mit.",
        "|Presse gibt es diesmal keine.",
        "|Crazy week at work, so no press from me.",
        "|Presse reiche ich noch nach.",
        "|Bitte bestätige den Eingang der Züge.",
        "|Cheers,|Marie|President of France||This message is confidential. If you got it in error, delete it.",
        "|Die Schnecken haben wieder den ganzen Salat gefressen.",
        "|PS: Wie war das Konzert?",
    ],
)
def test_small_talk_below_the_orders(below):
    reading = read(f"{ORDERS}|{below}")
    assert (questions(reading), reading.sheet) == ([], understood(ORDERS))
    assert reading.lines[-1].words_with(Fate.SMALL_TALK)


@pytest.mark.parametrize(
    ("mail", "unread", "left"),
    [
        (f"{ORDERS}|Ach nein, Paris bleibt doch stehen", "Ach nein, Paris bleibt doch stehen", "A MAR H|F MAO - POR"),
        (f"{ORDERS}|Aber nur falls Spanien besetzt ist", "Aber nur falls Spanien besetzt ist", "A PAR - GAS|A MAR H"),
        (f"das sind KEINE Befehle:|{ORDERS}", "das sind KEINE Befehle:", ""),
        ("A PAR - GAS|statt|A PAR - BRE||A MAR H", "statt", "A PAR - GAS|A MAR H"),
        (f"{ORDERS}||Bisher:|A PAR H", "Bisher:", ORDERS),
        (f"{ORDERS}|Den letzten lieber nicht.", "Den letzten lieber nicht.", "A PAR - GAS|A MAR H"),
        (
            f"{ORDERS}||Den Befehl für Paris ziehe ich zurück.",
            "Den Befehl für Paris ziehe ich zurück.",
            "A MAR H|F MAO - POR",
        ),
        (f"{ORDERS}||Schade um die Atlantikflotte.", "Schade um die Atlantikflotte.", ORDERS),
        (f"{ORDERS}||Das oberste genügt mir.", "Das oberste genügt mir.", ORDERS),
        (f"{ORDERS}||Italien nervt.", "Italien nervt.", ORDERS),
        (
            f"{ORDERS}||Dat eerste dor baven is man bloots Tüünkraam.",
            "Dat eerste dor baven is man bloots Tüünkraam.",
            ORDERS,
        ),
        (f"{ORDERS}||Gruß Marie||PS: A PAR H", "A PAR H", ORDERS),
        (f"{ORDERS}||Befehle:|A PIC - BEL", "Befehle:", ORDERS),
        (f"{ORDERS}||Für Frühling 1903:|A PIC - BEL", "Für Frühling 1903:", ORDERS),
        (f"{ORDERS}||Im Notfall:|A PIC - BEL", "Im Notfall:", ORDERS),
    ],
)
def test_unread_text_is_a_question_and_voids_what_it_governs(mail, unread, left):
    assert (asked(mail), counting(read(mail).sheet)) == ([unread], left)
    voided = answered(mail, "void")
    assert (questions(voided), counting(voided.sheet)) == ([], left)


@pytest.mark.parametrize(
    ("sentence", "meant"),
    [
        ("Ach nein, Paris bleibt doch stehen", "A PAR H"),
        ("nicht A PAR - GAS, sondern A PAR - BRE", "A PAR - BRE"),
        ("nicht A Par - Gas, sondern A Par - Bre", "A PAR - BRE"),
        ("A PAR - BRE statt A PAR - GAS", "A PAR - BRE"),
        ("Statt A PAR - GAS lieber A PAR - BRE", "A PAR - BRE"),
        ("Paris geht nicht in die Gascogne, sondern nach Brest.", "A PAR - BRE"),
        ("Schick die Pariser Armee bitte nach Brest.", "A PAR - BRE"),
        ("Actually, make that Paris to Brest.", "A PAR - BRE"),
    ],
)
def test_an_everyday_correction_is_one_click(sentence, meant):
    mail = f"{ORDERS}||{sentence}"
    first = questions(read(mail))[0].answers[0]
    reading = answered(mail, str(first).replace("–", "-"))
    assert (questions(reading), counting(reading.sheet).split("|")[0]) == ([], meant)


def test_the_gm_passes_a_lead_in_as_small_talk():
    reading = answered(f"Gegen Italien:|{ORDERS}", "small talk")
    assert (questions(reading), counting(reading.sheet)) == ([], ORDERS)


@pytest.mark.parametrize("later", ["Bitte streichen:|A PAR - GAS", "A PAR - GAS (entfällt)", "Paris bitte streichen."])
def test_the_gm_cancels_an_order_of_an_earlier_mail(later):
    assert counting(understood(ORDERS), read(later).sheet) == ORDERS
    assert counting(understood(ORDERS), answered(later, "cancel").sheet) == "A MAR H|F MAO - POR|A PAR H"


@pytest.mark.parametrize(("choice", "meant"), [("holds", "A BUR - GAS"), ("fails", "A BUR - BEL")])
def test_the_gm_says_whether_an_unread_condition_holds(choice, meant):
    reading = answered("Rückzüge:|Falls der Kaiser lügt:|A BUR - GAS|sonst:|A BUR - BEL", choice)
    (chain,) = reading.sheet.retreats
    taken = next(one for one in chain.branches if one.condition is None or one.condition.verdict(lambda _test: None))
    assert (questions(reading), listed(taken.body)) == ([], meant)


def test_a_vote_in_prose_is_answered_yes_or_no():
    mail = f"{ORDERS}||Mit einem Remis könnte ich leben."
    assert [answered(mail, label).sheet.draw_vote for label in ("Draw: yes", "Draw: no")] == [True, False]


def test_the_rest_stands_has_two_meanings_only_in_a_later_mail():
    mail = "A PAR - BRE|Der Rest steht."
    assert moves(read(mail, is_revision=False).sheet).count(" H") == 6
    unchanged = answered(mail, "Everything else is unchanged.", is_revision=True).sheet
    assert counting(understood(ORDERS), unchanged, revisions=Revisions.REPLACE) == "A MAR H|F MAO - POR|A PAR - BRE"


def test_a_mail_can_void_the_earlier_ones():
    later = answered(
        "Vergiss meine letzte Mail, es gilt nur:|A MAR H", "All earlier orders are void.", is_revision=True
    )
    assert counting(understood(ORDERS), later.sheet) == "A MAR H"


def test_a_mail_that_yields_nothing_is_a_question():
    assert len(read("Hallo!||Schönes Wetter heute.", subject="").loose_questions) == 1
    assert not questions(answered("Hallo!||Schönes Wetter heute.", "small talk", subject=""))
    assert not questions(read(""))


def test_struck_text_does_not_count():
    assert moves(understood("A PAR - GAS|~~A PAR - BRE~~|A MAR ~~- PIE~~ H")) == "A PAR - GAS|A MAR H"


def test_text_that_may_be_let_off_voids_no_move():
    text = f"{ORDERS}||Removals:|If Italy had a hand in it, I need Marseilles, so remove F MAO."
    assert counting(check_promises(text.replace("|", "\n")).sheet) == ORDERS


@pytest.mark.parametrize(
    "below",
    ["Beim fünften hab ich übrigens kalte Füße bekommen.", "PS: I got that second pair mixed up, says my wife."],
)
def test_everyday_words_that_point_at_an_order_are_asked_about(below):
    assert asked(f"{ORDERS}||Viele Grüße|Marie||{below}") == [below]


def test_a_later_mail_is_read_more_warily_than_the_first():
    text = f"Wir haben uns beim Bier vertragen, das wäre jetzt peinlich.||{ORDERS}"
    assert (len(asked(text, is_revision=False)), len(asked(text, is_revision=True))) == (0, 1)


def test_a_correction_in_a_comment_does_not_count_and_gets_a_notice():
    reading = read(f"{ORDERS} // nein, doch nicht")
    assert counting(reading.sheet) == ORDERS and any("nothing behind //" in one for one in notices(reading))
