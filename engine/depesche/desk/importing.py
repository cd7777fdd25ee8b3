"""Files messages in the game, each with the phase that it answers."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from depesche.base.cancelling import ImportCancelledError as ImportCancelledError
from depesche.base.cancelling import asking
from depesche.base.errors import DepescheError
from depesche.base.i18n import _, ngettext
from depesche.board.board import Board
from depesche.desk.triage import HoldReason, Triaged
from depesche.desk.turn_state import TurnState
from depesche.game.mailbox import Ruling, StoredMail
from depesche.mail.message import Message, Refusal
from depesche.notation.subject import read_subject
from depesche.reading.envelope import AttachedText
from depesche.rules.phase import Step
from depesche.rules.position import Position

Found = tuple[Message | Refusal, bool]  # with whether it lay among other mail, in a folder or an mbox
Progress = Callable[[int], bool]  # told how many mails are done; False cancels
_SUBJECT_LINE = re.compile(r"^[ \t]*(?:Betreff|Subject):(.*)$", re.IGNORECASE | re.MULTILINE)


@dataclass
class ImportResult:
    filed: list[int] = field(default_factory=list)  # the mails' ids
    known: int = 0
    finished: int = 0  # from a folder or mbox: of a turn that is over
    unrelated: int = 0  # from a folder or mbox: without the game's id; or a letter of Depesche's own
    refusals: list[Refusal] = field(default_factory=list)
    strays: int = 0  # how many of the refusals only lay in a folder or mbox

    @property
    def has_failed(self) -> bool:
        """Whether a file that was named could not be read, or nothing at all could."""
        any_read = self.filed or self.known or self.finished or self.unrelated
        return len(self.refusals) > (self.strays if any_read else 0)

    def refuse(self, refusal: Refusal, among_others: bool) -> None:
        self.refusals.append(refusal)
        self.strays += among_others

    @property
    def summary(self) -> str:
        counts = (
            (self.known, _("already known: {count}", count=self.known)),
            (self.finished, _("skipped as belonging to a finished turn: {count}", count=self.finished)),
            (self.unrelated, _("skipped as no order mail of this game: {count}", count=self.unrelated)),
            (len(self.refusals), _("not readable: {count}", count=len(self.refusals))),
        )
        filed = ngettext("{n} mail filed", "{n} mails filed", len(self.filed))
        return "; ".join([filed, *(text for count, text in counts if count)]) + "."


@dataclass
class Gathered:
    """What was read, before the game is locked to file it."""

    result: ImportResult = field(default_factory=ImportResult)
    messages: list[tuple[Message, bool]] = field(default_factory=list)
    count: int = 0


def messages_in(board: Board, paths: Iterable[Path]) -> Iterator[Found]:
    from depesche.mail.sources import is_collection
    from depesche.reading.own_text.messages import read_path

    for path in paths:
        among_others = is_collection(path)
        yield from ((message, among_others) for message in read_path(board, path))


def gather_messages(found: Iterable[Found], game_id: str, position: Position, progress: Progress | None) -> Gathered:
    """Keeps only this game's mails, so that a large mbox need not fit into memory."""
    gathered = Gathered()
    with asking(lambda: progress is None or progress(gathered.count)):
        for message, among_others in found:
            _require_wanted(progress, gathered.count)
            gathered.count += 1
            if isinstance(message, Refusal):
                gathered.result.refuse(message, among_others)
                continue
            message = _with_attached_subject(message, game_id, position)
            subject = read_subject(position.board, message.subject, game_id, position.phase.turn.year)
            if message.kind not in ("", "orders") or (among_others and not subject.names_this_game):
                gathered.result.unrelated += 1
            else:
                gathered.messages.append((message, among_others))
    return gathered


def file_messages(state: TurnState, gathered: Gathered, at: datetime, progress: Progress | None) -> ImportResult:
    for message, among_others in gathered.messages:
        _file(state, message, among_others, at, gathered.result)
        _require_wanted(progress, gathered.count)
    return gathered.result


def _require_wanted(progress: Progress | None, done: int) -> None:
    if progress and not progress(done):
        raise ImportCancelledError


