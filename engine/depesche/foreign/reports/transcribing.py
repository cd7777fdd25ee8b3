"""Reading a report from top to bottom: which title, power and heading each entry stands under."""

import re
from dataclasses import replace
from itertools import pairwise

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.board.board import Board
from depesche.board.places import Power
from depesche.foreign.reports import entries as kinds
from depesche.foreign.reports.entries import DEFEATS, Claim, Dated, DateLine, LineEntry, Notes, Prominence, Topic
from depesche.foreign.reports.layouts import PENDING_ORDERS, layout_of
from depesche.foreign.reports.lines import is_aside, is_header, read_line
from depesche.foreign.reports.listed_units import unit_of
from depesche.foreign.reports.plain_lines import LONGEST_LINE, MOST_LINES, unquoted_lines, unwrapped
from depesche.foreign.reports.prose import (
    Weight,
    is_the_gms_word,
    is_wishful,
    weigh_prose,
    weigh_remarks,
    without_the_edition,
)
from depesche.foreign.reports.transcript import OrderLine, Transcript, TurnText, UnitListing
from depesche.notation.headings import Section
from depesche.notation.symbols import Symbol, read_symbols
from depesche.notation.tokens import tokenize
from depesche.rules.phase import Step

_GAME_ID = re.compile(
    r"Diplomacy · (.{1,40})$|^(?:Betreff: |Subject: )?(.{1,40}?) – \w[\w ]* – \w+ \d{4}$"
    r"|\b(?![FHSW]-?\d{4}\b)([A-Z]{1,3}-?\d{3,6})\b"
)
_SALT = re.compile(r"^\W*([0-9a-f]{32})\s*$", re.M)
_CONTENT = kinds.OrderText | kinds.UnitText | kinds.PlaceList
_SECTIONS = {Topic(section.value): section for section in Section if not section.is_press}
_WORDS_OF_A_HEADING = 3


def transcribe(board: Board, text: str) -> Transcript:
    raw = unquoted_lines(board, text)
    if len(raw) > MOST_LINES:
        raise DepescheError(_("This text has more than {count} lines. Paste only the latest turn.", count=MOST_LINES))
    short = [line for line in raw if len(line) <= LONGEST_LINE]
    found = Transcript(layout_of("\n".join(short)), seal_salt=next(reversed(_SALT.findall(text)), ""))
    found.game_id = next((next(filter(None, one.groups())) for one in map(_GAME_ID.search, short[:12]) if one), "")
    found.unread += [line for line in raw if len(line) > LONGEST_LINE and weigh_prose(board, line[:20_000], False)]
    found.proposals += [line.strip() for line in short if PENDING_ORDERS.search(line)]
    lines = ["", *unwrapped(board, list(found.layout.rewritten(board, short)))]
    reader = _Transcriber(board, found)
    for index, (above, line) in enumerate(pairwise(lines), 2):
        below = next(filter(None, lines[index : index + 3]), "")
        reader.read(line, read_line(board, above), read_line(board, below))
    reader.finish()
    return found


