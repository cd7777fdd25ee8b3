"""Positions as the JSON of `show --json` and `new --position`."""

from collections.abc import Mapping
from itertools import chain

from depesche.base.errors import DepescheError
from depesche.base.files import Json
from depesche.base.i18n import _
from depesche.board.board import Board, FirstPhase
from depesche.board.places import Power, Province
from depesche.board.variants import find_board, is_named, variant_entry
from depesche.rules.codes import parse_location, parse_phase, parse_power, unit_parser
from depesche.rules.phase import Phase, Season, Step, Turn
from depesche.rules.position import GameEnding, Position
from depesche.rules.units import Unit

_RARE_KEYS = {"dislodged", "attacked_from", "standoffs", "winner", "draw", "joint_winners", "ending"}


def opening_position(board: Board) -> Position:
    owners = _read_owners(board, {"centers": dict(board.first_centres)})
    units = _read_units(board, {"units": dict(board.first_units)}, "units")
    season = Season.SPRING if board.first_phase is FirstPhase.SPRING else Season.AUTUMN
    step = Step.ADJUSTMENTS if board.first_phase is FirstPhase.BUILDS else Step.MOVES
    return Position(board, Phase(Turn(board.first_year, season), step), units, owners)


def position_from_json(data: object, *, any_year: bool = False) -> Position:
    """On the board that it names. Without a game, the year need not be one of that board's."""
    return position_on(find_board(data.get("variant") if isinstance(data, dict) else None), data, any_year=any_year)


def position_on(board: Board, data: object, *, any_year: bool = False) -> Position:
    if not isinstance(data, dict) or "phase" not in data or "units" not in data:
        raise DepescheError(_("A position is a JSON object with “phase”, “units” and “centers”."))
    if data.get("variant") not in (None, board.variant) and not is_named(board, data["variant"]):
        raise DepescheError(_("This position is for another variant, “{name}”.", name=data["variant"]))
    origins, winner = data.get("attacked_from") or {}, data.get("winner")
    if not isinstance(origins, dict):
        raise _wrong_shape("attacked_from")
    if data.get("ending") not in (None, *GameEnding):
        raise _wrong_shape("ending")
    phase = parse_phase(data["phase"], None if any_year else board.years)
    units, owners = _read_units(board, data, "units"), _read_owners(board, data)
    if _RARE_KEYS.isdisjoint(data):
        return Position(board, phase, units, owners)
    return Position(
        board,
        phase,
        units,
        owners,
        _read_units(board, data, "dislodged"),
        {_province(board, place): _province(board, origin) for place, origin in origins.items()},
        frozenset(_province(board, code) for code in _texts(data.get("standoffs") or [], "standoffs")),
        parse_power(board, str(winner)) if winner else None,
        tuple(parse_power(board, code) for code in _texts(data.get("draw") or [], "draw")),
        tuple(parse_power(board, code) for code in _texts(data.get("joint_winners") or [], "joint_winners")),
        GameEnding(data["ending"]) if data.get("ending") else None,
    )


def position_to_json(position: Position) -> Json:
    centres: dict[Power, list[str]] = {power: [] for power in position.board.powers.values()}
    for province, power in position.owners.items():
        centres[power].append(province.code)
    data: Json = {
        **variant_entry(position.board),
        "phase": position.phase.code,
        "units": _write_units(position.board, position.units),
        "dislodged": _write_units(position.board, position.dislodged) if position.dislodged else {},
        "centers": _in_order(centres),
        "winner": position.winner.code if position.winner else None,
    }
    if position.dislodged:
        data["attacked_from"] = {place.code: origin.code for place, origin in sorted(position.attacked_from.items())}
        data["standoffs"] = sorted(place.code for place in position.standoffs)
    if position.draw:
        data["draw"] = [power.code for power in position.draw]
    if position.joint_winners:
        data["joint_winners"] = [power.code for power in position.joint_winners]
    if position.ending:
        data["ending"] = position.ending.value
    return data


def lists_by_power(board: Board, data: Json, key: str) -> list[tuple[Power, list[str]]]:
    table = data.get(key)
    if not table:
        return []
    if not isinstance(table, dict) or {*map(type, table.values())} != {list}:
        raise _wrong_shape(key)
    _texts([*chain(*table.values())], key)
    return [
        (board.powers.get(power) or parse_power(board, power), codes)
        for power, codes in table.items()
        # For a duel a script may list all seven powers, five of them with nothing.
        if codes or power in board.powers or power not in find_board(None).powers
    ]


def _texts(value: object, key: str) -> list[str]:
    if not isinstance(value, list):
        raise _wrong_shape(key)
    try:
        "".join(value)  # the quickest test that all are texts
    except TypeError:
        raise _wrong_shape(key) from None
    return value


def _wrong_shape(key: str) -> DepescheError:
    return DepescheError(_("“{key}” has the wrong shape; `depesche show --json` prints an example.", key=key))


def _province(board: Board, code: object) -> Province:
    return parse_location(board, str(code)).province


def _read_units(board: Board, data: Json, key: str) -> dict[Province, Unit]:
    units: dict[Province, Unit] = {}
    for power, codes in lists_by_power(board, data, key):
        for unit in map(unit_parser(board, power), codes):
            if unit.province in units:
                raise DepescheError(_("Two units stand in {place}.", place=unit.province))
            units[unit.province] = unit
    return units


def _read_owners(board: Board, data: Json) -> dict[Province, Power]:
    owners: dict[Province, Power] = {}
    for power, codes in lists_by_power(board, data, "centers"):
        for code in codes:
            centre = board.provinces.get(code) or _province(board, code)
            if not centre.is_centre:
                raise DepescheError(_("{place} is no supply centre.", place=centre))
            if owners.setdefault(centre, power) is not power:
                raise DepescheError(_("{place} has two owners.", place=centre))
    return owners


def _write_units(board: Board, units: Mapping[Province, Unit]) -> dict[str, list[str]]:
    table: dict[Power, list[str]] = {power: [] for power in board.powers.values()}
    for unit in units.values():
        table[unit.power].append(unit.name.code)
    return _in_order(table)


def _in_order(table: dict[Power, list[str]]) -> dict[str, list[str]]:
    return {power.code: sorted(codes) for power, codes in table.items() if codes}
