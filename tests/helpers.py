"""Positions and orders from short texts, for all tests."""

from depesche.board.variants import find_board
from depesche.rules.codes import parse_order, unit_code
from depesche.rules.position_json import position_from_json

BOARD = find_board(None)
AUSTRIA, ENGLAND, FRANCE, GERMANY, ITALY, RUSSIA, TURKEY = BOARD.powers.values()
P = BOARD.provinces


def split(text):
    return [item.strip() for item in text.split(",") if item.strip()]


def position(phase="S1901M", centres=None, **units):
    """position(FRANCE="A PAR, F BRE"). Unless `centres` says otherwise, each power with units owns its home."""
    homes = {code: [place.code for place in BOARD.home_centres(BOARD.powers[code])] for code in units}
    owned = {code: text.split() for code, text in centres.items()} if centres is not None else homes
    return position_from_json({"phase": phase, "units": {k: split(v) for k, v in units.items()}, "centers": owned})


def order(code):
    return parse_order(BOARD, code)


def orders(**by_power):
    return {BOARD.powers[code]: [order(item) for item in split(text)] for code, text in by_power.items()}


def units_of(where, power):
    return sorted(unit_code(unit) for unit in where.units_of(power))
