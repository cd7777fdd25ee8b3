"""The same reply and the same forward as each mail program lays them out."""

from textwrap import indent

from tests.mail.helpers import KAISER, OLD, ORDERS, SUBJECT, quoted, tagged


def word(text):
    return tagged(text, '<p class="MsoNormal">', "<o:p></o:p></p>", "&nbsp;")


WHO = f"Kaiser <{KAISER}>"
WHO_HTML = f'Kaiser &lt;<a href="mailto:{KAISER}">{KAISER}</a>&gt;'
OUTLOOK_DE = f"Von: {WHO}\nGesendet: Sonntag, 1. März 2026 15:02\nAn: Spielleiter\nBetreff: {SUBJECT}\n\n"
OUTLOOK_EN = (
    f"From: Kaiser [mailto:{KAISER}]\nSent: Sunday, March 1, 2026 3:02 PM\n"
    f"To: Zar <zar@example.org>; Sultan\n<sultan@example.org>\nSubject: {SUBJECT}\n\n"
)
OUTLOOK_HTML = (
    '<div style="border:none;border-top:solid #E1E1E1 1.0pt"><p class="MsoNormal">'
    f"<b>Von:</b> {WHO_HTML} <br>\n<b>Gesendet:</b> Sonntag, 1. März 2026 15:02<br>\n<b>An:</b> SL<br>\n"
    f"<b>Betreff:</b> {SUBJECT}<o:p></o:p></p></div>{word(' ')}"
)
GMX = f'Gesendet: Sonntag, 01. März 2026 um 15:02 Uhr\nVon: "Kaiser" <{KAISER}>\nAn: SL\nBetreff: {SUBJECT}\n'
APPLE_DE = f"Von: {WHO}\nBetreff: {SUBJECT}\nDatum: 1. März 2026 um 15:02:00 MEZ\nAn: sl@example.org\n\n"
APPLE_EN = f"From: {WHO}\nSubject: {SUBJECT}\nDate: March 1, 2026 at 3:02:00\u202fPM GMT+1\nTo: sl@example.org\n\n"


def gmx_html(text):
    return (
        '<div name="quote" style="margin:10px 5px 5px 10px; border-left:2px solid #C3D9E5;"><div>'
        f"<b>Gesendet:</b>&nbsp;Sonntag, 01. M&auml;rz 2026 um 15:02 Uhr<br/>\n<b>Von:</b>&nbsp;{WHO_HTML}<br/>\n"
        f'<b>An:</b>&nbsp;SL<br/>\n<b>Betreff:</b>&nbsp;{SUBJECT}</div><div name="quoted-content">{tagged(text)}'
        "</div></div>"
    )


