from datetime import UTC, datetime

import pytest

from tests.mail.helpers import (
    GM,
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
    read_bytes,
    remarks,
)
from tests.mail.programs import FORWARDS, HTML_FORWARDS, OUTLOOK_DE

BY_GM = {"subject": f"WG: {SUBJECT}", "From": GM, "Received": "by mx.example.org; Sun, 8 Mar 2026 14:11:00 +0000"}
WRITTEN = datetime(2026, 3, 1, 14, 2, tzinfo=UTC)
THUNDERBIRD = FORWARDS["thunderbird de"]


def check(message, date=WRITTEN):
    assert (message.subject, message.body, message.date) == (SUBJECT, ORDERS, date)
    assert (message.sender, message.forwarded_by) == (KAISER, GM)
    assert message.arrival == datetime(2026, 3, 8, 14, 11, tzinfo=UTC)


@pytest.mark.parametrize("name", FORWARDS)
def test_inline(name):
    message = one(mail(f"Kam an meine alte Adresse.\n\n{FORWARDS[name]}", **BY_GM))
    check(message)
    assert "alte Adresse" in message.omitted
    assert "A VIE" not in message.omitted


@pytest.mark.parametrize("name", HTML_FORWARDS)
def test_inline_in_html(name):
    check(one(html_mail(HTML_FORWARDS[name], **BY_GM)))


@pytest.mark.parametrize("name", FORWARDS)
def test_saved_as_text_it_has_no_sender(name):
    message = one(f"Betreff: Fwd: {SUBJECT}\n\n{FORWARDS[name]}", "mail.txt")
    assert (message.subject, message.body, message.sender, message.forwarded_by) == (SUBJECT, ORDERS, None, None)


@pytest.mark.parametrize("name", [name for name in FORWARDS if SUBJECT[:6] in FORWARDS[name]])
def test_copied_without_the_outer_subject(name):
    message = one(FORWARDS[name], "mail.txt")
    assert (message.subject, message.body) == (SUBJECT, ORDERS)


@pytest.mark.parametrize("wrap", ["part", "file", "base64"])
def test_attached(wrap):
    inner = mail(Date="Sun, 1 Mar 2026 15:02:00 +0100", Received="by x; Sun, 1 Mar 2026 15:03:00 +0100")
    enclosure = {
        "part": part(inner, "message/rfc822"),
        "file": attached("mail.eml", inner),
        "base64": attached("mail.eml", inner, "message/rfc822"),
    }[wrap]
    check(one(mail(*multipart("mixed", part("Anbei."), enclosure), **BY_GM)))


def test_several_attached_mails():
    inner = [
        part(mail(text, From=f"{name}@example.org"), "message/rfc822") for name, text in (("a", ORDERS), ("b", OLD))
    ]
    first, second = read_bytes(mail(*multipart("mixed", *inner), **BY_GM), "all.eml")
    assert [(each.source, each.sender, each.body) for each in (first, second)] == [
        ("all.eml (1)", "a@example.org", ORDERS),
        ("all.eml (2)", "b@example.org", OLD),
    ]
    assert [each.fingerprint for each in read_bytes(second.raw, second.source)] == [
        first.fingerprint,
        second.fingerprint,
    ]
    assert first.fingerprint != second.fingerprint


def test_a_forward_of_a_forward_names_the_outermost_sender():
    middle = f"---------- Forwarded message ---------\nFrom: zar@example.org\nSubject: Fwd: {SUBJECT}\n\n{THUNDERBIRD}"
    check(one(mail(middle, **BY_GM)))


@pytest.mark.parametrize("subject", ["", "meine Züge"])
def test_the_forwarder_can_supply_the_subject(subject):
    check(one(mail(THUNDERBIRD.replace(SUBJECT, subject), **BY_GM)))


def test_a_forward_without_a_header_has_no_usable_sender():
    message = one(mail(f"---------- Forwarded message ---------\n\n{ORDERS}", **BY_GM))
    assert (message.subject, message.body, message.sender, message.forwarded_by) == (SUBJECT, ORDERS, "", GM)


def test_the_prefix_alone_makes_no_forward():
    message = one(mail(subject=f"Fwd: {SUBJECT}"))
    assert (message.body, message.forwarded_by) == (ORDERS, None)


def test_orders_above_a_forward_are_a_mail_of_their_own():
    inner, own = read_bytes(mail(f"Korrektur:\nA VIE H\n\n{THUNDERBIRD}", **BY_GM), "mail.eml")
    check(inner)
    assert (own.body, own.sender, own.forwarded_by) == ("Korrektur:\nA VIE H\n", GM, None)
    assert own.date > inner.date
    assert "above a forwarded mail" in remarks(own)


def test_a_rivals_proposal_does_not_borrow_the_subject_of_the_orders_above_it():
    inner, _own = read_bytes(mail(f"A VIE H\n\n{THUNDERBIRD.replace(SUBJECT, 'Vorschlag')}", **BY_GM), "mail.eml")
    assert inner.subject == "Vorschlag"


def test_a_reply_with_the_old_mail_attached():
    message = one(mail(*multipart("mixed", part(ORDERS), part(mail(OLD), "message/rfc822")), subject=f"Re: {SUBJECT}"))
    assert (message.body, message.forwarded_by) == (ORDERS, None)
    assert "taken for a quote" in remarks(message)


def test_the_inner_mail_loses_its_quote_and_keeps_its_attachment():
    text = f"{THUNDERBIRD}\n{OUTLOOK_DE}{OLD}"
    message = one(mail(*multipart("mixed", part(text), attached("mehr.txt", b"B A VIE")), **BY_GM))
    check(message)
    assert [each.text for each in message.attachments] == ["B A VIE"]


def test_a_bounce_is_no_forward():
    report = multipart("report", part("Unzustellbar"), part(mail(), "message/rfc822"))
    message = one(mail(*report, From="daemon@example.org", subject="Undelivered"))
    assert (message.body, message.sender, message.forwarded_by) == ("Unzustellbar\n", "daemon@example.org", None)


def test_a_typed_forward_does_not_make_the_true_mail_look_known():
    forged = mail(*multipart("mixed", part(mail(), "message/rfc822")), From="zar@example.org")
    assert one(forged).fingerprint != one(mail()).fingerprint


@pytest.mark.parametrize(("note", "count"), [("Wien soll doch stehen bleiben.", 2), ("Hier nochmal meine Züge.", 1)])
def test_a_note_above_ones_own_mail_counts_if_it_may_change_that(note, count):
    messages = read_bytes(mail(f"{note}\n\n{THUNDERBIRD}", subject=f"WG: {SUBJECT}"), "mail.eml")
    assert [one.body for one in messages] == [ORDERS, f"{note}\n"][:count]


def test_the_answer_to_a_question_about_a_retreat_is_told_what_it_answers():
    quote = f"Am 01.03.2026 um 14:02 schrieb Klaus <{GM}>:\n> Wohin soll sich Wien zurückziehen?"
    assert one(mail(f"A VIE - BUD\n\n{quote}", subject=f"Re: {SUBJECT}")).body.startswith("In answer to “Wohin")


def test_a_list_within_a_list_is_indented():
    page = "<ul><li>Falls ich RUM bekomme:<ul><li>B A VIE</li></ul></li><li>B F TRI</li></ul>"
    assert one(html_mail(page)).body == "Falls ich RUM bekomme:\n  B A VIE\nB F TRI\n"
