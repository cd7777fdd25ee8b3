from dataclasses import dataclass
from enum import IntEnum

from depesche.base.i18n import _


class Season(IntEnum):
    SPRING = 0
    AUTUMN = 1


class Step(IntEnum):
    MOVES = 0
    RETREATS = 1
    ADJUSTMENTS = 2


@dataclass(frozen=True, order=True, slots=True)
class Turn:
    """What one deadline covers: a spring with its retreats, or an autumn with its retreats and adjustments."""

    year: int
    season: Season

    @property
    def code(self) -> str:
        """As the club writes it: F is Frühling, H is Herbst."""
        return f"{'FH'[self.season]}{self.year}"

    @property
    def following(self) -> "Turn":
        return Turn(self.year, Season.AUTUMN) if self.season is Season.SPRING else Turn(self.year + 1, Season.SPRING)

    def __str__(self) -> str:
        if self.season is Season.SPRING:
            return _("Spring {year}", year=self.year)
        return _("Autumn {year}", year=self.year)


@dataclass(frozen=True, order=True, slots=True)
class Phase:
    turn: Turn
    step: Step = Step.MOVES

    @property
    def code(self) -> str:
        """As other programs write it: S is spring, F is fall."""
        season = "W" if self.step is Step.ADJUSTMENTS else "SF"[self.turn.season]
        return f"{season}{self.turn.year}{'MRA'[self.step]}"

    def __str__(self) -> str:
        if self.step is Step.RETREATS:
            return _("{turn}, retreats", turn=self.turn)
        if self.step is Step.ADJUSTMENTS:
            return _("{turn}, builds and removals", turn=self.turn)
        return str(self.turn)
