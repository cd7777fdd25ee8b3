"""Everything on the table, as one value. The rules return a new one and never change the old."""

from dataclasses import dataclass, field, replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _
from depesche.congress.board import ROSTERS, Army, Front, Space
from depesche.congress.events import LogEvent, Scenario, TableAnswer, TableTopic
from depesche.congress.loss_table import LossTable
from depesche.congress.pieces import Card, Nation, Side, Troop
from depesche.congress.table_rules import MajorBattle, Rule
from depesche.congress.words import Named, TablePhrase, Value, signed

TURNS = 10
ROUNDS = 6
CHAIR = 7
ENDING_VP = 80


@dataclass(frozen=True)
class Place:
    """Space 1 to 6 of a national track, or its chair."""

    power: Nation
    step: int


class IssueMove(Named):
    NEGOTIATED = Text("has negotiated")
    TRADED = Text("has offered a trade")
    PASSED = Text("has passed")


@dataclass(frozen=True)
class Diplomacy:
    round: int = 1
    places: dict[str, Place] = field(default_factory=dict)
    """By marker; the other placed ones lie on the table."""
    placed: tuple[str, ...] = ()
    placing: bool = True
    """While issues are being placed, moving one spends nobody's turn."""
    typed_counts: dict[Nation, int] = field(default_factory=dict)
    """In place of the tracks, if the players counted on their own board."""
    active: Nation | None = Nation.BRITAIN
    moves: dict[Nation, IssueMove] = field(default_factory=dict)
    counted: bool = False
    winner: Nation | None = None


@dataclass(frozen=True)
class Trade:
    offerer: Nation
    partner: Nation
    forced: bool = False
    laid: Card | None = None
    gift: TableAnswer = TableAnswer.OTHERS_NATIONALITY
    """What the offerer has to give."""

    @property
    def waiting_for(self) -> Nation:
        return self.partner if self.laid else self.offerer


@dataclass(frozen=True)
class BattlePlan:
    """What the players tell the referee about a battle; the rest follows from the position."""

    front: Front
    operations: tuple[Army, ...] = ()
    """The front's armies that have a Military Operation."""
    support: dict[Side, int] = field(default_factory=dict)
    situation: dict[Side, int] = field(default_factory=dict)
    landing: bool = False
    """The optional landing in Holland; that of front E needs no mention."""
    tsar: bool = False
    target: Army | None = None
    """The one allied army that France attacks from Paris."""

    @property
    def attackers(self) -> tuple[Side, ...]:
        return tuple(side for side in Side if any(ROSTERS[army].side is side for army in self.operations))


@dataclass(frozen=True)
class ModifierLine:
    reason: TablePhrase
    value: int


class BattleStep(Named):
    WITHDRAWAL = Text("Withdrawal")
    CARDS = Text("Cards")
    DICE = Text("Dice")
    LOSSES = Text("Losses")
    ADVANCE = Text("Advance")
    OVER = Text("Outcome")


@dataclass(frozen=True)
class BattleTally:
    """Who fought and what was lost, for judging a major battle."""

    units: dict[Side, int]
    lost: dict[Side, int]
    allies: dict[Troop, int]


@dataclass(frozen=True)
class Battle:
    plan: BattlePlan
    spaces: tuple[Space, ...]
    """Those under attack."""
    armies: dict[Side, tuple[Army, ...]]
    lines: dict[Side, tuple[ModifierLine, ...]]
    step: BattleStep = BattleStep.WITHDRAWAL
    deciding: Side = Side.FRANCE
    withdrawn: Side | None = None
    rolls: dict[Side, int] = field(default_factory=dict)
    sharing: TableAnswer = TableAnswer.FREELY
    tally: BattleTally | None = None
    victor: Side | None = None
    contested: Space | None = None
    """The space that the beaten side stood in."""
    outcome: tuple[TablePhrase, ...] = ()

    def drm(self, side: Side) -> int:
        """With the roll, once there is one."""
        return sum(line.value for line in self.lines[side])


