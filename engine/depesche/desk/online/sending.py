"""Sends letters so that nobody gets one twice: each is noted in the game before the server is given it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.base.i18n import _, listed, ngettext
from depesche.desk.desk import Desk
from depesche.desk.gathering import Progress
from depesche.desk.online.account import account_of
from depesche.desk.online.dispatches import receipts
from depesche.desk.online.outbox import OutboxEntry, entry_for, note_deadline
from depesche.game.game_file import opened
from depesche.game.postbook import Sending, SendingState
from depesche.mail.composing import as_sent, new_message_id
from depesche.post.servers import Service
from depesche.post.smtp import MailRefusedError, Relay, open_relay

MOST_ANSWERS = 10  # to one power in one phase, in case a robot that does not say what it is answers back

Consignment = tuple[OutboxEntry, Sequence[str]]  # with those of its recipients who are to get it now


@dataclass
class SendResult:
    sent: list[str] = field(default_factory=list)  # a line for each letter
    refused: list[str] = field(default_factory=list)  # a line for each recipient
    failure: DepescheError | None = None  # what ended it early

    @property
    def summary(self) -> str:
        return ngettext("{n} mail sent.", "{n} mails sent.", len(self.sent))

    @property
    def problems(self) -> list[str]:
        return [*self.refused, *([str(self.failure)] if self.failure else [])]


def send(desk: Desk, consignments: Sequence[Consignment], progress: Progress | None = None) -> SendResult:
    """Stops between two letters once `progress` returns False."""
    server, result = account_of(desk).server(Service.SMTP), SendResult()
    consignments = [(entry, recipients) for entry, recipients in consignments if recipients]
    if not consignments:
        return result
    try:
        if not all(entry.dispatch.letter.sender for entry, _recipients in consignments):
            raise DepescheError(_("Your mails need a sender. Enter your address in the game's settings (gm_address)."))
        with open_relay(server) as relay:
            for done, (entry, recipients) in enumerate(consignments):
                if progress and not progress(done):
                    break
                _send_one(desk, relay, entry, recipients, result)
    except DepescheError as error:
        result.failure = error
    return result


def answer_at_once(desk: Desk) -> SendResult:
    """If the account says so: a receipt for each new order mail, and again once a GM who plays has sealed."""
    account = account_of(desk)
    if not (account.answers_at_once and account.smtp):
        return SendResult()
    answers = [replace(one, letter=replace(one.letter, is_automatic=True)) for one in receipts(desk) if one.occasion]
    with opened(desk.path) as game:
        entries = [entry_for(game, one) for one in answers if _is_owed(one.occasion, game.postbook.sendings(one.topic))]
    return send(desk, [(entry, entry.due) for entry in entries])


def _is_owed(occasion: str, history: list[Sending]) -> bool:
    is_answered = any(one.version.startswith(occasion) for one in history)
    return not is_answered and sum(one.is_automatic for one in history) < MOST_ANSWERS


def _send_one(desk: Desk, relay: Relay, entry: OutboxEntry, recipients: Sequence[str], result: SendResult) -> None:
    letter, title = entry.dispatch.letter, entry.dispatch.title
    # With the id of an attempt that may have arrived, mail programs show the two as one.
    doubtful = [one for one in map(entry.latest.get, recipients) if one and one.state is SendingState.UNCERTAIN]
    message_id = doubtful[0].message_id if doubtful else new_message_id(letter)
    mail = as_sent(letter, message_id, now())
    refused = relay.address(letter.sender, recipients)
    claimed = _claim(desk, entry, recipients, refused, message_id)
    if not claimed:
        relay.drop()
    else:
        try:
            relay.deliver(mail)
        except MailRefusedError as error:
            refused |= dict.fromkeys(claimed, str(error))
            _conclude(desk, entry, claimed, SendingState.REFUSED, str(error))
            relay.drop()
        else:
            _conclude(desk, entry, claimed, SendingState.SENT)
            result.sent.append(_("{letter}: sent to {recipients}.", letter=title, recipients=listed(claimed)))
    result.refused += [
        _("{letter}: refused for {recipient} ({reason}).", letter=title, recipient=recipient, reason=reason)
        for recipient, reason in refused.items()
    ]


def _claim(
    desk: Desk, entry: OutboxEntry, recipients: Sequence[str], refused: Mapping[str, str], message_id: str
) -> dict[str, int]:
    """Returns the notes of those who are to get it: nobody, if another program has sent it since `entry` was made."""
    dispatch, claimed = entry.dispatch, {}
    with opened(desk.path, write=True) as game:
        if entry_for(game, dispatch).latest != entry.latest:
            return {}
        if dispatch.letter.attachments:  # the record is among them
            game.history.note_published()
        for recipient in recipients:
            state = SendingState.REFUSED if recipient in refused else SendingState.UNCERTAIN
            details = message_id, refused.get(recipient, ""), dispatch.letter.is_automatic
            claimed[recipient] = game.postbook.add_sending(
                Sending(dispatch.topic, dispatch.version, recipient, state, now(), *details)
            )
    return {recipient: number for recipient, number in claimed.items() if recipient not in refused}


def _conclude(
    desk: Desk, entry: OutboxEntry, claimed: Mapping[str, int], state: SendingState, reason: str = ""
) -> None:
    with opened(desk.path, write=True) as game:
        for recipient, number in claimed.items():
            game.postbook.conclude_sending(number, state, reason)
            if state is SendingState.SENT:
                note_deadline(game, entry.dispatch, recipient)
