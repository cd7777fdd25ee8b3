"""What must hold for every table, however it came about."""

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.congress.board import ROSTERS, Army, Front
from depesche.congress.events import Setting, TableAnswer
from depesche.congress.pieces import MARKERS, Card, Nation, Part, Side, Troop
from depesche.congress.state import CHAIR, ROUNDS, TURNS, Table

MOST = 999
MOST_CARDS = 30


def check(table: Table) -> None:
    """Raises `LookupError` if something is missing altogether, as only a damaged file can cause."""
    _within(Setting.TURN, table.turn, 1, TURNS)
    _within(_("Diplomacy round"), table.diplomacy.round, 1, ROUNDS)
    _within(Setting.GARRISON, table.garrison, 0, MOST)
    for marker, place in table.diplomacy.places.items():
        _within(MARKERS[marker].title, place.step, 1, CHAIR)
    if unknown := set(table.diplomacy.placed) - MARKERS.keys():
        raise KeyError(min(unknown))
    for rule, answer in table.rules.items():
        if answer not in (TableAnswer.ASK, *rule.answers):
            raise KeyError(answer.name)
    for power, count in table.diplomacy.typed_counts.items():
        _within(power, count, 0, len(MARKERS))
    for power in Nation:
        _within(Part.OWNED.say(thing=Setting.VP, owner=power), table.vp[power], 0, MOST)
        for card in Card:
            _within(card, table.hands[power][card], 0, MOST_CARDS)
    for troop in Troop:
        _within(Part.OWNED.say(thing=Setting.POOL, owner=troop), table.pools[troop], 0, MOST)
    for army in Army:
        _check_army(army, table.units[army])
    for front in Front:
        french, allied = (table.positions[front][side] for side in Side)
        if french not in front.spaces or allied not in front.spaces:
            raise DepescheError(_("An army stays on its own front."))
        if front.spaces.index(french) > front.spaces.index(allied):
            raise DepescheError(_("The armies of a front cannot pass each other. Move the other army first."))


def _within(what: object, value: int, least: int, most: int) -> None:
    if not least <= value <= most:
        span = {"what": what, "value": value, "least": least, "most": most}
        raise DepescheError(_("{what}: {value} is impossible; the range is {least} to {most}.", **span))


def _check_army(army: Army, units: dict[Troop, int]) -> None:
    roster = ROSTERS[army]
    for troop in units.keys() | roster.troops:
        if troop not in roster.troops + roster.tolerated:
            raise DepescheError(_("The {army} cannot hold this contingent: {troop}.", army=army, troop=troop))
        if units[troop] < 0:
            raise DepescheError(_("An army cannot have fewer than no units."))
    if (fleets := units.get(Troop.FLEET, 0)) > roster.fleets:
        raise DepescheError(
            _("The {army} holds at most {limit} fleets, not {count}.", army=army, limit=roster.fleets, count=fleets)
        )
    if (count := sum(units.values()) - fleets) > roster.limit:
        raise DepescheError(
            _("The {army} holds at most {limit} units, not {count}.", army=army, limit=roster.limit, count=count)
        )
