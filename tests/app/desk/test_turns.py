import json

import pytest
from PySide6.QtCore import QEvent, QPointF, Qt, QTimer
from PySide6.QtGui import QEnterEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QComboBox, QLineEdit, QPushButton, QRadioButton, QTabWidget

from depesche.desk.demo import play_demo
from depesche.desk.desk import Desk
from depesche.report.report import NoteKind
from depesche.rules.phase import Step
from depesche_app.desk.model import DeskPage
from depesche_app.desk.new_game import ask_new_game
from depesche_app.desk.standings import CentreChart
from tests.app.desk.helpers import (
    AUTUMN,
    SPRING,
    choose,
    click,
    drop,
    go_on_then,
    mails,
    open_dialog,
    show,
    text_of,
    visible,
)
from tests.helpers import AUSTRIA, BOARD, FRANCE, GERMANY, position, units_of


def click_on_map(view, *codes):
    for code in codes:
        QTest.mouseClick(view, Qt.MouseButton.LeftButton, pos=view.point_of(BOARD.locations[code]))


def show_tab(window, index):
    visible(window, QTabWidget)[0].setCurrentIndex(index)


def notes(desk):
    return {note.kind for note in desk.report().bulletin.notes}


@pytest.fixture
def played(tmp_path):
    return play_demo(tmp_path / "played.depesche")


@pytest.fixture
def waiting(tmp_path):
    """The army in Burgundy is about to be dislodged, and has no retreat."""
    desk = Desk.new(tmp_path / "w.depesche", "D-1", position=position(FRANCE="A BUR", GERMANY="A MUN, A RUH"))
    desk.import_text("Betreff: D-1 F1901 Frankreich\nA BUR H")
    desk.import_text("Betreff: D-1 F1901 Deutschland\nA MUN - BUR\nA RUH S A MUN - BUR")
    return desk


def test_five_clicks_lead_from_a_folder_to_the_published_report(window, desk, dialogs):
    show(window, desk)
    dialogs.paths.append(mails(SPRING)[0].parent)  # choosing it is the second click
    for name in ("import-folder", "preview", "commit", "publish"):
        click(window, name)
    published = open_dialog(window).published
    assert "Spring 1901" in published.html.read_text("utf-8")
    assert published.pdf.read_bytes().startswith(b"%PDF") and published.site.is_file()
    click(open_dialog(window), "copy-html")
    assert QApplication.clipboard().mimeData().html() == published.fragment


def test_a_report_is_published_in_another_language_than_the_windows(window, played):
    show(window, played)
    language = visible(window, QComboBox, "publish-language")[0]
    language.setCurrentIndex(language.findData("de"))
    click(window, "publish")
    assert "Herbst 1901" in open_dialog(window).published.text.read_text("utf-8")
    assert "Publish" in text_of(window)


def test_the_preview_tells_privately_which_branch_applied(window, played):
    played.undo()
    show(window, played)
    click(window, "preview")
    show_tab(window, 2)
    assert "If Italy takes TRI: applies (Italy owns TRI)" in text_of(window)
    assert played.turns() == [SPRING]


def test_an_open_retreat_is_settled_on_the_map(window, waiting):
    screen = show(window, waiting)
    click(window, "preview")
    assert "A BUR has to retreat" in text_of(window)
    for name in ("commit", "onward", "settle"):
        click(window, name)
    dialog = open_dialog(window)
    click_on_map(dialog.findChild(type(screen.map.view)), "GAS")
    click(dialog, "confirm")
    click(window, "preview")
    click(window, "commit")
    assert units_of(waiting.position(), FRANCE) == ["A GAS"]
    assert NoteKind.ENTERED in notes(waiting)


def test_an_open_retreat_takes_the_default_on_request(window, waiting):
    show(window, waiting)
    for name in ("preview", "defaults", "commit"):
        click(window, name)
    assert waiting.position().phase.step is Step.MOVES
    assert (units_of(waiting.position(), FRANCE), units_of(waiting.position(), GERMANY)) == ([], ["A BUR", "A RUH"])


def test_orders_of_a_player_who_phoned_are_entered_on_the_map(window, desk):
    screen = show(window, desk)
    click(window, "row-FRANCE")
    click(window, "enter")
    click_on_map(open_dialog(window).findChild(type(screen.map.view)), "PAR", "PIC")
    click(open_dialog(window), "confirm")
    click(window, "preview-forced")
    click(window, "commit")
    assert "A PIC" in units_of(desk.position(), FRANCE)


def test_the_timeline_steps_through_the_game(window, played):
    screen = show(window, played)
    assert screen.model.report.result.turn == AUTUMN
    click(window, "previous")
    assert screen.map.view.scene.position.phase.turn == SPRING and not visible(window, QPushButton, "undo")
    click(window, "outcome")
    assert screen.map.view.scene.position.phase.turn == AUTUMN and not screen.map.view.scene.marks
    click(window, "next")
    click(window, "next")
    assert screen.model.focus.page is DeskPage.INBOX


def test_the_whole_game_has_its_chart_and_past_mails(window, played):
    show(window, played)
    show_tab(window, 2)
    assert not visible(window, CentreChart)[0].grab().isNull()
    click(window, "past-mails")
    click(window, "mails-of-FRANCE")
    assert "A BUR H" in text_of(window)


