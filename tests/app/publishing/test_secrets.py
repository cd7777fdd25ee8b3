"""A marker is planted in every secret field, and must be found in nothing that is published."""

import html
import re
import shutil

import pytest

from depesche.desk.exchange import export_game
from depesche.desk.letters.to_players import seal_letter
from depesche.report.report import Article
from depesche_app.publishing.bundle import publish
from tests.app.publishing.helpers import pdf_text
from tests.desk.mailed_games import new_game, parsed, send
from tests.helpers import GERMANY, position

MARK = "qxmark"
OWN = "gm-of-the-game@example.org"
START = position("F1903M", FRANCE="A BUR, A RUH, A PAR", GERMANY="A MUN, F KIE", ITALY="A ROM", RUSSIA="A WAR")
# No word can be planted in an order, so these provinces stand in unused instructions and nowhere else.
UNUSED = "SIL|GAS|PIC|APU|TUS|HEL|BAL|LVN|PRU"
MAILS = {
    "FRANCE": f"""Dear GM, {MARK}chat
Password: {MARK}password
A BUR - MUN // {MARK}comment
A RUH S A BUR - MUN
A PAR - PIC
A PAR H
Draw: yes
Retreats:
A PAR H; R: GAS
Builds:
B F BRE
Press:
Munich is ours.
Password: {MARK}password
Write to {MARK}france@example.org.

--\x20
{MARK}signature""",
    "GERMANY": f"""A MUN H
F KIE - HEL
Retreats:
If France takes MUN:
A MUN - BOH; R: SIL
else:
A MUN - SIL
F KIE H; R: BAL

If {MARK}condition:
F KIE - HEL

On Monday, somebody wrote:
> {MARK}quote""",
    "ITALY": "A ROM H\nRetreats:\nA ROM H; R: APU, TUS\nBuilds:\nwaive",
}


def play(folder):
    addresses = {f"address.{code}": f"{MARK}{code.lower()}@example.org" for code in (*MAILS, "RUSSIA")}
    others = {"password.FRANCE": f"{MARK}password", "watched_folder": f"/{MARK}folder", "gm_address": OWN}
    grey = f"{MARK}grey@example.org"
    desk = new_game(folder, START, gm_power="ITALY", grey_address=grey, window="Sun 14:00-16:00", **addresses, **others)
    turn = START.phase.turn
    for power, text in MAILS.items():
        sender = f"{MARK}name <{addresses[f'address.{power}']}>"
        send(desk, power, text, sender, Subject=f"D-0001 - {turn} - {power} {MARK}subject")
    desk.seal()
    send(desk, "GERMANY", f"F KIE H\nPress:\n{MARK}struck", addresses["address.GERMANY"])
    desk.strike_press(turn, Article(GERMANY, f"{MARK}struck"))
    send(desk, "RUSSIA", f"A WAR - LVN\nPress:\n{MARK}held", f"{MARK}impostor@example.org")
    desk.discard_mail(send(desk, "RUSSIA", f"A WAR - PRU\nPress:\n{MARK}discarded", addresses["address.RUSSIA"]))
    headers = {"Subject": f"D-0001 {MARK}grey", "Reply-To": f"{MARK}author@example.org", "User-Agent": MARK}
    send(desk, "", f"Vienna packs its trunks.\n\n-- \n{MARK}author", f"{MARK}author <{grey}>", **headers)
    letter = seal_letter(desk)
    desk.adjudicate(force=True)
    return desk, letter


def contents(name, data):
    """Each file as the text that a reader could get out of it."""
    if name.endswith(".eml"):
        mail = parsed(data)
        yield f"{name} headers", "\n".join(f"{key}: {mail[key]}" for key in mail if key not in ("From", "To", "Bcc"))
        for part in (part for part in mail.walk() if not part.is_multipart()):
            yield from contents(
                f"{name}/{part.get_filename() or part.get_content_subtype()}", part.get_payload(decode=True)
            )
    elif name.endswith(".pdf") and shutil.which("pdftotext"):
        yield name, pdf_text(data)
    elif name.endswith((".png", ".jpg", ".ttf", ".woff", ".pdf")):
        yield f"{name} binary", data.decode("latin-1")
    else:
        yield name, html.unescape(data.decode().replace("\r\n ", ""))


@pytest.mark.parametrize("language", ["de", "en"])
def test_no_secret_is_published(tmp_path, language):
    desk, sealing = play(tmp_path)
    published = publish(desk, tmp_path / "out", language)
    files = {
        str(path.relative_to(tmp_path)): path.read_bytes() for path in (tmp_path / "out").rglob("*") if path.is_file()
    }
    files |= {
        "fragment": published.fragment.encode(),
        "seal": sealing.text.encode(),
        "export": export_game(desk).encode(),
    }
    texts = dict(pair for name, data in files.items() for pair in contents(name, data))
    assert sum("Vienna packs its trunks." in text and "Munich is ours." in text for text in texts.values()) >= 10
    salt = desk.sealed(START.phase.turn).instructions_salt
    for name, text in texts.items():
        assert MARK not in (name + text).lower(), name
        assert salt not in text, name
        assert OWN not in text or (name.endswith((".json", ".ics")) and "website" not in name), name
        if name.endswith(".pdf"):  # its maps name every province, but only as a label of its own
            assert not re.search(rf"[–:,-] ({UNUSED})\b", text), name
        elif not name.endswith("binary") and name != "export" and "fonts" not in name:  # the export lists retreats
            assert not re.search(rf"\b({UNUSED})\b", text), name
    assert MARK not in str(parsed(published.eml.read_bytes())["To"])
