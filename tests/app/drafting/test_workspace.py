import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from depesche.reading.reader import read_orders
from depesche_app.drafting.editor import OrderEditor
from tests.app.drafting.helpers import LEFT, Player
from tests.draft.helpers import EXAMPLE, waiting_for_retreats
from tests.helpers import FRANCE, GERMANY, RUSSIA, P, position

Key, CONTROL = Qt.Key, Qt.KeyboardModifier.ControlModifier


def test_targets_light_up_and_the_status_line_tells_the_next_click(player, window):
    player.click("BOT")
    assert player.lit == {"BAL", "FIN", "LVN", "STP/SC", "SWE"}
    # By way of the window: the shared pointer would land on whichever window an earlier test has left on top.
    QTest.mouseMove(window.windowHandle(), player.workspace.view.mapTo(window, player.point("SWE")))
    assert window.statusBar().currentMessage() == "Click: F BOT – SWE"
    player.click("MOS")
    assert "cannot enter the inland province MOS" in window.statusBar().currentMessage()
    player.key(Key.Key_Escape)
    assert (player.lit, player.text) == (set(), "")


def test_support_by_key_button_and_context_menu(player):
    player.click("GAL")
    player.key("s")
    assert {"SEV", "BLA"} <= player.lit
    player.click("SEV RUM BLA")
    player.press("moves-support")
    player.click("SEV SEV")
    view, point = player.workspace.view, player.point("BOT")
    QApplication.sendEvent(view, QContextMenuEvent(QContextMenuEvent.Reason.Mouse, point, view.mapToGlobal(point)))
    assert "Convoy (C)" not in player.offers
    player.pick("Hold (H)")
    assert player.lines[1:] == ["A GAL S A SEV – RUM", "F BLA S A SEV", "F BOT H"]
    assert P["GAL"] in view.warnings
    player.press("remedy")
    assert "A SEV – RUM" in player.lines
    assert "F BLA S A SEV does not match" in player.words


def test_an_order_by_keyboard_alone(player):
    player.press("unit-BOT")
    player.key(Key.Key_Left)
    player.key(Key.Key_Return)
    assert player.lines[1:] == ["F BOT – SWE"]
    player.press("unit-BOT")
    player.key(Key.Key_Delete)
    assert player.text == ""


def test_a_coast_is_asked_for_only_where_there_is_a_choice(sit_down):
    player = sit_down(position(FRANCE="F MAO, F GAS"), FRANCE)
    player.click("GAS SPA MAO SPA")
    assert player.offers == ["F MAO – SPA (NC)", "F MAO – SPA (SC)"]
    player.pick("F MAO – SPA (SC)")
    assert player.lines[1:] == ["F GAS – SPA (NC)", "F MAO – SPA (SC)"]


def test_a_far_shore_offers_the_own_fleets_and_is_undone_in_one_step(player):
    player.click("SEV CON")
    player.pick("A SEV – CON, and order F BLA to convoy it")
    assert player.lines[1:] == ["A SEV – CON", "F BLA C A SEV – CON"]
    player.key("z", CONTROL)
    assert player.text == ""
    player.press("redo")
    assert len(player.lines) == 3


def test_typing_reaches_the_map_and_enter_completes_nothing(player):
    player.type("order-text", "A GAL - MOS\nF BOT - S\nsev - uk\t")
    assert player.lines == ["A GAL - MOS", "F BOT - S", "A SEV – UKR"]
    marks = {str(mark.order): mark.illegal for mark in player.workspace.view.scene.marks}
    assert marks == {"A GAL – MOS": True, "A SEV – UKR": False}
    assert "cannot reach MOS" in str(player.workspace.text.remarks_at(0)[0])
    player.tab("mail")
    assert "\nA GAL - MOS\n" in player.find("mail-text").toPlainText()


def test_a_completion_is_chosen_with_the_arrows_and_typing_is_undone_by_line(player):
    player.type("order-text", "A GAL H\nF BOT - ")
    popup = player.workspace.text.completer.popup()
    QTest.keyClick(popup, Key.Key_Down)
    QTest.keyClick(popup, Key.Key_Return)
    assert player.lines == ["A GAL H", "F BOT – BAL"]
    QTest.keyClick(player.workspace.text, "z", CONTROL)
    assert player.lines == ["A GAL H"]


def test_a_misspelling_is_mended_only_on_request(player):
    player.type("order-text", "A SEV - Ukriane\nA GAL - Xyz\n")
    assert player.workspace.view.scene.marks == ()
    player.press("respell")
    player.click("GAL")
    player.press("moves-erase")
    assert [str(mark.order) for mark in player.workspace.view.scene.marks] == ["A SEV – UKR"]
    assert "Xyz" not in player.text


