from dataclasses import replace

from PySide6.QtCore import Qt
from PySide6.QtGui import QAction, QGuiApplication
from PySide6.QtTest import QTest

from depesche.draft.game import Draft, Received
from depesche.draft.promises import Dealings
from depesche.draft.saved_games import GameStore, SavedGame
from depesche.draft.what_if import guessed_moves
from depesche.house.seating import Seating
from depesche.report.report import Article, Bulletin
from depesche_app.drafting.screen import PlayerScreen
from tests.app.drafting.helpers import Player
from tests.draft.helpers import EXAMPLE, PUBLIC, game_at
from tests.draft.test_hindsight import MOVES, turn_with
from tests.helpers import AUSTRIA, RUSSIA, order

NOTE = "Stab the Sultan in spring"


def paste(player, text):
    QGuiApplication.clipboard().setText(text)
    player.window.findChildren(QAction, "paste")[-1].trigger()


def shared(player):
    player.press("share")
    player.press("copy-plan-text")
    text = QGuiApplication.clipboard().text()
    player.press("copy-plan-picture")
    picture = QGuiApplication.clipboard().image()
    player.dialog.accept()
    return text, picture


def test_a_shared_plan_shows_no_real_order_note_or_promise(sit_down):
    innocent = sit_down()
    innocent.tab("what-if")
    innocent.click("SIL WAR")
    expected = shared(innocent)
    player = sit_down()
    player.click("GAL WAR")  # which would make the shared move fail
    player.tab("what-if")
    player.click("SIL WAR BUD RUM")
    player.press("promises")
    player.press("tick-BUD")
    player.type("notes", NOTE)
    player.press("accept")
    player.press("with-promises")
    assert {"A GAL – WAR", "A BUD – RUM"} < set(map(str, player.workspace.page.given.values()))
    text, picture = shared(player)
    assert text == "Proposal for Autumn 1901\n\nGermany:\nA SIL – WAR\n"
    assert not picture.isNull()
    assert (text, picture) == expected
    player.press("share")
    player.press("tick-GAL")
    player.press("copy-plan-picture")
    assert QGuiApplication.clipboard().image() != picture
    player.dialog.accept()
    player.tab("mail")
    mail = player.find("mail-text").toPlainText()
    assert "GAL" in mail
    assert not any(word in mail for word in ("BUD", "SIL", "Sultan"))


def test_copying_a_plans_map_asks_what_to_show(player):
    player.click("GAL WAR")
    player.tab("what-if")
    player.window.findChildren(QAction, "copy-map")[-1].trigger()
    assert not player.find("tick-GAL").isChecked()
    player.dialog.accept()


def test_the_real_orders_of_a_players_other_power_begin_unticked(window):
    store = GameStore(game_at(public=replace(PUBLIC, seating=Seating(((AUSTRIA, RUSSIA),)))))
    store.save()
    window.show_screen(PlayerScreen(SavedGame(store.path)))
    player = Player(window)
    player.click("BUD RUM")
    player.tab("what-if")
    player.press("share")
    assert not player.find("tick-BUD").isChecked()
    player.dialog.accept()


def test_a_later_turn_of_a_plan_is_not_shown_unasked(player, dialogs):
    player.click("GAL WAR")
    player.tab("what-if")
    player.press("later")
    player.press("share")
    assert "follows from your real orders" in dialogs.messages[-1]
    player.dialog.accept()


def test_a_paste_goes_into_the_plan_and_leaves_the_draft(player):
    player.click("GAL WAR")
    draft = player.text
    player.tab("what-if")
    player.press("empty-plan")
    assert not player.workspace.page.given
    paste(player, "A BUD - RUM\nA GAL S A BUD - RUM")
    player.press("as-promised")
    player.press("accept")
    assert list(map(str, player.workspace.page.given.values())) == ["A BUD – RUM", "A GAL S A BUD – RUM"]
    assert player.text == draft
    assert player.window.current.game.current_dealings.promised_by(AUSTRIA) == [order("A BUD - RUM")]


