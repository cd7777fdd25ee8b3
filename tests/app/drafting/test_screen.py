from dataclasses import replace

import pytest
from PySide6.QtGui import QGuiApplication, QPdfWriter
from PySide6.QtWidgets import QPushButton

from depesche.base.errors import DepescheError
from depesche.base.i18n import speaking
from depesche.desk.desk import Desk
from depesche.draft.saved_games import GameStore, saved_games
from depesche.notation.remarks import Level
from depesche.reading.reader import read_orders
from depesche.report.record import write_record
from depesche.report.report import Article, Bulletin, Report
from depesche.report.seal import Seal
from depesche_app.drafting.cheat_sheet import examples, print_sheet, show_cheat_sheet
from depesche_app.drafting.screen import PlayerScreen
from tests.app.drafting.staging import stage
from tests.draft.helpers import EXAMPLE, PUBLIC, report_on
from tests.helpers import AUSTRIA, BOARD, FRANCE, RUSSIA, units_of

RECORD = write_record(report_on(EXAMPLE))


def written(folder, name, text):
    (path := folder / name).write_text(text, "utf-8")
    return path


def test_starting_from_the_opening_asks_once_for_power_and_number(newcomer, window, dialogs):
    newcomer.press("from-opening")
    newcomer.press("power-FRANCE")
    newcomer.press("play")
    assert "game's number" in dialogs.messages[0]
    newcomer.type("game-id", "D-0042\n")
    newcomer.click("PAR BUR")
    window.show_screen(window.current.rebuilt())
    assert newcomer.lines[1:] == ["A PAR – BUR"]
    window.show_screen(PlayerScreen())
    assert (window.current.title(), newcomer.lines[1:]) == ("D-0042 – France", ["A PAR – BUR"])


def test_a_draft_is_on_disk_without_the_window_being_closed(player, qtbot):
    player.click("GAL UKR")
    qtbot.waitUntil(lambda: "A GAL – UKR" in GameStore.open(saved_games()[0].path).game.draft.text)


def test_a_failed_save_is_told(player, window, qtbot, tmp_path):
    store = window.current.open_game.store
    path, store.path = store.path, written(tmp_path, "file", "") / "game.json"
    player.click("GAL UKR")
    qtbot.waitUntil(lambda: "Your draft is not saved" in player.words)
    store.path = path


def test_pasted_text_is_shown_before_it_is_taken(newcomer, window):
    assert window.current.take_text("Spiel D-0009\nFrankreich: A PAR, F BRE, F Xyz", "")
    assert "F Xyz" in newcomer.words
    newcomer.select("season", "Autumn")
    newcomer.press("accept")
    newcomer.press("power-FRANCE")
    newcomer.press("play")
    game = window.current.game
    assert (game.id, game.position.phase.code, units_of(game.position, FRANCE)) == (
        "D-0009",
        "F1901M",
        ["A PAR", "F BRE"],
    )


@pytest.mark.parametrize(
    ("record", "message"),
    [
        (RECORD[:900], "not valid JSON"),
        (RECORD.replace('"A GAL"', '"A XYZ"'), "damaged"),
        (RECORD.replace('"version": 1', '"version": 99'), "newer Depesche"),
        ("", "no record"),
    ],
    ids=["cut", "garbled", "newer", "empty"],
)
def test_a_bad_record_harms_no_draft(player, window, tmp_path, record, message):
    player.click("GAL UKR")
    with pytest.raises(DepescheError, match=message):
        window.current.take_files([written(tmp_path, "record.json", record)])
    assert (player.lines[1:], window.current.game.position) == (["A GAL – UKR"], EXAMPLE)


def test_a_record_of_another_game_is_taken_only_on_request(player, window, dialogs, tmp_path):
    player.click("GAL UKR")
    other = written(tmp_path, "other.json", write_record(Report(replace(PUBLIC, id="D-0002"), EXAMPLE)))
    dialogs.agree = False
    window.current.take_files([other])
    assert "belongs to the game D-0002, but D-0001 is open" in dialogs.messages[0]
    assert player.lines[1:] == ["A GAL – UKR"]
    dialogs.agree = True
    window.current.take_files([other])
    player.press("power-AUSTRIA")
    player.press("play")
    window.show_screen(PlayerScreen())
    assert player.find("saved-game").text() == "D-0001 – Russia – Autumn 1901\nnot sent yet"
    player.press("saved-game")
    assert player.lines[1:] == ["A GAL – UKR"]


