from PySide6.QtCore import QDate, QDateTime, Qt, QTime
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest

from depesche.draft.saved_games import GameStore, saved_games
from depesche.rules.position_json import opening_position
from depesche_app.drafting.position_editor import PositionEditor
from tests.app.desk.helpers import choose
from tests.draft.helpers import random_turns
from tests.foreign.reports.writers import judge
from tests.helpers import AUSTRIA, BOARD, FRANCE, units_of

ERRED = "Spring 1901\nFrance: A Par - Bur SUCCEEDS\nGermany: A Mun - Bur FAILS\n"


def stored():
    return GameStore.open(saved_games()[0].path).game


def put_an_austrian_army(player, code):
    view = player.find(None, PositionEditor).map.view
    QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.point_of(BOARD.locations[code]))
    player.press("confirm")


def test_a_judges_mails_are_confirmed_one_by_one(sit_down, window):
    result = next(one for one in random_turns(1, 8) if len(one.phases) == 3)
    player = sit_down(result.before, FRANCE)
    for text, _before, after in judge(result):
        window.current.take_text(text, "")
        assert "✓ All was read" in player.words
        player.press("accept")
        assert stored().position == after
    assert stored().latest.result == result
    assert "✓ Depesche has adjudicated" in player.words


def test_the_player_chooses_between_the_gm_and_the_rules(sit_down, window):
    player = sit_down(opening_position(BOARD), FRANCE)
    for choice, unit in (("as-reported", "A BUR"), ("by-the-rules", "A PAR")):
        window.current.take_text(ERRED, "")
        assert "succeeds in the report" in player.words
        player.press(choice)
        player.press("accept")
        assert unit in units_of(stored().position, FRANCE)
        assert "does not agree" in player.words and "✓" not in player.words


def test_mending_and_a_deadline(sit_down, window):
    player = sit_down(opening_position(BOARD), FRANCE)
    QGuiApplication.clipboard().setText(ERRED + "A Bxd - Sxr")
    choose(window, "paste-text")
    player.press("show-unread")
    assert player.find("pasted").textCursor().selectedText() == "A Bxd - Sxr"
    player.press("mend")
    put_an_austrian_army(player, "SER")
    player.find("deadline").setDateTime(QDateTime(QDate(2031, 3, 9), QTime(16, 0)))
    player.press("accept")
    assert f"{stored().latest.deadline.astimezone():%F %R}" == "2031-03-09 16:00"
    assert "You mended this position" in player.words

    choose(window, "mend-position")
    put_an_austrian_army(player, "GRE")
    choose(window, "enter-deadline")
    player.press("has-deadline")
    player.press("confirm")
    assert {"A SER", "A GRE"} < {*units_of(stored().position, AUSTRIA)} and stored().latest.deadline is None
