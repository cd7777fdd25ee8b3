"""An evening at the table: the quick help, and a scenario from the start screen to the ranking."""

import pytest
from PySide6.QtWidgets import QPushButton, QWidget

from depesche.congress.board import Army, Front
from depesche.congress.events import LogEvent, TableAnswer
from depesche.congress.pieces import Nation, Side, Troop
from depesche.congress.state import BattleStep, Place
from depesche.congress.table_rules import Rule
from depesche_app.congress.page_state import Tab
from tests.app.congress.helpers import Players


@pytest.fixture
def players(window, qtbot):
    return Players(window, qtbot)


def begin(players, scenario):
    players.click("whole-game", f"scenario-{scenario}")


def test_a_quick_battle_takes_six_entries_from_the_start_screen_to_its_losses(players, window):
    window.go_home()
    players.click("door-congress")
    players.type("quick-units-FRANCE", 12)
    players.type("quick-units-ALLIES", 9)
    players.click("quick-HOMELAND-FRANCE")
    assert "French victory" in players.read() and "Odds" in players.read()
    players.type("quick-roll-FRANCE", 8)
    players.type("quick-roll-ALLIES", 5)
    assert {"French victory", "France: 1 loss", "Allies: 3 losses"} <= set(players.read().split("\n"))
    players.click("quick-note")
    assert (players.find("quick-units-FRANCE").text(), players.table.log[-1].phrase.word) == ("0", LogEvent.VICTOR)


def test_the_quick_battle_rolls_and_refuses_an_impossible_roll(players):
    players.type("quick-units-FRANCE", 3)
    players.click("quick-roll")
    assert all(2 <= int(players.find(f"quick-roll-{side.name}").text()) <= 12 for side in Side)
    players.type("quick-roll-ALLIES", 13)
    assert ("13 is impossible" in players.read(), players.visible(QWidget, "quick-note")) == (True, [])


def test_a_rule_set_in_a_quick_battle_is_the_tables(players):
    for side in Side:
        players.type(f"quick-units-{side.name}", 4)
        players.type(f"quick-roll-{side.name}", 7)
    assert "Equal losses" in players.read()
    players.choose("rule-EQUAL_LOSSES", "Allies")
    assert "Allied victory" in players.read()
    players.turn_to(Tab.RULES)
    assert players.find("rule-EQUAL_LOSSES").currentText() == "Allies"


def test_the_quick_count_and_trade(players):
    for power, count in zip(Nation, (2, 1, 3, 3), strict=True):
        players.type(f"won-{power.name}", count)
    assert "France and Russia are tied. Britain decides." in players.read()
    players.click("won-FRANCE-more")
    assert "France wins\nGains 4 VP" in players.read()
    assert "Britain gives: Austrian character\nAustria gives: British character" in players.read()
    players.choose("trader-0", "France")
    assert "France gives" not in players.read()
    players.choose("rule-FORCED_TRADE", "Nothing")
    assert "France gives: Nothing\nAustria gives: French character" in players.read()


def answer_all(players, asked):
    while questions := players.table.questions:
        asked.append(questions[0].phrase.word.name)
        if questions[0].rule is Rule.MAJOR_THRESHOLD:
            players.type("major-threshold", 20)
            players.click("major-victor_vp-more", "major-set")
        else:
            wanted = (TableAnswer.FROM_LARGEST, TableAnswer.NO, questions[0].answers[0])
            players.click(f"answer-{next(each for each in wanted if each in questions[0].answers).name}")


def fight(players, asked, front, operations, totals):
    """The cards bring each side to its total."""
    players.pick_front(front)
    players.click(*(f"operation-{army}" for army in operations.split()), "begin", "both-stand")
    for side, total in zip(Side, totals, strict=True):
        players.type(f"cards-{side.name}", total - 7 - players.table.battle.drm(side))
    players.click("reveal-cards")
    for side in Side:
        players.type(f"roll-{side.name}", 7)
    answer_all(players, asked)
    players.click("take-losses")
    answer_all(players, asked)
    assert players.table.battle.step is BattleStep.OVER