def test_retreats_are_reordered_by_dragging_and_by_keys(player):
    player.tab("retreats")
    assert "A GAL can be dislodged; you have not said where it shall retreat." in player.words
    player.click("GAL RUM WAR UKR")
    strip = player.find("list-0-0-GAL")
    first, _second, third = (box.center().toPoint() for box in strip.boxes())
    player.drag(third, first, strip)
    assert player.lines[1:] == ["A GAL – UKR; R: RUM, WAR"]
    strip = player.find("list-0-0-GAL")
    QTest.mouseClick(strip, LEFT, pos=strip.boxes()[1].bottomRight().toPoint() - QPoint(10, 12))
    player.find("list-0-0-GAL").setFocus()
    QTest.keyClick(QApplication.focusWidget(), Key.Key_Right, Qt.KeyboardModifier.ShiftModifier)
    assert player.lines[1:] == ["A GAL – WAR; R: UKR"]
    QTest.keyClick(QApplication.focusWidget(), Key.Key_Delete)
    assert player.lines[1:] == ["A GAL – WAR"]


def test_a_condition_of_two_tests_stays_below_the_first_choice_until_it_is_lifted(player):
    player.tab("retreats")
    player.click("GAL UKR")
    player.press("retreats-if")
    player.select("kind", "a move fails")
    player.select("unit", "A SIL")
    player.select("target", "→ WAR")
    player.press("add-test")
    player.select("joiner", "or")
    player.select("kind", "a province is empty")
    player.select("place", "BOH")
    player.press("accept")
    player.click("BOH")
    assert player.lines[1:] == ["A GAL – UKR", "If A SIL – WAR fails or BOH is empty:", "A GAL – BOH"]
    player.press("first-1")
    assert player.lines[1:] == ["If A SIL – WAR fails or BOH is empty:", "A GAL – BOH", "A GAL – UKR"]
    player.press("change-0-0")
    player.press("drop-test")
    player.press("accept")
    assert player.lines[1] == "If A SIL – WAR fails:"
    player.press("drop-0-0")
    assert player.lines[1:] == ["A GAL – UKR"]


def test_a_long_list_scrolls_to_the_branch_that_takes_the_clicks(player, qtbot):
    lists = "".join(f"\n\nIf {place} falls:\nD A GAL" for place in ("WAR", "MOS", "SEV", "STP", "RUM"))
    player.workspace.text.setPlainText(f"Retreats:{lists}")
    player.tab("retreats")
    assert player.find("branch-5-0").visibleRegion().isEmpty()
    player.click("SEV UKR")
    qtbot.waitUntil(lambda: not player.find("list-5-0-SEV").visibleRegion().isEmpty())


def test_a_turn_that_waits_for_retreats(sit_down):
    player = sit_down(waiting_for_retreats())
    assert player.lit == {"BOH", "RUM", "UKR", "WAR"}
    player.click("UKR")
    player.tab("mail")
    assert player.find("mail-text").toPlainText() == "Rückzüge:\n\nA GAL – UKR\n"
    assert "stays in force" not in player.words


def test_a_turn_that_waits_for_builds(sit_down):
    player = sit_down(position("W1901A", GERMANY="A MUN"), GERMANY)
    assert player.lit == {"BER", "KIE"}
    player.press("waive")
    player.click("KIE")
    player.pick("Build a fleet in KIE")
    assert player.lines[1:] == ["B F KIE", "no builds"]


def test_what_if_answers_at_once_and_stays_out_of_the_mail(player):
    player.click("GAL GAL")
    player.tab("what-if")
    player.click("BUD GAL VIE")
    player.key("s")
    player.click("BUD GAL")
    assert "dislodged by A BUD (1:2)" in player.find("what-if-list").toPlainText()
    assert "would leave this open: A GAL has to retreat" in player.words
    player.press("new-plan")
    player.click("GAL WAR")
    assert "dislodged" not in player.find("what-if-list").toPlainText()
    player.select("plans", "Plan A")
    assert "dislodged" in player.find("what-if-list").toPlainText()
    player.press("later")
    assert "Spring 1902" in player.words
    assert player.workspace.view.scene.position.units[P["GAL"]].power is not RUSSIA
    assert player.workspace.pages[-1].mail.text == "Befehle:\n\nA GAL H\n"
    player.select("plans", "Plan B")
    player.press("adopt")
    assert player.workspace.pages[-1].mail.text == "Befehle:\n\nA GAL – WAR\n"


@pytest.mark.parametrize(
    ("where", "clicks", "expected"),
    [(EXAMPLE, "GAL UKR", "A SEV H\nA GAL - UKR"), (waiting_for_retreats(), "GAL UKR", "A GAL - UKR")],
)
def test_the_editor_alone_gives_a_sheet(qtbot, where, clicks, expected):
    start = read_orders(expected.rpartition("\n")[0], where, RUSSIA).sheet
    editor = OrderEditor(where, RUSSIA, start, follow_up=bool(where.dislodged))
    qtbot.addWidget(editor)
    editor.resize(1200, 660)
    editor.show()
    Player(editor).click(clicks)
    assert editor.sheet == read_orders(expected, where, RUSSIA).sheet
