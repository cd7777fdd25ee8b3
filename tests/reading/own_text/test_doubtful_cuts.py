"""What may be the sender's own text stays, marked so that it is asked about."""

import pytest

from depesche.mail.composing import Outgoing, as_eml, as_text
from tests.mail.helpers import OLD, ORDERS, SUBJECT, mail, one, quoted, remarks
from tests.mail.programs import GMX, MARKED_QUOTES, OUTLOOK_DE, UNMARKED_QUOTES

REPLY = f"AW: {SUBJECT}"
PRESS = "Befehle:\nA VIE H\n\nPresse:\nErstens.\n"


@pytest.mark.parametrize("dashes", ["-- ", "--", "--\xa0"])
@pytest.mark.parametrize("signature", ["", "-- \nFranz\n"])
def test_dashes_in_the_press_of_depesches_own_mail_cut_nothing(dashes, signature):
    outgoing = Outgoing(subject=SUBJECT, text=f"{PRESS}{dashes}\nZweitens.\n", kind="orders")
    for message in (one(as_eml(outgoing) + signature.encode()), one(as_text(outgoing) + signature, "mail.txt")):
        assert message.body == f"{PRESS} --\nZweitens.\n"
        assert "Zweitens" not in message.omitted


@pytest.mark.parametrize("rule", ["-- ", "--"])
@pytest.mark.parametrize("tail", ["Zweitens.\n", "und so weiter\n", "Franz\nPS Nicht Drucken\n", "Extrablatt\n" * 13])
@pytest.mark.parametrize("signature", ["", "-- \nFranz\n"])
@pytest.mark.parametrize("press", [PRESS, "In Wien packt man.\n"], ids=["white", "grey"])
def test_press_below_a_separator_is_kept_as_a_postscript(press, rule, tail, signature):
    assert one(mail(f"{press}{rule}\n{tail}{signature}")).body == f"{press}PS, or a signature:\n{rule}\n{tail}"


def test_a_name_below_the_press_is_cut_with_a_remark():
    message = one(mail(f"{PRESS}-- \nFranz\n"))
    assert (message.body, "not for press" in remarks(message)) == (PRESS, True)


@pytest.mark.parametrize("rule", ["-- ", "--", "-----"])
@pytest.mark.parametrize("afterthought", ["Ach nein, Wien bleibt doch stehen", "doch nicht", "Vergiss Galizien!"])
def test_an_afterthought_below_the_signature_is_kept(rule, afterthought):
    assert afterthought in one(mail(f"A VIE – GAL\n{rule}\nFranz\nTel. 0123\n\n{afterthought}\n")).body


def test_an_order_below_the_signature_is_kept_as_a_postscript():
    tail = "-- \nFranz\nA VIE – BOH\n"
    assert one(mail(f"A VIE – GAL\n{tail}")).body == f"A VIE – GAL\nPS, or a signature:\n{tail}"


def test_a_footer_with_words_of_the_senders_is_kept():
    text = "A VIE – GAL\nGesendet vom Handy, bitte ignorieren\n"
    assert one(mail(text)).body == text


@pytest.mark.parametrize("introduction", ["Franz Joseph schrieb:", "Franz wrote:", "Zitat von Franz:"])
def test_an_older_mail_below_a_bare_name_stays_with_that_line(introduction):
    text = f"{ORDERS}\n{introduction}\n{OLD}"
    assert one(mail(text, subject=REPLY)).body == text


@pytest.mark.parametrize("name", UNMARKED_QUOTES)
@pytest.mark.parametrize(
    ("above", "below"), [("", ORDERS), ("A BUD H\nRest siehe unten\n", ""), ("A BUD H\n", "[Franz] lieber Galizien\n")]
)
def test_a_quote_that_may_hold_the_answer_stays_with_its_header(name, above, below):
    text = f"{above}{UNMARKED_QUOTES[name]}{below}"
    message = one(mail(text, subject=REPLY))
    assert "".join(message.body.split()) == "".join(text.split())
    assert "inside the quoted mail" in remarks(message)


def test_an_answer_between_indented_lines_stays_with_the_header():
    text = "A BUD H\n\nAm 01.03.26, 15:02 schrieb SL <sl@example.org>:\n\n    A VIE – BOH\nlieber nicht\n    F TRI H\n"
    assert one(mail(text, subject=REPLY)).body == text


@pytest.mark.parametrize(
    ("quote", "answer", "told"),
    [
        ("Deine Einheiten:\nA VIE", "nach GAL", "A VIE"),
        ("A VIE – BOH", "streichen", "A VIE – BOH"),
        ("Remis?", "Ja", "Remis?"),
        ("Falls BUD fällt:", "R F TRI", "Falls BUD fällt:"),
        ("Rückzüge:\nA VIE – TYR", "A VIE – BOH", "Rückzüge:"),
    ],
)
@pytest.mark.parametrize("gap", ["", "\n"])
def test_an_answer_that_needs_its_quote_is_told_what_it_answers(quote, answer, told, gap):
    message = one(mail(f"A BUD H\n{quoted(quote)}{gap}{answer}\n", subject=REPLY))
    assert message.body == f"A BUD H\n{gap}In answer to “{told}”:\n{answer}\n"


def test_a_marked_quote_that_the_sender_points_to_stays_unless_he_answers_below_it():
    own, quote = "A BUD H\nRest siehe unten\n", MARKED_QUOTES["thunderbird de"]
    assert one(mail(own + quote, subject=REPLY)).body == f"{own}Marked as a quote:\n{quote}"
    assert one(mail(f"{own}{quote}A VIE H\n", subject=REPLY)).body == f"{own}A VIE H\n"


def test_no_quoted_word_gets_into_grey_press():
    assert one(mail("> Was gibt es Neues?\nIn Wien packt man.\n", subject=REPLY)).body == "In Wien packt man.\n"


@pytest.mark.parametrize("marked", ["> F TRI – ALB\n", "> GAL\n"])
def test_marks_among_the_orders_of_a_mail_that_answers_none(marked):
    assert one(mail(f"A BUD H\n{marked}")).body == f"A BUD H\nMarked as a quote:\n{marked}"


@pytest.mark.parametrize("line", ["PS: Wien bleibt stehen", "Korrektur: doch nicht", "PS: Geheim"])
@pytest.mark.parametrize("gap", ["", "\n"])
@pytest.mark.parametrize(
    "header", [OUTLOOK_DE, GMX, f"Envoyé : 1 mars 2026 15:02\nDe : a@example.org\nObjet : {SUBJECT}\n"], ids=range(3)
)
def test_a_labelled_line_right_above_a_header_is_kept(line, gap, header):
    assert one(mail(f"A BUD H\n{line}\n{gap}{header}{OLD}", subject=REPLY)).body == f"A BUD H\n{line}\n"


def test_a_form_is_no_header():
    text = f"{PRESS}Ort: Wien\nTermin: 1. März 2026, 15:00\nKontakt: kaiser@example.org\nAlle sind geladen.\n"
    assert one(mail(text)).body == text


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