class _Transcriber:
    def __init__(self, board: Board, found: Transcript) -> None:
        self._board, self._found = board, found
        self._power: Power | None = None
        self._topic = self._outer_topic = Topic.RESULTS
        self._is_unclaimed = False  # nothing has followed the latest label yet
        self._last: OrderLine | None = None  # that a note below belongs to
        self._bare: list[tuple[Power, kinds.UnitText, DateLine | None, bool]] = []  # units under no label

    def read(self, line: str, above: tuple[LineEntry, ...], below: tuple[LineEntry, ...]) -> None:
        entries = read_line(self._board, line)
        has_content = any(isinstance(entry, _CONTENT) for entry in entries)
        is_foreword = not (self._found.has_orders or self._found.after.units or self._bare or self._found.nameless)
        if self._topic is Topic.PRESS and not any(map(_ends_the_press, entries[:1])):
            weight = weigh_prose(self._board, line, False) if is_the_gms_word(line) else Weight.HARMLESS
            self._note(line, Weight.TELLING if has_content else weight, self._found.small_talk)
        elif entries and all(isinstance(entry, kinds.StrangeText) for entry in entries):
            least = Weight.TELLING if self._power and _is_in_a_list(line, above, below) else Weight.HARMLESS
            self._note(line, max(least, weigh_prose(self._board, line, is_foreword)), self._found.small_talk)
            self._last = None
        else:
            weight = self._weight_beside(entries, line, is_foreword)
            self._note(line, weight, [])
            for entry in entries:
                is_chat = isinstance(entry, DateLine) and entry.prominence is Prominence.CHAT
                if not (is_chat and weight is Weight.UNPROVEN):  # "Spring 1903 was quiet" dates nothing
                    self._take(entry, line.strip())

    def _weight_beside(self, entries: tuple[LineEntry, ...], line: str, is_foreword: bool) -> Weight:
        """Of the words that went into no entry."""
        if is_foreword and len(entries) == 1 and isinstance(entries[0], DateLine):
            line = without_the_edition(line)
        if is_header(line) and not entries:
            is_telling = not is_foreword and weigh_prose(self._board, line, False) is Weight.TELLING
            return Weight.TELLING if is_telling else Weight.HARMLESS
        is_prose = all(isinstance(one, DateLine) and one.prominence is not Prominence.TITLE for one in entries)
        if is_prose and (entries or is_aside(line)):
            return weigh_prose(self._board, line, is_foreword, is_dated=bool(entries))
        return weigh_remarks(line)

    def _note(self, line: str, weight: Weight, harmless: list[str]) -> None:
        found = self._found
        found.wishes += [line.strip()] if self._topic is not Topic.PRESS and is_wishful(line) else []
        lists = {Weight.UNPROVEN: found.unproven, Weight.TELLING: found.unread, Weight.PROPOSAL: found.proposals}
        lists.get(weight, harmless).extend(filter(None, [line.strip()]))

    def finish(self) -> None:
        """Units under no label are a position, unless they are a winter's builds or orders that were broken off."""
        moves = sum(line.section in (None, Section.MOVES) for line in self._found.orders)
        are_builds = all(
            title
            and title.step is Step.ADJUSTMENTS
            and any(self._board.may_build(power, at) for at in one.place.places)
            for power, one, title, _is_first in self._bare
        )
        for power, unit, title, is_first in self._bare:
            if are_builds and title:
                line = OrderLine(unit.text, power, Section.BUILDS, self._symbols(unit), unit.notes)
                self._found.turns.setdefault(title.turn, TurnText()).orders.append(line)
            elif 2 * len(self._bare) < moves:
                self._found.unread.append(unit.text)
            else:
                self._list(power, unit, self._found.before if is_first and moves else self._found.after)
        if self._found.has_orders or self._found.after.units:
            self._found.unread += [unit.text for unit in self._found.nameless]
            self._found.nameless.clear()

    @property
    def _turn(self) -> TurnText:
        return self._found.turns.setdefault(self._found.title.turn if self._found.title else None, TurnText())

    @property
    def _section(self) -> Section | None:
        step = self._found.title.step if self._found.title else None
        return _SECTIONS.get(self._topic) or (None if step is None else Section.of(step))

    def _take(self, entry: LineEntry, line: str) -> None:
        self._is_unclaimed &= not isinstance(entry, _CONTENT)
        last, self._last = self._last, self._last if isinstance(entry, Notes) else None
        match entry:
            case DateLine():
                self._date(entry)
            case kinds.PowerHeading(power):
                # A label right above a power is for all that follow; one with entries below it was that power's own.
                self._outer_topic = self._topic if self._is_unclaimed else self._outer_topic
                self._power, self._topic, self._is_unclaimed = power, self._outer_topic, False
                self._found.headed.add(power)
            case kinds.TopicLabel(topic):
                self._topic, self._is_unclaimed = topic, topic not in (Topic.UNOWNED, Topic.GAINED, Topic.LOST)
            case kinds.StatedCount(Topic.BUILDS, number) if self._power:
                self._turn.waived[self._power] = self._turn.waived.get(self._power, 0) + number
            case kinds.StatedCount(Topic.ADJUSTMENTS) if self._power:
                self._turn.tallied.add(self._power)
            case kinds.StatedCount(topic, number) if self._power:
                self._found.after.counts[self._power, topic] = number
            case kinds.StatedCount():
                self._found.unproven.append(line)
            case Notes() if last:
                last.notes |= entry
            case Notes() if entry.claims <= {Claim.DESTROYED, Claim.NO_ORDER, Claim.REMARK}:
                (self._found.unproven if Claim.DESTROYED in entry.claims else self._found.small_talk).append(line)
            case kinds.OrderText(text, symbols, notes):
                self._order(text, symbols, notes)
            case kinds.UnitText():
                self._unit(entry)
            case kinds.PlaceList():
                self._places(entry)
            case _:
                self._found.unread.append(entry.text if isinstance(entry, kinds.StrangeText) else line)

    def _date(self, date: DateLine) -> None:
        found = self._found
        if date.of is Dated.DEADLINE:
            found.deadline = found.deadline or date
        elif date.of is Dated.NEXT_PHASE:
            # An older mail may be quoted below.
            found.after.phase, found.after.is_past = max(date.phase, found.after.phase or date.phase), False
        elif date.of is Dated.POSITION and (date.prominence is Prominence.TITLE or not found.title):
            found.after.phase, found.after.is_past = date.phase, date.is_past
            found.title = found.title if found.has_orders else date
            self._topic = self._outer_topic = Topic.UNITS
        elif date.prominence is Prominence.TITLE or not found.title or self._outranks_the_title(date):
            found.title = date
            self._topic = self._outer_topic = Topic.RESULTS

    def _outranks_the_title(self, date: DateLine) -> bool:
        title = self._found.title
        return bool(title and date.prominence > title.prominence and not self._found.has_orders)

    def _order(self, text: str, symbols: tuple[Symbol, ...], notes: Notes, power: Power | None = None) -> None:
        found = self._found
        if not found.has_orders and (found.after.units or found.after.owners):
            found.before, found.after = found.after, UnitListing()
        elif not found.has_orders:
            found.after.phase = None
        self._last = OrderLine(text, power or self._power, self._section, symbols, notes)
        self._turn.orders.append(self._last)

    def _unit(self, unit: kinds.UnitText) -> None:
        power, claims, section = unit.power or self._power, unit.notes.claims, self._section
        is_listed = self._topic in (Topic.UNITS, Topic.DISLODGED, Topic.CENTRES)
        if claims & {Claim.NO_ORDER, Claim.NO_RETREAT_GIVEN, Claim.ILLEGAL, Claim.NO_SUCH_UNIT}:
            self._order(unit.text, self._symbols(unit), unit.notes, power)
        elif claims & DEFEATS or self._topic is Topic.DISLODGED or (is_listed and Claim.FAILED in claims):
            is_headed = unit.power or self._topic is not Topic.RESULTS or not self._found.has_orders
            notes = unit.notes | Notes(frozenset({Claim.DISLODGED}))
            self._turn.fates.append(replace(unit, power=power if is_headed else None, notes=notes))
        elif not is_listed and section and section.is_winter and (self._topic is not Topic.RESULTS or claims):
            self._order(unit.text, self._symbols(unit), unit.notes, power)
        elif claims or self._topic in (Topic.GAINED, Topic.LOST):
            self._found.unread.append(unit.text)
        elif power is None:
            self._found.nameless.append(unit)
        elif is_listed:
            self._list(power, unit, self._found.after)
        else:
            self._bare.append((power, unit, self._found.title, not self._found.has_orders))

    def _symbols(self, unit: kinds.UnitText) -> tuple[Symbol, ...]:
        return (*read_symbols(self._board, tokenize(unit.kind or "")), unit.place)

    def _list(self, power: Power, text: kinds.UnitText, listing: UnitListing) -> None:
        if unit := unit_of(power, text):
            listing.units.append(unit)
        else:
            self._found.unread.append(text.text)

    def _places(self, listed: kinds.PlaceList) -> None:
        found, power = self._found, self._power
        for symbol in listed.places:
            centres = [place for place in symbol.places if place.is_centre]
            if len(centres) != 1:
                found.unread.append(listed.text)
            elif self._topic is Topic.UNOWNED:
                found.after.unowned.add(centres[0])
            elif self._topic is Topic.GAINED:
                found.gained.add(centres[0])
            elif power and self._topic is Topic.LOST:
                found.lost[centres[0]] = power
            elif (
                not (power and self._topic is Topic.CENTRES)
                or found.after.owners.setdefault(centres[0], power) != power
            ):
                found.unread.append(listed.text)


def _ends_the_press(entry: LineEntry) -> bool:
    return isinstance(entry, kinds.TopicLabel) or (isinstance(entry, DateLine) and entry.prominence is Prominence.TITLE)


def _is_in_a_list(line: str, above: tuple[LineEntry, ...], below: tuple[LineEntry, ...]) -> bool:
    """There it may be what is left of an order, or of a power's name."""
    owned = next((entry for entry in below if not isinstance(entry, kinds.TopicLabel)), None)
    if not isinstance(owned, _CONTENT):
        return False
    return len(line.split()) <= _WORDS_OF_A_HEADING or any(isinstance(entry, _CONTENT | Notes) for entry in above)
