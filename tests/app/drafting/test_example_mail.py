"""From the GM's opening mail to his report, with the club's example mail in between."""

from PySide6.QtCore import Qt

from depesche.base.i18n import set_language
from depesche.desk.desk import Desk
from depesche.desk.letters.report_mail import report_letter
from depesche.desk.letters.to_players import opening_letter, reveal_letter, seal_letter
from depesche.mail.composing import as_eml
from depesche.reading.reader import read_orders
from depesche_app.drafting.screen import PlayerScreen
from tests.app.drafting.helpers import Player
from tests.draft.helpers import EXAMPLE
from tests.helpers import AUSTRIA, GERMANY, RUSSIA, TURKEY, units_of

RIVALS = {
    AUSTRIA: "A BUD - GAL\nA VIE S A BUD - GAL\nA SER - RUM\nB A BUD",
    GERMANY: "A SIL - WAR\nno builds",
    TURKEY: "A SMY - ANK\nno builds",
}
EXPECTED = """Befehle:
F BOT – STP (SC)
A GAL H
F BLA C A SEV – ANK
A SEV – ANK
Rückzüge (
A GAL – RUM; R: WAR, UKR, BOH, SIL
Falls Österreich-Ungarn RUM einnimmt:
A SEV – UKR
sonst:
D A SEV
Sofern nicht anders angegeben
Auf- und Abbauten (
B F SEV
B A MOS
B A WAR
Falls WAR fällt:
R F BLA
sonst:
R A GAL
Pressemitteilung:
lorem ipsum …"""


def saved(folder, name, letter):
    (path := folder / name).write_bytes(as_eml(letter))
    return path


def enter_the_example(player):
    player.drag("BOT", "STP")
    player.click("GAL GAL BLA")
    player.key("c")
    player.click("SEV ANK SEV ANK")
    player.press("next")

    player.click("GAL RUM WAR UKR BOH SIL")
    player.key(Qt.Key.Key_Escape)
    player.press("retreats-if")
    player.select("power", "Österreich")
    player.select("place", "RUM")
    player.press("accept")
    player.click("SEV UKR")
    player.press("branch-1-1")
    player.key("d")
    player.press("standard-sentence")
    player.press("next")

    player.click("SEV")
    player.pick("Flotte in SEV aufbauen")
    player.click("MOS WAR")
    player.press("adjustments-if")
    player.select("kind", "eine Provinz fällt")
    player.select("place", "WAR")
    player.press("accept")
    player.click("BLA")
    player.press("empty-1-1")
    player.click("GAL")
    player.press("next")
    player.type("press", "lorem ipsum …")


def test_the_example_mail_by_clicks_and_keys(window, dialogs, tmp_path):
    set_language("de")
    settings = {"gm_address": "gm@example.org", "gm_power": "AUSTRIA", "password.RUSSIA": "Samowar"}
    desk = Desk.new(tmp_path / "game.depesche", "D-0001", settings, EXAMPLE)
    window.show_screen(screen := PlayerScreen())
    player = Player(window)
    dialogs.paths = [saved(tmp_path, "opening.eml", opening_letter(desk)), tmp_path / "orders.eml"]
    player.press("choose-file")
    player.press("power-RUSSIA")
    player.press("play")
    enter_the_example(player)

    assert (player.find("mail-to").text(), player.find("mail-subject").text()) == (
        "gm@example.org",
        "D-0001 – H1901 – Russland",
    )
    lines = [line for line in player.find("mail-text").toPlainText().split("\n") if line and "Gilt nur" not in line]
    for line, expected in zip(lines, EXPECTED.split("\n"), strict=True):
        assert line == expected or (expected.endswith(("(", "angegeben")) and line.startswith(expected))
    player.type("password", "Samowar")
    player.press("save-mail")

    for power, text in RIVALS.items():
        desk.enter_orders(power, read_orders(text, EXAMPLE, power).sheet)
        if power is AUSTRIA:
            desk.seal()
    screen.take_files([saved(tmp_path, "seal.eml", seal_letter(desk))])
    desk.import_files([tmp_path / "orders.eml"])
    report = desk.adjudicate().report
    # Galicia is dislodged, finds RUM and WAR taken and goes to UKR. WAR falls, so the fleet is removed.
    assert report.position.phase.code == "S1902M"
    assert units_of(report.position, RUSSIA) == ["A SEV", "A UKR", "F STP/SC"]
    assert [article.text for article in report.bulletin.press] == ["lorem ipsum …"]

    screen.take_files([saved(tmp_path, "report.eml", report_letter(desk.settings(), desk.report(), {}))])
    assert "Russland · Frühling 1902" in player.words
    assert "kommt zum selben Ergebnis" in player.words
    assert "die er vorher versiegelt hat" in player.words
    assert dialogs.messages == []
    screen.take_files([saved(tmp_path, "reveal.eml", reveal_letter(desk))])
    assert "versiegelt hat:\n\nBuilds and removals:\n\nB A BUD" in dialogs.messages[0]
