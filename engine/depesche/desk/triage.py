"""Whose a mail is, and whether it counts."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import Enum

from depesche.base.i18n import Text
from depesche.board.places import Power
from depesche.desk.reading_cache import reading_of
from depesche.game.mailbox import Ruling, StoredMail
from depesche.game.settings import Settings
from depesche.game.table_settings import PressRule
from depesche.notation.answers import Answers
from depesche.notation.sheet import OrderSheet, unit_of
from depesche.notation.subject import Subject, read_subject
from depesche.reading.envelope import Envelope
from depesche.reading.result import Reading, Role
from depesche.rules.phase import Step, Turn
from depesche.rules.position import Position

SEEN_THE_RESULT = Text("You have seen the result, so your own open decisions take the default.")


class HoldReason(Enum):
    NO_POWER = Text("The subject names no power, or more than one.")
    OTHER_GAME = Text("The subject names another game.")
    NO_GAME_ID = Text("It lay among other mail and lacks the game's id, but may be meant for the game.")
    OTHER_TURN = Text("The subject names another turn.")
    EARLY = Text("It came before this turn began.")
    OTHER_ADDRESS = Text("It does not come from the address that is listed for this power.")
    STRANGE_FORWARD = Text("It was forwarded by someone other than the player or the GM.")
    GREY_FORWARD = Text("As grey press it would publish a mail that was only forwarded.")
    PASSWORD = Text("The power's password is missing or wrong.")
    LATE = Text("It arrived after the deadline, or is dated after it.")
    MOVES_ARE_PLAYED = Text("It has a heading for moves, but this turn's moves have been played.")
    AFTER_RESULT = Text("It arrived after a result of this turn was known, so it cannot count as moves.")

    def __str__(self) -> str:
        return str(self.value)


class MailStanding(Enum):
    COUNTS = Text("counts")
    HELD = Text("held")
    DISCARDED = Text("discarded")

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Circumstances:
    settings: Settings
    position: Position  # the one that the mail answers
    deadline: datetime | None = None
    results: tuple[tuple[datetime, datetime], ...] = ()  # from when until when this turn had moves that were undone
    is_follow_up: bool = False  # the turn's moves have been played in this game
    have_ordered: frozenset[Power] = frozenset()  # in an earlier mail that counts for the same phase

    def read(self, mail: StoredMail, power: Power | None) -> Reading:
        """Without a power, as grey press."""
        password = self.settings.player(power).password if power else ""
        envelope = Envelope(mail.subject, self.settings.id, mail.attached, password, power in self.have_ordered)
        return reading_of(mail, self.position, power, envelope, self.settings.seating.in_play(power, self.position))


@dataclass(frozen=True)
class Triaged:
    mail: StoredMail
    subject: Subject
    power: Power | None  # for a held mail, the likeliest
    reading: Reading | None  # None where it is no grey press and no power is even likely
    is_grey: bool  # the whole mail
    turns: tuple[Turn, ...]  # those that the subject means
    holds: tuple[HoldReason, ...]  # also those that the GM has overruled
    notices: tuple[Text, ...]
    circumstances: Circumstances

    def read_with(self, answers: Answers) -> Reading:
        return self.circumstances.read(replace(self.mail, answers=answers), self.power)

    @property
    def is_unplayed(self) -> bool:
        """Its power is in civil disorder, so it neither counts nor holds up the turn."""
        seating, year = self.circumstances.settings.seating, self.circumstances.position.phase.turn.year
        is_known = self.power is not None and HoldReason.NO_POWER not in self.holds
        return is_known and not any(seating.is_played(one, year) for one in seating.side_of(self.power))

    @property
    def standing(self) -> MailStanding:
        if self.mail.ruling is Ruling.DISCARDED or self.is_unplayed:
            return MailStanding.DISCARDED
        overruled = self.mail.ruling is not Ruling.NONE and HoldReason.AFTER_RESULT not in self.holds
        return MailStanding.HELD if self.holds and not overruled else MailStanding.COUNTS

    @property
    def sheet(self) -> OrderSheet:
        return self.reading.sheet if self.reading else OrderSheet()

    @property
    def shares(self) -> Mapping[Power, OrderSheet]:
        """The sheet, parted among the player's powers."""
        return (self.reading.shares or {self.power: self.reading.sheet}) if self.reading and self.power else {}

    @property
    def for_any_power(self) -> Reading:
        """Tells orders from other text, also where nobody knows whose they are."""
        if self.reading:
            return self.reading
        return self.circumstances.read(replace(self.mail, answers={}), self.circumstances.position.survivors[0])

    @property
    def holds_orders(self) -> bool:
        """Also those that are void for now, because unread text governs them."""
        if self.is_grey:
            return False
        reading = self.for_any_power
        return reading.sheet.has_orders or _has_order_lines(reading)

    @property
    def is_only_press(self) -> bool:
        return self.is_grey or (self.reading is not None and _is_only_press(self.reading))


