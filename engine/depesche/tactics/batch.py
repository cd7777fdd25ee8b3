"""Adjudicates many sets of legal moves for one position at once. Tests hold it equal to `rules.strengths`.

Arrays have a row for each unit and a column for each set. A "cell" is an index into such an array laid out flat.
"""

from typing import NamedTuple

import numpy as np

from depesche.rules.strengths import Struggle
from depesche.tactics.numbering import (
    CONVOY,
    HELPED_SHIFT,
    KIND_MASK,
    MARCH,
    SAIL,
    SUPPORT_HOLD,
    SUPPORT_MOVE,
    TARGET_MASK,
    TARGET_SHIFT,
    Flags,
    Ints,
    Lineup,
)

# Summed as powers of this, the rivals stay below a move's own strength just if each of them is weaker.
_SCALE = 32.0 ** np.arange(64)


class BatchResult(NamedTuple):
    location: Ints  # where each unit ends up, or is dislodged
    dislodged: Flags
    paradoxes: int = 0  # the columns that had to go to the rules' own, slower code


def adjudicate_batch(lineup: Lineup, orders: Ints) -> BatchResult:
    batch = _Batch(lineup, orders)
    result = batch.resolve(np.zeros(orders.shape, bool))
    # Short of a paradox, the first pass shows which convoys are broken, and the second which supporters are dislodged.
    columns, part, known = np.arange(orders.shape[1]), batch, np.zeros(orders.shape, bool)
    for _pass in range(2):
        found = part.upsets(result.dislodged[:, columns])
        again = (found != known).any(axis=0)
        if not again.any():
            break
        columns, known = columns[again], np.ascontiguousarray(found[:, again])
        part = _Batch(lineup, orders[:, columns])
        result.location[:, columns], result.dislodged[:, columns] = part.resolve(known)[:2]
    paradoxes = batch.possible_paradoxes()
    for column in paradoxes:
        _adjudicate_one(lineup, orders[:, column], result.location[:, column], result.dislodged[:, column])
    return result._replace(paradoxes=len(paradoxes))


def _adjudicate_one(lineup: Lineup, codes: Ints, location: Ints, dislodged: Flags) -> None:
    orders = {lineup.units[unit].province: lineup.decode(unit, code) for unit, code in enumerate(codes.tolist())}
    location[:], dislodged[:] = lineup.location, False
    for origin, attack in Struggle(lineup.position, orders).attacks.items():
        if attack.value:
            location[lineup.number[origin]] = lineup.board.number[attack.order.target]
            if defender := attack.defender(True):
                dislodged[lineup.number[defender.province]] = True


