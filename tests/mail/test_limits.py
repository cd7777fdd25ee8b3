import pytest

from depesche.mail import limits
from tests.mail.helpers import (
    OLD,
    ORDERS,
    html_mail,
    mail,
    mailbox,
    multipart,
    one,
    part,
    read_pasted,
    read_path,
    refusal,
)


def nested(levels):
    inner = part(ORDERS)
    for _level in range(levels - 1):
        inner = part(*multipart("mixed", inner))
    return mail(*multipart("mixed", inner))


@pytest.mark.parametrize(
    ("start", "size", "cause"),
    [(mail(), limits.MAIL_BYTES, "25 MB"), (mailbox(mail()), limits.MBOX_BYTES, "500 MB")],
    ids=["mail", "mbox"],
)
def test_a_file_that_is_too_large_does_not_stop_the_others(tmp_path, start, size, cause):
    with (tmp_path / "1").open("wb") as file:
        file.write(start)
        file.truncate(size + 1)
    (tmp_path / "2.eml").write_bytes(mail())
    large, good = read_path(tmp_path)
    assert cause in large.reason
    assert good.body == ORDERS


def test_a_mail_that_is_too_large_does_not_stop_its_mbox(tmp_path, monkeypatch):
    monkeypatch.setattr(limits, "MAIL_BYTES", limits.MEGABYTE)
    (tmp_path / "box").write_bytes(mailbox(mail(), mail("x" * 3 * limits.MEGABYTE + "\n"), mail(OLD)))
    first, large, last = read_path(tmp_path / "box")
    assert (first.body, large.source, large.reason, last.body) == (
        ORDERS,
        "box #2",
        "The mail is larger than 1 MB.",
        OLD,
    )


def test_nesting():
    assert one(nested(limits.NESTING)).body == ORDERS
    assert "30 deep" in refusal(nested(limits.NESTING + 1))
    assert "30 deep" in refusal(b"Content-Type: message/rfc822\n\n" * 5000)
    assert "30 deep" in refusal(mail("---------- Forwarded message ---------\nFrom: a@example.org\n\n" * 100))


def test_counts():
    assert "1000 parts" in refusal(mail(*multipart("mixed", *[part("x")] * (limits.PARTS + 1))))
    assert "50000 lines" in refusal(mail("x\n" * (limits.TEXT_LINES + 1)))
    assert "50000 lines" in refusal(html_mail("<pre>" + "x\n" * (limits.TEXT_LINES + 1)))
    assert "50000 lines" in read_pasted("x\n" * (limits.TEXT_LINES + 1))[0].reason
    assert "HTML tags" in refusal(html_mail("<b>" * (limits.HTML_TAGS + 1)))


def test_html_is_read_down_to_its_limit():
    assert one(html_mail("<div>" * limits.HTML_NESTING + "A VIE H")).body == "A VIE H\n"
    assert "300 deep" in refusal(html_mail("</b>" * 500 + "<div><b>" * 10_000 + "A VIE H"))
    assert one(html_mail("<p>A VIE H<br>" * 1000)).body.count("A VIE H") == 1000


def test_a_long_line_is_kept_whole():
    line = "Am 1. schrieb " * 50_000 + ":\n"
    assert one(mail(line)).body == line


def test_an_endless_row_of_accents_is_shortened_and_other_scripts_are_not():
    assert len(one(mail("\u0f73\u0f71" * 20_000)).body) < 100
    assert one(mail("царь" * 100 + "\n")).body == "царь" * 100 + "\n"
