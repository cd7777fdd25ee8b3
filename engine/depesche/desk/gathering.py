"""Reads the files of an import, before the game is locked to file what they hold."""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path

from depesche.base.cancelling import ImportCancelledError, asking
from depesche.base.i18n import _, ngettext
from depesche.board.board import Board
from depesche.desk.skipping import Correspondents, as_skipped
from depesche.game.skipped import MOST_KEPT, SkippedMail, SkipReason, worth_keeping
from depesche.mail.message import Message, Refusal
from depesche.notation.subject import read_subject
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
    result: ImportResult = field(default_factory=ImportResult)
    messages: list[tuple[Message, bool]] = field(default_factory=list)
    skipped: list[SkippedMail] = field(default_factory=list)
    count: int = 0

    def skip(self, message: Message, reason: SkipReason) -> None:
        self.result.known += reason is SkipReason.KNOWN
        self.result.finished += reason is SkipReason.FINISHED_TURN
        self.result.unrelated += reason in (SkipReason.NO_GAME_ID, SkipReason.OWN_LETTER)
        self.skipped.append(as_skipped(message, reason))
        if len(self.skipped) > 2 * MOST_KEPT:
            self.skipped = worth_keeping(self.skipped)


def messages_in(board: Board, paths: Iterable[Path]) -> Iterator[Found]:
    from depesche.mail.sources import is_collection
    from depesche.reading.own_text.messages import read_path

    for path in paths:
        among_others = is_collection(path)
        yield from ((message, among_others) for message in read_path(board, path))


def gather_messages(
    found: Iterable[Found], game_id: str, position: Position, players: Correspondents, progress: Progress | None
) -> Gathered:
    """Keeps only what may be this game's, so that a large mbox need not fit into memory."""
    gathered = Gathered()
    with asking(lambda: progress is None or progress(gathered.count)):
        for message, among_others in found:
            require_wanted(progress, gathered.count)
            gathered.count += 1
            if isinstance(message, Refusal):
                gathered.result.refuse(message, among_others)
                continue
            message = with_attached_subject(message, game_id, position)
            subject = read_subject(position.board, message.subject, game_id, position.phase.turn.year)
            if message.kind not in ("", "orders") or (among_others and players.is_circular(message, subject)):
                gathered.skip(message, SkipReason.OWN_LETTER)
            elif among_others and not subject.names_this_game and not players.have_just_sent(message):
                gathered.skip(message, SkipReason.NO_GAME_ID)
            else:
                gathered.messages.append((message, among_others))
    return gathered


def require_wanted(progress: Progress | None, done: int) -> None:
    if progress and not progress(done):
        raise ImportCancelledError


def with_attached_subject(message: Message, game_id: str, position: Position) -> Message:
    """A text file with orders may carry the subject line that its mail lacks."""
    subject = message.subject
    for attachment in message.attachments:
        inner = _SUBJECT_LINE.search(attachment.text or "") if attachment.may_hold_orders else None
        if inner and not read_subject(position.board, subject, game_id, position.phase.turn.year).powers:
            subject = f"{subject} / {inner[1].strip()}"
    return replace(message, subject=subject)
