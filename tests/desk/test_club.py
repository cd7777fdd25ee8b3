import shutil
from collections import Counter

import pytest

from depesche.base.files import make_folder
from depesche.desk.club import Club, club_path, draw_lots, load_club
from depesche.desk.desk import Desk
from depesche.game.settings import Player, Settings
from tests.app.cli.helpers import run
from tests.formats.test_samples import SAMPLES
from tests.helpers import FRANCE


@pytest.mark.parametrize(
    ("ids", "expected"),
    [((), "D-0001"), (("D-0009", "D-0002"), "D-0010"), (("D-0007", "Cup 2027/9b", "Blitz"), "Cup 2027/10b")],
)
def test_the_next_id_continues_the_latest_series(ids, expected):
    assert Club(ids).next_id == expected


def test_a_new_game_knows_the_players_of_the_last(tmp_path):
    first = ("--set", "name.FRANCE=Änne", "--player", "FRANCE=a@example.org", "--set", "password.FRANCE=geheim")
    run("new", tmp_path / "1.depesche", "--id", "D-0041", *first)
    done = run("new", tmp_path / "2.depesche", "--next-id", "--lot", "änne", "--lot", "Bert <B@example.org>")
    settings = Desk(tmp_path / "2.depesche").settings()
    assert {*settings.players.values()} == {Player(), Player("Änne", "a@example.org"), Player("Bert", "b@example.org")}
    assert "D-0042 begins" in done and "geheim" not in club_path().read_text("utf-8")
    assert run("club", "--forget", "a@example.org").out == "The next game is D-0043.\nBert <b@example.org>\n"


def test_the_lot_reaches_every_power_and_the_gms_own_follows_him():
    settings = Settings(FRANCE.board, "D-1", gm_address="gm@example.org", gm_power=FRANCE)
    players = [Player("GM", "gm@example.org", "pw"), *(Player(name) for name in "ABCDEF")]
    drawn = [settings.with_pairs(draw_lots(settings, players)) for _time in range(200)]
    assert all(one.player(one.gm_power) == players[0] and {*one.players.values()} == {*players} for one in drawn)
    assert len(Counter(one.gm_power for one in drawn)) == 7


def test_too_many_players_are_refused(tmp_path):
    done = run("new", tmp_path / "g.depesche", "--id", "D-1", *(f"--lot={name}" for name in "ABCDEFGH"))
    assert (done.status, "8 players are too many" in done, list(tmp_path.iterdir())) == (1, True, [])


def test_a_damaged_list_stops_no_game_and_is_left_alone(tmp_path):
    make_folder(club_path().parent)
    club_path().write_text("{")
    assert run("new", tmp_path / "g.depesche", "--id", "D-1").status == 0
    assert (club_path().read_text(), run("club").status) == ("{", 1)


def test_club_1_opens_whole():
    shutil.copy(SAMPLES / "club-1.json", make_folder(club_path().parent) / club_path().name)
    assert load_club() == Club(("D-0041",), (Player("Änne", "a@example.org"),), "gm@example.org")
