"""A game against computer players, phase by phase."""

import secrets
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import groupby
from zlib import crc32

from depesche.base.cancelling import ask_now
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.places import Power
from depesche.draft.worksheet import Worksheet
from depesche.house.adjusting import choose_adjustments
from depesche.house.deliberation import Deliberation, Layer
from depesche.house.facts import Facts
from depesche.house.house_rules import HouseRules
from depesche.house.retreating import choose_retreats
from depesche.house.turn import choose_moves
from depesche.rules.adjudication import adjudicate
from depesche.rules.orders import Order
from depesche.rules.phase import Step
from depesche.rules.position import Position
from depesche.rules.results import PhaseResult, TurnResult
from depesche.tactics.player import Skill, choose_orders

_chosen = lru_cache(maxsize=256)(choose_orders)


@dataclass(frozen=True)
class Round:
    """What the player ordered, and all phases up to his next decision."""

    text: str
    phases: tuple[PhaseResult, ...]


@dataclass(frozen=True)
class PracticeGame:
    start: Position
    power: Power
    level: Skill
    seed: int = field(default_factory=lambda: secrets.randbits(31))
    rounds: tuple[Round, ...] = ()
    draft: str = ""

    @property
    def phases(self) -> list[PhaseResult]:
        return [phase for played in self.rounds for phase in played.phases]

    @property
    def position(self) -> Position:
        return self.rounds[-1].phases[-1].after if self.rounds else self.start

    @property
    def turns(self) -> list[TurnResult]:
        return [TurnResult(tuple(phases)) for _turn, phases in groupby(self.phases, lambda one: one.before.phase.turn)]

    @property
    def is_over(self) -> bool:
        return _is_over_for(self.position, self.power)

    @property
    def work(self) -> Worksheet:
        return Worksheet.typed(self.position, self.power, self.draft)

    def left_open(self) -> list[str]:
        """What the draft does not settle, so that a default would."""
        findings = self._own_choice(force=False)
        if self.position.phase.step is Step.MOVES and not self.draft.strip():
            return [_("You have given no order, so all your units hold.")]
        return [str(one.remark) for one in (*findings.obstacles, *findings.notices)]

    def played(self) -> "PracticeGame":
        """Plays the draft, and goes on until the player has to decide again. It may take seconds."""
        if self.is_over:
            raise DepescheError(_("The game is over."))
        phases = [self._phase(self.position, self._own_choice(force=True))]
        while not _awaits(position := phases[-1].after, self.power):
            phases.append(self._phase(position, Deliberation()))
        return replace(self, rounds=(*self.rounds, Round(self.draft, tuple(phases))), draft="")

    def taken_back(self) -> "PracticeGame":
        """The player's latest orders are his draft again."""
        if not self.rounds:
            raise DepescheError(_("There is no adjudication to take back."))
        return replace(self, rounds=self.rounds[:-1], draft=self.rounds[-1].text)

    def _own_choice(self, force: bool) -> Deliberation:
        position, sheet = self.position, self.work.sheet
        step = position.phase.step
        if step is Step.MOVES:
            return choose_moves(position, self.power, sheet, force)
        so_far = [phase for phase in self.phases if phase.before.phase.turn == position.phase.turn]
        choose = choose_retreats if step is Step.RETREATS else choose_adjustments
        return choose(Facts(so_far, position, self.power), [Layer(step, sheet)], HouseRules(), force)

    def _phase(self, position: Position, own: Deliberation) -> PhaseResult:
        return adjudicate(position, {self.power: own.orders, **self.rival_orders(position)})

    def rival_orders(self, position: Position) -> dict[Power, list[Order]]:
        """They are remembered, so they can be worked out while the player still drafts."""
        orders = {}
        for rival in position.survivors:
            if rival is not self.power:
                ask_now()
                # The same again after an undo, so that the player can try another answer.
                seed = crc32(f"{self.seed} {position.phase.code} {rival.code}".encode())
                orders[rival] = _chosen(position, rival, self.level, seed)
        return orders


def _is_over_for(position: Position, power: Power) -> bool:
    return position.is_over or power not in position.survivors


def _awaits(position: Position, power: Power) -> bool:
    if _is_over_for(position, power) or position.phase.step is Step.MOVES:
        return True
    if position.phase.step is Step.RETREATS:
        return bool(position.dislodged_of(power))
    return position.adjustments_due(power) != 0
