"""The initial DRM, line by line from the position."""

from collections import Counter
from collections.abc import Iterator

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text, _
from depesche.congress import paris
from depesche.congress.board import HOMELANDS, MOUNTAINS, Army, Front, Space
from depesche.congress.pieces import Side, Troop
from depesche.congress.state import Battle, BattlePlan, ModifierLine, Table
from depesche.congress.words import Named

TSAR_FRONTS = (Front.A, Front.B)


class Modifier(Named):
    UNITS = Text("Units")
    FLEETS = Text("Fleets")
    SUPPORT = Text("Military Support")
    HOMELAND = Text("Homeland")
    GUERRILLAS = Text("Guerrillas")
    MOUNTAINS = Text("Attacking into mountains")
    LANDING = Text("Amphibious landing")
    GENERALISSIMO = Text("Generalissimo")
    NO_GENERALISSIMO = Text("No Generalissimo")
    TSAR = Text("The meddling Tsar")
    WITHDRAWAL = Text("Voluntary withdrawal")
    LEADERS = Text("Leaders and characters")
    CARDS = Text("Military cards")
    DICE = Text("2d6")

    def line(self, value: int) -> ModifierLine:
        return ModifierLine(self.say(), value)


def support_limit(front: Front) -> int:
    return 2 if front is Front.A else 1


def usual_plan(table: Table, front: Front, attacker: Side) -> BattlePlan:
    """What the form offers before the players change it."""
    return BattlePlan(front, attacker, operations=(attacker,), bohemia=front is Front.A and table.austria_at_war)


def check_plan(plan: BattlePlan) -> None:
    if any(not 0 <= count <= support_limit(plan.front) for count in plan.support.values()):
        raise DepescheError(_("A side has at most one Military Support marker in a battle, on front A two."))
    if plan.tsar and plan.front not in TSAR_FRONTS:
        raise DepescheError(_("The Tsar meddles only on fronts A and B."))


def line_up(table: Table, plan: BattlePlan) -> Battle:
    """The battle as it would begin. It is fought in the defender's space."""
    check_plan(plan)
    armies = {side: _armies(table, plan, side) for side in Side}
    space = table.space_of(armies[plan.attacker.other][0])
    lines = {side: tuple(_lines(table, plan, side, armies[side], space)) for side in Side}
    return Battle(plan, space, armies, lines)


def apart(table: Table, battle: Battle) -> bool:
    french, allied = (battle.plan.front.spaces.index(table.space_of(battle.armies[side][0])) for side in Side)
    return allied - french > 1


def _armies(table: Table, plan: BattlePlan, side: Side) -> tuple[Army, ...]:
    own = tuple(army for army in plan.front.armies(side) if army is not Army.BOHEMIA or plan.bohemia)
    leads_to_paris = side is Side.FRANCE and Space.PARIS in plan.front.spaces
    if leads_to_paris and paris.entrenched(table) and not table.strength(*own):
        return (Army.GRANDE_ARMEE,)
    return own


def _lines(
    table: Table, plan: BattlePlan, side: Side, armies: tuple[Army, ...], space: Space
) -> Iterator[ModifierLine]:
    troops = sum((Counter(table.units[army]) for army in armies), Counter[Troop]())
    attacking = side is plan.attacker
    fleets = troops.pop(Troop.FLEET, 0)
    yield Modifier.UNITS.line(troops.total())
    if fleets:
        yield Modifier.FLEETS.line(fleets)
    if support := plan.support.get(side):
        yield Modifier.SUPPORT.line(3 * support)
    people = HOMELANDS.get(space)
    if people in (Troop.SPANISH, Troop.PORTUGUESE):
        if side is Side.ALLIES:
            yield Modifier.GUERRILLAS.line(3)
    elif people and _at_home(people, troops, attacking):
        yield Modifier.HOMELAND.line(3)
    if attacking and space in MOUNTAINS:
        yield Modifier.MOUNTAINS.line(-3)
    if attacking and plan.landing:
        yield Modifier.LANDING.line(-3)
    if side is Side.ALLIES and plan.front is Front.A and table.austria_at_war:
        yield Modifier.GENERALISSIMO.line(3) if table.generalissimo else Modifier.NO_GENERALISSIMO.line(-3)
    if side is Side.ALLIES and plan.tsar:
        yield Modifier.TSAR.line(-2)


def _at_home(people: Troop, troops: Counter[Troop], attacking: bool) -> bool:
    if not troops[people]:
        return False
    if people in (Troop.RUSSIAN, Troop.PRUSSIAN):
        return troops[people] == max(troops.values())
    return not (people is Troop.AUSTRIAN and attacking)
