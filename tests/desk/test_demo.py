import pytest

from depesche.desk.demo import DEMO_TURNS, demo_mails, new_demo_game, play_demo
from depesche.desk.inbox import Status
from depesche.report.text import report_text
from depesche.rules.position_json import position_to_json


def test_each_turn_has_every_power_in_and_no_question(tmp_path):
    desk = new_demo_game(tmp_path / "game")
    for turn in DEMO_TURNS:
        result = desk.import_files([demo_mails(turn)])
        assert (len(result.filed), result.refusals) == (8, [])
        inbox = desk.inbox()
        assert [row.status for row in inbox.rows] == [Status.IN] * 7
        assert not [line.remarks for mail in inbox.mails for line in mail.lines if line.remarks]
        assert desk.adjudicate().obstacles == ()
    assert desk.position().phase.code == "S1902M"


@pytest.fixture
def desk(tmp_path):
    return play_demo(tmp_path / "game")


def test_the_conditions_decide_retreats_and_builds(desk):
    units = position_to_json(desk.position())["units"]
    assert sorted(units["FRANCE"]) == ["A BEL", "A MAR", "A PAR", "A SPA", "F BRE", "F POR"]
    assert sorted(units["AUSTRIA"]) == ["A GAL", "A SER", "A VIE", "F GRE"]
    assert sorted(units["RUSSIA"]) == ["A MOS", "A UKR", "A WAR", "F SEV", "F SWE"]


def test_the_report_has_a_convoy_a_cut_support_and_both_kinds_of_press(desk):
    text = report_text(desk.report())
    for words in ("F NTH C A YOR – NWY", "support cut by A GAL", "Blumen in Triest", "Berner Tagesblatt", "Ehrenwort"):
        assert words in text
    for secret in ("Pralinen", "example.org", "A BUR – PAR"):
        assert secret not in text