def after_a_turn(window):
    game, text = game_at(), MOVES + "Retreats: / If A BUD - GAL succeeds: / A GAL - UKR /  / Builds: / B A MOS"
    game.draft = Draft(text.replace(" / ", "\n"))
    game.current_dealings = Dealings(guessed_moves(EXAMPLE, [order("A BUD - RUM"), order("A SER H")]), NOTE)
    report = turn_with(text, "A BUD - GAL / A VIE S A BUD - GAL").report
    press = (Article(AUSTRIA, "Sieg in <b>Galizien</b>\n\nDer Kaiser bedauert das Missverständnis."),)
    game.take_report(Received(replace(report, bulletin=Bulletin(press=press))))
    store = GameStore(game)
    store.save()
    window.show_screen(PlayerScreen(SavedGame(store.path)))
    return Player(window)


def test_the_report_shows_promises_steps_and_newspapers(window):
    player = after_a_turn(window)
    listed = player.find("report-list").toPlainText()
    assert "✗ Austria-Hungary promised A BUD – RUM, but ordered A BUD – GAL." in listed
    assert "✓ Austria-Hungary kept A SER H." in listed
    assert NOTE in listed
    player.press("step-retreats")
    assert [str(mark.order) for mark in player.workspace.view.scene.marks] == ["A GAL – UKR"]
    assert "“If A BUD – GAL succeeds” applies" in player.find("report-list").toPlainText()
    player.key(Qt.Key.Key_PageDown)
    assert [str(mark.order) for mark in player.workspace.view.scene.marks] == ["B A MOS"]
    player.press("newspapers")
    assert "Sieg in <b>Galizien</b>" in player.words
    player.press("whole-turn")
    assert player.workspace.view.isVisible()


def test_the_list_of_games_says_whether_the_draft_was_sent(player):
    player.click("GAL WAR")
    player.tab("mail")
    player.press("copy-mail")
    assert player.find("dispatch").text() == "sent off"
    player.tab("moves")
    player.click("GAL RUM")
    player.window.current.leave()
    player.window.current.show_games()
    assert player.find("saved-game").text().endswith("changed since sending")


def test_the_note_on_sending_takes_no_room_from_the_deadline(player, qtbot):
    player.click("GAL WAR")
    room = player.find("facts").width()
    player.tab("mail")
    player.press("copy-mail")
    player.tab("moves")
    player.click("GAL RUM")
    qtbot.waitUntil(lambda: player.find("dispatch").width() >= player.find("dispatch").sizeHint().width())
    assert player.find("dispatch").text() == "changed since sending"
    assert player.find("facts").width() == room


def test_another_windows_draft_is_offered_and_not_overwritten(player, qtbot):
    other = GameStore.open(player.window.current.open_game.store.path)
    other.game.draft = Draft("A GAL - RUM")
    player.click("GAL WAR")
    other.save()
    qtbot.waitUntil(lambda: "Another window drafted other orders" in player.words)
    assert player.lines[1:] == ["A GAL – WAR"]
    player.press("use-other")
    assert player.lines == ["A GAL - RUM"]


def test_the_builder_proposes_the_own_move_and_warns_of_another(player):
    player.click("SEV RUM")
    player.tab("retreats")
    assert [str(mark.order) for mark in player.workspace.view.scene.marks] == ["A SEV – RUM"]
    player.press("retreats-if")
    player.select("kind", "a move succeeds")
    assert player.find("sentence").text() == "If A SEV – RUM succeeds:"
    assert "never" not in player.words
    player.select("target", "→ UKR")
    assert "This can never hold: you order A SEV – RUM." in player.words
    player.dialog.reject()


def test_the_order_box_is_one_tab_away_and_shortcuts_keep_their_pages(window):
    player = after_a_turn(window)  # a spring, which has no builds
    entries = {one.text: one for group in window.current.menus().values() for one in group if one}
    assert entries["Mail"].shortcut == "Ctrl+6"
    entries["Type orders"].run()
    assert window.focusWidget() is player.workspace.text
    player.workspace.view.setFocus()
    QTest.keyClick(player.workspace.view, Qt.Key.Key_Tab)
    assert window.focusWidget() is player.workspace.text
