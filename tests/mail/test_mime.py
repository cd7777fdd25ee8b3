import base64
import quopri
import unicodedata
from datetime import UTC, datetime

import pytest

from tests.mail.helpers import (
    KAISER,
    OLD,
    ORDERS,
    SUBJECT,
    attached,
    html_mail,
    mail,
    multipart,
    one,
    part,
    refusal,
    remarks,
    tagged,
)
from tests.mail.programs import word

HTML = "text/html; charset=utf-8"
WINDOWS = ORDERS.encode("cp1252")
SAME_MAIL = {
    "crlf": mail().replace(b"\n", b"\r\n"),
    "cr": mail().replace(b"\n", b"\r"),
    "doubled cr": mail().replace(b"\n", b"\r\r\n"),
    "mark": b"\xef\xbb\xbf" + mail(),
    "empty line first": b"\n" + mail(),
    "saved as utf-16": mail().decode().encode("utf-16"),
    "apple emlx": b"%d    \n%s<?xml?><plist/>" % (len(mail()), mail()),
    "quoted-printable": mail(quopri.encodestring(ORDERS.encode()), Content_Transfer_Encoding="Quoted-Printable "),
    "base64": mail(base64.encodebytes(ORDERS.encode()), Content_Transfer_Encoding="base64"),
    "utf-16": mail(
        base64.encodebytes(ORDERS.encode("utf-16")), "text/plain; charset=utf-16", Content_Transfer_Encoding="base64"
    ),
    "windows-1252": mail(WINDOWS, "text/plain; charset=windows-1252"),
    "called latin-1": mail(WINDOWS, "text/plain; charset=ISO-8859-1"),
    "called latin-9": mail(WINDOWS, "text/plain; charset=ISO-8859-15"),
    "called utf-8": mail(WINDOWS),
    "utf-8 called latin-1": mail(ORDERS, "text/plain; charset=iso-8859-1"),
    "unknown charset": mail(WINDOWS, "text/plain; charset=x-unknown"),
    "no charset": mail(ORDERS, None),
    "decomposed": mail(unicodedata.normalize("NFD", ORDERS), subject=unicodedata.normalize("NFD", SUBJECT)),
    "raw subject": mail(Subject=SUBJECT),
    "folded subject": mail(
        Subject="D-0007 =?utf-8?q?=E2=80?=\n =?UTF-8?Q?=93?= H1904\n\t=?iso-8859-1?Q?=96_=D6?=sterreich-Ungarn"
    ),
    "flowed": mail(ORDERS.replace("S A", "S \nA"), "text/plain; charset=utf-8; format=flowed"),
    "flowed, delsp": mail(ORDERS.replace("Russ", "Russ \n"), "text/plain; charset=utf-8; Format=Flowed; DelSp=Yes"),
    "alternative": mail(*multipart("alternative", part(ORDERS), part(tagged(ORDERS), HTML))),
    "plain stand-in": mail(*multipart("alternative", part("Bitte HTML einschalten."), part(tagged(ORDERS), HTML))),
    "signed": mail(*multipart("signed", part(ORDERS), attached("smime.p7s", b"\0" * 9, "application/pkcs7-signature"))),
    "gmail html": html_mail(tagged(ORDERS)),
    "word html": html_mail(word(ORDERS.replace(" –", "&nbsp;&#8211;"))),
    "paragraphs": html_mail("".join(f"<P>{each.strip().replace(chr(10), '<BR>')}" for each in ORDERS.split("\n\n"))),
    "tight paragraphs": html_mail("<style>P {margin-top:0;margin-bottom:0;}</style>" + tagged(ORDERS, "<p>", "</p>")),
    "pre": html_mail(f"<pre>{ORDERS}</pre>"),
    "indented": html_mail(f'<blockquote style="margin:0 0 0 40px;border:none">{tagged(ORDERS)}</blockquote>'),
    "html with its own charset": mail(b'<meta charset="windows-1252"><pre>' + WINDOWS, "text/html"),
}


