"""A turn that waits."""

import pytest

from tests.desk.helpers import ATTACK, FRANCE, Game, at, eml, text

RETREATED = "A GAS, A PAR, F MAO"


@pytest.fixture
def waiting(game):
    game.send(eml("A BUR H\nPresse:\nWir halten."))
    game.germany(ATTACK)
    assert "A BUR has to retreat" in game.play(status=3)
    return game


def test_the_moves_stand_and_can_be_published(waiting):
    assert (waiting.phase, waiting.shown["dislodged"]) == ("S1902R", {"FRANCE": ["A BUR"]})
    assert "A MUN – BUR" in waiting.report
    assert waiting.record["waiting_for"] == ["FRANCE"]
    revision = waiting.desk.revision()
    waiting.play(status=3)
    assert waiting.desk.revision() == revision


@pytest.mark.parametrize("body", ["A BUR - PAR", "Rückzüge:\nA BUR - MUN; R: PAR", "A BUR R PAR\nA GAS - SPA"])
def test_a_further_mail_gives_retreats_only(waiting, body):
    waiting.send(text(body))
    waiting.play()
    assert (waiting.phase, waiting.french, waiting.press) == ("F1902M", RETREATED, [("FRANCE", "Wir halten.")])


def test_a_mail_with_a_moves_heading_is_held(waiting):
    waiting.send(text("Befehle:\nA BUR - PAR"))
    assert waiting.holds(3) == ["MOVES_ARE_PLAYED"]
    waiting.play("--force")
    assert waiting.french == "A GAS, F MAO"


def test_no_retreat_is_shown_until_all_are_known(tmp_path):
    units = {"FRANCE": ["A BUR", "A BEL", "F NTH"], "GERMANY": ["A MUN", "A RUH", "F HOL"]}
    game = Game(tmp_path, units=units)
    game.send(text("A BEL - HOL\nF NTH S A BEL - HOL"))
    game.germany(f"{ATTACK}\nRückzüge:\nF HOL - HEL")
    assert "HEL" not in game.play(status=3)
    assert "HEL" not in game.published + str(game.shown)
    assert "already settle" in game.germany("F HOL - KIE")
    game.play("--force")
    assert "F HEL" in game.shown["units"]["GERMANY"]


def test_a_later_removal_names_the_unit_where_it_stands_now(tmp_path):
    game = Game(tmp_path, "F1902M", centres={"FRANCE": ["BRE", "PAR"], "GERMANY": ["BER", "MUN"]})
    game.send(text("A BUR - PIC\nA GAS - BUR", turn="H1902"))
    game.germany(turn="H1902")
    game.play(status=3)
    assert game.phase == "W1902A"
    game.send(text("R A BUR", turn="W1902"))
    game.play()
    assert game.french == "A PIC, F MAO"


@pytest.mark.parametrize(("default", "units"), [("disband", "A GAS, F MAO"), ("centres", "A BEL, A GAS, F MAO")])
def test_the_default_may_apply_at_once(tmp_path, default, units):
    game = Game(tmp_path, missing_instructions="default", default_retreat=default)
    game.send(text("A BUR H"))
    game.germany(ATTACK)
    game.play()
    assert game.french == units


def test_the_deadline_of_the_moves_does_not_apply_but_a_short_one_may(game):
    game.do("set", "deadline=2025-03-09 16:00")
    game.send(text("A BUR H"))
    game.germany(ATTACK)
    game.play(status=3)
    game.send(eml("A BUR - PAR", arrival=at("19:00")))
    assert game.holds(3) == []
    game.do("set", "deadline=2025-03-09 18:00")
    assert game.holds(3) == ["LATE"]
    game.do("undo")
    game.play(status=3)
    assert game.holds(3) == ["LATE"]


@pytest.mark.parametrize("change", ["address.FRANCE=neu@example.org", "password.FRANCE=neu", "id=D-0099"])
def test_a_new_setting_does_not_void_mails_that_were_played(waiting, change):
    waiting.do("set", change)
    waiting.play("--force")
    assert (waiting.notes, waiting.press) == ([], [("FRANCE", "Wir halten.")])


def test_a_new_player_answers_for_the_old(waiting):
    waiting.do("set", "address.FRANCE=neu@example.org", "--new-player", "Frankreich")
    waiting.send(eml("A BUR - MAR", FRANCE), eml("A BUR - PAR", "neu@example.org"))
    waiting.do("held", 3, "discard")
    waiting.play()
    assert waiting.french == RETREATED
    assert ("PLAYER_CHANGED", "FRANCE") in waiting.notes


def test_early_moves_are_never_read_as_retreats(game):
    early = text("A BUR - PAR", turn="H1902")
    game.send(early)
    game.play("--force")
    game.send(text("A BUR H", turn="H1902"))
    game.germany(ATTACK, "H1902")
    game.do("held", 1, "discard")
    game.play(status=3)
    assert "already known: 1" in game.send(early)
    game.play(status=3)


def test_a_game_can_be_taken_over_in_its_builds(tmp_path):
    game = Game(tmp_path, "W1902A", {"FRANCE": ["A BUR"], "GERMANY": ["A MUN", "A RUH", "F HOL"]}, gm_power="FRANCE")
    game.play(status=3)
    game.send(text("F Brest\nA Paris", turn="H1902"))
    game.play()
    assert (game.phase, game.french) == ("S1903M", "A BUR, A PAR, F BRE")


@pytest.mark.parametrize(("then_wait", "phase"), [(True, "S1902R"), (False, "F1902M")])
def test_forcing_can_stop_after_the_moves(game, then_wait, phase):
    game.germany(ATTACK)
    game.desk.adjudicate(force=True, then_wait=then_wait)
    assert game.phase == phase