def _file(state: TurnState, message: Message, among_others: bool, at: datetime, result: ImportResult) -> None:
    mail, mailbox = _as_stored(state, message, at), state.game.mailbox
    known = mailbox.with_fingerprint(mail.fingerprint)
    if known and not among_others and _may_be_meant_anew(state, known):
        mail = replace(mail, fingerprint=f"{mail.fingerprint}/{state.turn.code}")
        known = mailbox.with_fingerprint(mail.fingerprint)
    if known and _has_found_its_turn(state, known):
        mailbox.move(known.id, state.position.phase)
        result.filed.append(known.id)
    elif known:
        result.known += 1
    else:
        _add(state, mail, message.raw, among_others, result)


def _add(state: TurnState, mail: StoredMail, raw: bytes, among_others: bool, result: ImportResult) -> None:
    try:
        triaged = state.triage(mail)
    except DepescheError as error:
        result.refuse(Refusal(mail.source, str(error)), among_others)
        return
    if among_others and _is_history(state, triaged):
        result.finished += 1
    else:
        named = (
            triaged.turns[0]
            if len(triaged.turns) == 1 and triaged.turns[0].year in state.position.board.years
            else None
        )
        result.filed.append(state.game.mailbox.add(replace(mail, named_turn=named), raw))


def _may_be_meant_anew(state: TurnState, known: StoredMail) -> bool:
    """A text that says nothing of its time, and was filed in another turn."""
    return known.date is None and known.named_turn is None and known.phase.turn != state.turn


def _is_history(state: TurnState, mail: Triaged) -> bool:
    turns = mail.turns or mail.subject.turns
    if not turns or max(turns) >= state.turn:
        return False
    # Press may come at any time, also as a reply with the subject of a turn that is over.
    came, finished = mail.mail.arrival or mail.mail.date, state.game.history.adjudicated_at(max(turns))
    return not (mail.is_only_press and came and finished and finished < came <= mail.mail.imported)


def _has_found_its_turn(state: TurnState, known: StoredMail) -> bool:
    """It was held for naming another turn, and that turn's moves are due now."""
    if known.ruling is not Ruling.NONE or known.named_turn != state.turn or known.phase.turn == state.turn:
        return False
    if state.position.phase.step is not Step.MOVES:
        return False
    return HoldReason.OTHER_TURN in TurnState(state.game, known.phase.turn).triage(known).holds


def _with_attached_subject(message: Message, game_id: str, position: Position) -> Message:
    """A text file with orders may carry the subject line that its mail lacks."""
    subject = message.subject
    for attachment in message.attachments:
        inner = _SUBJECT_LINE.search(attachment.text or "") if attachment.may_hold_orders else None
        if inner and not read_subject(position.board, subject, game_id, position.phase.turn.year).powers:
            subject = f"{subject} / {inner[1].strip()}"
    return replace(message, subject=subject)


def _as_stored(state: TurnState, message: Message, at: datetime) -> StoredMail:
    attached = tuple(
        AttachedText(" ".join(one.name.split()), one.text.replace("\f", " "))
        for one in message.attachments
        if one.may_hold_orders and one.text
    )
    # A mail that the GM forwards to himself arrived when he first got it.
    from_the_gm = bool(message.forwarded_by) and message.forwarded_by == state.settings.gm_address
    arrivals = (message.first_arrival, message.arrival) if from_the_gm else (message.arrival, message.first_arrival)
    # A draft that a player's Depesche saved, handed over as a file, has no more of a sender than a text file has.
    is_draft = message.kind == "orders" and not (message.sender or message.forwarded_by or message.arrival)
    return StoredMail(
        message.fingerprint,
        state.position.phase,
        state.position,
        message.source,
        message.subject,
        message.body.replace("\f", " "),
        at,
        omitted=message.omitted,
        sender=None if is_draft else message.sender,
        forwarded_by=message.forwarded_by,
        date=message.date,
        arrival=arrivals[0] or arrivals[1],
        remarks=message.remarks,
        attached=attached,
    )