@pytest.mark.parametrize("name", SAME_MAIL)
def test_reads_like_the_clean_mail(name):
    message = one(SAME_MAIL[name], "no suffix")
    assert (message.subject, message.body, message.sender, message.remarks) == (SUBJECT, ORDERS, KAISER, ())
    assert message.raw == SAME_MAIL[name]


def test_other_alphabets():
    assert one(mail("Привет\n".encode("koi8-r"), "text/plain; charset=koi8-r")).body == "Привет\n"


def test_flowed_text_keeps_empty_lines_typed_marks_and_the_signature_apart():
    text = "Falls BUD fällt: \n\nA VIE – GAL \n\n > A SER H\n> alt \n> und lang\n-- \nFranz\n"
    message = one(mail(text, "text/plain; format=flowed", subject="Re: x"))
    assert message.body == "Falls BUD fällt: \n\nA VIE – GAL \n\n > A SER H\n"
    assert message.omitted == "> alt und lang\n-- \nFranz\n"


@pytest.mark.parametrize(
    ("value", "address"),
    [
        ("KAISER@Example.org", KAISER),
        (f'"Josef, Franz" <{KAISER}>', KAISER),
        (f"Josef, Franz <{KAISER}>", KAISER),
        (f"{KAISER} (Franz)", KAISER),
        (f'"zar@example.org" <{KAISER}>', KAISER),
        (f'"<zar@example.org>" <{KAISER}>', KAISER),
        (f"=?utf-8?q?zar=40example.org?= <{KAISER}>", KAISER),
        (f"zar@example.org, {KAISER}", ""),
        (f"zar@example.org, Franz <{KAISER}>", ""),
        (f"zar@example.org\nFrom: {KAISER}", ""),
        ("Franz", ""),
        ("Franz <", ""),
        (f"Jürgen Müller <{KAISER}>", KAISER),
        (f"{KAISER} <{KAISER}>", KAISER),
        (None, ""),
    ],
)
def test_sender(value, address):
    assert one(mail(From=value)).sender == address


def test_arrival_is_the_topmost_received_header():
    hops = "from a (b; c)\n\tby d; Sun,  8 Mar 2026 07:20:00 -0700 (PDT)\nReceived: by e; Sun, 8 Mar 2026 10:00:00 GMT"
    message = one(mail(Received=hops, X_Depesche="report"))
    assert message.arrival == datetime(2026, 3, 8, 14, 20, tzinfo=UTC)
    assert message.date == datetime(2026, 3, 8, 14, 10, tzinfo=UTC)
    assert message.kind == "report"


@pytest.mark.parametrize("text", ["1 Mar 26 14:02 -0000", "Sun, 1 Mar 2026 09:02:00 EST", "Sun Mar  1 14:02:00 2026"])
def test_dates(text):
    assert one(mail(Date=text)).date == datetime(2026, 3, 1, 14, 2, tzinfo=UTC)


@pytest.mark.parametrize("text", ["", "gestern", "31 Feb 2026 10:00", "1 Mar 2026 10:00 +9999", "1 Jan 9999 00:00"])
def test_an_unreadable_date_is_none(text):
    assert one(mail(Date=text)).date is None


def test_attachments_stay_apart_from_the_body():
    files = (
        attached("=?utf-8?q?Z=C3=BCge.txt?=", ORDERS.encode("utf-16")),
        attached("record.json", b'{"a": 1}', "application/json"),
        attached("C:\\Post\\zuege.pdf", b"%PDF-1.7", "application/pdf"),
        part("x", "image/png", Content_ID="<logo>"),
        part(OLD, "text/plain; name*=utf-8''R%C3%BCck.txt"),
    )
    message = one(mail(*multipart("mixed", part("Anbei."), *files)))
    assert message.body == "Anbei.\n"
    assert [(each.name, each.text, each.may_hold_orders) for each in message.attachments] == [
        ("Züge.txt", ORDERS, True),
        ("record.json", '{"a": 1}', False),
        ("zuege.pdf", None, False),
        ("", None, False),
        ("Rück.txt", OLD, True),
    ]
    assert remarks(message) == "The attachment “zuege.pdf” was not read."


