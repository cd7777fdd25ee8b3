"""The position that a report leads to, by its own account and by the rules, and how far it can be trusted."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.board.declension import in_dative
from depesche.board.places import Power, Province
from depesche.foreign.reports.entries import Topic
from depesche.foreign.reports.listed_units import unit_of, whose
from depesche.foreign.reports.listings import differences, listed_position, overlaid, wrong_counts
from depesche.foreign.reports.replaying import Findings, Replay
from depesche.foreign.reports.reported_orders import read_reported
from depesche.foreign.reports.starting_position import about_guessed, fits, owners_in, units_in_orders
from depesche.foreign.reports.transcript import Transcript, TurnText, UnitListing
from depesche.foreign.reports.turns import dated_turns
from depesche.rules.phase import Phase, Season, Step, Turn
from depesche.rules.plausibility import position_doubts, require_playable
from depesche.rules.position import Position
from depesche.rules.position_json import opening_position
from depesche.rules.results import PhaseResult

_LONGEST_QUOTE = 120


@dataclass(frozen=True)
class Reconstruction:
    position: Position  # the GM has the last word
    by_the_rules: Position
    phases: tuple[PhaseResult, ...] = ()  # of the latest turn, by the rules; none for a list of units
    findings: Findings = field(default_factory=Findings)
    doubts: tuple[str, ...] = ()  # what makes the whole reading uncertain
    assumptions: tuple[str, ...] = ()
    guessed_centres: frozenset[Province] = frozenset()

    @property
    def turn(self) -> Turn:
        """That of the orders or, if there are none, that of the position."""
        return (self.phases[0].before if self.phases else self.position).phase.turn

    @property
    def needs_a_look(self) -> bool:
        return bool(self.findings.unread or self.findings.differences or self.doubts)

    @property
    def is_confirmed(self) -> bool:
        """All was read, nothing is missing or guessed, and the report's own results are those of the rules."""
        return self.findings.has_compared and not (self.needs_a_look or self.findings.gaps or self.guessed_centres)


def reconstruct(
    board: Board,
    text: Transcript,
    known: Sequence[Position] = (),
    turn: Turn | None = None,
    player: Power | None = None,
) -> Reconstruction:
    """`known` are the game's positions so far, the present one last. `turn` overrules the text's date."""
    if not (text.has_orders or text.after.units or text.nameless):
        raise DepescheError(
            _("No position and no orders were found. Write a line for each power, such as “France: A PAR, F BRE”.")
        )
    builder = _Reconstructor(board, text, known)
    found = builder.from_orders(turn) if text.has_orders else builder.from_list(turn, player)
    require_playable(found.position)
    found.findings.unread[:] = dict.fromkeys([*text.unread, *found.findings.unread])
    builder.weigh_the_prose(found.findings)
    found.findings.gaps[:] = dict.fromkeys(found.findings.gaps)
    guessed = found.guessed_centres
    remarks = [about_guessed({*guessed})] if guessed else position_doubts(found.position)
    return replace(found, doubts=tuple(builder.doubts), assumptions=(*builder.assumptions, *remarks))


