"""The bundled example year, played from its mails like any other game."""

from pathlib import Path

from depesche.base.i18n import language
from depesche.base.resources import resource
from depesche.desk.desk import Desk
from depesche.rules.phase import Season, Turn

DEMO_ID = "D-0000"
DEMO_TURNS = (Turn(1901, Season.SPRING), Turn(1901, Season.AUTUMN))

_PLAYERS = {
    "AUSTRIA": "Resi",
    "ENGLAND": "Henrik",
    "FRANCE": "Colette",
    "GERMANY": "Jonas",
    "ITALY": "Gianna",
    "RUSSIA": "Mischa",
    "TURKEY": "Defne",
}


def new_demo_game(path: Path) -> Desk:
    """At the opening, with its players but no mail yet. Its reports are in the current language."""
    settings = {
        "language": language(),
        "window": "sun 14:00-16:00",
        "gm_address": "spielleiter@example.org",
        "grey_address": "bern@example.org",
    }
    for power, name in _PLAYERS.items():
        settings |= {f"name.{power}": name, f"address.{power}": f"{name.lower()}@example.org"}
    return Desk.new(path, DEMO_ID, settings)


def demo_mails(turn: Turn) -> Path:
    """A folder with the seven powers' mails, and one for the Berner Tagesblatt."""
    return resource("demo", turn.code)


def play_demo(path: Path) -> Desk:
    desk = new_demo_game(path)
    for turn in DEMO_TURNS:
        desk.import_files([demo_mails(turn)])
        desk.adjudicate()
    return desk
