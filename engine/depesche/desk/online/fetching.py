"""Imports the game's new mails from the GM's mailbox, which is private: of other mail nothing is stored."""

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from datetime import datetime, timedelta

from depesche.base.dates import now
from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.desk.gathering import Found, ImportResult, Progress, gather_messages, require_wanted
from depesche.desk.importing import file_messages
from depesche.desk.online.account import stored_account
from depesche.desk.skipping import Correspondents, ShownSkip, show_skip
from depesche.desk.turn_state import TurnState
from depesche.game.game_file import EventKind, GameFile, opened
from depesche.game.postbook import Bookmark
from depesche.mail import limits
from depesche.mail.letter import Letter
from depesche.mail.message import Message, Refusal
from depesche.mail.mime import letter_from_headers
from depesche.notation.subject import read_subject
from depesche.post.imap import Listed, MailFolder, MailSearch, open_folder
from depesche.post.servers import Service
from depesche.reading.own_text.messages import read_bytes
from depesche.rules.position import Position

_BEFORE_THE_FIRST_RESULT = timedelta(days=30)  # players are friends, whose older mail is not the game's
_WORTH_A_BOOKMARK = 20  # other mails; writing to the game for each would make the window redraw


@dataclass
class Fetched:
    result: ImportResult
    skipped: list[ShownSkip] = field(default_factory=list)  # were downloaded, but are not stored


@dataclass(frozen=True)
class _Wanted:
    """What can be told from a mail's headers."""

    game_id: str
    position: Position
    players: Correspondents

    @property
    def since(self) -> datetime:
        return (self.players.latest_result or now() - _BEFORE_THE_FIRST_RESULT).replace(microsecond=0)

    @property
    def search(self) -> MailSearch:
        """Some servers find only whole words, and the id may be written without its dash."""
        pieces = re.findall(r"[^\W\d_]+|\d+", self.game_id)
        telling = max((piece for piece in pieces if piece.isascii()), key=len, default="")
        words = dict.fromkeys(filter(None, (telling, "".join(pieces))))
        return MailSearch(list(words), sorted(self.players.addresses), (self.since - timedelta(days=1)).date())

    def covers(self, head: Letter, arrival: datetime) -> bool:
        subject = read_subject(self.position.board, head.subject, self.game_id, self.position.phase.turn.year)
        from_a_player = head.sender in self.players.addresses and arrival >= self.since
        return head.kind in ("", "orders") and (subject.names_this_game or from_a_player)


def fetch_mails(desk: Desk, progress: Progress | None = None, everything: bool = False) -> Fetched:
    """All or nothing. `everything` also looks at the mails that an earlier fetch has seen."""
    with opened(desk.path) as game:
        server, state = stored_account(game).server(Service.IMAP), _running(game)
        wanted = _Wanted(state.settings.id, state.position, Correspondents.of(state))
        # After an undo, what belonged to a finished turn may count again.
        undone = len(game.events(None, EventKind.UNDONE))
        scope = json.dumps([server.url, wanted.game_id, sorted(wanted.players.addresses), undone])
        old = game.postbook.bookmark()
    with open_folder(server) as folder:
        is_valid = old and not everything and (old.scope, old.validity) == (scope, folder.validity) and folder.validity
        listed, last = folder.look(wanted.search, old.uid if old and is_valid else 0)
        found = list(_download(folder, listed, wanted, progress))
    gathered = gather_messages(found, wanted.game_id, wanted.position, wanted.players, progress)
    if is_valid and not found and len(listed) < _WORTH_A_BOOKMARK:
        return Fetched(gathered.result)
    with opened(desk.path, write=True) as game:
        state = _running(game)
        result = file_messages(state, gathered, now(), progress, keeps_skipped=False)
        game.postbook.save_bookmark(Bookmark(scope, folder.validity, last))
        return Fetched(result, [show_skip(state, mail) for mail in gathered.skipped])


def _running(game: GameFile) -> TurnState:
    state = TurnState(game)
    if state.position.is_over:
        raise DepescheError(_("The game is over."))
    return state


def _download(folder: MailFolder, listed: list[Listed], wanted: _Wanted, progress: Progress | None) -> Iterator[Found]:
    for mail in listed:
        head = letter_from_headers(mail.headers.decode(errors="replace"))
        if not wanted.covers(head, mail.arrival):
            continue
        require_wanted(progress, 0)
        source = f"{folder.name} #{mail.uid}"
        if mail.size > limits.MAIL_BYTES:
            read: list[Message | Refusal] = [Refusal(source, str(limits.mail_too_large()))]
        else:
            raw = folder.download(mail.uid)
            read = read_bytes(wanted.position.board, raw, source) if raw else []
        for one in read:
            if isinstance(one, Message):
                yield replace(one, arrival=mail.arrival), True
            else:  # the GM has to find it in his mail program
                yield replace(one, source=f"{source} ({head.sender})"), True