def test_what_is_not_a_players_is_left_to_the_window(newcomer, window, tmp_path):
    assert not window.current.take_files([Desk.new(tmp_path / "game.depesche", "D-0001").path])
    assert not window.current.take_text("Betreff: D-0001 – F1901 – Italien\n\nA VEN H", "")


def test_a_second_seal_is_warned_of(player, window):
    for digit in "01":
        window.current.take_text(Seal("D-0001", EXAMPLE.phase.turn, AUSTRIA, digit * 64, "f" * 64).block, "")
        assert ("second, different seal" in player.words) == (digit == "1")


def test_a_player_who_is_not_waited_for_has_nothing_to_draft(player, window, tmp_path):
    report = report_on(EXAMPLE, Bulletin(waiting_for=(AUSTRIA,)))
    window.current.take_files([written(tmp_path, "record.json", write_record(report))])
    assert [page.objectName() for page in player.workspace.pages] == ["report", "what-if", "mail"]
    assert "waits for builds or removals from Austria-Hungary" in player.words


def test_a_sent_mail_is_opened_again_and_undone(player, window, dialogs, tmp_path):
    player.click("GAL UKR")
    player.tab("mail")
    dialogs.paths = [tmp_path / "sent.eml"]
    player.press("save-mail")
    player.tab("moves")
    player.click("GAL WAR")
    window.current.take_files([tmp_path / "sent.eml"])
    assert player.lines[1:] == ["A GAL – UKR"]
    player.press("undo")
    assert player.lines[1:] == ["A GAL – WAR"]
    with pytest.raises(DepescheError, match="but you are drafting"):
        window.current.take_text("Betreff: D-0001 – F1901 – Russland\n\nA GAL H", "")


@pytest.fixture
def links(monkeypatch):
    opened = []
    monkeypatch.setattr("depesche_app.drafting.mail_page.QDesktopServices.openUrl", lambda url: not opened.append(url))
    return opened


def test_the_mail_program_gets_a_short_mail_whole_and_a_long_one_by_clipboard(player, links):
    player.click("GAL UKR")
    player.tab("mail")
    player.press("send-mail")
    assert links[0].toString().startswith("mailto:gm@example.org?subject=D-0001")
    assert "UKR" in links[0].query()
    player.find("press").setPlainText("Sehr lang. " * 300 + "Ende")
    player.press("send-mail")
    assert "body" not in links[1].query()
    assert QGuiApplication.clipboard().text().endswith("Ende\n")
    assert "too long" in player.words


def test_grey_press_can_only_be_copied(player):
    player.tab("mail")
    player.press("grey")
    player.type("grey-press", "Psst")
    assert [one.text() for one in player.dialog.findChildren(QPushButton)] == ["Close", "Copy"]
    assert "account that all players share" in player.words
    player.press("copy-grey")
    assert QGuiApplication.clipboard().text() == "Betreff: D-0001 – Berner Tagesblatt\n\nPsst\n"
    assert "Psst" not in player.find("mail-text").toPlainText()


def test_markup_in_a_report_stays_text(player, window, tmp_path):
    report = report_on(EXAMPLE, Bulletin(press=(Article(AUSTRIA, "<b>fett</b> <img src=x>"),)))
    window.current.take_files([written(tmp_path, "record.json", write_record(report))])
    player.press("newspapers")
    assert "<b>fett</b> <img src=x>" in player.words


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_cheat_sheets_orders_can_be_read(language):
    with speaking(language):
        topics = list(examples(BOARD).items())[:3]
    for heading, rows in topics:
        reading = read_orders("\n".join([f"{heading}:", *(written for _meaning, written in rows)]), EXAMPLE, RUSSIA)
        assert all(line.read_as for line in reading.lines[1:])
        assert not any(remark.level is Level.QUESTION for remark in reading.remarks)


def test_the_cheat_sheet_opens_and_prints_on_one_page(newcomer, window, tmp_path):
    show_cheat_sheet(window, BOARD)
    assert "BOT Gulf of Bothnia" in newcomer.find("cheat-sheet").toPlainText()
    print_sheet(BOARD, QPdfWriter(str(tmp_path / "sheet.pdf")))
    assert b"/Count 1\n" in (tmp_path / "sheet.pdf").read_bytes()


def test_the_staged_turn_is_fully_ordered(newcomer, window):
    stage(window)
    assert len(newcomer.workspace.view.scene.marks) == 6
    assert "Every unit has an order" in newcomer.words
