import pytest

from depesche.base.dates import now
from tests.desk.helpers import ATTACK, FRANCE, GERMANY, GM, GREY, ID, Game, at, eml, forward, subject, text

RUMOUR = "Man packt die Koffer."


def test_press_of_all_mails_is_kept_word_for_word_and_identical_text_once(game):
    article = "Sieg!  <b>&\n\n  siehe http://example.org // wirklich\nSieg und nochmals Sieg"
    game.send(text(f"A GAS H\nPresse:\n{article}"), text(f"Presse:\n{article}"), text("Presse: Extrablatt"))
    game.play("--force")
    assert game.press == [("FRANCE", article), ("FRANCE", "Extrablatt")]
    assert "A BUR" in game.french


@pytest.mark.parametrize("turn", ["H1901", "F1902", "H1902"])
def test_press_is_not_held_for_its_turn_and_appears_once(game, turn):
    game.send(text(f"Presse:\n{RUMOUR}", turn=turn))
    game.play("--force")
    assert game.press == [("FRANCE", RUMOUR)]
    game.play("--force")
    assert game.press == []


def test_press_in_a_folder_under_an_old_subject_counts_if_it_came_after_the_report(game, monkeypatch):
    monkeypatch.setattr("depesche.desk.adjudicating.now", lambda: at("17:00"))
    game.play("--force")
    monkeypatch.setattr("depesche.desk.adjudicating.now", now)
    game.send_folder(eml("Presse:\nAlt.", date=at("15:00")), eml("Presse:\nNeu.", date=at("18:00")))
    game.play("--force")
    assert game.press == [("FRANCE", "Neu.")]


@pytest.mark.parametrize(
    "mail",
    [
        eml(RUMOUR, GREY, ""),
        eml(f"{RUMOUR}\n-- \nMarianne", GREY, subject(turn="H1901")),
        eml(f"Hallo!\nPresse:\n{RUMOUR}\nKennwort: geheim\nBefehle:\nA BUR - BEL", GREY),
        eml(f"{RUMOUR}\n\nAm 02.03.2025 um 14:00 schrieb Marianne <{FRANCE}>:\n> A BUR - BEL", GREY, f"Re: {ID}"),
        forward(eml(RUMOUR, GREY), GM),
        forward(eml(f"Presse:\n{RUMOUR}", GREY), FRANCE),
    ],
    ids=range(6),
)
def test_grey_press_is_anonymous_and_gives_no_orders(game, mail):
    game.send(mail, text("A GAS H"))
    game.germany()
    game.play()
    assert (game.press, game.notes, game.french) == ([(None, RUMOUR)], [], "A BUR, A GAS, F MAO")
    assert "Marianne" not in game.published


def test_a_forward_from_the_shared_address_gives_no_orders(tmp_path):
    game = Game(tmp_path, grey_address=GREY)
    game.send(forward(eml("A BUR - BEL"), GREY))
    assert game.holds(1) == ["GREY_FORWARD"]
    game.do("held", 1, "file", "--power", "FRANCE", status=1)
    game.play("--force")
    assert (game.french, game.press) == ("A BUR, A GAS, F MAO", [])


def test_the_sequence_of_grey_press_tells_nothing(tmp_path):
    records = []
    for name, rumours in (("a", "ABCD"), ("b", "DBCA")):
        game = Game(tmp_path / name, grey_address=GREY)
        game.send(*(eml(rumour, GREY, date=at(f"14:0{minute}")) for minute, rumour in enumerate(rumours)))
        game.play("--force")
        records.append(game.record)
    assert len(records[0]["press"]) == 4
    assert records[0] == records[1]


@pytest.mark.parametrize(
    ("answer", "press"), [(None, []), (["--void"], []), (["--as", "publish"], [(None, RUMOUR)])], ids=str
)
def test_grey_press_in_a_players_mail_is_a_question_and_never_white(game, answer, press):
    game.send(eml(f"A GAS H\nBerner Tagesblatt:\n{RUMOUR}"))
    game.germany()
    game.play(status=3)
    if answer:
        game.do("answer", 1, 2, *answer)
    game.play(*([] if answer else ["--force"]))
    assert (game.press, game.notes) == (press, [])


