"""The window with a real mailbox and a real SMTP server."""

from dataclasses import replace
from datetime import timedelta

import pytest
from PySide6.QtGui import QAction
from PySide6.QtWidgets import QCheckBox, QDialog, QLineEdit, QMenu, QPushButton, QSpinBox

from depesche.base.dates import now
from depesche.desk.online.account import Account, account_of, save_account
from depesche.post.servers import Server, Service
from depesche.report.maps import MapKind
from depesche_app.desk.model import DeskPage
from tests.app.desk.helpers import SPRING, choose, click, mails, open_dialog, show, text_of, visible
from tests.post.servers import HOST, PASSWORD, silent


@pytest.fixture
def connect(desk, mailbox, smtp):
    def connect(**details):
        servers = Server.parse(Service.IMAP, mailbox.url), Server.parse(Service.SMTP, smtp.url)
        save_account(desk, replace(Account(*servers, watches=False), **details))

    return connect


@pytest.fixture
def await_text(qtbot):
    def wait(parent, text):
        def is_shown():
            assert text in text_of(parent)

        qtbot.waitUntil(is_shown, timeout=30_000)

    return wait


def deliver(mailbox, without=()):
    mailbox.deliver(*(path.read_bytes() for path in mails(SPRING, without)), arrival=now() - timedelta(hours=1))


def type_into(dialog, **texts):
    for name, text in texts.items():
        visible(dialog, QLineEdit, name.replace("_", "-"))[0].setText(text)


def test_without_an_account_one_menu_entry_is_all_that_shows(window, desk):
    screen = show(window, desk)
    assert not [name for name in ("fetch", "outbox") if visible(screen, QPushButton, name)]
    for menu in window.findChildren(QMenu):
        menu.aboutToShow.emit()
    names = ("edit-account", "fetch-mails", "fetch-all", "show-outbox")
    assert [name for name in names if window.findChildren(QAction, name)[-1].isVisible()] == ["edit-account"]


def test_five_clicks_lead_from_the_deadline_to_the_sent_and_posted_report(
    window, desk, connect, mailbox, smtp, blog, await_text, dialogs, quick_maps
):
    connect(blog=Server.parse(Service.BLOG, blog.url))
    desk.set_deadline(now() - timedelta(minutes=1))
    deliver(mailbox)
    show(window, desk)
    click(window, "fetch")
    await_text(window, "8 mails filed.")
    for name in ("preview", "commit", "publish"):
        click(window, name)
    assert "mischa@example.org" in text_of(open_dialog(window))
    assert not smtp.taken
    click(open_dialog(window), "send")
    await_text(open_dialog(window), "1 mail sent. The report is on the blog")
    assert (len(smtp.taken), len(blog.posts), dialogs.messages) == (1, 1, [])
    assert not visible(open_dialog(window), QPushButton, "send")[0].isEnabled()


def test_an_address_and_a_password_are_enough_for_a_usual_provider(window, desk, kept_passwords, monkeypatch):
    monkeypatch.setattr("depesche.post.passwords._until_the_end", {})
    screen = show(window, desk)
    screen.leave()  # or it would watch that provider
    choose(window, "edit-account")
    dialog = open_dialog(window)
    type_into(dialog, address="zar@outlook.de")
    assert "only by OAuth" in text_of(dialog)
    type_into(dialog, address="zar@gmx.de", mail_password="geheim")
    assert "allow IMAP" in text_of(dialog)
    click(dialog, "confirm")
    assert [server.host for server in account_of(desk).servers] == ["imap.gmx.net", "mail.gmx.net"]
    assert (desk.settings().gm_address, set(kept_passwords.values())) == ("zar@gmx.de", {"geheim"})
    assert b"geheim" not in desk.path.read_bytes()


def test_the_test_button_tells_of_each_server(window, desk, mailbox, smtp, await_text, dialogs):
    show(window, desk).leave()
    choose(window, "edit-account")
    dialog = open_dialog(window)
    type_into(dialog, mail_password=PASSWORD, imap_host=HOST, smtp_host=HOST)
    for name, port in (("imap-port", mailbox.server.secure), ("smtp-port", smtp.port)):
        visible(dialog, QSpinBox, name)[0].setValue(port)
    click(dialog, "test")
    await_text(dialog, "Sending: No encrypted connection")
    assert f"Fetching: {HOST}:{mailbox.server.secure} works." in text_of(dialog)
    assert not account_of(desk).servers
    click(dialog, "confirm")
    assert "no keyring" in dialogs.messages[0]


