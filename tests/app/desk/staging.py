"""A Sunday afternoon, for the manual's pictures."""

from depesche.base.files import make_folder
from depesche.base.i18n import language
from depesche.base.resources import user_folder
from depesche.desk.demo import new_demo_game
from tests.app.desk.helpers import AUTUMN, SPRING, mails, show

LATER_MAILS = {
    "en": {
        "Austria": "Press:\nVienna wishes all a peaceful winter.\n\nPS: Could you send me the rules again?\n\nResi",
        "England": "Hi,\nYorkshire stays after all.\nHenrik",
        "Germany": "Hello,\nIf France is nasty: F DEN – SWE\nJonas",
        "Italy": "Ciao,\nF ION – TNU\nGianna",
    },
    "de": {
        "Austria": "Presse:\nWien wünscht allen einen ruhigen Winter.\n\nPS: Schickst du mir die Regeln?\n\nLG Resi",
        "England": "Hallo,\nYorkshire bleibt doch stehen.\nHenrik",
        "Germany": "Moin,\nFalls Frankreich frech wird: F DEN – SWE\nJonas",
        "Italy": "Ciao,\nF ION – TNU\nGianna",
    },
}


def stage(window):
    """Autumn 1901: one power has not written, and four later mails raise a question each."""
    path = make_folder(user_folder("staging")) / "sunday.depesche"
    path.unlink(missing_ok=True)
    desk = new_demo_game(path)
    desk.import_files(mails(SPRING))
    desk.adjudicate()
    desk.import_files(mails(AUTUMN, without=("tuerkei",)))
    for power, text in LATER_MAILS[language()].items():
        desk.import_text(f"Subject: D-0000 – H1901 – {power}\n\n{text}\n")
    return show(window, desk)
