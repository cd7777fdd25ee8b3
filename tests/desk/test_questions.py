"""All of a turn's questions at once, and what each kind of answer does."""

import pytest

from depesche.desk.inbox import Status
from depesche.desk.questions import Urgency
from tests.desk.helpers import ADDRESSES, ATTACK, FRANCE, Game, eml, subject
from tests.helpers import FRANCE as FRENCH


@pytest.fixture
def game(tmp_path):
    return Game(tmp_path, **ADDRESSES)


def urgencies(game):
    return [(one.span.line + 1, one.urgency) for one in game.desk.inbox().questions]


def test_one_autumn_takes_one_commit(tmp_path):
    game = Game(tmp_path, "F1902M")
    game.germany(f"{ATTACK}\nkeine Aufbauten", "H1902")
    body = "A GAS - Spanin\nA BUR H\nRückzüge:\nA BUR - Picardi\nAufbauten:\nB F Brets"
    game.send(eml(body, about=subject(turn="H1902")))
    assert [line for line, _urgency in urgencies(game)] == [1, 4, 6]
    assert urgencies(game)[:2] == [(1, Urgency.NOW), (4, Urgency.LATER)]
    assert all(word in game.play(status=3) for word in ("Spanin", "Picardi", "Brets"))
    for line in (1, 4, 6):
        game.do("answer", 2, line, "--proposal", 1)
    game.play()
    assert (game.phase, game.french) == ("S1903M", "A PIC, A SPA, F BRE, F MAO")


def test_a_question_that_is_let_off_stops_nothing_but_is_not_green(game):
    game.germany()
    game.send(eml("A BUR H\nRückzüge:\nA BUR - Picardi"))
    assert urgencies(game) == [(3, Urgency.LET_OFF)]
    assert game.desk.inbox().row(FRENCH).status is Status.QUESTIONS
    assert "without effect as things stand" in game.play("--preview")
    game.play()


@pytest.mark.parametrize(
    ("answer", "place", "note"), [("small-talk", "A PIC", "for small talk"), ("void", "A BUR", "voided a line")]
)
def test_unread_text_is_answered_by_kind(game, answer, place, note):
    game.germany()
    game.send(eml("A BUR - PIC\nDas mit Burgund überlege ich mir noch.\n\nA GAS H"))
    assert f"--as {answer}" in game.play(status=3)
    assert "does not fit" in game.do("answer", 2, 2, "--as", "publish", status=1)
    game.do("answer", 2, 2, "--as", answer)
    assert game.desk.inbox().row(FRENCH).status is Status.IN
    game.play()
    assert place in game.french
    assert note in game.report
    assert "überlege" not in game.published


def test_a_decided_condition_stays_secret(game):
    game.germany(ATTACK)
    game.send(eml("A BUR H\nRückzüge:\nFalls der Kaiser schlechte Laune hat:\nA BUR - PIC\nsonst:\nA BUR - PAR"))
    game.do("answer", 2, 3, "--as", "fails")
    game.play()
    assert "A PAR" in game.french
    assert "unclear line" in game.report
    assert "Laune" not in game.published


@pytest.mark.parametrize(("answer", "is_printed"), [("publish", True), ("cut", False)])
def test_press_in_doubt_is_published_or_cut(game, answer, is_printed):
    game.germany()
    game.send(eml("A BUR H\nPresse:\nWir siegen.\n\nPS: Bitte nicht veröffentlichen."))
    assert "word for word" in game.do("answer", 2, 5, "Wir geben auf.", status=1)
    game.do("answer", 2, 5, "--as", answer)
    game.play()
    assert ("veröffentlichen" in game.press[0][1]) is is_printed
    assert [note["power"] for note in game.record["further_notes"]] == [None]


def test_a_paragraph_that_raises_no_question_can_be_cut(game):
    game.germany()
    game.send(eml("A BUR H\nPresse:\nWir siegen.\n\nDer Kaiser ist ein Esel.\n\nEs lebe der Wein!"))
    game.do("answer", 2, 5, "--as", "cut")
    game.play()
    assert game.press == [("FRANCE", "Wir siegen.\n\nEs lebe der Wein!")]


def test_the_sender_is_asked_with_his_own_words(game):
    game.do("set", "language=en")
    game.send(eml("A BUR - Picardi\nA GAS H"))
    letter = game.do("answer", 1, 1, "--ask").out
    assert all(part in letter for part in (f"To: {FRANCE}", "> A BUR - Picardi", "Do you mean"))
    assert "A GAS" not in letter
    game.send(letter.encode().replace(b"To:", b"X-Depesche: query\nFrom:"))
    assert len(game.desk.inbox().mails) == 1


def test_a_receipt_tells_what_was_read_unread_and_passed_over(game):
    game.do("set", "language=en", "gm_power=GERMANY")
    game.germany()
    game.do("seal")
    game.send(eml("Hallo Klaus,\nA BUR - PIC\nDas mit Burgund überlege ich mir noch.\nA GAS H"))
    letter = " ".join(game.do("letter", "receipt", "FRANCE").out.split())
    assert "Hallo Klaus, → passed over" in letter
    assert "überlege ich mir noch. → not understood" in letter
    assert not any(word in letter.lower() for word in ("retreat", "press", "not shown"))
