"""A Sunday afternoon, for the manual's pictures."""

from depesche.base.files import make_folder
from depesche.base.resources import user_folder
from depesche.desk.demo import new_demo_game
from tests.app.desk.helpers import AUTUMN, SPRING, mails, show


def stage(window):
    """Autumn 1901: one power has not written, and another has mistyped a province."""
    path = make_folder(user_folder("staging")) / "sunday.depesche"
    path.unlink(missing_ok=True)
    desk = new_demo_game(path)
    desk.import_files(mails(SPRING))
    desk.adjudicate()
    desk.import_files(mails(AUTUMN, without=("tuerkei",)))
    fleet = next(unit for unit in desk.position().units.values() if unit.province.code == "ION")
    desk.import_text(f"Betreff: D-0000 – H1901 – Italien\n\n{fleet} – TNU\n")
    return show(window, desk)
