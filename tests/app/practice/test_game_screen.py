import pytest
from PySide6.QtWidgets import QPushButton

from depesche.practice.storage import load_practice, practice_files
from tests.app.shell.helpers import choose


@pytest.fixture
def france(beginner):
    beginner.select("practice-power", "France")
    beginner.press("begin-practice")
    beginner.click("MAR SPA")
    return beginner


def adjudicate(player, qtbot):
    player.press("next")
    qtbot.waitUntil(lambda: not player.window.current.thinker.is_busy, timeout=60_000)


def test_a_turn_is_played_saved_and_taken_back(france, qtbot, dialogs):
    adjudicate(france, qtbot)
    assert "A PAR has no order and holds." in dialogs.messages[0]
    assert "A MAR – SPA" in france.find("outcome-list").toPlainText()
    assert load_practice(practice_files()[0]).position.phase.code == "F1901M"
    france.press("take-back")
    assert "Spring 1901" in france.words
    assert france.lines[1:] == ["A MAR – SPA"]


def test_cancelling_leaves_the_turn_unplayed(france, qtbot):
    screen = france.window.current
    screen.findChild(QPushButton, "next").click()
    assert screen.thinker.is_busy
    screen.findChild(QPushButton, "cancel-thinking").click()
    qtbot.wait(300)
    assert not screen.game.rounds


def test_the_draft_outlives_leaving_and_a_copy_opens(france, dialogs, tmp_path):
    dialogs.paths.append(tmp_path / "copy.json")
    choose(france.window, "save-practice")
    france.window.go_home()
    france.press("door-practice")
    france.press("resume-practice-1")
    assert france.lines[1:] == ["A MAR – SPA"]
    france.window.open_file(tmp_path / "copy.json")
    assert (france.window.current.path.name, france.lines[1:]) == ("copy.json", ["A MAR – SPA"])


def test_an_empty_draft_is_not_spoken_of_like_a_missing_mail(beginner, qtbot, dialogs):
    beginner.press("begin-practice")
    adjudicate(beginner, qtbot)
    assert "You have given no order" in dialogs.messages[0]
