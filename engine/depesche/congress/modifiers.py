"""The initial DRM, line by line from the position."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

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
    SITUATION = Text("Situation card")
    WITHDRAWAL = Text("Voluntary withdrawal")
    LEADERS = Text("Leaders and characters")
    CARDS = Text("Military cards")
    DICE = Text("2d6")

    def line(self, value: int) -> ModifierLine:
        return ModifierLine(self.say(), value)


VALUES = {
    Modifier.SUPPORT: 3,
    Modifier.HOMELAND: 3,
    Modifier.GUERRILLAS: 3,
    Modifier.MOUNTAINS: -3,
    Modifier.LANDING: -3,
    Modifier.GENERALISSIMO: 3,
    Modifier.NO_GENERALISSIMO: -3,
    Modifier.TSAR: -2,
}


def armies_at_war(table: Table, front: Front, side: Side) -> tuple[Army, ...]:
    """Until Austria is at war, the Army of Bohemia stands for its units in Vienna."""
    return tuple(army for army in front.armies(side) if army is not Army.BOHEMIA or table.austria_at_war)


def support_limit(table: Table, plan: BattlePlan, side: Side) -> int:
    if side is Side.ALLIES:
        return len(_armies(table, plan, side))
    return 2 if plan.front is Front.A else 1


def may_pick_target(table: Table, plan: BattlePlan) -> bool:
    return Army.GRANDE_ARMEE in plan.operations and paris.entrenched(table) and table.austria_at_war


def may_land(table: Table, plan: BattlePlan) -> bool:
    """The optional rule 15.3."""
    return Side.ALLIES in plan.attackers and table.positions[plan.front][Side.FRANCE] is Space.HOLLAND


def tsar_may_meddle(table: Table, plan: BattlePlan) -> bool:
    return plan.front in TSAR_FRONTS and _armies(table, plan, Side.ALLIES) != (Army.BOHEMIA,)


def fitted(table: Table, plan: BattlePlan) -> BattlePlan:
    """The plan without what a change of the position or of the operations has made impossible."""
    at_war = [army for side in Side for army in armies_at_war(table, plan.front, side)]
    plan = replace(plan, operations=tuple(army for army in at_war if army in plan.operations))
    plan = replace(plan, target=plan.target if may_pick_target(table, plan) else None)
    return replace(
        plan,
        support={side: min(count, support_limit(table, plan, side)) for side, count in plan.support.items()},
        landing=plan.landing and may_land(table, plan),
        tsar=plan.tsar and tsar_may_meddle(table, plan),
    )


def check_plan(plan: BattlePlan) -> None:
    if any(not 0 <= count <= (2 if plan.front is Front.A else 1) for count in plan.support.values()):
        raise DepescheError(_("A side has at most one Military Support marker in a battle, on front A two."))
    if plan.tsar and plan.front not in TSAR_FRONTS:
        raise DepescheError(_("The Tsar meddles only on fronts A and B."))


def line_up(table: Table, plan: BattlePlan) -> Battle:
    """The battle as it would begin. Each side with a Military Operation attacks the other's space."""
    check_plan(plan)
    if Army.BOHEMIA in plan.operations and not table.austria_at_war:
        raise DepescheError(_("The Army of Bohemia fights only once Austria is at war."))
    if plan.support.get(Side.ALLIES, 0) > support_limit(table, plan, Side.ALLIES):
        raise DepescheError(_("The allies have one Military Support marker for each army in the battle."))
    plan = fitted(table, plan)
    armies = {side: _armies(table, plan, side) for side in Side}
    targets = {side: table.positions[plan.front][side.other] for side in plan.attackers}
    lines = {side: tuple(_lines(table, plan, side, armies[side], targets)) for side in Side}
    return Battle(plan, tuple(space for space in plan.front.spaces if space in targets.values()), armies, lines)


def apart(table: Table, front: Front) -> bool:
    french, allied = (front.spaces.index(table.positions[front][side]) for side in Side)
    return allied - french > 1


def _armies(table: Table, plan: BattlePlan, side: Side) -> tuple[Army, ...]:
    own = armies_at_war(table, plan.front, side)
    if side is Side.FRANCE:
        return (Army.GRANDE_ARMEE,) if paris.entrenched(table) and paris.gone(table, own[0]) else own
    fighting = {army for army in own if army in plan.operations}
    if fighting and table.generalissimo:
        return own
    if Side.FRANCE in plan.attackers:
        fighting |= {plan.target} if plan.target else set(own)
    return tuple(army for army in own if army in fighting) or own


def _lines(
    table: Table, plan: BattlePlan, side: Side, armies: tuple[Army, ...], targets: dict[Side, Space]
) -> Iterator[ModifierLine]:
    troops = sum((Counter(table.units[army]) for army in armies), Counter[Troop]())
    fleets = troops.pop(Troop.FLEET, 0)
    yield Modifier.UNITS.line(troops.total())
    if fleets:
        yield Modifier.FLEETS.line(fleets)
    if support := plan.support.get(side):
        yield Modifier.SUPPORT.line(VALUES[Modifier.SUPPORT] * support)
    applying = _french(targets) if side is Side.FRANCE else _allied(table, plan, troops, targets)
    yield from (modifier.line(VALUES[modifier]) for modifier in applying)
    if situation := plan.situation.get(side):
        yield Modifier.SITUATION.line(situation)


def _french(targets: dict[Side, Space]) -> Iterator[Modifier]:
    if any(HOMELANDS.get(space) is Troop.FRENCH for space in targets.values()):
        yield Modifier.HOMELAND
    if targets.get(Side.FRANCE) in MOUNTAINS:
        yield Modifier.MOUNTAINS


def _allied(table: Table, plan: BattlePlan, troops: Counter[Troop], targets: dict[Side, Space]) -> Iterator[Modifier]:
    peoples = {HOMELANDS[space] for space in targets.values() if space in HOMELANDS}
    largest = max(troops.values(), default=0)
    if peoples & {Troop.SPANISH, Troop.PORTUGUESE}:
        yield Modifier.GUERRILLAS
    elif targets.get(Side.FRANCE) is Space.TYROL or any(
        troops[people] == largest for people in peoples & {Troop.RUSSIAN, Troop.PRUSSIAN}
    ):
        yield Modifier.HOMELAND
    if targets.get(Side.ALLIES) in MOUNTAINS:
        yield Modifier.MOUNTAINS
    if plan.front is Front.E or plan.landing:
        yield Modifier.LANDING
    if plan.front is Front.A and table.austria_at_war:
        yield Modifier.GENERALISSIMO if table.generalissimo else Modifier.NO_GENERALISSIMO
    if plan.tsar:
        yield Modifier.TSAR
