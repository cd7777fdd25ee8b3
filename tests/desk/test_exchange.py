import json

import pytest

from depesche.base.errors import DepescheError
from depesche.desk.exchange import export_game, import_game
from depesche.report.report import NoteKind
from depesche.rules.phase import Step
from tests.desk.mailed_games import new_game, send
from tests.helpers import FRANCE, ITALY, position, units_of

CENTRES = {"FRANCE": ["BRE", "PAR"], "GERMANY": ["MUN"], "ITALY": ["ROM"]}


def phase(name, units, orders=None, **state):
    return {"name": name, "state": {"units": units, "centers": CENTRES, **state}, "orders": orders or {}}


def imported(folder, *phases, remarks=None):
    source = folder / "saved.json"
    source.write_text(json.dumps({"map": "standard", "phases": phases}), "utf-16")
    return import_game(source, folder / "imported.depesche", "D-0002", None if remarks is None else remarks.append)


@pytest.fixture
def played(tmp_path):
    start = position("F1903M", FRANCE="A BUR, A RUH, A BRE, F MAO", GERMANY="A MUN, A BER, F KIE")
    desk = new_game(tmp_path, start)
    send(desk, "FRANCE", "A BUR - MUN\nA RUH S A BUR - MUN\nA BRE - POR\nF MAO C A BRE - POR\nB F BRE")
    send(desk, "GERMANY", "A MUN H; R: BOH\nA BER - MOS\nRemovals:\nR F KIE")
    desk.adjudicate()
    return desk


def test_the_export_writes_states_and_orders_as_that_program_does(played):
    moves, retreats, winter, spring = json.loads(export_game(played))["phases"]
    assert [one["name"] for one in (moves, retreats, winter, spring)] == ["F1903M", "F1903R", "W1903A", "S1904M"]
    assert "A BRE - POR VIA" in moves["orders"]["FRANCE"]
    assert (moves["results"]["A MUN"], moves["results"]["A BER"]) == (["dislodged"], ["void"])
    assert "*A MUN" in retreats["state"]["units"]["GERMANY"]
    assert retreats["state"]["retreats"]["GERMANY"] == {"A MUN": ["BOH", "SIL", "TYR"]}
    assert retreats["orders"]["GERMANY"] == ["A MUN R BOH"]
    assert (winter["orders"]["FRANCE"], winter["orders"]["GERMANY"]) == (["F BRE B"], ["F KIE D"])
    assert winter["state"]["builds"]["GERMANY"]["count"] == -1
    assert spring["orders"]["FRANCE"] is None


def test_an_exported_game_comes_back_and_can_be_undone(played, tmp_path):
    remarks = []
    desk = imported(tmp_path, *json.loads(export_game(played))["phases"], remarks=remarks)
    assert (desk.position(), remarks) == (played.position(), [])
    assert desk.report().result.phases[0].orders[FRANCE] == played.report().result.phases[0].orders[FRANCE]
    assert desk.undo().code == "F1903M"


def test_phases_in_which_nobody_can_act_are_passed_over(tmp_path):
    before, after, remarks = {"FRANCE": ["A PAR"]}, {"FRANCE": ["A BUR"]}, []
    first = phase("S1901M", before, {"FRANCE": ["A PAR - BUR"], "ITALY": None})
    desk = imported(tmp_path, first, phase("S1901R", after), phase("F1901M", after), remarks=remarks)
    assert (desk.position().phase.code, units_of(desk.position(), FRANCE), remarks) == ("F1901M", ["A BUR"], [])


def test_an_army_that_nobody_convoys_walks_as_it_does_there(tmp_path):
    first, remarks = phase("S1901M", {"FRANCE": ["A BRE", "F ENG"]}, {"FRANCE": ["A BRE - PIC VIA"]}), []
    imported(tmp_path, first, phase("F1901M", {"FRANCE": ["A PIC", "F ENG"]}), remarks=remarks)
    assert remarks == []


def test_where_the_file_disagrees_it_wins_and_that_is_said(tmp_path):
    first = phase("S1901M", {"FRANCE": ["A PAR"]}, {"FRANCE": ["A PAR - BUR", "A PAR fly"]})
    remarks, last = [], phase("S1902M", {"FRANCE": ["A GAS"]}, {"FRANCE": ["A GAS H"]})
    middle = phase("F1901M", {"FRANCE": ["A GAS"]})
    desk = imported(tmp_path, first, middle, last, remarks=remarks)
    assert [remark.partition(": ")[2][:24] or remark[:24] for remark in remarks] == [
        "“A PAR fly” from France ",
        "the file's position is n",
        "Spring 1902 is the file'",
    ]
    assert units_of(desk.position(), FRANCE) == ["A GAS"]
    assert [note.kind for note in desk.report().bulletin.notes] == [NoteKind.POSITION_EDITED]


def test_a_game_that_starts_with_retreats_allows_just_those_listed(tmp_path):
    units, retreats = {"FRANCE": ["A MUN"], "GERMANY": ["*A MUN"]}, {"GERMANY": {"A MUN": ["BOH", "KIE"]}}
    desk = imported(tmp_path, phase("S1901R", units, retreats=retreats))
    assert desk.position().phase.step is Step.RETREATS
    assert json.loads(export_game(desk))["phases"][0]["state"]["retreats"]["GERMANY"] == retreats["GERMANY"]


def test_a_completed_game_ends_in_its_draw(tmp_path):
    units = {"FRANCE": ["A PAR"], "GERMANY": ["A MUN"], "ITALY": ["A ROM"]}
    ending = phase("COMPLETED", units, note="Victory by: FRA, ITA")
    desk = imported(tmp_path, phase("S1901M", units), phase("F1901M", units), ending)
    assert (desk.position().draw, len(desk.turns()), desk.report().bulletin.notes) == ((FRANCE, ITALY), 1, ())
    assert json.loads(export_game(desk))["phases"][-1]["state"]["note"] == "Victory by: FRA, ITA"


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "not valid JSON"),
        ([], "no saved game"),
        ({"phases": []}, "no saved game"),
        ({"map": "ancmed", "phases": [{}]}, "ancmed"),
        ({"phases": [{"name": "S1901M"}]}, "damaged"),
        ({"phases": [3]}, "damaged"),
        ({"phases": [phase("S1901M", {"FRANCE": ["A XYZ"]})]}, "S1901M: “XYZ” is no province"),
        ({"phases": [phase(name, {"FRANCE": ["A PAR"]}) for name in ("F1901M", "S1901M")]}, "out of order"),
    ],
)
def test_a_bad_file_is_refused_and_leaves_no_game(tmp_path, content, cause):
    (tmp_path / "saved.json").write_text(content if isinstance(content, str) else json.dumps(content))
    with pytest.raises(DepescheError, match=cause):
        import_game(tmp_path / "saved.json", tmp_path / "game.depesche", "D-0002")
    assert [path.name for path in tmp_path.iterdir()] == ["saved.json"]
