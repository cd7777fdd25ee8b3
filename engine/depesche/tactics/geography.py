"""How far each centre is from each spot. A spot is an army's or, after all of those, a fleet's location."""

from functools import cache

import numpy as np

from depesche.board.board import Board
from depesche.board.places import Terrain
from depesche.tactics.numbering import Floats, board_numbers

_FAR = 30


class Geography:
    def __init__(self, board: Board) -> None:
        numbers = board_numbers(board)
        number, count = numbers.number, len(numbers.locations)
        self.centres = board.centres
        columns = [number[centre.whole] for centre in self.centres]
        self.centre_at = np.full(count, len(columns))  # by location; one past the last where there is none
        land, mixed, sea = np.full((3, count, count), _FAR, np.float32)
        for location, start in number.items():
            place = location.province
            if place.is_centre:
                self.centre_at[start] = self.centres.index(place)
            sea[start, [number[end] for coasts in location.by_sea.values() for end in coasts]] = 1
            land[start, [number[other.whole] for other in place.army_neighbours]] = 1
            crossings = (other for other in place.fleet_neighbours if Terrain.SEA in (place.terrain, other.terrain))
            mixed[start, [number[other.whole] for other in crossings]] = 1
        land, mixed, sea = map(_shortest, (land, np.minimum(land, mixed), sea))
        sailing = np.stack([sea[:, self.centre_at == centre].min(axis=1) for centre in range(len(columns))], axis=1)
        self.steps: Floats = np.concatenate([land[:, columns], sailing])  # by itself
        self.journey: Floats = np.concatenate([mixed[:, columns], sailing])  # for an army, each sea is a step
        self.apart: Floats = mixed  # from province to province, whatever the unit
        self.centres_apart: Floats = mixed[:, columns]


def _shortest(links: Floats) -> Floats:
    steps = links.copy()
    np.fill_diagonal(steps, 0)
    for between in range(len(steps)):
        np.minimum(steps, steps[:, between, None] + steps[between], out=steps)
    return steps


geography = cache(Geography)
