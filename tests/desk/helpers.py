"""A game that is run through its commands, and mails for it."""

import json
from datetime import datetime, timedelta
from email.utils import format_datetime
from itertools import count

from depesche.base.dates import now
from depesche.desk.desk import Desk
from tests.app.cli.helpers import run
from tests.mail.helpers import mail

ID = "D-0042"
FRANCE, GERMANY, GM, GREY = (f"{name}@example.org" for name in ("paris", "berlin", "gm", "bern"))
ADDRESSES = {"address.FRANCE": FRANCE, "address.GERMANY": GERMANY, "gm_address": GM, "grey_address": GREY}
UNITS = {"FRANCE": ["A BUR", "A GAS", "F MAO"], "GERMANY": ["A MUN", "A RUH", "F HOL"]}
CENTRES = {"FRANCE": ["BRE", "MAR", "PAR"], "GERMANY": ["BER", "KIE", "MUN"]}
ATTACK = "A MUN - BUR\nA RUH S A MUN - BUR"  # dislodges the French army
SUNDAY = datetime.fromisoformat("2025-03-09T14:00+01:00")


def at(clock):
    """A moment of one Sunday in the past."""
    hours, minutes = map(int, clock.split(":"))
    return SUNDAY.replace(hour=hours, minute=minutes)


def soon(minutes=5):
    return now() + timedelta(minutes=minutes)


def subject(power="Frankreich", turn="F1902"):
    return f"{ID} – {turn} – {power}"


def text(body, power="Frankreich", turn="F1902"):
    return f"Betreff: {subject(power, turn)}\n\n{body}\n"


def eml(body, sender=FRANCE, about=None, date=SUNDAY, arrival=None, content_type="text/plain; charset=utf-8"):
    received = arrival and f"from a.example.org by b.example.org; {format_datetime(arrival)}"
    headers = {"Received": received, "From": sender, "Date": date and format_datetime(date), "Message_ID": None}
    return mail(body, content_type, subject() if about is None else about, **headers)


def forward(inner, sender, **details):
    return eml(inner, sender, "Fwd:", content_type="message/rfc822", **details)


class Game:
    def __init__(self, folder, phase="S1902M", units=UNITS, centres=CENTRES, name="game.depesche", **settings):
        self.folder, self.path, self._numbers = folder, folder / name, count(1)
        folder.mkdir(parents=True, exist_ok=True)
        start = self.save(json.dumps({"phase": phase, "units": units, "centers": centres}))
        self.do("new", "--id", ID, "--position", start, *(f"--set={key}={value}" for key, value in settings.items()))
        self.desk = Desk(self.path)

    def do(self, command, *words, status=0):
        done = run(command, self.path, *words)
        assert done.status == status, done
        return done

    def save(self, content, folder=None):
        is_mail = isinstance(content, bytes)
        path = (folder or self.folder) / f"{next(self._numbers)}.{'eml' if is_mail else 'txt'}"
        path.parent.mkdir(exist_ok=True)
        path.write_bytes(content if is_mail else content.encode())
        return path

    def send(self, *mails):
        """Bytes are a mail, and text is a text file."""
        return self.do("import", *map(self.save, mails))

    def send_folder(self, *mails):
        for each in mails:
            self.save(each, self.folder / "inbox")
        return self.do("import", self.folder / "inbox")

    def germany(self, body="A MUN H", turn="F1902"):
        return self.send(text(body, "Deutschland", turn))

    def play(self, *words, status=0):
        return self.do("adjudicate", *words, status=status)

    def edit(self, **changes):
        return self.do("position", self.save(json.dumps(self.shown | changes)))

    @property
    def shown(self):
        return json.loads(self.do("show", "--json").out)

    @property
    def phase(self):
        return self.shown["phase"]

    @property
    def french(self):
        return ", ".join(self.shown["units"].get("FRANCE", ()))

    @property
    def report(self):
        return " ".join(self.do("report", "--format", "text", "--lang", "en").out.split())

    @property
    def record(self):
        return json.loads(self.do("report", "--format", "json").out)

    @property
    def notes(self):
        return [(note["kind"], note["power"]) for note in self.record["notes"]]

    @property
    def press(self):
        return [(article["power"], article["text"]) for article in self.record["press"]]

    @property
    def published(self):
        return self.report + json.dumps(self.record, ensure_ascii=False)

    def mail(self, number):
        return next(one for one in self.desk.inbox().mails if one.id == number)

    def holds(self, number):
        return [hold.name for hold in self.mail(number).holds]
