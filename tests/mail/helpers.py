"""Mails for the tests, and the promises that every result has to keep."""

import base64
import unicodedata
from functools import partial

from depesche.mail.message import Message, Refusal
from depesche.reading.own_text import messages
from tests.helpers import BOARD

read_bytes = partial(messages.read_bytes, BOARD)
read_pasted = partial(messages.read_pasted, BOARD)
read_path = partial(messages.read_path, BOARD)

SUBJECT = "D-0007 – H1904 – Österreich-Ungarn"
ORDERS = """\
Befehle:
A VIE – GAL
F TRI S A TYR – VEN

Rückzüge:
Falls Russland BUD einnimmt:
A SER – ALB

Pressemitteilung:
Der Kaiser grüßt „seine“ Völker …
"""
OLD = "Befehle:\nA VIE – BOH\nF TRI – ADR\n"
KAISER = "kaiser@example.org"
GM = "sl@example.org"


def encoded_word(text):
    return f"=?utf-8?b?{base64.b64encode(text.encode()).decode()}?="


def part(body, content_type="text/plain; charset=utf-8", **headers):
    headers = {"Content-Type": content_type, **{name.replace("_", "-"): value for name, value in headers.items()}}
    head = "".join(f"{name}: {value}\n" for name, value in headers.items() if value is not None)
    return f"{head}\n".encode() + (body if isinstance(body, bytes) else body.encode())


def mail(body=ORDERS, content_type="text/plain; charset=utf-8", subject=SUBJECT, **headers):
    usual = {
        "From": f"Kaiser <{KAISER}>",
        "To": GM,
        "Date": "Sun, 08 Mar 2026 15:10:00 +0100",
        "Message_ID": "<1@example.org>",
        "Subject": encoded_word(subject),
        "MIME_Version": "1.0",
    }
    return part(body, content_type, **(usual | headers))


def multipart(kind, *parts):
    """The first two arguments of `mail` or `part`."""
    boundary = f"{kind}{sum(map(len, parts))}x"
    body = b"".join(f"--{boundary}\n".encode() + each + b"\n" for each in parts) + f"--{boundary}--\n".encode()
    return body, f'multipart/{kind}; boundary="{boundary}"'


def attached(name, data, content_type="application/octet-stream"):
    disposition = f'attachment; filename="{name}"'
    return part(
        base64.encodebytes(data), content_type, Content_Disposition=disposition, Content_Transfer_Encoding="base64"
    )


def html_mail(page, **headers):
    return mail(page, "text/html; charset=utf-8", **headers)


def mailbox(*mails):
    escaped = (each.replace(b"\nFrom ", b"\n>From ") for each in mails)
    return b"".join(b"From - Sun Mar 08 15:11:00 2026\n" + each + b"\n" for each in escaped)


def quoted(text):
    return "".join(f"> {line}".rstrip() + "\n" for line in text.splitlines())


def tagged(text, before="<div>", after="</div>", empty="<br>"):
    return "".join(f"{before}{line or empty}{after}\n" for line in text.splitlines())


def one(data, name="mail.eml"):
    (message,) = read_bytes(data.encode() if isinstance(data, str) else data, name)
    assert isinstance(message, Message), message
    return message


def refusal(data, name="mail.eml"):
    (result,) = read_bytes(data, name)
    assert isinstance(result, Refusal), result
    return result.reason


def remarks(message):
    return " ".join(map(str, message.remarks))


def check_promises(results):
    for result in results:
        if isinstance(result, Refusal):
            assert result.reason
            assert not result.reason.startswith("The mail is damaged ("), "an exception reached the last resort"
            continue
        files = [text for each in result.attachments for text in (each.name, each.content_type, each.text or "")]
        for text in (result.subject, result.body, result.omitted, result.sender or "", remarks(result), *files):
            text.encode()
            assert not {"\0", "\r"} & set(text)
        assert unicodedata.is_normalized("NFC", result.body)
        assert "\n" not in result.subject
        assert all(moment is None or moment.utcoffset() is not None for moment in (result.date, result.arrival))
        assert len(result.fingerprint) == 64
