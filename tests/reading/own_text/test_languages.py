"""Model-written reply headers, in the layout of real mail programs in many languages."""

from datetime import UTC, datetime

import pytest

from depesche.reading.own_text.shown_dates import moment_in
from tests.mail.helpers import GM, KAISER, OLD, ORDERS, SUBJECT, html_mail, mail, one, quoted, tagged
from tests.mail.programs import WHO

WRITTEN = datetime(2026, 3, 1, 14, 2, tzinfo=UTC)
# The prefixes of a reply and a forward; the labels of sender, date, recipient and subject; a date.
HEADERS = {
    "fr": ("RE|TR", "De |Envoyé |À |Objet ", "dimanche 1 mars 2026 15:02"),
    "es": ("RE|RV", "De|Enviado el|Para|Asunto", "domingo, 1 de marzo de 2026 15:02"),
    "it": ("R|I", "Da|Inviato|A|Oggetto", "domenica 1 marzo 2026 15:02"),
    "pt": ("RES|ENC", "De|Enviada em|Para|Assunto", "domingo, 1 de março de 2026 15:02"),
    "nl": ("RE|FW", "Van|Datum|Aan|Onderwerp", "zondag 1 maart 2026 15:02"),
    "da": ("SV|FW", "Fra|Sendt|Til|Emne", "1. marts 2026 15:02"),
    "sv": ("SV|VB", "Från|Skickat|Till|Ämne", "den 1 mars 2026 15:02"),
    "nb": ("SV|FW", "Fra|Sendt|Til|Emne", "søndag 1. mars 2026 kl. 15:02"),
    "fi": ("VS|VL", "Lähettäjä|Lähetetty|Vastaanottaja|Aihe", "sunnuntai 1. maaliskuuta 2026 15.02"),
    "pl": ("ODP|PD", "Od|Wysłano|Do|Temat", "niedziela, 1 marca 2026 15:02"),
    "cs": ("RE|FW", "Od|Odesláno|Komu|Předmět", "neděle 1. března 2026 15:02"),
    "hu": ("Vá|Továbbítás", "Feladó|Elküldve|Címzett|Tárgy", "2026. március 1., vasárnap 15:02"),
    "ro": ("RE|FW", "De la|Trimis|Către|Subiect", "duminică, 1 martie 2026 15:02"),
    "tr": ("YNT|FW", "Kimden|Gönderildi|Kime|Konu", "1 Mart 2026 Pazar 15:02"),
    "ru": ("Отв|FW", "От|Отправлено|Кому|Тема", "1 марта 2026 г. 15:02"),
    "uk": ("RE|FW", "Від|Надіслано|Кому|Тема", "1 березня 2026 р. 15:02"),
    "el": ("ΑΠ|ΠΡΘ", "Από|Στάλθηκε|Προς|Θέμα", "Κυριακή, 1 Μαρτίου 2026 3:02 μ.μ."),
    "zh": ("答复|转发", "发件人|发送时间|收件人|主题", "2026年3月1日 下午3:02"),
    "ja": ("RE|FW", "差出人|送信日時|宛先|件名", "2026年3月1日 15:02"),
    "ko": ("회신|전달", "보낸 사람|보낸 날짜|받는 사람|제목", "2026년 3월 1일 일요일 오후 3:02"),
    "he": ("השב|FW", "\u200fמאת|נשלח|אל|נושא", "01/03/2026 15:02"),
}
# Where each program puts those four, what stands above them, and what between the lines.
LAYOUTS = {
    "outlook": ((0, 1, 2, 3), "", "\n"),
    "outlook with a marker": ((0, 1, 2, 3), "-----Message d'origine-----\n", "\n"),
    "outlook on the web": ((0, 1, 2, 3), "_" * 32 + "\n", "\n"),
    "double-spaced": ((0, 1, 2, 3), "", "\n\n"),
    "gmx and web.de": ((1, 0, 2, 3), "", "\n"),
    "thunderbird": ((3, 1, 0, 2), "-------- Mensaje reenviado --------\n", "\n"),
    "apple mail": ((0, 3, 1, 2), "", "\n"),
    "yahoo": ((0, 2, 1, 3), "----- Mail transféré -----\n", "\n"),
}
ATTRIBUTIONS = [
    f"Le dim. 1 mars 2026 à 15:02, {WHO} a écrit\xa0:",
    f"Le dim. 1 mars 2026 à 15:02, Kaiser <\n{KAISER}> a écrit :",
    "Le 01/03/2026 à 15:02, Kaiser a écrit :",
    f"El dom, 1 mar 2026 a las 15:02, Kaiser (<{KAISER}>)\nescribió:",
    f"Il giorno 1 mar 2026, alle ore 15:02, {WHO} ha\nscritto:",
    f"Em dom., 1 de mar. de 2026 às 15:02, {WHO} escreveu:",
    "Op 01-03-2026 om 15:02 schreef Kaiser:",
    f"Op 1 mrt 2026 om 15:02 heeft {WHO} het volgende geschreven:",
    f"Den søn. 1. mar. 2026 kl. 15.02 skrev {WHO}:",
    "Den 2026-03-01 kl. 15:02, skrev Kaiser:",
    f"su 1.3.2026 klo 15.02 Kaiser ({KAISER}) kirjoitti:",
    "W dniu 1.03.2026 o 15:02, Kaiser pisze:",
    f"Wiadomość napisana przez {WHO} w dniu 01.03.2026, o godz. 15:02:",
    f"ne 1. 3. 2026 v 15:02 odesílatel {WHO} napsal:",
    f"{WHO} ezt írta (időpont: 2026. márc. 1., V,\n15:02):",
    f"În dum., 1 mar. 2026 la 15:02, {WHO} a scris:",
    f"{WHO}, 1 Mar 2026 Paz, 15:02 tarihinde şunu yazdı:",
    f"вс, 1 мар. 2026 г. в 15:02, {WHO}:",
    f"нд, 1 бер. 2026 р. о 15:02 {WHO} пише:",
    f"Στις Κυρ 1 Μαρ 2026 στις 3:02 μ.μ., ο/η {WHO} έγραψε:",
    f"{WHO} 于2026年3月1日周日 15:02写道：",
    f"2026/03/01 15:02、{WHO}のメール:",
    f"2026년 3월 1일 (일) 오후 3:02, {WHO}님이 작성:",
    f"\u202bבתאריך יום א׳, 1 במרץ 2026 ב-15:02 מאת \u202a{WHO}\u202c\u200f:\u202c",
    f"Vào CN, 1 thg 3, 2026 lúc 15:02 {WHO} đã viết:",
    f"2026-03-01 15:02 GMT+01:00 {WHO}:",
    f"01.03.2026 15:02:11 {WHO}:",
    "Am 01.03.26 um 15:02 schrieb Kaiser <\nf-tri@example.org>:",
]


