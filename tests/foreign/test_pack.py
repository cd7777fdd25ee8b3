import json
import re
import shutil
import zipfile
from contextlib import suppress

import pytest

from depesche.base.errors import DepescheError
from depesche.base.resources import shipped
from depesche.board.variants import added_boards, find_board, remove_board
from depesche.desk.desk import Desk
from depesche.draft.game import PlayerGame, Received
from depesche.draft.saved_games import GameStore
from depesche.foreign.pack import add_variants
from depesche.foreign.pack_colours import assign_colours
from depesche.foreign.pack_files import MOST_BYTES
from depesche.league.game_result import result_from_line
from depesche.report.record import read_record, write_record
from depesche.rules.position_json import opening_position, position_to_json
from depesche.rules.resolve_cases import resolve_case
from tests.app.cli.helpers import run
from tests.board import islet
from tests.foreign.helpers import TWIN_SHORES, changed_pack, twin_shores

OPTION = '<RULEOPTION name="OPTION_BUILDS" value="VALUE_BUILDS_HOME_ONLY"/>'


def test_a_pack_becomes_a_board():
    board = twin_shores()
    start = position_to_json(opening_position(board))
    assert (start["variant"], start["phase"], board.centres_to_win) == ("twin-shores", "S1801M", 3)
    assert start["units"] == {"NORDIA": ["F ALD"], "SUDIA": ["A BRK"]}
    assert start["centers"] == {"NORDIA": ["ALD"], "SUDIA": ["BRK"]}
    assert sorted(map(repr, board.provinces["ALD"].whole.by_sea.values())) == ["(CAP/NC,)", "(NSE,)"]
    assert [board.provinces[code].terrain.value for code in ("BRK", "ISL", "NSE")] == ["inland", "coastal", "sea"]
    assert board.description == "Two powers, four centres."
    assert find_board("twin-shores") is board


@pytest.mark.parametrize("top", ["", "twinVariant/"])
def test_a_zip_reads_like_its_folder(tmp_path, top):
    with zipfile.ZipFile(tmp_path / "twinVariant.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        for file in TWIN_SHORES.iterdir():
            archive.write(file, top + file.name.upper())
    assert add_variants(tmp_path / "twinVariant.zip").added == [twin_shores()]
    assert len(added_boards()[0]) == 1


def test_what_real_packs_do_is_read(tmp_path):
    extra = (
        '<PROVINCE shortname="alp" fullname="Alps" isImpassable="true"><ADJACENCY refs="brk"/></PROVINCE>'
        '<PROVINCE shortname="dum" fullname="Dummy"><ADJACENCY refs=""/></PROVINCE></PROVINCES>'
    )
    board = twin_shores(
        tmp_path,
        ("</PROVINCES>", extra),
        ('refs="ald cap dun"', 'refs="ald cap dun alp"'),
        ('type="mv" refs=""', 'refs="isl"'),
        ("Spring, 1801, Movement", "Fall 01,Adjustment"),
        ('adjective="Sudian"', 'adjective="Sudian" active="false"'),
        ('<SUPPLYCENTER province="cap"/>', '<SUPPLYCENTER province="cap" owner="North"/>' * 2),
        ('<WINNING_SUPPLY_CENTERS value="3"/>', ""),
    )
    start = position_to_json(opening_position(board))
    assert (len(board.provinces), board.first_disorder, board.centres_to_win) == (7, ("SUDIA",), 3)
    assert (start["phase"], start["centers"]["NORDIA"], board.provinces["CAP"].home_of) == ("W1A", ["ALD", "CAP"], None)


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        (OPTION, '<RULEOPTION name="OPTION_WINGS" value="VALUE_WINGS_ENABLED"/>', "needs wings"),
        ('unit="army"', 'unit="wing"', "needs wings"),
        (OPTION, '<RULEOPTION name="OPTION_FOG" value="VALUE_ON"/>', "OPTION_FOG = VALUE_ON"),
        ('fullname="Dunes"', 'fullname="Dunes" borders="ice"', "restrict or weaken moves (into Dunes)"),
        ("Spring, 1801", "Spring, -44", "begins in “Spring, -44"),
        ('refs="ald cap dun"', 'refs="ald cap"', "A DUN – BRK has no way back"),
        ('refs="ald cap dun"', 'refs="ald cap moon"', "“moon”, which is none of its provinces"),
        ('owner="sudia"', 'owner="mars"', "“mars”, which is none of its powers"),
        ('URI="twin.svg"', 'URI="../twin.svg"', "outside the pack"),
        ('URI="twin.svg"', 'URI="file:twin.svg"', "outside the pack"),
        ('URI="twin.svg"', 'URI="gone.svg"', "lacks its file “gone.svg”"),
        ("</PROVINCES>", "", "twin_adjacency.xml is not valid XML"),
        ("</svg>", "<g>" * 60 + "</g>" * 60 + "</svg>", "50 levels"),
        ("]>\n<svg", '<!ENTITY a "x"><!ENTITY b "&a;&a;">]><svg', "entity “b”"),
        ("]>\n<svg", '<!ENTITY a SYSTEM "variants.xml">]><svg', "entity “a”"),
    ],
)
def test_a_variant_is_refused_by_name_with_its_reason(tmp_path, old, new, reason):
    result = add_variants(changed_pack(tmp_path, (old, new)))
    ((name, why),) = result.refused
    assert (name, result.added, added_boards()) == ("Twin Shores", [], ([], []))
    assert reason in why


