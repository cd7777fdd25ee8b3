"""Standard output. Whatever becomes of it, the exit status still tells what happened to the game."""

import errno
import os
import re
import sys
from collections.abc import Iterable

import click

from depesche.base.errors import DepescheError
from depesche.base.files import cause_of
from depesche.base.i18n import _

_CLOSED_PIPE = (errno.EPIPE, errno.EINVAL) if sys.platform == "win32" else (errno.EPIPE,)
_CONTROLS = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")


def tamed(line: str) -> str:
    """A player's text must not steer the terminal."""
    return _CONTROLS.sub(" ", line).rstrip()


def say(lines: Iterable[str]) -> None:
    write("".join(f"{tamed(line)}\n" for line in lines))


def write(text: str) -> None:
    """A reader that has had enough, like `head`, is no fault."""
    if sys.stdout is None:
        return
    try:
        sys.stdout.write(text)
        sys.stdout.flush()
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())  # or Python would try again when it ends
        if error.errno not in _CLOSED_PIPE:
            raise DepescheError(_("The output cannot be written: {cause}.", cause=cause_of(error))) from error


def show_progress(done: int, total: int) -> None:
    """One line of standard error, rewritten each time, if somebody is watching."""
    if sys.stderr.isatty():
        click.echo("\r" + _("{done} of {total}", done=done, total=total), nl=done == total, err=True)
