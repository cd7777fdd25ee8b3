import sys
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from depesche.base.errors import DepescheError
from depesche.base.i18n import _
from depesche.desk.desk import Desk
from depesche.desk.online.account import Account, account_of, save_account, try_server
from depesche.post.passwords import find_password, keep_password, variable_for
from depesche.post.providers import provider_of
from depesche.post.servers import Server, Service
from depesche_app.cli.arguments import game_argument
from depesche_app.cli.terminal import say, tamed


@click.command(help=_("Name the GM's mailbox and blog, or show them. An empty URL removes a server."))
@game_argument
@click.option("--address", help=_("Take both mail servers from the provider of this address."))
@click.option("--imap", metavar="URL", help="imaps://USER@HOST[/FOLDER], imap://")
@click.option("--smtp", metavar="URL", help="smtps://USER@HOST, smtp://")
@click.option("--blog", metavar="URL", help="https://USER@HOST")
@click.option("--watch/--no-watch", "watches", default=None, help=_("The open window fetches while orders are due."))
@click.option(
    "--answer/--no-answer", "answers_at_once", default=None, help=_("Answer each order mail at once with its receipt.")
)
@click.option("--draft/--publish", "posts_drafts", default=None, help=_("How a new post appears on the blog."))
@click.option("--category", help=_("The category of the posts; usually the game's id."))
@click.option("--password", is_flag=True, help=_("Ask for the passwords, and keep them in the system's keyring."))
@click.option("--test", is_flag=True, help=_("Log in to each server."))
def account(game: Path, address: str | None, password: bool, test: bool, **options: Any) -> None:
    desk = Desk(game)
    old = account_of(desk)
    given = {key: value for key, value in options.items() if value is not None}
    for key, service in (("imap", Service.IMAP), ("smtp", Service.SMTP), ("blog", Service.BLOG)):
        if key in given:
            given[key] = Server.parse(service, given[key]) if given[key].strip() else None
    new = replace(_with_provider(old, address) if address else old, **given)
    if new != old:
        save_account(desk, new)
    if address and not desk.settings().gm_address:
        desk.configure({"gm_address": address})
    say(_lines(new, desk.settings().id))
    lacking = [
        one for one in new.servers if one.user and (password or (one not in old.servers and not find_password(one)))
    ]
    if password or (sys.stdin and sys.stdin.isatty()):
        _ask_for_passwords(lacking)
    elif lacking:
        say([_("No password is known yet. Add --password, or set {variable}.", variable=variable_for(lacking[0]))])
    if test:
        _test(new)


def _with_provider(old: Account, address: str) -> Account:
    provider = provider_of(address)
    if provider is None:
        raise DepescheError(
            _("Depesche does not know the provider of {address}. Use --imap and --smtp.", address=address)
        )
    hints = [f"{provider.name}: {hint}" for hint in provider.hints]
    if not provider.imap:
        raise DepescheError("\n".join(hints))
    say(hints)
    return replace(old, imap=provider.imap, smtp=provider.smtp)


def _lines(shown: Account, game_id: str) -> Iterator[str]:
    if not shown.servers:
        yield _("This game has no account, so Depesche opens no connection for it.")
    if shown.imap:
        yield f"--imap {shown.imap.url} {'--watch' if shown.watches else '--no-watch'}"
    if shown.smtp:
        yield f"--smtp {shown.smtp.url} {'--answer' if shown.answers_at_once else '--no-answer'}"
    if shown.blog:
        how = "--draft" if shown.posts_drafts else "--publish"
        yield f"--blog {shown.blog.url} {how} --category {shown.category or game_id}"


def _ask_for_passwords(servers: list[Server]) -> None:
    typed: dict[tuple[bool, str], str] = {}
    for server in servers:
        login = server.service is Service.BLOG, server.user
        if login not in typed:
            question = _("Password of {user} at {host}", user=server.user, host=server.host)
            typed[login] = click.prompt(question, hide_input=True)
        if not keep_password(server, typed[login]):
            raise DepescheError(
                _(
                    "This computer has no keyring that takes the password. Set {variable}.",
                    variable=variable_for(server),
                )
            )


def _test(tested: Account) -> None:
    failures = []
    for server in tested.servers:
        try:
            try_server(server)
            say([_("{host} works.", host=server.site)])
        except DepescheError as error:
            failures.append(tamed(str(error)))
    if failures:
        raise DepescheError("\n".join(failures))