def test_pointing_at_an_order_lights_up_its_units_and_the_reverse(window, played):
    screen = show(window, played)
    line = next(line for line in screen.result.orders.lines if line.entry.text == "A SER S F ALB – GRE")
    QApplication.sendEvent(line, QEnterEvent(QPointF(), QPointF(), QPointF()))
    assert {place.code for place in screen.map.view.highlighted} >= {"SER", "ALB"}
    QApplication.sendEvent(line, QEvent(QEvent.Type.Leave))
    screen.map.view.order_pointed.emit(next(m for m in screen.map.view.scene.marks if m.order == line.entry.order))
    assert [one for one in screen.result.orders.lines if one.property("lit")] == [line]


def test_press_is_struck_and_put_back(window, played):
    show(window, played)
    show_tab(window, 1)
    first = played.report().bulletin.press[0]
    click(window, "strike")
    assert first not in played.report().bulletin.press and NoteKind.PRESS_STRUCK in notes(played)
    click(window, "strike")
    assert first in played.report().bulletin.press


def test_a_finished_game_shows_its_winner_and_no_inbox(window, tmp_path):
    centres = " ".join(place.code for place in BOARD.centres[:17])
    desk = Desk.new(tmp_path / "e.depesche", "D-1", position=position("F1910M", {"FRANCE": centres}, FRANCE="A GAL"))
    desk.import_text("Betreff: D-1 H1910 Frankreich\nA GAL - WAR")
    show(window, desk)
    click(window, "preview")
    click(window, "commit")
    assert "France has won" in text_of(window) and not visible(window, QPushButton, "onward")


def test_the_position_is_edited_by_clicking_and_checked(window, desk, dialogs):
    show(window, desk)
    choose(window, "edit-position")
    dialog = open_dialog(window)
    click_on_map(dialog.map.view, "ADR")
    assert "A ADR cannot stand there." in text_of(dialog)
    click_on_map(dialog.map.view, "SER")
    assert "more units than centres" in text_of(dialog)
    visible(dialog, QRadioButton)[2].click()
    click_on_map(dialog.map.view, "SER")
    assert "This position is possible" in text_of(dialog)
    click(dialog, "confirm")
    assert "A SER" in units_of(desk.position(), AUSTRIA) and len(desk.position().centres_of(AUSTRIA)) == 4


def test_an_empty_board_is_refused_and_the_editor_stays_open(window, desk, dialogs):
    show(window, desk)
    choose(window, "edit-position")
    click(open_dialog(window), "clear")
    click(open_dialog(window), "confirm")
    assert dialogs.messages == ["There is no unit on the board."]
    assert open_dialog(window) and len(desk.position().units) == 22


def test_a_new_game_refuses_a_bad_address_and_keeps_what_was_typed(window, dialogs, tmp_path):
    def fill_in():
        dialog = open_dialog(window)
        QTest.keyClicks(visible(dialog, QLineEdit, "address.FRANCE")[0], "marianne@example")
        visible(dialog, QComboBox, "revisions")[0].setCurrentIndex(1)
        visible(dialog, QComboBox, "gm_power")[0].setCurrentIndex(1)
        click(dialog, "confirm")
        QTest.keyClicks(visible(dialog, QLineEdit, "address.FRANCE")[0], ".org")
        click(dialog, "confirm")
        dialog.close()

    dialogs.paths.append(tmp_path / "new.depesche")
    QTimer.singleShot(0, lambda: go_on_then(window, fill_in))
    settings = Desk(ask_new_game(window)).settings()
    assert dialogs.messages == ["“marianne@example” is no mail address."]
    assert (settings.player(FRANCE).address, settings.house.revisions) == ("marianne@example.org", "replace")
    assert (settings.gm_power, settings.window.code) == (AUSTRIA, "Sun 14:00-16:00")


def test_settings_deadline_and_player_are_changed_later(window, desk):
    show(window, desk)
    old = desk.inbox().deadline
    choose(window, "settings")
    QTest.keyClicks(visible(window, QLineEdit, "newspaper.FRANCE")[0], "Le Canard")
    click(open_dialog(window), "confirm")
    click(window, "deadline")
    moment = open_dialog(window).moment
    moment.setDateTime(moment.dateTime().addSecs(1800))
    click(open_dialog(window), "confirm")
    choose(window, "change-player")
    QTest.keyClicks(visible(open_dialog(window), QLineEdit)[0], "Sisi")
    click(open_dialog(window), "confirm")
    desk_settings = desk.settings()
    assert (desk_settings.player(FRANCE).newspaper, desk_settings.player(AUSTRIA).name) == ("Le Canard", "Sisi")
    assert (desk.inbox().deadline - old).seconds == 1800


def test_a_backup_is_restored_from_the_window(window, played):
    screen = show(window, played)
    QTimer.singleShot(0, lambda: click(open_dialog(window), "confirm"))
    choose(window, "restore")
    assert screen.model.turns == played.turns() == [SPRING]


def test_the_game_is_exported_for_other_programs(window, played, dialogs, tmp_path):
    show(window, played)
    dialogs.paths.append(tmp_path / "game.json")
    choose(window, "export-game")
    assert json.loads((tmp_path / "game.json").read_text("utf-8"))["phases"][0]["name"] == "S1901M"


def test_a_switch_of_language_keeps_the_place(window, desk):
    show(window, desk)
    drop(window, mails(SPRING))
    click(window, "preview")
    choose(window, "language-de")
    assert "Ergebnis übernehmen" in text_of(window)