def test_watching_fetches_and_answers(window, desk, connect, mailbox, smtp, await_text):
    connect(watches=True, answers_at_once=True)
    deliver(mailbox, without=("bern", "england", "italien", "tuerkei", "oesterreich"))
    show(window, desk).commands.post.collector.watch()
    await_text(window, "3 mails filed. 3 mails sent.")
    assert len(smtp.to("mischa@example.org")) == 1


def test_watching_does_not_try_a_refused_password_again(window, desk, connect, await_text, monkeypatch):
    connect(watches=True)
    monkeypatch.setenv("DEPESCHE_MAIL_PASSWORD", "wrong")
    collector = show(window, desk).commands.post.collector
    collector.watch()
    await_text(window, "refused the login")
    monkeypatch.setattr("depesche_app.desk.online.collector.now", lambda: now() + timedelta(hours=1))
    collector.watch()
    assert not collector.is_busy


def test_a_silent_server_leaves_the_window_alive_and_no_result_is_committed_unawares(
    window, desk, connect, mailbox, await_text, dialogs, monkeypatch
):
    monkeypatch.setattr("depesche.post.connecting.SILENCE", 60)
    desk.import_files(mails(SPRING))
    desk.set_deadline(now() - timedelta(minutes=1))
    dialogs.agree = False
    with silent() as port:
        connect(imap=Server.parse(Service.IMAP, mailbox.url_at(port)))
        screen = show(window, desk)
        for name in ("fetch", "preview", "commit"):
            click(window, name)
        assert (screen.model.focus.page, "being fetched" in dialogs.messages[0]) == (DeskPage.PREVIEW, True)
    await_text(window, f"{HOST}:{port}")
    for name in ("preview", "commit"):
        click(window, name)
    assert "not been fetched since the deadline" in dialogs.messages[1]
    assert not desk.turns()


def test_the_outbox_names_a_refusal_and_asks_about_a_doubt(window, desk, connect, smtp, await_text):
    connect()
    desk.import_files(mails(SPRING, without=("bern", "england", "russland", "tuerkei")))
    smtp.unknown, smtp.verdicts = {"henrik@example.org"}, ["cut"]
    show(window, desk)
    click(window, "reminders")
    dialog = open_dialog(window)
    click(dialog, "send")
    await_text(dialog, "whether it has reached mischa@example.org")
    assert "refused for henrik@example.org" in text_of(dialog)
    assert [tick.isChecked() for tick in visible(dialog, QCheckBox, "tick")] == [True, False, True]
    click(dialog, "arrived")
    click(dialog, "send")
    await_text(dialog, "1 mail sent.")
    assert [recipients for recipients, _mail in smtp.taken] == [["mischa@example.org"], ["defne@example.org"]]
    click(dialog, "by-hand")
    assert [type(one).__name__ for one in visible(window, QDialog)] == ["LetterDialog"]


def test_the_pictures_path_is_a_setting(window, desk, dialogs, monkeypatch):
    for slow, quick in (("report_pdf", b""), ("map_jpeg", b""), ("map_pngs", dict.fromkeys(MapKind, b""))):
        monkeypatch.setattr(f"depesche_app.publishing.bundle.{slow}", lambda *_report, quick=quick: quick)
    desk.import_files(mails(SPRING))
    desk.adjudicate()
    show(window, desk)
    click(window, "publish")
    click(open_dialog(window), "path")
    for path in ("uploads", "https://example.org/club/{year}/"):
        type_into(open_dialog(window), pictures_path=path)
        click(open_dialog(window), "confirm")
    assert ["starts with /" in message for message in dialogs.messages] == [True]
    year = now().astimezone(desk.settings().zone).year
    assert f'src="https://example.org/club/{year}/D-0000-' in open_dialog(window).published.fragment
