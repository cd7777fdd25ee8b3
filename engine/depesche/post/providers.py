"""The servers of the usual mail providers, and what each wants done first. Nothing is looked up on the network."""

import tomllib
from dataclasses import dataclass, replace
from enum import Enum
from functools import cache

from depesche.base.i18n import Text
from depesche.base.resources import resource
from depesche.post.servers import Server, Service


class ProviderHint(Enum):
    TURN_IMAP_ON = Text("First allow IMAP in the settings of your webmail, under POP3/IMAP.")
    APP_PASSWORD = Text("Your usual password will not do: create an app password in your account's security settings.")
    MAIL_PASSWORD = Text("Your usual password will not do: set a password for mail programs in the customer centre.")
    TWO_FACTORS = Text("If you log in with a second factor, create an app password and use that.")
    ONLY_OAUTH = Text(
        "This provider lets programs in only by OAuth, which Depesche does not speak. Use another mailbox for the"
        " game, or go on with files."
    )
    NO_IMAP = Text(
        "This provider offers no IMAP on its servers. Use another mailbox for the game, or go on with files."
    )

    def __str__(self) -> str:
        return str(self.value)


@dataclass(frozen=True)
class Provider:
    name: str
    imap: Server | None  # None where Depesche cannot get in
    smtp: Server | None
    hints: tuple[ProviderHint, ...]


def provider_of(address: str) -> Provider | None:
    """With the address as the user of both servers."""
    address = address.strip()
    found = providers().get(address.rpartition("@")[2].lower()) if "@" in address else None
    if found and found.imap and found.smtp:
        return replace(found, imap=replace(found.imap, user=address), smtp=replace(found.smtp, user=address))
    return found


@cache
def providers() -> dict[str, Provider]:
    """By the domain of an address."""
    found: dict[str, Provider] = {}
    for name, entry in tomllib.loads(resource("providers.toml").read_text("utf-8")).items():
        imap, smtp = (Server.parse(one, entry[one]) if one in entry else None for one in (Service.IMAP, Service.SMTP))
        provider = Provider(name, imap, smtp, tuple(ProviderHint[hint] for hint in entry.get("hints", ())))
        found |= dict.fromkeys(entry["domains"], provider)
    return found
