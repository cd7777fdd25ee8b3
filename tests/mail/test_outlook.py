from datetime import UTC, datetime

import pytest
from compressed_rtf import compress

from tests.mail.compound_file import compound_file, message_tree, outlook_file
from tests.mail.helpers import GM, KAISER, OLD, ORDERS, SUBJECT, attached, mail, multipart, one, part, refusal, remarks
from tests.mail.programs import OUTLOOK_DE, word

SENT = datetime(2026, 3, 8, 14, 10, tzinfo=UTC)
PROPERTIES = {0x0037: SUBJECT, 0x0039: SENT, 0x0C1F: "/O=EXCHANGE/CN=KAISER", 0x5D01: KAISER}
WITH_BODY = PROPERTIES | {0x1000: ORDERS.replace("\n", "\r\n")}
FORWARD = {0x0037: f"WG: {SUBJECT}", 0x5D01: GM, 0x1000: "Anbei"}


@pytest.mark.parametrize(
    "data",
    [
        outlook_file(WITH_BODY),
        outlook_file(WITH_BODY, codec="cp1252"),
        outlook_file(WITH_BODY | {0x3FFD: 1252, 0x3FDE: 65001}, codec="cp1252"),
        outlook_file(PROPERTIES | {0x1013: word(ORDERS).encode("cp1252"), 0x3FDE: 28591}),
        outlook_file(PROPERTIES | {0x1000: f"{ORDERS}\n{OUTLOOK_DE}{OLD * 200}\0"}),
    ],
    ids=["unicode", "ansi", "ansi with another internet code page", "html only", "long reply"],
)
def test_reads_like_the_clean_mail(data):
    message = one(data, "mail.dat")
    assert (message.subject, message.body, message.sender, message.date) == (SUBJECT, ORDERS, KAISER, SENT)
    assert message.arrival is None


def test_a_received_mail_is_the_same_as_its_eml():
    eml = mail(Received="by mx; Sun, 8 Mar 2026 14:11:00 +0000", X_Depesche="orders")
    message = one(outlook_file(WITH_BODY | {0x007D: eml.decode().partition("\n\n")[0]}))
    assert (message.arrival, message.kind) == (datetime(2026, 3, 8, 14, 11, tzinfo=UTC), "orders")
    assert message.fingerprint == one(eml).fingerprint


def test_attachments():
    files = [{0x3707: "Züge.txt", 0x3701: OLD.encode("cp1252")}, {0x3707: "Züge.docx", 0x3701: b"PK\3\4"}]
    message = one(outlook_file(WITH_BODY, files))
    assert [each.text for each in message.attachments] == [OLD, None]
    assert "Züge.docx" in remarks(message)


@pytest.mark.parametrize(
    "data",
    [
        outlook_file(FORWARD, [{0x3705: 5, 0x3701: message_tree(WITH_BODY, header_size=24)}]),
        outlook_file(FORWARD, [{0x3707: "mail.eml", 0x3701: mail()}]),
        mail(*multipart("mixed", attached("mail.msg", outlook_file(WITH_BODY))), From=GM),
    ],
    ids=["msg in msg", "eml in msg", "msg in eml"],
)
def test_attached_forwards(data):
    message = one(data)
    assert (message.body, message.sender, message.forwarded_by, message.date) == (ORDERS, KAISER, GM, SENT)


def test_refusals_name_the_cause():
    assert "damaged" in refusal(outlook_file(WITH_BODY)[:1200])
    assert "no Outlook mail" in refusal(compound_file({"Workbook": b"cells"}))
    assert "Word" in refusal(compound_file({"WordDocument": b"text"}), "orders.doc")
    assert "damaged" in refusal(outlook_file(PROPERTIES | {0x1009: b"LZFu"}))


def test_a_stream_that_claims_gigabytes_is_refused():
    data = bytearray(outlook_file(WITH_BODY))
    entry = data.index("__substg1.0_1000001F".encode("utf-16-le"))
    data[entry + 120 : entry + 124] = b"\xff\xff\xff\x7f"
    assert "damaged" in refusal(bytes(data))


FONTS = r"{\fonttbl{\f0\fswiss\fcharset0 Arial;}{\f1\fnil\fcharset2 Wingdings;}{\f2\fswiss\fcharset204 Arial;}}"
RICH_TEXTS = {
    "wrapped page": r"\fromhtml1 " + FONTS + r"{\*\htmltag64 <p class=MsoNormal>}\htmlrtf {\f0 \htmlrtf0 Z\'fcge:"
    r"{\*\htmltag116 <br>}\htmlrtf \line \htmlrtf0 A VIE {\*\htmltag84 &#8211;}\htmlrtf \'96\htmlrtf0  "
    r"{\*\htmltag84 <s>}\htmlrtf {\strike \htmlrtf0 BOH\htmlrtf }\htmlrtf0{\*\htmltag92 </s>}GAL{\*\htmltag116 <br>}"
    r'{\*\mhtmltag84 <img src="x">}F TRI {\*\htmltag148 <span style="font-family:Wingdings">}\'e0'
    r"{\*\htmltag156 </span>} ALB{\*\htmltag116 <br>}{\f2 \'e4\'e0} \u-10179?\u-8704?\htmlrtf }\htmlrtf0",
    "rich text": FONTS + r"{\colortbl;\red0;}{\*\generator Riched20;}\pard Z\u252\'3fge:\par A VIE \endash  "
    r"\strike BOH\strike0 GAL{\v geheim}\par"
    "\r\n"
    r"F TRI {\f1 \'e0} ALB\line {\f2 \'e4\'e0} \u-10179?\u-8704?\par",
}


@pytest.mark.parametrize("name", RICH_TEXTS)
@pytest.mark.parametrize("plain", ["", "Züge:\nA VIE – BOHGAL\nF TRI à ALB"])
def test_formatting_that_lies_in_the_rtf(name, plain):
    rtf = compress(rb"{\rtf1\ansi\ansicpg1252" + RICH_TEXTS[name].encode() + b"}")
    message = one(outlook_file(PROPERTIES | {0x1000: plain, 0x1009: rtf}))
    assert message.body == "Züge:\nA VIE – GAL\nF TRI → ALB\nда 😀\n"
    assert "“BOH”" in remarks(message)


def test_damaged_formatting_is_named():
    message = one(outlook_file(WITH_BODY | {0x1009: compress(rb"{\rtf1 A VIE H}")[:-3]}))
    assert (message.body, "formatting is damaged" in remarks(message)) == (ORDERS, True)


@pytest.mark.parametrize("place", [0x5D01, 0x5D02, 0x5D0A])
def test_an_exchange_sender(place):
    path = "/O=CLUB/OU=GROUP/CN=RECIPIENTS/CN=KAISER@CLUB"
    assert one(outlook_file({0x1000: ORDERS, 0x0065: path, 0x0C1F: path, place: KAISER})).sender == KAISER


def test_a_clear_signed_mail():
    content = part(*multipart("signed", part(ORDERS), attached("smime.p7s", bytes(9), "application/pkcs7-signature")))
    files = [{0x370E: "multipart/signed", 0x3701: content}]
    message = one(outlook_file(PROPERTIES | {0x001A: "IPM.Note.SMIME.MultipartSigned"}, files))
    assert (message.subject, message.body, message.sender, message.forwarded_by) == (SUBJECT, ORDERS, KAISER, None)