def triage(mail: StoredMail, now: Circumstances) -> Triaged:
    settings, position = now.settings, now.position
    subject = read_subject(position.board, mail.subject, settings.id, position.phase.turn.year)
    if _is_grey(mail, settings):
        holds = _holds_on_game(mail, subject)
        holds += [HoldReason.GREY_FORWARD] if mail.forwarded_by and mail.sender != settings.grey_address else []
        return Triaged(mail, subject, None, now.read(mail, None), True, (), tuple(holds), mail.remarks, now)
    named = mail.filed_for or _named_power(mail, subject, settings)
    power = named or _likely_power(mail, now)
    if (playing := settings.seating.in_play(power, position)) and power not in playing:
        power = playing[0]
    reading = now.read(mail, power) if power else None
    turns, as_autumn = _meant_turns(subject, reading, position.phase.turn)
    if mail.ruling is Ruling.ENTERED:
        return Triaged(mail, subject, power, reading, False, turns, (), (), now)
    found = [] if named else [HoldReason.NO_POWER]
    found += _holds_on_game(mail, subject)
    if power and reading:
        found += _holds_on_sender(mail, settings, power, reading.sheet)
    if reading is None or not _is_only_press(reading):
        found += _holds_on_time(mail, now, turns, reading)
    notices = (*mail.remarks, *_notices(mail, now, subject, as_autumn), *_notices_on_power(mail, now, power, reading))
    return Triaged(mail, subject, power, reading, False, turns, tuple(found), notices, now)


def envelope_of(mail: StoredMail, now: Circumstances) -> Triaged:
    """What can be said of a mail without reading it."""
    blank = triage(replace(mail, text="", attached=(), omitted="", remarks=(), answers={}), now)
    return replace(blank, holds=tuple(hold for hold in blank.holds if hold is not HoldReason.PASSWORD), notices=())


def is_from_grey_address(mail: StoredMail, settings: Settings) -> bool:
    """Whoever forwards grey press could as well have sent it, so that needs no check."""
    return bool(settings.grey_address) and settings.grey_address in (mail.sender, mail.forwarded_by)


def listed_for(mail: StoredMail, settings: Settings) -> list[Power]:
    """The powers whose address it comes from."""
    return [power for power, player in settings.players.items() if mail.sender and player.address == mail.sender]


def _is_grey(mail: StoredMail, settings: Settings) -> bool:
    return mail.ruling is Ruling.FILED_AS_GREY or is_from_grey_address(mail, settings)


def _named_power(mail: StoredMail, subject: Subject, settings: Settings) -> Power | None:
    powers = subject.powers
    listed = [power for power in powers if power in listed_for(mail, settings)]
    return _of_one_player(powers, settings) or _of_one_player(listed, settings)


def _of_one_player(powers: Sequence[Power], settings: Settings) -> Power | None:
    return powers[0] if len({*map(settings.seating.side_of, powers)}) == 1 else None


def _likely_power(mail: StoredMail, now: Circumstances) -> Power | None:
    """By the sender or by the units that it orders. This is only proposed to the GM."""
    position = now.position
    if listed := _of_one_player(listed_for(mail, now.settings), now.settings):
        return listed
    moves = now.read(replace(mail, answers={}), position.survivors[0]).sheet.moves
    owners = {unit.power for entry in moves if (place := unit_of(entry)) and (unit := position.units.get(place))}
    return _of_one_player(sorted(owners, key=repr), now.settings)


def _meant_turns(subject: Subject, reading: Reading | None, current: Turn) -> tuple[tuple[Turn, ...], bool]:
    """The turns, and whether an English F was taken for fall."""
    languages = reading.heading_languages if reading else frozenset()
    in_english = ("en" in languages or subject.english_power) and "de" not in languages
    if in_english and subject.may_mean_fall(current):
        return (current,), True
    return subject.turns, False


