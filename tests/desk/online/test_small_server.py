"""Fetching from a server that knows little, or answers badly."""

from urllib.parse import quote

import pytest

from tests.desk.helpers import eml
from tests.post.servers import PASSWORD
from tests.post.small_imap import small_imap


@pytest.fixture
def server(game, monkeypatch):
    monkeypatch.setenv("DEPESCHE_MAIL_PASSWORD", PASSWORD)
    with small_imap() as server:
        server.mails.append(eml("A BUR - PAR"))
        game.do("account", "--imap", server.url())
        yield server


@pytest.mark.parametrize("user", ["gm@example.org", "100%", "club\\gm", 'der "Zar"'])
def test_any_user_name_logs_in(game, server, user):
    game.do("account", "--imap", server.url(quote(user)))
    assert "1 mail filed" in game.do("fetch")
    assert server.logins == [[user, PASSWORD]]


@pytest.mark.parametrize(("greeting", "user"), [("* OK", ""), ("* PREAUTH hello", ""), ("* PREAUTH hello", "gm")])
def test_a_server_may_want_no_login(game, server, greeting, user):
    server.greeting = greeting
    game.do("account", "--imap", server.url(user))
    assert "1 mail filed" in game.do("fetch")
    assert not server.logins


def test_without_a_search_the_headers_tell(game, server):
    server.mails += [eml("Kontostand", "bank@example.org", "Auszug")] * 210
    assert "1 mail filed" in game.do("fetch")
    assert server.downloads == [1]


@pytest.mark.parametrize(
    ("command", "answer"),
    [
        ("CAPABILITY", "* CAPABILITY ü"),
        ("EXAMINE", "* OK [UIDVALIDITY x] fine"),
        ("SEARCH", "* SEARCH x"),
        ("FETCH", "* 1 FETCH (UID"),
        ("FETCH", "* OK nothing"),
    ],
)
def test_a_garbled_answer_is_named_and_loses_no_mail(game, server, command, answer):
    server.answers[command] = answer
    assert "not understood" in game.do("fetch", status=1)
    server.answers.clear()
    assert "1 mail filed" in game.do("fetch")
