import email
import email.policy
from datetime import datetime, timedelta
from urllib.parse import parse_qs, urlsplit
from zoneinfo import ZoneInfo

import icalendar
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from depesche.base.errors import DepescheError
from depesche.base.i18n import speaking
from depesche.mail.composing import Enclosure, Outgoing, as_eml, as_text, calendar_entry, is_address, mailto_url
from tests.mail.helpers import GM, KAISER, ORDERS, SUBJECT, one, read_pasted

ORDER_MAIL = Outgoing(to=(GM,), sender=KAISER, subject=SUBJECT, text=ORDERS, kind="orders")
INJECTIONS = ("x\r\nBcc: spy@example.org", "x\u2028Bcc: spy@example.org", "=?utf-8?q?x=0D=0ABcc:_spy@example.org?=")


def parsed(outgoing):
    return email.message_from_bytes(as_eml(outgoing), policy=email.policy.default)


def test_a_draft_is_read_back():
    data = as_eml(ORDER_MAIL)
    message = one(data)
    assert (message.subject, message.body, message.sender, message.kind) == (SUBJECT, ORDERS, KAISER, "orders")
    assert data.isascii()
    assert b"\n" not in data.replace(b"\r\n", b"")
    assert parsed(ORDER_MAIL)["X-Unsent"] == "1"


def test_a_report_with_map_and_record():
    files = (
        Enclosure("Karte.png", "image/png", b"\x89PNG", "map"),
        Enclosure("Frühling.json", "application/json", b"{}"),
    )
    players = tuple(f"player{number}@example.org" for number in range(7))
    outgoing = Outgoing(bcc=players, subject=SUBJECT * 4, text=ORDERS, html='<img src="cid:map">', attachments=files)
    draft = parsed(outgoing)
    assert [each.get_content_type() for each in draft.walk()] == [
        "multipart/mixed",
        "multipart/alternative",
        "text/plain",
        "multipart/related",
        "text/html",
        "image/png",
        "application/json",
    ]
    assert list(draft.walk())[5]["Content-ID"] == "<map>"
    assert tuple(each.addr_spec for each in draft["Bcc"].addresses) == players
    message = one(as_eml(outgoing))
    assert (message.subject, message.body, message.remarks) == (SUBJECT * 4, ORDERS, ())
    assert (message.attachments[1].name, message.attachments[1].text) == ("Frühling.json", "{}")


@settings(max_examples=60)
@given(st.sampled_from(INJECTIONS) | st.text(max_size=120))
def test_no_text_adds_a_header(text):
    draft = parsed(Outgoing(subject=text, text=text, kind=f"x{text}", attachments=(Enclosure(text, text, b"x"),)))
    names = {name for each in draft.walk() for name, _value in each.raw_items()}
    assert {name for name in names if not name.startswith(("Content-", "X-", "MIME-"))} == {"Subject"}


def test_a_typed_encoded_word_stays_text():
    assert one(as_eml(Outgoing(subject=INJECTIONS[2], text="x"))).subject == INJECTIONS[2]


@pytest.mark.parametrize("text", [KAISER, "o'neil+d7@mail.example.co.uk", "zar@müller.example"])
def test_addresses(text):
    assert is_address(text)
    assert as_eml(Outgoing(to=(text,))).isascii()


@pytest.mark.parametrize(
    "text", ["", "zar", "zar@example", f"{KAISER}\n", f"{KAISER}, {GM}", "a..b@x.org", *INJECTIONS]
)
def test_what_is_no_address_is_refused(text):
    assert not is_address(text)
    for compose in (as_eml, mailto_url):
        with pytest.raises(DepescheError, match="not a mail address"):
            compose(Outgoing(bcc=(text,)))


@pytest.mark.parametrize(("language", "label"), [("de", "Betreff"), ("en", "Subject")])
def test_copied_text_is_read_back(language, label):
    with speaking(language):
        text = as_text(ORDER_MAIL)
    (message,) = read_pasted(text)
    assert text.startswith(label)
    assert (message.subject, message.body) == (SUBJECT, ORDERS)


def test_mailto():
    url = urlsplit(mailto_url(Outgoing(to=(GM,), subject="a&bcc=b+c", text=ORDERS)))
    assert url.path == GM
    assert parse_qs(url.query) == {"subject": ["a&bcc=b+c"], "body": [ORDERS.replace("\n", "\r\n")]}
    assert mailto_url(Outgoing(text=ORDERS * 10)) is None
    assert mailto_url(Outgoing(attachments=(Enclosure("a", "text/plain", b""),))) is None


def test_calendar_entry():
    start = datetime(2026, 3, 29, 14, tzinfo=ZoneInfo("Europe/Berlin"))
    description = "Zugabgabe; bitte, pünktlich\nEND:VEVENT\nBEGIN:VEVENT"
    data = calendar_entry("d7", "D-0007\r\nURL:x", description, start, start + timedelta(hours=2))
    (event,) = icalendar.Calendar.from_ical(data).walk("VEVENT")
    assert (event["summary"], event["description"], event["dtstart"].dt) == ("D-0007 URL:x", description, start)
    assert b"DTEND:20260329T140000Z" in data
