"""A whole turn by the commands, from a real mailbox to a real SMTP server; and a game that stays offline."""

import os
import subprocess
import sys
from pathlib import Path

from depesche.desk.demo import DEMO_TURNS, demo_mails, new_demo_game
from tests.app.cli.helpers import run
from tests.post.servers import PASSWORD

SPRING = demo_mails(DEMO_TURNS[0])

_WATCHED_FOR_SOCKETS = """
import sys
sys.addaudithook(lambda event, details: event.startswith("socket.") and print("CONNECTION", event, flush=True))
from tests.app.cli.helpers import run
game, mails = sys.argv[1:]
commands = [("account",), ("import", mails), ("adjudicate",), ("report", "--format", "html"), ("letter", "opening")]
print([run(name, game, *rest).status for name, *rest in (*commands, ("fetch",), ("send", "report"), ("post",))])
from depesche_app.desk.screen import DeskScreen
from depesche_app.desk.model import Focus
from pathlib import Path
screen = DeskScreen(Path(game), Focus(), at_start=True)
screen._keep_up()
print("and now on purpose", flush=True)
import socket
socket.socket().close()
"""


def test_a_turn_from_the_mailbox_to_the_sent_and_posted_report(tmp_path, mailbox, smtp, blog, monkeypatch, authority):
    game = new_demo_game(tmp_path / "club.depesche").path
    mailbox.deliver(*(path.read_bytes() for path in sorted(SPRING.iterdir())))
    servers = ("--imap", mailbox.url, "--smtp", smtp.url, "--blog", blog.url)
    assert run("account", game, *servers, "--answer", "--test").out.count("works.") == 3

    for variable, value, words in (
        ("DEPESCHE_MAIL_PASSWORD", "Dardanellen", "refused the login"),
        ("SSL_CERT_FILE", os.devnull, "cannot be trusted"),
    ):
        with monkeypatch.context() as patch:
            patch.setenv(variable, value)
            for failed in (run("fetch", game), run("send", game, "reminders")):
                assert (failed.status, words in failed.err) == (1, True)
    assert not smtp.taken

    assert "8 mails filed." in run("fetch", game)
    assert [letter["X-Depesche"] for _to, letter in smtp.taken] == ["receipt"] * 7
    assert [run(name, game, *rest).status for name, *rest in (["adjudicate"], ["send", "report"], ["post"])] == [0] * 3
    recipients, report = smtp.taken[-1]
    assert (len(recipients), report["Subject"]) == (8, "D-0000 – Report – Spring 1901")
    assert [part.get_content()[1:4] for part in report.walk() if part.get_content_maintype() == "image"] == [b"PNG"] * 2
    assert len(blog.posts) == 1

    mailbox.deliver(report.as_bytes())
    assert "0 mails filed." in run("fetch", game)
    written = [path for folder in (tmp_path, Path(os.environ["DEPESCHE_HOME"])) for path in folder.rglob("*")]
    assert len(written) > 2
    assert not [path for path in written if path.is_file() and PASSWORD.encode() in path.read_bytes()]


def test_a_game_without_an_account_opens_no_connection(tmp_path):
    game = new_demo_game(tmp_path / "club.depesche").path
    code = "from PySide6.QtWidgets import QApplication; application = QApplication([])" + _WATCHED_FOR_SOCKETS
    done = subprocess.run(
        [sys.executable, "-c", code, game, SPRING],
        capture_output=True,
        text=True,
        cwd=Path(__file__).parents[3],
    )
    assert done.stdout.splitlines() == [
        "[0, 0, 0, 0, 0, 1, 1, 1]",
        "and now on purpose",
        "CONNECTION socket.__new__",
    ], done


def test_an_account_is_named_by_an_address_and_removed_again(tmp_path, kept_passwords):
    game = new_demo_game(tmp_path / "club.depesche").path
    named = run("account", game, "--address", "zar@web.de")
    assert "allow IMAP" in named and "imaps://zar@web.de@imap.web.de" in named and "No password is known" in named
    assert "only by OAuth" in run("account", game, "--address", "zar@outlook.de").err
    assert run("account", game, "--imap", "imaps://zar:secret@localhost").status == 1
    assert "no account" in run("account", game, "--imap", "", "--smtp", "")
