from PySide6.QtGui import QGuiApplication

from tests.app.desk.helpers import choose, click, open_dialog, show
from tests.draft.helpers import random_turns
from tests.foreign.reports.writers import realpolitik


def test_a_running_game_is_taken_over_from_its_latest_report(window, desk):
    text, _before, after = next(realpolitik([*random_turns(1, 5)][-1]))
    QGuiApplication.clipboard().setText(text)
    show(window, desk)
    choose(window, "take-over")
    click(open_dialog(window), "accept")
    click(open_dialog(window), "confirm")
    assert desk.position() == after
