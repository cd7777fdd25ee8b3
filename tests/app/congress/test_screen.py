"""The referee through the real window, by mouse and keyboard."""

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QMenu, QScrollArea

from depesche.base.i18n import set_language
from depesche.congress import diplomacy, rulings, setup
from depesche.congress.board import Army, Front, Space
from depesche.congress.events import TableAnswer
from depesche.congress.pieces import MARKERS, Card, Nation, Troop
from depesche.congress.state import CHAIR, Place, TableEnding
from depesche.congress.storage import saved_table_path
from depesche.congress.table_rules import Rule
from depesche_app.congress.cards import Pile
from depesche_app.congress.page_state import Tab
from tests.app.congress.helpers import LEFT, Players
from tests.congress.helpers import ALLIES, FRANCE, Game


@pytest.fixture
def players(window, qtbot):
    players = Players(window, qtbot)
    players.menu("congress-example")
    players.turn_to(Tab.DIPLOMACY)
    return players


def test_a_diplomacy_phase_and_a_battle_that_ends_in_napoleons_surrender(window, qtbot):
    players = Players(window, qtbot)
    players.turn_to(Tab.SETUP)
    for name, value in {
        "units-GRANDE_ARMEE-FRENCH": 3,
        "units-SILESIA-RUSSIAN": 9,
        "units-SILESIA-PRUSSIAN": 5,
        "vp-FRANCE": 11,
    }.items():
        players.type(name, value)
    players.turn_to(Tab.PARIS)
    players.click("garrison-more", "garrison-more", "enter-paris")
    players.turn_to(Tab.SETUP)
    players.march(Front.A, ALLIES, Space.ALSACE)

    players.turn_to(Tab.DIPLOMACY)
    players.click("issue-NORWAY", "issue-ITALY", "issue-POLAND", "start-rounds")
    players.pull("NORWAY", Place(Nation.BRITAIN, 2))
    players.click("end-turn")
    players.pull("ITALY", Place(Nation.AUSTRIA, 3))
    players.click("end-round", "seat-RUSSIA")
    players.pull("POLAND", Place(Nation.RUSSIA, CHAIR))
    players.pull("NORWAY", None)
    players.click(*["end-round"] * 5)
    assert "Austria and Russia are tied. Britain decides." in players.read()
    players.click("tie-RUSSIA")
    assert "Russia 12 VP · may play last" in players.read()

    players.click("to-battles", "operation-SILESIA", "support-ALLIES-1", "tsar")
    assert [players.find(f"drm-{side.name}").text() for side in (FRANCE, ALLIES)] == ["8", "15"]
    players.click("begin")
    assert not players.find("withdraw").isEnabled()
    assert "cannot withdraw from Paris" in players.read()
    players.click("stand", "stand")
    players.type("cards-FRANCE", -1)
    players.click("reveal-cards")
    players.type("roll-FRANCE", 13)
    assert "Two dice show 2 to 12, so 13 is impossible." in players.read()
    players.type("roll-FRANCE", 4)
    players.type("roll-ALLIES", 6)
    players.click("answer-FREELY", "take-losses")
    assert "Allies: losses to take 1, picked 0." in players.read()
    players.click("lose-PRUSSIAN-more", "take-losses")

    assert "Napoleon surrenders" in players.read()
    players.click("answer-NO")
    players.sit_down()
    table = players.table
    assert (table.ending, table.strength(Army.GRANDE_ARMEE)) == (TableEnding.SURRENDER, 3)
    assert (table.pools[Troop.FRENCH], table.pools[Troop.PRUSSIAN]) == (2, 1)
    assert "Napoleon surrenders" in players.turn_to(Tab.LOG).text.toPlainText()


def test_each_hand_is_shown_only_behind_its_hand_over(players):
    players.turn_to(Tab.TRADES)
    players.click("partner-RUSSIA", "offer")
    assert not players.visible(Pile)
    players.click("reveal", "pile-NEUTRAL", "lay")
    assert "The hand of Britain" in players.read()
    assert "Neutral cards are never traded." in players.read()
    players.click("pile-RUSSIA", "lay")
    assert not players.visible(Pile)
    assert "Pass the screen to\nRussia" in players.read()
    players.qtbot.waitUntil(players.find("reveal").isEnabled)
    players.click("reveal")
    assert players.find("pile-FRANCE").accessibleName() == "2 × French character"
    players.click("accept")
    assert (players.visible(Pile), players.table.hands[Nation.BRITAIN][Card.BRITAIN]) == ([], 3)


@pytest.mark.parametrize(
    "leave",
    [
        lambda players: (players.turn_to(Tab.LOG), players.turn_to(Tab.TRADES)),
        lambda players: players.click("undo"),
        lambda players: players.click("cover"),
        lambda players: players.menu("language-de"),
    ],
)
def test_an_open_hand_is_covered_when_its_owner_leaves_it(players, leave):
    players.turn_to(Tab.TRADES)
    players.click("hand-AUSTRIA", "reveal", "cards-FRANCE-more")
    assert players.table.hands[Nation.AUSTRIA][Card.FRANCE] == 1
    leave(players)
    assert (players.screen.sitting.view.tab, players.visible(Pile)) == (Tab.TRADES, [])


