"""Setting the table up freely, to match the real board."""

import json
from dataclasses import replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.base.resources import resource
from depesche.congress import paris
from depesche.congress.board import ROSTERS, Army, Front, Space
from depesche.congress.codec import decode
from depesche.congress.events import LogEvent, Setting, TableAnswer
from depesche.congress.loss_table import LossTable, shipped_loss_table
from depesche.congress.pieces import Card, Nation, Part, Side, Troop
from depesche.congress.state import BattleStep, Table
from depesche.congress.words import Value

STARTING_VP = {Nation.BRITAIN: 5, Nation.AUSTRIA: 5, Nation.RUSSIA: 10, Nation.FRANCE: 60}


def new_table(loss_table: LossTable | None = None) -> Table:
    """Until a scenario is chosen, the armies are empty and meet in the middle of their fronts."""
    middle = {front: len(front.spaces) // 2 for front in Front}
    return Table(
        loss_table or shipped_loss_table(),
        vp=dict(STARTING_VP),
        units={army: dict.fromkeys(roster.troops, 0) for army, roster in ROSTERS.items()},
        positions={
            front: {Side.FRANCE: front.spaces[max(index - 1, 0)], Side.ALLIES: front.spaces[index]}
            for front, index in middle.items()
        },
        pools=dict.fromkeys(Troop, 0),
        hands={power: dict.fromkeys(Card, 0) for power in Nation},
    ).noting(LogEvent.NEW_GAME)


def new_game(table: Table) -> Table:
    """Keeps what the players have taken from their board and rulebook."""
    return replace(new_table(table.loss_table), rules=table.rules, major_battle=table.major_battle)


def example_game(table: Table) -> Table:
    stored = json.loads(resource("congress", "example.json").read_bytes())
    units = decode(dict[Army, dict[Troop, int]], stored["units"])
    table = new_game(table)
    return replace(
        table,
        units={army: empty | units[army] for army, empty in table.units.items()},
        positions=decode(dict[Front, dict[Side, Space]], stored["positions"]),
        hands=decode(dict[Nation, dict[Card, int]], stored["hands"]),
        garrison=stored["garrison"],
    ).noting(LogEvent.EXAMPLE)


def _changed(table: Table, what: Value, old: Value, new: Value) -> Table:
    return table if old == new else table.noting(LogEvent.SET, what=what, old=old, new=new)


def _yes(flag: bool) -> TableAnswer:
    return TableAnswer.YES if flag else TableAnswer.NO


def set_turn(table: Table, turn: int) -> Table:
    return _changed(replace(table, turn=turn), Setting.TURN, table.turn, turn)


def set_vp(table: Table, power: Nation, vp: int) -> Table:
    what = Part.OWNED.say(thing=Setting.VP, owner=power)
    return _changed(replace(table, vp=table.vp | {power: vp}), what, table.vp[power], vp)


def score(table: Table, power: Nation, vp: int) -> Table:
    """VP that arise in play, where `set_vp` corrects a figure."""
    return table.scoring(power, vp - table.vp[power])


def _drawing(table: Table, troop: Troop, count: int) -> Table:
    """The pools' sizes are not at hand, so an empty one forbids nothing."""
    return table.pooling(troop, -min(count, table.pools[troop]))


def set_units(table: Table, army: Army, troop: Troop, count: int) -> Table:
    """Units come from the force pool and go back to it."""
    table.require_no_battle()
    if troop not in table.units[army]:
        raise DepescheError(_("The {army} cannot hold this contingent: {troop}.", army=army, troop=troop))
    if army is Army.GRANDE_ARMEE:
        paris.require_floor(table, count)
    if not (change := count - table.units[army][troop]):
        return table
    units = Part.COUNTED.say(count=abs(change), thing=troop)
    table = _drawing(table.with_units(army, troop, count), troop, change)
    return table.noting(LogEvent.REINFORCED if change > 0 else LogEvent.REDUCED, army=army, units=units)


def set_pool(table: Table, troop: Troop, count: int) -> Table:
    what = Part.OWNED.say(thing=Setting.POOL, owner=troop)
    return _changed(replace(table, pools=table.pools | {troop: count}), what, table.pools[troop], count)


def set_garrison(table: Table, count: int) -> Table:
    if paris.entrenched(table):
        table.require_no_battle()
    after = _drawing(replace(table, garrison=count), Troop.FRENCH, count - table.garrison)
    return _changed(after, Setting.GARRISON, table.garrison, count)


def place_army(table: Table, front: Front, side: Side, space: Space) -> Table:
    table.require_no_battle()
    old = table.positions[front][side]
    both_present = all(table.strength(*front.armies(each)) for each in Side)
    if both_present and space not in (old, Space.PARIS) and space is table.positions[front][side.other]:
        raise DepescheError(_("The enemy stands in that space. Move the other army first."))
    return paris.move_side(_changed(table, Part.OWNED.say(thing=front, owner=side), old, space), front, side, space)


def set_austria_at_war(table: Table, flag: bool) -> Table:
    table.require_no_battle()
    return _changed(replace(table, austria_at_war=flag), Setting.AUSTRIA_AT_WAR, _yes(table.austria_at_war), _yes(flag))


def set_generalissimo(table: Table, flag: bool) -> Table:
    table.require_no_battle()
    return _changed(replace(table, generalissimo=flag), Setting.GENERALISSIMO, _yes(table.generalissimo), _yes(flag))


def set_paris_control(table: Table, side: Side) -> Table:
    if side is Side.ALLIES and paris.entrenched(table):
        raise DepescheError(_("Paris stays French while the Grande Armée is there."))
    if side is Side.ALLIES and not paris.control_is_open(table):
        raise DepescheError(_("No allied army stands in Paris."))
    return _changed(
        replace(table, paris_taken=side is Side.ALLIES), Setting.PARIS_CONTROL, paris.controller(table), side
    )


def set_hand(table: Table, power: Nation, card: Card, count: int) -> Table:
    if table.trade and table.trade.laid is card and table.trade.offerer is power and count < 1:
        raise DepescheError(_("This card lies face down in the trade that is under way."))
    if table.hands[power][card] == count:
        return table
    table = replace(table, hands=table.hands | {power: table.hands[power] | {card: count}})
    # Entering a hand takes many clicks and deserves one entry.
    return (
        table
        if table.log and table.log[-1].phrase == LogEvent.SET_HAND.say(power=power)
        else table.noting(LogEvent.SET_HAND, power=power)
    )


def set_loss_table(table: Table, thresholds: tuple[int, ...]) -> Table:
    if table.battle and table.battle.step is BattleStep.ADVANCE:
        table.require_no_battle()
    edited = replace(table, loss_table=LossTable(thresholds))
    old, new = (" / ".join(map(str, each.loss_table.thresholds)) for each in (table, edited))
    return _changed(edited, Setting.LOSS_TABLE, old, new)
