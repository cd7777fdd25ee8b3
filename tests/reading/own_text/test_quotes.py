import pytest

from tests.mail.helpers import OLD, ORDERS, SUBJECT, html_mail, mail, multipart, one, part, quoted, remarks, tagged
from tests.mail.programs import FOOTERS, HTML_REPLIES, MARKED_QUOTES, OUTLOOK_DE, UNMARKED_QUOTES

REPLY = f"AW: {SUBJECT}"
QUOTES = [pytest.param(text, id=name) for each in (MARKED_QUOTES, UNMARKED_QUOTES) for name, text in each.items()]


@pytest.mark.parametrize("subject", [REPLY, SUBJECT, f"AW: WG: {SUBJECT}"])
@pytest.mark.parametrize("quote", QUOTES)
def test_an_answer_above_the_quote(quote, subject):
    message = one(mail(f"{ORDERS}\n{quote}", subject=subject))
    assert (message.body, message.forwarded_by, message.remarks) == (ORDERS, None, ())
    assert "A VIE – BOH" in message.omitted


@pytest.mark.parametrize("quote", QUOTES)
def test_a_reply_saved_as_text(quote):
    assert one(f"Betreff: {REPLY}\n\n{ORDERS}\n{quote}", "reply.txt").body == ORDERS


@pytest.mark.parametrize("name", MARKED_QUOTES)
def test_an_answer_below_the_quote(name):
    assert one(mail(f"{MARKED_QUOTES[name]}\n{ORDERS}", subject=REPLY)).body == ORDERS


@pytest.mark.parametrize("name", HTML_REPLIES)
def test_html_replies(name):
    message = one(html_mail(HTML_REPLIES[name], subject=REPLY))
    assert message.body == ORDERS
    assert "A VIE – BOH" in message.omitted


def test_answers_between_quoted_lines():
    text = "Am 01.03.26 um 15:02 schrieb SL:\n> Befehle:\n> A VIE – BOH\nA VIE – GAL\n>> F TRI H\nF TRI – ALB\n"
    assert one(mail(text, subject=REPLY)).body == "A VIE – GAL\nF TRI – ALB\n"


def test_the_tail_of_a_wrapped_quote_stays_out_of_the_press():
    quote = f"> {'Ich sage dir im Vertrauen, ' * 3}\nwas ich plane\n> und mehr\n"
    assert one(mail(f"{ORDERS}\n{quote}", subject=REPLY)).body == ORDERS


def test_a_line_just_above_the_attribution_is_kept():
    text = "Presse:\nAm 3. Mai greifen wir an\n"
    assert one(mail(text + MARKED_QUOTES["thunderbird de"], subject=REPLY)).body == text


@pytest.mark.parametrize("footer", FOOTERS)
@pytest.mark.parametrize("quote", ["", MARKED_QUOTES["gmail de wrapped"], UNMARKED_QUOTES["outlook de"]])
def test_signatures_and_footers(footer, quote):
    message = one(mail(f"{ORDERS}\n{footer}\n\n{quote}", subject=REPLY))
    assert message.body == ORDERS
    assert footer in message.omitted


@pytest.mark.parametrize("footer", FOOTERS)
def test_grey_press_loses_its_signature(footer):
    assert one(mail(f"In Wien packt man.\n\n{footer}\n")).body == "In Wien packt man.\n"


def test_orders_below_a_footer_count():
    assert one(mail(f"Von meinem iPhone gesendet\n\n{ORDERS}")).body == ORDERS


def test_orders_typed_into_the_signature_box_count():
    assert one(html_mail(f'Servus<div id="AppleMailSignature">{tagged(ORDERS)}</div>')).body == f"Servus\n{ORDERS}"


@pytest.mark.parametrize("rule", ["--", "---", "-----", "_" * 40, "—", "=" * 20])
@pytest.mark.parametrize(
    "below",
    [
        "Rückzüge:",
        "F TRI – ALB",
        "tri-alb",
        "Triest nach Albanien",
        "1. Flotte Triest hält",
        "*A(Bud) → Rum*",
        "Österreich: Bud XXX",
        "+A Vie",
        "D A SER",
        "A Wein - Galizien",
        "Wein - Galizien",
        "keine Aufbauten",
        "Sonst zuerst in fremde, dann in eigene VZ",
        "Remis: ja",
        "Kennwort: Sisi",
    ],
)
def test_a_rule_never_costs_orders(rule, below):
    text = f"A VIE – GAL\n{rule}\n{below}\nkaiser@example.org\n"
    assert one(mail(text)).body == text


@pytest.mark.parametrize("text", ["A VIE – GAL\n-- \nRückzüge:\nA VIE – BOH\n", "Hallo!\n-- \nA VIE – GAL\n"])
def test_the_standard_separator_yields_to_sections_and_to_the_only_orders(text):
    assert one(mail(f"{text}-- \nFranz\n")).body == text


@pytest.mark.parametrize(
    "press",
    [
        "Von: Kaiser\nAn: Zar\nDatum: 1. März 1904, 15:00 Uhr\nBetreff: Ultimatum\n\nRäumt Galizien!",
        "Am 1. März 1904 um 15:00 schrieb der Zar:\nIch will Frieden.",
        "Der Zar schrieb:\n> Ich will Frieden.\nWir lachen.",
        ">>> EXTRABLATT <<<",
        ">>Nie wieder<<, sagte er.",
        "Von meinem Balkon gesendet",
        "Erste Meldung\n-----\nZweite Meldung",
        "Weitergeleitete Nachricht:\nDer Sultan ist krank.",
        "   eingerückt  und   gesperrt  ",
    ],
)
def test_press_stays_word_for_word(press):
    text = f"{ORDERS}\n{press}\n"
    assert one(mail(text)).body == text
    assert one(f"Betreff: {SUBJECT}\n{text}", "mail.txt").body == text


def test_marks_below_a_heading_are_bullets():
    message = one(mail("Befehle:\n> A VIE – GAL\n> F TRI H\n"))
    assert message.body == "Befehle:\nA VIE – GAL\nF TRI H\n"
    assert "read as orders" in remarks(message)


def test_a_marked_order_in_a_reply_is_not_dropped_in_silence():
    message = one(mail("A VIE – GAL\n> F TRI – ALB\n", subject=REPLY))
    assert (message.body, "F TRI – ALB" in remarks(message)) == ("A VIE – GAL\n", True)


def test_a_sentence_that_resembles_an_attribution_keeps_its_orders():
    text = "Am 01.03.26 um 15:02 schrieb ich Unsinn, richtig ist:\nA VIE – GAL\n"
    assert one(mail(text)).body == text


def test_a_forward_inside_a_quote_is_no_forward():
    inner = f"-------- Weitergeleitete Nachricht --------\n{OUTLOOK_DE}{OLD}"
    message = one(mail(f"Danke!\n\nAm 02.03.26 um 10:00 schrieb SL:\n{quoted(inner)}", subject=REPLY))
    assert (message.body, message.forwarded_by) == ("Danke!\n", None)


def test_an_unmarked_quote_that_opens_with_its_own_quote_is_cut_whole():
    assert one(mail(f"{ORDERS}\n{OUTLOOK_DE}> Und?\n\n{OLD}", subject=REPLY)).body == ORDERS


def test_html_is_read_where_only_it_marks_the_signature():
    page = f'{tagged(ORDERS)}<div class="gmail_signature">Franz Josef</div>'
    twins = multipart("alternative", part(f"{ORDERS}Franz Josef\n"), part(page, "text/html"))
    assert one(mail(*twins)).body == ORDERS
