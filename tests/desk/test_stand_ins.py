import pytest

from depesche.desk.inbox import Status
from depesche.game.settings import Player
from depesche.rules.phase import Step
from depesche.tactics import player
from tests.desk.helpers import Game, text
from tests.helpers import FRANCE, order, units_of


@pytest.fixture
def thoughts(monkeypatch):
    """Each time the computer is asked for moves, it has another idea. Retreats and builds are its own."""
    real, ideas, asked = player.choose_orders, ["A GAS - SPA", "A GAS - BRE"], []

    def choose(position, power, **details):
        if position.phase.step is not Step.MOVES:
            return real(position, power, **details)
        asked.append(position)
        return [order(ideas[len(asked) - 1])]

    monkeypatch.setattr(player, "choose_orders", choose)
    return asked


def test_the_computer_moves_and_the_report_says_so(tmp_path):
    game = Game(tmp_path, computer="France")
    assert game.desk.inbox().row(FRANCE).status is Status.COMPUTER
    game.germany()
    game.play()
    assert len(game.desk.report().result.phases[0].orders[FRANCE]) == 3
    assert "The computer plays France." in game.report
    assert (game.record["version"], game.notes) == (1, [])  # the first release knows no such note


def test_neither_preview_nor_undo_nor_handing_over_again_draws_anew(tmp_path, thoughts):
    game = Game(tmp_path, computer="FRANCE")
    game.germany()
    previewed = game.desk.preview()
    game.desk.adjudicate(previewed=previewed.revision)
    game.desk.undo()
    game.desk.change_player(FRANCE, Player("Anne"))
    game.desk.change_player(FRANCE, None, to_computer=True)
    assert game.desk.adjudicate().phases == previewed.phases
    assert (len(thoughts), game.french) == (1, "A BUR, A SPA, F MAO")


def test_nothing_is_drawn_before_the_seal(tmp_path, thoughts):
    game = Game(tmp_path, computer="FRANCE", gm_power="GERMANY")
    game.germany()
    assert game.desk.preview(force=True).report is None
    assert not thoughts
    game.desk.seal()
    assert game.desk.preview().report
    assert len(thoughts) == 1


def test_an_edited_position_gets_moves_of_its_own(tmp_path, thoughts):
    game = Game(tmp_path, computer="FRANCE")
    game.desk.preview()
    game.edit(units={"FRANCE": ["A GAS"], "GERMANY": ["A MUN"]})
    game.play("--force")
    assert game.french == "A BRE"


def test_it_retreats_and_builds_without_holding_up_the_turn(tmp_path, thoughts):
    game = Game(tmp_path, "F1902M", computer="FRANCE")
    game.germany("A MUN - BUR\nA RUH S A MUN - BUR\nAufbauten:\nkeine", "H1902")
    game.play()
    assert game.phase == "S1903M"
    assert game.desk.report().result.outcomes(Step.RETREATS)[0].arrival
    assert len(units_of(game.desk.position(), FRANCE)) >= 4


def test_a_dropouts_mail_has_no_effect_until_he_is_back(tmp_path, thoughts):
    game = Game(tmp_path, computer="FRANCE")
    game.germany()
    game.send(text("A GAS - PAR"))
    assert "A SPA" in units_of(game.desk.preview().report.position, FRANCE)
    game.desk.change_player(FRANCE, Player("Anne"))
    game.play()
    assert game.french == "A BUR, A PAR, F MAO"
    assert "computer" not in game.report


def test_a_stand_in_can_fall_into_civil_disorder(tmp_path):
    game = Game(tmp_path, computer="FRANCE")
    game.desk.change_player(FRANCE, None)
    pairs = game.desk.settings().as_pairs()
    assert (pairs["computer"], pairs["civil_disorder"]) == ("", "FRANCE")
