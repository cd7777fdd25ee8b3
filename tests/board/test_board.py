from collections import Counter

import pytest

from depesche.base.i18n import speaking
from depesche.board.board import distances
from depesche.board.places import Terrain
from depesche.rules.position_json import opening_position
from tests.helpers import BOARD, RUSSIA, P, units_of


def test_the_board_has_75_provinces_and_34_centres():
    terrains = Counter(province.terrain for province in P.values())
    assert terrains == {Terrain.SEA: 19, Terrain.COASTAL: 42, Terrain.INLAND: 14}
    assert len(BOARD.centres) == 34
    assert BOARD.centres_to_win == 18


def test_every_border_can_be_crossed_both_ways():
    for province in P.values():
        assert all(province in other.army_neighbours for other in province.army_neighbours)
        assert province not in province.neighbours
    for location in BOARD.locations.values():
        for coasts in location.by_sea.values():
            assert all(location in other.by_sea[location.province] for other in coasts)


def test_only_three_provinces_have_named_coasts():
    assert {coast.code for province in P.values() for coast in province.coasts} == {
        *("SPA/NC", "SPA/SC", "STP/NC", "STP/SC", "BUL/EC", "BUL/SC")
    }


@pytest.mark.parametrize(
    ("one", "other", "by_land", "by_sea"),
    [
        ("SWE", "DEN", True, True),
        ("BAL", "SKA", False, False),
        ("ROM", "VEN", True, False),
        ("ANK", "SMY", True, False),
        ("NAF", "SPA", False, False),
        ("BLA", "AEG", False, False),
        ("KIE", "HEL", False, True),
    ],
)
def test_the_borders_that_people_get_wrong(one, other, by_land, by_sea):
    assert (P[other] in P[one].army_neighbours, P[other] in P[one].fleet_neighbours) == (by_land, by_sea)


def test_each_power_starts_with_a_unit_in_each_home_centre():
    start = opening_position(BOARD)
    assert start.phase.code == "S1901M"
    assert units_of(start, RUSSIA) == ["A MOS", "A WAR", "F SEV", "F STP/SC"]
    for power in BOARD.powers.values():
        assert [unit.province for unit in start.units_of(power)] == BOARD.home_centres(power) == start.centres_of(power)


def test_distances_run_over_land_and_sea():
    steps = distances([P["LON"]])
    assert len(steps) == 75
    assert (steps[P["LON"]], steps[P["ENG"]], steps[P["BRE"]], steps[P["PAR"]]) == (0, 1, 2, 3)


def test_names_follow_the_language():
    assert (P["VIE"].name, str(RUSSIA)) == ("Vienna", "Russia")
    with speaking("de"):
        assert (P["VIE"].name, str(RUSSIA)) == ("Wien", "Russland")
