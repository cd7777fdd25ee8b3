"""The fronts with their spaces and armies."""

from dataclasses import dataclass

from depesche.base.i18n import Text
from depesche.congress.pieces import Side, Troop
from depesche.congress.words import Named


class Space(Named):
    PARIS = Text("Paris")
    ALSACE = Text("Alsace")
    BAVARIA = Text("Bavaria")
    SAXONY = Text("Saxony")
    SILESIA = Text("Silesia")
    POLAND = Text("Poland")
    POLESIA = Text("Polesia")
    BELGIUM = Text("Belgium")
    HOLLAND = Text("Holland")
    HANOVER = Text("Hanover")
    POMERANIA = Text("Pomerania")
    PRUSSIA = Text("Prussia")
    EAST_PRUSSIA = Text("East Prussia")
    LITHUANIA = Text("Lithuania")
    TOULOUSE = Text("Toulouse")
    GASCONY = Text("Gascony")
    CASTILE = Text("Castile")
    LEON = Text("Leon")
    PORTUGAL = Text("Portugal")
    PYRENEES = Text("Pyrenees")
    CATALONIA = Text("Catalonia")
    VALENCIA = Text("Valencia")
    SOUTHERN_SPAIN = Text("Southern Spain")
    NAPLES = Text("Naples")
    SICILY = Text("Sicily")
    LYON = Text("Lyon")
    ALPS = Text("Alps")
    ITALY = Text("Italy")
    VENICE = Text("Venice")
    TYROL = Text("Tyrol")
    WAR_OF_1812 = Text("War of 1812")


def _spaces(names: str) -> tuple[Space, ...]:
    return tuple(Space[name] for name in names.split())


MOUNTAINS = _spaces("ALSACE GASCONY PORTUGAL PYRENEES CATALONIA SOUTHERN_SPAIN LYON ALPS TYROL")
NO_ALLIED_WITHDRAWAL = _spaces("ALSACE BELGIUM TOULOUSE LYON PARIS")
HOMELANDS = {
    space: people
    for people, names in {
        Troop.FRENCH: "PARIS ALSACE BELGIUM TOULOUSE GASCONY PYRENEES LYON ALPS ITALY VENICE",
        Troop.PRUSSIAN: "SILESIA PRUSSIA EAST_PRUSSIA",
        Troop.RUSSIAN: "POLESIA LITHUANIA",
        Troop.SPANISH: "CASTILE LEON CATALONIA VALENCIA SOUTHERN_SPAIN",
        Troop.PORTUGUESE: "PORTUGAL",
        Troop.AUSTRIAN: "TYROL",
    }.items()
    for space in _spaces(names)
}


class Front(Named):
    A = Text("Front A")
    B = Text("Front B")
    C = Text("Front C")
    D = Text("Front D")
    E = Text("Front E")
    F = Text("Front F")
    WAR_OF_1812 = Text("War of 1812")

    @property
    def spaces(self) -> tuple[Space, ...]:
        """From the French end to the allied one."""
        return _SPACES[self]

    def armies(self, side: Side) -> tuple["Army", ...]:
        return tuple(army for army, roster in ROSTERS.items() if (roster.front, roster.side) == (self, side))

    def behind(self, side: Side, space: Space) -> Space | None:
        """Where that side falls back to; None in its start space."""
        index = self.spaces.index(space) + (-1 if side is Side.FRANCE else 1)
        return self.spaces[index] if 0 <= index < len(self.spaces) else None


_SPACES = {
    Front.A: _spaces("PARIS ALSACE BAVARIA SAXONY SILESIA POLAND POLESIA"),
    Front.B: _spaces("PARIS BELGIUM HOLLAND HANOVER POMERANIA PRUSSIA EAST_PRUSSIA LITHUANIA"),
    Front.C: _spaces("PARIS TOULOUSE GASCONY CASTILE LEON PORTUGAL"),
    Front.D: _spaces("PYRENEES CATALONIA VALENCIA SOUTHERN_SPAIN"),
    Front.E: _spaces("NAPLES SICILY"),
    Front.F: _spaces("PARIS LYON ALPS ITALY VENICE TYROL"),
    Front.WAR_OF_1812: _spaces("WAR_OF_1812"),
}


