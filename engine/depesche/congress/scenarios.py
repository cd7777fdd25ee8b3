"""The scenarios' starting forces and VP."""

import json
from dataclasses import dataclass, replace
from functools import cache

from depesche.base.i18n import Text
from depesche.base.resources import resource
from depesche.congress.board import Army, Front, Space
from depesche.congress.codec import decode
from depesche.congress.events import LogEvent, Scenario
from depesche.congress.pieces import Nation, Side, Troop
from depesche.congress.setup import new_game
from depesche.congress.state import Table

SOURCE = Text(
    "Source: an alpha version of the game's Vassal module, not the rulebook. "
    "Compare the figures with yours, and add what the first situation card brings."
)


@dataclass(frozen=True)
class ScenarioStart:
    turn: int
    vp: dict[Nation, int]
    units: dict[Army, dict[Troop, int]]
    positions: dict[Front, dict[Side, Space]]
    austria_at_war: bool = False
    generalissimo: bool = False


@cache
def starts() -> dict[Scenario, ScenarioStart]:
    stored = json.loads(resource("congress", "scenarios.json").read_bytes())["scenarios"]
    found: dict[Scenario, ScenarioStart] = decode(dict[Scenario, ScenarioStart], stored)
    return found


def begin(table: Table, scenario: Scenario) -> Table:
    table, start = new_game(table), starts()[scenario]
    return replace(
        table,
        scenario=scenario,
        turn=start.turn,
        vp=dict(start.vp),
        units={army: empty | start.units.get(army, {}) for army, empty in table.units.items()},
        positions=table.positions | start.positions,
        austria_at_war=start.austria_at_war,
        generalissimo=start.generalissimo,
        log=(),
    ).noting(LogEvent.SCENARIO, scenario=scenario)