def test_a_count_typed_into_a_hand_is_kept_when_its_owner_turns_the_page(players, window, qtbot):
    players.turn_to(Tab.TRADES)
    players.click("hand-AUSTRIA", "reveal")
    field = players.find("cards-FRANCE")
    window.activateWindow()
    field.setFocus()
    qtbot.waitUntil(field.hasFocus)
    qtbot.keyClicks(field, "3")
    players.turn_to(Tab.LOG)
    players.turn_to(Tab.TRADES)
    assert (players.table.hands[Nation.AUSTRIA][Card.FRANCE], players.visible(Pile)) == (3, [])


def test_an_army_over_its_limit_is_refused_and_the_field_shows_the_old_figure(players):
    players.turn_to(Tab.SETUP)
    players.type("units-GRANDE_ARMEE-FRENCH", 17)
    assert "The Grande Armée holds at most 16 units, not 17." in players.read()
    assert players.find("units-GRANDE_ARMEE-FRENCH").text() == "12"


def test_a_refusal_outlasts_the_click_that_handed_the_figure_in(players, window, qtbot):
    fronts = players.turn_to(Tab.SETUP).fronts
    field = players.find("units-GRANDE_ARMEE-FRENCH")
    window.activateWindow()
    field.setFocus()
    qtbot.waitUntil(field.hasFocus)
    qtbot.keyClicks(field, "7")
    QTest.mouseClick(
        window.windowHandle(), LEFT, pos=fronts.mapTo(window, fronts.token(Front.C, ALLIES).center().toPoint())
    )
    assert {"Front C", "The Grande Armée holds at most 16 units, not 127."} <= set(players.read().split("\n"))


def test_a_front_is_picked_by_mouse_and_the_odds_compare_standing_with_withdrawing(players, qtbot):
    fronts = players.turn_to(Tab.BATTLE).fronts
    qtbot.mouseClick(fronts, LEFT, pos=fronts.lane(Front.C).center().toPoint())
    players.click("operation-SPAIN", "begin")
    assert {"Guerrillas", "Both stand", "France withdraws", "Loss table unconfirmed"} <= set(players.read().split("\n"))
    players.screen.sitting.act(rulings.set_rule, Rule.SHARED_LOSSES, TableAnswer.FREELY)
    players.click("withdraw", "reveal-cards", "dice-FRANCE", "dice-ALLIES")
    assert "Both sides pick their losses" in players.read()


def test_an_issue_moves_by_keyboard(players, qtbot):
    chip = players.find("issue-SAXONY")
    qtbot.keyClick(chip, Qt.Key.Key_Return)
    menu = chip.findChild(QMenu)
    menu.actions()[3].menu().actions()[0].trigger()
    menu.close()
    qtbot.keyClick(chip, Qt.Key.Key_Right)
    assert players.table.diplomacy.places == {"SAXONY": Place(Nation.RUSSIA, 2)}


def test_an_issue_dropped_beside_the_tracks_goes_back(players):
    chip = players.find("issue-SAXONY")
    home = chip.geometry()
    players.drag(chip, chip.rect().center(), QPoint(1300, 300))
    assert (chip.geometry(), players.table.diplomacy.places) == (home, {})


def test_no_issue_hides_another_however_many_share_a_space(players):
    for marker in list(MARKERS)[:12]:
        players.screen.sitting.referee.do(diplomacy.move_issue, marker, Place(Nation.FRANCE, 3))
    players.turn_to(Tab.LOG)
    players.turn_to(Tab.DIPLOMACY)
    players.click("start-rounds")
    chips = [players.find(f"issue-{marker}").geometry() for marker in list(MARKERS)[:12]]
    assert all(chip.height() >= 16 and sum(chip.intersects(other) for other in chips) == 1 for chip in chips)


def test_a_change_of_language_keeps_what_is_typed(players):
    players.turn_to(Tab.BATTLE)
    players.click("operation-SILESIA", "begin", "stand", "stand")
    players.type("cards-ALLIES", 4)
    players.menu("language-de")
    assert (players.find("cards-ALLIES").text(), "Militärkarten" in players.read()) == ("4", True)


def test_the_log_is_saved_as_pdf_and_the_table_as_a_copy(players, dialogs, tmp_path):
    dialogs.paths = [tmp_path / "log.pdf", tmp_path / "copy.json", tmp_path / "copy.json"]
    players.turn_to(Tab.LOG)
    players.click("log-pdf")
    pdf = (tmp_path / "log.pdf").read_bytes()
    assert (pdf[:4], pdf.rstrip()[-5:], b"/Font" in pdf) == (b"%PDF", b"%%EOF", True)
    before = players.table
    players.menu("congress-save")
    players.menu("congress-new")
    assert players.table != before
    players.menu("congress-open")
    assert players.table == before


@pytest.mark.parametrize("code", ["de", "en"])
def test_no_page_is_wider_than_a_laptop(window, qtbot, code):
    set_language(code)
    game = Game(saved_table_path())
    game.do(setup.set_austria_at_war, True)
    players = Players(window, qtbot)
    for tab in Tab:
        players.turn_to(tab)
        assert window.width() == 1366
        assert not any(area.horizontalScrollBar().maximum() for area in players.visible(QScrollArea)), tab
        assert all(button.text() or button.accessibleName() for button in players.visible(QAbstractButton)), tab
