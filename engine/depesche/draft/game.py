"""A game as one player keeps it: the GM's reports and seals, and the player's own drafts."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.board.places import Power
from depesche.board.variants import find_board
from depesche.draft.promises import Dealings
from depesche.draft.what_if import Plan
from depesche.draft.worksheet import Worksheet
from depesche.house.seating import Side
from depesche.notation.tokens import words_of
from depesche.report.report import NoteKind, Report
from depesche.report.seal import Seal
from depesche.rules.orders import Order
from depesche.rules.phase import Phase, Turn
from depesche.rules.position import Position
from depesche.rules.results import PhaseResult, TurnResult

NO_ID = "unnamed"  # of a position whose text names no game


def same_id(one: str, other: str) -> bool:
    """D-0001 and d0001 are the same game."""
    return words_of(one) == words_of(other)


class Source(StrEnum):
    RECORD = "record"
    # All others are texts, which bring no settings, and whose orders Depesche has adjudicated itself.
    TEXT = "text"  # a list of units, or a report that the first release read
    CONFIRMED = "confirmed"  # all was read, and its own results are those of the rules
    UNCONFIRMED = "unconfirmed"  # its results agree, but something was missing or guessed
    DISPUTED = "disputed"
    PARTLY_READ = "partly read"
    MENDED = "mended"  # by the player, on the map
    BARE_ORDERS = "orders"  # a text that gave no result to compare with


@dataclass(frozen=True)
class Received:
    report: Report
    source: Source = Source.RECORD
    disputed: tuple[Order, ...] = ()  # moves that the text marks as failed and that succeed, or the reverse

    @property
    def is_pasted(self) -> bool:
        return self.source is not Source.RECORD

    @property
    def phases(self) -> tuple[PhaseResult, ...]:
        return self.report.result.phases if self.report.result else ()

    @property
    def turn(self) -> Turn | None:
        """The one that it reports on."""
        return self.report.result.turn if self.report.result else None

    @property
    def is_correction(self) -> bool:
        return any(note.kind is NoteKind.CORRECTION for note in self.report.bulletin.notes)


@dataclass(frozen=True)
class KeptSeal:
    seal: Seal
    came_late: bool  # opened only after the report that it is to prove


@dataclass(frozen=True)
class Draft:
    text: str = ""
    press: str = ""
    draw_vote: bool | None = None
    grey_press: str = ""
    plans: tuple[Plan, ...] = ()
    exported: tuple[str, ...] = ()  # the text each time it left the program, the oldest first
    exported_press: tuple[str, ...] = ()  # likewise
    exported_vote: bool | None = None  # that of the last time
    set_aside: tuple[str, ...] = ()  # texts that another window wrote at the same time


@dataclass
class PlayerGame:
    id: str
    power: Power
    reports: list[Received]  # never empty; the last one has the position to draft for
    gm_address: str = ""
    language: str = "de"  # of the mail
    password: str = ""
    seals: list[KeptSeal] = field(default_factory=list)
    drafts: dict[tuple[Power, Phase], Draft] = field(default_factory=dict)
    dealings: dict[Turn, Dealings] = field(default_factory=dict)

    @classmethod
    def begun_with(cls, received: Received, power: Power, game_id: str) -> "PlayerGame":
        return cls(game_id, power, [received], received.report.game.gm_address, received.report.game.language)

    @property
    def latest(self) -> Report:
        return self.reports[-1].report

    @property
    def position(self) -> Position:
        return self.latest.position

    @property
    def played(self) -> tuple[PhaseResult, ...]:
        """What has happened so far in a turn that waits."""
        last = self.reports[-1]
        return last.phases if last.turn == self.position.phase.turn else ()

    @property
    def results(self) -> list[TurnResult]:
        return [one.report.result for one in self.reports if one.report.result]

    @property
    def draft(self) -> Draft:
        return self.draft_of(self.power)

    @draft.setter
    def draft(self, draft: Draft) -> None:
        self.drafts[self.power, self.position.phase] = draft

    @property
    def current_dealings(self) -> Dealings:
        return self.dealings.get(self.position.phase.turn, Dealings())

    @current_dealings.setter
    def current_dealings(self, dealings: Dealings) -> None:
        self.dealings[self.position.phase.turn] = dealings

    @property
    def powers(self) -> Side:
        """All that the player gives orders for; `power` is the one in view."""
        playing = self.latest.game.seating.in_play(self.power, self.position)
        return playing if self.power in playing else (self.power, *playing)

    def draft_of(self, power: Power) -> Draft:
        return self.drafts.get((power, self.position.phase), Draft())

    def change_draft(self, power: Power, **changes: Any) -> None:
        self.drafts[power, self.position.phase] = replace(self.draft_of(power), **changes)

    def turn_to(self, power: Power) -> None:
        """Press, vote and plans are the player's, so they go along."""
        old = self.draft
        self.change_draft(power, press=old.press, draw_vote=old.draw_vote, grey_press=old.grey_press, plans=old.plans)
        self.power = power

    def worksheet(self) -> Worksheet:
        first, *others = (
            Worksheet.typed(self.position, power, self.draft_of(power).text)
            for power in sorted(self.powers, key=lambda power: power is not self.power)
        )
        return replace(first, partners=tuple(others))

    @property
    def is_awaited(self) -> bool:
        """Whether the GM wants anything from this player now."""
        waiting = self.latest.bulletin.waiting_for
        playing = () if self.position.is_over else self.latest.game.seating.in_play(self.power, self.position)
        return any(not waiting or power in waiting for power in playing)

    def may_be(self, game_id: str) -> bool:
        """What names no game is taken to be about the one that is open."""
        return game_id in ("", NO_ID) or same_id(game_id, self.id)

    def position_in(self, phase: Phase) -> Position | None:
        known = [one.report.position for one in self.reports] + [result.before for result in self.results[::-1]]
        return next((position for position in known[::-1] if position.phase == phase), None)

    def take_report(self, new: Received) -> None:
        """Refuses one that a report already here has overtaken. Drafts stay as they are."""
        if new.report.game.board is not self.position.board:
            raise DepescheError(_("This report is for another board than your game {game}.", game=self.id))
        old = next((one for one in self.reports if _place(one) == _place(new)), None)
        if old and _overtakes(old, new):
            raise DepescheError(_("You already have a later report on {turn}; this one is passed over.", turn=new.turn))
        reports = [one for one in self.reports if one is not old]
        if old and new.is_correction and old.report.position != new.report.position:
            reports = [one for one in reports if _place(one) < _place(new) or _follows(one, new, reports)]
        known_address = self.latest.game.gm_address
        # Of two for the same phase, the one that came last has the GM's last word on the position.
        self.reports = sorted([*reports, new], key=lambda one: one.report.position.phase)
        if self.latest.game.gm_address not in ("", known_address):
            self.gm_address = self.latest.game.gm_address

    def take_seal(self, seal: Seal) -> None:
        if all(kept.seal != seal for kept in self.seals):
            self.seals.append(KeptSeal(seal, any(one.turn == seal.turn for one in self.reports)))

    def seals_of(self, turn: Turn) -> list[KeptSeal]:
        return [kept for kept in self.seals if kept.seal.turn == turn]


def _place(received: Received) -> tuple[Phase, bool]:
    """A game has one report on each turn, and one bare position for each phase."""
    return (Phase(received.turn), True) if received.turn else (received.report.position.phase, False)


def _overtakes(old: Received, new: Received) -> bool:
    if new.turn is None or (old.is_pasted and not new.is_pasted):
        return False
    if new.is_pasted and not old.is_pasted:
        return len(new.phases) <= len(old.phases)
    if old.is_correction != new.is_correction:
        return old.is_correction and new.phases[: len(old.phases)] != old.phases
    return len(new.phases) < len(old.phases) and old.phases[: len(new.phases)] == new.phases


def _follows(later: Received, correction: Received, reports: list[Received]) -> bool:
    """Whether the game went on from the corrected position, and not from the one that was taken back."""
    starts = (one.report.result.before for one in reports if one.report.result and _place(one) <= _place(later))
    return correction.report.position in starts


def board_for(game: PlayerGame | None) -> Board:
    """On which a text is read, since texts name no variant."""
    return game.position.board if game else find_board(None)
