"""One turn as the game file has it: its mails, read and sorted, and what they would decide."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime
from functools import cached_property

from depesche.base.i18n import Text
from depesche.board.board import FirstPhase
from depesche.board.places import Power
from depesche.desk.press_revisions import TurnPress, revised_press
from depesche.desk.redaction import Redactor, redactor
from depesche.desk.stand_ins import StandIns
from depesche.desk.triage import Circumstances, HoldReason, MailStanding, Triaged, envelope_of, triage
from depesche.game.game_file import Event, EventKind, GameFile
from depesche.game.mailbox import StoredMail
from depesche.game.settings import Settings
from depesche.game.table_settings import PressRule
from depesche.house.deliberation import Finding, Layer
from depesche.house.revisions import combine
from depesche.house.seating import Side
from depesche.house.turn import TurnPlay, play_turn
from depesche.notation.remarks import Level, Remark
from depesche.notation.sheet import OrderSheet
from depesche.report.record import bulletin_from_json
from depesche.report.report import Bulletin
from depesche.rules.phase import Phase, Step, Turn
from depesche.rules.position import Position
from depesche.rules.units import Unit

SEAL_FIRST = Text("You play in this game: seal your own orders first.")


@dataclass(frozen=True)
class Obstacle:
    """A question or an open decision that keeps the turn from going on."""

    remark: Remark
    power: Power | None = None
    mail: int | None = None
    unit: Unit | None = None  # for an open retreat
    count: int = 0  # for open builds or, below zero, removals

    def __str__(self) -> str:
        return f"{self.power}: {self.remark}" if self.power else str(self.remark)


class TurnState:
    def __init__(self, game: GameFile, turn: Turn | None = None) -> None:
        self.game = game
        self.settings = game.settings()
        self.position = game.history.position()
        self.turn = turn or self.position.phase.turn
        self.played = game.history.phases(self.turn)

    @property
    def is_current(self) -> bool:
        return self.turn == self.position.phase.turn and not self.position.is_over

    def events(self, kind: EventKind) -> list[Event]:
        return self.game.events(self.turn, kind)

    @cached_property
    def undone_moves(self) -> list[Event]:
        return [event for event in self.events(EventKind.UNDONE) if event.details["phase"] == Phase(self.turn).code]

    @property
    def first_result(self) -> datetime | None:
        return min((event.at for event in self.undone_moves), default=None)

    @cached_property
    def _results(self) -> tuple[tuple[datetime, datetime], ...]:
        """If the turn before was corrected too, the board is another one, and the players have to order anew."""
        same_board = (event for event in self.undone_moves if event.details["start"] == self.game.start_of(self.turn))
        return tuple((event.at, datetime.fromisoformat(event.details["until"])) for event in same_board)

    @cached_property
    def seal(self) -> Event | None:
        return next(iter(self.events(EventKind.SEALED)), None)

    @property
    def awaits_seal(self) -> bool:
        return self.is_current and self._lacks_seal(self.turn)

    @property
    def gm_plays(self) -> bool:
        return bool(self.side_of(self.settings.gm_power)) and not self.position.is_over

    def side_of(self, power: Power | None) -> Side:
        """The powers for which that power's player gives orders now."""
        return self.settings.seating.in_play(power, self.position)

    @property
    def opens_with_builds(self) -> bool:
        """Then the builds are what the moves are in any other turn: sealed, and revised by a later mail."""
        board = self.position.board
        return board.first_phase is FirstPhase.BUILDS and self.turn.year == board.first_year

    def _lacks_seal(self, turn: Turn) -> bool:
        own, waiting = self.side_of(self.settings.gm_power), self.position.phase
        are_first_builds = self.opens_with_builds and self.turn == turn == waiting.turn
        if not self.gm_plays or (Phase(turn) < waiting and not are_first_builds):
            return False
        if turn == waiting.turn and not (are_first_builds or any(map(self.position.units_of, own))):
            return False
        return not (self.seal if turn == self.turn else self.game.events(turn, EventKind.SEALED))

    def is_own(self, mail: Triaged) -> bool:
        """Whether it counts for the GM's power."""
        return mail.power in self.settings.gm_powers and mail.standing is MailStanding.COUNTS

    def hides(self, mail: Triaged) -> bool:
        """Whether it may be a rival's mail for a turn in which the GM has yet to fix his moves."""
        turns = (self.turn, *(() if mail.standing is MailStanding.COUNTS else mail.turns))
        return not self.is_own(mail) and any(map(self._lacks_seal, turns))

    def as_seen(self, mail: Triaged) -> Triaged:
        """Of a hidden mail only the envelope: its likely power and why it is held may tell of its content."""
        if not self.hides(mail):
            return mail
        envelope = envelope_of(mail.mail, self._circumstances(mail.mail))
        may_be_his = envelope.power in self.settings.gm_powers  # then he must learn that his password is missing
        return replace(envelope, holds=mail.holds) if may_be_his or not self._lacks_seal(self.turn) else envelope

    @cached_property
    def _uncoverings(self) -> list[Event]:
        return self.game.events(None, EventKind.UNCOVERED)

    def uncovered(self, mail: Triaged) -> set[int | None]:
        """The lines that a GM who plays has uncovered; None is the whole mail."""
        return {one.details["line"] for one in self._uncoverings if one.details["mail"] == mail.mail.fingerprint}

    def settings_in(self, phase: Phase) -> Settings:
        """A new address or password must not void the mails of a phase that has been played."""
        return self.game.settings(phase) if phase < self.position.phase or self.position.is_over else self.settings

    def position_for(self, mail: StoredMail) -> Position:
        return self.game.history.position_in(self.phase_of(mail)) or mail.position

    def phase_of(self, mail: StoredMail) -> Phase:
        return max(mail.phase, Phase(self.turn))  # an early mail is read for the turn that it names

    def _circumstances(self, mail: StoredMail) -> Circumstances:
        phase = self.phase_of(mail)
        is_follow_up = phase.step is not Step.MOVES and self.moves_belong_to_the_game
        deadline = self.game.deadline(phase)
        return Circumstances(self.settings_in(phase), self.position_for(mail), deadline, self._results, is_follow_up)

    def triage(self, mail: StoredMail) -> Triaged:
        return triage(mail, self._circumstances(mail))

    @cached_property
    def mails(self) -> list[Triaged]:
        early = map(self.triage, self.game.mailbox.early_for(self.turn))
        found = [mail for mail in early if HoldReason.EARLY in mail.holds]
        have_ordered: dict[Phase, frozenset[Power]] = defaultdict(frozenset)
        for stored in self.game.mailbox.of_turn(self.turn):
            mail = triage(stored, replace(self._circumstances(stored), have_ordered=have_ordered[stored.phase]))
            if mail.power and mail.standing is MailStanding.COUNTS and mail.holds_orders:
                have_ordered[stored.phase] |= {*self.settings.seating.side_of(mail.power)}
            found.append(mail)
        return found

    def read_all(self) -> int:
        """Readings are kept, so that the next look is quick. Returns the number of mails."""
        return len(self.mails)

    @property
    def counting(self) -> list[Triaged]:
        return [mail for mail in self.mails if mail.standing is MailStanding.COUNTS]

    def is_pending(self, mail: Triaged) -> bool:
        """Whether it answers the phase that waits now."""
        return self.is_current and self.phase_of(mail.mail) == self.position.phase

    @cached_property
    def published(self) -> Bulletin:
        """What came out with the phases that have been played. No later reading of the mails changes it."""
        return bulletin_from_json(self.position.board, self.game.history.bulletin(self.turn))

    @cached_property
    def redacted(self) -> Redactor:
        return redactor((self.settings, self.settings_in(Phase(self.turn))), [one.mail for one in self.counting])

    @cached_property
    def press(self) -> TurnPress:
        since = self.played[-1].after.phase if self.played else Phase(self.turn)
        mails = [mail for mail in self.counting if self.phase_of(mail.mail) >= since]
        mails = [] if self.settings.openness.press is PressRule.NONE else mails
        return revised_press(self.published.press, mails, self.redacted)

    @cached_property
    def layers(self) -> dict[Power, list[Layer]]:
        layers, revisions = {}, self.settings_in(Phase(self.turn)).house.revisions
        for power in self.position.board.powers.values():
            own = [Layer(mail.mail.phase.step, mail.shares[power]) for mail in self.counting if power in mail.shares]
            first = [layer.sheet for layer in own if layer.step is Step.MOVES]
            later = [layer for layer in own if layer.step is not Step.MOVES]
            if self.opens_with_builds:
                later = [Layer(Step.ADJUSTMENTS, combine([layer.sheet for layer in later], revisions))]
            elif self.moves_belong_to_the_game:
                # These mails only fill open decisions, and the GM has none: he has seen the result.
                later = [replace(layer, sheet=replace(layer.sheet, draw_vote=None)) for layer in later]
                later = [] if power in self.settings.gm_powers else later
            later.sort(key=lambda layer: layer.step)
            layers[power] = [Layer(Step.MOVES, combine(first, revisions)), *later]
        return layers

    @property
    def moves_belong_to_the_game(self) -> bool:
        """False only if the game was taken over in the middle of this turn."""
        return (self.played[0].before if self.played else self.position).phase.step is Step.MOVES

    def sheet(self, power: Power) -> OrderSheet:
        """What counts of the power's mails before the moves."""
        return self.layers[power][-1 if self.opens_with_builds else 0].sheet

    @cached_property
    def play(self) -> TurnPlay:
        """What the mails that count decide, whatever else is open."""
        return self._play(force=False, then_wait=False)

    def _play(self, force: bool, then_wait: bool) -> TurnPlay:
        settings = self.settings
        own = settings.gm_powers if self.moves_belong_to_the_game or self.opens_with_builds else ()
        return play_turn(
            self.played,
            self.position,
            self.layers,
            settings.house,
            force,
            own,
            then_wait,
            self.stand_ins.seated(),
            settings.last_year,
        )

    @property
    def stand_ins(self) -> StandIns:
        return StandIns(self.game, self.position, self.settings.seating)

    def attempt(self, force: bool, then_wait: bool = False) -> tuple[TurnPlay, list[Obstacle]]:
        """What adjudicating would do now, and what stops it from doing more."""
        nothing = TurnPlay((), (), (), (), False)
        if self.awaits_seal:  # not even by force, or he could look, undo and then seal
            return nothing, [Obstacle(Remark(Level.QUESTION, SEAL_FIRST), self.settings.gm_power)]
        play = self._play(force, then_wait) if force else self.play
        later = [
            Obstacle(one.remark, one.power, one.remark.span.mail if one.remark.span else None, one.unit, one.count)
            for one in play.obstacles
        ]
        first = [] if force else list(self.questions_on_mails())
        if first:
            return nothing, first + ([] if play.phases else later)
        return play, later

    def visible_notices(self, play: TurnPlay) -> tuple[Finding, ...]:
        """One that points at a rival's line would tell of a retreat or removal that nobody has seen yet."""
        own = self.settings.gm_powers
        return tuple(one for one in play.notices if not self.gm_plays or one.power in own or one.remark.span is None)

    def questions_on_mails(self) -> Iterator[Obstacle]:
        for mail in filter(self.is_pending, self.mails):
            number = mail.mail.id
            if mail.standing is MailStanding.HELD:
                text = Text("Mail {number} is held. {reasons}", number=number, reasons=" ".join(map(str, mail.holds)))
                yield Obstacle(Remark(Level.QUESTION, text), self.as_seen(mail).power, number)
            elif mail.standing is MailStanding.COUNTS and mail.reading:
                yield from (Obstacle(remark, mail.power, number) for remark in mail.reading.loose_questions)
                on_press = (one for one in self.press.questions if one.span and one.span.mail == number)
                yield from (Obstacle(remark, mail.power, number) for remark in on_press)
