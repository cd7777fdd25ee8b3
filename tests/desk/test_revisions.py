"""Several orders, several mails; and the GM's answers."""

import pytest

from depesche.reading.reader import read_orders
from tests import helpers
from tests.desk.helpers import ATTACK, Game, at, eml, text

PIC, BEL = "A BUR - PIC", "A BUR - BEL"


@pytest.mark.parametrize(
    "imports",
    [
        [[eml(PIC, date=at("15:00")), eml(BEL, date=at("14:00"))]],
        [[eml(PIC, date=at("15:00"))], [eml(BEL, date=at("23:00"), arrival=at("14:30"))]],
        [[text(BEL), text(PIC)]],
        [[text(PIC)], [text(BEL)], [text(PIC)]],
        [[text(PIC), text(BEL), text(PIC)]],
        [[text(PIC)], [eml(BEL)]],
        [[eml(BEL), eml(PIC)], [eml(BEL)]],
    ],
    ids=[
        "date",
        "never after arrival",
        "as named",
        "again counts anew",
        "also in one go",
        "undated is now",
        "same date",
    ],
)
def test_the_later_mail_counts(game, imports):
    for mails in imports:
        game.send(*mails)
    game.play("--force")
    assert game.french == "A GAS, A PIC, F MAO"
    assert "BUR – BEL" not in game.report


@pytest.mark.parametrize(("revisions", "units"), [("amend", "A PIC, A SPA, F MAO"), ("replace", "A GAS, A PIC, F MAO")])
def test_amend_or_replace_and_press_cancels_nothing(tmp_path, revisions, units):
    game = Game(tmp_path, revisions=revisions)
    game.send(text(f"{BEL}\nA GAS - SPA"), text(PIC), text("Presse:\nNur Worte."))
    game.play("--force")
    assert game.french == units


def test_a_later_mail_changes_the_builds_as_one_block(tmp_path):
    game = Game(tmp_path, "F1902M")
    first, second = "A GAS - SPA\nF MAO - POR\nB A PAR\nB A MAR", "B F BRE\nkeine Aufbauten"
    game.send(text(first, turn="H1902"), text(second, turn="H1902"))
    game.germany("A MUN H\nB A BER", "H1902")
    game.play()
    assert game.french == "A BUR, A SPA, F BRE, F POR"


def test_a_mail_without_orders_is_no_orders(game):
    game.send(text("Hallo, ich melde mich noch."))
    game.germany()
    assert "Open decision (France): No orders have come." in game.play(status=3)
    game.play("--force")
    assert game.notes == [("MISSED", "FRANCE")]


def test_a_later_mail_settles_a_question(game):
    game.send(text("A BUR - PCI"))
    game.germany()
    assert "mail 1, line" in game.play(status=3)
    game.send(text(PIC))
    game.play()
    assert "PCI" not in game.published


@pytest.mark.parametrize(
    ("answer", "units", "said"),
    [
        ([BEL], "A BEL", "The GM read “A BUR - Picardi” from France as A BUR – BEL."),
        (["--proposal", 1], "A PIC", "The GM read “A BUR - Picardi” from France as A BUR – PIC."),
        (["--void"], "A BUR", "The GM voided “A BUR - Picardi” from France."),
    ],
)
def test_an_answer_is_reported_and_the_mail_unchanged(game, answer, units, said):
    game.send(eml("A BUR - Picardi // heimlich"))
    game.germany()
    game.do("answer", 1, 1, *answer)
    assert game.desk.original(1) == eml("A BUR - Picardi // heimlich")
    game.play()
    assert units in game.french
    assert said in game.report
    assert "heimlich" not in game.published


def test_an_answer_can_be_withdrawn(game):
    game.send(eml("A BUR - PCI"))
    game.germany()
    game.do("answer", 1, 1, "--withdraw", status=1)
    game.do("answer", 1, 1, PIC)
    game.do("answer", 1, 1, "--withdraw")
    game.play(status=3)


@pytest.mark.parametrize(
    "words",
    [(9, 1, PIC), (1, 9, PIC), (1, 0, PIC), (1, 1, " "), (1, 2, "--void"), (1, 1, "--proposal", 9), (2**70, 1, PIC)],
)
def test_an_answer_that_fits_nothing_is_refused(game, words):
    game.send(eml("A BUR - PCI\nA GAS H"))
    game.do("answer", *words, status=1)
    assert not any(line.retyped or line.voided for line in game.mail(1).lines)


def test_an_answered_retreat_is_reported_without_its_words(game):
    game.send(eml("A BUR H\nRückzüge:\nA BUR - Picardi; R: MAR"))
    game.germany(ATTACK)
    game.play(status=3)
    game.do("answer", 1, 3, "A BUR - MAR")
    game.do("answer", 1, 3, "--withdraw")
    game.do("answer", 1, 3, "A BUR - PIC; R: MAR")
    game.play()
    assert (game.french, game.notes) == ("A GAS, A PIC, F MAO", [("LINE_RETYPED", "FRANCE")])
    assert "Picardi" not in game.published


def test_an_answer_cannot_change_moves_that_were_played(game):
    game.send(eml("A BUR H; R: Picardi\nA GAS - Spanin"))
    game.germany(ATTACK)
    game.do("answer", 1, 2, "A GAS - SPA")
    game.play(status=3)
    assert "have been carried out" in game.do("answer", 1, 1, "A BUR - BEL; R: PIC", status=1)
    assert "have been carried out" in game.do("answer", 1, 2, "--withdraw", status=1)
    game.do("answer", 1, 1, "--proposal", 1)
    game.play()
    assert game.french == "A PIC, A SPA, F MAO"


def test_orders_entered_by_hand_count_last_and_are_reported(game):
    game.send(eml(BEL))
    game.germany()
    game.desk.enter_orders(helpers.FRANCE, read_orders(PIC, game.desk.position(), helpers.FRANCE).sheet)
    game.play()
    assert (game.french, game.notes) == ("A GAS, A PIC, F MAO", [("ENTERED", "FRANCE")])
