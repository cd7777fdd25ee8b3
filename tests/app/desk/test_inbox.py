from datetime import UTC, datetime

from PySide6.QtCore import Qt, QTimer
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QLabel, QLineEdit, QProgressDialog, QPushButton

from depesche.desk.inbox import Status
from depesche.desk.triage import MailStanding
from depesche_app.desk.model import DeskPage
from depesche_app.kit.progress import run_with_progress
from tests.app.desk.helpers import SPRING, click, drop, mails, open_dialog, show, text_of, visible
from tests.helpers import FRANCE, ITALY, TURKEY

TYPO = "Betreff: D-0000 – F1901 – Frankreich\n\nA PAR – BRU\n"


def drawn(screen):
    return {str(mark.order) for mark in screen.map.view.scene.marks}


def with_a_typo(window, desk):
    screen = show(window, desk)
    drop(window, mails(SPRING, without=["frankreich"]))
    QGuiApplication.clipboard().setText(TYPO)
    click(window, "import-paste")
    return screen


def test_the_rows_tell_who_has_written_and_who_raises_questions(window, desk):
    show(window, desk)
    drop(window, mails(SPRING, without=["tuerkei", "frankreich"]))
    window.current.take_text(TYPO, "")
    rows = {power: visible(window, QPushButton, f"row-{power.code}")[0] for power in (TURKEY, FRANCE, ITALY)}
    assert [row.accessibleName() for row in rows.values()] == [
        "Turkey: nothing yet",
        "France: questions",
        "Italy: received",
    ]
    assert not visible(window, QPushButton, "preview")


def test_one_click_takes_a_proposal_and_the_original_stays(window, desk):
    screen = with_a_typo(window, desk)
    click(window, "proposal")
    assert "A PAR – BUR" in drawn(screen)
    click(window, "row-FRANCE")
    assert {"A PAR – BRU", "A PAR – BUR"} <= set(text_of(window).split("\n"))
    click(window, "withdraw")
    assert screen.model.inbox.row(FRANCE).status is Status.QUESTIONS


def test_an_order_can_be_typed_in_answer(window, desk):
    screen = with_a_typo(window, desk)
    click(window, "type-it")
    field = visible(window, QLineEdit, "retyped")[0]
    field.selectAll()
    QTest.keyClicks(field, "A Par - Gas")
    QTest.keyClick(field, Qt.Key.Key_Return)
    assert "A PAR – GAS" in drawn(screen)


def test_a_voided_order_is_underlined_as_written(window, desk):
    screen = with_a_typo(window, desk)
    click(window, "void")
    click(window, "preview")
    assert "A PAR – BRU" in [line.text.text() for line in screen.result.orders.lines if line.text.font().underline()]


def test_a_late_mail_is_filed_or_discarded(window, desk):
    desk.set_deadline(datetime(2001, 1, 1, tzinfo=UTC))
    screen = show(window, desk)
    drop(window, [path for path in mails(SPRING) if path.stem in ("frankreich", "italien")])
    assert screen.model.inbox.row(FRANCE).status is Status.LATE
    click(window, "file")
    click(window, "discard")
    assert {mail.standing for mail in desk.inbox().mails} == {MailStanding.COUNTS, MailStanding.DISCARDED}


def test_a_watched_folder_brings_its_mails_by_itself(window, desk, dialogs, tmp_path, qtbot):
    folder = tmp_path / "post"
    folder.mkdir()
    screen = show(window, desk)
    dialogs.paths.append(folder)
    click(window, "watch")
    (folder / "one.txt").write_text(TYPO.replace("BRU", "PIC"), "utf-8")
    qtbot.waitUntil(lambda: "A PAR – PIC" in drawn(screen), timeout=20_000)
    assert desk.settings().watched_folder == str(folder)


def test_the_window_follows_what_a_command_does(window, desk, qtbot):
    screen = show(window, desk)
    desk.import_files(mails(SPRING))
    desk.adjudicate()
    qtbot.waitUntil(lambda: screen.model.turns == [SPRING], timeout=20_000)


def test_a_preview_that_a_command_has_outdated_is_not_committed(window, desk, dialogs):
    desk.import_files(mails(SPRING))
    screen = show(window, desk)
    click(window, "preview")
    screen.leave()  # no more polling
    desk.import_text(TYPO.replace("BRU", "GAS"))
    click(window, "commit")
    assert "changed since the preview" in dialogs.messages[-1]
    assert desk.turns() == [] and screen.model.focus.page is DeskPage.PREVIEW and "A PAR – GAS" in drawn(screen)


def test_a_file_that_is_no_mail_is_named_and_the_others_are_filed(window, desk, tmp_path):
    (tmp_path / "scan.pdf").write_bytes(b"%PDF-1.4\n\x00\x01")
    screen = show(window, desk)
    drop(window, [tmp_path / "scan.pdf", *mails(SPRING)])
    assert "scan.pdf" in text_of(window)
    assert len(screen.model.inbox.mails) == 8


def test_a_players_markup_stays_text(window, desk):
    show(window, desk)
    window.current.take_text("Betreff: D-0000 F1901 Italien <b>x</b>\n\nA ROM – <b>APU</b>\nPresse:\n<b>bold</b>", "")
    click(window, "row-ITALY")
    marked = [one for one in visible(window, QLabel) if "<b>" in one.text()]
    assert len(marked) >= 3
    assert {one.textFormat() for one in marked} == {Qt.TextFormat.PlainText}


def test_a_receipt_goes_to_the_listed_address(window, desk, dialogs, tmp_path):
    desk.import_files(mails(SPRING))
    show(window, desk)
    click(window, "row-ITALY")
    click(window, "receipt")
    dialogs.paths.append(tmp_path / "receipt.eml")
    click(open_dialog(window), "save")
    assert f"To: {desk.settings().player(ITALY).address}" in (tmp_path / "receipt.eml").read_text("utf-8")


def test_long_work_leaves_the_window_alive_and_can_be_cancelled(window):
    def endless(progress):
        done = 0
        while progress(done):
            done += 1
        return "cancelled"

    def cancel():
        for dialog in visible(window, QProgressDialog):
            click(dialog, None)

    timer = QTimer(window, interval=20, timeout=cancel)
    timer.start()
    assert run_with_progress(window, "…", lambda: 10, endless) == "cancelled"
    timer.stop()


def test_a_mails_original_is_saved_byte_for_byte(window, desk, dialogs, tmp_path):
    desk.import_files(mails(SPRING))
    show(window, desk)
    click(window, "row-ITALY")
    dialogs.paths.append(tmp_path / "again.eml")
    click(window, "original")
    sent = next(path for path in mails(SPRING) if path.stem == "italien")
    assert (tmp_path / "again.eml").read_bytes() == sent.read_bytes()
