import pytest

from depesche.base.errors import DepescheError
from depesche.post.providers import ProviderHint, provider_of, providers
from depesche.post.servers import Server, Service


@pytest.mark.parametrize(
    ("service", "url", "parts"),
    [
        (Service.IMAP, "imaps://gm@imap.example.org", ("gm", "imap.example.org", 993, True, "")),
        (
            Service.IMAP,
            " IMAP://g+m@example.org@Example.org/Spiele/Züge ",
            ("g+m@example.org", "example.org", 143, False, "Spiele/Züge"),
        ),
        (Service.SMTP, "smtps://gm%40example.org@example.org:2465", ("gm@example.org", "example.org", 2465, True, "")),
        (Service.SMTP, "smtp://[::1]", ("", "::1", 587, False, "")),
        (Service.BLOG, "https://Der%20SL@example.org/club/", ("Der SL", "example.org", 443, True, "club")),
        (Service.BLOG, "http://gm@localhost:8080", ("gm", "localhost", 8080, False, "")),
    ],
)
def test_a_url_is_read_and_written(service, url, parts):
    server = Server.parse(service, url)
    assert (server.user, server.host, server.port, server.starts_with_tls, server.path) == parts
    assert Server.parse(service, server.url) == server


@pytest.mark.parametrize(
    "url",
    [
        *("imaps://gm:secret@example.org", "imaps://gm:secret", "imaps://gm:secret/x@example.org", "example.org"),
        *("smtp://example.org", "imaps://", "imaps://a b", "imaps://a..b", "imaps://gm%0D%0Asecret@example.org"),
    ],
)
def test_a_bad_url_is_refused_without_being_repeated(url):
    with pytest.raises(DepescheError) as refusal:
        Server.parse(Service.IMAP, url)
    assert "secret" not in str(refusal.value)


def test_a_blog_elsewhere_needs_https():
    with pytest.raises(DepescheError, match="https"):
        Server.parse(Service.BLOG, "http://gm@example.org")


def test_an_address_finds_its_provider():
    gmx = provider_of("Zar@GMX.de")
    assert (gmx.imap.url, gmx.smtp.url) == ("imaps://Zar@GMX.de@imap.gmx.net", "smtps://Zar@GMX.de@mail.gmx.net")
    assert ProviderHint.TURN_IMAP_ON in gmx.hints
    assert provider_of("zar@hotmail.de").hints == (ProviderHint.ONLY_OAUTH,)
    assert provider_of("zar@example.org") is provider_of("gmx.de") is None


def test_each_provider_has_both_servers_or_says_why_not():
    closed = {ProviderHint.ONLY_OAUTH, ProviderHint.NO_IMAP}
    for provider in providers().values():
        assert bool(provider.imap and provider.smtp) == closed.isdisjoint(provider.hints)


def test_a_password_with_a_slash_is_not_taken_for_a_port_and_a_folder():
    with pytest.raises(DepescheError, match="Leave the password out"):
        Server.parse(Service.IMAP, "imaps://gm:1901/Bosporus@imap.example.org")
