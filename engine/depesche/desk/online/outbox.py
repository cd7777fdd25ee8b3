"""Who has had which letter."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from depesche.base.dates import now
from depesche.base.i18n import _, listed
from depesche.board.places import Power
from depesche.desk.desk import Desk
from depesche.desk.letters.recipients import recipients
from depesche.desk.online.account import stored_account
from depesche.desk.online.dispatches import Dispatch, LetterKind, Painter, dispatches
from depesche.game.game_file import GameFile, opened
from depesche.game.postbook import Sending, SendingState


@dataclass(frozen=True)
class OutboxEntry:
    dispatch: Dispatch
    latest: dict[str, Sending | None]  # by recipient: the latest attempt at this version
    unreachable: tuple[Power, ...]  # those that it is meant for, but that have no address

    def having(self, state: SendingState | None) -> list[str]:
        return [recipient for recipient, one in self.latest.items() if (one.state if one else None) is state]

    @property
    def due(self) -> list[str]:
        """Those who surely have not had it."""
        return [*self.having(None), *self.having(SendingState.REFUSED)]

    @property
    def uncertain(self) -> list[str]:
        return self.having(SendingState.UNCERTAIN)

    @property
    def doubt(self) -> str:
        return _(
            "Sending was interrupted, so Depesche cannot know whether it has reached {recipients}.",
            recipients=listed(self.uncertain),
        )

    @property
    def lacking(self) -> str:
        return _("No address is listed for {powers}.", powers=listed(self.unreachable))


def outbox(desk: Desk, letters: Iterable[Dispatch]) -> list[OutboxEntry]:
    with opened(desk.path) as game:
        return [entry_for(game, dispatch) for dispatch in letters]


def overview(desk: Desk, paint: Painter) -> list[Dispatch]:
    """All letters of the game as it stands. The deadline has its own only if no report or opening tells it."""
    news = dispatches(desk, LetterKind.REPORT if desk.turns() else LetterKind.OPENING, paint)
    will_be_told = {recipient for entry in outbox(desk, news) for recipient in (*entry.due, *entry.uncertain)}
    deadlines = outbox(desk, dispatches(desk, LetterKind.DEADLINE, paint))
    moved = [entry.dispatch for entry in deadlines if {*entry.due, *entry.uncertain} - will_be_told]
    others = (LetterKind.SEAL, LetterKind.RECEIPTS, LetterKind.REMINDERS)
    return [*news, *moved, *(one for kind in others for one in dispatches(desk, kind, paint))]


def entry_for(game: GameFile, dispatch: Dispatch) -> OutboxEntry:
    settings, letter = game.settings(), dispatch.letter
    letter = replace(letter, sender=letter.sender or stored_account(game).sender(settings))
    meant = filter(None, [dispatch.power]) if letter.is_personal else game.history.position().survivors
    others = (one for one in meant if one not in settings.gm_powers and one not in settings.seating.disorder)
    unreachable = tuple(one for one in others if not (recipients(settings, one) or settings.seating.awaits_coin(one)))
    history = game.postbook.sendings(dispatch.topic)
    latest = {one: _latest(history, one, dispatch.version) for one in letter.recipients}
    return OutboxEntry(replace(dispatch, letter=letter), latest, unreachable)


def mark_as_sent(desk: Desk, dispatch: Dispatch, addresses: Iterable[str]) -> None:
    """The GM knows that these have it, by whatever way."""
    with opened(desk.path, write=True) as game:
        if dispatch.letter.attachments:
            game.history.note_published()
        for recipient in addresses:
            game.postbook.add_sending(Sending(dispatch.topic, dispatch.version, recipient, SendingState.SENT, now()))
            note_deadline(game, dispatch, recipient)


def note_deadline(game: GameFile, dispatch: Dispatch, recipient: str) -> None:
    """Whoever has a report or the opening needs no letter about the deadline in it."""
    if dispatch.deadline:
        game.postbook.add_sending(Sending(*dispatch.deadline, recipient, SendingState.SENT, now()))


def _latest(history: list[Sending], recipient: str, version: str) -> Sending | None:
    """A refusal does not take away what had reached him before."""
    own = [one for one in history if one.recipient == recipient]
    reached = [one for one in own if one.state is not SendingState.REFUSED]
    return next((one for one in (*reached[-1:], *own[-1:]) if one.version == version), None)