def test_a_held_mail_can_be_filed_as_grey_press(game):
    game.send(eml(RUMOUR, about=f"{ID} – Berner Tagesblatt"), text("A GAS H"))
    game.germany()
    game.do("held", 1, "grey")
    game.play()
    assert (game.press, game.notes) == ([(None, RUMOUR)], [])


def test_there_is_no_black_press(game):
    game.send(eml("Presse:\nWir geben auf.", GERMANY))
    game.play("--force")
    assert game.press == []


def test_struck_or_discarded_press_is_reported(game):
    game.send(eml(RUMOUR, GREY), text("A GAS H\nPresse:\nPfui."))
    game.germany()
    game.play()
    turn, article = game.desk.turns()[0], game.desk.report().bulletin.press[0]
    game.desk.strike_press(turn, article)
    assert (game.press, game.notes) == ([(None, RUMOUR)], [("PRESS_STRUCK", None)])
    assert [one.article for one in game.desk.edited_press(turn) if one.is_struck] == [article]
    game.desk.strike_press(turn, article, struck=False)
    assert game.notes == []
    game.do("undo")
    game.do("held", 1, "discard")
    game.play()
    assert ("PRESS_STRUCK", None) in game.notes


def test_no_address_is_published_even_if_it_is_not_listed(tmp_path):
    game = Game(tmp_path, **{"address.GERMANY": GERMANY})
    game.send(eml(f"Presse:\nSchreibt an {FRANCE.upper()} oder {GERMANY}!"))
    game.play("--force")
    assert game.press == [("FRANCE", "Schreibt an […] oder […]!")]


@pytest.mark.parametrize(
    ("french", "german", "outcome"),
    [
        (["Remis: ja"], "Draw: yes", "draw"),
        (["Remis: nein", "Remis: ja"], "Remis: ja", "draw"),
        (["Remis: ja", "A BUR H"], "Remis: ja", "draw"),
        (["Remis: ja"], "Remis: nein", "failed"),
        (["Remis: ja"], "", "failed"),
        (["Remis: ja"], "Presse:\nRemis: ja", "failed"),
        (["Remis: nein"], "", ""),
    ],
)
def test_draws(game, french, german, outcome):
    game.send(*(text(f"A GAS H\n{vote}") for vote in french))
    game.germany(f"A MUN H\n{german}")
    game.play(*["--force"] * german.startswith("Presse"))
    assert game.shown.get("draw") == (["FRANCE", "GERMANY"] if outcome == "draw" else None)
    assert game.notes == [("DRAW_FAILED", None)] * (outcome == "failed")


def test_a_vote_holds_for_one_turn(game):
    game.send(text("Remis: ja"))
    game.play("--force")
    game.germany("Remis: ja", "H1902")
    game.play("--force")
    assert "draw" not in game.shown


def test_a_vote_outlasts_the_waiting_and_is_frozen_then(game):
    game.send(text("A BUR H\nRemis: ja"))
    game.germany(f"{ATTACK}\nRemis: ja")
    game.play(status=3)
    assert game.notes == []
    assert "no longer counts" in game.send(text("A BUR - PAR\nRemis: nein"))
    assert "agreed on a draw" in game.play()
    assert "The game is over" in game.play("--force", status=1)
    game.do("undo")
    assert game.phase == "S1902R"


def test_a_power_that_does_not_survive_the_turn_has_no_say(tmp_path):
    units = {"FRANCE": ["A BUR"], "GERMANY": ["A MUN"], "ITALY": ["A PIE"]}
    game = Game(tmp_path, "F1902M", units, {"FRANCE": ["PAR"], "GERMANY": ["MUN"], "ITALY": ["MAR"]})
    game.send(text("A BUR - MAR\nB A PAR\nRemis: ja", turn="H1902"), text("A PIE H\nRemis: nein", "Italien", "H1902"))
    game.germany("A MUN H\nRemis: ja", "H1902")
    game.play()
    assert game.shown["draw"] == ["FRANCE", "GERMANY"]


def test_the_gm_can_neither_reword_press_nor_make_grey_press_white(game):
    game.send(eml(f"Presse:\nWir siegen.\nBerner Tagesblatt:\n{RUMOUR}"))
    assert "word for word" in game.do("answer", 1, 2, "Wir geben auf.", status=1)
    game.do("answer", 1, 3, "Presse:", status=1)
    assert game.mail(1).lines[2].answer is None
