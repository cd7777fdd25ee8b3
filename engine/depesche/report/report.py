"""Everything that is published about a turn. No secret has a place in these values, so none can leak."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from datetime import datetime, tzinfo
from enum import Enum

from depesche.base.dates import zone_named
from depesche.base.i18n import Text
from depesche.board.board import Board
from depesche.board.declension import as_subject, in_dative, in_nominative
from depesche.board.places import Power, Province
from depesche.game.schedule import Window
from depesche.game.table_settings import Openness
from depesche.house.house_rules import HouseRules
from depesche.house.seating import Seating
from depesche.league.scoring import ScoringSystem
from depesche.rules.orders import Order
from depesche.rules.position import Position
from depesche.rules.results import TurnResult

NO_ADVICE = Text("Computer advice is unwanted in this game, so Depesche shows no marks and no suggestions.")


@dataclass(frozen=True)
class PublicGame:
    board: Board
    id: str
    language: str = "de"
    timezone: str = "Europe/Berlin"
    window: Window | None = None
    gm_address: str = ""  # for the players' copies; no page or text shows it
    gm_power: Power | None = None
    house: HouseRules = field(default_factory=HouseRules)
    player_names: Mapping[Power, str] = field(default_factory=dict)
    newspapers: Mapping[Power, str] = field(default_factory=dict)
    seating: Seating = field(default_factory=Seating)
    openness: Openness = field(default_factory=Openness)
    allows_advice: bool = True
    last_year: int | None = None
    scoring: ScoringSystem | None = None

    @property
    def zone(self) -> tzinfo:
        return zone_named(self.timezone)

    def newspaper(self, power: Power | None) -> str:
        return self.newspapers.get(power) or power.newspaper if power else self.board.grey_newspaper


@dataclass(frozen=True)
class Article:
    power: Power | None  # None for grey press
    text: str


@dataclass(frozen=True)
class Miswritten:
    """An impossible or unreadable move, as its player wrote it."""

    power: Power
    text: str
    order: Order | None = None  # the impossible order; None if it was unreadable
    unit: Province | None = None


class NoteKind(Enum):
    """Records store these names: add to them, but never rename one."""

    CORRECTION = Text("This report is a correction: it replaces an earlier result of this turn.")
    AFTER_RESULT = Text("Orders of {power} were imported after the earlier result.")
    MISSED = Text("{power} sent no orders.")
    DRAW_FAILED = Text("A draw was proposed and failed.")
    PLAYER_CHANGED = Text("{power} has a new player.")
    RETYPED = Text("The GM read “{old}” from {power} as {new}.")
    TYPED = Text("The GM retyped a line from {power} as {new}.")
    VOIDED = Text("The GM voided “{old}” from {power}.")
    LINE_RETYPED = Text("The GM retyped a line from {power}.")
    LINE_VOIDED = Text("The GM voided a line from {power}.")
    LATE_ADMITTED = Text("The GM admitted a late mail from {power}.")
    HELD_FILED = Text("The GM filed a held mail for {power}.")
    DISCARDED = Text("The GM discarded a mail with orders for {power}.")
    ENTERED = Text("The GM entered orders for {power} by hand.")
    POSITION_EDITED = Text("The GM edited the position.")
    PRESS_STRUCK = Text("The GM struck an item from the press.")
    NOT_SEALED = Text("The GM did not seal his orders for {power}.")
    MOVES_CHANGED = Text("The GM changed his moves after sealing them.")
    INSTRUCTIONS_CHANGED = Text("The GM changed his retreats, builds or removals after sealing them.")
    BEFORE_SEAL = Text("Orders of {power} arrived before the GM sealed his.")
    # The first release knows none of these, so records keep them apart.
    SMALL_TALK = Text("The GM took a line from {power} for small talk.")
    ORDER_CANCELLED = Text("The GM read a line from {power} as taking an order back.")
    LINE_SETTLED = Text("The GM decided what an unclear line from {power} means.")
    PRESS_ENDED = Text("The GM read text below the press heading of {power} as instructions.")
    PARAGRAPH_CUT = Text("The GM cut a paragraph from the press.")
    PRESS_LET_THROUGH = Text("The GM published press that was in doubt.")
    PRESS_REPLACED = Text("The GM let the later version of an article replace the earlier.")
    BOTH_VERSIONS = Text("The GM published two similar articles.")
    UNCOVERED = Text("The GM, who plays, uncovered hidden text of {power}.")
    UNCOVERED_STRAY = Text("The GM, who plays, uncovered hidden text in a mail of no known power.")
    STAND_IN = Text("The computer plays {power}.")
    DISORDER = Text("{power} is in civil disorder.")
    COIN = Text("The coin has given {neutral} to the player of {power}.")
    REOPENED = Text("The GM, who plays, had ended the game, which shows him all mails, and has taken that back.")
    # What a correction changes; these stay last. None starts with a power or a unit, or it might be read as an order.
    ORDER_DIFFERS = Text("Instead of {old}, {power} now has {new}.")
    ORDER_ADDED = Text("New for {power}: {new}.")
    ORDER_DROPPED = Text("Dropped for {power}: {old}.")
    NOW_SUCCEEDS = Text("This now succeeds: {new} ({power}).")
    NOW_FAILS = Text("This now fails: {new} ({power}).")
    NOW_DISLODGED = Text("Now dislodged: {new} ({power}).")
    NOT_DISLODGED = Text("No longer dislodged: {new} ({power}).")
    OWNER_DIFFERS = Text("The centre {new} belongs to {power}.")
    OWNER_NONE = Text("The centre {new} belongs to nobody.")
    PRESS_DIFFERS = Text("The press has changed.")
    GOES_ON = Text("There is no draw: the game goes on.")
    NOTHING_DIFFERS = Text("Orders, results and press are the same as before.")

    @property
    def is_change(self) -> bool:
        kinds = list(NoteKind)
        return kinds.index(self) >= kinds.index(NoteKind.ORDER_DIFFERS)

    @property
    def is_further(self) -> bool:
        kinds = list(NoteKind)
        return kinds.index(self) > kinds.index(NoteKind.BEFORE_SEAL)


_POWER_AS_SUBJECT = (NoteKind.MISSED, NoteKind.PLAYER_CHANGED, NoteKind.DISORDER)
_POWER_IN_DATIVE = (NoteKind.BEFORE_SEAL, NoteKind.OWNER_DIFFERS, NoteKind.COIN)
_NEWCOMER = Text("{power} has a new player: {new}.")
_SUCCESSOR = Text("{power} has a new player: {new} takes over from {old}.")


@dataclass(frozen=True)
class Note:
    kind: NoteKind
    power: Power | None = None
    old: str = ""
    new: str = ""

    def __str__(self) -> str:
        board = self.power and self.power.board
        neutral = board.powers[board.neutrality.power] if board and board.neutrality else ""
        text = self.kind.value
        if self.kind is NoteKind.PLAYER_CHANGED and self.new:
            text = _SUCCESSOR if self.old else _NEWCOMER
        return text.filled(power=self._power_in_its_sentence(), old=self.old, new=self.new, neutral=neutral)

    def _power_in_its_sentence(self) -> str:
        if self.power and self.kind in _POWER_AS_SUBJECT:
            return as_subject(self.power)
        if self.power and self.kind is NoteKind.STAND_IN:
            return in_nominative([self.power])
        return in_dative([self.power]) if self.power and self.kind in _POWER_IN_DATIVE else str(self.power)


@dataclass(frozen=True)
class Bulletin:
    """What a report says beside orders and positions."""

    miswritten: tuple[Miswritten, ...] = ()
    press: tuple[Article, ...] = ()  # by power; then the grey, in an order that tells nothing
    notes: tuple[Note, ...] = ()
    waiting_for: tuple[Power, ...] = ()
    seal_salt: str = ""  # with the GM's published moves it gives the fingerprint in his seal mail
    sealed_for: tuple[Power, ...] = ()  # the GM's powers, if he has several
    foreword: str = ""
    reason: str = ""  # for a correction
    statements: tuple[Article, ...] = ()  # in a final report; the one of no power is the GM's
    points: tuple[tuple[Power, float], ...] = ()  # in a final report, if the game is scored

    @property
    def is_correction(self) -> bool:
        return any(note.kind is NoteKind.CORRECTION for note in self.notes)


@dataclass(frozen=True)
class Report:
    game: PublicGame
    position: Position  # the one to send orders for; after an edit it is not `result.after`
    result: TurnResult | None = None  # None before the first turn
    bulletin: Bulletin = field(default_factory=Bulletin)
    deadline: datetime | None = None
    organiser: str = field(default="", compare=False)  # for calendars: the address that the GM sends from
    deadline_sequence: int = field(default=0, compare=False)  # for calendars; it grows when the deadline is moved
