import json

import pytest

from depesche.base.errors import DepescheError
from depesche.board.definition import read_board
from depesche.board.variants import find_board
from tests.board.islet import definition

GONE = object()


def changed(path, value):
    data = table = definition()
    *outer, key = path.split(".")
    for step in outer:
        table = table[step]
    if value is GONE:
        del table[key]
    else:
        table[key] = value
    return json.dumps(data)


@pytest.mark.parametrize(
    ("path", "value", "fault"),
    [
        ("first_year", GONE, "board.first_year is missing"),
        ("first_year", "1", "board.first_year cannot hold “1”"),
        ("first_year", 0, "between 1 and 8999"),
        ("years", [5, 9], "must include the first year"),
        ("builds", "abroad", "board.builds cannot hold “abroad”"),
        ("centres_to_win", 6, "6 of 5 centres"),
        ("example_power", "CATS", "board.example_power cannot hold “CATS”"),
        ("powers", {}, "at least two powers"),
        ("powers.OWLS.colour", "blue", "board.powers.OWLS.colour cannot hold “blue”"),
        ("powers.OWLS.de", [], "board.powers.OWLS.de is missing"),
        ("powers.OWLS.units", ["F NORD"], "F NORD cannot stand there"),
        ("powers.OWLS.units", ["A WE"], "Two units stand in WE"),
        ("provinces.AU.center", True, "board.provinces.AU.center is unknown"),
        ("provinces.S", {"en": "Sund", "de": "Sund", "army": ""}, "board.provinces cannot hold “S”"),
        ("provinces.AU.army", "WE ERZ", "A MOOR – AU has no way back"),
        ("provinces.AU.army", "WE ERZ MOOR BUCHT", "A AU – BUCHT leads to no other place"),
        ("provinces.AU.army", "WE ERZ MOOR AU", "A AU – AU leads to no other place"),
        ("provinces.AU.fleet", {"NC": "WE MOOR BUCHT"}, "AU needs one coast"),
        ("provinces.AU.home", "OWLS", "AU can be a home only as a centre"),
        ("provinces.ERZ.home", "CATS", "ERZ can be a home only"),
        ("provinces.ERZ.army", GONE, "ERZ has borders neither"),
    ],
)
def test_a_faulty_board_is_refused_with_its_fault(path, value, fault):
    with pytest.raises(DepescheError, match=fault):
        read_board(changed(path, value))


@pytest.mark.parametrize(("text", "fault"), [("{", "not valid JSON"), ("[]", "board cannot hold")])
def test_what_is_no_board_is_refused(text, fault):
    with pytest.raises(DepescheError, match=fault):
        read_board(text)


def test_equal_definitions_give_the_same_board():
    assert read_board(json.dumps(definition(), indent=2)) is read_board(json.dumps(definition()))


def test_an_unknown_variant_is_refused_by_name():
    with pytest.raises(DepescheError, match=r"“\.\./map/standard” is no variant; the variants are standard"):
        find_board("../map/standard")
