"""What keeps a GM in a hurry from costing a player, or himself, something unawares."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel, QPushButton

from depesche.desk.desk import Desk
from depesche.report.report import NoteKind
from depesche.rules.phase import Step
from depesche_app.desk.model import DeskPage
from depesche_app.map.style import Palette
from tests.app.desk.helpers import SPRING, choose, click, drop, mails, open_dialog, show, text_of, visible
from tests.helpers import FRANCE, GERMANY, position, units_of

FRENCH_MAIL = "Betreff: D-1 H1901 Frankreich\nA PIC - BEL"


@pytest.fixture
def autumn(tmp_path):
    """France is about to earn a build."""
    start = position("F1901M", {"FRANCE": "PAR", "GERMANY": "MUN"}, FRANCE="A PIC", GERMANY="A MUN")
    return Desk.new(tmp_path / "a.depesche", "D-1", position=start)


def test_one_powers_silence_does_not_cost_another_its_build(window, autumn):
    autumn.import_text(FRENCH_MAIL)
    show(window, autumn)
    click(window, "preview-forced")
    assert "it waits for France" in text_of(window)
    click(window, "commit")
    autumn.import_text("Betreff: D-1 H1901 Frankreich\nB A PAR")
    autumn.adjudicate()
    assert units_of(autumn.position(), FRANCE) == ["A BEL", "A PAR"]
    assert [(note.kind, note.power) for note in autumn.report().bulletin.notes] == [(NoteKind.MISSED, GERMANY)]


def test_the_rest_of_the_turn_takes_the_defaults_on_request(window, autumn):
    autumn.import_text(FRENCH_MAIL)
    show(window, autumn)
    for name in ("preview-forced", "defaults", "commit"):
        click(window, name)
    assert autumn.position().phase.step is Step.MOVES and units_of(autumn.position(), FRANCE) == ["A BEL"]


def test_a_forced_preview_names_the_mails_and_lines_that_it_leaves_out(window, desk, tmp_path):
    stranger = tmp_path / "stranger.eml"
    stranger.write_text("From: work@example.com\nSubject: D-0000 F1901 Russland\n\nA WAR - GAL\n")
    desk.import_files([stranger])
    desk.import_text("Betreff: D-0000 F1901 Frankreich\nA PAR - BRU")
    show(window, desk)
    assert f"Listed: {desk.settings().player(desk.inbox().mails[0].power).address}." in text_of(window)
    click(window, "preview-forced")
    assert "Held mails do not count: Russia.\nUnanswered lines are void: France." in text_of(window)


def test_the_gm_is_warned_before_he_seals_without_his_build(window, autumn, dialogs):
    autumn.configure({"gm_power": "FRANCE"})
    autumn.import_text(FRENCH_MAIL)
    show(window, autumn)
    dialogs.agree = False
    click(window, "seal")
    assert "Up to 1 build, 0 named." in dialogs.messages[0] and autumn.sealed() is None
    dialogs.agree = True
    click(window, "seal")
    assert autumn.sealed()


def test_the_gm_is_led_to_his_orders_before_the_seal_and_can_write_press(window, autumn, dialogs):
    autumn.configure({"gm_power": "FRANCE"})
    show(window, autumn)
    assert not visible(window, QPushButton, "seal")
    click(window, "enter-own")
    open_dialog(window).editor.workspace.text.setPlainText("A PIC - BEL\nB A PAR\nPress:\nAll is quiet.")
    click(open_dialog(window), "confirm")
    click(window, "seal")
    assert not dialogs.messages
    assert [article.text for article in autumn.preview(force=True).bulletin.press] == ["All is quiet."]


def test_the_second_half_of_a_double_click_commits_nothing(window, desk):
    show(window, desk)
    drop(window, mails(SPRING))
    click(window, "preview")
    QTest.mouseDClick(visible(window, QPushButton, "commit")[0], Qt.MouseButton.LeftButton)
    QTest.mouseRelease(visible(window, QPushButton, "commit")[0], Qt.MouseButton.LeftButton)
    assert desk.turns() == []


def test_the_keyboard_leads_to_the_next_step_and_back(window, desk):
    screen = show(window, desk)
    click(window, "row-FRANCE")
    QTest.keyClick(screen.focusWidget(), Qt.Key.Key_Escape)
    assert not screen.model.focus.reading
    choose(window, "preview-result")
    QApplication.processEvents()
    assert screen.focusWidget().objectName() == "commit"
    QTest.keyClick(screen.focusWidget(), Qt.Key.Key_Escape)
    assert screen.model.focus.page is DeskPage.INBOX


def test_a_long_list_of_notes_is_folded(window, desk):
    desk.adjudicate(force=True)
    show(window, desk)
    assert "4 more notes" in text_of(window) and text_of(window).count("•") == 3
    click(window, "more")
    assert text_of(window).count("•") == 7


def test_a_skipped_mail_is_listed_and_taken_in(window, desk, tmp_path):
    (tmp_path / "post").mkdir()
    (tmp_path / "post" / "one.eml").write_text("From: a@example.org\nSubject: My moves\n\nA WAR - GAL\n")
    show(window, desk)
    drop(window, [tmp_path / "post"])
    click(window, "skipped")
    assert "My moves" in text_of(open_dialog(window))
    click(open_dialog(window), "take-in")
    assert [mail.power.code for mail in desk.inbox().held] == ["RUSSIA"]
    assert "My moves" not in text_of(open_dialog(window))


def test_the_gm_hears_that_an_erased_order_stays_in_force(window, autumn, dialogs):
    autumn.configure({"gm_power": "FRANCE"})
    autumn.import_text(f"{FRENCH_MAIL}\nB A PAR")
    show(window, autumn)
    click(window, "change-own")
    open_dialog(window).editor.workspace.text.setPlainText("A PIC - BUR")
    click(open_dialog(window), "confirm")
    assert [message.split(": ")[-1] for message in dialogs.messages] == ["B A PAR."]


def test_the_dots_beside_the_powers_follow_the_maps_palette(window, desk):
    def french_dot():
        return visible(visible(window, QPushButton, "row-FRANCE")[0], QLabel)[0].pixmap().toImage()

    screen = show(window, desk)
    before = french_dot()
    screen.map.load().choose_palette(Palette.COLOUR_BLIND)
    assert french_dot() != before
