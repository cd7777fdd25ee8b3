from datetime import timedelta

import pytest
from PySide6.QtCore import QLocale, Qt
from PySide6.QtWidgets import QApplication, QDialogButtonBox, QPushButton, QScrollArea

from depesche.base.dates import now
from depesche.base.i18n import language
from depesche.desk.demo import new_demo_game
from depesche.draft.game import Draft
from depesche.draft.pasted_reports import enter_deadline
from depesche.draft.saved_games import GameStore
from depesche_app.kit.preferences import preference, recent_files, remember_file
from depesche_app.kit.theme import DARK, LIGHT, colours
from depesche_app.shell import application, routing
from depesche_app.shell.start_picture import StartPicture
from tests.app.shell.helpers import actions, choose, press, shown, words_on
from tests.draft.helpers import game_at


def recent_tiles(qtbot, window):
    window.go_home()
    qtbot.waitUntil(lambda: window.current.findChild(QPushButton, "recent-0") is not None)
    return [one for one in window.current.findChildren(QPushButton) if one.objectName().startswith("recent")]


@pytest.mark.parametrize(
    ("door", "screen"), [("demo", "DeskScreen"), ("play", "PlayerScreen"), ("congress", "CongressScreen")]
)
def test_each_door_leads_to_its_screen_and_the_menu_leads_back(window, dialogs, door, screen):
    press(window, f"door-{door}")
    assert (shown(window), dialogs.messages) == (screen, [])
    keys = [key.toString() for action in actions(window.menuBar()) for key in action.shortcuts()]
    assert sorted(keys) == sorted(set(keys)), "Qt ignores a shortcut that two entries share"
    choose(window, "start-screen")
    assert shown(window) == "StartScreen"


def test_running_a_game_opens_what_the_dialog_made(window, desk, monkeypatch):
    answers = [None, desk.path]
    monkeypatch.setattr("depesche_app.desk.new_game.ask_new_game", lambda parent, pack: answers.pop(0))
    press(window, "door-run")
    assert shown(window) == "StartScreen"
    choose(window, "new-game")
    assert window.windowTitle() == "D-0000 – Spring 1901 – Depesche"
    assert recent_files() == [desk.path.resolve()]


def test_the_example_stays_as_the_user_left_it(window):
    press(window, "door-demo")
    window.current.model.desk.undo()
    window.go_home()
    press(window, "door-demo")
    assert "Autumn 1901" in window.windowTitle()


def test_a_recent_game_shows_its_turn_and_opens(qtbot, window, desk):
    desk.configure({"id": "<b>D-7</b>"})
    remember_file(desk.path)
    (tile,) = recent_tiles(qtbot, window)
    assert words_on(tile)[:3] == ["<b>D-7</b>", "GM", "Spring 1901"]
    qtbot.keyClick(tile, Qt.Key.Key_Return)
    assert shown(window) == "DeskScreen"


def test_a_damaged_or_vanished_game_does_not_spoil_the_list(qtbot, window, tmp_path):
    for name in ("damaged.depesche", "vanished.depesche"):
        (tmp_path / name).write_text("no game")
        remember_file(tmp_path / name)
    (tmp_path / "vanished.depesche").unlink()
    assert [words_on(tile) for tile in recent_tiles(qtbot, window)] == [["damaged", "GM", "cannot be read"]]


def test_the_german_start_screen_fits_a_laptop(qtbot, window, tmp_path):
    for number in range(6):
        remember_file(new_demo_game(tmp_path / f"{number}.depesche").path)
    choose(window, "language-de")
    window.resize(1366, 700)
    recent_tiles(qtbot, window)
    picture = window.current.findChild(StartPicture)
    qtbot.waitUntil(lambda: not picture.atlas.isNull())
    panel = window.current.findChild(QScrollArea)
    assert (panel.verticalScrollBar().maximum(), panel.horizontalScrollBar().maximum()) == (0, 0)


def test_the_language_switches_at_once_and_back_to_the_systems(window, desk):
    window.open_file(desk.path)
    choose(window, "language-de")
    assert window.windowTitle() == "D-0000 – Frühling 1901 – Depesche"
    assert window.menuBar().actions()[0].text() == "&Datei"
    assert QDialogButtonBox(QDialogButtonBox.StandardButton.Cancel, parent=window).buttons()[0].text() == "Abbrechen"
    assert preference("language", "") == "de"
    choose(window, "language-system")
    assert (language(), window.menuBar().actions()[0].text()) == ("en", "&File")


@pytest.mark.parametrize(("system", "expected"), [("de_AT", "de"), ("en_US", "en"), ("fr_FR", "en")])
def test_on_a_mac_the_language_is_that_of_the_system_settings(monkeypatch, system, expected):
    monkeypatch.setattr(application.sys, "platform", "darwin")
    monkeypatch.setattr(application, "QLocale", type("Locale", (), {"system": lambda: QLocale(system)}))
    assert application.desktop_language() == expected


def test_the_theme_switches_and_keeps_the_screen(window):
    window.show_screen(routing.congress_screen())
    choose(window, "theme-dark")
    assert (colours(), shown(window)) == (DARK, "CongressScreen")
    assert QApplication.palette().window().color().name() == DARK.window
    choose(window, "theme-light")
    assert colours() is LIGHT


def test_a_players_game_shows_its_deadline_and_whether_the_draft_was_sent(qtbot, window):
    store = GameStore(game_at())
    enter_deadline(store.game, now() + timedelta(days=2))
    for draft, words in (
        (Draft("A GAL H"), "not sent yet"),
        (Draft("A GAL H", exported=("A GAL H",), exported_press=("",)), "sent off"),
        (Draft("A GAL - RUM", exported=("A GAL H",), exported_press=("",)), "changed since sending"),
    ):
        store.game.draft = draft
        store.save()
        window.show_screen(routing.congress_screen())
        (tile,) = recent_tiles(qtbot, window)
        assert words_on(tile)[3].startswith("Deadline: ") and words_on(tile)[4] == words
