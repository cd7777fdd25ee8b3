import pytest

from depesche.mail.replying import answerable
from tests.mail.helpers import mail


@pytest.mark.parametrize(
    "headers",
    [
        {"Auto_Submitted": "auto-replied"},
        {"Auto_Submitted": "Auto-Generated; owner=x"},
        {"Precedence": "bulk"},
        {"Return_Path": "<>"},
        {"List_Id": "<club.example.org>"},
        {"X_Autoreply": "yes"},
        {"From": "Post <MAILER-DAEMON@example.org>"},
    ],
)
def test_an_automatic_mail_is_known(headers):
    assert answerable(mail(**headers)).is_automatic


def test_a_persons_mail_is_answered_in_its_thread():
    found = answerable(mail(Auto_Submitted="no (really)", Message_ID="<c@x>", References="<a@x>\n <b@x> Grüße"))
    assert (found.is_automatic, found.thread) == (False, ("<a@x>", "<b@x>", "<c@x>"))
    assert answerable(mail(Message_ID=None, References="<a@x>")).thread == ()
