import re

from depesche.rules.adjudication import adjudicate
from depesche.rules.codes import parse_order
from depesche.rules.position_json import position_from_json
from depesche.rules.results import TurnResult
from tests.helpers import BOARD

PLACES = BOARD.locations

# An autumn in which all 34 units have an order, and nearly everything happens that can.
CROWDED = {
    "AUSTRIA": ["A VIE - GAL", "A BUD S A VIE - GAL", "A SER S F GRE", "F GRE H", "A TRI - TYR"],
    "ENGLAND": ["A YOR - NWY", "F NTH C A YOR - NWY", "F BAR S A YOR - NWY", "F LON - ENG"],
    "FRANCE": ["F BRE - ENG", "A BUR - BEL", "A PIC S A BUR - BEL", "F MAO - SPA/SC", "A MAR - PIE"],
    "GERMANY": ["A BEL H", "A RUH - BUR", "A MUN - SIL", "F DEN - SWE", "F KIE - BAL"],
    "ITALY": ["A VEN - TYR", "A APU - TUN", "F ION C A APU - TUN", "F NAP - TYS"],
    "RUSSIA": ["A GAL S F RUM", "F RUM H", "A UKR S F RUM", "F SWE H", "A STP - FIN", "A SEV - ARM"],
    "TURKEY": ["A BUL - RUM", "F BLA S A BUL - RUM", "A ARM - SEV", "F SMY - EAS", "F CON - AEG"],
}
CROWDED_CENTRES = {
    "AUSTRIA": ["VIE", "BUD", "TRI", "SER", "GRE"],
    "ENGLAND": ["LON", "LVP", "EDI", "NWY"],
    "FRANCE": ["BRE", "PAR", "MAR", "SPA", "POR"],
    "GERMANY": ["BER", "KIE", "MUN", "DEN", "HOL", "BEL"],
    "ITALY": ["ROM", "VEN", "NAP", "TUN"],
    "RUSSIA": ["MOS", "SEV", "STP", "WAR", "RUM", "SWE"],
    "TURKEY": ["ANK", "CON", "SMY", "BUL"],
}


def province(code):
    return BOARD.provinces[code]


def orders(by_power):
    return {BOARD.powers[power]: [parse_order(BOARD, code) for code in codes] for power, codes in by_power.items()}


def position_for(by_power, centres=None, phase="S1902M"):
    """The units that the orders are given to."""
    units = {power: [" ".join(code.split()[:2]) for code in codes] for power, codes in by_power.items()}
    return position_from_json({"phase": phase, "units": units, "centers": centres or {}})


def play(moves, *later, centres=None, phase="S1902M"):
    position, phases = position_for(moves, centres, phase), []
    for given in (moves, *later):
        phases.append(adjudicate(position, orders(given)))
        position = phases[-1].after
    return TurnResult(tuple(phases))


def crowded_turn():
    retreats = {"RUSSIA": ["A GAL - WAR"], "GERMANY": ["A BEL - HOL"]}
    winter = {"FRANCE": ["B A PAR"], "TURKEY": ["R F EAS"]}
    return play(CROWDED, retreats, winter, centres=CROWDED_CENTRES, phase="F1903M")


def page_sizes(pdf):
    return [(round(float(w)), round(float(h))) for w, h in re.findall(rb"/MediaBox \[0 0 ([\d.]+) ([\d.]+)", pdf)]