# Quotes marked with ">": the answer may stand above or below.
MARKED_QUOTES = {
    "thunderbird de": f"Am 01.03.26 um 15:02 schrieb Kaiser:\n{quoted(OLD)}",
    "thunderbird en": f"On 3/1/26 3:02 PM, Kaiser wrote:\n{quoted(OLD)}",
    "thunderbird short": f"Kaiser schrieb:\n{quoted(OLD)}",
    "gmail de wrapped": f"Am So., 1. März 2026 um 15:02 Uhr schrieb Kaiser <\n{KAISER}>:\n\n{quoted(OLD)}>\n",
    "gmail en wrapped": f"On Sun, Mar 1, 2026 at 3:02\u202fPM {WHO}\nwrote:\n\n{quoted(OLD)}",
    "gmail android": f"{WHO} schrieb am So., 1. März 2026,\n15:02:\n\n{quoted(OLD)}",
    "apple de": quoted(f"Am 01.03.2026 um 15:02 schrieb {WHO}:\n\n{OLD}"),
    "apple en": quoted(f"On 1 Mar 2026, at 15:02, {WHO} wrote:\n\n{OLD}"),
    "gmx": quoted(f"{GMX}\n{OLD}"),
    "open-xchange": quoted(f"{WHO} hat am 01.03.2026 15:02 CET geschrieben:\n\n{OLD}"),
    "horde": f"Zitat von {WHO}:\n\n{quoted(OLD)}",
    "outlook with marks": quoted(f"-----Ursprüngliche Nachricht-----\n{OUTLOOK_DE}{OLD}"),
    "marks below a header": f"-----Original Message-----\n{OUTLOOK_EN}{quoted(OLD)}",
}
UNMARKED_QUOTES = {
    "outlook de": f"-----Ursprüngliche Nachricht-----\n{OUTLOOK_DE}{OLD}",
    "outlook en": f"-----Original Message-----\n{OUTLOOK_EN}{OLD}",
    "outlook bare": OUTLOOK_DE + OLD,
    "outlook names only": OUTLOOK_DE.replace(WHO, "Kaiser") + OLD,
    "outlook without a time": OUTLOOK_DE.replace(WHO, "Kaiser").replace(" 15:02", "") + OLD,
    "outlook web": f"{'_' * 32}\n{OUTLOOK_EN}{OLD}",
    "outlook in bold": f"*Von:* {WHO}\n*Gesendet:* Sonntag, 1. März 2026 15:02\n*Betreff:* {SUBJECT}\n\n{OLD}",
    "gmx": GMX + OLD,
    "gmx app": f"Am 01.03.26, 15:02 schrieb {WHO}:\n{OLD}",
    "yahoo": f"    Am Sonntag, 1. März 2026 um 15:02:11 MEZ hat {WHO} Folgendes geschrieben:  \n\n{OLD}",
    "samsung": f"-------- Ursprüngliche Nachricht --------\nVon: {WHO}\nDatum: 01.03.26 15:02 (GMT+01:00)\n\n{OLD}",
    "samsung in one line": f"-------- Original message --------From: {WHO} Date: 01/03/2026 15:02 Subject: x\n{OLD}",
}
HTML_REPLIES = {
    "thunderbird": ORDERS.replace("\n", "<br>\n    ")
    + '<div class="moz-cite-prefix">Am 01.03.26 um 15:02 schrieb Kaiser:<br></div>'
    f'<blockquote type="cite"><pre class="moz-quote-pre">{OLD}</pre></blockquote>'
    '<pre class="moz-signature" cols="72">-- \nFranz Josef</pre>',
    "gmail": f'<div dir="ltr">{tagged(ORDERS)}<div class="gmail_signature">Franz Josef</div></div><br>'
    f'<div class="gmail_quote"><div class="gmail_attr">On Sun, Mar 1, 2026 at 3:02 PM {WHO_HTML} wrote:<br></div>'
    f'<blockquote class="gmail_quote" style="margin:0px;border-left:1px solid">{tagged(OLD)}</blockquote></div>',
    "apple": f'{tagged(ORDERS)}<div id="AppleMailSignature">Von meinem iPhone gesendet</div><div><br>'
    f'<blockquote type="cite">Am 01.03.2026 um 15:02 schrieb {WHO_HTML}:<br><br></blockquote></div>'
    f'<blockquote type="cite"><div>\ufeff{tagged(OLD)}</div></blockquote>',
    "outlook": "<html><head><style>p {margin:0}</style><!--[if gte mso 9]><xml><o:x>A VIE H</o:x></xml><![endif]-->"
    f"</head><body>{word(ORDERS)}{OUTLOOK_HTML}{word(OLD)}</body></html>",
    "outlook web": f'{tagged(ORDERS)}<div id="Signature"><div>Franz Josef</div></div><hr tabindex="-1">'
    f'<div id="divRplyFwdMsg"><font><b>From:</b> {WHO_HTML}<br><b>Sent:</b> 01 March 2026 15:02<br>'
    f"<b>Subject:</b> x</font><div>&nbsp;</div></div>{tagged(OLD)}",
    "gmx": tagged(ORDERS, empty="&nbsp;") + gmx_html(OLD),
    "gmx, answer below": gmx_html(OLD) + tagged(ORDERS, empty="&nbsp;"),
}
FORWARDS = {
    "thunderbird de": f"-------- Weitergeleitete Nachricht --------\nBetreff: \t{SUBJECT}\n"
    f"Datum: \tSun, 1 Mar 2026 15:02:00 +0100\nVon: \t{WHO}\nKopie (CC): \tzar@example.org\n\n\n\n{ORDERS}",
    "thunderbird en": f"-------- Forwarded Message --------\nSubject: \t{SUBJECT}\n"
    f"Date: \tSun, 1 Mar 2026 14:02:00 +0000\nFrom: \t{WHO}\n\n{ORDERS}",
    "gmail de": f"---------- Forwarded message ---------\nVon: {WHO}\nDate: So., 1. März 2026 um 15:02\xa0Uhr\n"
    f"Subject: D-0007 – H1904 –\nÖsterreich-Ungarn\nTo: <sl@example.org>\n\n\n{ORDERS}",
    "apple de": quoted(f"Anfang der weitergeleiteten Nachricht:\n\n{APPLE_DE}{ORDERS}"),
    "iphone en": f"Sent from my iPhone\n\nBegin forwarded message:\n\n{quoted(APPLE_EN + ORDERS)}",
    "outlook de": f"-----Ursprüngliche Nachricht-----\n{OUTLOOK_DE}{ORDERS}",
    "outlook en": f"{'_' * 32}\n{OUTLOOK_EN}{ORDERS}",
    "outlook double spaced": OUTLOOK_DE.replace("\n", "\n\n") + ORDERS,
    "gmx": GMX + ORDERS,
    "outlook for mac": f'Am 01.03.26, 15:02 schrieb "Kaiser" <{KAISER}>:\n\n{indent(ORDERS, "    ")}',
    "outlook for mac en": f'On 3/1/26, 3:02 PM, "Kaiser" <{KAISER} <mailto:{KAISER}>> wrote:\n\n{ORDERS}',
    "yahoo": f"   ----- Forwarded Message ----- From: {WHO}To: SL <sl@example.org>"
    f"Sent: Sunday, March 1, 2026 at 03:02:00 PM GMT+1Subject: {SUBJECT}\n{ORDERS}",
    "yahoo de": f"   ----- Weitergeleitete Nachricht ----- Von: {WHO}An: SL <sl@example.org>"
    f"Gesendet: Sonntag, 1. März 2026 um 15:02:00 MEZBetreff: {SUBJECT}\n{ORDERS}",
    "gmx with marks": quoted(f"{GMX}\n{ORDERS}"),
}
HTML_FORWARDS = {
    "thunderbird": '<div class="moz-forward-container"><br>-------- Weitergeleitete Nachricht --------<table><tbody>'
    f"<tr><th>Betreff:\n</th><td>{SUBJECT}</td></tr><tr><th>Datum: </th><td>Sun, 1 Mar 2026 15:02:00 +0100</td></tr>"
    f"<tr><th>Von: </th><td>{WHO_HTML}</td></tr></tbody></table><br><br>{tagged(ORDERS)}</div>",
    "apple": '<blockquote type="cite"><div>Anfang der weitergeleiteten Nachricht:</div><br>'
    f"{tagged(APPLE_DE.replace(WHO, WHO_HTML))}{tagged(ORDERS)}</blockquote>",
    "outlook": OUTLOOK_HTML + word(ORDERS),
    "gmx": gmx_html(ORDERS),
}
FOOTERS = (
    "-- \nFranz Josef\nHofburg 1",
    "--\nHans-Peter Müller",
    "Von meinem iPhone gesendet",
    "Sent from my iPad",
    "Von meinem/meiner Galaxy gesendet",
    "Gesendet von Outlook für Android<https://aka.example/x>",
    "Get Outlook for iOS<https://aka.example/x>",
    "Gesendet von Mail für Windows 10",
    "--\nDiese Nachricht wurde von meinem Android Mobiltelefon mit GMX Mail gesendet.",
    "Diese Nachricht wurde von meinem Android Mobiltelefon mit WEB.DE Mail\ngesendet.",
    "Gesendet mit der GMX Mail App",
    "Von meinem Samsung Galaxy Smartphone gesendet.",
    "Sent with Proton Mail secure email.",
    "___________________________________________________________\nWEB.DE FreeMail: jetzt testen!\nhttps://web.example",
    "---\nDiese E-Mail wurde von Avast Antivirus-Software auf Viren geprüft.\nhttps://www.avast.example/antivirus",
    "----------\nFranz Josef\nTel. +43 1 5337570",
)
