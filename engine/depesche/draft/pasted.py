"""A pasted position or report as a report: its orders are adjudicated, and compared with what the text claims."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import LANGUAGES, _, language, speaking
from depesche.board.board import Board
from depesche.board.places import Location, Power, Province
from depesche.draft.game import NO_ID, PlayerGame, Received, Source
from depesche.draft.transcript import OrderLine, Transcript
from depesche.notation.headings import Section
from depesche.notation.sheet import Entry, OrderSheet, RetreatList, Unreadable, Waiver
from depesche.reading.reader import read_orders
from depesche.report.report import Bulletin, PublicGame, Report
from depesche.report.text import FAILED_MARK
from depesche.rules.adjudication import adjudicate
from depesche.rules.orders import Disband, Move, Order
from depesche.rules.phase import Phase, Season, Step, Turn
from depesche.rules.plausibility import position_doubts, require_playable
from depesche.rules.position import Position
from depesche.rules.position_json import opening_position
from depesche.rules.reasons import Reason, Why
from depesche.rules.results import PhaseResult, TurnResult
from depesche.rules.units import Unit, UnitKind, UnitName, standing_places

_HEADINGS = {Section.RETREATS: "Retreats", Section.BUILDS: "Builds", Section.REMOVALS: "Removals"}
_EXPLANATION = re.compile(
    r"\s{2,}|\t|\s*[\[*]|\s*\((?!\w{1,2}\))|\s+(?=(?:fail|bounce|scheiter|misslung|patt|void))", re.I
)
_FAILURE = re.compile(r"\b(?:fail|bounce|scheiter|gescheitert|misslung|misslingt|patt\b|stand-?off|void)", re.I)


@dataclass(frozen=True)
class Reconstruction:
    received: Received
    remarks: tuple[str, ...]  # what was assumed or passed over


@dataclass
class _Given:
    orders: dict[Step, dict[Power, list[Order]]] = field(default_factory=dict)
    marked: set[Order] = field(default_factory=set)  # as failed
    units: dict[Province, tuple[Power, UnitName]] = field(default_factory=dict)  # that the moves name
    unread: list[str] = field(default_factory=list)


def guessed_turn(board: Board, transcript: Transcript, game: PlayerGame | None) -> Turn:
    """That of the orders or, if there are none, that of the position."""
    if not transcript.orders and transcript.phase:
        return transcript.phase.turn
    if transcript.turn:
        return transcript.turn
    if game is None:
        return opening_position(board).phase.turn
    turn = game.position.phase.turn
    return turn if transcript.orders or transcript.units == game.position.units else turn.following


def reconstruct(board: Board, transcript: Transcript, turn: Turn, game: PlayerGame | None) -> Reconstruction:
    if not (transcript.orders or transcript.units):
        raise DepescheError(
            _("No position and no orders were found. Write a line for each power, such as “France: A PAR, F BRE”.")
        )
    builder = _Builder(board, transcript, turn, game)
    received = builder.report() if transcript.orders else builder.bare_position()
    require_playable(received.report.position)
    return Reconstruction(received, (*builder.remarks, *position_doubts(received.report.position)))


class _Builder:
    def __init__(self, board: Board, transcript: Transcript, turn: Turn, game: PlayerGame | None) -> None:
        self._text, self._turn, self._game = transcript, turn, game
        self._board, self._opening = board, opening_position(board)
        known = game.latest.game if game else PublicGame(board, transcript.game_id or NO_ID, language())
        self._public = replace(known, id=game.id) if game else known
        self.remarks = [_passed_over(line) for line in transcript.unread]

    def bare_position(self) -> Received:
        text = self._text
        step = Step.RETREATS if text.dislodged else text.phase.step if text.phase else Step.MOVES
        step = Step.MOVES if (step, self._turn.season) == (Step.ADJUSTMENTS, Season.SPRING) else step
        owners = text.owners.get("centres") or self._assumed_owners(text.units, Phase(self._turn, step))
        position = Position(self._board, Phase(self._turn, step), text.units, owners, text.dislodged)
        return Received(Report(self._public, position), Source.TEXT)

    def report(self) -> Received:
        text, game = self._text, self._game
        start = self._start()
        given = _read(text.orders, start)
        phases: list[PhaseResult] = []
        if game and game.played and game.position.phase.turn == self._turn:
            waiting = _read(text.orders, game.position)
            if Step.MOVES not in waiting.orders and not waiting.unread and _all_dislodged(waiting, game.position):
                phases, start, given = list(game.played), game.position, waiting
        self.remarks += map(_passed_over, given.unread)
        lists_result = bool(text.units) and not text.position_came_first
        position = start
        while position.phase.turn == self._turn and not position.is_over:
            step = position.phase.step
            ordered = any(later >= step for later in given.orders)
            stops_here = text.phase == position.phase or (step is Step.RETREATS and bool(text.dislodged))
            if phases and not ordered and (stops_here or not lists_result):
                break
            phases.append(adjudicate(position, given.orders.get(step, {})))
            position = phases[-1].after
        if lists_result:  # the GM has the last word
            position = replace(position, units=text.units, owners=text.owners.get("centres") or position.owners)
        disputed = tuple(_disputed(phases[0], given.marked, any(FAILED_MARK in line.text for line in text.orders)))
        report = Report(self._public, position, TurnResult(tuple(phases)), Bulletin(seal_salt=text.seal_salt))
        return Received(report, Source.TEXT if lists_result or given.marked else Source.BARE_ORDERS, disputed)

    def _start(self) -> Position:
        text, phase = self._text, Phase(self._turn)
        if known := self._game and self._game.position_in(phase):
            return known
        if text.position_came_first:
            return Position(
                self._board, phase, text.units, text.owners.get("centres") or self._assumed_owners(text.units, phase)
            )
        named = _read(text.orders, Position(self._board, phase, {}, {})).units
        if phase == self._opening.phase and named.keys() <= self._opening.units.keys():
            return self._opening
        units = {place: self._unit_named(power, name) for place, (power, name) in named.items()}
        if not text.units:
            self.remarks.append(_("The position is taken from the orders: a unit without one is missing from it."))
        if listed := text.owners.get("centres"):
            kept = {place: power for place, power in listed.items() if place not in text.owners.get("gained", ())}
            return Position(self._board, phase, units, kept | text.owners.get("lost", {}))
        return Position(self._board, phase, units, self._assumed_owners(units, phase))

    def _unit_named(self, power: Power, name: UnitName) -> Unit:
        places = [(kind, spot) for kind in UnitKind for spot in standing_places(kind, name.province)]
        fitting = [(kind, spot) for kind, spot in places if name.kind in (None, kind)] or places
        exact = [(kind, spot) for kind, spot in fitting if spot is name.location]
        unit = Unit(power, *(exact or fitting)[0])
        if len(fitting) > 1 and not (exact and (name.kind or name.location.coast)):
            self.remarks.append(_("The unit in {place} is taken to be {unit}.", place=name.province, unit=unit))
        return unit

    def _assumed_owners(self, units: dict[Province, Unit], phase: Phase) -> dict[Province, Power]:
        owners = dict((self._game.position if self._game else self._opening).owners)
        if phase.turn.season is Season.SPRING or phase.step is Step.ADJUSTMENTS:
            owners |= {place: unit.power for place, unit in units.items() if place.is_centre}
        if phase.turn.year > self._board.first_year or phase.step is Step.ADJUSTMENTS:
            self.remarks.append(
                _("No centres are listed, so their owners are a guess. Add lines such as “Centres: PAR, BRE”.")
            )
        return owners


def _passed_over(line: str) -> str:
    return _("Not understood, and passed over: “{line}”", line=line.strip()[:80])


def _all_dislodged(given: _Given, position: Position) -> bool:
    retreats = given.orders.get(Step.RETREATS, {}).values()
    return all(order.unit.province in position.dislodged for orders in retreats for order in orders)


def _disputed(moves: PhaseResult, marked: set[Order], marks_all: bool) -> Iterator[Order]:
    """GMs differ on how they mark holds and supports, so only moves are compared."""
    failed = {order.unit.province for order in marked if isinstance(order, Move)}
    for outcome in moves.outcomes:
        if isinstance(outcome.order, Move):
            is_marked = outcome.order.unit.province in failed
            if (is_marked and outcome.succeeded) or (marks_all and not is_marked and not outcome.succeeded):
                yield outcome.order


def _read(lines: list[OrderLine], position: Position) -> _Given:
    given = _Given()
    for line in lines:
        sheet, rest = _sheet_of(line, position)
        unreadable = any(isinstance(one, Unreadable) for one in (*sheet.moves, *sheet.retreats, *sheet.adjustments))
        if unreadable or not sheet.has_orders:
            given.unread.append(line.text)
        for entry in sheet.moves:
            name = entry.order.unit if isinstance(entry, Entry) else entry.unit and UnitName(None, entry.unit.whole)
            if name and not _is_phantom(name.province, rest):
                given.units.setdefault(name.province, (line.power, name))
        for step, order in _orders_in(sheet):
            given.orders.setdefault(step, {}).setdefault(line.power, []).append(order)
            if step is Step.MOVES and (FAILED_MARK in line.text or _FAILURE.search(rest)):
                given.marked.add(order)
    return given


def _sheet_of(line: OrderLine, position: Position) -> tuple[OrderSheet, str]:
    """The line's orders, and the explanation that follows them."""
    heading = _HEADINGS.get(line.section, "Adjustments" if line.section.is_winter else "")
    text = line.text.replace(FAILED_MARK, "").strip()
    cuts = [found.start() for found in _EXPLANATION.finditer(text) if found.start()][:4]
    sheets = []
    for cut in (*cuts, len(text)):
        sheet = read_orders(f"{heading}:\n{text[:cut]}" if heading else text[:cut], position, line.power).sheet
        sheets.append((sheet, text[cut:]))
    readable = [
        (sheet, rest)
        for sheet, rest in sheets
        if sheet.has_orders
        and all(
            isinstance(one, Entry | RetreatList | Waiver) for one in (*sheet.moves, *sheet.retreats, *sheet.adjustments)
        )
    ]
    # The longest reading wins only if it finds more orders: "A PAR - BUR,  A MAR H".
    return max(readable, key=lambda pair: len(list(_orders_in(pair[0]))), default=sheets[0])


def _orders_in(sheet: OrderSheet) -> Iterator[tuple[Step, Order]]:
    yield from ((Step.MOVES, entry.order) for entry in sheet.moves if isinstance(entry, Entry))
    for line in sheet.retreats:
        if isinstance(line, RetreatList) and not isinstance(first := line.choices[0], Unreadable):
            yield Step.RETREATS, Move(line.unit, first) if isinstance(first, Location) else Disband(line.unit)
    yield from ((Step.ADJUSTMENTS, line.order) for line in sheet.adjustments if isinstance(line, Entry))


def _is_phantom(place: Province, explanation: str) -> bool:
    """Depesche's reports also print orders for units that the power does not have, and say so."""
    for code in LANGUAGES:
        with speaking(code):
            foreign = Why.FOREIGN_UNIT.wording.filled(by="").strip()
            if str(Reason(Why.NO_UNIT, place=place)) in explanation or foreign in explanation:
                return True
    return False