def test_a_file_that_unpacks_too_large_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "large.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("variants.xml", b" " * (MOST_BYTES + 1))
    with pytest.raises(DepescheError, match="larger than the 8 MB"):
        add_variants(tmp_path / "large.zip")


def test_a_link_out_of_the_folder_is_not_followed(tmp_path):
    pack = changed_pack(tmp_path)
    shutil.move(pack / "twin.svg", tmp_path)
    with suppress(OSError):
        (pack / "twin.svg").symlink_to(tmp_path / "twin.svg")
    if not (pack / "twin.svg").is_symlink():  # Wine makes none, and raises nothing
        pytest.skip("this user cannot make links")
    assert "outside the pack" in add_variants(pack).refused[0][1]


def test_a_pack_cannot_take_a_shipped_variants_place(tmp_path):
    assert twin_shores(tmp_path, ('VARIANT name="Twin Shores"', 'VARIANT name="Standard"')).variant == "jdip-standard"
    assert len(find_board("standard").powers) == 7


def test_34_powers_get_34_colours():
    powers = [f"P{number}" for number in range(34)]
    colours = assign_colours(powers, {"P7": (1, 0, 0), "P8": (1, 0, 0), "P9": (0, 0, 0)})
    assert (len({*colours.values()}), colours["P9"]) == (34, "#45403c")


def test_a_game_and_a_players_copy_outlive_their_pack(tmp_path):
    board = twin_shores()
    desk = Desk.new(tmp_path / "twin.depesche", "T-1", position=opening_position(board))
    record = write_record(desk.report())
    twin_shores(tmp_path, ('value="3"', 'value="4"'))
    assert Desk(desk.path).position().board.centres_to_win == 3
    remove_board("twin-shores")
    received = Received(read_record(record, "record"))
    (store := GameStore(PlayerGame.begun_with(received, board.powers["SUDIA"], "T-1"))).save()
    assert GameStore.open(store.path).game.position == Desk(desk.path).position() == opening_position(board)


def test_only_a_variants_record_is_too_new_for_the_first_release(tmp_path):
    desks = [
        Desk.new(tmp_path / f"{variant}.depesche", "T-1", position=opening_position(find_board(variant)))
        for variant in ("standard", "fleet-rome")
    ]
    usual, other = (json.loads(write_record(desk.report())) for desk in desks)
    assert (usual["version"], "board" in usual, other["version"]) == (1, False, 2)
    game = PlayerGame.begun_with(Received(desks[0].report()), find_board(None).powers["ITALY"], "T-1")
    with pytest.raises(DepescheError, match="another board"):
        game.take_report(Received(desks[1].report()))


