"""Games with a full roster, played from mails."""

import email
import email.policy
from email.message import EmailMessage

from depesche.desk.desk import Desk
from tests.helpers import BOARD

GM = "gm@example.org"
GREY = "grey@example.org"
ADDRESSES = {code: f"{code.lower()}@example.org" for code in BOARD.powers}


def new_game(folder, position=None, **settings):
    roster = {f"address.{code}": address for code, address in ADDRESSES.items()}
    usual = {"language": "en", "gm_address": GM, "grey_address": GREY, **roster}
    return Desk.new(folder / "game.depesche", "D-0001", usual | settings, position)


def send(desk, power, text, sender=None, **headers):
    """Import a mail for the turn that waits."""
    mail = EmailMessage()
    mail["From"] = sender or ADDRESSES[power]
    for name, value in {"Subject": f"D-0001 - {desk.position().phase.turn} - {power}", **headers}.items():
        mail[name] = value
    mail.set_content(text)
    path = desk.path.parent / f"mail-{desk.revision()}.eml"
    path.write_bytes(mail.as_bytes())
    (number,) = desk.import_files([path]).filed
    return number


def parsed(data):
    return email.message_from_bytes(data, policy=email.policy.default)
