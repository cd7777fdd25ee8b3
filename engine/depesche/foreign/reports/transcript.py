"""All that a pasted report says, sorted by turn, power and kind. Nothing is adjudicated here."""

from dataclasses import dataclass, field

from depesche.board.places import Power, Province
from depesche.foreign.reports.entries import DateLine, Notes, Topic, UnitText
from depesche.foreign.reports.layouts import ReportLayout
from depesche.notation.headings import Section
from depesche.notation.symbols import Symbol
from depesche.rules.phase import Phase, Turn
from depesche.rules.units import Unit


@dataclass
class OrderLine:
    text: str
    power: Power | None  # that it stands under
    section: Section | None  # None if no title or heading names one
    symbols: tuple[Symbol, ...]
    notes: Notes


@dataclass
class TurnText:
    orders: list[OrderLine] = field(default_factory=list)
    fates: list[UnitText] = field(default_factory=list)  # of units that were dislodged
    waived: dict[Power, int] = field(default_factory=dict)
    tallied: set[Power] = field(default_factory=set)  # "builds 2", without saying what

    def __bool__(self) -> bool:
        return bool(self.orders or self.waived)


@dataclass
class UnitListing:
    phase: Phase | None = None
    is_past: bool = False  # the units stand as that phase has left them
    units: list[Unit] = field(default_factory=list)  # a dislodged one may share its province with another
    dislodged: list[Unit] = field(default_factory=list)
    owners: dict[Province, Power] = field(default_factory=dict)
    unowned: set[Province] = field(default_factory=set)
    counts: dict[tuple[Power, Topic], int] = field(default_factory=dict)


@dataclass
class Transcript:
    layout: ReportLayout
    game_id: str = ""
    seal_salt: str = ""
    title: DateLine | None = None
    deadline: DateLine | None = None
    turns: dict[Turn | None, TurnText] = field(default_factory=dict)  # None above the first title
    before: UnitListing = field(default_factory=UnitListing)  # what is listed above the orders
    after: UnitListing = field(default_factory=UnitListing)  # below them, or without any
    nameless: list[UnitText] = field(default_factory=list)  # a list of units that names no power at all
    headed: set[Power] = field(default_factory=set)  # the powers that have a heading, even over nothing
    gained: set[Province] = field(default_factory=set)
    lost: dict[Province, Power] = field(default_factory=dict)
    unread: list[str] = field(default_factory=list)
    small_talk: list[str] = field(default_factory=list)
    unproven: list[str] = field(default_factory=list)  # prose that is not shown to be small talk
    wishes: list[str] = field(default_factory=list)  # prose that hopes for something, or asks for it
    proposals: list[str] = field(default_factory=list)  # lines that say that these are no results

    @property
    def orders(self) -> list[OrderLine]:
        return [line for turn in self.turns.values() for line in turn.orders]

    @property
    def has_orders(self) -> bool:
        return any(self.turns.values())

    @property
    def powers_with_orders(self) -> set[Power]:
        return {line.power for line in self.orders if line.power}
