"""Each way of reaching a server, and each way of failing to."""

import logging
from base64 import b64encode

import pytest

from depesche.base.errors import DepescheError
from depesche.desk.online.account import try_server
from depesche.post.connecting import quoted
from depesche.post.passwords import PasswordError, find_password, keep_password
from depesche.post.servers import Server, Service
from tests.post.servers import HOST, PASSWORD, UMLAUT_PASSWORD, UMLAUT_USER, cutting, free_port, silent, smtp_server

SCHEMES = ("imaps", "imap", "smtps", "smtp", "https")


def server_at(scheme, port, user="gm"):
    return Server.parse(
        Service(scheme.removesuffix("s")), f"{scheme}://{user}@{HOST}:{port}/{'club' * (scheme == 'https')}"
    )


@pytest.fixture(params=SCHEMES)
def server(request, authority, trusting):
    scheme = request.param
    if scheme == "https":
        yield server_at(scheme, request.getfixturevalue("blog").server_port)
    elif scheme.startswith("imap"):
        dovecot = request.getfixturevalue("dovecot")
        yield server_at(scheme, dovecot.secure if scheme == "imaps" else dovecot.plain)
    else:
        with smtp_server(authority.context(), starts_with_tls=scheme == "smtps") as smtp:
            yield server_at(scheme, smtp.port)


def test_the_right_password_gets_in_and_into_no_log(server, caplog):
    caplog.set_level(logging.DEBUG)
    try_server(server)
    assert PASSWORD not in caplog.text


def test_a_wrong_password_is_named_as_the_cause_but_not_shown(server):
    with pytest.raises(PasswordError, match="refused the login of gm") as refusal:
        try_server(server, "Dardanellen")
    assert "Dardanellen" not in str(refusal.value)
    assert "b'" not in str(refusal.value)


def test_a_certificate_of_an_unknown_authority_is_refused(server, monkeypatch):
    monkeypatch.delenv("SSL_CERT_FILE")
    with pytest.raises(DepescheError, match=r"certificate of 127\.0\.0\.1:\d+ cannot be trusted"):
        try_server(server)


def test_a_certificate_for_another_name_is_refused(authority, trusting):
    with smtp_server(authority.for_another_name()) as smtp, pytest.raises(DepescheError, match="mismatch"):
        try_server(server_at("smtp", smtp.port))


def test_a_cut_during_the_handshake_is_no_wrong_password(server):
    with cutting(server.port, 900) as port, pytest.raises(DepescheError, match="was cut"):
        try_server(server_at(server.scheme, port))


@pytest.mark.parametrize("scheme", SCHEMES)
def test_a_server_that_is_silent_or_absent_gets_a_plain_message(scheme, trusting, monkeypatch):
    with pytest.raises(DepescheError, match="takes no connection"):
        try_server(server_at(scheme, free_port()))
    monkeypatch.setattr("depesche.post.connecting.SILENCE", 0.2)
    with silent() as port, pytest.raises(DepescheError, match="has not answered in time"):
        try_server(server_at(scheme, port))


def test_tls_at_a_plain_port_is_explained(dovecot, trusting):
    with pytest.raises(DepescheError, match="Check the port and the encryption"):
        try_server(server_at("imaps", dovecot.plain))


def test_only_loopback_may_do_without_encryption(monkeypatch):
    with smtp_server(None) as smtp:
        server = Server.parse(Service.SMTP, f"smtp://{HOST}:{smtp.port}")
        try_server(server)
        monkeypatch.setattr(Server, "is_loopback", False)
        with pytest.raises(DepescheError, match="offers no encryption"):
            try_server(server)


def test_a_password_may_have_umlauts(dovecot, smtp):
    for server in (server_at("imaps", dovecot.secure, UMLAUT_USER), server_at("smtp", smtp.port, UMLAUT_USER)):
        try_server(server, UMLAUT_PASSWORD)
        with pytest.raises(PasswordError):
            try_server(server, "Grüße aus Bonn")


def test_a_kept_password_belongs_to_one_host(smtp, kept_passwords, monkeypatch):
    monkeypatch.delenv("DEPESCHE_MAIL_PASSWORD")
    server = server_at("smtp", smtp.port)
    with pytest.raises(PasswordError, match="DEPESCHE_MAIL_PASSWORD"):
        try_server(server)
    assert keep_password(server, PASSWORD)
    monkeypatch.setattr("depesche.post.passwords._until_the_end", {})
    try_server(server)
    assert list(kept_passwords.values()) == [PASSWORD]
    assert not find_password(Server.parse(Service.SMTP, "smtp://gm@localhost"))


def test_without_a_keyring_a_password_lasts_until_the_program_ends(trusting):
    server = server_at("smtp", 587)
    assert not keep_password(server, "Dardanellen")
    assert find_password(server) == "Dardanellen"


def test_a_mailbox_that_wants_a_login_says_so(dovecot, trusting):
    with pytest.raises(DepescheError, match="wants a login"):
        try_server(Server.parse(Service.IMAP, f"imaps://{HOST}:{dovecot.secure}"))


@pytest.mark.parametrize("echo", ['Bos"porus', r"Bos\"porus", b64encode(b'\0gm\0Bos"porus').decode()])
def test_a_password_that_a_server_repeats_is_not_quoted(echo):
    assert quoted(f"Unknown login {echo} here", 'Bos"porus') == "Unknown login … here"
