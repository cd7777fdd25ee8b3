import subprocess
import sys
import unicodedata

import pytest

from depesche.mail import mbox
from depesche.mail.message import Refusal
from depesche.mail.sources import estimate_count, is_collection
from tests.mail.helpers import (
    KAISER,
    OLD,
    ORDERS,
    SUBJECT,
    mail,
    mailbox,
    one,
    read_bytes,
    read_pasted,
    read_path,
    refusal,
    remarks,
    tagged,
)
from tests.mail.programs import APPLE_EN, GMX, HTML_REPLIES, OUTLOOK_DE, OUTLOOK_EN

TEXT = f"Betreff: {SUBJECT}\n\n{ORDERS}"
OTHER = "D-0007 – H1904 – Italien"
SAVED = {
    **{name: TEXT.encode(name) for name in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")},
    "cr": TEXT.replace("\n", "\r").encode(),
    "crlf": TEXT.replace("\n", "\r\n").encode(),
    "decomposed": unicodedata.normalize("NFD", TEXT).encode(),
    "padded": f"\n\n{TEXT}\n\n\x1a\0\0".encode(),
    "from a terminal": TEXT.replace("GAL", "\x1b[32mGAL\x1b[0m").encode(),
    "english": TEXT.replace("Betreff:", "subject :").encode(),
}


@pytest.mark.parametrize("name", SAVED)
def test_a_text_file_however_it_was_saved(name):
    message = one(SAVED[name], "mail.txt")
    assert (message.subject, message.body, message.sender, message.remarks) == (SUBJECT, ORDERS, None, ())
    assert message.fingerprint == one(TEXT, "other.eml").fingerprint


@pytest.mark.parametrize(
    "header",
    [
        OUTLOOK_DE,
        OUTLOOK_EN,
        APPLE_EN,
        GMX,
        f"Betreff:\n{SUBJECT}\nVon:\n{KAISER}\nDatum:\n01.03.2026, 15:02\n\nAn:\nSL\n\n",
    ],
)
def test_a_copied_header_is_removed_and_names_no_sender(header):
    for message in (one(header + ORDERS, "mail.txt"), *read_pasted(header + ORDERS)):
        assert (message.subject, message.body, message.sender, message.arrival) == (SUBJECT, ORDERS, None, None)
        assert message.date.day == 1


@pytest.mark.parametrize("line", ["Hallo Peter,", "Kennwort: Sisi"])
def test_the_line_below_the_subject_is_not_part_of_it(line):
    message = one(f"Betreff: {SUBJECT}\n{line}\nDatum: heute\n", "mail.txt")
    assert (message.subject, message.body) == (SUBJECT, f"{line}\nDatum: heute\n")


def test_the_subject_may_stand_further_down_or_be_missing():
    message = one(f"Hallo!\nBetreff: {SUBJECT}\n{OLD}", "mail.txt")
    assert (message.subject, message.body) == (SUBJECT, f"Hallo!\n{OLD}")
    assert one(OLD, "mail.txt").subject == ""


@pytest.mark.parametrize("between", ["", "\n\n", "\n==========\n", "\n-- \nFranz\n\n", "\n> alt\n\n"])
@pytest.mark.parametrize("header", [f"Betreff: {SUBJECT}\n", OUTLOOK_DE])
def test_mails_one_after_another_are_split(header, between):
    text = header + ORDERS + between + header.replace(SUBJECT, OTHER) + OLD
    assert [(each.subject, each.body.replace("\n> alt\n", "")) for each in read_pasted(text)] == [
        (SUBJECT, ORDERS),
        (OTHER, OLD),
    ]


def test_mails_copied_with_and_without_their_headers_are_split():
    text = TEXT + OUTLOOK_DE.replace(SUBJECT, OTHER) + OLD
    assert [each.subject for each in read_pasted(text)] == [SUBJECT, OTHER]


def test_a_mail_that_is_taken_for_a_quote_is_remarked_on():
    (message,) = read_pasted(TEXT + OUTLOOK_DE + OLD)
    assert message.body == ORDERS
    assert "taken for a quote" in remarks(message)


def test_a_header_that_shows_only_the_weekday_still_starts_a_quote():
    (message,) = read_pasted(f"{TEXT}\nVon: Marco\nGesendet: Dienstag, 21:14\nAn: Peter\nBetreff: {SUBJECT}\n\n{OLD}")
    assert message.body == ORDERS


def test_the_clipboard():
    assert read_pasted(html=tagged(TEXT))[0].body == ORDERS
    assert read_pasted(TEXT, "<p>something else</p>")[0].body == ORDERS
    assert read_pasted(ORDERS + OLD, HTML_REPLIES["gmail"])[0].body == ORDERS
    assert read_pasted("A VIE H \ud83d\0")[0].body == "A VIE H \ufffd\n"
    assert read_pasted(" \n") == [Refusal("pasted text", "There is no text in it.")]
    (source,) = read_pasted(mail().decode())
    assert (source.subject, source.body, source.sender) == (SUBJECT, ORDERS, None)


def test_fingerprints_tell_mails_apart():
    mails = [
        mail(),
        mail(OLD),
        mail(Date="Sun, 08 Mar 2026 15:20:00 +0100"),
        mail(Message_ID="<2@example.org>"),
        mail(From="zar@example.org"),
        mail(subject=OTHER),
        TEXT,
        TEXT.replace("einnimmt:\n", "einnimmt:\n\n"),
    ]
    assert len({one(each).fingerprint for each in mails}) == len(mails)


@pytest.mark.parametrize("line_end", [b"\n", b"\r\n"])
def test_an_mbox(tmp_path, line_end):
    first = mail(f"{ORDERS}\nFrom Vienna at 10:00 with love\n")
    path = tmp_path / "Inbox"
    path.write_bytes(mailbox(first, mail(X_Mozilla_Status="0009"), mail(OLD)).replace(b"\n", line_end))
    messages = list(read_path(path))
    assert [(each.source, each.body) for each in messages] == [("Inbox #1", one(first).body), ("Inbox #3", OLD)]
    assert messages[0].fingerprint == one(first).fingerprint == one(messages[0].raw, messages[0].source).fingerprint
    assert (is_collection(path), estimate_count(path)) == (True, 3)


@pytest.mark.parametrize("size", [1, 7, 100, 1000])
def test_an_mbox_splits_the_same_wherever_its_chunks_end(size):
    mails = [mailbox(mail()), mailbox(mail(OLD)), mailbox(mail(""))]
    data = b"".join(mails)
    assert list(mbox.entries(data[start : start + size] for start in range(0, len(data), size))) == mails


def test_one_mail_with_an_envelope_line_is_no_collection(tmp_path):
    path = tmp_path / "saved.eml"
    path.write_bytes(mailbox(mail()))
    assert not is_collection(path)
    assert [each.source for each in read_path(path)] == ["saved.eml"]


def test_a_folder(tmp_path):
    (tmp_path / "alt").mkdir()
    files = {
        "10.eml": mail(),
        "2.txt": TEXT.encode(),
        "3.pdf": b"%PDF-1.7",
        "4.eml": b"",
        "alt/box.mbox": mailbox(mail(), mail(OLD)),
        ".hidden.eml": mail(),
        "map.png": b"\x89PNG" + bytes(range(32)) * 9,
        "record.json": b"{}",
    }
    for name, data in files.items():
        (tmp_path / name).write_bytes(data)
    assert [(each.source, isinstance(each, Refusal)) for each in read_path(tmp_path)] == [
        ("2.txt", False),
        ("3.pdf", True),
        ("4.eml", True),
        ("10.eml", False),
        ("alt/box.mbox #1", False),
        ("alt/box.mbox #2", False),
    ]
    assert is_collection(tmp_path)
    assert 6 <= estimate_count(tmp_path) <= 7


def test_a_folder_is_read_only_as_far_as_it_is_asked_for(tmp_path):
    for name in ("1.eml", "2.eml"):
        (tmp_path / name).write_bytes(mail())
    results = read_path(tmp_path)
    next(results)
    (tmp_path / "2.eml").write_bytes(mail(OLD))
    assert next(results).body == OLD


def test_what_is_no_mail_is_refused_with_its_cause(tmp_path):
    assert "no such file" in next(read_path(tmp_path / "gone.eml")).reason
    assert "neither a mail nor a text" in refusal(bytes(range(256)))
    assert "save it as a text file" in refusal(b"{\\rtf1 A VIE H}", "orders.txt")
    assert "save it as a text file" in refusal(b"PK\3\4", "orders.docx")


def test_a_parser_that_trips_costs_one_mail_only(monkeypatch):
    monkeypatch.setattr("depesche.mail.mime.unflow", None)
    bad, good = read_bytes(mailbox(mail(ORDERS, "text/plain; format=flowed"), mail()), "box")
    assert (bad.reason, good.body) == ("The mail is damaged (TypeError).", ORDERS)


def test_a_text_file_loads_no_heavy_library():
    code = (
        "import sys; from tests.mail.helpers import read_bytes; read_bytes(b'Betreff: x\\nA VIE H', 'a.txt');"
        "print([name for name in "
        "('email.parser', 'oxmsg', 'olefile', 'icalendar', 'chardet', 'selectolax') if name in sys.modules])"
    )
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "[]"
