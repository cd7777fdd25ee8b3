"""One file of each kind, as seeds for mutation."""

from compressed_rtf import compress

from tests.mail.compound_file import outlook_file
from tests.mail.helpers import ORDERS, SUBJECT, attached, html_mail, mail, mailbox, multipart, part, tagged
from tests.mail.programs import FOOTERS, FORWARDS, HTML_FORWARDS, HTML_REPLIES, MARKED_QUOTES, UNMARKED_QUOTES

SAMPLES = [
    *(mail(f"{ORDERS}\n{FOOTERS[0]}\n{text}", "text/plain; format=flowed") for text in MARKED_QUOTES.values()),
    *(f"Betreff: {SUBJECT}\n{ORDERS}\n{text}".encode() for text in UNMARKED_QUOTES.values()),
    *(mail(text, subject=f"WG: {SUBJECT}") for text in FORWARDS.values()),
    *(html_mail(page) for page in (*HTML_REPLIES.values(), *HTML_FORWARDS.values())),
    mail(*multipart("alternative", part(ORDERS), part(tagged(ORDERS), "text/html; charset*=utf-8''latin1"))),
    mail(*multipart("mixed", part(mail(), "message/rfc822"), attached("a.txt", ORDERS.encode("utf-16")))),
    mail(f"-----BEGIN PGP SIGNED MESSAGE-----\nHash: SHA1\n\n- {ORDERS}-----BEGIN PGP SIGNATURE-----\n\nx\n"),
    mail(f"{ORDERS}\nDe : a@example.org\nEnvoyé : 1 mars 2026 15:02\nObjet : {SUBJECT}\n\n{ORDERS}"),
    outlook_file({0x1009: compress(rb"{\rtf1\ansicpg1252 A VIE \'96 {\strike BOH}GAL\par\u252?}", compressed=False)}),
    mailbox(mail(Received="by x; Sun, 8 Mar 2026 14:11:00 +0000"), mail()),
    outlook_file({0x0037: SUBJECT, 0x1000: ORDERS, 0x3FFD: 1252}, [{0x3707: "a.txt", 0x3701: b"A VIE H"}]),
]