def test_the_commands_add_list_start_and_remove(tmp_path):
    added = run("variants", "add", TWIN_SHORES, "--json")
    assert json.loads(added.out) == {"added": [{"id": "twin-shores", "name": "Twin Shores"}], "refused": []}
    assert {"standard", "1898", "twin-shores"} <= {one["id"] for one in json.loads(run("variants", "--json").out)}
    assert run("new", tmp_path / "g.depesche", "--id", "T-1", "--variant", "twin-shores").status == 0
    assert run("variants", "remove", "twin-shores").status == 0
    assert json.loads(run("show", tmp_path / "g.depesche", "--json").out)["variant"] == "twin-shores"
    assert "is no variant" in run("new", tmp_path / "h.depesche", "--id", "T-1", "--variant", "twin-shores")
    assert "neither a folder nor a sound ZIP" in run("variants", "add", tmp_path / "g.depesche")


def test_a_board_written_by_hand_may_build_on_another(tmp_path):
    own = {"variant": "short", "base": "standard", "title": {"en": "Short", "de": "Kurz"}, "centres_to_win": 12}
    (tmp_path / "short.json").write_text(json.dumps(own), "utf-16")
    (board,) = add_variants(tmp_path / "short.json").added
    assert (board.centres_to_win, board.map_name, board.designer) == (12, "standard", "")


@pytest.mark.parametrize("number", [0, 1])
def test_the_manuals_boards_can_be_added(tmp_path, number):
    written = re.findall(r"```json\n(.*?)```", shipped("docs", "board-format.md").read_text("utf-8"), re.DOTALL)[number]
    (tmp_path / "board.json").write_text(written, "utf-8")
    assert add_variants(tmp_path / "board.json").added == [find_board(json.loads(written)["variant"])]


def test_a_board_that_cannot_be_drawn_is_refused(tmp_path):
    (tmp_path / "islet.json").write_text(json.dumps(islet.definition() | {"variant": "own", "map": "standard"}))
    with pytest.raises(DepescheError, match="needs a drawing"):
        add_variants(tmp_path / "islet.json")


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ('refs="cap-nc nos"', 'refs="cap nos"'),
        ('refs="cap-nc nos"', 'refs="cap(nc) nos"'),
        ('refs="nse sse"', 'refs="nse-nc sse"'),
        ('type="xc" refs="cap-nc nos"', 'type="wc" refs="cap-nc nos"'),
        ('<ADJACENCY type="nc"', '<ADJACENCY type="xc" refs="ald nse dun sse"/><ADJACENCY type="nc"'),
        ('fullname="Brookfield"', 'fullname="Brookfield" isConvoyableCoast="true"'),
        ('province="cap"/>', 'province="cap" homepower="" owner=""/>'),
        ("</VARIANT>", '<INITIALSTATE province="brk" power="sudia" unit="A"/></VARIANT>'),
        ('URI="twin.svg"', 'URI="Twin.SVG"'),
        ('URI="twin.svg"', 'URI="tw%69n.svg"'),
        ("<MAP_GRAPHIC ", '<MAP_GRAPHIC ref="gone" default="true"/><MAP_GRAPHIC '),
        ("xmlns:jdipNS CDATA", "other CDATA"),
        ("</svg>", '<use xlink:href="#ald"/></svg>'),
        ('<?xml version="1.0"?>', '\n<?xml version="1.0"?>'),
    ],
)
def test_a_slip_that_leaves_no_doubt_gives_the_same_board(tmp_path, old, new):
    assert twin_shores(tmp_path, (old, new)) is twin_shores()


def test_a_coast_is_not_guessed_against_the_packs_word(tmp_path):
    ((_name, why),) = add_variants(changed_pack(tmp_path, ('refs="cap-nc nos"', 'refs="cap-sc nos"'))).refused
    assert "F ALD – CAP/SC has no way back" in why


