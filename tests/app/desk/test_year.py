"""A GM who plays Italy runs a year, and a player who gets only his mails checks him."""

import pytest

from depesche_app.drafting.screen import PlayerScreen
from depesche_app.shell.window import MainWindow
from tests.app.desk.helpers import AUTUMN, SPRING, click, drop, mails, open_dialog, show, text_of
from tests.helpers import FRANCE, ITALY, units_of


@pytest.fixture
def player(qtbot, window):
    second = MainWindow()
    qtbot.addWidget(second)
    second.show()
    second.show_screen(PlayerScreen())
    return second


def saved_letter(window, dialogs, path):
    dialogs.paths.append(path)
    click(open_dialog(window), "save")
    click(open_dialog(window), "close")
    return path


def seal(window, dialogs, turn, folder):
    drop(window, [path for path in mails(turn) if path.stem == "italien"])
    click(window, "seal")
    return saved_letter(window, dialogs, folder / f"seal-{turn.code}.eml")


def publish(window):
    click(window, "publish")
    mail = open_dialog(window).published.eml
    click(open_dialog(window), "close")
    return mail


def test_a_year_with_seal_question_undo_and_a_players_check(window, player, desk, dialogs, tmp_path):
    desk.configure({"gm_power": "ITALY"})
    show(window, desk)
    click(window, "opening")
    drop(player, [saved_letter(window, dialogs, tmp_path / "opening.eml")])
    click(player, "power-FRANCE")
    click(player, "play")

    for turn in (SPRING, AUTUMN):
        drop(player, [seal(window, dialogs, turn, tmp_path)])
        drop(window, mails(turn))
        if turn == AUTUMN:
            window.current.take_text("Betreff: D-0000 – H1901 – Frankreich\n\nF MAO – PRO", "")
            click(window, "proposal")
        for step in ("preview", "commit", "undo", "confirm", "preview", "commit"):
            click(window, step)
        assert "correction" not in text_of(window)  # the first result was never published
        drop(player, [publish(window)])
        assert "agrees with the GM" in text_of(player)
        assert "The GM's moves are the ones that he sealed beforehand." in text_of(player)
        click(window, "onward")

    assert "F POR" in units_of(desk.position(), FRANCE) and len(desk.position().centres_of(ITALY)) == 5
    assert player.current.game.latest.position == desk.position()
    assert len(dialogs.messages) == 1  # whether to seal with builds open


def test_before_the_seal_no_rivals_order_is_on_the_screen_or_the_map(window, desk):
    desk.configure({"gm_power": "ITALY"})
    screen = show(window, desk)
    drop(window, mails(SPRING))
    click(window, "row-FRANCE")
    assert "BUR" not in text_of(window).upper()
    assert {mark.unit.power for mark in screen.map.view.scene.marks} == {ITALY}
    click(window, "seal")
    assert "A PAR – BUR" in text_of(window)
