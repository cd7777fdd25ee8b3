"""Reports made straight from orders, without a game file."""

from datetime import UTC, datetime

from depesche.report.report import Bulletin, PublicGame, Report
from depesche.rules.adjudication import adjudicate
from depesche.rules.position_json import opening_position
from depesche.rules.results import TurnResult
from tests.helpers import BOARD, orders

GAME = PublicGame(BOARD, "D-0001")
DEADLINE = datetime(2027, 3, 7, 15, tzinfo=UTC)
BOUNCE = {"FRANCE": "A PAR - BUR, F BRE - MAO", "GERMANY": "A MUN - BUR"}


def report_of(*steps, start=None, game=GAME, deadline=DEADLINE, **bulletin):
    """Each step is the orders of one phase, by power."""
    position, phases = start or opening_position(BOARD), []
    for step in steps:
        phases.append(adjudicate(position, orders(**step)))
        position = phases[-1].after
    return Report(game, position, TurnResult(tuple(phases)) if phases else None, Bulletin(**bulletin), deadline)
