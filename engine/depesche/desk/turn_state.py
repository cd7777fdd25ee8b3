"""One turn as the game file has it: its mails, read and sorted, and what they would decide."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property

from depesche.base.i18n import Text
from depesche.board.places import Power
from depesche.desk.triage import Circumstances, Hold, Standing, Triaged, triage
from depesche.game.game_file import Event, EventKind, GameFile
from depesche.game.mailbox import StoredMail
from depesche.house.deliberation import Layer
from depesche.house.revisions import combine
from depesche.house.turn import TurnPlay, play_turn
from depesche.notation.remarks import Level, Remark
from depesche.notation.sheet import OrderSheet
from depesche.rules.phase import Phase, Step, Turn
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
    def first_result(self) -> datetime | None:
        undone = (
            event.at for event in self.events(EventKind.UNDONE) if event.details["phase"] == Phase(self.turn).code
        )
        return min(undone, default=None)

    @cached_property
    def seal(self) -> Event | None:
        return next(iter(self.events(EventKind.SEALED)), None)

    @property
    def awaits_seal(self) -> bool:
        own = self.settings.gm_power
        in_moves = self.is_current and self.position.phase.step is Step.MOVES
        return bool(own and in_moves and self.position.units_of(own) and not self.seal)

    def triage(self, mail: StoredMail) -> Triaged:
        phase = max(mail.phase, Phase(self.turn))  # an early mail is read for the turn that it names
        position = self.game.history.position_in(phase) or mail.position
        return triage(mail, Circumstances(self.settings, position, self.game.deadline(phase), self.first_result))

    @cached_property
    def mails(self) -> list[Triaged]:
        early = map(self.triage, self.game.mailbox.early_for(self.turn))
        own = map(self.triage, self.game.mailbox.of_turn(self.turn))
        return [*(mail for mail in early if Hold.EARLY in mail.holds), *own]

    @property
    def counting(self) -> list[Triaged]:
        return [mail for mail in self.mails if mail.standing is Standing.COUNTS]

    def is_pending(self, mail: Triaged) -> bool:
        """Whether it answers the phase that waits now."""
        return self.is_current and max(mail.mail.phase, Phase(self.turn)) == self.position.phase

    @cached_property
    def layers(self) -> dict[Power, list[Layer]]:
        layers = {}
        for power in self.position.board.powers.values():
            own = [mail for mail in self.counting if mail.power is power]
            first = [mail.sheet for mail in own if mail.mail.phase.step is Step.MOVES]
            later = [Layer(mail.mail.phase.step, mail.sheet) for mail in own if mail.mail.phase.step is not Step.MOVES]
            if power is self.settings.gm_power and self.moves_belong_to_the_game:
                later = []  # he has seen the result
            later.sort(key=lambda layer: layer.step)
            layers[power] = [Layer(Step.MOVES, combine(first, self.settings.house.revisions)), *later]
        return layers

    @property
    def moves_belong_to_the_game(self) -> bool:
        """False only if the game was taken over in the middle of this turn."""
        return (self.played[0].before if self.played else self.position).phase.step is Step.MOVES

    def sheet(self, power: Power) -> OrderSheet:
        """What counts of the power's mails before the moves."""
        return self.layers[power][0].sheet

    def attempt(self, force: bool) -> tuple[TurnPlay, list[Obstacle]]:
        """What adjudicating would do now, and what stops it from doing more."""
        nothing = TurnPlay((), (), (), (), False)
        if self.awaits_seal and not force:
            return nothing, [Obstacle(Remark(Level.QUESTION, SEAL_FIRST), self.settings.gm_power)]
        own = [self.settings.gm_power] if self.settings.gm_power and self.moves_belong_to_the_game else []
        play = play_turn(self.played, self.position, self.layers, self.settings.house, force, own)
        later = [
            Obstacle(one.remark, one.power, one.remark.span.mail if one.remark.span else None, one.unit, one.count)
            for one in play.obstacles
        ]
        first = [] if force else list(self._questions_on_mails())
        if first:
            return nothing, first + ([] if play.phases else later)
        return play, later

    def _questions_on_mails(self) -> Iterator[Obstacle]:
        for mail in filter(self.is_pending, self.mails):
            number = mail.mail.id
            if mail.standing is Standing.HELD:
                text = Text("Mail {number} is held. {reasons}", number=number, reasons=" ".join(map(str, mail.holds)))
                yield Obstacle(Remark(Level.QUESTION, text), mail.power, number)
            elif mail.standing is Standing.COUNTS and mail.reading:
                yield from (Obstacle(remark, mail.power, number) for remark in mail.reading.loose_questions)
