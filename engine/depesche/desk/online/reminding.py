"""Who is due a reminder. An absence note, a word of thanks or a stranger's mail must not cost a player his."""

from depesche.board.places import Power
from depesche.desk.desk import Desk
from depesche.desk.inbox import Inbox, PowerRow, Status
from depesche.desk.triage import HoldReason, MailStanding, Triaged
from depesche.desk.turn_state import TurnState
from depesche.game.game_file import opened
from depesche.mail.replying import answerable
from depesche.notation.remarks import Level

_NOT_THE_PLAYERS = {HoldReason.OTHER_ADDRESS, HoldReason.STRANGE_FORWARD}


def powers_to_remind(desk: Desk, inbox: Inbox) -> list[Power]:
    with opened(desk.path) as game:
        state = TurnState(game)
        pending = filter(state.is_pending, state.mails)
        have_written = {state.as_seen(mail).power for mail in pending if _may_be_his_orders(state, mail)}
    return [
        row.power
        for row in inbox.rows
        if row.power not in state.settings.gm_powers
        and (row.status is Status.NOTHING_YET or (_is_awaited(inbox, row) and have_written.isdisjoint(row.powers)))
    ]


def _is_awaited(inbox: Inbox, row: PowerRow) -> bool:
    is_open = any(one.power in row.powers and one.remark.level is Level.OPEN_DECISION for one in inbox.obstacles)
    return row.status in (Status.QUESTIONS, Status.LATE, Status.SEALED_AWAY) and (is_open or inbox.awaits_seal)


def _may_be_his_orders(state: TurnState, mail: Triaged) -> bool:
    """Of a hidden mail only the envelope is heeded, or the reminders would tell the GM of its content."""
    counts = mail.standing is MailStanding.COUNTS
    if mail.standing is MailStanding.DISCARDED or (not counts and _NOT_THE_PLAYERS.intersection(mail.holds)):
        return False
    if answerable(state.game.mailbox.original(mail.mail.id)).is_automatic:
        return False
    return counts or state.hides(mail) or mail.holds_orders
