"""The points that the rules at hand leave open. The players settle each once; none has a default."""

from dataclasses import dataclass

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _
from depesche.congress.events import LogEvent, TableAnswer
from depesche.congress.pieces import Side
from depesche.congress.words import Named, TablePhrase, signed


class Rule(Named):
    """A rule also settles the `TableTopic` of the same name."""

    EQUAL_LOSSES = Text("Who wins on equal losses?")
    SHARED_LOSSES = Text("How do allies share their losses?")
    MOUNTAIN_RETREAT = Text("Is a loser's retreat from mountains cancelled?")
    BOTH_OPERATIONS = Text("Does the victor advance if both sides had a Military Operation?")
    EMPTY_SPACE = Text("Does the other side advance after a withdrawal that leaves no victor?")
    NO_WAY_BACK = Text("What becomes of a beaten allied army at the end of its front?")
    LAST_SPACE_WITHDRAWAL = Text("May France withdraw from Naples and the Pyrenees?")
    MAJOR_THRESHOLD = Text("What is a major battle, and what is it worth?")
    REACHES_PARIS = Text("Does an army that falls back to Paris merge with the Grande Armée at once and call it there?")
    ENTER_PARIS = Text("Do allies who win before Paris enter the city?")
    LEAVE_PARIS = Text("Do allies who lose in Paris leave the city?")
    WEAK_IN_PARIS = Text("Does Napoleon also surrender if he reaches Paris below four units, or loses the lead later?")
    FORCED_TRADE = Text("What must France give in its forced trade?")
    DECLINED_OFFER = Text("Does an offer that leads to no trade use up the turn?")

    @property
    def answers(self) -> tuple[TableAnswer, ...]:
        return _ANSWERS.get(self, (TableAnswer.YES, TableAnswer.NO))


_ANSWERS = {
    Rule.EQUAL_LOSSES: (
        TableAnswer.NOBODY,
        TableAnswer.HIGHER_TOTAL,
        TableAnswer.DEFENDER,
        TableAnswer.ATTACKER,
        TableAnswer.FRANCE,
        TableAnswer.ALLIES,
    ),
    Rule.SHARED_LOSSES: (TableAnswer.FREELY, TableAnswer.FROM_LARGEST, TableAnswer.IN_TURN, TableAnswer.IN_PROPORTION),
    Rule.MOUNTAIN_RETREAT: (TableAnswer.YES, TableAnswer.NO, TableAnswer.LOSER_CHOOSES),
    Rule.NO_WAY_BACK: (TableAnswer.STAYS, TableAnswer.DISSOLVED),
    Rule.LAST_SPACE_WITHDRAWAL: (TableAnswer.YES, TableAnswer.NO, TableAnswer.ONLY_NAPLES, TableAnswer.ONLY_PYRENEES),
    Rule.MAJOR_THRESHOLD: (TableAnswer.ASK,),
    Rule.FORCED_TRADE: (TableAnswer.OTHERS_NATIONALITY, TableAnswer.ANY_CHARACTER, TableAnswer.NOTHING),
}

MEASURES = (TableAnswer.UNITS_IN_ALL, TableAnswer.UNITS_EACH, TableAnswer.LOSSES_IN_ALL, TableAnswer.LOSERS_LOSSES)
ALLIED_SHARES = (TableAnswer.EACH_PRESENT, TableAnswer.LARGEST_PRESENT, TableAnswer.ALL_ALLIES)
MOST_VP = 20


@dataclass(frozen=True)
class MajorBattle:
    measure: TableAnswer
    threshold: int
    victor_vp: int
    loser_vp: int
    """What the loser gives up."""
    allies: TableAnswer

    def __post_init__(self) -> None:
        if self.measure not in MEASURES or self.allies not in ALLIED_SHARES or self.threshold < 1:
            raise DepescheError(_("Enter the threshold of a major battle from your rulebook: 1 or more."))
        if not (0 <= self.victor_vp <= MOST_VP and 0 <= self.loser_vp <= MOST_VP):
            raise DepescheError(
                _("Enter what the victor gains and the loser gives up as 0 to {most} VP.", most=MOST_VP)
            )

    @property
    def phrase(self) -> TablePhrase:
        return LogEvent.MAJOR_TERMS.say(
            measure=self.measure,
            threshold=self.threshold,
            victor=signed(self.victor_vp),
            loser=signed(-self.loser_vp),
            allies=self.allies,
        )

    def is_met(self, units: dict[Side, int], lost: dict[Side, int], victor: Side) -> bool:
        figures = {
            TableAnswer.UNITS_IN_ALL: sum(units.values()),
            TableAnswer.UNITS_EACH: min(units.values()),
            TableAnswer.LOSSES_IN_ALL: sum(lost.values()),
            TableAnswer.LOSERS_LOSSES: lost[victor.other],
        }
        return figures[self.measure] >= self.threshold


def victor_on_equal_losses(
    answer: TableAnswer, attackers: tuple[Side, ...], totals: dict[Side, int], withdrawn: Side | None
) -> Side | None:
    candidates = {
        TableAnswer.FRANCE: [Side.FRANCE],
        TableAnswer.ALLIES: [Side.ALLIES],
        TableAnswer.ATTACKER: list(attackers),
        TableAnswer.DEFENDER: [side for side in Side if side not in attackers],
        TableAnswer.HIGHER_TOTAL: [side for side in Side if totals[side] > totals[side.other]],
    }.get(answer, [])
    return candidates[0] if len(candidates) == 1 and candidates[0] is not withdrawn else None
