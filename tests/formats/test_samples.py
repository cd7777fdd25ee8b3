"""Files of every released format open whole. Never make a sample anew: add one for the new version."""

import json
import shutil
from pathlib import Path

import pytest

from depesche.base.files import make_folder
from depesche.base.resources import user_folder
from depesche.desk.desk import Desk
from depesche.draft.saved_games import GameStore
from depesche.game.backups import list_backups
from depesche.report.record import read_record
from depesche.report.seal import moves_match
from depesche_app.kit.preferences import preference
from tests.app.cli.helpers import run
from tests.game.helpers import verify
from tests.helpers import FRANCE, GERMANY, units_of

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture
def desk(tmp_path):
    """The GM plays Germany. Spring 1902 was undone and played again, and the autumn waits for a retreat."""
    return Desk(Path(shutil.copy(SAMPLES / "game-1.depesche", tmp_path)))


def notes_of(report):
    return [note.kind.name for note in report.bulletin.notes]


def test_game_1_has_its_settings_and_history(desk):
    verify(desk.path)
    settings = desk.settings()
    assert (settings.id, settings.gm_power, settings.house.default_retreat) == ("D-0042", GERMANY, "centres")
    assert (settings.player(FRANCE).password, settings.player(FRANCE).address) == ("Süden", "paris@example.org")
    assert (desk.position().phase.code, desk.deadline().isoformat()) == ("F1902R", "2025-03-17T20:00:00+01:00")
    spring, autumn = desk.turns()
    assert {"CORRECTION", "DRAW_FAILED", "RETYPED", "LATE_ADMITTED", "DISCARDED"} <= set(notes_of(desk.report(spring)))
    assert [article.text for article in desk.report(spring).bulletin.press] == [
        "Grüße aus Paris.",
        "Man packt die Koffer.",
    ]
    assert all(moves_match(desk.sealed(turn).seal, desk.report(turn)) for turn in (spring, autumn))
    assert "B A BER" in desk.sealed(autumn).instructions


def test_game_1_has_its_mails_and_answers(desk):
    spring = desk.inbox(desk.turns()[0]).mails
    assert [mail.standing.name for mail in spring] == ["COUNTS", "COUNTS", "COUNTS", "DISCARDED"]
    assert [hold.name for hold in spring[1].holds] == ["LATE"]
    assert (spring[1].lines[1].original, spring[1].lines[1].retyped) == ("A GAS - Spanin", "A GAS - SPA")
    assert spring[2].is_grey
    assert b"F HOL - BEL" in desk.original(1)
    assert [mail.phase.code for mail in desk.inbox().mails] == ["F1902M", "F1902M", "F1902M", "F1902R"]


def test_game_1_can_be_played_on_and_undone(desk):
    assert run("adjudicate", desk.path).status == 0
    assert units_of(desk.position(), FRANCE) == ["A PIC", "A SPA", "F BRE", "F MAO"]
    assert "A BER" in units_of(desk.position(), GERMANY)
    assert [desk.undo().code for _time in range(3)] == ["F1902R", "F1902M", "S1902M"]
    assert "CORRECTION" in notes_of(desk.adjudicate().report)


def test_game_2_opens_whole_and_can_be_played_on(tmp_path):
    """The GM plays Germany. In the spring he answered, uncovered and cut; the autumn has mails, and awaits his seal."""
    desk = Desk(Path(shutil.copy(SAMPLES / "game-2.depesche", tmp_path)))
    verify(desk.path)
    (spring,) = desk.turns()
    assert notes_of(desk.report()) == ["SMALL_TALK", "UNCOVERED", "PARAGRAPH_CUT"]
    assert [article.text for article in desk.report().bulletin.press] == ["Wir siegen."]
    french = desk.inbox(spring).mail(2)
    assert (french.lines[1].answer.kind, french.lines[-1].original) == ("small talk", "A BUR - PIC")
    assert [hold.name for mail in desk.inbox().held for hold in mail.holds] == ["NO_GAME_ID"]
    assert desk.take_in(desk.skipped()[0].id).filed == [6]
    desk.import_text("Betreff: D-0042 H1902 Deutschland\n\nA BUR H")
    desk.seal()
    desk.adjudicate(force=True)
    assert "A BEL" in units_of(desk.position(), FRANCE)  # the text that was named again


def test_game_2_gets_the_later_parts_of_its_version_with_its_first_change(tmp_path):
    stored = (SAMPLES / "game-2.depesche").read_bytes()
    desk = Desk(Path(shutil.copy(SAMPLES / "game-2.depesche", tmp_path)))
    desk.inbox()
    assert desk.path.read_bytes() == stored
    desk.configure({"language": "en"})
    desk.configure({"language": "de"})
    assert [backup.path.read_bytes() for backup in list_backups(desk.path)] == [stored]


def test_record_1_opens_whole(desk):
    text = (SAMPLES / "record-1.json").read_text("utf-8")
    report = read_record(text, "record-1.json")
    assert json.loads(text)["version"] == 1
    assert report == desk.report()
    assert (report.game.newspaper(FRANCE), report.game.player_names[FRANCE]) == ("Le Tambour", "Marianne")
    assert [item.text for item in report.bulletin.miswritten] == ["A SPA - MUN", "F MAO - Protugal"]
    assert (report.bulletin.waiting_for, len(report.bulletin.press)) == ((FRANCE,), 2)
    assert "VOIDED" in notes_of(report)


def test_preferences_1_open_whole():
    shutil.copy(SAMPLES / "preferences-1.json", make_folder(user_folder("preferences")) / "preferences.json")
    values = [preference("language", ""), preference("theme", ""), preference("recent", [])]
    assert values == ["de", "dark", ["D-0001.depesche"]]


def test_record_2_brings_its_board():
    report = read_record((SAMPLES / "record-2.json").read_text("utf-8"), "record")
    nordia, sudia = report.game.board.powers.values()
    assert (units_of(report.position, nordia), report.game.seating.disorder) == (["F CAP/NC"], {sudia})
    assert (notes_of(report), report.game.openness.press) == (["DISORDER"], "none")


def test_draft_2_can_hold_a_board():
    game = GameStore.open(SAMPLES / "draft-2-board.json").game
    assert (game.position.board.title, game.position.phase.code, game.draft.text) == (
        "Twin Shores",
        "F1801M",
        "F CAP H",
    )
