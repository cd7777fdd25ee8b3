"""The GM's own words, his undo, the end of a game and the start of the next, in the window."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QAction
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QComboBox, QLineEdit, QPlainTextEdit, QRadioButton

from depesche.desk.club import remember_games
from depesche.desk.desk import Desk
from depesche.game.settings import Player
from depesche_app.desk import new_game
from depesche_app.desk.settings_dialog import SettingsDialog
from depesche_app.kit.preferences import remember_file
from tests.app.desk.helpers import SPRING, choose, click, mails, open_dialog, show, text_of, visible


@pytest.fixture
def played(desk):
    desk.import_files(mails(SPRING))
    desk.adjudicate()
    return desk


def test_ctrl_z_takes_back_the_foreword_and_never_the_adjudication(window, played):
    screen = show(window, played)
    click(screen, "foreword")
    visible(open_dialog(window), QPlainTextEdit)[0].setPlainText("<b>Welcome</b>")
    click(open_dialog(window), "confirm")
    assert played.report().bulletin.foreword == "<b>Welcome</b>" and "<b>Welcome</b>" in text_of(screen)
    assert window.findChild(QAction, "undo-action").shortcut().toString() == "Ctrl+Z"
    choose(window, "undo-action")
    assert window.statusBar().currentMessage() == "Taken back: your change to the report's text."
    choose(window, "undo-action")
    assert (played.report().bulletin.foreword, played.turns()) == ("", [SPRING])


@pytest.mark.parametrize("is_copied", [False, True])
def test_taking_back_asks_for_a_reason_once_the_result_is_out(window, played, is_copied):
    screen = show(window, played)
    if is_copied:
        choose(window, "copy-map")
    click(screen, "undo")
    (reason,) = visible(open_dialog(window), QLineEdit, "reason")
    QTest.keyClicks(reason, "My fault")
    click(open_dialog(window), "confirm")
    bulletin = played.adjudicate().report.bulletin
    assert (bulletin.is_correction, bulletin.reason) == (is_copied, "My fault" * is_copied)


@pytest.mark.parametrize("game", ["desk", "played"])
def test_a_game_is_conceded_gets_its_statements_and_goes_on(window, game, request):
    desk = request.getfixturevalue(game)
    screen = show(window, desk)
    choose(window, "end-game")
    visible(open_dialog(window), QRadioButton, "concession")[0].click()
    click(open_dialog(window), "confirm")
    assert "Russia has won the game: the others have conceded." in text_of(screen)
    click(screen, "statements")
    visible(open_dialog(window), QComboBox, "author")[0].setCurrentIndex(7)
    visible(open_dialog(window), QPlainTextEdit)[0].setPlainText("Thank you all.")
    click(open_dialog(window), "confirm")
    assert [(one.power, one.text) for one in desk.report().bulletin.statements] == [(None, "Thank you all.")]
    click(screen, "reopen")
    assert not desk.position().is_over


def test_a_new_game_has_the_next_id_and_draws_the_last_games_players(window, desk, dialogs, tmp_path, monkeypatch):
    old = desk.settings().with_pairs({"id": "D-0007"})
    remember_games([old])

    def fill_in(dialog):
        dialog.show()
        dialog.findChild(QAction, "last-players").trigger()
        click(dialog, "draw-lots")
        assert "The lots are drawn." in text_of(dialog)
        dialog.findChild(QLineEdit, "last_year").setText("1910")
        QTest.keyClick(dialog, Qt.Key.Key_Return)

    monkeypatch.setattr(SettingsDialog, "exec", fill_in)
    dialogs.paths.append(tmp_path / "next.depesche")
    new = Desk(new_game._ask_settings(window, old.board)).settings()
    assert (new.id, new.gm_address, new.last_year) == ("D-0008", old.gm_address, 1910)
    assert {*new.players.values()} == {Player(one.name, one.address) for one in old.players.values()}


@pytest.mark.parametrize(
    ("silent", "note"),
    [("ital", "Italy"), ("ital russ tuerkei", "Ita, Rus, Tur"), ("ital russ tuerkei frank", "4 of 7")],
)
def test_the_start_screen_shows_the_deadline_and_who_is_missing(window, desk, qtbot, silent, note):
    desk.configure({"deadline": "2040-03-04 16:00"})
    desk.import_files([path for path in mails(SPRING) if not any(name in path.stem for name in silent.split())])
    remember_file(desk.path)
    window.go_home()
    qtbot.waitUntil(lambda: f"Missing: {note}" in text_of(window))
    assert "Deadline: Sun 4 Mar, 16:00" in text_of(window)
