"""Files messages in the game, each with the phase that it answers."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime
from pathlib import Path

from depesche.base.errors import DepescheError
from depesche.base.i18n import _, ngettext
from depesche.desk.triage import Hold, Triaged
from depesche.desk.turn_state import TurnState
from depesche.game.mailbox import Ruling, StoredMail
from depesche.mail.message import Message, Refusal
from depesche.mail.reading import is_collection, read_path
from depesche.notation.scanner import NEW_PART
from depesche.notation.subject import read_subject

Progress = Callable[[int], bool]  # told how many mails are done; False cancels
_SUBJECT_LINE = re.compile(r"^[ \t]*(?:Betreff|Subject):(.*)$", re.IGNORECASE | re.MULTILINE)


class ImportCancelledError(Exception):
    """The import is rolled back whole."""


@dataclass
class ImportResult:
    filed: list[int] = field(default_factory=list)  # the mails' ids
    known: int = 0
    finished: int = 0  # from a folder or mbox: of a turn that is over
    unrelated: int = 0  # from a folder or mbox: without the game's id; or a letter of Depesche's own
    refusals: list[Refusal] = field(default_factory=list)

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


def messages_in(paths: Iterable[Path]) -> Iterator[tuple[Message | Refusal, bool]]:
    """Each with whether it lay among other mail, in a folder or an mbox."""
    for path in paths:
        among_others = is_collection(path)
        yield from ((message, among_others) for message in read_path(path))


def file_messages(
    state: TurnState, messages: Iterable[tuple[Message | Refusal, bool]], at: datetime, progress: Progress | None = None
) -> ImportResult:
    result = ImportResult()
    for done, (message, among_others) in enumerate(messages):
        if progress and not progress(done):
            raise ImportCancelledError
        if isinstance(message, Refusal):
            result.refusals.append(message)
        else:
            _file(state, message, among_others, at, result)
    return result


def _file(state: TurnState, message: Message, among_others: bool, at: datetime, result: ImportResult) -> None:
    mail = _as_stored(state, message, at)
    subject = read_subject(state.position.board, mail.subject, state.settings.id, state.turn.year)
    if message.kind not in ("", "orders") or (among_others and not subject.names_this_game):
        result.unrelated += 1
        return
    if not subject.turns and message.date is None:
        # Such a text says nothing of its time, and may well be meant anew in another turn.
        mail = replace(mail, fingerprint=f"{mail.fingerprint}/{state.turn.code}")
    if known := state.game.mailbox.with_fingerprint(mail.fingerprint):
        if _has_found_its_turn(state, known):
            state.game.mailbox.move(known.id, state.position.phase)
            result.filed.append(known.id)
        else:
            result.known += 1
        return
    try:
        triaged = state.triage(mail)
    except DepescheError as error:
        result.refusals.append(Refusal(message.source, str(error)))
        return
    if among_others and _is_history(state, triaged):
        result.finished += 1
    else:
        named = triaged.turns[0] if len(triaged.turns) == 1 and triaged.turns[0].year in range(1000, 10000) else None
        result.filed.append(state.game.mailbox.add(replace(mail, named_turn=named), message.raw))


def _is_history(state: TurnState, mail: Triaged) -> bool:
    turns = mail.turns or mail.subject.turns
    return bool(turns) and all(turn < state.turn for turn in turns)


def _has_found_its_turn(state: TurnState, known: StoredMail) -> bool:
    """It was held for naming another turn, and that turn is on now."""
    if known.ruling is not Ruling.NONE or known.named_turn != state.turn or known.phase.turn == state.turn:
        return False
    return Hold.OTHER_TURN in TurnState(state.game, known.phase.turn).triage(known).holds


def _as_stored(state: TurnState, message: Message, at: datetime) -> StoredMail:
    parts, subject = [message.body.replace(NEW_PART, " ")], message.subject
    for attachment in message.attachments:
        if attachment.may_hold_orders and attachment.text:
            parts += [NEW_PART + " ".join(attachment.name.split()), attachment.text.replace(NEW_PART, " ")]
            inner = _SUBJECT_LINE.search(attachment.text)
            if inner and not read_subject(state.position.board, subject, state.settings.id, state.turn.year).powers:
                subject = f"{subject} / {inner[1].strip()}"
    return StoredMail(
        message.fingerprint,
        state.position.phase,
        state.position,
        message.source,
        subject,
        "\n".join(parts),
        at,
        omitted=message.omitted,
        sender=message.sender,
        forwarded_by=message.forwarded_by,
        date=message.date,
        arrival=message.arrival,
        remarks=message.remarks,
    )
