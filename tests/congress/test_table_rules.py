import pytest

from depesche.base.errors import DepescheError
from depesche.congress import losses, rulings, scenarios, setup
from depesche.congress.board import Army
from depesche.congress.events import Scenario, TableAnswer
from depesche.congress.pieces import Nation, Troop
from depesche.congress.state import BattleStep
from depesche.congress.table_rules import MajorBattle, Rule
from tests.congress.helpers import ALLIES, BOTH, FRANCE


def major(game, measure="UNITS_IN_ALL", threshold=13, allies="EACH_PRESENT"):
    game.do(rulings.set_major_battle, MajorBattle(TableAnswer[measure], threshold, 2, 1, TableAnswer[allies]))
    return game


def test_a_new_table_has_no_rule():
    assert (setup.new_table().rules, setup.new_table().major_battle) == ({}, None)


def test_an_answer_is_applied_from_then_on_and_logged_as_the_players_own(game):
    game.fight("B", 1, 1).answer("EQUAL_LOSSES", "NOBODY").fight("C", 1, 1)
    assert (game.asked, game.table.battle.step) == (None, BattleStep.OVER)
    assert game.log[-2].endswith("Who is the victor? Your table rule: Nobody.")


def test_a_rule_can_be_changed_and_opened_again(game):
    assert game.rule(equal_losses="NOBODY").rule(equal_losses="FRANCE").fight("B", 1, 1).table.battle.victor is FRANCE
    assert game.answer("MAJOR_BATTLE", "NO").rule(equal_losses=None).fight("C", 1, 1).asked == "EQUAL_LOSSES"
    assert game.rule(equal_losses="NOBODY").asked is None


def test_an_answer_need_not_be_kept(game):
    game.fight("B", 1, 1).do(rulings.answer, TableAnswer.NOBODY, keep=False)
    assert game.fight("C", 1, 1).asked == "EQUAL_LOSSES"


def test_a_rule_takes_only_its_own_answers(game):
    with pytest.raises(DepescheError, match="possible answers are: Yes and No"):
        game.rule(enter_paris="NOBODY")


@pytest.mark.parametrize("start", [(setup.new_game,), (scenarios.begin, Scenario.FULL_CAMPAIGN)])
def test_a_new_game_keeps_the_rules(game, start):
    major(game.rule(enter_paris="NO")).do(*start)
    assert (game.table.rules[Rule.ENTER_PARIS], game.table.major_battle.threshold) == (TableAnswer.NO, 13)


@pytest.mark.parametrize(
    ("answer", "attacker", "victor"),
    [("DEFENDER", ALLIES, FRANCE), ("ATTACKER", ALLIES, ALLIES), ("DEFENDER", BOTH, None), ("ATTACKER", BOTH, None)],
)
def test_equal_losses_by_who_attacked(game, answer, attacker, victor):
    assert game.rule(equal_losses=answer).fight("B", 1, 1, attacker=attacker).table.battle.victor is victor


def test_a_loser_in_mountains_may_be_left_to_choose(game):
    game.rule(mountain_retreat="LOSER_CHOOSES").fight("D", 0, 1).answer("HOLD_MOUNTAINS", "YES")
    assert game.spaces("D") == ("CATALONIA", "VALENCIA")


@pytest.mark.parametrize(
    ("answer", "split"), [("FROM_LARGEST", [4, 0, 0]), ("IN_TURN", [2, 1, 1]), ("IN_PROPORTION", [3, 1, 0])]
)
def test_allies_share_losses_by_the_rule_that_they_name_at_the_first_need(game, answer, split):
    game.rule(shared_losses=None).army("NORTHERN", russian=8, prussian=3, swedish=1).begin("B").inflict(4, 0)
    game.answer("SHARED_LOSSES", answer)
    picks = losses.proposed_picks(game.table, game.table.battle, ALLIES)
    assert (list(picks.values()), losses.has_choice(game.table, game.table.battle, ALLIES)) == (split, False)
    with pytest.raises(DepescheError, match="Your table rule is"):
        game.do(losses.take_losses, dict(zip(picks, (1, 3, 0), strict=True)))
    game.do(losses.take_losses, picks)
    assert game.table.pools[Troop.RUSSIAN] == split[0]


@pytest.mark.parametrize("troop", [Troop.RUSSIAN, Troop.PRUSSIAN])
def test_between_level_contingents_the_allies_choose(game, troop):
    game.rule(shared_losses="FROM_LARGEST").begin("B").inflict(1, 0).do(losses.take_losses, {(Army.NORTHERN, troop): 1})
    assert game.table.pools[troop] == 1


def test_the_rule_for_sharing_leaves_fleets_to_the_players(game):
    game.rule(shared_losses="FROM_LARGEST").army("SICILY", british=2, spanish=1, fleet=1).begin("E").inflict(1, 0)
    game.do(losses.take_losses, {(Army.SICILY, Troop.FLEET): 1})
    assert game.table.pools[Troop.FLEET] == 1


@pytest.mark.parametrize(
    ("measure", "figure"), [("UNITS_IN_ALL", 13), ("UNITS_EACH", 6), ("LOSSES_IN_ALL", 4), ("LOSERS_LOSSES", 3)]
)
@pytest.mark.parametrize(("above", "vp"), [(0, [5, 5, 59, 12]), (1, [5, 5, 60, 10])])
def test_a_major_battle_is_scored_from_its_threshold_on(game, measure, figure, above, vp):
    major(game, measure, figure + above).fight("B", 1, 3)
    assert ([game.table.vp[power] for power in Nation], game.table.battle.step) == (vp, BattleStep.OVER)


@pytest.mark.parametrize(
    ("allies", "vp"),
    [("EACH_PRESENT", [5, 4, 62, 9]), ("LARGEST_PRESENT", [5, 5, 62, 9]), ("ALL_ALLIES", [4, 4, 62, 9])],
)
def test_the_rule_names_the_allies_who_score(game, allies, vp):
    game.do(setup.set_austria_at_war, True)
    major(game, allies=allies).fight("A", 2, 1, attacker=FRANCE)
    assert [game.table.vp[power] for power in Nation] == vp


def test_the_first_victory_asks_for_the_rule_and_is_scored_by_it(game):
    assert game.rule(major_threshold=None).fight("B", 1, 3).asked == "MAJOR_THRESHOLD"
    assert (major(game).table.vp[Nation.RUSSIA], game.asked) == (12, None)


def test_where_the_rule_names_no_ally_the_players_do(game):
    game.do(setup.set_austria_at_war, True)
    major(game.army("SILESIA", russian=5), allies="LARGEST_PRESENT").fight("A", 2, 1, attacker=FRANCE)
    assert game.answer("MAJOR_VP", "YES", austria=-1).table.battle.step is BattleStep.OVER


def test_vp_from_a_rule_stop_at_zero_and_can_end_the_game(game):
    major(game.vp(france=79, russia=0)).fight("B", 2, 1)
    assert (game.table.vp[Nation.RUSSIA], game.asked) == (0, "FINAL_SCORING")


@pytest.mark.parametrize(("threshold", "vp", "reason"), [(0, 1, "1 or more"), (5, -1, "0 to 20 VP")])
def test_impossible_terms_are_refused(threshold, vp, reason):
    with pytest.raises(DepescheError, match=reason):
        MajorBattle(TableAnswer.UNITS_EACH, threshold, 1, vp, TableAnswer.ALL_ALLIES)
