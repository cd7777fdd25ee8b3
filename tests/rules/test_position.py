import json
import pickle
import subprocess
import sys
from dataclasses import replace

import pytest

from depesche.board.definition import read_board
from depesche.rules.adjudication import adjudicate
from depesche.rules.codes import parse_order
from depesche.rules.position_json import opening_position, position_from_json, position_to_json
from tests.board.islet import definition
from tests.helpers import BOARD, FRANCE, orders, position

ELSEWHERE = """
import pickle, sys
from depesche.rules.adjudication import adjudicate
sys.stdout.buffer.write(pickle.dumps(adjudicate(*pickle.load(sys.stdin.buffer))))
"""


def retreating():
    start = position(FRANCE="A BUR", GERMANY="A MUN, A RUH", RUSSIA="F STP/SC")
    return adjudicate(start, orders(GERMANY="A MUN - BUR, A RUH S A MUN - BUR")).after


def test_equal_positions_are_one_key():
    first = retreating()
    reread = position_from_json(position_to_json(first))
    assert first.dislodged
    assert len({first, reread, replace(first, winner=FRANCE), opening_position(BOARD)}) == 3


def test_a_position_is_the_same_after_pickling():
    before = retreating()
    after = pickle.loads(pickle.dumps(before))
    assert {before: "found"}[after] == "found"
    assert after.board is BOARD
    assert [unit.steps() for unit in after.units.values()] == [unit.steps() for unit in before.units.values()]


@pytest.mark.parametrize(
    ("board", "move"), [(BOARD, "A PAR - BUR"), (read_board(json.dumps(definition())), "F WE - AU")]
)
def test_another_process_plays_a_pickled_position(board, move):
    start, order = opening_position(board), parse_order(board, move)
    given = {start.units[order.unit.province].power: [order]}
    run = subprocess.run([sys.executable, "-c", ELSEWHERE], input=pickle.dumps((start, given)), capture_output=True)
    result = pickle.loads(run.stdout)
    assert result == adjudicate(start, given)
    assert order.target.province in result.after.units
