"""French armies that run out of front."""

from depesche.congress import paris
from depesche.congress.board import ROSTERS, Army, Front, Space
from depesche.congress.events import LogEvent
from depesche.congress.pieces import Side, Troop
from depesche.congress.state import Table


def run_out(table: Table, army: Army) -> Table:
    if army is Army.NAPLES:
        return _merge(table, army, Army.ITALY)
    if army is Army.MEDITERRANEAN:
        return _merge(table, army, Army.GRANDE_ARMEE if paris.gone(table, Army.SPAIN) else Army.SPAIN)
    return paris.move_side(_merge(table, army, Army.GRANDE_ARMEE), Front.A, Side.FRANCE, Space.PARIS)


def _merge(table: Table, army: Army, into: Army) -> Table:
    units, own = table.strength(army), table.strength(into)
    taken = min(units, ROSTERS[into].limit - own)
    table = table.with_units(army, Troop.FRENCH, 0).with_units(into, Troop.FRENCH, own + taken)
    table = table.pooling(Troop.FRENCH, units - taken)
    return table.noting(LogEvent.MERGED, army=army, into=into, taken=taken, rest=units - taken)
