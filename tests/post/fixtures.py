"""Servers and accounts for all tests that go online, which is to say: to loopback."""

import sys
from uuid import uuid4

import pytest


@pytest.fixture(scope="session")
def authority(tmp_path_factory):
    from tests.post.servers import Authority

    if sys.platform != "linux":
        pytest.skip("Only on Linux can SSL_CERT_FILE make the system trust the tests' certificates.")
    return Authority(tmp_path_factory.mktemp("authority"))


@pytest.fixture
def trusting(authority, monkeypatch):
    """The tests' certificates are trusted, and the passwords are known."""
    from tests.post.servers import PASSWORD

    monkeypatch.setenv("SSL_CERT_FILE", str(authority.file))
    monkeypatch.setenv("DEPESCHE_MAIL_PASSWORD", PASSWORD)
    monkeypatch.setenv("DEPESCHE_BLOG_PASSWORD", PASSWORD)
    monkeypatch.setattr("depesche.post.passwords._until_the_end", {})


@pytest.fixture(scope="session")
def dovecot(authority):
    from tests.post import servers

    if not servers.DOVECOT:
        pytest.skip(servers.NO_DOVECOT)
    with servers.dovecot(authority) as server:
        yield server


@pytest.fixture
def mailbox(dovecot, trusting):
    """An empty one, of a user of its own."""
    from tests.post.servers import UserMailbox

    return UserMailbox(dovecot, f"gm-{uuid4().hex[:8]}@example.org")


@pytest.fixture
def smtp(authority, trusting):
    from tests.post.servers import smtp_server

    with smtp_server(authority.context()) as server:
        yield server


@pytest.fixture
def blog(authority, trusting):
    from tests.post.blog import imitated_blog

    with imitated_blog(authority.context()) as server:
        yield server


@pytest.fixture
def kept_passwords(monkeypatch):
    """A keyring in memory."""
    kept = {}
    monkeypatch.setattr("keyring.get_password", lambda service, user: kept.get((service, user)))
    monkeypatch.setattr("keyring.set_password", lambda service, user, word: kept.update({(service, user): word}))
    return kept


@pytest.fixture
def quick_maps(monkeypatch):
    """Painting is tested elsewhere, and in the whole turn by the commands."""

    def paint(report):
        from depesche.report.maps import kinds_of

        return {
            kind: f"{kind} {sorted(map(str, report.position.units.values()))}".encode() for kind in kinds_of(report)
        }

    monkeypatch.setattr("depesche_app.publishing.pictures.map_pngs", paint)
