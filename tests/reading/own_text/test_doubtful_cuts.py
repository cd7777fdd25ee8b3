"""Dashes in the press, and quotes that have neither a date nor marks."""

import pytest

from depesche.mail.composing import Outgoing, as_eml, as_text
from tests.mail.helpers import OLD, ORDERS, SUBJECT, mail, one, remarks

PRESS = "Befehle:\nA VIE H\n\nPresse:\nErstens.\n"


@pytest.mark.parametrize("dashes", ["-- ", "--", "--\xa0"])
@pytest.mark.parametrize("signature", ["", "-- \nFranz\n"])
def test_dashes_in_the_press_of_depesches_own_mail_cut_nothing(dashes, signature):
    outgoing = Outgoing(subject=SUBJECT, text=f"{PRESS}{dashes}\nZweitens.\n", kind="orders")
    for message in (one(as_eml(outgoing) + signature.encode()), one(as_text(outgoing) + signature, "mail.txt")):
        assert message.body == f"{PRESS} --\nZweitens.\n"
        assert "Zweitens" not in message.omitted


@pytest.mark.parametrize(
    ("tail", "is_doubtful"), [("Franz\n", False), ("Zweitens.\n-- \nFranz\n", True), ("Und weiter.\n" * 13, True)]
)
def test_more_than_a_signature_below_the_separator_gets_a_remark(tail, is_doubtful):
    message = one(mail(f"{PRESS}-- \n{tail}"))
    assert message.body == PRESS
    assert ("not for press" in remarks(message)) is is_doubtful


@pytest.mark.parametrize("introduction", ["Franz Joseph schrieb:", "Franz wrote:", "Zitat von Franz:"])
@pytest.mark.parametrize(
    ("own", "prefix"), [(ORDERS, ""), (ORDERS, "Re: "), ("A VIE – GAL\n", "AW: "), ("Danke!\n", "Re: ")], ids=range(4)
)
def test_an_older_mail_below_a_bare_name_is_a_quote(introduction, own, prefix):
    message = one(mail(f"{own}\n{introduction}\n{OLD}", subject=prefix + SUBJECT))
    assert message.body == own
    assert f"What follows “{introduction}” was taken for a quote." in remarks(message)


@pytest.mark.parametrize(
    "body",
    [
        f"{PRESS}Die Times schrieb:\nA VIE – BOH sei geplant.\n",
        "Presse:\nDie Times schrieb:\nKrieg!\n\nBefehle:\nA VIE H\n",
        f"Wie ich schon schrieb:\n{OLD}",
        "A VIE H\nDer Zar schrieb:\nEr will Frieden.\n",
    ],
    ids=range(4),
)
def test_a_newspaper_or_the_sender_may_say_who_wrote(body):
    assert one(mail(body, subject=f"Re: {SUBJECT}")).body == body


def test_orders_far_below_a_bare_name_count_with_a_remark():
    body = f"Der Zar schrieb:\nEr will Frieden.\n\n{OLD}"
    message = one(mail(body, subject=f"Re: {SUBJECT}"))
    assert (message.body, "may be a quote" in remarks(message)) == (body, True)