def test_in_two_turns_of_a_scenario_no_question_comes_twice(players):
    begin(players, "CLASH_OF_ARMIES")
    asked = ([], [])
    for turn, mountains, army in ((0, Front.C, "PORTUGAL"), (1, Front.D, "EASTERN")):
        players.click("issue-POLAND", "issue-SAXONY", "start-rounds")
        assert len([chip for chip in players.visible(QWidget) if chip.objectName().startswith("issue-")]) == 2
        players.pull("POLAND", Place(Nation.BRITAIN, 2))
        players.click("end-turn", "to-trades", "offer", "not-traded")
        answer_all(players, asked[turn])
        players.click("end-turn", "to-trades", "offer")
        answer_all(players, asked[turn])
        players.click("traded", *["end-round"] * 6, "to-battles")
        fight(players, asked[turn], Front.A, "GRANDE_ARMEE SILESIA", (15, 8))
        fight(players, asked[turn], Front.B, "ELBE", (8, 8))
        fight(players, asked[turn], mountains, army, (0, 8))
        players.click("next-turn")
    assert sorted(asked[0]) == [
        "BOTH_OPERATIONS",
        "DECLINED_OFFER",
        "EQUAL_LOSSES",
        "FORCED_TRADE",
        "MAJOR_THRESHOLD",
        "MOUNTAIN_RETREAT",
        "SHARED_LOSSES",
    ]
    assert (asked[1], players.table.turn) == ([], 7)
    assert [players.table.vp[power] for power in Nation] == [19, 20, 57, 25]


def test_vp_reinforcements_and_a_situation_card_are_entered_at_the_battle(players):
    begin(players, "FULL_CAMPAIGN")
    players.turn_to(Tab.BATTLE)
    players.click("change-vp", "score-RUSSIA-more", "reinforce", "reinforce-FRENCH-more")
    players.choose("reinforced", "Front A: Army of Silesia")
    players.type("reinforce-PRUSSIAN", 2)
    players.click("operation-SILESIA")
    players.type("situation-ALLIES", -2)
    assert [players.find(f"drm-{side.name}").text() for side in Side] == ["2", "3"]
    players.click("begin")
    table = players.table
    assert (table.vp[Nation.RUSSIA], table.units[Army.SILESIA][Troop.PRUSSIAN]) == (11, 2)
    assert table.battle.drm(Side.ALLIES) == 3


def test_after_the_end_the_ranking_takes_the_place_of_the_next_step(players):
    begin(players, "DESPERATE_TIMES")
    players.click("change-vp")
    players.type("score-FRANCE", 77)
    players.click("only-count", "issues-FRANCE-more", "count", "answer-NO")
    for tab in (Tab.DIPLOMACY, Tab.BATTLE):
        players.turn_to(tab)
        assert players.main_buttons() == ["new-game"]
        assert "1.\nFrance\n81 VP\n2.\nRussia\n35 VP\n3.\nBritain\n30 VP\n3.\nAustria" in players.read()


def test_the_start_screen_lists_the_saved_table_and_leads_back_to_it(players, window, qtbot):
    begin(players, "CLASH_OF_ARMIES")
    table = players.table
    window.go_home()
    qtbot.waitUntil(lambda: window.current.findChild(QPushButton, "recent-0") is not None)
    assert "Congress of Vienna\n\nGame turn 5" in players.read()
    players.click("recent-0")
    assert (players.table, players.screen.sitting.view.tab) == (table, Tab.DIPLOMACY)
    players.click("undo")
    assert players.table.scenario is None


def test_the_widest_drawers_fit_a_laptop_in_german(players, window):
    players.menu("language-de")
    players.click("whole-game")
    assert (players.screen.width(), window.width()) == (1366, 1366)
    players.screen.sitting.reinforce(Army.ALLIES_1812)
    assert (players.find("reinforce-FLEET").text(), window.width()) == ("0", 1366)