@pytest.mark.parametrize("place", ['"cap-sc"', '"cap" unitcoast="sc"', '"cap" unitcoast="South coast"'])
def test_a_fleet_begins_on_its_coast(tmp_path, place):
    board = twin_shores(tmp_path, ('"ald" power=', f"{place} power="), ('"fleet"', '"F"'))
    assert board.first_units["NORDIA"] == ["F CAP/SC"]


@pytest.mark.parametrize(("declared", "used"), [("UTF-8", "cp1252"), ("UTF-16", "utf-8"), ("UTF-16", "utf-16")])
def test_a_file_may_be_in_another_encoding_than_it_declares(tmp_path, declared, used):
    file = changed_pack(tmp_path, ("ISO-8859-1", declared), ("Dunes", "Dünen")) / "twin_adjacency.xml"
    file.write_text(file.read_text("utf-8"), used)
    assert add_variants(file.parent).added[0].provinces["DUN"].names["en"] == "Dünen"


def test_a_pack_is_found_some_folders_down(tmp_path):
    pack = changed_pack(tmp_path / "a" / "b")
    (pack / "variants.xml").rename(pack / "Variants.XML")
    assert add_variants(tmp_path / "a").added == [twin_shores()]


def test_a_pack_that_cannot_be_opened_is_refused_in_json_too(tmp_path):
    done = run("variants", "add", tmp_path, "--json")
    assert (done.status, json.loads(done.out)["refused"][0]["name"]) == (1, tmp_path.name)


@pytest.mark.parametrize(("name", "code"), [("New York", "NEWYORK"), ("Россия", "POWER1"), ("1st Fleet", "POWER1")])
def test_a_script_may_name_a_power_as_the_pack_does(tmp_path, name, code):
    twin_shores(tmp_path, ('"Nordia"', f'"{name}"'), ('power="nordia"', 'power="north"'))
    orders = {name.upper(): ["F ALD - NSE"]}
    case = {"variant": "Twin Shores", "phase": "S01M", "units": {name: ["F ALD"]}, "steps": [{"orders": orders}]}
    (step,) = resolve_case(case)["steps"]
    assert (step["variant"], step["phase"], step["units"]) == ("twin-shores", "F1M", {code: ["F NSE"]})


@pytest.mark.parametrize(
    ("name", "variant"),
    [("Fleet Rome", "fleet-rome"), ("France vs Austria", "france-austria"), (1898, "1898"), ("STANDARD", None)],
)
def test_a_case_may_name_its_variant_by_title_in_any_year(name, variant):
    case = {"variant": name, "phase": "S1M", "units": {"FRANCE": ["A PAR"], "ITALY": []}, "steps": [{}]}
    (step,) = resolve_case(case)["steps"]
    assert (step.get("variant"), step["phase"]) == (variant, "F1M")


def test_a_report_on_the_opening_builds_is_read_without_a_position(tmp_path):
    (tmp_path / "report.txt").write_text("Winter 1900\n\nFrance:\nBuilds A PAR\n\nRussia:\nBuilds F STP/NC\n", "utf-8")
    found = json.loads(run("read-report", tmp_path / "report.txt", "--variant", "build-first", "--json").out)
    assert (found["phase"], found["units"]) == ("S1901M", {"FRANCE": ["A PAR"], "RUSSIA": ["F STP/NC"]})


@pytest.mark.parametrize(("goal", "fleet", "winner"), [(2, "F ISL", None), (1, "F NSE", "SUDIA")])
def test_of_several_with_enough_centres_only_a_sole_leader_wins(tmp_path, goal, fleet, winner):
    board = twin_shores(tmp_path, ('value="3"', f'value="{goal}"'))
    start = position_to_json(opening_position(board))
    case = start | {"phase": "F1801M", "units": {"NORDIA": [fleet], "SUDIA": ["A CAP"]}, "steps": [{}]}
    (step,) = resolve_case(case)["steps"]
    assert step["winner"] == winner
    result = result_from_line(board, {"centres": {power: len(owned) for power, owned in step["centers"].items()}})
    assert (result.winners, result.draw) == (((winner,), ()) if winner else ((), ("NORDIA", "SUDIA")))
