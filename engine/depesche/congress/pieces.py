"""Powers, sides, troops, cards and issue markers."""

from dataclasses import dataclass

from depesche.base.i18n import Text
from depesche.congress.words import Named, TablePhrase


class Nation(Named):
    """In the order of their seats."""

    BRITAIN = Text("Britain")
    AUSTRIA = Text("Austria")
    FRANCE = Text("France")
    RUSSIA = Text("Russia")


class Side(Named):
    FRANCE = Text("France")
    ALLIES = Text("Allies")

    @property
    def other(self) -> "Side":
        return Side.ALLIES if self is Side.FRANCE else Side.FRANCE


class Troop(Named):
    FRENCH = Text("French")
    BRITISH = Text("British")
    AUSTRIAN = Text("Austrians")
    RUSSIAN = Text("Russians")
    PRUSSIAN = Text("Prussians")
    SWEDISH = Text("Swedes")
    SPANISH = Text("Spaniards")
    PORTUGUESE = Text("Portuguese")
    MILITIA = Text("US militia")
    FLEET = Text("Fleets")


class Card(Named):
    """A character card. Only its nationality matters to a trade."""

    BRITAIN = Text("British character")
    AUSTRIA = Text("Austrian character")
    FRANCE = Text("French character")
    RUSSIA = Text("Russian character")
    NEUTRAL = Text("Neutral character")

    @classmethod
    def of(cls, power: Nation) -> "Card":
        return cls[power.name]


class Issue(Named):
    ITALY = Text("Italy")
    NAPLES = Text("Naples")
    BAVARIA = Text("Bavaria")
    SAXONY = Text("Saxony")
    HOLLAND = Text("Holland")
    HANOVER = Text("Hanover")
    NORWAY = Text("Norway")
    POLAND = Text("Poland")
    ARMISTICE = Text("Armistice")
    ABSOLUTISM = Text("Absolutism / Liberalism")
    SWEDEN_AT_WAR = Text("Sweden at War")
    GHENT = Text("Treaty of Ghent / Canada")
    AUSTRIA_AT_WAR = Text("Austria at War")
    GENERALISSIMO = Text("Generalissimo")
    PEACE_CONGRESS = Text("Peace Congress")
    FUTURE_GOVERNMENT = Text("Future Government of France")
    FINANCIAL_AID = Text("Financial Aid")
    MILITARY_OPERATION = Text("Military Operation")
    RECRUITMENT = Text("Recruitment")


class Part(Named):
    """Pieces of sentences."""

    OWNED = Text("{thing} ({owner})")
    COUNTED = Text("{count} × {thing}")
    VALUED = Text("{thing} {value}")


@dataclass(frozen=True)
class Marker:
    issue: Issue
    owner: Nation | None = None

    @property
    def title(self) -> TablePhrase:
        return Part.OWNED.say(thing=self.issue, owner=self.owner) if self.owner else self.issue.say()


def _markers() -> dict[str, Marker]:
    several = (Issue.FINANCIAL_AID, Issue.MILITARY_OPERATION, Issue.RECRUITMENT)
    markers = {issue.name: Marker(issue) for issue in Issue if issue not in several}
    markers |= {f"FINANCIAL_AID_{copy}": Marker(Issue.FINANCIAL_AID) for copy in (1, 2)}
    for power in Nation:
        markers |= {f"OPERATION_{power.name}_{copy}": Marker(Issue.MILITARY_OPERATION, power) for copy in (1, 2)}
        markers[f"RECRUITMENT_{power.name}"] = Marker(Issue.RECRUITMENT, power)
    return markers


MARKERS = _markers()