def _has_order_lines(reading: Reading) -> bool:
    return any(line.role is Role.ORDERS for line in reading.lines)


def _is_only_press(reading: Reading) -> bool:
    sheet = reading.sheet
    has_press = bool(sheet.press) or any(line.role in (Role.GREY_PRESS, Role.HELD_PRESS) for line in reading.lines)
    return has_press and not sheet.has_orders and not _has_order_lines(reading) and sheet.draw_vote is None


def _holds_on_game(mail: StoredMail, subject: Subject) -> list[HoldReason]:
    if subject.other_game:
        return [HoldReason.OTHER_GAME]
    return [HoldReason.NO_GAME_ID] if mail.is_stray else []


def _holds_on_sender(mail: StoredMail, settings: Settings, power: Power, sheet: OrderSheet) -> Iterator[HoldReason]:
    player = settings.player(power)
    if player.address:
        if mail.forwarded_by is None:
            if mail.sender not in (None, player.address):
                yield HoldReason.OTHER_ADDRESS
        elif mail.forwarded_by not in (player.address, settings.gm_address or None):
            yield HoldReason.STRANGE_FORWARD
        elif mail.forwarded_by != player.address and mail.sender and mail.sender != player.address:
            yield HoldReason.OTHER_ADDRESS
    given = sheet.password or ""
    if player.password and player.password not in (given, given.split("//")[0].strip(" *_.\"'„“”")):
        yield HoldReason.PASSWORD


def _holds_on_time(
    mail: StoredMail, now: Circumstances, turns: tuple[Turn, ...], reading: Reading | None
) -> Iterator[HoldReason]:
    phase = now.position.phase
    if turns and turns != (phase.turn,):
        yield HoldReason.OTHER_TURN
    elif mail.phase.turn < phase.turn:
        yield HoldReason.EARLY
    elif phase.step is not Step.MOVES and reading and reading.has_moves_heading:
        yield HoldReason.MOVES_ARE_PLAYED
    moments = (mail.arrival, mail.date if mail.date_can_be_late else None)
    if now.deadline and any(moment > now.deadline for moment in moments if moment):
        yield HoldReason.LATE
    if phase.step is Step.MOVES and _came_after_a_result(mail, now):
        yield HoldReason.AFTER_RESULT


def _came_after_a_result(mail: StoredMail, now: Circumstances) -> bool:
    """Undated text that the GM brings in after an undo is his correction, and the report says so."""
    if came := mail.arrival or mail.date:
        return any(min(came, mail.imported) > since for since, _until in now.results)
    return any(since < (mail.renewed or mail.imported) < until for since, until in now.results)


def _notices(mail: StoredMail, now: Circumstances, subject: Subject, as_autumn: bool) -> Iterator[Text]:
    if as_autumn:
        yield Text("The mail is in English, so its F is taken for fall.")
    if not subject.turns:
        yield Text("The subject names no turn.")
    if not subject.names_this_game and not subject.other_game:
        yield Text("The subject lacks the game's id.")
    if mail.sender is None and mail.forwarded_by is None:
        yield Text("Unchecked: text has no sender.")
    if now.deadline and mail.arrival is None and not (mail.date and mail.date > now.deadline):
        yield Text("Unchecked: the arrival is unknown, so it counts as on time.")


def _notices_on_power(
    mail: StoredMail, now: Circumstances, power: Power | None, reading: Reading | None
) -> Iterator[Text]:
    others = listed_for(mail, now.settings)
    if others and power and power not in others:
        yield Text("It comes from the address of {power}.", power=others[0])
    if power and not now.settings.seating.in_play(power, now.position) and power in now.position.survivors:
        if power in now.settings.seating.stand_ins:
            yield Text("The computer plays {power} now, so this mail has no effect.", power=power)
        else:
            yield Text("Nobody plays {power} now, so this mail has no effect.", power=power)
    if reading and now.settings.openness.press is PressRule.NONE and (reading.sheet.press or reading.grey_press):
        yield Text("This game has no press, so none is published.")
    if reading and now.is_follow_up:
        if reading.sheet.draw_vote is not None:
            yield Text("The moves are known, so a vote on a draw no longer counts.")
        if power in now.settings.gm_powers and reading.sheet.has_orders:
            yield SEEN_THE_RESULT
