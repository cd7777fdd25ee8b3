"""A year on a board that shares nothing with the standard one: from mails to report, map and a player's copy."""

import pytest

from depesche.base.errors import DepescheError
from depesche.board.variants import find_board
from depesche.desk.desk import Desk
from depesche.desk.letters.to_players import opening_letter, seal_letter
from depesche.draft.game import PlayerGame, Received
from depesche.draft.report_checks import CheckResult, checks_of
from depesche.draft.saved_games import GameStore, saved_games
from depesche.report.record import read_record
from depesche.report.seal import find_seals, moves_match
from depesche.rules.position_json import opening_position, position_on, position_to_json
from depesche_app.drafting.cheat_sheet import sheet_html
from depesche_app.drafting.screen import PlayerScreen
from depesche_app.map.export import image
from depesche_app.map.frame import MARGIN, page_of
from depesche_app.map.scene import Scene
from depesche_app.map.style import Palette, Style
from depesche_app.publishing.bundle import publish
from tests.board import islet
from tests.desk.mailed_games import send
from tests.helpers import BOARD, units_of

SPRING = {"OWLS": "A Nordkap - Erzberg", "ELKS": "A Oste - Moor", "SEALS": "F WE - BUCHT"}
AUTUMN = {
    "OWLS": "A ERZ H\n\nBuilds:\nB A NORD",
    "ELKS": "A MOOR - AU",
    "SEALS": "F BUCHT - MOOR\n\nBuilds:\nno builds",
}
SECOND_SPRING = {"OWLS": "A ERZ H\nA NORD H", "ELKS": "A AU H", "SEALS": "F MOOR - BUCHT"}
SECOND_AUTUMN = {"OWLS": "A ERZ H\nA NORD H", "ELKS": "A AU H", "SEALS": "F BUCHT H\n\nBuilds:\nB F MOOR"}


@pytest.fixture
def board(tmp_path, monkeypatch):
    islet.ship(tmp_path / "resources", monkeypatch)
    return find_board("islet")


@pytest.fixture
def desk(board, tmp_path):
    roster = {f"address.{code}": f"{code.lower()}@example.org" for code in board.powers}
    return Desk.new(tmp_path / "islet.depesche", "D-0001", {"language": "en", **roster}, opening_position(board))


def mail(desk, power, text):
    send(desk, power, text, f"{power.lower()}@example.org")


def play(desk, *turns):
    for turn in turns:
        for power, text in turn.items():
            mail(desk, power, text)
        desk.adjudicate()


def test_mails_are_played_and_a_power_builds_far_from_home(board, desk):
    assert desk.position().phase.code == "S1M"
    play(desk, SPRING, AUTUMN, SECOND_SPRING, SECOND_AUTUMN)
    reached = Desk(desk.path).position()
    assert reached.phase.code == "S3M"
    assert {code: units_of(reached, power) for code, power in board.powers.items()} == {
        "ELKS": ["A AU"],
        "OWLS": ["A ERZ", "A NORD"],
        "SEALS": ["F BUCHT", "F MOOR"],
    }


def test_the_report_is_published_and_a_players_copy_confirms_it(board, desk, tmp_path, window, monkeypatch):
    monkeypatch.setattr("depesche_app.publishing.pictures.WIDTH", 240)
    play(desk, SPRING, {**AUTUMN, "OWLS": AUTUMN["OWLS"] + "\n\nPress:\nHoot."})
    published = publish(desk, tmp_path / "out")
    text = published.text.read_text("utf-8")
    assert all(words in text for words in ("Autumn 1", "F BUCHT – MOOR", "B A NORD", "Hoot."))
    assert "Owls Gazette" in published.html.read_text("utf-8")
    assert board.powers["ELKS"].colour in published.site.read_text("utf-8")
    assert published.pdf.read_bytes().startswith(b"%PDF")

    (record,) = (published.attachments).glob("*.json")
    received = Received(read_record(record.read_text("utf-8"), record.name))
    GameStore(PlayerGame.begun_with(received, board.powers["OWLS"], "D-0001")).save()
    window.show_screen(screen := PlayerScreen(*saved_games()))
    assert screen.game.position == desk.position()
    assert checks_of(screen.game, received)[0].result is CheckResult.CONFIRMED


@pytest.mark.parametrize("palette", Palette)
def test_the_map_shows_each_centre_in_its_owners_colour(board, desk, qapp, palette):
    play(desk, SPRING, AUTUMN)
    width, style = int(page_of(board).width()), Style(palette)
    picture = image(Scene(desk.position()), width, style)
    assert picture.height() == 3 * islet.SIDE + 2 * MARGIN
    for code, power in {"ERZ": "OWLS", "OSTE": "ELKS", "MOOR": "SEALS"}.items():
        x, y = (int(along) + MARGIN - 80 for along in islet.middle(code))
        shown = {picture.pixelColor(x + step, y + down).name() for step in range(6) for down in range(6)}
        assert style.inks.of(board.powers[power]).wash in shown


def test_a_playing_gms_seal_matches_his_moves(board, desk):
    desk.configure({"gm_power": "Owls"})
    mail(desk, "OWLS", SPRING["OWLS"])
    desk.seal()
    (seal,) = find_seals(board, seal_letter(desk).text)
    play(desk, {power: text for power, text in SPRING.items() if power != "OWLS"})
    assert moves_match(seal, desk.report())


def test_examples_come_from_the_board(board, desk):
    letter, sheet = opening_letter(desk).text, sheet_html(board)
    assert "A OSTE – " in letter
    assert "Erzberg" in sheet
    assert not any(word in letter + sheet for word in ("PAR", "VIE", "France", "1901"))


def test_a_position_of_another_variant_is_refused(board):
    with pytest.raises(DepescheError, match="another variant, “islet”"):
        position_on(BOARD, position_to_json(opening_position(board)))