class Army(Named):
    GRANDE_ARMEE = Text("Grande Armée")
    SILESIA = Text("Army of Silesia")
    BOHEMIA = Text("Army of Bohemia")
    ELBE = Text("Army of the Elbe")
    NORTHERN = Text("Northern Army")
    SPAIN = Text("Army of Spain")
    PORTUGAL = Text("Army of Portugal")
    MEDITERRANEAN = Text("Mediterranean Army")
    EASTERN = Text("Eastern Army")
    NAPLES = Text("Army of Naples")
    SICILY = Text("Army of Sicily")
    ITALY = Text("Army of Italy")
    TYROL = Text("Army of Tyrol")
    UNITED_STATES = Text("US force")
    ALLIES_1812 = Text("Allied force")


@dataclass(frozen=True)
class Roster:
    front: Front
    side: Side
    limit: int
    peoples: tuple[Troop, ...] = (Troop.FRENCH,)
    fleets: int = 0
    tolerated: tuple[Troop, ...] = ()
    """Contingents that it keeps if a table of version 1 holds them."""

    @property
    def troops(self) -> tuple[Troop, ...]:
        return (*self.peoples, Troop.FLEET) if self.fleets else self.peoples


# The figures at hand give no nationalities for the allied force of 1812.
_ANY_ALLY = tuple(troop for troop in Troop if troop not in (Troop.FRENCH, Troop.MILITIA, Troop.FLEET))
_PENINSULAR = (Troop.BRITISH, Troop.SPANISH, Troop.PORTUGUESE)


def _allies_but(*peoples: Troop) -> tuple[Troop, ...]:
    return tuple(troop for troop in _ANY_ALLY if troop not in peoples)


ROSTERS = {
    Army.GRANDE_ARMEE: Roster(Front.A, Side.FRANCE, 16),
    Army.SILESIA: Roster(Front.A, Side.ALLIES, 16, (Troop.RUSSIAN, Troop.PRUSSIAN)),
    Army.BOHEMIA: Roster(Front.A, Side.ALLIES, 10, (Troop.AUSTRIAN,)),
    Army.ELBE: Roster(Front.B, Side.FRANCE, 10),
    Army.NORTHERN: Roster(Front.B, Side.ALLIES, 12, (Troop.RUSSIAN, Troop.PRUSSIAN, Troop.SWEDISH)),
    Army.SPAIN: Roster(Front.C, Side.FRANCE, 10),
    Army.PORTUGAL: Roster(Front.C, Side.ALLIES, 10, _PENINSULAR),
    Army.MEDITERRANEAN: Roster(Front.D, Side.FRANCE, 6),
    Army.EASTERN: Roster(Front.D, Side.ALLIES, 6, (Troop.BRITISH, Troop.SPANISH)),
    Army.NAPLES: Roster(Front.E, Side.FRANCE, 4),
    Army.SICILY: Roster(Front.E, Side.ALLIES, 4, _PENINSULAR, fleets=3, tolerated=_allies_but(*_PENINSULAR)),
    Army.ITALY: Roster(Front.F, Side.FRANCE, 6),
    Army.TYROL: Roster(Front.F, Side.ALLIES, 6, (Troop.AUSTRIAN,), tolerated=_allies_but(Troop.AUSTRIAN)),
    Army.UNITED_STATES: Roster(Front.WAR_OF_1812, Side.FRANCE, 7, (Troop.MILITIA,)),
    Army.ALLIES_1812: Roster(Front.WAR_OF_1812, Side.ALLIES, 2, _ANY_ALLY, fleets=4),
}