def test_an_attached_text_file_with_a_header_is_still_a_text_file():
    text = f"From: {KAISER}\nSubject: {SUBJECT}\n\n{ORDERS}"
    message = one(mail(*multipart("mixed", attached("orders.txt", text.encode(), "text/plain"))))
    assert (message.forwarded_by, message.attachments[0].text) == (None, text)


def test_apple_puts_attachments_between_pieces_of_text():
    pieces = (part("Befehle:\nA VIE H\n"), attached("bild.png", b"\x89PNG", "image/png"), part("F TRI H\n"))
    assert one(mail(*multipart("mixed", *pieces))).body == "Befehle:\nA VIE H\nF TRI H\n"


@pytest.mark.parametrize(
    "struck", ["<s>A VIE – BOH</s>", '<span style="text-decoration:line-through">A VIE – BOH</span>']
)
def test_a_struck_order_does_not_count(struck):
    twins = part("A VIE – GAL\nA VIE – BOH\n"), part(f"<div>A VIE – GAL</div><div>{struck}</div>", HTML)
    message = one(mail(*multipart("alternative", *twins)))
    assert message.body == "A VIE – GAL\n"
    assert "A VIE – BOH" in remarks(message)


def test_a_struck_line_does_not_end_a_branch():
    page = "Falls BUD fällt:<br>B A VIE<br><s>B A TRI</s><br>B F TRI"
    assert one(html_mail(page)).body == "Falls BUD fällt:\nB A VIE\nB F TRI\n"


def test_an_empty_paragraph_can_be_told_from_the_spacing_between_paragraphs():
    page = tagged("Falls BUD fällt:\nB A VIE\n\nB A TRI", "<p>", "</p>", "&nbsp;")
    assert one(html_mail(page)).body == "Falls BUD fällt:\n\nB A VIE\n\n\n\nB A TRI\n"


def test_outlooks_arrow():
    twins = part("A VIE à GAL"), part('A VIE <span style="font-family:Wingdings">à</span> GAL', HTML)
    assert one(mail(*multipart("alternative", *twins))).body == "A VIE → GAL\n"


def test_only_what_a_reader_sees_of_html_is_text():
    page = (
        "<title>A BUD H</title><script>if (a<b) x('<p>')</script><div style='display:none'>A SER H<br></div>"
        '<ul><li>A <b>V</b>IE -&gt; GAL<li><a title="a <b> c">F TRI</a> H</ul><img src="x" alt="A ALB H">'
        "<table><tr><td>A RUM<td>H</table>1 < 2 &lt;script&gt;"
    )
    assert one(html_mail(page)).body == "A VIE -> GAL\nF TRI H\nA RUM H\n1 < 2 <script>\n"


def test_a_table_pasted_from_word_keeps_each_row_on_a_line():
    cells = "".join(f"<td><p class=MsoNormal>{text}</p></td>" for text in ("A VIE", "–", "GAL"))
    assert one(html_mail(f"<table><tr>{cells}</tr><tr>{cells}</tr></table>")).body == "A VIE – GAL\n" * 2


def test_a_subject_line_pasted_into_the_text():
    message = one(mail(f"Betreff: {SUBJECT}\n\n{ORDERS}", subject="Meine Züge"))
    assert (message.subject, message.body) == (SUBJECT, ORDERS)


def test_damage_is_named():
    assert "could not be decoded" in remarks(one(mail(b"A VIE \x81 GAL")))
    assert "converted this text twice" in remarks(one(mail("RÃ¼ckzÃ¼ge:")))
    assert "cut short" in remarks(one(mail(*multipart("mixed", part(ORDERS)))[:-30]))
    assert "cut short" in remarks(one(SAME_MAIL["base64"][:-10]))
    assert "parts cannot be told apart" in refusal(mail(ORDERS, "multipart/mixed; boundary=missing"))
    assert "encrypted" in refusal(mail(*multipart("encrypted", part("x", "application/pgp-encrypted"))))