@dataclass(frozen=True)
class Question:
    phrase: TablePhrase
    answers: tuple[TableAnswer, ...]

    @property
    def takes_vp(self) -> bool:
        return self.phrase.word in (TableTopic.MAJOR_BATTLE, TableTopic.MAJOR_VP, TableTopic.FINAL_SCORING)

    @property
    def rule(self) -> Rule | None:
        return Rule.__members__.get(self.phrase.word.name)


@dataclass(frozen=True)
class LogEntry:
    turn: int
    phrase: TablePhrase


class TableEnding(Named):
    SURRENDER = Text("Napoleon has surrendered.")
    LAST_TURN = Text("The tenth turn is over.")
    VICTORY_POINTS = Text("A power has reached 80 VP.")
    BY_PLAYERS = Text("The players have ended it.")


@dataclass(frozen=True)
class Table:
    loss_table: LossTable
    vp: dict[Nation, int]
    units: dict[Army, dict[Troop, int]]
    positions: dict[Front, dict[Side, Space]]
    pools: dict[Troop, int]
    hands: dict[Nation, dict[Card, int]]
    rules: dict[Rule, TableAnswer] = field(default_factory=dict)
    major_battle: MajorBattle | None = None
    scenario: Scenario | None = None
    turn: int = 1
    garrison: int = 0
    """French units in Paris that belong to no army."""
    austria_at_war: bool = False
    generalissimo: bool = False
    paris_taken: bool = False
    diplomacy: Diplomacy = field(default_factory=Diplomacy)
    trade: Trade | None = None
    battle: Battle | None = None
    questions: tuple[Question, ...] = ()
    ended: TableEnding | None = None
    log: tuple[LogEntry, ...] = ()

    @property
    def ending(self) -> TableEnding | None:
        # The VP ending is not stored, so correcting a mistyped figure lets the game go on.
        return self.ended or (TableEnding.VICTORY_POINTS if max(self.vp.values()) >= ENDING_VP else None)

    @property
    def fighting(self) -> bool:
        return self.battle is not None and self.battle.step is not BattleStep.OVER

    def strength(self, *armies: Army) -> int:
        return sum(sum(self.units[army].values()) for army in armies)

    def space_of(self, army: Army) -> Space:
        return self.positions[ROSTERS[army].front][ROSTERS[army].side]

    def noting(self, event: LogEvent, /, **values: Value) -> "Table":
        return replace(self, log=(*self.log, LogEntry(self.turn, event.say(**values))))

    def asking(self, topic: TableTopic | Rule, /, *answers: TableAnswer, **values: Value) -> "Table":
        question = Question(topic.say(**values), answers or (TableAnswer.YES, TableAnswer.NO))
        if question.rule:
            question = replace(question, answers=question.rule.answers)
        return replace(self, questions=(*self.questions, question))

    def scoring(self, power: Nation, change: int) -> "Table":
        vp = self.vp[power] + change
        table = replace(self, vp=self.vp | {power: vp})
        return table.noting(LogEvent.VP_CHANGED, power=power, change=signed(change), vp=vp) if change else self

    def with_units(self, army: Army, troop: Troop, count: int) -> "Table":
        return replace(self, units=self.units | {army: self.units[army] | {troop: count}})

    def with_position(self, front: Front, side: Side, space: Space) -> "Table":
        return replace(self, positions=self.positions | {front: self.positions[front] | {side: space}})

    def pooling(self, troop: Troop, count: int) -> "Table":
        return replace(self, pools=self.pools | {troop: self.pools[troop] + count})

    def losing(self, army: Army, troop: Troop, count: int) -> "Table":
        return self.with_units(army, troop, self.units[army][troop] - count).pooling(troop, count)

    def require_play(self) -> None:
        if self.ending:
            raise DepescheError(_("The game is over. {reason}", reason=self.ending))
        if self.questions:
            raise DepescheError(_("Answer the open question first."))

    def require_no_battle(self) -> None:
        if self.fighting:
            raise DepescheError(_("A battle is under way. Finish it or call it off first."))

    def require_no_trade(self) -> None:
        if self.trade:
            raise DepescheError(_("A card trade is under way. Finish it first."))
