"""Passwords lie in the system's keyring, or come from the environment. They are written nowhere else."""

import os
from contextlib import suppress

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.post.servers import Server, Service

_until_the_end: dict[tuple[str, str], str] = {}  # typed into this run of the program


class PasswordError(DepescheError):
    """It is missing or was refused, so trying again will not help, and might lock the account."""


def variable_for(server: Server) -> str:
    return "DEPESCHE_BLOG_PASSWORD" if server.service is Service.BLOG else "DEPESCHE_MAIL_PASSWORD"


def find_password(server: Server) -> str:
    """Empty if none is known."""
    if known := _until_the_end.get(_entry(server)) or os.environ.get(variable_for(server)):
        return known
    import keyring

    with suppress(Exception):  # each system's keyring fails in its own way when it is absent or locked
        return keyring.get_password(*_entry(server)) or ""
    return ""


def password_for(server: Server) -> str:
    password = find_password(server) if server.user else ""
    if server.user and not password:
        raise PasswordError(
            _(
                "No password is known for {user} at {host}. Enter it in the game's account, or set {variable}.",
                user=server.user,
                host=server.host,
                variable=variable_for(server),
            )
        )
    return password


def keep_password(server: Server, password: str) -> bool:
    """False if no keyring takes it. It is then known until the program ends."""
    import keyring

    _until_the_end[_entry(server)] = password
    with suppress(Exception):
        keyring.set_password(*_entry(server), password)
        return keyring.get_password(*_entry(server)) == password
    return False


def _entry(server: Server) -> tuple[str, str]:
    """Bound to the host, so that a game file from elsewhere cannot send a password to another server."""
    return f"Depesche {server.service} {server.host}", server.user