@pytest.mark.parametrize("content_type", ["text/plain", "text/plain; charset=utf-8"])
@pytest.mark.parametrize("text", ["Señor Ibáñez", "Voilà, déjà vu à Besançon", "Grüße", "5 € für Åsa"])
def test_windows_text_that_is_not_german(text, content_type):
    assert (
        one(mail(text.encode("cp1252"), content_type)).body == one(text.encode("cp1252"), "a.txt").body == f"{text}\n"
    )


@pytest.mark.parametrize("tag", ['<div title="a > b">', "<div title='a > b'>", "<div\nclass=x title = '<s>'>"])
def test_attributes_are_no_text(tag):
    assert one(html_mail(f"{tag}A VIE H</div>")).body == "A VIE H\n"


def test_a_style_sheet_may_strike_and_hide():
    sheet = "<!-- @page x {size:1in} p:odd {color:red} span.old, .gone {text-decoration: line-through} -->"
    sheet += "#ad {display:none}"
    page = f'<style>{sheet}</style>A VIE <span class="old">– BOH</span>H<div id="ad">A BUD H</div>'
    message = one(html_mail(page))
    assert (message.body, "– BOH" in remarks(message)) == ("A VIE H\n", True)


SIGNATURE = "-----BEGIN PGP SIGNATURE-----\nVersion: 2\n\niQEzBAEBCAAdFiEE+/x\n=AbC1\n-----END PGP SIGNATURE-----\n"


def test_inline_pgp_is_read_as_it_was_typed():
    signed = f"-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA256\n\n- -F TRI\n- - A VIE H\n- -- \nFranz\n{SIGNATURE}"
    assert one(mail(signed)).body == one(signed, "a.txt").body == "-F TRI\n- A VIE H\n"


def test_text_around_the_signed_part_is_kept():
    signed = f"A BUD H\n-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA1\n\nA VIE H\n{SIGNATURE}F TRI H\n"
    assert one(mail(signed)).body == "A BUD H\nA VIE H\nF TRI H\n"


@pytest.mark.parametrize("kind", ["pgp-signature", "pkcs7-signature", "x-pkcs7-signature"])
def test_a_detached_signature_is_passed_over(kind):
    content = part(*multipart("mixed", part(ORDERS), attached("mehr.txt", b"B A VIE")))
    message = one(mail(*multipart("signed", content, part(SIGNATURE, f"application/{kind}"))))
    assert (message.body, message.attachments[0].text, message.remarks) == (ORDERS, "B A VIE", ())


BROKEN = {
    "msg": attached("alt.msg", b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)),
    "eml": attached("alt.eml", mail(OLD, "multipart/mixed; boundary=missing")),
    "empty eml": attached("alt.eml", b"", "message/rfc822"),
    "enclosed": part(mail(OLD, "multipart/mixed; boundary=missing"), "message/rfc822"),
    "encrypted": part(mail("x", "application/pkcs7-mime"), "message/rfc822"),
    "part": part("x", "multipart/related; boundary=missing"),
    "long text": attached("log.txt", b"x\n" * 60_000),
    "deep page": attached("a.html", b"<div>" * 1000),
    "enclosed deep page": part(html_mail("<div>" * 1000), "message/rfc822"),
}


@pytest.mark.parametrize("name", BROKEN)
def test_a_broken_attachment_does_not_cost_the_mail(name):
    message = one(mail(*multipart("mixed", part(ORDERS), BROKEN[name])))
    assert (message.body, message.forwarded_by, "was not read" in remarks(message)) == (ORDERS, None, True)


def test_attached_headers_are_no_forward():
    message = one(mail(*multipart("mixed", part(ORDERS), part(mail("").strip(), "text/rfc822-headers"))))
    assert (message.body, message.remarks) == (ORDERS, ())
