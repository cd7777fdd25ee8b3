"""The GM's servers, and what he wants done through them."""

from dataclasses import dataclass

from depesche.base.errors import DepescheError
from depesche.base.i18n import Text
from depesche.desk.desk import Desk
from depesche.game.game_file import GameFile, opened
from depesche.game.settings import Settings, as_one_line
from depesche.mail.composing import is_address
from depesche.post.servers import Server, Service

_MISSING = {
    Service.IMAP: Text("This game has no mailbox to fetch from. Name one with `depesche account GAME --imap URL`."),
    Service.SMTP: Text("This game has no server to send by. Name one with `depesche account GAME --smtp URL`."),
    Service.BLOG: Text("This game has no blog. Name one with `depesche account GAME --blog URL`."),
}
_SWITCHES = ("watches", "answers_at_once", "posts_drafts")


@dataclass(frozen=True)
class Account:
    imap: Server | None = None
    smtp: Server | None = None
    blog: Server | None = None
    watches: bool = True  # the open window fetches by itself while orders are due
    answers_at_once: bool = False  # a fetch sends the receipts
    posts_drafts: bool = False
    category: str = ""  # empty for the game's id

    @property
    def servers(self) -> list[Server]:
        return [server for server in (self.imap, self.smtp, self.blog) if server]

    def server(self, service: Service) -> Server:
        for server in self.servers:
            if server.service is service:
                return server
        raise DepescheError(str(_MISSING[service]))

    def sender(self, settings: Settings) -> str:
        """Empty if neither the settings nor a login name the GM's address."""
        logins = (server.user for server in (self.smtp, self.imap) if server and is_address(server.user))
        return settings.gm_address or next(logins, "").lower()


def stored_account(game: GameFile) -> Account:
    pairs, usual = game.postbook.account(), Account()
    imap, smtp, blog = (Server.parse(one, pairs[one]) if pairs.get(one) else None for one in Service)
    switches = {key: pairs[key] == "yes" if key in pairs else getattr(usual, key) for key in _SWITCHES}
    return Account(imap, smtp, blog, category=pairs.get("category", ""), **switches)


def account_of(desk: Desk) -> Account:
    with opened(desk.path) as game:
        return stored_account(game)


def save_account(desk: Desk, account: Account) -> None:
    pairs = dict.fromkeys(map(str, Service), "") | {str(server.service): server.url for server in account.servers}
    pairs |= {key: "yes" if getattr(account, key) else "no" for key in _SWITCHES}
    with opened(desk.path, write=True) as game:
        game.postbook.save_account(pairs | {"category": as_one_line(account.category)})


def try_server(server: Server, password: str = "") -> None:
    """Log in and leave again. Without a password, with the one that is kept."""
    from depesche.post.imap import open_folder
    from depesche.post.smtp import open_relay
    from depesche.post.wordpress import open_blog

    ways = {Service.IMAP: open_folder, Service.SMTP: open_relay, Service.BLOG: open_blog}
    with ways[server.service](server, password):
        pass
