"""What a GM who plays may see of a mail, and his uncovering of the rest."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from enum import Enum

from depesche.desk.triage import Triaged
from depesche.desk.turn_state import TurnState
from depesche.game.game_file import Event, EventKind
from depesche.notation.remarks import Level
from depesche.notation.sheet import Entry, RetreatList
from depesche.reading.result import Fate, ReadLine, Role
from depesche.rules.orders import Build, Remove
from depesche.rules.phase import Step


class Sight(Enum):
    ALL = "all"
    NO_SECRETS = "no secrets"  # a rival's retreats, adjustments and votes are covered, as far as they were read
    NOTHING = "nothing"  # before the seal


def sight_of(state: TurnState, mail: Triaged) -> Sight:
    if not state.gm_plays or state.is_own(mail):
        return Sight.ALL
    if state.hides(mail):
        return Sight.NOTHING
    return Sight.ALL if None in state.uncovered(mail) else Sight.NO_SECRETS


def covered_lines(state: TurnState, mail: Triaged, lines: Sequence[ReadLine]) -> set[int]:
    """Of a mail that he may see at all."""
    if sight_of(state, mail) is Sight.ALL:
        return set()
    secret = {line.number for line in lines if line.is_secret and not _matters(state, mail, line)}
    governed = {span.line for one in mail.sheet.unread for span in one.governs}
    secret -= {line.number for line in lines if line.number in governed and line.read_as == moves_on(line) != []}
    return secret - set(_asked_about(mail)) - state.uncovered(mail)


def moves_on(line: ReadLine) -> list[Entry]:
    """These are no secret once he has sealed."""
    return [one for one in line.read_as if isinstance(one, Entry) and not isinstance(one.order, Build | Remove)]


def note_uncovering(state: TurnState, mail: Triaged, line: int | None, at: datetime) -> None:
    """None is the whole mail. The next report tells of it, also if the mail is of an earlier turn."""
    details = {"mail": mail.mail.fingerprint, "line": line, "power": mail.power.code if mail.power else ""}
    state.game.add_event(state.position.phase.turn, Event(EventKind.UNCOVERED, at, details))


def _matters(state: TurnState, mail: Triaged, line: ReadLine) -> bool:
    """It is unread, or it speaks of a decision for which the turn waits or has waited."""
    if line.role in (Role.UNREAD, Role.HELD_PRESS) or line.words_with(Fate.UNREAD):
        return True
    if mail.circumstances.is_follow_up:
        return line.role not in (Role.PASSWORD, Role.VOTE, Role.COMMENT)
    if not state.is_current or state.position.phase.step is not Step.RETREATS or state.play.phases:
        return False
    waiting = {one.unit.province for one in state.play.obstacles if one.unit and one.power in mail.shares}
    return any(isinstance(one, RetreatList) and one.unit.province in waiting for one in line.read_as)


def _asked_about(mail: Triaged) -> Iterator[int]:
    for number, answer in mail.mail.answers.items():
        yield from range(number, number + answer.lines)
    for remark in mail.reading.remarks if mail.reading else ():
        if remark.level is Level.QUESTION and remark.span:
            yield from range(remark.span.line, remark.span.line + (remark.wording.lines if remark.wording else 1))
