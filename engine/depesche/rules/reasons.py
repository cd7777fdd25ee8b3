"""Why an order succeeded, failed or was illegal: data first, and words only when shown."""

from dataclasses import dataclass
from enum import Enum

from depesche.base.i18n import Text
from depesche.board.places import Province
from depesche.rules.units import Unit


class Verdict(Enum):
    SUCCEEDED = "succeeded"
    FAILED = "failed"
    ILLEGAL = "illegal"


_YES, _NO, _ILLEGAL = Verdict


class Why(Enum):
    """Records store these names: add to them, but never rename one."""

    HELD = _YES, Text("holds its ground")
    WITHSTOOD = _YES, Text("holds against {by} ({own}:{other})")
    MOVED = _YES, Text("arrives")
    PREVAILED = _YES, Text("prevails over {by} ({own}:{other})")
    DISLODGES = _YES, Text("dislodges {by} ({own}:{other})")
    SUPPORTED = _YES, Text("support given")
    CONVOYED = _YES, Text("convoy intact")
    RETREATED = _YES, Text("retreats")
    DISBANDED = _YES, Text("disbanded")
    BUILT = _YES, Text("built")
    REMOVED = _YES, Text("removed")
    FORCED_REMOVAL = _YES, Text("removed by the rulebook's default")

    STANDOFF = _NO, Text("stand-off with {by} ({own}:{other})")
    OUTMATCHED = _NO, Text("loses to {by} ({own}:{other})")
    REPELLED = _NO, Text("repelled by {by} ({own}:{other})")
    OWN_UNIT = _NO, Text("cannot dislodge the own unit {by}")
    SUPPORT_AGAINST_OWN = _NO, Text("repelled by {by} ({own}:{other}); its own power's support does not count")
    NO_CONVOY = _NO, Text("no complete convoy was ordered")
    CONVOY_BROKEN = _NO, Text("convoy broken: {by} was dislodged")
    PARADOX = _NO, Text("convoy paradox: the convoy fails (Szykman rule)")
    SUPPORT_CUT = _NO, Text("support cut by {by}")
    UNMATCHED = _NO, Text("{by} was given another order")
    WENT_BY_LAND = _NO, Text("{by} took the land route")
    DISLODGED = _NO, Text("dislodged by {by} ({own}:{other})")
    RETREAT_CLASH = _NO, Text("disbanded: {by} retreated there too")

    CONFLICTING = _ILLEGAL, Text("the unit was given different orders")
    WRONG_PHASE = _ILLEGAL, Text("no such order can be given in this phase")
    NO_UNIT = _ILLEGAL, Text("there is no unit in {place}")
    FOREIGN_UNIT = _ILLEGAL, Text("{by} belongs to another power")
    OWN_PROVINCE = _ILLEGAL, Text("the unit stands in {place} itself")
    ARMY_AT_SEA = _ILLEGAL, Text("an army cannot enter the sea {place}")
    FLEET_INLAND = _ILLEGAL, Text("a fleet cannot enter the inland province {place}")
    OUT_OF_REACH = _ILLEGAL, Text("{by} cannot reach {place}")
    NO_FLEETS = _ILLEGAL, Text("no fleets could convoy {by} to {place}")
    WRONG_COAST = _ILLEGAL, Text("{by} cannot reach that coast of {place}")
    COAST_MISSING = _ILLEGAL, Text("the coast of {place} is not named")
    NOT_AT_SEA = _ILLEGAL, Text("only a fleet at sea can convoy")
    NOT_AN_ARMY = _ILLEGAL, Text("only an army can be convoyed")
    OFF_ROUTE = _ILLEGAL, Text("the fleet lies on no route of {by} to {place}")
    NOT_DISLODGED = _ILLEGAL, Text("no unit has to retreat from {place}")
    OCCUPIED = _ILLEGAL, Text("{place} is occupied by {by}")
    ATTACKERS_ORIGIN = _ILLEGAL, Text("the attack came from {place}")
    STANDOFF_THERE = _ILLEGAL, Text("{place} was left empty by a stand-off")
    NOT_HOME = _ILLEGAL, Text("{place} is no home centre of this power")
    NOT_OWNED = _ILLEGAL, Text("the power no longer owns {place}")
    NO_HOME_LEFT = _ILLEGAL, Text("the power owns none of its home centres")
    NEUTRAL_LAND = _ILLEGAL, Text("{place} is neutral, and nobody may enter it")
    KIND_MISSING = _ILLEGAL, Text("it does not say whether an army or a fleet is meant")
    NONE_DUE = _ILLEGAL, Text("no more are due")

    def __init__(self, verdict: Verdict, wording: Text) -> None:
        self.verdict = verdict
        self.wording = wording


@dataclass(frozen=True, slots=True)
class Reason:
    why: Why
    by: Unit | None = None  # the responsible unit, where it stood before the phase
    strengths: tuple[int, int] | None = None  # this order's, then the responsible unit's
    place: Province | None = None

    @property
    def succeeded(self) -> bool:
        return self.why.verdict is Verdict.SUCCEEDED

    @property
    def illegal(self) -> bool:
        return self.why.verdict is Verdict.ILLEGAL

    @property
    def goes_without_saying(self) -> bool:
        """A plain success, which a list of orders need not spell out."""
        return self.succeeded and not self.by and self.why is not Why.FORCED_REMOVAL

    def __str__(self) -> str:
        own, other = self.strengths or (0, 0)
        return self.why.wording.filled(by=self.by, place=self.place, own=own, other=other)