class _Batch:
    """Lists of the moves, and of the supports and convoys that match an order. A missing move has the index -1."""

    def __init__(self, lineup: Lineup, orders: Ints) -> None:
        self._lineup, self._shape, self._cells = lineup, orders.shape, orders.size
        self._width = width = orders.shape[1]
        codes = orders.ravel()
        kinds = (codes & KIND_MASK).astype(np.int8)
        self._movers = np.flatnonzero((kinds == MARCH) | (kinds == SAIL))
        self._unit = self._movers // width
        self._column = self._movers - self._unit * width
        self._target = codes[self._movers] >> TARGET_SHIFT
        self._province = lineup.board.province_of[self._target]
        # The moves into one province go by the number of any one of them.
        numbers, contests = np.arange(len(self._movers)), self._province * width + self._column
        spokesmen = np.empty(len(lineup.occupant) * width, np.int32)
        spokesmen[contests] = numbers
        self._contest = spokesmen[contests].astype(np.intp)
        self._power = lineup.power[self._unit]
        self._occupant = lineup.occupant[self._province]
        self._occupied = self._occupant >= 0
        # One more cell stands for the occupant of an empty province.
        self._defender = np.where(self._occupied, self._occupant * width + self._column, self._cells)
        self._defending_power = np.append(lineup.power, -1)[self._occupant]
        self._hostile = self._defending_power != self._power
        self._move_of = np.full(self._cells + 1, -1)
        self._move_of[self._movers] = numbers
        self._leaving = self._move_of[self._defender]
        self._by_sea = kinds[self._movers] == SAIL
        self._link_supports(codes, np.flatnonzero((kinds == SUPPORT_HOLD) | (kinds == SUPPORT_MOVE)))
        self._link_convoys(codes, np.flatnonzero(kinds == CONVOY))
        marching_on = np.append(np.where(self._by_sea, -1, self._occupant), -1)
        self._head_on = (marching_on[self._leaving] == self._unit) & ~self._by_sea

    def _helpers(self, codes: Ints, cells: Ints) -> tuple[Ints, Ints, Ints, Flags]:
        """Each one's unit, target and helped cell, and whether the helped unit makes that move."""
        unit, code = cells // self._width, codes[cells]
        target = code >> TARGET_SHIFT & TARGET_MASK
        helped = cells + ((code >> HELPED_SHIFT) - unit) * self._width
        move = self._move_of[helped]
        matches = (np.append(self._target, -1)[move] == target) | (np.append(self._province, -1)[move] == target)
        return unit, target, helped, matches

    def _link_supports(self, codes: Ints, cells: Ints) -> None:
        unit, target, helped, matches = self._helpers(codes, cells)
        valid = np.flatnonzero(np.where(codes[cells] & KIND_MASK == SUPPORT_HOLD, self._move_of[helped] < 0, matches))
        self._supporters, self._supported = cells[valid], helped[valid]
        opposed = np.append(self._defending_power, -1)[self._move_of[self._supported]]
        self._against_own = opposed == self._lineup.power[unit[valid]]
        place = np.full(self._cells + 1, -1)
        place[self._supporters] = self._lineup.board.province_of[target[valid]]
        self._threatened_place = place[self._defender]  # where the unit that a move attacks gives support
        self._from_place = self._threatened_place == self._lineup.province[self._unit]

    def _link_convoys(self, codes: Ints, cells: Ints) -> None:
        unit, _target, helped, matches = self._helpers(codes, cells)
        self._carriers, self._fleet, self._carried = cells[matches], unit[matches], self._move_of[helped[matches]]
        self._by_sea[self._carried[self._lineup.power[self._fleet] == self._power[self._carried]]] = True

    def _arrivals(self, afloat: Flags) -> Flags:
        """Which moves get to their target, given which carriers stay."""
        arrives: Flags = ~self._by_sea
        if not afloat.any():
            return arrives
        lineup, by_sea = self._lineup, self._lineup.board.by_sea
        moves, voyage = np.unique(self._carried[afloat], return_inverse=True)
        seas = lineup.province[lineup.at_sea]
        fleets = np.zeros((len(moves), len(seas)), bool)
        fleets[voyage, np.searchsorted(lineup.at_sea, self._fleet[afloat])] = True
        shores, links = by_sea[:, seas], by_sea[seas][:, seas]
        reached = fleets & shores[lineup.province[self._unit[moves]]]
        for _link in range(np.bincount(voyage).max() - 1):
            reached |= fleets & (reached @ links)
        arrives[moves] |= (reached & shores[self._province[moves]]).any(axis=1)
        return arrives

    def possible_paradoxes(self) -> Ints:
        """The columns where a convoyed army attacks a support that bears on a carrier under a supported attack.

        Where coasts convoy, it may also attack the carrier itself.
        """
        if not len(self._carriers):
            return self._carriers
        carries, attacked = np.zeros((2, self._cells + 1), bool)
        backed = self._move_of[self._supported]
        carries[self._carriers] = attacked[self._defender[backed[backed >= 0]]] = True
        moves = np.flatnonzero(self._by_sea & self._hostile & (self._threatened_place >= 0))
        cells = self._lineup.occupant[self._threatened_place[moves]] * self._width + self._column[moves]
        direct = self._column[self._by_sea & carries[self._defender]]
        return np.union1d(self._column[moves[carries[cells] & attacked[cells]]], direct)

    def upsets(self, dislodged: Flags) -> Flags:
        """The dislodged units whose convoy or support would otherwise count."""
        helping = np.zeros(self._cells, bool)
        helping[self._carriers] = helping[self._given] = True
        return np.asarray(helping.reshape(self._shape) & dislodged)

    def resolve(self, upset: Flags) -> BatchResult:
        """The `upset` units give no support or convoy."""
        arrives = self._arrivals(~upset.ravel()[self._carriers])
        cut = np.zeros(self._cells + 1, bool)
        cut[self._defender[arrives & self._hostile & ~self._from_place]] = True
        uncut = ~cut[self._supporters]
        self._given = self._supporters[uncut]
        succeeds = self._successes(arrives, uncut & ~upset.ravel()[self._supporters])
        winners = np.flatnonzero(succeeds)
        location = np.repeat(self._lineup.location, self._width)
        location[self._movers[winners]] = self._target[winners]
        dislodged = np.zeros(self._cells + 1, bool)
        dislodged[self._defender[winners]] = True
        dislodged[self._movers[winners]] = False
        return BatchResult(location.reshape(self._shape), dislodged[:-1].reshape(self._shape))

    def _successes(self, arrives: Flags, given: Flags) -> Flags:
        backing = np.bincount(self._supported[given], minlength=self._cells + 1)
        strength = force = backing[self._movers] + 1
        if (idle := given & self._against_own).any():
            force = strength - np.bincount(self._supported[idle], minlength=self._cells)[self._movers]
        leaves = (self._leaving >= 0) & ~self._head_on
        defence = (backing[self._defender] * ~leaves + 1) * self._occupied
        weight = _SCALE[strength] * arrives
        rivals = np.bincount(self._contest, weight)[self._contest] - weight
        overcomes = arrives & self._hostile & (force > defence)
        wins = overcomes & (rivals < _SCALE[force])
        if len(beaten := self._leaving[wins & self._head_on]):
            weight[beaten] = 0
            rivals = np.bincount(self._contest, weight)[self._contest] - weight
            wins = overcomes & (rivals < _SCALE[force])
        # Those that need the occupant to leave succeed until it is shown to stay, so a ring of moves turns.
        followers = np.flatnonzero(leaves & arrives & ~wins & (rivals < weight))
        wins[followers] = True
        while not (follows := wins[self._leaving[followers]]).all():
            wins[followers[~follows]] = False
            followers = followers[follows]
        return np.asarray(wins)
