import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QGuiApplication

from depesche.base.errors import DepescheError
from depesche.congress.referee import Referee
from depesche.congress.setup import example_game, new_table
from depesche.desk.demo import DEMO_TURNS, demo_mails, play_demo
from depesche.desk.desk import Desk
from depesche.desk.exchange import export_game
from depesche.game.backups import list_backups, restore_backup
from depesche.report.record import write_record
from depesche_app.drafting.first_steps import PowerChoice
from depesche_app.drafting.paste_dialog import PasteDialog
from depesche_app.kit.screen import Screen
from depesche_app.shell.window import MainWindow
from tests.app.shell.helpers import choose, drop, press, shown, words_on

ORDER_MAIL = demo_mails(DEMO_TURNS[0]) / "russland.eml"


def test_a_game_opens_by_menu_by_drop_and_from_the_command(qtbot, window, dialogs, desk):
    dialogs.paths = [desk.path]
    choose(window, "open")
    assert shown(window) == "DeskScreen"
    window.go_home()
    drop(window, desk.path)
    assert shown(window) == "DeskScreen"
    second = MainWindow()
    qtbot.addWidget(second)
    second.begin(desk.path)
    assert (shown(second), second.isVisible(), dialogs.messages) == ("DeskScreen", True, [])


def test_a_game_is_known_by_its_content_and_replaces_the_open_one(window, desk, tmp_path):
    window.open_file(desk.path)
    drop(window, Desk.new(tmp_path / "no-ending", "D-0002").path)
    assert window.windowTitle().startswith("D-0002")
    assert desk.inbox().mails == []


def test_mails_go_to_the_open_game_and_are_copied_not_moved(qtbot, window, desk):
    window.open_file(desk.path)
    assert drop(window, ORDER_MAIL).dropAction() == Qt.DropAction.CopyAction
    qtbot.waitUntil(lambda: len(window.current.model.inbox.mails) == 1)
    QGuiApplication.clipboard().setText("Betreff: D-0000 – F1901 – Italien\n\nA VEN H")
    choose(window, "paste")
    qtbot.waitUntil(lambda: len(window.current.model.inbox.mails) == 2)


@pytest.mark.parametrize(
    ("name", "content", "advice"),
    [
        ("orders.eml", ORDER_MAIL.read_bytes(), "open it first"),
        ("photo.png", bytes(range(256)), "photo.png"),
        ("empty.txt", b"", "no text"),
    ],
    ids=["orders", "photo", "empty"],
)
def test_a_file_that_fits_no_screen_gets_a_message(window, dialogs, tmp_path, name, content, advice):
    (tmp_path / name).write_bytes(content)
    drop(window, tmp_path / name)
    (message,) = dialogs.messages
    assert name in message
    assert advice in message
    assert shown(window) == "StartScreen"


@pytest.mark.parametrize(
    ("text", "advice"), [("Betreff: D-0000 – F1901 – Italien\n\nA VEN H", "open it first"), ("", "neither text nor")]
)
def test_a_text_that_fits_no_screen_gets_advice(window, dialogs, text, advice):
    drop(window, text=text)
    (message,) = dialogs.messages
    assert advice in message
    assert shown(window) == "StartScreen"


def test_other_text_is_offered_to_the_player_as_a_position(window):
    drop(window, text="Italy: A VEN, A ROM, F NAP")
    assert window.current.findChild(PasteDialog).isVisible()


def test_a_game_among_other_files_is_refused(window, dialogs, desk):
    drop(window, ORDER_MAIL, desk.path)
    assert dialogs.messages == ["club.depesche is a whole game. Open it by itself, without other files."]


def test_a_damaged_game_leaves_the_start_screen_and_a_message(qtbot, dialogs, tmp_path):
    (tmp_path / "club.depesche").write_text("no game")
    window = MainWindow()
    qtbot.addWidget(window)
    window.begin(tmp_path / "club.depesche")
    (message,) = dialogs.messages
    assert "no Depesche game file" in message
    assert (shown(window), window.isVisible()) == ("StartScreen", True)


def test_a_damaged_game_opens_once_a_backup_is_restored(window, tmp_path, monkeypatch):
    def restore_latest(parent, path, problem):
        restore_backup(path, list_backups(path)[0])
        return True

    monkeypatch.setattr("depesche_app.desk.recovery.offer_backups", restore_latest)
    path = play_demo(tmp_path / "club.depesche").path
    path.write_bytes(path.read_bytes()[:5000])
    window.open_file(path)
    assert "Autumn 1901" in window.windowTitle()


def test_a_saved_congress_table_opens_the_referee(window, desk, tmp_path):
    referee = Referee([new_table()])
    referee.do(example_game)
    referee.save_copy(tmp_path / "table.json")
    window.open_file(desk.path)
    drop(window, tmp_path / "table.json")
    assert window.current.sitting.table == referee.table


@pytest.mark.parametrize("by_menu", [True, False])
def test_another_programs_game_is_imported(window, dialogs, tmp_path, by_menu):
    original, saved = play_demo(tmp_path / "club.depesche"), tmp_path / "saved.json"
    saved.write_text(export_game(original))
    dialogs.paths = [saved] * by_menu + [tmp_path / "D-0009.depesche"]
    choose(window, "import-game") if by_menu else drop(window, saved)
    assert (window.windowTitle(), dialogs.messages) == ("D-0009 – Spring 1902 – Depesche", [])
    assert window.current.model.position.units == original.position().units


def test_a_screen_steers_the_window_only_while_it_is_in_view(window, desk):
    start = window.current
    start.file_wanted.emit(desk.path)
    start.home_wanted.emit()
    assert shown(window) == "DeskScreen"
    window.current.help_wanted.emit("congress")
    assert window.help.view.page.name == "congress"
    window.current.home_wanted.emit()
    assert shown(window) == "StartScreen"


def test_the_gms_mail_starts_a_players_game_which_the_start_screen_then_offers(qtbot, window, dialogs, tmp_path):
    desk = play_demo(tmp_path / "club.depesche")
    (tmp_path / "report.json").write_text(write_record(desk.report()), "utf-8")
    drop(window, tmp_path / "report.json")
    window.current.findChild(PowerChoice).chosen.emit(desk.position().board.powers["ITALY"], "D-0000")
    window.go_home()
    qtbot.waitUntil(lambda: "Italy" in words_on(window.current))
    press(window, "recent-0")
    assert (window.windowTitle(), dialogs.messages) == ("D-0000 – Italy – Depesche", [])


class Unsaved(Screen):
    def leave(self):
        raise DepescheError("The disk is full.")


def test_a_screen_that_cannot_save_is_left_only_on_the_users_word(window, dialogs):
    window.show_screen(Unsaved())
    dialogs.agree = False
    window.go_home()
    assert (window.close(), shown(window)) == (False, "Unsaved")
    assert "The disk is full." in dialogs.messages[0]
    dialogs.agree = True
    window.go_home()
    assert shown(window) == "StartScreen"
