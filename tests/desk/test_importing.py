"""What is skipped from a folder, and what is not."""

import pytest

from depesche.base.cancelling import ImportCancelledError, beat
from depesche.base.dates import now
from depesche.game.skipped import MOST_KEPT
from tests.desk.helpers import ADDRESSES, FRANCE, GREY, ID, Game, eml, subject, text

STRANGER = "wer@example.org"


@pytest.fixture
def game(tmp_path):
    """In the autumn, just after the spring's result."""
    game = Game(tmp_path, **ADDRESSES)
    game.play("--force")
    return game


@pytest.mark.parametrize(
    ("body", "sender", "about", "hold"),
    [
        ("A BUR - PIC", FRANCE, f"AW: {ID} – F1902 – Auswertung", "OTHER_TURN"),
        ("Danke!", FRANCE, f"AW: {ID} – F1902 – Auswertung", "OTHER_TURN"),
        ("A BUR - PIC", FRANCE, "H1902 Frankreich", "NO_GAME_ID"),
        ("Man munkelt.", GREY, "Neuigkeiten", "NO_GAME_ID"),
        ("Kommst du am Samstag?", FRANCE, "Grillen", None),
        ("A BUR - PIC", STRANGER, "H1902 Frankreich", None),
        ("A BUR - PIC", STRANGER, subject(), None),
    ],
)
def test_a_players_new_mail_is_held_if_it_may_matter(game, body, sender, about, hold):
    game.send_folder(eml(body, sender, about, date=now()))
    inbox = game.desk.inbox()
    assert (len(inbox.held), inbox.skipped) == ((1, 0) if hold else (0, 1))
    assert hold is None or hold in game.holds(1)


def test_what_came_before_the_result_is_skipped_listed_and_taken_in(game):
    assert "depesche skipped" in game.send_folder(eml("A BUR - PIC", about="H1902 Frankreich"))
    assert "H1902 Frankreich" in game.do("skipped")
    assert "A BUR – PIC" in game.do("skipped", "--take", 1)
    assert "No mail was skipped" in game.do("skipped")
    assert "no skipped mail 1" in game.do("skipped", "--take", 1, status=1)
    game.send_folder()
    assert "filed already" in game.do("skipped")
    game.play("--force")
    assert "A PIC" in game.french
    assert game.desk.skipped() == []


def test_a_watched_folder_changes_the_game_only_once(game):
    game.send_folder(*(eml(f"Nummer {number}", STRANGER, "Werbung") for number in range(MOST_KEPT + 5)))
    revision = game.desk.revision()
    game.send_folder()
    assert (game.desk.revision(), len(game.desk.skipped())) == (revision, MOST_KEPT)


def test_a_skipped_subject_is_hidden_until_the_seal(tmp_path):
    game = Game(tmp_path, gm_power="GERMANY")
    game.send_folder(eml("Wie im Betreff.", about="Burgund greift München an"))
    assert "Burgund" not in game.do("skipped")
    game.germany()
    game.do("seal")
    assert "Burgund" in game.do("skipped")


def test_a_text_that_counts_anew_keeps_its_answers(game):
    first, second = (text(order, turn="H1902") for order in ("A BUR - Pikardi", "A BUR - BEL"))
    game.send(first)
    game.desk.answer(1, next(one.span.line for one in game.desk.inbox().questions), "A BUR - PIC")
    assert "already known: 1" in game.send(first)
    assert "2 mails filed" in game.send(second, first)
    game.play("--force")
    assert "A PIC" in game.french


def test_cancelling_reaches_the_reader(game, monkeypatch):
    def endless(*_arguments):
        is_reading.append(True)
        for _step in range(10_000):
            beat()
        pytest.fail("it was not cancelled")

    is_reading = []
    monkeypatch.setattr("depesche.reading.reader.read_orders", endless)
    with pytest.raises(ImportCancelledError):
        game.desk.import_text(text("A BUR - GAS // nur hier", turn="H1902"), progress=lambda _done: not is_reading)
    assert game.desk.inbox().mails == []