def header(language, layout, sender=WHO):
    _prefixes, labels, date = HEADERS[language]
    order, above, between = LAYOUTS[layout]
    colon = "：" if language == "zh" else ": "
    lines = [label + colon + value for label, value in zip(labels.split("|"), (sender, date, GM, SUBJECT), strict=True)]
    return above + between.join(lines[at] for at in order) + "\n\n"


@pytest.mark.parametrize("language", HEADERS)
def test_a_header_block(language):
    reply, forward = HEADERS[language][0].split("|")
    for layout in LAYOUTS:
        text = f"{ORDERS}\n{header(language, layout)}{OLD}"
        assert one(mail(text, subject=f"{reply}: {SUBJECT}")).body == ORDERS, layout
        message = one(mail(header(language, layout) + ORDERS, subject=f"{forward}: Zug", From=GM))
        assert (message.subject, message.body, message.date) == (SUBJECT, ORDERS, WRITTEN), layout
        assert (message.sender, message.forwarded_by) == (KAISER, GM), layout


@pytest.mark.parametrize("language", HEADERS)
@pytest.mark.parametrize("sender", ["Franz Josef", "Franz Josef \n<f-tri@example.org>", f"Franz\n[mailto:{KAISER}]"])
def test_a_sender_without_an_address_or_with_a_wrapped_one(language, sender):
    assert one(mail(f"{ORDERS}\n{header(language, 'outlook', sender)}{OLD}")).body == ORDERS


