"""Keeps addresses and passwords out of whatever is published."""

import re
from collections.abc import Callable, Iterable

from depesche.game.mailbox import StoredMail
from depesche.game.settings import Settings

Redactor = Callable[[str], str]
_BLANKED = "[…]"
_NO_PART_OF_A_WORD = 7  # a password of this length is blanked even where letters touch it


def redactor(all_settings: Iterable[Settings], mails: Iterable[StoredMail]) -> Redactor:
    """Blanks the game's and the senders' addresses, every configured password, and hidden names."""
    addresses = {one or "" for mail in mails for one in (mail.sender, mail.forwarded_by)}
    passwords, names = set(), set()
    for settings in all_settings:
        addresses |= {settings.gm_address, settings.grey_address, *(one.address for one in settings.players.values())}
        passwords |= {player.password for player in settings.players.values()}
        if settings.openness.hides_names:  # people sign their press
            names |= {word for one in settings.players.values() for word in _parts_of(one.name)}
    secrets = [re.escape(address) for address in sorted(addresses, reverse=True) if address]
    secrets += [password_pattern(password) for password in sorted(passwords, reverse=True) if password.strip()]
    secrets += [rf"(?-i:\b(?:{name}|{name.upper()})s?\b)" for name in sorted(names)]
    return lambda text: re.sub("|".join(secrets), _BLANKED, text, flags=re.IGNORECASE) if secrets else text


def _parts_of(name: str) -> list[str]:
    """Without the "von" of "Otto von Bismarck", which every article has."""
    words = re.findall(r"\w{3,}", name)
    return [word for word in words if word[0].isupper()] or [*words, *map(str.capitalize, words)]


def password_pattern(password: str) -> str:
    """Also where a mail program has wrapped it."""
    pattern = r"\s+".join(map(re.escape, password.split()))
    return pattern if len(password) >= _NO_PART_OF_A_WORD else rf"(?<![^\W_]){pattern}(?![^\W_])"
