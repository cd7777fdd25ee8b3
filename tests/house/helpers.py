"""A turn in the south-east from Austria's mails."""

from depesche.house.deliberation import Layer
from depesche.house.house_rules import HouseRules
from depesche.house.turn import play_turn
from depesche.rules.phase import Step
from tests.helpers import AUSTRIA, BOARD, position, units_of
from tests.reading.order_helpers import read

UNITS = {
    "AUSTRIA": "A SER, A GAL, F ADR",
    "ITALY": "A VEN",
    "RUSSIA": "A WAR, A UKR",
    "TURKEY": "A BUL, A GRE",
}
CENTRES = {"AUSTRIA": "VIE BUD TRI", "ITALY": "VEN", "RUSSIA": "WAR MOS", "TURKEY": "BUL GRE"}
# It leaves A SER the choice of ALB, BUD, RUM and TRI.
SERBIA_ATTACKED = {"TURKEY": "A BUL - SER|A GRE S A BUL - SER|keine Aufbauten"}
# It leaves A GAL the choice of BOH, BUD, RUM, SIL and VIE.
GALICIA_ATTACKED = {"RUSSIA": "A WAR - GAL|A UKR S A WAR - GAL"}


class Table:
    """Plays as far as it gets. A power for which no mail is given holds."""

    def __init__(self, mail, phase="S1902M", rules=None, centres=CENTRES, **others):
        self.position, self.played = position(phase, centres, **UNITS), []
        self.rules = HouseRules()
        for key, value in (rules or {}).items():
            self.rules = self.rules.with_setting(key, value)
        mails = {**dict.fromkeys(UNITS, "Alle halten"), **others, "AUSTRIA": mail}
        self.layers = {BOARD.powers[code]: [self._layer(text, BOARD.powers[code])] for code, text in mails.items()}
        self.play()

    def _layer(self, text, power):
        return Layer(self.position.phase.step, read(text, self.position, power).sheet)

    def play(self, force=False):
        self.last = play_turn(self.played, self.position, self.layers, self.rules, force)
        self.played += self.last.phases
        self.position = self.played[-1].after if self.played else self.position
        return self

    def follow_up(self, text, power=AUSTRIA):
        assert self.position.phase.step is not Step.MOVES
        self.layers[power].append(self._layer(text, power))
        return self.play()

    @property
    def units(self):
        return ", ".join(units_of(self.position, AUSTRIA))

    @property
    def state(self):
        """The phase that is next, and the kinds of remark that hold it up."""
        return self.position.phase.code, *(finding.remark.level.value for finding in self.last.obstacles)

    @property
    def notices(self):
        return [str(finding.remark) for finding in self.last.notices if "has no order" not in str(finding.remark)]
