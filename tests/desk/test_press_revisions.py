"""Press that is sent again, cut, or holds a password."""

import pytest

from tests.desk.helpers import ADDRESSES, FRANCE, GREY, Game, at, eml

TYPO, MENDED = (f"Die Republik erklärt feierlich, dass sie den {word} liebt." for word in ("Freiden", "Frieden"))
OTHER = "Das Wetter an der Küste bleibt heiter."


@pytest.fixture
def game(tmp_path):
    game = Game(tmp_path, **ADDRESSES)
    game.germany()
    game.send(eml("A BUR H", date=at("13:00")))
    return game


def send_press(game, *articles, sender=FRANCE):
    game.send(*(eml(f"Presse:\n{one}", sender, date=at(f"14:0{place}")) for place, one in enumerate(articles)))


def texts(game):
    return sorted(text for _power, text in game.press)


@pytest.mark.parametrize("sender", [FRANCE, GREY])
@pytest.mark.parametrize(
    ("answer", "kept", "note"),
    [("replaces", [OTHER, MENDED], "later version"), ("adds", [OTHER, TYPO, MENDED], "two similar")],
)
def test_nearly_the_same_press_is_a_question(game, sender, answer, kept, note):
    send_press(game, TYPO, OTHER, MENDED, sender=sender)
    assert "nearly the same" in game.play(status=3)
    game.do("answer", 5, 1, "--as", answer)
    game.play()
    assert texts(game) == kept
    assert note in game.report


def test_unanswered_the_later_version_stands(game):
    send_press(game, TYPO, f"{TYPO}\n\n{OTHER} Und so wird es nach Meinung aller Gelehrten noch lange bleiben.")
    game.play("--force")
    assert len(game.press) == 1
    assert OTHER in texts(game)[0]


def test_a_paragraph_is_cut_before_or_after_the_turn_is_played(game):
    send_press(game, f"{MENDED}\n\n{OTHER}\n\nEs lebe der Wein!")
    game.do("press", "--cut", "1.2")
    game.play()
    assert texts(game) == [f"{MENDED}\n\nEs lebe der Wein!"]
    assert "has no number 1.4" in game.do("press", "--turn", "F1902", "--cut", "1.4", status=1)
    game.do("press", "--turn", "F1902", "--cut", "1.1", "--restore", "1.2")
    assert texts(game) == [f"{OTHER}\n\nEs lebe der Wein!"]
    assert "cut a paragraph" in game.report
    assert (game.notes, [note["kind"] for note in game.record["further_notes"]]) == ([], ["PARAGRAPH_CUT"])


def test_a_password_is_never_printed_whoever_writes_it(game):
    game.do("set", "password.GERMANY=Adler77")
    game.do("held", 1, "file")
    send_press(game, "Der ADLER77 ist gelandet.")
    game.play("--force")
    assert "adler77" not in game.published.lower()
