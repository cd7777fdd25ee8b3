"""A power's retreats from its lists."""

from collections.abc import Sequence

from depesche.base.i18n import Text
from depesche.board.places import Location, Province
from depesche.house.deliberation import Deliberation, Finding, Layer
from depesche.house.facts import Facts
from depesche.house.house_rules import DefaultRetreat, HouseRules, MissingInstructions, OwnRetreatClash
from depesche.notation.remarks import Level, Remark
from depesche.notation.sheet import Ending, Line, OrderSheet, RetreatList, Unreadable, all_lines, unit_of
from depesche.rules.legality import retreat_options, retreat_target
from depesche.rules.orders import Disband, Move
from depesche.rules.phase import Step
from depesche.rules.units import Unit


def choose_retreats(facts: Facts, layers: Sequence[Layer], rules: HouseRules, force: bool) -> Deliberation:
    chooser = _RetreatChooser(facts, rules, force)
    for layer in layers:
        if layer.step is Step.RETREATS:
            chooser.note_frozen(layer.sheet)
        chooser.follow(layer.sheet)
    return chooser.finish()


class _RetreatChooser:
    def __init__(self, facts: Facts, rules: HouseRules, force: bool) -> None:
        self._facts, self._rules, self._force = facts, rules, force
        self._position, self._power = facts.position, facts.power
        self._open = {unit.province: unit for unit in self._position.dislodged_of(self._power)}
        self._asked: dict[Province, Remark] = {}  # a later mail can still settle these
        self._blocked: set[Province] = set()  # by a question in the mail being read
        self._claimed: set[Province] = set()
        self._result = Deliberation()

    def note_frozen(self, sheet: OrderSheet) -> None:
        settled = {order.unit.province for order in self._result.orders}
        for line in all_lines(sheet.retreats):
            if isinstance(line, RetreatList) and line.unit.province in settled:
                text = Text("Earlier instructions already settle {unit}; this changes nothing.", unit=line.unit)
                self._result.notices.append(Finding(self._power, Remark(Level.NOTICE, text, line.span)))

    def follow(self, sheet: OrderSheet) -> None:
        self._blocked.clear()
        for line, hidden_by in self._result.lines_that_apply(sheet.retreats, self._facts, self._matters):
            for unit in self._concerned(line):
                if doubt := hidden_by or (line if isinstance(line, Unreadable) else None):
                    self._ask(unit, doubt)
                elif isinstance(line, RetreatList):
                    self._try(unit, line)
        if sheet.standard_retreat:
            for unit in [unit for place, unit in self._open.items() if place not in self._blocked]:
                self._by_standard_sentence(unit)

    def finish(self) -> Deliberation:
        for place, unit in list(self._open.items()):
            if not self._options(unit):
                continue  # disbanded without asking
            if place in self._asked:
                self._result.obstacles.append(Finding(self._power, self._asked[place], unit))
            elif not self._force and self._rules.missing_instructions is MissingInstructions.WAIT:
                options = ", ".join(map(str, self._options(unit)))
                text = Text("{unit} has to retreat, and could go to {options}.", unit=unit, options=options)
                self._result.obstacles.append(Finding(self._power, Remark(Level.OPEN_DECISION, text), unit))
            elif self._rules.default_retreat is DefaultRetreat.CENTRES:
                self._by_standard_sentence(unit)
        return self._result

    def _concerned(self, line: Line) -> list[Unit]:
        """An unreadable line that names no unit might be about any."""
        named = unit_of(line)
        return [unit for place, unit in self._open.items() if named in (None, place) and place not in self._blocked]

    def _matters(self, line: Line) -> bool:
        return bool(self._concerned(line))

    def _ask(self, unit: Unit, doubt: Unreadable) -> bool:
        if self._force or doubt.voided:
            return False
        self._asked.setdefault(unit.province, doubt.question)
        self._blocked.add(unit.province)
        return True

    def _try(self, unit: Unit, line: RetreatList) -> None:
        for choice in line.choices:
            if isinstance(choice, Unreadable):
                if self._ask(unit, choice):
                    return
            elif choice is Ending.DISBAND:
                self._result.orders.append(Disband(self._open.pop(unit.province).name))
                return
            elif (target := retreat_target(self._position, unit, choice)) in self._options(unit):
                assert isinstance(target, Location)
                self._retreat(unit, target)
                return

    def _options(self, unit: Unit) -> list[Location]:
        return [place for place in retreat_options(self._position, unit) if place.province not in self._claimed]

    def _retreat(self, unit: Unit, target: Location) -> None:
        self._result.orders.append(Move(self._open.pop(unit.province).name, target))
        if self._rules.own_retreat_clash is OwnRetreatClash.PRIORITY:
            self._claimed.add(target.province)

    def _by_standard_sentence(self, unit: Unit) -> None:
        def rank(place: Location) -> tuple[bool, bool, str]:
            return not place.province.is_centre, self._position.owners.get(place.province) is self._power, place.code

        if options := self._options(unit):
            self._retreat(unit, min(options, key=rank))