class _Reconstructor:
    def __init__(self, board: Board, text: Transcript, known: Sequence[Position]) -> None:
        self._board, self._text, self._known = board, text, known
        self._latest = known[-1] if known else None
        self._guessed: set[Province] = set()
        self._is_start_known = True
        self.doubts: list[str] = []
        self.assumptions: list[str] = []

    def weigh_the_prose(self, findings: Findings) -> None:
        """Orders without any result are a report only if nothing around them may say otherwise."""
        text = self._text
        is_bare = text.has_orders and not (findings.has_compared or (text.title and text.title.is_past))
        if lines := text.proposals or (text.wishes + text.unproven if is_bare else []):
            doubt = _("This may be only a proposal or a forecast, and no result: “{line}”")
            self.doubts.append(doubt.format(line=lines[0][:_LONGEST_QUOTE]))
        gap = _("This may bear on the result: “{line}”")
        findings.gaps += [gap.format(line=line[:_LONGEST_QUOTE]) for line in text.unproven if line not in lines[:1]]

    def from_list(self, turn: Turn | None, player: Power | None) -> Reconstruction:
        text, findings = self._text, Findings()
        listing = self._with_the_others(self._with_owners(player, findings.unread))
        phase = self._phase_of(listing, turn)
        position = self._listed(phase, listing, findings.unread)
        is_uneven = self._guessed or any(map(position.adjustments_due, position.survivors))
        if (
            is_uneven
            and phase.turn.season is Season.SPRING
            and not position.dislodged
            and self._may_lack_the_winter(turn)
        ):
            self.doubts.append(_("The text does not say whether the builds and removals have been made."))
        findings.differences += wrong_counts(text.after, [position], not self._guessed)
        return Reconstruction(position, position, findings=findings, guessed_centres=frozenset(self._guessed))

    def _with_owners(self, player: Power | None, unread: list[str]) -> UnitListing:
        listing, nameless = self._text.after, self._text.nameless
        if not nameless:
            return listing
        powers = whose(nameless, self._latest or opening_position(self._board), player)
        if not powers:
            raise DepescheError(_("Whose units are these? Put the power in front, such as “France: A PAR, F BRE”."))
        units = list(map(unit_of, powers, nameless))
        unread += [text.text for text, unit in zip(nameless, units, strict=True) if not unit]
        remark = _("The text names no power; the units are taken to belong to {powers}.")
        self.assumptions.append(remark.format(powers=in_dative(dict.fromkeys(powers))))
        return replace(listing, units=list(filter(None, units)))

    def _with_the_others(self, listing: UnitListing) -> UnitListing:
        """A list of one power's units does not clear the board."""
        named, taken = {unit.power for unit in listing.units}, {unit.province for unit in listing.units}
        others = [unit for unit in self._latest.units.values() if unit.power not in named] if self._latest else []
        if not self._latest or not others:
            return listing
        if len(named) > 1 and not self._text.nameless:
            if not listing.owners:
                powers = in_dative(dict.fromkeys(unit.power for unit in others))
                self.doubts.append(_("The list has no units of {powers}.", powers=powers))
            return listing
        is_news = not {*listing.units} <= {*self._latest.units.values()}
        (self.doubts if is_news else self.assumptions).append(_("The other powers' units stay where they were."))
        return replace(listing, units=[*listing.units, *(unit for unit in others if unit.province not in taken)])

    def _phase_of(self, listing: UnitListing, chosen: Turn | None) -> Phase:
        text = self._text
        phase = listing.phase or next((date.phase for date in (text.title, text.deadline) if date), None)
        if phase is None:
            known = self._latest or opening_position(self._board)
            is_same = {*listing.units} <= {*known.units.values()}
            phase = Phase(known.phase.turn if is_same or not self._latest else known.phase.turn.following)
            guess = [] if chosen else [_("The text names no turn; {turn} is a guess.", turn=phase.turn)]
            (self.assumptions if is_same else self.doubts).extend(guess)
        elif self._is_past and not any(one.fates for one in text.turns.values()):
            phase = Phase(phase.turn.following)
        return Phase(chosen) if chosen and chosen != phase.turn else phase

    @property
    def _is_past(self) -> bool:
        listing, title = self._text.after, self._text.title
        return listing.is_past if listing.phase else bool(title and title.is_past)

    def _may_lack_the_winter(self, chosen: Turn | None) -> bool:
        title = self._text.title
        return self._is_past and not chosen and not (title and title.step is Step.ADJUSTMENTS)

    def _listed(self, phase: Phase, listing: UnitListing, unread: list[str]) -> Position:
        is_whole = not self._text.has_orders or phase.step is Step.RETREATS
        fates = [fate for one in self._text.turns.values() for fate in one.fates if is_whole]
        position = listed_position(Position(self._board, phase, {}, {}), listing, fates, unread)
        same = self._latest if self._latest and self._latest.phase == position.phase and not listing.owners else None
        owners, self._guessed = (same.owners, set()) if same else owners_in(position, listing, self._latest)
        return replace(position, owners=owners)

    def from_orders(self, chosen: Turn | None) -> Reconstruction:
        turns = dated_turns(self._board, self._text, self._latest, chosen, self.doubts)
        known = [turn for turn, text in turns.items() if self._known_start(turn, text)]
        *earlier, last = (turn for turn in turns if not known or turn >= known[-1])
        history, position = Findings(), None
        for turn in earlier:
            start = self._start(turn, turns[turn], position, history.unread)
            replay = self._replay(start, turns[turn], Phase(turn.following), follows_the_gm=True)
            history.unread += replay.findings.unread
            history.gaps += [*replay.findings.gaps, *replay.findings.differences]
            position = replay.position
        found = self._last_turn(self._start(last, turns[last], position, history.unread), turns[last])
        found.findings.unread += history.unread
        found.findings.gaps += history.gaps
        return found

    def _known_start(self, turn: Turn, text: TurnText) -> Position | None:
        """The latest position of that turn that leaves none of the orders behind."""
        for position in sorted((one for one in self._known[::-1] if one.phase.turn == turn), key=_latest_first):
            orders, step = read_reported(text.orders, position).orders, position.phase.step
            are_retreats = all(one.place in position.dislodged for one in orders if one.step is Step.RETREATS)
            first = min((one.step for one in orders), default=Step.ADJUSTMENTS)
            if first is step and (step is not Step.RETREATS or are_retreats):
                return position
        return None

    def _start(self, turn: Turn, text: TurnText, reached: Position | None, unread: list[str]) -> Position:
        whole, opening = self._text, opening_position(self._board)
        if reached and reached.phase.turn == turn:
            return reached
        if known := self._known_start(turn, text):
            if whole.before.phase in (None, known.phase):
                standing = {*known.units.values(), *known.dislodged.values()}
                unread += [str(unit) for unit in whole.before.units if unit not in standing]
            return known
        if self._latest:
            doubt = _("This report on {turn} does not go on from the known position, that of {phase}.")
            self.doubts.append(doubt.format(turn=turn, phase=self._latest.phase))
        if opening.phase.turn == turn and not whole.before.units and fits(opening, text):
            return opening
        self._is_start_known = False
        if whole.before.units:
            listed = whole.before.phase
            return self._listed(listed if listed and listed.turn == turn else Phase(turn), whole.before, unread)
        blank = Position(self._board, Phase(turn), {}, {})
        position = replace(blank, units=units_in_orders(blank, text, self.assumptions))
        if not position.units:
            raise DepescheError(_without_a_position(whole))
        listing = whole.before if whole.before.owners else whole.after
        owners, self._guessed = owners_in(position, listing, reached or self._latest)
        kept = {place: power for place, power in owners.items() if place not in whole.gained}
        return replace(position, owners=kept | whole.lost)

    def _replay(self, start: Position, text: TurnText, until: Phase | None, follows_the_gm: bool = False) -> Replay:
        return Replay(start, text, self._text.layout.marks_failures, until, not self._guessed, follows_the_gm)

    def _last_turn(self, start: Position, text: TurnText) -> Reconstruction:
        listing = self._text.after
        until = listing.phase if listing.units else None
        replay = self._replay(start, text, until)
        findings, ours = replay.findings, self._in_stated_phase(replay.position)
        theirs = self._replay(start, text, until, True).position if findings.differences else ours
        stages = [*(phase.before for phase in replay.phases), ours]
        if self._text.layout.centres_may_be_old and listing.owners.items() <= start.owners.items():
            listing = replace(listing, owners={}, counts={})
        theirs = overlaid(theirs, listing, text.fates, findings.unread)
        findings.differences += differences(ours, theirs)
        findings.differences += wrong_counts(listing, stages, not self._guessed)
        if listing.phase and not ours.is_over and not stages[-2:][0].phase < listing.phase <= ours.phase:
            findings.differences.append(_("the game should stand at {phase}", phase=ours.phase))
        if listing.units and not findings.differences:
            findings.has_compared, findings.gaps = True, []
        elif absent := self._absent(replay.phases):
            self.doubts.append(_("The text says nothing of {powers}. Is it complete?", powers=in_dative(absent)))
        self.doubts += [gap for gap in replay.grave_gaps if gap in findings.gaps]
        findings.gaps[:] = [gap for gap in findings.gaps if gap not in replay.grave_gaps]
        findings.gaps += self._silences(ours, start.phase.turn, text)
        taken = {place for place in ours.units if ours.phase >= Phase(_autumn_of(start), Step.ADJUSTMENTS)}
        return Reconstruction(
            theirs, ours, (*replay.phases,), findings, guessed_centres=frozenset(self._guessed - taken)
        )

    def _absent(self, phases: Sequence[PhaseResult]) -> list[Power]:
        """A paste that was cut short loses whole powers, whose units would seem to hold. An excerpt is plain to see."""
        moves = [one for phase in phases if phase.before.phase.step is Step.MOVES for one in phase.outcomes]
        heard = {one.power for one in moves if one.ordered} | self._text.headed
        heard |= {self._board.powers[code] for code in self._board.first_disorder}
        absent = list(dict.fromkeys(one.power for one in moves if one.power not in heard))
        return absent if len(absent) < len(heard) else []

    def _in_stated_phase(self, position: Position) -> Position:
        """Whether anybody builds depends on the centres. Where those are a guess, the report knows better."""
        stated = self._text.after.phase
        if self._guessed and stated and Step.ADJUSTMENTS in (stated.step, position.phase.step):
            is_winter_or_spring = not position.dislodged and abs(stated.turn.year - position.phase.turn.year) <= 1
            return replace(position, phase=stated) if is_winter_or_spring else position
        return position

    def _silences(self, position: Position, turn: Turn, text: TurnText) -> list[str]:
        """Where a line could be missing without anything contradicting the rest."""
        whole, found = self._text, []
        listing, reaches = whole.after, whole.layout.reaches
        counted = {power for power, topic in listing.counts if topic is Topic.CENTRES}
        is_listed = listing.units and listing.owners and listing.phase and counted >= {*position.survivors}
        if not (self._is_start_known or is_listed):
            found.append(_("The earlier position is not known, so a unit that the text leaves out is missing."))
        waits = position.phase.turn == turn and not position.is_over and reaches is not None
        is_stated = listing.phase == position.phase or any(fate.notes.options for fate in text.fates)
        if waits and reaches is not None and position.phase.step <= reaches and not is_stated:
            found.append(_("The text says nothing about {phase}.", phase=position.phase))
        return found


def _latest_first(position: Position) -> int:
    return -position.phase.step


def _autumn_of(position: Position) -> Turn:
    return replace(position.phase.turn, season=Season.AUTUMN)


def _without_a_position(text: Transcript) -> str:
    if text.powers_with_orders or not text.orders:
        return _("These retreats or builds are no position. Depesche needs the report on that turn's moves first.")
    return _("These orders name no power. Put each power's name above its orders.")
