"""Where dislodged units will probably go, so that the search sees a retreat into an open centre coming."""

import numpy as np

from depesche.tactics.batch import BatchResult
from depesche.tactics.numbering import KIND_MASK, MARCH, TARGET_SHIFT, Floats, Ints, Lineup


class LikelyRetreats:
    """Each unit takes the open place that appeals most to it. `appeal` is by unit and location."""

    def __init__(self, lineup: Lineup, appeal: Floats) -> None:
        self._lineup = lineup
        number, is_closed = lineup.board.number, lineup.position.is_closed
        steps = [[number[step] for step in unit.steps() if not is_closed(step.province)] for unit in lineup.units]
        # The unit's own location fills the row up, and is never open.
        self._options = np.repeat(lineup.location[:, None], max(map(len, steps), default=0) + 1, axis=1)
        for unit, places in enumerate(steps):
            self._options[unit, : len(places)] = np.array(places, int)[np.argsort(-appeal[unit, places], kind="stable")]

    def after(self, orders: Ints, result: BatchResult) -> BatchResult:
        """Only the units that have nowhere to go are still dislodged. Two may end up in one place."""
        lineup, width, province_of = self._lineup, orders.shape[1], self._lineup.board.province_of
        cells = np.flatnonzero(result.dislodged)
        if not len(cells):
            return result
        unit, column = np.divmod(cells, width)
        ends = province_of[result.location] * width + np.arange(width)
        barred = np.zeros(len(lineup.occupant) * width, bool)
        barred[ends] = True
        marches = np.flatnonzero(orders & KIND_MASK == MARCH)
        targets = province_of[orders.ravel()[marches] >> TARGET_SHIFT] * width + marches % width
        barred[targets] = True
        came_from = np.full(len(barred), -1, np.int16)
        arrived = ends.ravel()[marches] == targets
        came_from[targets[arrived]] = lineup.province[marches[arrived] // width]
        places = province_of[self._options[unit]]
        is_open = ~barred[places * width + column[:, None]] & (places != came_from[ends.ravel()[cells], None])
        saved = is_open.any(axis=1)
        location, dislodged = result.location.copy(), result.dislodged.copy()
        location[unit[saved], column[saved]] = self._options[unit, is_open.argmax(axis=1)][saved]
        dislodged[unit[saved], column[saved]] = False
        return BatchResult(location, dislodged)