def test_a_wrapped_address_that_starts_like_an_order():
    block = f"From: Franz \n<f-tri@example.org> \nSent: Sunday, March 1, 2026 3:02 PM\nSubject: {SUBJECT}\n\n"
    assert one(mail(f"{ORDERS}\n{block}{OLD}")).body == ORDERS


def test_a_header_in_html_in_a_text_file_and_in_apples_forward():
    block = header("fr", "apple mail")
    assert one(html_mail(tagged(f"{ORDERS}\n{block}{OLD}".replace("<", "&lt;")))).body == ORDERS
    assert one(f"Betreff: RE: {SUBJECT}\n\n{ORDERS}\n{block}{OLD}", "mail.txt").body == ORDERS
    assert one(block + ORDERS, "mail.txt").subject == SUBJECT
    message = one(mail(quoted(f"Début du message réexpédié :\n\n{block}{ORDERS}"), subject="Fwd: x", From=GM))
    assert (message.subject, message.body, message.sender) == (SUBJECT, ORDERS, KAISER)


@pytest.mark.parametrize("line", ATTRIBUTIONS)
def test_an_attribution(line):
    above = (f"{ORDERS}{line}\n\n{OLD}", f"{ORDERS}\n{line}\n{quoted(OLD)}", ORDERS + quoted(f"{line}\n\n{OLD}"))
    for text in (*above, f"{line}\n{quoted(OLD)}\n{ORDERS}"):
        assert one(mail(text, subject=f"Re: {SUBJECT}")).body == ORDERS


@pytest.mark.parametrize(
    "line",
    [
        "Meine Befehle vom 1.3.2026 15:02 gelten nicht mehr, sondern:",
        f"Statt der Mail vom 1.3.2026, 15:02 an {GM}:",
        "Anders als ich am 1.3.2026 schrieb:",
    ],
)
def test_the_senders_own_lead_in_is_no_attribution(line):
    text = f"A BUD H\n{line}\n{OLD}"
    assert one(mail(text, subject=f"Re: {SUBJECT}")).body == text


@pytest.mark.parametrize(
    "footer",
    [
        "Envoyé de mon iPhone",
        "Enviado desde mi iPad",
        "Inviato da Outlook per Android",
        "Verstuurd vanaf mijn iPhone",
        "Skickat från min Samsung Galaxy-smartphone.",
        "Wysłane z iPhone'a",
        "Отправлено с iPhone",
        "Télécharger Outlook pour iOS<https://aka.example/x>",
        "iPhone'umdan gönderildi",
        "iPhoneから送信",
        "发自我的iPhone",
    ],
)
def test_a_phones_footer(footer):
    assert one(mail(f"{ORDERS}\n{footer}\n")).body == ORDERS


@pytest.mark.parametrize(
    "text",
    [
        "Sun, 1 Mar 2026 09:02:00 EST",
        "2026-03-01 15:02 +01:00",
        "01.03.2026, 14:02",
        "3/1/26, 2:02 PM",
        "01/03/2026 14:02",
        "Sonntag, 1. Mrz. 2026 15:02 MEZ",
    ],
)
def test_dates(text):
    assert moment_in(text, UTC) == WRITTEN


@pytest.mark.parametrize("language", "de en fr es it pt nl da sv nb fi pl cs hu ro tr ru uk el".split())  # noqa: SIM905
def test_every_month(language):
    from babel.dates import get_month_names

    for number, name in get_month_names(locale=language).items():
        assert moment_in(f"2 {name} 2026 15:02", UTC) == datetime(2026, number, 2, 15, 2, tzinfo=UTC), name
