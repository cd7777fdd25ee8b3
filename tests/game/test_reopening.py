"""Saving and reopening between phases changes nothing."""

import random

import pytest

from depesche.desk.desk import Desk
from depesche.game.history import load_position
from depesche.house.turn import play_sheets
from depesche.notation.subject import write_subject
from depesche.reading.reader import read_orders
from depesche.rules.legality import retreat_options
from depesche.rules.phase import Step
from tests.helpers import position

CROWD = {
    "AUSTRIA": "A VIE, A BUD, A TRI, A GAL",
    "GERMANY": "A MUN, A BOH, A SIL, A BER",
    "ITALY": "A VEN, A TYR, A PIE",
    "RUSSIA": "A WAR, A UKR, A RUM, A PRU",
}


def attacks(chance, where, power):
    """Pairs of a move and a support against a neighbour, so that units are dislodged."""
    units, lines = where.units_of(power), []
    foreign = [unit.province for unit in where.units.values() if unit.power is not power]
    chance.shuffle(foreign)
    for target in foreign:
        near = [unit for unit in units if target in unit.province.army_neighbours]
        if len(near) > 1:
            lines += [f"{near[0]} - {target.code}", f"{near[1]} S {near[0]} - {target.code}"]
            units = [unit for unit in units if unit not in near[:2]]
    return lines + [f"{unit} H" for unit in units]


def follow_up(chance, where, power):
    if where.phase.step is Step.RETREATS:
        return [f"{unit} - {chance.choice(retreat_options(where, unit))}" for unit in where.dislodged_of(power)]
    units = where.units_of(power)
    builds = [f"B A {centre.code}" for centre in where.free_build_sites(power)]
    return [*builds, *(f"R {unit}" for unit in chance.sample(units, len(units)))]


@pytest.mark.parametrize("seed", range(4))
def test_a_stored_game_goes_like_one_in_memory(tmp_path, seed):
    chance, where, steps = random.Random(seed), position("F1902M", **CROWD), set()
    path = Desk.new(tmp_path / "game", "D-1", position=where).path
    results = []
    for _phase in range(7):
        write = attacks if where.phase.step is Step.MOVES else follow_up
        texts = {power: body for power in where.survivors if (body := "\n".join(write(chance, where, power)))}
        for power, body in texts.items():
            Desk(path).import_text(
                f"Subject: {write_subject('D-1', where.phase.turn, power)}\n\n{body}\n// {where.phase}"
            )
        sheets = {power: read_orders(body, where, power).sheet for power, body in texts.items()}
        in_memory = play_sheets(where, sheets).phases
        load_position.cache_clear()
        assert Desk(path).adjudicate().phases[0] == in_memory[0]
        results += Desk(path).report().result.phases[-1:]
        steps.add(where.phase.step)
        where = in_memory[-1].after
        assert Desk(path).position() == where
    assert steps == set(Step)
