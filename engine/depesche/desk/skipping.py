"""Which mails of a folder, an mbox or a mailbox are passed over, and the list of those that were."""

from dataclasses import dataclass
from datetime import datetime

from depesche.base.i18n import Text
from depesche.desk.turn_state import TurnState
from depesche.game.skipped import LARGEST_ORIGINAL, SkippedMail, SkipReason
from depesche.mail.fields import is_reply
from depesche.mail.message import Message
from depesche.notation.subject import Subject

_REASONS = {
    SkipReason.NO_GAME_ID: Text("The subject lacks the game's id."),
    SkipReason.FINISHED_TURN: Text("It belongs to a finished turn."),
    SkipReason.OWN_LETTER: Text("It is a letter that Depesche wrote."),
    SkipReason.KNOWN: Text("It is filed already."),
}


@dataclass(frozen=True)
class Correspondents:
    """Whose mail is never skipped lightly, and since when."""

    addresses: frozenset[str]
    latest_result: datetime | None
    gm_address: str

    @classmethod
    def of(cls, state: TurnState) -> "Correspondents":
        settings, history = state.settings, state.game.history
        addresses = {settings.grey_address, *(player.address for player in settings.players.values())}
        latest = history.latest_turn()
        return cls(frozenset(addresses - {""}), history.adjudicated_at(latest) if latest else None, settings.gm_address)

    def is_circular(self, message: Message, subject: Subject) -> bool:
        """The GM's own copy of a letter to all. A mail program that sends a draft drops the header with its kind."""
        is_his = bool(self.gm_address) and message.sender == self.gm_address and not message.forwarded_by
        return is_his and subject.names_this_game and not subject.powers and not is_reply(message.subject)

    def have_just_sent(self, message: Message) -> bool:
        came = message.arrival or message.date
        is_new = came is None or self.latest_result is None or came >= self.latest_result.replace(microsecond=0)
        return is_new and not self.addresses.isdisjoint((message.sender, message.forwarded_by))


@dataclass(frozen=True)
class ShownSkip:
    id: int
    reason: Text
    source: str
    subject: str  # empty until a GM who plays has sealed
    sender: str | None
    received: datetime | None
    can_be_taken_in: bool


def as_skipped(message: Message, reason: SkipReason) -> SkippedMail:
    may_count = reason in (SkipReason.NO_GAME_ID, SkipReason.FINISHED_TURN)
    raw = message.raw if may_count and len(message.raw) <= LARGEST_ORIGINAL else b""
    received = message.arrival or message.date
    return SkippedMail(message.fingerprint, reason, message.source, message.subject, message.sender, received, raw)


def show_skipped(state: TurnState) -> list[ShownSkip]:
    return [show_skip(state, mail) for mail in state.game.skipped.all()]


def show_skip(state: TurnState, mail: SkippedMail) -> ShownSkip:
    subject = "" if state.awaits_seal else mail.subject
    return ShownSkip(mail.id, _REASONS[mail.reason], mail.source, subject, mail.sender, mail.received, bool(mail.raw))
