"""A lesson is a small task. The adjudicator plays the learner's orders, and the position afterwards decides."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field, replace

from depesche.base.i18n import Text, _
from depesche.board.places import Power, Province
from depesche.board.variants import find_board
from depesche.draft.worksheet import Worksheet
from depesche.house.turn import play_sheets
from depesche.notation.sheet import Entry, OrderSheet
from depesche.notation.subject import read_subject, write_subject
from depesche.rules.codes import parse_order, parse_unit
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.position_json import position_on
from depesche.rules.results import TurnResult
from depesche.rules.units import UnitKind

GAME_ID = "D-0001"


@dataclass(frozen=True)
class Trial:
    """One thing that the others may do, and how the turn has to end then."""

    rivals: Mapping[str, list[str]] = field(default_factory=dict)
    wanted: tuple[str, ...] = ()  # the learner's units
    empty: tuple[str, ...] = ()
    case: Text | None = None  # tells the trials of one lesson apart


@dataclass(frozen=True)
class Attempt:
    case: Text | None
    result: TurnResult
    faults: tuple[str, ...]


@dataclass(frozen=True)
class Lesson:
    key: str
    title: Text
    teaching: Text
    task: Text
    moral: Text  # said once it is solved
    learner: str
    phase: str
    units: Mapping[str, list[str]]
    trials: tuple[Trial, ...]
    solution: str
    step: Step = Step.MOVES  # the part of the mail that it is about
    gained: tuple[str, ...] = ()  # the learner's centres beyond those of the opening
    asks_subject: bool = False

    @property
    def position(self) -> Position:
        board = find_board(None)
        centres = {power: list(places) for power, places in dict(board.first_centres).items()}
        centres[self.learner] += self.gained
        return position_on(board, {"phase": self.phase, "units": dict(self.units), "centers": centres})

    @property
    def power(self) -> Power:
        return find_board(None).powers[self.learner]

    @property
    def places(self) -> set[Province]:
        """Where it takes place."""
        board = self.power.board
        goals = (parse_unit(board, self.power, code).province for trial in self.trials for code in trial.wanted)
        return {*self.position.units, *goals}

    @property
    def blank(self) -> Worksheet:
        return Worksheet.typed(self.position, self.power)

    @property
    def solved(self) -> Worksheet:
        """In the current language."""
        return Worksheet.of(self.position, self.power, self.blank.with_text(self.solution).sheet)

    @property
    def subject(self) -> str:
        return write_subject(GAME_ID, self.position.phase.turn, self.power)

    def attempts(self, work: Worksheet, subject: str = "") -> list[Attempt]:
        """One for each trial. The task is solved if none has a fault."""
        position, board = work.position, work.position.board
        in_the_mail = tuple(self._mail_faults(work, subject))
        found = []
        for trial in self.trials:
            sheets = {
                board.powers[rival]: OrderSheet(tuple(Entry(parse_order(board, code)) for code in codes))
                for rival, codes in trial.rivals.items()
            }
            sheets = {rival: replace(sheet, standard_retreat=True) for rival, sheet in sheets.items()}
            phases = play_sheets(position, {**sheets, self.power: work.sheet}, force=True).phases
            result = TurnResult(phases)
            found.append(Attempt(trial.case, result, (*in_the_mail, *self._faults(trial, result.after))))
        return found

    def _faults(self, trial: Trial, after: Position) -> Iterator[str]:
        for code in trial.wanted:
            unit = parse_unit(after.board, self.power, code)
            there, place = after.units.get(unit.province), unit.province.name
            if there == unit:
                continue
            if there and (there.power, there.kind) == (unit.power, unit.kind):
                yield _("Your fleet lies on the other coast of {place}.", place=place)
            elif unit.kind is UnitKind.ARMY:
                yield _("{place}: no army of yours stands there in the end.", place=place)
            else:
                yield _("{place}: no fleet of yours stands there in the end.", place=place)
        for code in trial.empty:
            if intruder := after.units.get(after.board.provinces[code]):
                yield _("{place} has not stayed empty.", place=intruder.province.name)

    def _mail_faults(self, work: Worksheet, subject: str) -> Iterator[str]:
        if not self.asks_subject:
            return
        turn = work.position.phase.turn
        read = read_subject(work.position.board, subject, GAME_ID, turn.year)
        if not read.names_this_game:
            yield _("The subject does not name the game, {game}.", game=GAME_ID)
        if read.turns != (turn,):
            yield _("The subject does not name this turn, {turn}.", turn=turn)
        if read.powers != (self.power,):
            yield _("The subject does not name your power, {power}.", power=self.power)
